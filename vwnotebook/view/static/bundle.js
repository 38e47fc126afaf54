var dg={content:{data:{method:"vwnotebook:probe"}}};async function fg(i){let e=i.get("_id");if(typeof e!="string")return;let t=await i.widget_manager?.get_model?.(e);if(!(!t?.comm||!t._handle_comm_msg))try{await t._handle_comm_msg(dg)}catch{let n=Object.getPrototypeOf(Object.getPrototypeOf(t));t._handle_comm_msg=n._handle_comm_msg.bind(t),t.comm.on_msg(t._handle_comm_msg),t.comm.send({method:"request_state"})}}function yu(i){fg(i).catch(e=>console.warn("vwnotebook:",e))}var Su="_panel",pg=["_drag","_grab","_hover","_repeat","_pause","_tick","_compiled"];function Us(i,e){return`${Su}${i}${e}`}function $l(i,e,t={}){let n=Us(e,"_"),r=a=>i.get(a)??{},s=new Map;return{get(a){return a in t?t[a]:pg.includes(a)?r(a)[e]??{}:i.get(Us(e,a))??i.get(a)},set:(a,l)=>i.set(a,{...r(a),[e]:l}),save_changes:()=>i.save_changes(),send:(a,l,c)=>i.send({...a,panel:e},l,c),on(a,l){let c=h=>{let u=Object.keys(h?.changed??{}),d=u.map(f=>f.replace(n,"_")).filter(f=>!f.startsWith(Su)&&f!=="_figure");u.length&&!d.length||l({changed:Object.fromEntries(d.map(f=>[f,!0]))})};s.set(l,c),i.on(a,c)},off(a,l){let c=s.get(l);c&&i.off(a,c),s.delete(l)}}}var mg={notes:[],errors:[],printed:"",displayed:[],explanation:"",refusal:"",keys:!1,clicks:!1,hovers:!1,drags:!1,frames:!1,stillClass:"vw-still"},wu=4;async function bu(i){let e=atob(i),t=new Uint8Array(e.length).map((l,c)=>e.charCodeAt(c)),n=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")),r=await new Response(n).arrayBuffer(),s=wu+new DataView(r).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(r.slice(wu,s))),a=o.values;for(let[l,c]of Object.entries(o.buffers))a[l]=new DataView(r,s,c),s+=c;return a}var Fs=class{constructor(e,t=""){this.state=e;this.prefix=t;this.completeState()}state;prefix;changes={};listeners=new Set;get(e){return e in this.changes?this.changes[e]:this.state[this.prefix+e]??this.state[e]}update(e){Object.assign(this.changes,e),this.completeState();for(let t of[...this.listeners])t({changed:e})}asViewModel(){return this}on(e,t){e==="change"&&this.listeners.add(t)}off(e,t){this.listeners.delete(t)}set(){}save_changes(){}send(){}completeState(){let e=this.get("_figure");for(let t of e?e.titles.map((n,r)=>Us(r,"")):[""]){let n=this.get(`${t}_status`);this.changes[`${t}_status`]={...mg,...n};let r=this.get(`${t}_camera`),[s,o]=this.get(`${t}_settings`).size,[,,a,l]=r.viewport;r.pageAspect=s*a/(o*l)}}};function Or(){return Math.random().toString(36).slice(2)}function ve(i,{className:e="",text:t=""}={}){return Object.assign(document.createElement(i),{className:e,textContent:t})}function Zl(i,e,t){let n=JSON.stringify([e,t]);i.dataset.state!==n&&(i.dataset.state=n,i.replaceChildren(...e.map(({value:r,label:s})=>new Option(s,r))),i.value=t,i.hidden=e.length<2)}var gg={ArrowRight:1,ArrowUp:1,ArrowLeft:-1,ArrowDown:-1,PageUp:10,PageDown:-10},vg=1e-11;function Mu(i,e,t,n){let r=gg[i.key];if(!r||i.ctrlKey||i.altKey||i.metaKey)return;let s=10**(Math.floor(Math.log10(n-t))-2),o=i.shiftKey?10*r:r,a=(Math.round(e/s)+o)*s;return Math.min(Math.max(Number(a.toPrecision(15)),t),n)}function Tu(i,e,t){return Math.abs(i)<vg*Math.max(Math.abs(e),Math.abs(t))}function Au(i){let e=ve("button",{className:"vw-more",text:"more"});e.type="button",e.ariaLabel=`more of ${i}`,e.ariaExpanded="false",e.onclick=()=>{let n=e.closest(".vw-panel")?.toggleAttribute("data-unfolded");e.ariaExpanded=String(!!n)},e.setAttribute("data-lm-suppress-shortcuts","true");let t=ve("div",{className:"vw-title"});return t.append(ve("b",{text:i}),e),t}var _g=["vw-panel","vw-folded","vw-beside","vw-sidebar"];function Eu(i,{style:e,_dom_classes:t}){if(e!==void 0&&(i.style.cssText=e),!!t)for(let n of _g)i.classList.toggle(n,t.includes(n))}function Bs(i,e){switch(i.kind){case"box":return{root:ve("div",{className:"vw-box"})};case"button":return xg(i,e);case"markup":return yg();case"heading":return Sg(i);case"menu":return Mg(i,e);case"slider":case"counter":return Ag(i,e);case"steps":return Tg(i,e);case"entry":return bg(i,e);case"checkbox":case"color":return wg(i,e)}}function xg({description:i},e){let t=ve("button",{text:i});return t.onclick=()=>e({}),{root:t}}function yg(){let i=ve("div");return{root:i,update:({value:t})=>{i.innerHTML=String(t)}}}function Sg({description:i}){let e=ve("div"),t=ve("div",{className:"vw-refusal"});return e.append(Au(i),t),{root:e,update:({value:r})=>{t.textContent=String(r)}}}function wg(i,e){let t=i.kind==="checkbox",n=ve("input");n.type=i.kind,n.oninput=()=>e({value:t?n.checked:n.value});let r=({value:s},o)=>{o||(t?n.checked=!!s:n.value=String(s))};return{root:Ur(i,n),update:r}}function bg(i,e){let t=ve("input");t.oninput=()=>e({text:t.value});let n=({value:r},s)=>{!s&&!t.matches(":focus")&&(t.value=String(r))};return{root:Ur(i,t),update:n}}function Mg(i,e){let t=ve("select");t.ariaLabel=i.description,t.onchange=()=>e({value:t.selectedIndex});let n=({_options_labels:r,index:s},o)=>{let a=[...t.options].map(l=>l.text);r.join()!==a.join()&&t.replaceChildren(...r.map(l=>ve("option",{text:l}))),o||(t.selectedIndex=s??-1)};return{root:Ur(i,t),update:n}}function Tg(i,e){let t=Object.assign(ve("input"),{type:"range",ariaLabel:i.description}),n=ve("span",{className:"vw-step"});t.oninput=()=>e({value:t.valueAsNumber});let r=({_options_labels:s,index:o},a)=>{t.max=String(s.length-1),a||(t.value=String(o??0)),n.textContent=s[t.valueAsNumber],t.ariaValueText=n.textContent};return{root:Ur(i,t,n),update:r}}function Ag(i,e){let t=ve("input");t.type="range",t.ariaLabel=i.description;let n=ve("input",{className:"vw-readout"});n.ariaLabel=`${i.description} value`;let r=!1,s=!1,o,a=()=>{o!==void 0&&!r&&(t.value=o)},l=()=>{r=!1,a()},c=()=>{o=void 0,e({value:t.valueAsNumber})};t.onpointerdown=()=>{r=!0},t.onpointerup=l,t.onpointercancel=l,t.oninput=c,t.onkeydown=u=>{let d=Mu(u,t.valueAsNumber,Number(t.min),Number(t.max));d===void 0||t.step!=="any"||(u.preventDefault(),t.value=String(d),c())},n.onchange=()=>{s=!1,e({text:n.value})},n.oninput=()=>{s=!0},n.onblur=()=>{s=!1};let h=(u,d)=>{t.min=String(u.min),t.max=String(u.max),t.step=String(u.step??"any"),o=d?void 0:String(u.value),a(),t.ariaValueText=Eg(u),s||(n.value=t.ariaValueText)};return{root:Ur(i,t,n),update:h}}function Eg({value:i,min:e,max:t,readout_format:n}){let r=Number(i),s=Number(n.match(/\d+/)?.[0]??0);return n.endsWith("e")?Tu(r,e,t)?"0":r.toExponential(s):Number(r.toFixed(s)).toFixed(s)}function Ur({kind:i,description:e},...t){let n=ve("label",{className:`vw-control vw-${i}`});return n.append(ve("span",{text:e}),...t),n}var Ru=`.vw-widget.jupyter-widgets-disconnected:before,.vw-widget .jupyter-widgets-disconnected:before{display:none}.vw-panel{--jp-widgets-inline-height: 20px;--jp-widgets-font-size: 12px;font-size:12px}.vw-panel>*{flex-shrink:0}.vw-panel .widget-inline-hbox .widget-readout{flex:none;min-width:52px;max-width:110px}.vw-panel .widget-inline-hbox .widget-label{margin-right:4px}.vw-panel .widget-hslider .slider-container{margin-left:10px}.vw-panel .widget-dropdown>select{background-image:linear-gradient(45deg,transparent 50%,currentColor 50%),linear-gradient(-45deg,transparent 50%,currentColor 50%);background-position:right 11px center,right 7px center;background-size:4px 4px}.vw-title{display:flex;align-items:baseline;justify-content:space-between;gap:8px}.vw-title button.vw-more{display:none;padding:0 4px;border:0;background:none;color:var(--jp-content-link-color, inherit);font:inherit;cursor:pointer}.vw-more:after{content:"";display:inline-block;margin:0 0 2px 5px;padding:2px;border:solid;border-width:0 1px 1px 0;transform:rotate(45deg)}.vw-more[aria-expanded=true]:after{margin-bottom:0;transform:rotate(-135deg)}.vw-title button.vw-more:focus-visible{outline:2px solid var(--jp-brand-color1, Highlight);outline-offset:-2px}.vw-panel:has(>.vw-folded) .vw-title button.vw-more{display:block}.vw-panel:not([data-unfolded])>.vw-folded{display:none}.vw-subheading{margin-top:2px;border-bottom:1px solid #8884;line-height:17px}.vw-panel .widget-colorpicker.concise input{flex:none;width:26px;min-width:0}.vw-panel .widget-checkbox label{display:flex;align-items:center;gap:4px}.vw-panel .widget-checkbox input{margin:0}.vw-panel .widget-checkbox span:not(:empty){min-width:42px}.vw-panel .jupyter-button{line-height:20px}.vw-panel.jupyter-widgets-disconnected:not(.vw-panel *){opacity:.5;pointer-events:none}.vw-panel,.vw-tree,.vw-footer,.vw-upload,.vw-sheet{color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif)}.vw-refusal{color:var(--jp-error-color1, #d32f2f)}.vw-alert{margin-bottom:4px;padding:6px 10px;border-left:3px solid var(--jp-error-color1, #d32f2f);background:#d32f2f22;font-size:14px;line-height:1.4}.vw-upload,.vw-footer{display:flex;align-items:center;gap:8px;margin:2px 0 4px}.vw-upload span,.vw-footer span{opacity:.75}.vw-upload button,.vw-footer button,.vw-footer select,.vw-sheet button,.vw-sheet select,.vw-readout{padding:1px 10px;border:1px solid #8886;border-radius:3px;background:#8882;color:inherit;font:inherit;white-space:nowrap}.vw-footer{flex-wrap:wrap;gap:2px 8px;margin-top:4px}.vw-footer b{flex:1 0 64px}.vw-footer span{flex:0 0 100%;overflow-wrap:anywhere}.vw-footer select{width:176px;padding:1px 4px}.vw-footer option{background:var(--jp-layout-color1, Canvas)}.vw-footer.vw-attention span{box-sizing:border-box;padding:2px 6px;border-left:3px solid var(--jp-warn-color1, #f57c00);background:#f57c0022;opacity:1}.vw-code{position:relative;display:flex;border:1px solid var(--jp-border-color1, #888)}.vw-code textarea,.vw-code pre.vw-numbers{box-sizing:border-box;margin:0;padding:4px 6px;border:0;border-radius:0;font:12px / 17px var(--jp-code-font-family, monospace)}.vw-code textarea{flex:1;margin-left:36px;background:var(--jp-layout-color1, transparent);color:var(--jp-ui-font-color0, inherit);tab-size:2;resize:vertical}.vw-code pre.vw-numbers{position:absolute;width:36px;height:100%;padding-bottom:24px;background:#8882;color:var(--jp-ui-font-color2, #888);text-align:right;overflow:hidden}.vw-box,.vw-control{display:flex}.vw-control{align-items:center;gap:4px}.vw-control span{flex:0 1 92px;text-align:right}.vw-checkbox{flex-direction:row-reverse;justify-content:flex-end}.vw-checkbox span{flex:none}.vw-control [type=range],.vw-control select{flex:1;width:60px}.vw-control [type=color]{width:26px;height:20px;padding:0}.vw-readout{width:56px;padding:0 2px}.vw-control .vw-step{flex:0 0 auto;min-width:62px;font-variant-numeric:tabular-nums;text-align:left}.vw-tree{position:relative;box-sizing:border-box;height:200px;border:1px solid var(--jp-border-color2, #888);overflow:auto}.vw-row{position:absolute;right:0;left:0;display:flex;align-items:center;gap:2px;height:22px;white-space:nowrap;cursor:pointer}.vw-row:hover{background:var(--jp-layout-color2, #8882)}.vw-row[aria-selected=true]{background:#ffb02055}.vw-row button{flex:0 0 16px;padding:0;border:0;background:none;color:inherit;cursor:pointer}.vw-name{overflow:hidden;text-overflow:ellipsis}.vw-kind{margin:0 6px 0 auto;opacity:.6}
`;var In={rim:2,gap:6,clearance:3,leading:1.2,tall:1.5,baseline:.346,transparent:.5},Cu=1e-5,Iu=3,Jl=.008,Pu=1e3,jl=1e3,Fr=256,Ql=.015625,Lu=4194304,Du=.05,Nu=2,ec=.007,Ou=89.9,Uu=1,Fu=2,ai=["color","opacity","normal","emission","specular","metallic","roughness","occlusion","transmission","specular_strength"],Bu=["colorMap","opacityMap","normalMap","emissionMap","specularMap","metallicMap","roughnessMap","occlusionMap","transmissionMap","specularStrengthMap"],tc={perspective:1e3,orthographic:100},Vu=6,ku=.25,Dt={lights:4,size:1024,lift:2,alpha:.5,widest:60,margin:1.02,depthRatio:2e3,sky:4e-6,flat:.001,up:[.37,.9,.23]},zu=["uvs","uvs2","normal","position","reflection"],Gu=[null,"neutral","aces","reinhard"],Nt={margin:12,width:12,font:11,line:14,row:17,tick:4,gap:7,tallest:220,smallest:150,percent:50},Pn={color:[.42,.65,.92],keyDirection:[-.45,.6,.66],key:[.53,.515,.485],fill:[.205,.215,.235],fillGradient:[.04,.05,.12],ambientFill:.16,scalarShading:.4,specular:.5,fullShininess:24,gloss:.16,glossShininess:36,sheen:.075,terminator:4,knee:.84,ceiling:.98,physicalKey:.62,physicalFill:.55,occlusionTile:4,occlusionDirections:4,occlusionSteps:6,occlusionMinRadius:.003,occlusionRadius:.25,occlusionThickness:.2,occlusionBias:.06,occlusionStrength:.85,scalarOcclusion:.35,blurSlope:6,flatBlurRadius:.022,flatBlurPairs:8,flatBlurBend:.15,eyeDomeSamples:16,eyeDomeRadius:.006,eyeDomeSlope:4,eyeDomeStrength:.5,pointRelief:.7,depthCue:.35,pointMinBrightness:.42,groundMargin:.01,groundSize:128,groundExtent:1.9,groundHeights:[.03,.15,.5,2],groundBlurs:[.025,.07,.16,.3],groundBlurTexels:27,groundDarkness:[.2,.22,.2,.15],groundBorder:.12,maxFloorThickness:.01,gridExtent:4,gridCells:4,gridColor:[.5,.52,.56,.55]},Wu={Kind:Int32Array,width:3,vec4s:0,at:{parent:0,rank:1,node:2},read:(i,e)=>({parent:i[e+0],rank:i[e+1],node:i[e+2]})},qt={Kind:Float64Array,width:21,vec4s:0,at:{localMatrix:0,visible:12,shape:13,light:14,captions:15,draggable:16,billboard:17},read:(i,e)=>({localMatrix:[i[e+0],i[e+1],i[e+2],i[e+3],i[e+4],i[e+5],i[e+6],i[e+7],i[e+8],i[e+9],i[e+10],i[e+11]],visible:i[e+12]>0,shape:i[e+13],light:i[e+14],captions:i[e+15],draggable:i[e+16]>0,billboard:[i[e+17],i[e+18],i[e+19],i[e+20]]})},Hu={Kind:Float32Array,width:34,vec4s:0,at:{geometry:0,material:1,backMaterial:2,edgeMaterial:3,edgeAngle:4,isolineMaterial:5,outlineMaterial:6,shader:7,coloring:8,hasScalars:9,hasColorbar:10,drawMode:11,normalMode:12,shading:13,cullBackFaces:14,castsShadow:15,convex:16,skin:17,hasSkin:18,hasMorphWeights:19,lineWidth:20,pointSize:21,pointRadius:22,pointFractions:23,hasPointStyle:24,instances:25,mapBits:26,alphaSource:28,isGouraud:30,mayCastShadow:32},read:(i,e)=>({geometry:i[e+0],material:i[e+1],backMaterial:i[e+2],edgeMaterial:i[e+3],edgeAngle:i[e+4],isolineMaterial:i[e+5],outlineMaterial:i[e+6],shader:i[e+7],coloring:i[e+8],hasScalars:i[e+9]>0,hasColorbar:i[e+10]>0,drawMode:["solid","wireframe","points"][i[e+11]],normalMode:["auto","vertex","face"][i[e+12]],shading:["phong","gouraud"][i[e+13]],cullBackFaces:i[e+14]>0,castsShadow:i[e+15]>0,convex:i[e+16]>0,skin:i[e+17],hasSkin:i[e+18]>0,hasMorphWeights:i[e+19]>0,lineWidth:i[e+20],pointSize:i[e+21],pointRadius:i[e+22],pointFractions:i[e+23],hasPointStyle:i[e+24]>0,instances:i[e+25],mapBits:[i[e+26],i[e+27]],alphaSource:[i[e+28],i[e+29]],isGouraud:[i[e+30],i[e+31]],mayCastShadow:[i[e+32],i[e+33]]})},Xu={Kind:Float64Array,width:13,vec4s:0,at:{values:0,colormap:1,numbers:2,names:3,levels:4,linearValues:5,isLog:6,per:7,scale:8,start:10,range:11,hasAlpha:12},read:(i,e)=>({values:i[e+0],colormap:i[e+1],numbers:i[e+2],names:i[e+3],levels:i[e+4],linearValues:i[e+5],isLog:i[e+6]>0,per:["vertex","face","copy"][i[e+7]],scale:[i[e+8],i[e+9]],start:i[e+10],range:i[e+11],hasAlpha:i[e+12]>0})},qu={Kind:Float64Array,width:6,vec4s:0,at:{matrices:0,colors:1,origin:2,hasAlpha:5},read:(i,e)=>({matrices:i[e+0],colors:i[e+1],origin:[i[e+2],i[e+3],i[e+4]],hasAlpha:i[e+5]>0})},Yu={Kind:Int32Array,width:5,vec4s:0,at:{mesh:0,colors:1,hasUvSets:2,hasAlpha:4},read:(i,e)=>({mesh:i[e+0],colors:i[e+1],hasUvSets:[i[e+2],i[e+3]],hasAlpha:i[e+4]>0})},Ln={Kind:Float32Array,width:54,vec4s:7,at:{ambient:0,shininess:3,diffuse:4,opacity:7,specular:8,lit:11,emission:12,tintsDiffuse:15,vertexAmbient:16,cutoff:17,normalScale:18,physical:19,metallic:20,roughness:21,transmission:22,occlusionStrength:23,emissionStrength:24,specularStrength:25,maskedOpacity:26,colorMap:28,opacityMap:29,normalMap:30,emissionMap:31,specularMap:32,metallicMap:33,roughnessMap:34,occlusionMap:35,transmissionMap:36,specularStrengthMap:37,isUncolored:38,isVisible:39,isOpaque:42,isBlended:45,blocksLight:48,needsAlphaTest:51},read:(i,e)=>({ambient:[i[e+0],i[e+1],i[e+2]],shininess:i[e+3],diffuse:[i[e+4],i[e+5],i[e+6]],opacity:i[e+7],specular:[i[e+8],i[e+9],i[e+10]],lit:i[e+11]>0,emission:[i[e+12],i[e+13],i[e+14]],tintsDiffuse:i[e+15]>0,vertexAmbient:i[e+16],cutoff:i[e+17],normalScale:i[e+18],physical:i[e+19]>0,metallic:i[e+20],roughness:i[e+21],transmission:i[e+22],occlusionStrength:i[e+23],emissionStrength:i[e+24],specularStrength:i[e+25],maskedOpacity:i[e+26],colorMap:i[e+28],opacityMap:i[e+29],normalMap:i[e+30],emissionMap:i[e+31],specularMap:i[e+32],metallicMap:i[e+33],roughnessMap:i[e+34],occlusionMap:i[e+35],transmissionMap:i[e+36],specularStrengthMap:i[e+37],isUncolored:i[e+38]>0,isVisible:[i[e+39],i[e+40],i[e+41]],isOpaque:[i[e+42],i[e+43],i[e+44]],isBlended:[i[e+45],i[e+46],i[e+47]],blocksLight:[i[e+48],i[e+49],i[e+50]],needsAlphaTest:[i[e+51],i[e+52],i[e+53]]})},Ku={Kind:Float64Array,width:12,vec4s:0,at:{image:0,wrapU:1,wrapV:2,nearest:3,coordinates:4,toU:5,toV:8,hasAlpha:11},read:(i,e)=>({image:i[e+0],wrapU:["repeat","clamp","mirror"][i[e+1]],wrapV:["repeat","clamp","mirror"][i[e+2]],nearest:i[e+3]>0,coordinates:["uvs","uvs2","normal","position","reflection"][i[e+4]],toU:[i[e+5],i[e+6],i[e+7]],toV:[i[e+8],i[e+9],i[e+10]],hasAlpha:i[e+11]>0})},Yt={Kind:Float64Array,width:35,vec4s:8,at:{position:0,ambient:4,spotExponent:7,diffuse:8,spotCutoff:11,specular:12,spotCosCutoff:15,spotDirection:16,beamWidth:19,attenuation:20,radius:23,radiance:24,equation:27,unit:28,scope:29,shadow:31,on:32,scoped:33,shadows:34},read:(i,e)=>({position:[i[e+0],i[e+1],i[e+2],i[e+3]],ambient:[i[e+4],i[e+5],i[e+6]],spotExponent:i[e+7],diffuse:[i[e+8],i[e+9],i[e+10]],spotCutoff:i[e+11],specular:[i[e+12],i[e+13],i[e+14]],spotCosCutoff:i[e+15],spotDirection:[i[e+16],i[e+17],i[e+18]],beamWidth:i[e+19],attenuation:[i[e+20],i[e+21],i[e+22]],radius:i[e+23],radiance:[i[e+24],i[e+25],i[e+26]],equation:["opengl","x3d","gltf"][i[e+27]],unit:i[e+28],scope:[i[e+29],i[e+30]],shadow:i[e+31],on:i[e+32]>0,scoped:i[e+33]>0,shadows:i[e+34]>0})},nc={Kind:Float64Array,width:13,vec4s:0,at:{positions:0,normals:1,uvs:2,colors:3,uvs2:4,triangles:5,lines:6,points:7,faceOfTriangle:8,creaseAngle:9,origin:10},read:(i,e)=>({positions:i[e+0],normals:i[e+1],uvs:i[e+2],colors:i[e+3],uvs2:i[e+4],triangles:i[e+5],lines:i[e+6],points:i[e+7],faceOfTriangle:i[e+8],creaseAngle:i[e+9],origin:[i[e+10],i[e+11],i[e+12]]})};var Ed=0,Dc=1,Rd=2;var as=1,Cd=2,mr=3,vi=0,Ut=1,mn=2,ni=0,gr=1,Nc=2,Oc=3,Uc=4,Bn=5;var Bi=100,Id=101,Pd=102,Ld=103,$o=104,Vn=200,gn=201,Zo=202,Dd=203,Fc=204,ls=205,Nd=206,Od=207,Ud=208,Fd=209,Bd=210,Vd=211,kd=212,zd=213,Gd=214,_o=0,xo=1,yo=2,or=3,So=4,wo=5,di=6,bo=7,Bc=0,Wd=1,Hd=2,kn=0,Vc=1,kc=2,zc=3,Gc=4,Wc=5,Hc=6,Xc=7;var qc=300,ii=301,_i=302,cs=303,hs=304,ar=1e3,hn=1001,lr=1002,it=1003,Jo=1004;var Yc=1005;var Ot=1006,Xd=1007;var Vi=1008;var tn=1009,Kc=1010,$c=1011,vr=1012,jo=1013,En=1014,mt=1015,nn=1016,Qo=1017,ea=1018,ki=1020,Zc=35902,Jc=35899,jc=1021,Qc=1022,Ft=1023,dn=1026,zn=1027,Gn=1028,ta=1029,xi=1030,na=1031;var ia=1033,us=33776,ds=33777,fs=33778,ps=33779,ra=35840,sa=35841,oa=35842,aa=35843,la=36196,ca=37492,ha=37496,ua=37488,da=37489,ms=37490,fa=37491,pa=37808,ma=37809,ga=37810,va=37811,_a=37812,xa=37813,ya=37814,Sa=37815,wa=37816,ba=37817,Ma=37818,Ta=37819,Aa=37820,Ea=37821,Ra=36492,Ca=36494,Ia=36495,Pa=36283,La=36284,gs=36285,Da=36286;var Xr=2300,Mo=2301,go=2302,Ac=2303,Ec=2400,Rc=2401,Cc=2402;var qd=3200;var eh=0,Yd=1,ri="",Zt="srgb",Ni="srgb-linear",qr="linear",Je="srgb";var vo=7680;var Kd=519,$d=512,Zd=513,Jd=514,th=515,jd=516,Qd=517,nh=518,ih=519,ef=35044;var rh="300 es",un=2e3,Yr=2001;function Cg(i){for(let e=i.length-1;e>=0;--e)if(i[e]>=65535)return!0;return!1}var Ig={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Ig.Float16Array=Float16Array);function Pg(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function Kr(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function tf(){let i=Kr("canvas");return i.style.display="block",i}var $u={},cr=null;function sh(...i){let e="THREE."+i.shift();cr?cr("log",e,...i):console.log(e,...i)}function nf(i){let e=i[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=i[1];t&&t.isStackTrace?i[0]+=" "+t.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Ce(...i){i=nf(i);let e="THREE."+i.shift();if(cr)cr("warn",e,...i);else{let t=i[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...i)}}function De(...i){i=nf(i);let e="THREE."+i.shift();if(cr)cr("error",e,...i);else{let t=i[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...i)}}function On(...i){let e=i.join(" ");e in $u||($u[e]=!0,Ce(...i))}function rf(i,e,t){return new Promise(function(n,r){function s(){switch(i.clientWaitSync(e,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:r();break;case i.TIMEOUT_EXPIRED:setTimeout(s,t);break;default:n()}}setTimeout(s,t)})}var sf={[_o]:_o,[yo]:di,[So]:So,[or]:wo,[xo]:xo,[di]:yo,[bo]:bo,[wo]:or},Un=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let r=n[e];if(r!==void 0){let s=r.indexOf(t);s!==-1&&r.splice(s,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let r=n.slice(0);for(let s=0,o=r.length;s<o;s++)r[s].call(this,e);e.target=null}}},Et=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],Zu=1234567,Wr=Math.PI/180,hr=180/Math.PI;function _r(){let i=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(Et[i&255]+Et[i>>8&255]+Et[i>>16&255]+Et[i>>24&255]+"-"+Et[e&255]+Et[e>>8&255]+"-"+Et[e>>16&15|64]+Et[e>>24&255]+"-"+Et[t&63|128]+Et[t>>8&255]+"-"+Et[t>>16&255]+Et[t>>24&255]+Et[n&255]+Et[n>>8&255]+Et[n>>16&255]+Et[n>>24&255]).toLowerCase()}function Fe(i,e,t){return Math.max(e,Math.min(t,i))}function oh(i,e){return(i%e+e)%e}function Lg(i,e,t,n,r){return n+(i-e)*(r-n)/(t-e)}function Dg(i,e,t){return i!==e?(t-i)/(e-i):0}function Hr(i,e,t){return(1-t)*i+t*e}function Ng(i,e,t,n){return Hr(i,e,1-Math.exp(-t*n))}function Og(i,e=1){return e-Math.abs(oh(i,e*2)-e)}function Ug(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*(3-2*i))}function Fg(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*i*(i*(i*6-15)+10))}function Bg(i,e){return i+Math.floor(Math.random()*(e-i+1))}function Vg(i,e){return i+Math.random()*(e-i)}function kg(i){return i*(.5-Math.random())}function zg(i){i!==void 0&&(Zu=i);let e=Zu+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function Gg(i){return i*Wr}function Wg(i){return i*hr}function Hg(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function Xg(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function vs(i){return Math.pow(2,Math.floor(Math.log2(i)))}function qg(i,e,t,n,r){let s=Math.cos,o=Math.sin,a=s(t/2),l=o(t/2),c=s((e+n)/2),h=o((e+n)/2),u=s((e-n)/2),d=o((e-n)/2),f=s((n-e)/2),p=o((n-e)/2);switch(r){case"XYX":i.set(a*h,l*u,l*d,a*c);break;case"YZY":i.set(l*d,a*h,l*u,a*c);break;case"ZXZ":i.set(l*u,l*d,a*h,a*c);break;case"XZX":i.set(a*h,l*p,l*f,a*c);break;case"YXY":i.set(l*f,a*h,l*p,a*c);break;case"ZYZ":i.set(l*p,l*f,a*h,a*c);break;default:Ce("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+r)}}function ah(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function of(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=ah(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/t,-1)}function af(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=ah(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*t)}var wt={DEG2RAD:Wr,RAD2DEG:hr,generateUUID:_r,clamp:Fe,euclideanModulo:oh,mapLinear:Lg,inverseLerp:Dg,lerp:Hr,damp:Ng,pingpong:Og,smoothstep:Ug,smootherstep:Fg,randInt:Bg,randFloat:Vg,randFloatSpread:kg,seededRandom:zg,degToRad:Gg,radToDeg:Wg,isPowerOfTwo:Hg,ceilPowerOfTwo:Xg,floorPowerOfTwo:vs,setQuaternionFromProperEuler:qg,normalize:af,denormalize:of},Ke=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6],this.y=r[1]*t+r[4]*n+r[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Fe(this.x,e.x,t.x),this.y=Fe(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Fe(this.x,e,t),this.y=Fe(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Fe(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Fe(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),r=Math.sin(t),s=this.x-e.x,o=this.y-e.y;return this.x=s*n-o*r+e.x,this.y=s*r+o*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},fn=class{constructor(e=0,t=0,n=0,r=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=r}static slerpFlat(e,t,n,r,s,o,a){let l=n[r+0],c=n[r+1],h=n[r+2],u=n[r+3],d=s[o+0],f=s[o+1],p=s[o+2],v=s[o+3];if(u!==v||l!==d||c!==f||h!==p){let m=l*d+c*f+h*p+u*v;m<0&&(d=-d,f=-f,p=-p,v=-v,m=-m);let g=1-a;if(m<.9995){let S=Math.acos(m),A=Math.sin(S);g=Math.sin(g*S)/A,a=Math.sin(a*S)/A,l=l*g+d*a,c=c*g+f*a,h=h*g+p*a,u=u*g+v*a}else{l=l*g+d*a,c=c*g+f*a,h=h*g+p*a,u=u*g+v*a;let S=1/Math.sqrt(l*l+c*c+h*h+u*u);l*=S,c*=S,h*=S,u*=S}}e[t]=l,e[t+1]=c,e[t+2]=h,e[t+3]=u}static multiplyQuaternionsFlat(e,t,n,r,s,o){let a=n[r],l=n[r+1],c=n[r+2],h=n[r+3],u=s[o],d=s[o+1],f=s[o+2],p=s[o+3];return e[t]=a*p+h*u+l*f-c*d,e[t+1]=l*p+h*d+c*u-a*f,e[t+2]=c*p+h*f+a*d-l*u,e[t+3]=h*p-a*u-l*d-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,r){return this._x=e,this._y=t,this._z=n,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,r=e._y,s=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(n/2),h=a(r/2),u=a(s/2),d=l(n/2),f=l(r/2),p=l(s/2);switch(o){case"XYZ":this._x=d*h*u+c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u-d*f*p;break;case"YXZ":this._x=d*h*u+c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u+d*f*p;break;case"ZXY":this._x=d*h*u-c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u-d*f*p;break;case"ZYX":this._x=d*h*u-c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u+d*f*p;break;case"YZX":this._x=d*h*u+c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u-d*f*p;break;case"XZY":this._x=d*h*u-c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u+d*f*p;break;default:Ce("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,r=Math.sin(n);return this._x=e.x*r,this._y=e.y*r,this._z=e.z*r,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],r=t[4],s=t[8],o=t[1],a=t[5],l=t[9],c=t[2],h=t[6],u=t[10],d=n+a+u;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(h-l)*f,this._y=(s-c)*f,this._z=(o-r)*f}else if(n>a&&n>u){let f=2*Math.sqrt(1+n-a-u);this._w=(h-l)/f,this._x=.25*f,this._y=(r+o)/f,this._z=(s+c)/f}else if(a>u){let f=2*Math.sqrt(1+a-n-u);this._w=(s-c)/f,this._x=(r+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+u-n-a);this._w=(o-r)/f,this._x=(s+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(Fe(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let r=Math.min(1,t/n);return this.slerp(e,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,r=e._y,s=e._z,o=e._w,a=t._x,l=t._y,c=t._z,h=t._w;return this._x=n*h+o*a+r*c-s*l,this._y=r*h+o*l+s*a-n*c,this._z=s*h+o*c+n*l-r*a,this._w=o*h-n*a-r*l-s*c,this._onChangeCallback(),this}slerp(e,t){let n=e._x,r=e._y,s=e._z,o=e._w,a=this.dot(e);a<0&&(n=-n,r=-r,s=-s,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);l=Math.sin(l*c)/h,t=Math.sin(t*c)/h,this._x=this._x*l+n*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),r=Math.sqrt(1-n),s=Math.sqrt(n);return this.set(r*Math.sin(e),r*Math.cos(e),s*Math.sin(t),s*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},I=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(Ju.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(Ju.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[3]*n+s[6]*r,this.y=s[1]*t+s[4]*n+s[7]*r,this.z=s[2]*t+s[5]*n+s[8]*r,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,n=this.y,r=this.z,s=e.elements,o=1/(s[3]*t+s[7]*n+s[11]*r+s[15]);return this.x=(s[0]*t+s[4]*n+s[8]*r+s[12])*o,this.y=(s[1]*t+s[5]*n+s[9]*r+s[13])*o,this.z=(s[2]*t+s[6]*n+s[10]*r+s[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,r=this.z,s=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*r-a*n),h=2*(a*t-s*r),u=2*(s*n-o*t);return this.x=t+l*c+o*u-a*h,this.y=n+l*h+a*c-s*u,this.z=r+l*u+s*h-o*c,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[4]*n+s[8]*r,this.y=s[1]*t+s[5]*n+s[9]*r,this.z=s[2]*t+s[6]*n+s[10]*r,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Fe(this.x,e.x,t.x),this.y=Fe(this.y,e.y,t.y),this.z=Fe(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Fe(this.x,e,t),this.y=Fe(this.y,e,t),this.z=Fe(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Fe(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let n=e.x,r=e.y,s=e.z,o=t.x,a=t.y,l=t.z;return this.x=r*l-s*a,this.y=s*o-n*l,this.z=n*a-r*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return ic.copy(this).projectOnVector(e),this.sub(ic)}reflect(e){return this.sub(ic.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Fe(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,r=this.z-e.z;return t*t+n*n+r*r}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){let r=Math.sin(t)*e;return this.x=r*Math.sin(n),this.y=Math.cos(t)*e,this.z=r*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),n=this.setFromMatrixColumn(e,1).length(),r=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=r,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},ic=new I,Ju=new fn,Me=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,r,s,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,r,s,o,a,l,c)}set(e,t,n,r,s,o,a,l,c){let h=this.elements;return h[0]=e,h[1]=r,h[2]=a,h[3]=t,h[4]=s,h[5]=l,h[6]=n,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,r=t.elements,s=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],h=n[4],u=n[7],d=n[2],f=n[5],p=n[8],v=r[0],m=r[3],g=r[6],S=r[1],A=r[4],M=r[7],E=r[2],b=r[5],_=r[8];return s[0]=o*v+a*S+l*E,s[3]=o*m+a*A+l*b,s[6]=o*g+a*M+l*_,s[1]=c*v+h*S+u*E,s[4]=c*m+h*A+u*b,s[7]=c*g+h*M+u*_,s[2]=d*v+f*S+p*E,s[5]=d*m+f*A+p*b,s[8]=d*g+f*M+p*_,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8];return t*o*h-t*a*c-n*s*h+n*a*l+r*s*c-r*o*l}invert(){let e=this.elements,t=e[0],n=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],u=h*o-a*c,d=a*l-h*s,f=c*s-o*l,p=t*u+n*d+r*f;if(p===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/p;return e[0]=u*v,e[1]=(r*c-h*n)*v,e[2]=(a*n-r*o)*v,e[3]=d*v,e[4]=(h*t-r*l)*v,e[5]=(r*s-a*t)*v,e[6]=f*v,e[7]=(n*l-c*t)*v,e[8]=(o*t-n*s)*v,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,r,s,o,a){let l=Math.cos(s),c=Math.sin(s);return this.set(n*l,n*c,-n*(l*o+c*a)+o+e,-r*c,r*l,-r*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return On("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(rc.makeScale(e,t)),this}rotate(e){return On("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(rc.makeRotation(-e)),this}translate(e,t){return On("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(rc.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let r=0;r<9;r++)if(t[r]!==n[r])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},rc=new Me,ju=new Me().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),Qu=new Me().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function Yg(){let i={enabled:!0,workingColorSpace:Ni,spaces:{},convert:function(r,s,o){return this.enabled===!1||s===o||!s||!o||(this.spaces[s].transfer===Je&&(r.r=Jn(r.r),r.g=Jn(r.g),r.b=Jn(r.b)),this.spaces[s].primaries!==this.spaces[o].primaries&&(r.applyMatrix3(this.spaces[s].toXYZ),r.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===Je&&(r.r=sr(r.r),r.g=sr(r.g),r.b=sr(r.b))),r},workingToColorSpace:function(r,s){return this.convert(r,this.workingColorSpace,s)},colorSpaceToWorking:function(r,s){return this.convert(r,s,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===ri?qr:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,s=this.workingColorSpace){return r.fromArray(this.spaces[s].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,s,o){return r.copy(this.spaces[o].fromXYZ).multiply(this.spaces[s].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[Ni]:{primaries:e,whitePoint:n,transfer:qr,toXYZ:ju,fromXYZ:Qu,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:Zt},outputColorSpaceConfig:{drawingBufferColorSpace:Zt}},[Zt]:{primaries:e,whitePoint:n,transfer:Je,toXYZ:ju,fromXYZ:Qu,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:Zt}}}),i}var Ge=Yg();function Jn(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function sr(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var Hi,To=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{Hi===void 0&&(Hi=Kr("canvas")),Hi.width=e.width,Hi.height=e.height;let r=Hi.getContext("2d");e instanceof ImageData?r.putImageData(e,0,0):r.drawImage(e,0,0,e.width,e.height),n=Hi}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=Kr("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let r=n.getImageData(0,0,e.width,e.height),s=r.data;for(let o=0;o<s.length;o++)s[o]=Jn(s[o]/255)*255;return n.putImageData(r,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.floor(Jn(t[n]/255)*255):t[n]=Jn(t[n]);return{data:t,width:e.width,height:e.height}}else return Ce("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},Kg=0,ur=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:Kg++}),this.uuid=_r(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},r=this.data;if(r!==null){let s;if(Array.isArray(r)){s=[];for(let o=0,a=r.length;o<a;o++)r[o].isDataTexture?s.push(sc(r[o].image)):s.push(sc(r[o]))}else s=sc(r);n.url=s}return t||(e.images[this.uuid]=n),n}};function sc(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?To.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Ce("Texture: Unable to serialize Texture."),{})}var $g=0,oc=new I,Ct=class i extends Un{constructor(e=i.DEFAULT_IMAGE,t=i.DEFAULT_MAPPING,n=hn,r=hn,s=Ot,o=Vi,a=Ft,l=tn,c=i.DEFAULT_ANISOTROPY,h=ri){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:$g++}),this.uuid=_r(),this.name="",this.source=new ur(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=r,this.magFilter=s,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new Ke(0,0),this.repeat=new Ke(1,1),this.center=new Ke(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Me,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(oc).x}get height(){return this.source.getSize(oc).y}get depth(){return this.source.getSize(oc).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Ce(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Ce(`Texture.setValues(): property '${t}' does not exist.`);continue}r&&n&&r.isVector2&&n.isVector2||r&&n&&r.isVector3&&n.isVector3||r&&n&&r.isMatrix3&&n.isMatrix3?r.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==qc)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case ar:e.x=e.x-Math.floor(e.x);break;case hn:e.x=e.x<0?0:1;break;case lr:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case ar:e.y=e.y-Math.floor(e.y);break;case hn:e.y=e.y<0?0:1;break;case lr:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Ct.DEFAULT_IMAGE=null;Ct.DEFAULT_MAPPING=qc;Ct.DEFAULT_ANISOTROPY=1;var He=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,r=1){this.x=e,this.y=t,this.z=n,this.w=r}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,r){return this.x=e,this.y=t,this.z=n,this.w=r,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,r=this.z,s=this.w,o=e.elements;return this.x=o[0]*t+o[4]*n+o[8]*r+o[12]*s,this.y=o[1]*t+o[5]*n+o[9]*r+o[13]*s,this.z=o[2]*t+o[6]*n+o[10]*r+o[14]*s,this.w=o[3]*t+o[7]*n+o[11]*r+o[15]*s,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Fe(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,r,s,l=e.elements,c=l[0],h=l[4],u=l[8],d=l[1],f=l[5],p=l[9],v=l[2],m=l[6],g=l[10];if(Math.abs(h-d)<.01&&Math.abs(u-v)<.01&&Math.abs(p-m)<.01){if(Math.abs(h+d)<.1&&Math.abs(u+v)<.1&&Math.abs(p+m)<.1&&Math.abs(c+f+g-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let A=(c+1)/2,M=(f+1)/2,E=(g+1)/2,b=(h+d)/4,_=(u+v)/4,w=(p+m)/4;return A>M&&A>E?A<.01?(n=0,r=.707106781,s=.707106781):(n=Math.sqrt(A),r=b/n,s=_/n):M>E?M<.01?(n=.707106781,r=0,s=.707106781):(r=Math.sqrt(M),n=b/r,s=w/r):E<.01?(n=.707106781,r=.707106781,s=0):(s=Math.sqrt(E),n=_/s,r=w/s),this.set(n,r,s,t),this}let S=Math.sqrt((m-p)*(m-p)+(u-v)*(u-v)+(d-h)*(d-h));return Math.abs(S)<.001&&(S=1),this.x=(m-p)/S,this.y=(u-v)/S,this.z=(d-h)/S,this.w=Math.acos((c+f+g-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Fe(this.x,e.x,t.x),this.y=Fe(this.y,e.y,t.y),this.z=Fe(this.z,e.z,t.z),this.w=Fe(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Fe(this.x,e,t),this.y=Fe(this.y,e,t),this.z=Fe(this.z,e,t),this.w=Fe(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Fe(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Ao=class extends Un{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Ot,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new He(0,0,e,t),this.scissorTest=!1,this.viewport=new He(0,0,e,t),this.textures=[];let r=n.count;for(let s=0;s<r;s++)this.textures[s]=new Ct({width:e,height:t,depth:n.depth}),this.textures[s].isRenderTargetTexture=!0,this.textures[s].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:Ot,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let s=0,o=this.textures.length;s<o;s++){let a=this.textures[s],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=n,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let r=this._depthTexture;this.textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=e,r.image.height=t,r.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let r=Object.assign({},e.textures[t].image);this.textures[t].source=new ur(r)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},et=class extends Ao{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},Oi=class extends Ct{constructor(e=null,t=1,n=1,r=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:r},this.magFilter=it,this.minFilter=it,this.wrapR=hn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Eo=class extends Ct{constructor(e=null,t=1,n=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:r},this.magFilter=it,this.minFilter=it,this.wrapR=hn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var ye=class i{static{this.prototype.isMatrix4=!0}constructor(e,t,n,r,s,o,a,l,c,h,u,d,f,p,v,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,r,s,o,a,l,c,h,u,d,f,p,v,m)}set(e,t,n,r,s,o,a,l,c,h,u,d,f,p,v,m){let g=this.elements;return g[0]=e,g[4]=t,g[8]=n,g[12]=r,g[1]=s,g[5]=o,g[9]=a,g[13]=l,g[2]=c,g[6]=h,g[10]=u,g[14]=d,g[3]=f,g[7]=p,g[11]=v,g[15]=m,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,r=1/Xi.setFromMatrixColumn(e,0).length(),s=1/Xi.setFromMatrixColumn(e,1).length(),o=1/Xi.setFromMatrixColumn(e,2).length();return t[0]=n[0]*r,t[1]=n[1]*r,t[2]=n[2]*r,t[3]=0,t[4]=n[4]*s,t[5]=n[5]*s,t[6]=n[6]*s,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,r=e.y,s=e.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(r),c=Math.sin(r),h=Math.cos(s),u=Math.sin(s);if(e.order==="XYZ"){let d=o*h,f=o*u,p=a*h,v=a*u;t[0]=l*h,t[4]=-l*u,t[8]=c,t[1]=f+p*c,t[5]=d-v*c,t[9]=-a*l,t[2]=v-d*c,t[6]=p+f*c,t[10]=o*l}else if(e.order==="YXZ"){let d=l*h,f=l*u,p=c*h,v=c*u;t[0]=d+v*a,t[4]=p*a-f,t[8]=o*c,t[1]=o*u,t[5]=o*h,t[9]=-a,t[2]=f*a-p,t[6]=v+d*a,t[10]=o*l}else if(e.order==="ZXY"){let d=l*h,f=l*u,p=c*h,v=c*u;t[0]=d-v*a,t[4]=-o*u,t[8]=p+f*a,t[1]=f+p*a,t[5]=o*h,t[9]=v-d*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let d=o*h,f=o*u,p=a*h,v=a*u;t[0]=l*h,t[4]=p*c-f,t[8]=d*c+v,t[1]=l*u,t[5]=v*c+d,t[9]=f*c-p,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let d=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=v-d*u,t[8]=p*u+f,t[1]=u,t[5]=o*h,t[9]=-a*h,t[2]=-c*h,t[6]=f*u+p,t[10]=d-v*u}else if(e.order==="XZY"){let d=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=-u,t[8]=c*h,t[1]=d*u+v,t[5]=o*h,t[9]=f*u-p,t[2]=p*u-f,t[6]=a*h,t[10]=v*u+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(Zg,e,Jg)}lookAt(e,t,n){let r=this.elements;return Kt.subVectors(e,t),Kt.lengthSq()===0&&(Kt.z=1),Kt.normalize(),li.crossVectors(n,Kt),li.lengthSq()===0&&(Math.abs(n.z)===1?Kt.x+=1e-4:Kt.z+=1e-4,Kt.normalize(),li.crossVectors(n,Kt)),li.normalize(),Vs.crossVectors(Kt,li),r[0]=li.x,r[4]=Vs.x,r[8]=Kt.x,r[1]=li.y,r[5]=Vs.y,r[9]=Kt.y,r[2]=li.z,r[6]=Vs.z,r[10]=Kt.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,r=t.elements,s=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],h=n[1],u=n[5],d=n[9],f=n[13],p=n[2],v=n[6],m=n[10],g=n[14],S=n[3],A=n[7],M=n[11],E=n[15],b=r[0],_=r[4],w=r[8],N=r[12],C=r[1],O=r[5],k=r[9],D=r[13],V=r[2],W=r[6],Z=r[10],z=r[14],J=r[3],H=r[7],j=r[11],ge=r[15];return s[0]=o*b+a*C+l*V+c*J,s[4]=o*_+a*O+l*W+c*H,s[8]=o*w+a*k+l*Z+c*j,s[12]=o*N+a*D+l*z+c*ge,s[1]=h*b+u*C+d*V+f*J,s[5]=h*_+u*O+d*W+f*H,s[9]=h*w+u*k+d*Z+f*j,s[13]=h*N+u*D+d*z+f*ge,s[2]=p*b+v*C+m*V+g*J,s[6]=p*_+v*O+m*W+g*H,s[10]=p*w+v*k+m*Z+g*j,s[14]=p*N+v*D+m*z+g*ge,s[3]=S*b+A*C+M*V+E*J,s[7]=S*_+A*O+M*W+E*H,s[11]=S*w+A*k+M*Z+E*j,s[15]=S*N+A*D+M*z+E*ge,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],r=e[8],s=e[12],o=e[1],a=e[5],l=e[9],c=e[13],h=e[2],u=e[6],d=e[10],f=e[14],p=e[3],v=e[7],m=e[11],g=e[15],S=l*f-c*d,A=a*f-c*u,M=a*d-l*u,E=o*f-c*h,b=o*d-l*h,_=o*u-a*h;return t*(v*S-m*A+g*M)-n*(p*S-m*E+g*b)+r*(p*A-v*E+g*_)-s*(p*M-v*b+m*_)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],r=e[8],s=e[1],o=e[5],a=e[9],l=e[2],c=e[6],h=e[10];return t*(o*h-a*c)-n*(s*h-a*l)+r*(s*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let r=this.elements;return e.isVector3?(r[12]=e.x,r[13]=e.y,r[14]=e.z):(r[12]=e,r[13]=t,r[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],u=e[9],d=e[10],f=e[11],p=e[12],v=e[13],m=e[14],g=e[15],S=t*a-n*o,A=t*l-r*o,M=t*c-s*o,E=n*l-r*a,b=n*c-s*a,_=r*c-s*l,w=h*v-u*p,N=h*m-d*p,C=h*g-f*p,O=u*m-d*v,k=u*g-f*v,D=d*g-f*m,V=S*D-A*k+M*O+E*C-b*N+_*w;if(V===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let W=1/V;return e[0]=(a*D-l*k+c*O)*W,e[1]=(r*k-n*D-s*O)*W,e[2]=(v*_-m*b+g*E)*W,e[3]=(d*b-u*_-f*E)*W,e[4]=(l*C-o*D-c*N)*W,e[5]=(t*D-r*C+s*N)*W,e[6]=(m*M-p*_-g*A)*W,e[7]=(h*_-d*M+f*A)*W,e[8]=(o*k-a*C+c*w)*W,e[9]=(n*C-t*k-s*w)*W,e[10]=(p*b-v*M+g*S)*W,e[11]=(u*M-h*b-f*S)*W,e[12]=(a*N-o*O-l*w)*W,e[13]=(t*O-n*N+r*w)*W,e[14]=(v*A-p*E-m*S)*W,e[15]=(h*E-u*A+d*S)*W,this}scale(e){let t=this.elements,n=e.x,r=e.y,s=e.z;return t[0]*=n,t[4]*=r,t[8]*=s,t[1]*=n,t[5]*=r,t[9]*=s,t[2]*=n,t[6]*=r,t[10]*=s,t[3]*=n,t[7]*=r,t[11]*=s,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],r=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,r))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),r=Math.sin(t),s=1-n,o=e.x,a=e.y,l=e.z,c=s*o,h=s*a;return this.set(c*o+n,c*a-r*l,c*l+r*a,0,c*a+r*l,h*a+n,h*l-r*o,0,c*l-r*a,h*l+r*o,s*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,r,s,o){return this.set(1,n,s,0,e,1,o,0,t,r,1,0,0,0,0,1),this}compose(e,t,n){let r=this.elements,s=t._x,o=t._y,a=t._z,l=t._w,c=s+s,h=o+o,u=a+a,d=s*c,f=s*h,p=s*u,v=o*h,m=o*u,g=a*u,S=l*c,A=l*h,M=l*u,E=n.x,b=n.y,_=n.z;return r[0]=(1-(v+g))*E,r[1]=(f+M)*E,r[2]=(p-A)*E,r[3]=0,r[4]=(f-M)*b,r[5]=(1-(d+g))*b,r[6]=(m+S)*b,r[7]=0,r[8]=(p+A)*_,r[9]=(m-S)*_,r[10]=(1-(d+v))*_,r[11]=0,r[12]=e.x,r[13]=e.y,r[14]=e.z,r[15]=1,this}decompose(e,t,n){let r=this.elements;e.x=r[12],e.y=r[13],e.z=r[14];let s=this.determinantAffine();if(s===0)return n.set(1,1,1),t.identity(),this;let o=Xi.set(r[0],r[1],r[2]).length(),a=Xi.set(r[4],r[5],r[6]).length(),l=Xi.set(r[8],r[9],r[10]).length();s<0&&(o=-o),Sn.copy(this);let c=1/o,h=1/a,u=1/l;return Sn.elements[0]*=c,Sn.elements[1]*=c,Sn.elements[2]*=c,Sn.elements[4]*=h,Sn.elements[5]*=h,Sn.elements[6]*=h,Sn.elements[8]*=u,Sn.elements[9]*=u,Sn.elements[10]*=u,t.setFromRotationMatrix(Sn),n.x=o,n.y=a,n.z=l,this}makePerspective(e,t,n,r,s,o,a=un,l=!1){let c=this.elements,h=2*s/(t-e),u=2*s/(n-r),d=(t+e)/(t-e),f=(n+r)/(n-r),p,v;if(l)p=s/(o-s),v=o*s/(o-s);else if(a===un)p=-(o+s)/(o-s),v=-2*o*s/(o-s);else if(a===Yr)p=-o/(o-s),v=-o*s/(o-s);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=u,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,n,r,s,o,a=un,l=!1){let c=this.elements,h=2/(t-e),u=2/(n-r),d=-(t+e)/(t-e),f=-(n+r)/(n-r),p,v;if(l)p=1/(o-s),v=o/(o-s);else if(a===un)p=-2/(o-s),v=-(o+s)/(o-s);else if(a===Yr)p=-1/(o-s),v=-s/(o-s);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=u,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let r=0;r<16;r++)if(t[r]!==n[r])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},Xi=new I,Sn=new ye,Zg=new I(0,0,0),Jg=new I(1,1,1),li=new I,Vs=new I,Kt=new I,ed=new ye,td=new fn,fi=class i{constructor(e=0,t=0,n=0,r=i.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=r}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,r=this._order){return this._x=e,this._y=t,this._z=n,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let r=e.elements,s=r[0],o=r[4],a=r[8],l=r[1],c=r[5],h=r[9],u=r[2],d=r[6],f=r[10];switch(t){case"XYZ":this._y=Math.asin(Fe(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,s)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Fe(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-u,s),this._z=0);break;case"ZXY":this._x=Math.asin(Fe(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-u,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,s));break;case"ZYX":this._y=Math.asin(-Fe(u,-1,1)),Math.abs(u)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,s)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Fe(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-u,s)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Fe(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,s)):(this._x=Math.atan2(-h,f),this._y=0);break;default:Ce("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return ed.makeRotationFromQuaternion(e),this.setFromRotationMatrix(ed,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return td.setFromEuler(this),this.setFromQuaternion(td,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};fi.DEFAULT_ORDER="XYZ";var $r=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},jg=0,nd=new I,qi=new fn,qn=new ye,ks=new I,Br=new I,Qg=new I,ev=new fn,id=new I(1,0,0),rd=new I(0,1,0),sd=new I(0,0,1),od={type:"added"},tv={type:"removed"},Yi={type:"childadded",child:null},ac={type:"childremoved",child:null},lc=!0,cc=!0,pn=class i extends Un{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:jg++}),this.uuid=_r(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let e=new I,t=new fi,n=new fn,r=new I(1,1,1);function s(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(s),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{value:new ye},normalMatrix:{value:new Me}}),this.matrix=new ye,this.matrixWorld=new ye,this.matrixAutoUpdate=lc,this.matrixWorldAutoUpdate=cc,this.matrixWorldNeedsUpdate=!1,this.layers=new $r,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return qi.setFromAxisAngle(e,t),this.quaternion.multiply(qi),this}rotateOnWorldAxis(e,t){return qi.setFromAxisAngle(e,t),this.quaternion.premultiply(qi),this}rotateX(e){return this.rotateOnAxis(id,e)}rotateY(e){return this.rotateOnAxis(rd,e)}rotateZ(e){return this.rotateOnAxis(sd,e)}translateOnAxis(e,t){return nd.copy(e).applyQuaternion(this.quaternion),this.position.add(nd.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(id,e)}translateY(e){return this.translateOnAxis(rd,e)}translateZ(e){return this.translateOnAxis(sd,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(qn.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?ks.copy(e):ks.set(e,t,n);let r=this.parent;this.updateWorldMatrix(!0,!1),Br.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?qn.lookAt(Br,ks,this.up):qn.lookAt(ks,Br,this.up),this.quaternion.setFromRotationMatrix(qn),r&&(qn.extractRotation(r.matrixWorld),qi.setFromRotationMatrix(qn),this.quaternion.premultiply(qi.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(De("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(od),Yi.child=e,this.dispatchEvent(Yi),Yi.child=null):De("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(tv),ac.child=e,this.dispatchEvent(ac),ac.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),qn.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),qn.multiply(e.parent.matrixWorld)),e.applyMatrix4(qn),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(od),Yi.child=e,this.dispatchEvent(Yi),Yi.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,r=this.children.length;n<r;n++){let o=this.children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Br,e,Qg),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Br,ev,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,r=t.length;n<r;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,r=t.length;n<r;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,r=e.z,s=this.matrix.elements;s[12]+=t-s[0]*t-s[4]*n-s[8]*r,s[13]+=n-s[1]*t-s[5]*n-s[9]*r,s[14]+=r-s[2]*t-s[6]*n-s[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,r=t.length;n<r;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let r=this.parent;if(e===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let s=this.children;for(let o=0,a=s.length;o<a;o++)s[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(a=>({...a})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(e),r.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function s(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=s(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let u=l[c];s(e.shapes,u)}else s(e.shapes,l)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(s(e.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(s(e.materials,this.material[l]));r.material=a}else r.material=s(e.materials,this.material);if(this.children.length>0){r.children=[];for(let a=0;a<this.children.length;a++)r.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){r.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];r.animations.push(s(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),h=o(e.images),u=o(e.shapes),d=o(e.skeletons),f=o(e.animations),p=o(e.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),h.length>0&&(n.images=h),u.length>0&&(n.shapes=u),d.length>0&&(n.skeletons=d),f.length>0&&(n.animations=f),p.length>0&&(n.nodes=p)}return n.object=r,n;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let r=e.children[n];this.add(r.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return On('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),lc}static set DEFAULT_MATRIX_AUTO_UPDATE(e){On('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),lc=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return On('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),cc}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){On('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),cc=e}};pn.DEFAULT_UP=new I(0,1,0);var Di=class extends pn{constructor(){super(),this.isGroup=!0,this.type="Group"}},nv={type:"move"},dr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Di,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Di,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new I,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new I),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Di,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new I,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new I,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let r=null,s=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let v of e.hand.values()){let m=t.getJointPose(v,n),g=this._getHandJoint(c,v);m!==null&&(g.matrix.fromArray(m.transform.matrix),g.matrix.decompose(g.position,g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=m.radius),g.visible=m!==null}let h=c.joints["index-finger-tip"],u=c.joints["thumb-tip"],d=h.position.distanceTo(u.position),f=.02,p=.005;c.inputState.pinching&&d>f+p?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&d<=f-p&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(s=t.getPose(e.gripSpace,n),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(r=t.getPose(e.targetRaySpace,n),r===null&&s!==null&&(r=s),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(r.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(nv)))}return a!==null&&(a.visible=r!==null),l!==null&&(l.visible=s!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new Di;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},lf={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},wn={h:0,s:0,l:0},Ri={h:0,s:0,l:0};function hc(i,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?i+(e-i)*6*t:t<1/2?e:t<2/3?i+(e-i)*6*(2/3-t):i}var Xe=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let r=e;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=Zt){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,Ge.colorSpaceToWorking(this,t),this}setRGB(e,t,n,r=Ge.workingColorSpace){return this.r=e,this.g=t,this.b=n,Ge.colorSpaceToWorking(this,r),this}setHSL(e,t,n,r=Ge.workingColorSpace){if(e=oh(e,1),t=Fe(t,0,1),n=Fe(n,0,1),t===0)this.r=this.g=this.b=n;else{let s=n<=.5?n*(1+t):n+t-n*t,o=2*n-s;this.r=hc(o,s,e+1/3),this.g=hc(o,s,e),this.b=hc(o,s,e-1/3)}return Ge.colorSpaceToWorking(this,r),this}setStyle(e,t=Zt){function n(s){s!==void 0&&parseFloat(s)<1&&Ce("Color: Alpha component of "+e+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(e)){let s,o=r[1],a=r[2];switch(o){case"rgb":case"rgba":if(s=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(255,parseInt(s[1],10))/255,Math.min(255,parseInt(s[2],10))/255,Math.min(255,parseInt(s[3],10))/255,t);if(s=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(100,parseFloat(s[1]))/100,Math.min(100,parseFloat(s[2]))/100,Math.min(100,parseFloat(s[3]))/100,t);break;case"hsl":case"hsla":if(s=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setHSL(parseFloat(s[1])/360,parseFloat(s[2])/100,parseFloat(s[3])/100,t);break;default:Ce("Color: Unknown color model "+e)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(e)){let s=r[1],o=s.length;if(o===3)return this.setRGB(parseInt(s.charAt(0),16)/15,parseInt(s.charAt(1),16)/15,parseInt(s.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(s,16),t);Ce("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=Zt){let n=lf[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Ce("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=Jn(e.r),this.g=Jn(e.g),this.b=Jn(e.b),this}copyLinearToSRGB(e){return this.r=sr(e.r),this.g=sr(e.g),this.b=sr(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=Zt){return Ge.workingToColorSpace(Rt.copy(this),e),Math.round(Fe(Rt.r*255,0,255))*65536+Math.round(Fe(Rt.g*255,0,255))*256+Math.round(Fe(Rt.b*255,0,255))}getHexString(e=Zt){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=Ge.workingColorSpace){Ge.workingToColorSpace(Rt.copy(this),t);let n=Rt.r,r=Rt.g,s=Rt.b,o=Math.max(n,r,s),a=Math.min(n,r,s),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let u=o-a;switch(c=h<=.5?u/(o+a):u/(2-o-a),o){case n:l=(r-s)/u+(r<s?6:0);break;case r:l=(s-n)/u+2;break;case s:l=(n-r)/u+4;break}l/=6}return e.h=l,e.s=c,e.l=h,e}getRGB(e,t=Ge.workingColorSpace){return Ge.workingToColorSpace(Rt.copy(this),t),e.r=Rt.r,e.g=Rt.g,e.b=Rt.b,e}getStyle(e=Zt){Ge.workingToColorSpace(Rt.copy(this),e);let t=Rt.r,n=Rt.g,r=Rt.b;return e!==Zt?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(r*255)})`}offsetHSL(e,t,n){return this.getHSL(wn),this.setHSL(wn.h+e,wn.s+t,wn.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(wn),e.getHSL(Ri),wn.s===0&&(wn.h=Ri.h),Ri.s===0&&(Ri.h=wn.h);let n=Hr(wn.h,Ri.h,t),r=Hr(wn.s,Ri.s,t),s=Hr(wn.l,Ri.l,t);return this.setHSL(n,r,s),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.g,r=this.b,s=e.elements;return this.r=s[0]*t+s[3]*n+s[6]*r,this.g=s[1]*t+s[4]*n+s[7]*r,this.b=s[2]*t+s[5]*n+s[8]*r,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Rt=new Xe;Xe.NAMES=lf;var Zr=class extends pn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new fi,this.environmentIntensity=1,this.environmentRotation=new fi,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},bn=new I,Yn=new I,uc=new I,Kn=new I,Ki=new I,$i=new I,ad=new I,dc=new I,fc=new I,pc=new I,mc=new He,gc=new He,vc=new He,jn=class i{constructor(e=new I,t=new I,n=new I){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,r){r.subVectors(n,t),bn.subVectors(e,t),r.cross(bn);let s=r.lengthSq();return s>0?r.multiplyScalar(1/Math.sqrt(s)):r.set(0,0,0)}static getBarycoord(e,t,n,r,s){bn.subVectors(r,t),Yn.subVectors(n,t),uc.subVectors(e,t);let o=bn.dot(bn),a=bn.dot(Yn),l=bn.dot(uc),c=Yn.dot(Yn),h=Yn.dot(uc),u=o*c-a*a;if(u===0)return s.set(0,0,0),null;let d=1/u,f=(c*l-a*h)*d,p=(o*h-a*l)*d;return s.set(1-f-p,p,f)}static containsPoint(e,t,n,r){return this.getBarycoord(e,t,n,r,Kn)===null?!1:Kn.x>=0&&Kn.y>=0&&Kn.x+Kn.y<=1}static getInterpolation(e,t,n,r,s,o,a,l){return this.getBarycoord(e,t,n,r,Kn)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(s,Kn.x),l.addScaledVector(o,Kn.y),l.addScaledVector(a,Kn.z),l)}static getInterpolatedAttribute(e,t,n,r,s,o){return mc.setScalar(0),gc.setScalar(0),vc.setScalar(0),mc.fromBufferAttribute(e,t),gc.fromBufferAttribute(e,n),vc.fromBufferAttribute(e,r),o.setScalar(0),o.addScaledVector(mc,s.x),o.addScaledVector(gc,s.y),o.addScaledVector(vc,s.z),o}static isFrontFacing(e,t,n,r){return bn.subVectors(n,t),Yn.subVectors(e,t),bn.cross(Yn).dot(r)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,r){return this.a.copy(e[t]),this.b.copy(e[n]),this.c.copy(e[r]),this}setFromAttributeAndIndices(e,t,n,r){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,r),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return bn.subVectors(this.c,this.b),Yn.subVectors(this.a,this.b),bn.cross(Yn).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return i.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return i.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,r,s){return i.getInterpolation(e,this.a,this.b,this.c,t,n,r,s)}containsPoint(e){return i.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return i.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,r=this.b,s=this.c,o,a;Ki.subVectors(r,n),$i.subVectors(s,n),dc.subVectors(e,n);let l=Ki.dot(dc),c=$i.dot(dc);if(l<=0&&c<=0)return t.copy(n);fc.subVectors(e,r);let h=Ki.dot(fc),u=$i.dot(fc);if(h>=0&&u<=h)return t.copy(r);let d=l*u-h*c;if(d<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),t.copy(n).addScaledVector(Ki,o);pc.subVectors(e,s);let f=Ki.dot(pc),p=$i.dot(pc);if(p>=0&&f<=p)return t.copy(s);let v=f*c-l*p;if(v<=0&&c>=0&&p<=0)return a=c/(c-p),t.copy(n).addScaledVector($i,a);let m=h*p-f*u;if(m<=0&&u-h>=0&&f-p>=0)return ad.subVectors(s,r),a=(u-h)/(u-h+(f-p)),t.copy(r).addScaledVector(ad,a);let g=1/(m+v+d);return o=v*g,a=d*g,t.copy(n).addScaledVector(Ki,o).addScaledVector($i,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},It=class{constructor(e=new I(1/0,1/0,1/0),t=new I(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(Mn.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(Mn.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=Mn.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let s=n.getAttribute("position");if(t===!0&&s!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let o=0,a=s.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,Mn):Mn.fromBufferAttribute(s,o),Mn.applyMatrix4(e.matrixWorld),this.expandByPoint(Mn);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),zs.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),zs.copy(n.boundingBox)),zs.applyMatrix4(e.matrixWorld),this.union(zs)}let r=e.children;for(let s=0,o=r.length;s<o;s++)this.expandByObject(r[s],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Mn),Mn.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(Vr),Gs.subVectors(this.max,Vr),Zi.subVectors(e.a,Vr),Ji.subVectors(e.b,Vr),ji.subVectors(e.c,Vr),!_c(iv,Zi,Ji,ji,Gs)))return!1;ci.subVectors(Ji,Zi),hi.subVectors(ji,Ji),Ci.subVectors(Zi,ji);let t=[0,-ci.z,ci.y,0,-hi.z,hi.y,0,-Ci.z,Ci.y,ci.z,0,-ci.x,hi.z,0,-hi.x,Ci.z,0,-Ci.x,-ci.y,ci.x,0,-hi.y,hi.x,0,-Ci.y,Ci.x,0];return _c(t,Zi,Ji,ji,Gs)?(Ws.crossVectors(ci,hi),t=[Ws.x,Ws.y,Ws.z],_c(t,Zi,Ji,ji,Gs)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Mn).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Mn).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:($n[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),$n[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),$n[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),$n[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),$n[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),$n[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),$n[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),$n[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints($n),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},$n=[new I,new I,new I,new I,new I,new I,new I,new I],Mn=new I,zs=new It,Zi=new I,Ji=new I,ji=new I,ci=new I,hi=new I,Ci=new I,Vr=new I,Gs=new I,Ws=new I,Ii=new I,iv=[1,0,0,0,1,0,0,0,1];function _c(i,e,t,n,r){for(let s=0,o=i.length-3;s<=o;s+=3){Ii.fromArray(i,s);let a=r.x*Math.abs(Ii.x)+r.y*Math.abs(Ii.y)+r.z*Math.abs(Ii.z),l=e.dot(Ii),c=t.dot(Ii),h=n.dot(Ii);if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var pt=new I,Hs=new Ke,rv=0,St=class extends Un{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:rv++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=n,this.usage=ef,this.updateRanges=[],this.gpuType=mt,this.version=0,this._normalizationScale=e!==void 0?ah(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let r=0,s=this.itemSize;r<s;r++)this.array[e+r]=t.array[n+r];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)Hs.fromBufferAttribute(this,t),Hs.applyMatrix3(e),this.setXY(t,Hs.x,Hs.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)pt.fromBufferAttribute(this,t),pt.applyMatrix3(e),this.setXYZ(t,pt.x,pt.y,pt.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)pt.fromBufferAttribute(this,t),pt.applyMatrix4(e),this.setXYZ(t,pt.x,pt.y,pt.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)pt.fromBufferAttribute(this,t),pt.applyNormalMatrix(e),this.setXYZ(t,pt.x,pt.y,pt.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)pt.fromBufferAttribute(this,t),pt.transformDirection(e),this.setXYZ(t,pt.x,pt.y,pt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=r,this}setXYZW(e,t,n,r,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),r=this._normalize(r),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=r,this.array[e+3]=s,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):of(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):af(e,this.array)}};var Jr=class extends St{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var jr=class extends St{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var zt=class extends St{constructor(e,t,n){super(new Float32Array(e),t,n)}},sv=new It,kr=new I,xc=new I,Gt=class{constructor(e=new I,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):sv.setFromPoints(e).getCenter(n);let r=0;for(let s=0,o=e.length;s<o;s++)r=Math.max(r,n.distanceToSquared(e[s]));return this.radius=Math.sqrt(r),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;kr.subVectors(e,this.center);let t=kr.lengthSq();if(t>this.radius*this.radius){let n=Math.sqrt(t),r=(n-this.radius)*.5;this.center.addScaledVector(kr,r/n),this.radius+=r}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(xc.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(kr.copy(e.center).add(xc)),this.expandByPoint(kr.copy(e.center).sub(xc))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},ov=0,cn=new ye,yc=new pn,Qi=new I,$t=new It,zr=new It,Dn=new I,Xs=new I,qs=new I,Qt=class i extends Un{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:ov++}),this.uuid=_r(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(Cg(e)?jr:Jr)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let s=new Me().getNormalMatrix(e);n.applyNormalMatrix(s),n.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(e),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return cn.makeRotationFromQuaternion(e),this.applyMatrix4(cn),this}rotateX(e){return cn.makeRotationX(e),this.applyMatrix4(cn),this}rotateY(e){return cn.makeRotationY(e),this.applyMatrix4(cn),this}rotateZ(e){return cn.makeRotationZ(e),this.applyMatrix4(cn),this}translate(e,t,n){return cn.makeTranslation(e,t,n),this.applyMatrix4(cn),this}scale(e,t,n){return cn.makeScale(e,t,n),this.applyMatrix4(cn),this}lookAt(e){return yc.lookAt(e),yc.updateMatrix(),this.applyMatrix4(yc.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Qi).negate(),this.translate(Qi.x,Qi.y,Qi.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let r=0,s=e.length;r<s;r++){let o=e[r];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new zt(n,3))}else{let n=Math.min(e.length,t.count);for(let r=0;r<n;r++){let s=e[r];t.setXYZ(r,s.x,s.y,s.z||0)}e.length>t.count&&Ce("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new It);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){De("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new I(-1/0,-1/0,-1/0),new I(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let n=0,r=t.length;n<r;n++){let s=t[n];$t.setFromBufferAttribute(s),this.morphTargetsRelative?(Xs.addVectors(this.boundingBox.min,$t.min),qs.addVectors(this.boundingBox.max,$t.max),this.boundingBox.expandByPoint(Xs),this.boundingBox.expandByPoint(qs)):(this.boundingBox.expandByPoint($t.min),this.boundingBox.expandByPoint($t.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&De('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Gt);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){De("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new I,1/0);return}if(e){let n=this.boundingSphere.center;if($t.setFromBufferAttribute(e),t)for(let s=0,o=t.length;s<o;s++){let a=t[s];zr.setFromBufferAttribute(a),this.morphTargetsRelative?(Xs.addVectors($t.min,zr.min),qs.addVectors($t.max,zr.max),$t.expandByPoint(Xs),$t.expandByPoint(qs)):($t.expandByPoint(zr.min),$t.expandByPoint(zr.max))}$t.getCenter(n);let r=0;for(let s=0,o=e.count;s<o;s++)Dn.fromBufferAttribute(e,s),r=Math.max(r,n.distanceToSquared(Dn));if(t)for(let s=0,o=t.length;s<o;s++){let a=t[s],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)Dn.fromBufferAttribute(a,c),l&&(Qi.fromBufferAttribute(e,c),Dn.add(Qi)),r=Math.max(r,n.distanceToSquared(Dn))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&De('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){De("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=t.position,r=t.normal,s=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new St(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let N=0;N<n.count;N++)a[N]=new I,l[N]=new I;let h=new I,u=new I,d=new I,f=new Ke,p=new Ke,v=new Ke,m=new I,g=new I;function S(N,C,O){c[N]=c[C]=c[O]=1,h.fromBufferAttribute(n,N),u.fromBufferAttribute(n,C),d.fromBufferAttribute(n,O),f.fromBufferAttribute(s,N),p.fromBufferAttribute(s,C),v.fromBufferAttribute(s,O),u.sub(h),d.sub(h),p.sub(f),v.sub(f);let k=1/(p.x*v.y-v.x*p.y);isFinite(k)&&(m.copy(u).multiplyScalar(v.y).addScaledVector(d,-p.y).multiplyScalar(k),g.copy(d).multiplyScalar(p.x).addScaledVector(u,-v.x).multiplyScalar(k),a[N].add(m),a[C].add(m),a[O].add(m),l[N].add(g),l[C].add(g),l[O].add(g))}let A=this.groups;A.length===0&&(A=[{start:0,count:e.count}]);for(let N=0,C=A.length;N<C;++N){let O=A[N],k=O.start,D=O.count;for(let V=k,W=Math.min(e.count,k+D);V<W;V+=3)S(e.getX(V+0),e.getX(V+1),e.getX(V+2))}let M=new I,E=new I,b=new I,_=new I;function w(N){b.fromBufferAttribute(r,N),_.copy(b);let C=a[N];M.copy(C),M.sub(b.multiplyScalar(b.dot(C))).normalize(),M.lengthSq()===0&&(Math.abs(_.x)<.9?M.set(1,0,0):M.set(0,1,0),M.crossVectors(_,M).normalize()),E.crossVectors(_,C);let k=E.dot(l[N])<0?-1:1;o.setXYZW(N,M.x,M.y,M.z,k)}for(let N=0,C=n.count;N<C;++N)c[N]&&w(N);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.count)n=new St(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let d=0,f=n.count;d<f;d++)n.setXYZ(d,0,0,0);let r=new I,s=new I,o=new I,a=new I,l=new I,c=new I,h=new I,u=new I;if(e)for(let d=0,f=e.count;d<f;d+=3){let p=e.getX(d+0),v=e.getX(d+1),m=e.getX(d+2);r.fromBufferAttribute(t,p),s.fromBufferAttribute(t,v),o.fromBufferAttribute(t,m),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),a.fromBufferAttribute(n,p),l.fromBufferAttribute(n,v),c.fromBufferAttribute(n,m),a.add(h),l.add(h),c.add(h),n.setXYZ(p,a.x,a.y,a.z),n.setXYZ(v,l.x,l.y,l.z),n.setXYZ(m,c.x,c.y,c.z)}else for(let d=0,f=t.count;d<f;d+=3)r.fromBufferAttribute(t,d+0),s.fromBufferAttribute(t,d+1),o.fromBufferAttribute(t,d+2),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),n.setXYZ(d+0,h.x,h.y,h.z),n.setXYZ(d+1,h.x,h.y,h.z),n.setXYZ(d+2,h.x,h.y,h.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)Dn.fromBufferAttribute(e,t),Dn.normalize(),e.setXYZ(t,Dn.x,Dn.y,Dn.z)}toNonIndexed(){function e(a,l){let c=a.array,h=a.itemSize,u=a.normalized,d=new c.constructor(l.length*h),f=0,p=0;for(let v=0,m=l.length;v<m;v++){a.isInterleavedBufferAttribute?f=l[v]*a.data.stride+a.offset:f=l[v]*h;for(let g=0;g<h;g++)d[p++]=c[f++]}return new St(d,h,u)}if(this.index===null)return Ce("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new i,n=this.index.array,r=this.attributes;for(let a in r){let l=r[a],c=e(l,n);t.setAttribute(a,c)}let s=this.morphAttributes;for(let a in s){let l=[],c=s[a];for(let h=0,u=c.length;h<u;h++){let d=c[h],f=e(d,n);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let c=n[l];e.data.attributes[l]=c.toJSON(e.data)}let r={},s=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let u=0,d=c.length;u<d;u++){let f=c[u];h.push(f.toJSON(e.data))}h.length>0&&(r[l]=h,s=!0)}s&&(e.data.morphAttributes=r,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let r=e.attributes;for(let c in r){let h=r[c];this.setAttribute(c,h.clone(t))}let s=e.morphAttributes;for(let c in s){let h=[],u=s[c];for(let d=0,f=u.length;d<f;d++)h.push(u[d].clone(t));this.morphAttributes[c]=h}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,h=o.length;c<h;c++){let u=o[c];this.addGroup(u.start,u.count,u.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var Sc=new I,av=new I,lv=new Me,Jt=class{constructor(e=new I(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,r){return this.normal.set(e,t,n),this.constant=r,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let r=Sc.subVectors(n,t).cross(av.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(r,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let r=e.delta(Sc),s=this.normal.dot(r);if(s===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/s;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(r,o)}intersectsLine(e){let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||lv.getNormalMatrix(e),r=this.coplanarPoint(Sc).applyMatrix4(e),s=this.normal.applyMatrix3(n).normalize();return this.constant=-r.dot(s),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},cv=0,Qn=class extends Un{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:cv++}),this.uuid=_r(),this.name="",this.type="Material",this.blending=gr,this.side=vi,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Fc,this.blendDst=ls,this.blendEquation=Bi,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Xe(0,0,0),this.blendAlpha=0,this.depthFunc=or,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Kd,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=vo,this.stencilZFail=vo,this.stencilZPass=vo,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Ce(`Material: parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Ce(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(n):r&&r.isVector2&&n&&n.isVector2||r&&r.isEuler&&n&&n.isEuler||r&&r.isVector3&&n&&n.isVector3?r.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(s=>s.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function r(s){let o=[];for(let a in s){let l=s[a];delete l.metadata,o.push(l)}return o}if(t){let s=r(e.textures),o=r(e.images);s.length>0&&(n.textures=s),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Xe().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new Jt().fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new Ke().fromArray(n)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Ke().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let r=t.length;n=new Array(r);for(let s=0;s!==r;++s)n[s]=t[s].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var Zn=new I,wc=new I,Ys=new I,Ks=new I,ei=class{constructor(e=new I,t=new I(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,Zn)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=Zn.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(Zn.copy(this.origin).addScaledVector(this.direction,t),Zn.distanceToSquared(e))}distanceSqToSegment(e,t,n,r){wc.copy(e).add(t).multiplyScalar(.5),Ys.copy(t).sub(e).normalize(),Ks.copy(this.origin).sub(wc);let s=e.distanceTo(t)*.5,o=-this.direction.dot(Ys),a=Ks.dot(this.direction),l=-Ks.dot(Ys),c=Ks.lengthSq(),h=Math.abs(1-o*o),u,d,f,p;if(h>0)if(u=o*l-a,d=o*a-l,p=s*h,u>=0)if(d>=-p)if(d<=p){let v=1/h;u*=v,d*=v,f=u*(u+o*d+2*a)+d*(o*u+d+2*l)+c}else d=s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d=-s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d<=-p?(u=Math.max(0,-(-o*s+a)),d=u>0?-s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c):d<=p?(u=0,d=Math.min(Math.max(-s,-l),s),f=d*(d+2*l)+c):(u=Math.max(0,-(o*s+a)),d=u>0?s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c);else d=o>0?-s:s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,u),r&&r.copy(wc).addScaledVector(Ys,d),f}intersectSphere(e,t){if(e.radius<0)return null;Zn.subVectors(e.center,this.origin);let n=Zn.dot(this.direction),r=Zn.dot(Zn)-n*n,s=e.radius*e.radius;if(r>s)return null;let o=Math.sqrt(s-r),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let n,r,s,o,a,l,c=1/this.direction.x,h=1/this.direction.y,u=1/this.direction.z,d=this.origin;return c>=0?(n=(e.min.x-d.x)*c,r=(e.max.x-d.x)*c):(n=(e.max.x-d.x)*c,r=(e.min.x-d.x)*c),h>=0?(s=(e.min.y-d.y)*h,o=(e.max.y-d.y)*h):(s=(e.max.y-d.y)*h,o=(e.min.y-d.y)*h),n>o||s>r||((s>n||isNaN(n))&&(n=s),(o<r||isNaN(r))&&(r=o),u>=0?(a=(e.min.z-d.z)*u,l=(e.max.z-d.z)*u):(a=(e.max.z-d.z)*u,l=(e.min.z-d.z)*u),n>l||a>r)||((a>n||n!==n)&&(n=a),(l<r||r!==r)&&(r=l),r<0)?null:this.at(n>=0?n:r,t)}intersectsBox(e){return this.intersectBox(e,Zn)!==null}intersectTriangle(e,t,n,r,s){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,u=e.x-o.x,d=e.y-o.y,f=e.z-o.z,p=t.x-o.x,v=t.y-o.y,m=t.z-o.z,g=n.x-o.x,S=n.y-o.y,A=n.z-o.z,M=Math.abs(l),E=Math.abs(c),b=Math.abs(h),_,w,N,C,O,k,D,V,W,Z,z,J;if(M>=E&&M>=b?(N=l,k=u,W=p,J=g,l>=0?(_=c,w=h,C=d,O=f,D=v,V=m,Z=S,z=A):(_=h,w=c,C=f,O=d,D=m,V=v,Z=A,z=S)):E>=b?(N=c,k=d,W=v,J=S,c>=0?(_=h,w=l,C=f,O=u,D=m,V=p,Z=A,z=g):(_=l,w=h,C=u,O=f,D=p,V=m,Z=g,z=A)):(N=h,k=f,W=m,J=A,h>=0?(_=l,w=c,C=u,O=d,D=p,V=v,Z=g,z=S):(_=c,w=l,C=d,O=u,D=v,V=p,Z=S,z=g)),N===0)return null;let H=_/N,j=w/N,ge=1/N,_e=C-H*k,We=O-j*k,K=D-H*W,fe=V-j*W,Se=Z-H*J,Re=z-j*J,pe=Se*fe-Re*K,Ue=_e*Re-We*Se,dt=K*We-fe*_e;if(r){if(pe<0||Ue<0||dt<0)return null}else if((pe<0||Ue<0||dt<0)&&(pe>0||Ue>0||dt>0))return null;let Ie=pe+Ue+dt;if(Ie===0)return null;let je=ge*(pe*k+Ue*W+dt*J);return(Ie>0?je<0:je>0)?null:this.at(je/Ie,s)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},Ro=class extends Qn{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Xe(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new fi,this.combine=Bc,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},ld=new ye,Pi=new ei,$s=new Gt,cd=new I,Zs=new I,Js=new I,js=new I,hd=new I,ud=new I,dd=new I,Qs=new Ke,eo=new Ke,to=new Ke,bc=new He,no=new He,fd=new I,io=new I,Wt=class extends pn{constructor(e=new Qt,t=new Ro){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let r=t[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let r=this.geometry,s=r.attributes[e],o=r.morphAttributes[e],a=r.morphTargetsRelative;n.fromBufferAttribute(s,t);let l=this.morphTargetInfluences;if(o&&l){no.setScalar(0);for(let c=0,h=o.length;c<h;c++){let u=l[c];u!==0&&(bc.fromBufferAttribute(o[c],t),a?no.addScaledVector(bc,u):no.addScaledVector(bc.sub(n),u))}n.add(no)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,r=this.material,s=this.matrixWorld;r!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),$s.copy(n.boundingSphere),$s.applyMatrix4(s),Pi.copy(e.ray).recast(e.near),!($s.containsPoint(Pi.origin)===!1&&(Pi.intersectSphere($s,cd)===null||Pi.origin.distanceToSquared(cd)>(e.far-e.near)**2))&&(ld.copy(s).invert(),Pi.copy(e.ray).applyMatrix4(ld),!(n.boundingBox!==null&&Pi.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,Pi)))}_computeIntersections(e,t,n){let r,s=this.geometry,o=this.material,a=s.index,l=s.attributes.position,c=s.attributes.uv,h=s.attributes.uv1,u=s.attributes.normal,d=s.groups,f=s.drawRange;if(a!==null)if(Array.isArray(o))for(let p=0,v=d.length;p<v;p++){let m=d[p],g=o[m.materialIndex],S=Math.max(m.start,f.start),A=Math.min(a.count,Math.min(m.start+m.count,f.start+f.count));for(let M=S,E=A;M<E;M+=3){let b=a.getX(M),_=a.getX(M+1),w=a.getX(M+2);r=ro(this,g,e,n,c,h,u,b,_,w),r&&(r.faceIndex=Math.floor(M/3),r.face.materialIndex=m.materialIndex,t.push(r))}}else{let p=Math.max(0,f.start),v=Math.min(a.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let S=a.getX(m),A=a.getX(m+1),M=a.getX(m+2);r=ro(this,o,e,n,c,h,u,S,A,M),r&&(r.faceIndex=Math.floor(m/3),t.push(r))}}else if(l!==void 0)if(Array.isArray(o))for(let p=0,v=d.length;p<v;p++){let m=d[p],g=o[m.materialIndex],S=Math.max(m.start,f.start),A=Math.min(l.count,Math.min(m.start+m.count,f.start+f.count));for(let M=S,E=A;M<E;M+=3){let b=M,_=M+1,w=M+2;r=ro(this,g,e,n,c,h,u,b,_,w),r&&(r.faceIndex=Math.floor(M/3),r.face.materialIndex=m.materialIndex,t.push(r))}}else{let p=Math.max(0,f.start),v=Math.min(l.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let S=m,A=m+1,M=m+2;r=ro(this,o,e,n,c,h,u,S,A,M),r&&(r.faceIndex=Math.floor(m/3),t.push(r))}}}};function hv(i,e,t,n,r,s,o,a){let l;if(e.side===Ut?l=n.intersectTriangle(o,s,r,!0,a):l=n.intersectTriangle(r,s,o,e.side===vi,a),l===null)return null;io.copy(a),io.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(io);return c<t.near||c>t.far?null:{distance:c,point:io.clone(),object:i}}function ro(i,e,t,n,r,s,o,a,l,c){i.getVertexAttribute("position",a,Zs),i.getVertexAttribute("position",l,Js),i.getVertexAttribute("position",c,js);let h=hv(i,e,t,n,Zs,Js,js,fd);if(h){let u=new I;jn.getBarycoord(fd,Zs,Js,js,u),r&&(i.getVertexAttribute("uv",a,Qs),i.getVertexAttribute("uv",l,eo),i.getVertexAttribute("uv",c,to),h.uv=new Ke().addScaledVector(Qs,u.x).addScaledVector(eo,u.y).addScaledVector(to,u.z)),s&&(i.getVertexAttribute("uv1",a,Qs),i.getVertexAttribute("uv1",l,eo),i.getVertexAttribute("uv1",c,to),h.uv1=new Ke().addScaledVector(Qs,u.x).addScaledVector(eo,u.y).addScaledVector(to,u.z)),o&&(i.getVertexAttribute("normal",a,hd),i.getVertexAttribute("normal",l,ud),i.getVertexAttribute("normal",c,dd),h.normal=new I().addScaledVector(hd,u.x).addScaledVector(ud,u.y).addScaledVector(dd,u.z),h.normal.dot(n.direction)>0&&h.normal.multiplyScalar(-1));let d={a,b:l,c,normal:new I,materialIndex:0};jn.getNormal(Zs,Js,js,d.normal),h.face=d,h.barycoord=u}return h}var Tn=class extends Ct{constructor(e=null,t=1,n=1,r,s,o,a,l,c=it,h=it,u,d){super(null,o,a,l,c,h,r,s,u,d),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Li=new Gt,uv=new Ke(.5,.5),so=new I,Ui=class{constructor(e=new Jt,t=new Jt,n=new Jt,r=new Jt,s=new Jt,o=new Jt){this.planes=[e,t,n,r,s,o]}set(e,t,n,r,s,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(n),a[3].copy(r),a[4].copy(s),a[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=un,n=!1){let r=this.planes,s=e.elements,o=s[0],a=s[1],l=s[2],c=s[3],h=s[4],u=s[5],d=s[6],f=s[7],p=s[8],v=s[9],m=s[10],g=s[11],S=s[12],A=s[13],M=s[14],E=s[15];if(r[0].setComponents(c-o,f-h,g-p,E-S).normalize(),r[1].setComponents(c+o,f+h,g+p,E+S).normalize(),r[2].setComponents(c+a,f+u,g+v,E+A).normalize(),r[3].setComponents(c-a,f-u,g-v,E-A).normalize(),n)r[4].setComponents(l,d,m,M).normalize(),r[5].setComponents(c-l,f-d,g-m,E-M).normalize();else if(r[4].setComponents(c-l,f-d,g-m,E-M).normalize(),t===un)r[5].setComponents(c+l,f+d,g+m,E+M).normalize();else if(t===Yr)r[5].setComponents(l,d,m,M).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),Li.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),Li.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(Li)}intersectsSprite(e){Li.center.set(0,0,0);let t=uv.distanceTo(e.center);return Li.radius=.7071067811865476+t,Li.applyMatrix4(e.matrixWorld),this.intersectsSphere(Li)}intersectsSphere(e){let t=this.planes,n=e.center,r=-e.radius;for(let s=0;s<6;s++)if(t[s].distanceToPoint(n)<r)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let r=t[n];if(so.x=r.normal.x>0?e.max.x:e.min.x,so.y=r.normal.y>0?e.max.y:e.min.y,so.z=r.normal.z>0?e.max.z:e.min.z,r.distanceToPoint(so)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},pd=new ye,Co=class i{constructor(){this.coordinateSystem=un,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let r=0;r<t.length;r++){let s=t[r];pd.multiplyMatrices(s.projectionMatrix,s.matrixWorldInverse),n[r]===void 0&&(n[r]=new Ui),n[r].setFromProjectionMatrix(pd,s.coordinateSystem,s.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let r=0;r<e._count;r++)t[r]===void 0&&(t[r]=new Ui),t[r].copy(n[r]);return this._count=e._count,this}clone(){return new i().copy(this)}};var Io=class extends Qn{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Xe(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},Po=new I,Lo=new I,md=new ye,Gr=new ei,oo=new Gt,Mc=new I,gd=new I,Do=class extends pn{constructor(e=new Qt,t=new Io){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[0];for(let r=1,s=t.count;r<s;r++)Po.fromBufferAttribute(t,r-1),Lo.fromBufferAttribute(t,r),n[r]=n[r-1],n[r]+=Po.distanceTo(Lo);e.setAttribute("lineDistance",new zt(n,1))}else Ce("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,r=this.matrixWorld,s=e.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),oo.copy(n.boundingSphere),oo.applyMatrix4(r),oo.radius+=s,e.ray.intersectsSphere(oo)===!1)return;md.copy(r).invert(),Gr.copy(e.ray).applyMatrix4(md);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,h=n.index,d=n.attributes.position;if(h!==null){let f=Math.max(0,o.start),p=Math.min(h.count,o.start+o.count);for(let v=f,m=p-1;v<m;v+=c){let g=h.getX(v),S=h.getX(v+1),A=ao(this,e,Gr,l,g,S,v);A&&t.push(A)}if(this.isLineLoop){let v=h.getX(p-1),m=h.getX(f),g=ao(this,e,Gr,l,v,m,p-1);g&&t.push(g)}}else{let f=Math.max(0,o.start),p=Math.min(d.count,o.start+o.count);for(let v=f,m=p-1;v<m;v+=c){let g=ao(this,e,Gr,l,v,v+1,v);g&&t.push(g)}if(this.isLineLoop){let v=ao(this,e,Gr,l,p-1,f,p-1);v&&t.push(v)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let r=t[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function ao(i,e,t,n,r,s,o){let a=i.geometry.attributes.position;if(Po.fromBufferAttribute(a,r),Lo.fromBufferAttribute(a,s),t.distanceSqToSegment(Po,Lo,Mc,gd)>n)return;Mc.applyMatrix4(i.matrixWorld);let c=e.ray.origin.distanceTo(Mc);if(!(c<e.near||c>e.far))return{distance:c,point:gd.clone().applyMatrix4(i.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:i}}var vd=new I,_d=new I,Qr=class extends Do{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[];for(let r=0,s=t.count;r<s;r+=2)vd.fromBufferAttribute(t,r),_d.fromBufferAttribute(t,r+1),n[r]=r===0?0:n[r-1],n[r+1]=n[r]+vd.distanceTo(_d);e.setAttribute("lineDistance",new zt(n,1))}else Ce("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var No=class extends Qn{constructor(e){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new Xe(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.alphaMap=e.alphaMap,this.size=e.size,this.sizeAttenuation=e.sizeAttenuation,this.fog=e.fog,this}},xd=new ye,Ic=new ei,lo=new Gt,co=new I,Fi=class extends pn{constructor(e=new Qt,t=new No){super(),this.isPoints=!0,this.type="Points",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,r=this.matrixWorld,s=e.params.Points.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),lo.copy(n.boundingSphere),lo.applyMatrix4(r),lo.radius+=s,e.ray.intersectsSphere(lo)===!1)return;xd.copy(r).invert(),Ic.copy(e.ray).applyMatrix4(xd);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=n.index,u=n.attributes.position;if(c!==null){let d=Math.max(0,o.start),f=Math.min(c.count,o.start+o.count);for(let p=d,v=f;p<v;p++){let m=c.getX(p);co.fromBufferAttribute(u,m),yd(co,m,l,r,e,t,this)}}else{let d=Math.max(0,o.start),f=Math.min(u.count,o.start+o.count);for(let p=d,v=f;p<v;p++)co.fromBufferAttribute(u,p),yd(co,p,l,r,e,t,this)}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let r=t[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function yd(i,e,t,n,r,s,o){let a=Ic.distanceSqToPoint(i);if(a<t){let l=new I;Ic.closestPointToPoint(i,l),l.applyMatrix4(n);let c=r.ray.origin.distanceTo(l);if(c<r.near||c>r.far)return;s.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:e,face:null,faceIndex:null,barycoord:null,object:o})}}var es=class extends Ct{constructor(e=[],t=ii,n,r,s,o,a,l,c,h){super(e,t,n,r,s,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var An=class extends Ct{constructor(e,t,n=En,r,s,o,a=it,l=it,c,h=dn,u=1){if(h!==dn&&h!==zn)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:u};super(d,r,s,o,a,l,h,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new ur(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},ts=class extends An{constructor(e,t=En,n=ii,r,s,o=it,a=it,l,c=dn){let h={width:e,height:e,depth:1},u=[h,h,h,h,h,h];super(e,e,t,n,r,s,o,a,l,c),this.image=u,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},ns=class extends Ct{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},fr=class i extends Qt{constructor(e=1,t=1,n=1,r=1,s=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:r,heightSegments:s,depthSegments:o};let a=this;r=Math.floor(r),s=Math.floor(s),o=Math.floor(o);let l=[],c=[],h=[],u=[],d=0,f=0;p("z","y","x",-1,-1,n,t,e,o,s,0),p("z","y","x",1,-1,n,t,-e,o,s,1),p("x","z","y",1,1,e,n,t,r,o,2),p("x","z","y",1,-1,e,n,-t,r,o,3),p("x","y","z",1,-1,e,t,n,r,s,4),p("x","y","z",-1,-1,e,t,-n,r,s,5),this.setIndex(l),this.setAttribute("position",new zt(c,3)),this.setAttribute("normal",new zt(h,3)),this.setAttribute("uv",new zt(u,2));function p(v,m,g,S,A,M,E,b,_,w,N){let C=M/_,O=E/w,k=M/2,D=E/2,V=b/2,W=_+1,Z=w+1,z=0,J=0,H=new I;for(let j=0;j<Z;j++){let ge=j*O-D;for(let _e=0;_e<W;_e++){let We=_e*C-k;H[v]=We*S,H[m]=ge*A,H[g]=V,c.push(H.x,H.y,H.z),H[v]=0,H[m]=0,H[g]=b>0?1:-1,h.push(H.x,H.y,H.z),u.push(_e/_),u.push(1-j/w),z+=1}}for(let j=0;j<w;j++)for(let ge=0;ge<_;ge++){let _e=d+ge+W*j,We=d+ge+W*(j+1),K=d+(ge+1)+W*(j+1),fe=d+(ge+1)+W*j;l.push(_e,We,fe),l.push(We,K,fe),J+=6}a.addGroup(f,J,N),f+=J,d+=z}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var is=class i extends Qt{constructor(e=1,t=1,n=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:r};let s=e/2,o=t/2,a=Math.floor(n),l=Math.floor(r),c=a+1,h=l+1,u=e/a,d=t/l,f=[],p=[],v=[],m=[];for(let g=0;g<h;g++){let S=g*d-o;for(let A=0;A<c;A++){let M=A*u-s;p.push(M,-S,0),v.push(0,0,1),m.push(A/a),m.push(1-g/l)}}for(let g=0;g<l;g++)for(let S=0;S<a;S++){let A=S+c*g,M=S+c*(g+1),E=S+1+c*(g+1),b=S+1+c*g;f.push(A,M,b),f.push(M,E,b)}this.setIndex(f),this.setAttribute("position",new zt(p,3)),this.setAttribute("normal",new zt(v,3)),this.setAttribute("uv",new zt(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.widthSegments,e.heightSegments)}};function zi(i){let e={};for(let t in i){e[t]={};for(let n in i[t]){let r=i[t][n];if(Sd(r))r.isRenderTargetTexture?(Ce("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=r.clone();else if(Array.isArray(r))if(Sd(r[0])){let s=[];for(let o=0,a=r.length;o<a;o++)s[o]=r[o].clone();e[t][n]=s}else e[t][n]=r.slice();else e[t][n]=r}}return e}function Pt(i){let e={};for(let t=0;t<i.length;t++){let n=zi(i[t]);for(let r in n)e[r]=n[r]}return e}function Sd(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function dv(i){let e=[];for(let t=0;t<i.length;t++)e.push(i[t].clone());return e}function lh(i){let e=i.getRenderTarget();return e===null?i.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:Ge.workingColorSpace}var cf={clone:zi,merge:Pt},fv=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,pv=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Fn=class extends Qn{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=fv,this.fragmentShader=pv,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=zi(e.uniforms),this.uniformsGroups=dv(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let r in this.uniforms){let o=this.uniforms[r].value;o&&o.isTexture?t.uniforms[r]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[r]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[r]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[r]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[r]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.uniforms[r]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[r]={type:"m4",value:o.toArray()}:t.uniforms[r]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let r in this.extensions)this.extensions[r]===!0&&(n[r]=!0);return Object.keys(n).length>0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let r=e.uniforms[n];switch(this.uniforms[n]={},r.type){case"t":this.uniforms[n].value=t[r.value]||null;break;case"c":this.uniforms[n].value=new Xe().setHex(r.value);break;case"v2":this.uniforms[n].value=new Ke().fromArray(r.value);break;case"v3":this.uniforms[n].value=new I().fromArray(r.value);break;case"v4":this.uniforms[n].value=new He().fromArray(r.value);break;case"m3":this.uniforms[n].value=new Me().fromArray(r.value);break;case"m4":this.uniforms[n].value=new ye().fromArray(r.value);break;default:this.uniforms[n].value=r.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},ti=class extends Fn{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Oo=class extends Qn{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=qd,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},Uo=class extends Qn{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function er(i,e){return!i||i.constructor===e?i:typeof e.BYTES_PER_ELEMENT=="number"?new e(i):Array.prototype.slice.call(i)}function ho(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var pi=class{constructor(e,t,n,r){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,r=t[n],s=t[n-1];n:{e:{let o;t:{i:if(!(e<r)){for(let a=n+2;;){if(r===void 0){if(e<s)break i;return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===a)break;if(s=r,r=t[++n],e<r)break e}o=t.length;break t}if(!(e>=s)){let a=t[1];e<a&&(n=2,s=a);for(let l=n-2;;){if(s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(r=s,s=t[--n-1],e>=s)break e}o=n,n=0;break t}break n}for(;n<o;){let a=n+o>>>1;e<t[a]?o=a:n=a+1}if(r=t[n],s=t[n-1],s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,s,r)}return this.interpolate_(n,s,e,r)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,r=this.valueSize,s=e*r;for(let o=0;o!==r;++o)t[o]=n[s+o];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Fo=class extends pi{constructor(e,t,n,r){super(e,t,n,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Ec,endingEnd:Ec}}intervalChanged_(e,t,n){let r=this.parameterPositions,s=e-2,o=e+1,a=r[s],l=r[o];if(a===void 0)switch(this.getSettings_().endingStart){case Rc:s=e,a=2*t-n;break;case Cc:s=r.length-2,a=t+r[s]-r[s+1];break;default:s=e,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case Rc:o=e,l=2*n-t;break;case Cc:o=1,l=n+r[1]-r[0];break;default:o=e-1,l=t}let c=(n-t)*.5,h=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-n),this._offsetPrev=s*h,this._offsetNext=o*h}interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this._offsetPrev,u=this._offsetNext,d=this._weightPrev,f=this._weightNext,p=(n-t)/(r-t),v=p*p,m=v*p,g=-d*m+2*d*v-d*p,S=(1+d)*m+(-1.5-2*d)*v+(-.5+d)*p+1,A=(-1-f)*m+(1.5+f)*v+.5*p,M=f*m-f*v;for(let E=0;E!==a;++E)s[E]=g*o[h+E]+S*o[c+E]+A*o[l+E]+M*o[u+E];return s}},Bo=class extends pi{constructor(e,t,n,r){super(e,t,n,r)}interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=(n-t)/(r-t),u=1-h;for(let d=0;d!==a;++d)s[d]=o[c+d]*u+o[l+d]*h;return s}},Vo=class extends pi{constructor(e,t,n,r){super(e,t,n,r)}interpolate_(e){return this.copySampleValue_(e-1)}},ko=class extends pi{interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.inTangents,u=this.outTangents;if(!h||!u){let p=(n-t)/(r-t),v=1-p;for(let m=0;m!==a;++m)s[m]=o[c+m]*v+o[l+m]*p;return s}let d=a*2,f=e-1;for(let p=0;p!==a;++p){let v=o[c+p],m=o[l+p],g=f*d+p*2,S=u[g],A=u[g+1],M=e*d+p*2,E=h[M],b=h[M+1],_=gv(n,t,S,E,r);s[p]=hf(_,v,A,b,m)}return s}};function hf(i,e,t,n,r){let s=1-i;return s*s*s*e+3*s*s*i*t+3*s*i*i*n+i*i*i*r}function mv(i,e,t,n,r){let s=1-i;return 3*s*s*(t-e)+6*s*i*(n-t)+3*i*i*(r-n)}function gv(i,e,t,n,r){let s=(i-e)/(r-e);for(let o=0;o<8;o++){let a=hf(s,e,t,n,r)-i;if(Math.abs(a)<1e-10)break;let l=mv(s,e,t,n,r);if(Math.abs(l)<1e-10)break;s=Math.max(0,Math.min(1,s-a/l))}return s}var en=class{constructor(e,t,n,r){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=er(t,this.TimeBufferType),this.values=er(n,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:er(e.times,Array),values:er(e.values,Array)};let r=e.getInterpolation();r!==e.DefaultInterpolation&&(n.interpolation=r),ho(e.settings)&&(n.settings={inTangents:er(e.settings.inTangents,Array),outTangents:er(e.settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new Vo(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new Bo(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new Fo(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new ko(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case Xr:t=this.InterpolantFactoryMethodDiscrete;break;case Mo:t=this.InterpolantFactoryMethodLinear;break;case go:t=this.InterpolantFactoryMethodSmooth;break;case Ac:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Ce("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return Xr;case this.InterpolantFactoryMethodLinear:return Mo;case this.InterpolantFactoryMethodSmooth:return go;case this.InterpolantFactoryMethodBezier:return Ac}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,r=t.length;n!==r;++n)t[n]+=e;ho(this.settings)&&(wd(this.settings.inTangents,e),wd(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let n=0,r=t.length;n!==r;++n)t[n]*=e;ho(this.settings)&&(bd(this.settings.inTangents,e),bd(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,r=n.length,s=0,o=r-1;for(;s!==r&&n[s]<e;)++s;for(;o!==-1&&n[o]>t;)--o;if(++o,s!==0||o!==r){s>=o&&(o=Math.max(o,1),s=o-1);let a=this.getValueSize();this.times=n.slice(s,o),this.values=this.values.slice(s*a,o*a)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(De("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,r=this.values,s=n.length;s===0&&(De("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==s;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){De("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){De("KeyframeTrack: Out of order keys.",this,a,l,o),e=!1;break}o=l}if(r!==void 0&&Pg(r))for(let a=0,l=r.length;a!==l;++a){let c=r[a];if(isNaN(c)){De("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),r=this.getInterpolation()===go,s=e.length-1,o=1;for(let a=1;a<s;++a){let l=!1,c=e[a],h=e[a+1];if(c!==h&&(a!==1||c!==e[0]))if(r)l=!0;else{let u=a*n,d=u-n,f=u+n;for(let p=0;p!==n;++p){let v=t[u+p];if(v!==t[d+p]||v!==t[f+p]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let u=a*n,d=o*n;for(let f=0;f!==n;++f)t[d+f]=t[u+f]}++o}}if(s>0){e[o]=e[s];for(let a=s*n,l=o*n,c=0;c!==n;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),n=this.constructor,r=new n(this.name,e,t);return r.createInterpolant=this.createInterpolant,ho(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function wd(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]+=e}function bd(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]*=e}en.prototype.ValueTypeName="";en.prototype.TimeBufferType=Float32Array;en.prototype.ValueBufferType=Float32Array;en.prototype.DefaultInterpolation=Mo;var mi=class extends en{constructor(e,t,n){super(e,t,n)}};mi.prototype.ValueTypeName="bool";mi.prototype.ValueBufferType=Array;mi.prototype.DefaultInterpolation=Xr;mi.prototype.InterpolantFactoryMethodLinear=void 0;mi.prototype.InterpolantFactoryMethodSmooth=void 0;var zo=class extends en{constructor(e,t,n,r){super(e,t,n,r)}};zo.prototype.ValueTypeName="color";var Go=class extends en{constructor(e,t,n,r){super(e,t,n,r)}};Go.prototype.ValueTypeName="number";var Wo=class extends pi{constructor(e,t,n,r){super(e,t,n,r)}interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-t)/(r-t),c=e*a;for(let h=c+a;c!==h;c+=4)fn.slerpFlat(s,0,o,c-a,o,c,l);return s}},rs=class extends en{constructor(e,t,n,r){super(e,t,n,r)}InterpolantFactoryMethodLinear(e){return new Wo(this.times,this.values,this.getValueSize(),e)}};rs.prototype.ValueTypeName="quaternion";rs.prototype.InterpolantFactoryMethodSmooth=void 0;var gi=class extends en{constructor(e,t,n){super(e,t,n)}};gi.prototype.ValueTypeName="string";gi.prototype.ValueBufferType=Array;gi.prototype.DefaultInterpolation=Xr;gi.prototype.InterpolantFactoryMethodLinear=void 0;gi.prototype.InterpolantFactoryMethodSmooth=void 0;var Ho=class extends en{constructor(e,t,n,r){super(e,t,n,r)}};Ho.prototype.ValueTypeName="vector";var Xo=class{constructor(e,t,n){let r=this,s=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(h){a++,s===!1&&r.onStart!==void 0&&r.onStart(h,o,a),s=!0},this.itemEnd=function(h){o++,r.onProgress!==void 0&&r.onProgress(h,o,a),o===a&&(s=!1,r.onLoad!==void 0&&r.onLoad())},this.itemError=function(h){r.onError!==void 0&&r.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,u){return c.push(h,u),this},this.removeHandler=function(h){let u=c.indexOf(h);return u!==-1&&c.splice(u,2),this},this.getHandler=function(h){for(let u=0,d=c.length;u<d;u+=2){let f=c[u],p=c[u+1];if(f.global&&(f.lastIndex=0),f.test(h))return p}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},uf=new Xo,qo=class{constructor(e){this.manager=e!==void 0?e:uf,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(r,s){n.load(e,r,t,s)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};qo.DEFAULT_MATERIAL_NAME="__DEFAULT";var uo=new I,fo=new fn,Nn=new I,Ht=class extends pn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new ye,this.projectionMatrix=new ye,this.projectionMatrixInverse=new ye,this.coordinateSystem=un,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(uo,fo,Nn),Nn.x===1&&Nn.y===1&&Nn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(uo,fo,Nn.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let r=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(uo,fo,Nn),Nn.x===1&&Nn.y===1&&Nn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(uo,fo,Nn.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},ui=new I,Md=new Ke,Td=new Ke,jt=class extends Ht{constructor(e=50,t=1,n=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=r,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=hr*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(Wr*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return hr*2*Math.atan(Math.tan(Wr*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){ui.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(ui.x,ui.y).multiplyScalar(-e/ui.z),ui.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(ui.x,ui.y).multiplyScalar(-e/ui.z)}getViewSize(e,t){return this.getViewBounds(e,Md,Td),t.subVectors(Td,Md)}setViewOffset(e,t,n,r,s,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(Wr*.5*this.fov)/this.zoom,n=2*t,r=this.aspect*n,s=-.5*r,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;s+=o.offsetX*r/l,t-=o.offsetY*n/c,r*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(s+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(s,s+r,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var Yo=class extends Ht{constructor(e=-1,t=1,n=1,r=-1,s=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=r,this.near=s,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,r,s,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,r=(this.top+this.bottom)/2,s=n-e,o=n+e,a=r+t,l=r-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.zoom;s+=c*this.view.offsetX,o=s+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(s,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var ss=class extends Qt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}};var tr=-90,nr=1,pr=class extends pn{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new jt(tr,nr,e,t);r.layers=this.layers,this.add(r);let s=new jt(tr,nr,e,t);s.layers=this.layers,this.add(s);let o=new jt(tr,nr,e,t);o.layers=this.layers,this.add(o);let a=new jt(tr,nr,e,t);a.layers=this.layers,this.add(a);let l=new jt(tr,nr,e,t);l.layers=this.layers,this.add(l);let c=new jt(tr,nr,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,r,s,o,a,l]=t;for(let c of t)this.remove(c);if(e===un)n.up.set(0,1,0),n.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),s.up.set(0,0,-1),s.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===Yr)n.up.set(0,-1,0),n.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),s.up.set(0,0,1),s.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:r}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[s,o,a,l,c,h]=this.children,u=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),p=e.xr.enabled;e.xr.enabled=!1;let v=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let m=!1;e.isWebGLRenderer===!0?m=e.state.buffers.depth.getReversed():m=e.reversedDepthBuffer,e.setRenderTarget(n,0,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(n,1,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(n,3,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,4,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),n.texture.mipmapsAutoUpdate=v,e.setRenderTarget(n,5,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,h),e.setRenderTarget(u,d,f),e.xr.enabled=p,n.texture.needsPMREMUpdate=!0}},Ko=class extends jt{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var ch="\\[\\]\\.:\\/",vv=new RegExp("["+ch+"]","g"),hh="[^"+ch+"]",_v="[^"+ch.replace("\\.","")+"]",xv=/((?:WC+[\/:])*)/.source.replace("WC",hh),yv=/(WCOD+)?/.source.replace("WCOD",_v),Sv=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",hh),wv=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",hh),bv=new RegExp("^"+xv+yv+Sv+wv+"$"),Mv=["material","materials","bones","map"],po=["__proto__","constructor","prototype"],Pc=class{constructor(e,t,n){let r=n||st.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,r)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,r=this._bindings[n];r!==void 0&&r.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let r=this._targetGroup.nCachedObjects_,s=n.length;r!==s;++r)n[r].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},st=class i{constructor(e,t,n){this.path=t,this.parsedPath=n||i.parseTrackName(t),this.node=i.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){return e&&e.isAnimationObjectGroup?new i.Composite(e,t,n):new i(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(vv,"")}static parseTrackName(e){let t=bv.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},r=n.nodeName&&n.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let s=n.nodeName.substring(r+1);Mv.indexOf(s)!==-1&&(n.nodeName=n.nodeName.substring(0,r),n.objectName=s)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(t);if(n!==void 0)return n}if(e.children){let n=function(s){for(let o=0;o<s.length;o++){let a=s[o];if(a.name===t||a.uuid===t)return a;let l=n(a.children);if(l)return l}return null},r=n(e.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)e[t++]=n[r]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,r=t.propertyName,s=t.propertyIndex;if(e||(e=i.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Ce("PropertyBinding: No target node found for track: "+this.path+".");return}if(po.includes(n)||po.includes(t.objectIndex)||po.includes(r)||po.includes(s)){De("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=t.objectIndex;switch(n){case"materials":if(!e.material){De("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){De("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){De("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let h=0;h<e.length;h++)if(e[h].name===c){c=h;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){De("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){De("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){De("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(c!==void 0){if(e[c]===void 0){De("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[r];if(o===void 0){let c=t.nodeName;De("PropertyBinding: Trying to update property for track: "+c+"."+r+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(s!==void 0){if(r==="morphTargetInfluences"){if(!e.geometry){De("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){De("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[s]!==void 0&&(s=e.morphTargetDictionary[s])}if(o[s]===void 0){De("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=s}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=r;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};st.Composite=Pc;st.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};st.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};st.prototype.GetterByBindingType=[st.prototype._getValue_direct,st.prototype._getValue_array,st.prototype._getValue_arrayElement,st.prototype._getValue_toArray];st.prototype.SetterByBindingTypeAndVersioning=[[st.prototype._setValue_direct,st.prototype._setValue_direct_setNeedsUpdate,st.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[st.prototype._setValue_array,st.prototype._setValue_array_setNeedsUpdate,st.prototype._setValue_array_setMatrixWorldNeedsUpdate],[st.prototype._setValue_arrayElement,st.prototype._setValue_arrayElement_setNeedsUpdate,st.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[st.prototype._setValue_fromArray,st.prototype._setValue_fromArray_setNeedsUpdate,st.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var uT=new Float32Array(1);var Lc=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,r){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,r)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,r){let s=this.elements;return s[0]=e,s[2]=t,s[1]=n,s[3]=r,this}};var Ad=new I,mo=new I,ir=new I,rr=new I,Tc=new I,Tv=new I,Av=new I,os=class{constructor(e=new I,t=new I){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){Ad.subVectors(e,this.start),mo.subVectors(this.end,this.start);let n=mo.dot(mo);if(n===0)return 0;let s=mo.dot(Ad)/n;return t&&(s=Fe(s,0,1)),s}closestPointToPoint(e,t,n){let r=this.closestPointToPointParameter(e,t);return this.delta(n).multiplyScalar(r).add(this.start)}distanceSqToLine3(e,t=Tv,n=Av){let r=10000000000000001e-32,s,o,a=this.start,l=e.start,c=this.end,h=e.end;ir.subVectors(c,a),rr.subVectors(h,l),Tc.subVectors(a,l);let u=ir.dot(ir),d=rr.dot(rr),f=rr.dot(Tc);if(u<=r&&d<=r)return t.copy(a),n.copy(l),t.distanceToSquared(n);if(u<=r)s=0,o=f/d,o=Fe(o,0,1);else{let p=ir.dot(Tc);if(d<=r)o=0,s=Fe(-p/u,0,1);else{let v=ir.dot(rr),m=u*d-v*v;m!==0?s=Fe((v*f-p*d)/m,0,1):s=0,o=(v*s+f)/d,o<0?(o=0,s=Fe(-p/u,0,1)):o>1&&(o=1,s=Fe((v-p)/u,0,1))}}return t.copy(a).addScaledVector(ir,s),n.copy(l).addScaledVector(rr,o),t.distanceToSquared(n)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};function uh(i,e,t,n){let r=Ev(n);switch(t){case jc:return i*e;case Gn:return i*e/r.components*r.byteLength;case ta:return i*e/r.components*r.byteLength;case xi:return i*e*2/r.components*r.byteLength;case na:return i*e*2/r.components*r.byteLength;case Qc:return i*e*3/r.components*r.byteLength;case Ft:return i*e*4/r.components*r.byteLength;case ia:return i*e*4/r.components*r.byteLength;case us:case ds:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case fs:case ps:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case sa:case aa:return Math.max(i,16)*Math.max(e,8)/4;case ra:case oa:return Math.max(i,8)*Math.max(e,8)/2;case la:case ca:case ua:case da:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case ha:case ms:case fa:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case pa:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case ma:return Math.floor((i+4)/5)*Math.floor((e+3)/4)*16;case ga:return Math.floor((i+4)/5)*Math.floor((e+4)/5)*16;case va:return Math.floor((i+5)/6)*Math.floor((e+4)/5)*16;case _a:return Math.floor((i+5)/6)*Math.floor((e+5)/6)*16;case xa:return Math.floor((i+7)/8)*Math.floor((e+4)/5)*16;case ya:return Math.floor((i+7)/8)*Math.floor((e+5)/6)*16;case Sa:return Math.floor((i+7)/8)*Math.floor((e+7)/8)*16;case wa:return Math.floor((i+9)/10)*Math.floor((e+4)/5)*16;case ba:return Math.floor((i+9)/10)*Math.floor((e+5)/6)*16;case Ma:return Math.floor((i+9)/10)*Math.floor((e+7)/8)*16;case Ta:return Math.floor((i+9)/10)*Math.floor((e+9)/10)*16;case Aa:return Math.floor((i+11)/12)*Math.floor((e+9)/10)*16;case Ea:return Math.floor((i+11)/12)*Math.floor((e+11)/12)*16;case Ra:case Ca:case Ia:return Math.ceil(i/4)*Math.ceil(e/4)*16;case Pa:case La:return Math.ceil(i/4)*Math.ceil(e/4)*8;case gs:case Da:return Math.ceil(i/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function Ev(i){switch(i){case tn:case Kc:return{byteLength:1,components:1};case vr:case $c:case nn:return{byteLength:2,components:1};case Qo:case ea:return{byteLength:2,components:4};case En:case jo:case mt:return{byteLength:4,components:1};case Zc:case Jc:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ce("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Df(){let i=null,e=!1,t=null,n=null;function r(s,o){n=i.requestAnimationFrame(r),t(s,o)}return{start:function(){e!==!0&&t!==null&&i!==null&&(n=i.requestAnimationFrame(r),e=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(s){t=s},setContext:function(s){i=s}}}function Cv(i){let e=new WeakMap;function t(l,c){let h=l.array,u=l.usage,d=h.byteLength,f=i.createBuffer();i.bindBuffer(c,f),i.bufferData(c,h,u),l.onUploadCallback();let p;if(h instanceof Float32Array)p=i.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)p=i.HALF_FLOAT;else if(h instanceof Uint16Array)p=i.UNSIGNED_SHORT;else if(h instanceof Int16Array)p=i.SHORT;else if(h instanceof Uint32Array)p=i.UNSIGNED_INT;else if(h instanceof Int32Array)p=i.INT;else if(h instanceof Int8Array)p=i.BYTE;else if(h instanceof Uint8Array)p=i.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)p=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:p,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,c,h){let u=c.array,d=c.updateRanges;if(i.bindBuffer(h,l),d.length===0)i.bufferSubData(h,0,u);else{d.sort(r);let f=0;for(let p=1;p<d.length;p++){let v=d[f],m=d[p];m.start<=v.start+v.count+1?v.count=Math.max(v.count,m.start+m.count-v.start):(++f,d[f]=m)}d.length=f+1;for(let p=0,v=d.length;p<v;p++){let m=d[p];i.bufferSubData(h,m.start*u.BYTES_PER_ELEMENT,u,m.start,m.count)}c.clearUpdateRanges()}c.onUploadCallback()}function r(l,c){return l.start-c.start}function s(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(i.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let u=e.get(l);(!u||u.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=e.get(l);if(h===void 0)e.set(l,t(l,c));else if(h.version<l.version){if(h.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(h.buffer,l,c),h.version=l.version}}return{get:s,remove:o,update:a}}var Iv=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,Pv=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,Lv=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,Dv=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Nv=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,Ov=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,Uv=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,Fv=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,Bv=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,Vv=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,kv=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,zv=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,Gv=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,Wv=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,Hv=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,Xv=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,qv=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Yv=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Kv=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,$v=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Zv=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Jv=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,jv=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,Qv=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,e_=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,t_=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,n_=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,i_=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,r_=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,s_="gl_FragColor = linearToOutputTexel( gl_FragColor );",o_=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,a_=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,l_=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,c_=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,h_=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,u_=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,d_=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,f_=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,p_=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,m_=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,g_=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,v_=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,__=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,x_=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,y_=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,S_=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,w_=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,b_=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,M_=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,T_=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,A_=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,E_=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,R_=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,C_=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,I_=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,P_=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,L_=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,D_=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,N_=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,O_=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,U_=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,F_=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,B_=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,V_=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,k_=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,z_=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,G_=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,W_=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,H_=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,X_=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,q_=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Y_=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,K_=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,$_=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Z_=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,J_=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,j_=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,Q_=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,e0=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,t0=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,n0=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,i0=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,r0=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,s0=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,o0=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,a0=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,l0=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,c0=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,h0=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,u0=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,d0=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,f0=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,p0=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,m0=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,g0=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,v0=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,_0=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,x0=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,y0=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,S0=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,w0=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,b0=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,M0=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,T0=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,A0=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,E0=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,R0=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,C0=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,I0=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,P0=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,L0=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,D0=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,N0=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,O0=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,U0=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,F0=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,B0=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,V0=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,k0=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,z0=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,G0=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,W0=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,H0=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,X0=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,q0=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Y0=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,K0=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,$0=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,Z0=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,J0=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,j0=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Q0=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,ex=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,tx=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,nx=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,ix=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,rx=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,sx=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,ox=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,ax=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,lx=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,ke={alphahash_fragment:Iv,alphahash_pars_fragment:Pv,alphamap_fragment:Lv,alphamap_pars_fragment:Dv,alphatest_fragment:Nv,alphatest_pars_fragment:Ov,aomap_fragment:Uv,aomap_pars_fragment:Fv,batching_pars_vertex:Bv,batching_vertex:Vv,begin_vertex:kv,beginnormal_vertex:zv,bsdfs:Gv,iridescence_fragment:Wv,bumpmap_pars_fragment:Hv,clipping_planes_fragment:Xv,clipping_planes_pars_fragment:qv,clipping_planes_pars_vertex:Yv,clipping_planes_vertex:Kv,color_fragment:$v,color_pars_fragment:Zv,color_pars_vertex:Jv,color_vertex:jv,common:Qv,defaultnormal_vertex:e_,displacementmap_pars_vertex:t_,displacementmap_vertex:n_,emissivemap_fragment:i_,emissivemap_pars_fragment:r_,colorspace_fragment:s_,colorspace_pars_fragment:o_,envmap_fragment:a_,envmap_common_pars_fragment:l_,envmap_pars_fragment:c_,envmap_pars_vertex:h_,envmap_physical_pars_fragment:S_,envmap_vertex:u_,fog_vertex:d_,fog_pars_vertex:f_,fog_fragment:p_,fog_pars_fragment:m_,gradientmap_pars_fragment:g_,lightmap_pars_fragment:v_,lights_lambert_fragment:__,lights_lambert_pars_fragment:x_,lights_pars_begin:y_,lights_toon_fragment:w_,lights_toon_pars_fragment:b_,lights_phong_fragment:M_,lights_phong_pars_fragment:T_,lights_physical_fragment:A_,lights_physical_pars_fragment:E_,lights_fragment_begin:R_,lights_fragment_maps:C_,lights_fragment_end:I_,lightprobes_pars_fragment:P_,logdepthbuf_fragment:L_,logdepthbuf_pars_fragment:D_,logdepthbuf_pars_vertex:N_,logdepthbuf_vertex:O_,map_fragment:U_,map_pars_fragment:F_,map_particle_fragment:B_,map_particle_pars_fragment:V_,metalnessmap_fragment:k_,metalnessmap_pars_fragment:z_,morphinstance_vertex:G_,morphcolor_vertex:W_,morphnormal_vertex:H_,morphtarget_pars_vertex:X_,morphtarget_vertex:q_,normal_fragment_begin:Y_,normal_fragment_maps:K_,normal_pars_fragment:$_,normal_pars_vertex:Z_,normal_vertex:J_,normalmap_pars_fragment:j_,clearcoat_normal_fragment_begin:Q_,clearcoat_normal_fragment_maps:e0,clearcoat_pars_fragment:t0,iridescence_pars_fragment:n0,opaque_fragment:i0,packing:r0,premultiplied_alpha_fragment:s0,project_vertex:o0,dithering_fragment:a0,dithering_pars_fragment:l0,roughnessmap_fragment:c0,roughnessmap_pars_fragment:h0,shadowmap_pars_fragment:u0,shadowmap_pars_vertex:d0,shadowmap_vertex:f0,shadowmask_pars_fragment:p0,skinbase_vertex:m0,skinning_pars_vertex:g0,skinning_vertex:v0,skinnormal_vertex:_0,specularmap_fragment:x0,specularmap_pars_fragment:y0,tonemapping_fragment:S0,tonemapping_pars_fragment:w0,transmission_fragment:b0,transmission_pars_fragment:M0,uv_pars_fragment:T0,uv_pars_vertex:A0,uv_vertex:E0,worldpos_vertex:R0,background_vert:C0,background_frag:I0,backgroundCube_vert:P0,backgroundCube_frag:L0,cube_vert:D0,cube_frag:N0,depth_vert:O0,depth_frag:U0,distance_vert:F0,distance_frag:B0,equirect_vert:V0,equirect_frag:k0,linedashed_vert:z0,linedashed_frag:G0,meshbasic_vert:W0,meshbasic_frag:H0,meshlambert_vert:X0,meshlambert_frag:q0,meshmatcap_vert:Y0,meshmatcap_frag:K0,meshnormal_vert:$0,meshnormal_frag:Z0,meshphong_vert:J0,meshphong_frag:j0,meshphysical_vert:Q0,meshphysical_frag:ex,meshtoon_vert:tx,meshtoon_frag:nx,points_vert:ix,points_frag:rx,shadow_vert:sx,shadow_frag:ox,sprite_vert:ax,sprite_frag:lx},ys=class extends et{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},r=[n,n,n,n,n,n];this.texture=new es(r),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},r=new fr(5,5,5),s=new Fn({name:"CubemapFromEquirect",uniforms:zi(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Ut,blending:ni});s.uniforms.tEquirect.value=t;let o=new Wt(r,s),a=t.minFilter;return t.minFilter===Vi&&(t.minFilter=Ot),new pr(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,r=!0){let s=e.getRenderTarget();for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,r);e.setRenderTarget(s)}},Ua=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new pr(1,10,null),this._boxMesh=new Wt(new fr(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===ii||e.mapping===_i?(this._cubemapMaterial===null&&(this._cubemapMaterial=ff(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=df(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let r=this._boxMesh,s=this._cubeCamera;r.material=n,s.renderTarget=e,s.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),s.update(this._renderer,r),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=ff(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=df(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Fa(i,e,t){return new ys(i,{minFilter:Vi,generateMipmaps:e,type:nn,colorSpace:Ni,depthBuffer:t})}function yr(i,e,t){return new Fn({name:i,uniforms:e,vertexShader:ke.cube_vert,fragmentShader:t,side:Ut,blending:ni,depthTest:!1,depthWrite:!1})}function df(i){return yr(i+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function ff(i){return yr(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var cx=256,pf=256,hx=512,ph=class{constructor(e){this._cubeMapGenerator=new Ua(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let r=t*9-1,s=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,o=Math.min(Math.max(vs(6/s),16),cx),a=Math.min(2*o,pf),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(s*s-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=Fa(o,!1,!1),n.texture.minFilter=Ot);let u=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=ux());let d=this._blurMaterial.uniforms;return d.envMap.value=u.texture,d.falloff.value=-.5/(h*h),d.level.value=Math.log2(u.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,r=e.mapping===ii||e.mapping===_i?t[0].width||t[0].image.width:t.width/8,s=Math.min(Math.max(vs(r),pf),hx);return this._sourceTarget!==null&&this._sourceTarget.width!==s&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=Fa(s,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function ux(){return yr("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var de={common:{diffuse:{value:new Xe(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Me},alphaMap:{value:null},alphaMapTransform:{value:new Me},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Me}},envmap:{envMap:{value:null},envMapRotation:{value:new Me},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Me}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Me}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Me},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Me},normalScale:{value:new Ke(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Me},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Me}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Me}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Me}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Xe(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Xe(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Me},alphaTest:{value:0},uvTransform:{value:new Me}},sprite:{diffuse:{value:new Xe(16777215)},opacity:{value:1},center:{value:new Ke(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Me},alphaMap:{value:null},alphaMapTransform:{value:new Me},alphaTest:{value:0}}},Hn={basic:{uniforms:Pt([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.fog]),vertexShader:ke.meshbasic_vert,fragmentShader:ke.meshbasic_frag},lambert:{uniforms:Pt([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.fog,de.lights,{emissive:{value:new Xe(0)},envMapIntensity:{value:1}}]),vertexShader:ke.meshlambert_vert,fragmentShader:ke.meshlambert_frag},phong:{uniforms:Pt([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.fog,de.lights,{emissive:{value:new Xe(0)},specular:{value:new Xe(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:ke.meshphong_vert,fragmentShader:ke.meshphong_frag},standard:{uniforms:Pt([de.common,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.roughnessmap,de.metalnessmap,de.fog,de.lights,{emissive:{value:new Xe(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:ke.meshphysical_vert,fragmentShader:ke.meshphysical_frag},toon:{uniforms:Pt([de.common,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.gradientmap,de.fog,de.lights,{emissive:{value:new Xe(0)}}]),vertexShader:ke.meshtoon_vert,fragmentShader:ke.meshtoon_frag},matcap:{uniforms:Pt([de.common,de.bumpmap,de.normalmap,de.displacementmap,de.fog,{matcap:{value:null}}]),vertexShader:ke.meshmatcap_vert,fragmentShader:ke.meshmatcap_frag},points:{uniforms:Pt([de.points,de.fog]),vertexShader:ke.points_vert,fragmentShader:ke.points_frag},dashed:{uniforms:Pt([de.common,de.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:ke.linedashed_vert,fragmentShader:ke.linedashed_frag},depth:{uniforms:Pt([de.common,de.displacementmap]),vertexShader:ke.depth_vert,fragmentShader:ke.depth_frag},normal:{uniforms:Pt([de.common,de.bumpmap,de.normalmap,de.displacementmap,{opacity:{value:1}}]),vertexShader:ke.meshnormal_vert,fragmentShader:ke.meshnormal_frag},sprite:{uniforms:Pt([de.sprite,de.fog]),vertexShader:ke.sprite_vert,fragmentShader:ke.sprite_frag},background:{uniforms:{uvTransform:{value:new Me},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:ke.background_vert,fragmentShader:ke.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Me}},vertexShader:ke.backgroundCube_vert,fragmentShader:ke.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:ke.cube_vert,fragmentShader:ke.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:ke.equirect_vert,fragmentShader:ke.equirect_frag},distance:{uniforms:Pt([de.common,de.displacementmap,{referencePosition:{value:new I},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:ke.distance_vert,fragmentShader:ke.distance_frag},shadow:{uniforms:Pt([de.lights,de.fog,{color:{value:new Xe(0)},opacity:{value:1}}]),vertexShader:ke.shadow_vert,fragmentShader:ke.shadow_frag}};Hn.physical={uniforms:Pt([Hn.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Me},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Me},clearcoatNormalScale:{value:new Ke(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Me},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Me},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Me},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Me},sheen:{value:0},sheenColor:{value:new Xe(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Me},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Me},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Me},transmissionSamplerSize:{value:new Ke},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Me},attenuationDistance:{value:0},attenuationColor:{value:new Xe(0)},specularColor:{value:new Xe(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Me},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Me},anisotropyVector:{value:new Ke},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Me}}]),vertexShader:ke.meshphysical_vert,fragmentShader:ke.meshphysical_frag};var Na={r:0,b:0,g:0},dx=new ye,Nf=new Me;Nf.set(-1,0,0,0,1,0,0,0,1);function fx(i,e,t,n,r,s){let o=new Xe(0),a=r===!0?0:1,l,c,h=null,u=0,d=null,f=new WeakMap,p=null;function v(E){let b=E.isScene===!0?E.background:null;if(b&&b.isTexture){let _=b.mapping;(_===ii||_===_i||_===cs||_===hs)&&E.backgroundBlurriness>0&&b.isPMREMTexture===!1?b=m(E):b=e.get(b)}return b}function m(E){let b=E.background,_=f.get(E);_===void 0&&(_={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){_.texture.removeEventListener("dispose",_.onTextureDispose),_.texture=null,_.renderTarget.dispose(),_.renderTarget=null}},f.set(E,_));let w=E.backgroundBlurriness;if(_.texture!==b||_.version!==b.pmremVersion||_.blurriness!==w){let N=b.image;if(!(N&&(b.isCubeTexture===!0?N.length===6&&N.includes(void 0)===!1:N.height>0)))return null;p===null&&(p=new ph(i)),_.renderTarget=p.fromTexture(b,w,_.renderTarget),_.texture!==b&&(_.texture!==null&&_.texture.removeEventListener("dispose",_.onTextureDispose),b.addEventListener("dispose",_.onTextureDispose),_.texture=b),_.version=b.pmremVersion,_.blurriness=w}return _.renderTarget.texture}function g(E){let b=!1,_=v(E);_===null?A(o,a):_&&_.isColor&&(A(_,1),b=!0);let w=i.xr.getEnvironmentBlendMode();w==="additive"?t.buffers.color.setClear(0,0,0,1,s):w==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,s),(i.autoClear||b)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function S(E,b){let _=v(b);_&&_.isCubeTexture?(c===void 0&&(c=new Wt(new fr(1,1,1),new Fn({name:"BackgroundCubeMaterial",uniforms:zi(Hn.backgroundCube.uniforms),vertexShader:Hn.backgroundCube.vertexShader,fragmentShader:Hn.backgroundCube.fragmentShader,side:Ut,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(w,N,C){this.matrixWorld.copyPosition(C.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=_,c.material.uniforms.backgroundBlurriness.value=b.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(dx.makeRotationFromEuler(b.backgroundRotation)).transpose(),_.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(Nf),c.material.toneMapped=Ge.getTransfer(_.colorSpace)!==Je,(h!==_||u!==_.version||d!==i.toneMapping)&&(c.material.needsUpdate=!0,h=_,u=_.version,d=i.toneMapping),c.layers.enableAll(),E.unshift(c,c.geometry,c.material,0,0,null)):_&&_.isTexture&&(l===void 0&&(l=new Wt(new is(2,2),new Fn({name:"BackgroundMaterial",uniforms:zi(Hn.background.uniforms),vertexShader:Hn.background.vertexShader,fragmentShader:Hn.background.fragmentShader,side:vi,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=_,l.material.uniforms.backgroundIntensity.value=b.backgroundIntensity,l.material.toneMapped=Ge.getTransfer(_.colorSpace)!==Je,_.matrixAutoUpdate===!0&&_.updateMatrix(),l.material.uniforms.uvTransform.value.copy(_.matrix),(h!==_||u!==_.version||d!==i.toneMapping)&&(l.material.needsUpdate=!0,h=_,u=_.version,d=i.toneMapping),l.layers.enableAll(),E.unshift(l,l.geometry,l.material,0,0,null))}function A(E,b){E.getRGB(Na,lh(i)),t.buffers.color.setClear(Na.r,Na.g,Na.b,b,s)}function M(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,p!==null&&(p.dispose(),p=null)}return{getClearColor:function(){return o},setClearColor:function(E,b=1){o.set(E),a=b,A(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(E){a=E,A(o,a)},render:g,addToRenderList:S,dispose:M}}function px(i,e){let t=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},r=d(null),s=r,o=!1;function a(O,k,D,V,W){let Z=!1,z=u(O,V,D,k);s!==z&&(s=z,c(s.object)),Z=f(O,V,D,W),Z&&p(O,V,D,W),W!==null&&e.update(W,i.ELEMENT_ARRAY_BUFFER),(Z||o)&&(o=!1,M(O,k,D,V),W!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,e.get(W).buffer))}function l(){return i.createVertexArray()}function c(O){return i.bindVertexArray(O)}function h(O){return i.deleteVertexArray(O)}function u(O,k,D,V){let W=V.wireframe===!0,Z=n[k.id];Z===void 0&&(Z={},n[k.id]=Z);let z=O.isInstancedMesh===!0?O.id:0,J=Z[z];J===void 0&&(J={},Z[z]=J);let H=J[D.id];H===void 0&&(H={},J[D.id]=H);let j=H[W];return j===void 0&&(j=d(l()),H[W]=j),j}function d(O){let k=[],D=[],V=[];for(let W=0;W<t;W++)k[W]=0,D[W]=0,V[W]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:k,enabledAttributes:D,attributeDivisors:V,object:O,attributes:{},index:null}}function f(O,k,D,V){let W=s.attributes,Z=k.attributes,z=0,J=D.getAttributes();for(let H in J)if(J[H].location>=0){let ge=W[H],_e=Z[H];if(_e===void 0&&(H==="instanceMatrix"&&O.instanceMatrix&&(_e=O.instanceMatrix),H==="instanceColor"&&O.instanceColor&&(_e=O.instanceColor)),ge===void 0||ge.attribute!==_e||_e&&ge.data!==_e.data)return!0;z++}return s.attributesNum!==z||s.index!==V}function p(O,k,D,V){let W={},Z=k.attributes,z=0,J=D.getAttributes();for(let H in J)if(J[H].location>=0){let ge=Z[H];ge===void 0&&(H==="instanceMatrix"&&O.instanceMatrix&&(ge=O.instanceMatrix),H==="instanceColor"&&O.instanceColor&&(ge=O.instanceColor));let _e={};_e.attribute=ge,ge&&ge.data&&(_e.data=ge.data),W[H]=_e,z++}s.attributes=W,s.attributesNum=z,s.index=V}function v(){let O=s.newAttributes;for(let k=0,D=O.length;k<D;k++)O[k]=0}function m(O){g(O,0)}function g(O,k){let D=s.newAttributes,V=s.enabledAttributes,W=s.attributeDivisors;D[O]=1,V[O]===0&&(i.enableVertexAttribArray(O),V[O]=1),W[O]!==k&&(i.vertexAttribDivisor(O,k),W[O]=k)}function S(){let O=s.newAttributes,k=s.enabledAttributes;for(let D=0,V=k.length;D<V;D++)k[D]!==O[D]&&(i.disableVertexAttribArray(D),k[D]=0)}function A(O,k,D,V,W,Z,z){z===!0?i.vertexAttribIPointer(O,k,D,W,Z):i.vertexAttribPointer(O,k,D,V,W,Z)}function M(O,k,D,V){v();let W=V.attributes,Z=D.getAttributes(),z=k.defaultAttributeValues;for(let J in Z){let H=Z[J];if(H.location>=0){let j=W[J];if(j===void 0&&(J==="instanceMatrix"&&O.instanceMatrix&&(j=O.instanceMatrix),J==="instanceColor"&&O.instanceColor&&(j=O.instanceColor)),j!==void 0){let ge=j.normalized,_e=j.itemSize,We=e.get(j);if(We===void 0)continue;let K=We.buffer,fe=We.type,Se=We.bytesPerElement,Re=fe===i.INT||fe===i.UNSIGNED_INT||j.gpuType===jo;if(j.isInterleavedBufferAttribute){let pe=j.data,Ue=pe.isInterleavedBuffer===!0?pe.stride:pe.itemSize,dt=j.offset;if(pe.isInstancedInterleavedBuffer||pe.isInstancedBufferAttribute){for(let Ie=0;Ie<H.locationSize;Ie++)g(H.location+Ie,pe.meshPerAttribute);O.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=pe.meshPerAttribute*pe.count)}else for(let Ie=0;Ie<H.locationSize;Ie++)m(H.location+Ie);i.bindBuffer(i.ARRAY_BUFFER,K);for(let Ie=0;Ie<H.locationSize;Ie++)A(H.location+Ie,_e/H.locationSize,fe,ge,Ue*Se,(dt+_e/H.locationSize*Ie)*Se,Re)}else{if(j.isInstancedBufferAttribute){for(let pe=0;pe<H.locationSize;pe++)g(H.location+pe,j.meshPerAttribute);O.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=j.meshPerAttribute*j.count)}else for(let pe=0;pe<H.locationSize;pe++)m(H.location+pe);i.bindBuffer(i.ARRAY_BUFFER,K);for(let pe=0;pe<H.locationSize;pe++)A(H.location+pe,_e/H.locationSize,fe,ge,_e*Se,_e/H.locationSize*pe*Se,Re)}}else if(z!==void 0){let ge=z[J];if(ge!==void 0)switch(ge.length){case 2:i.vertexAttrib2fv(H.location,ge);break;case 3:i.vertexAttrib3fv(H.location,ge);break;case 4:i.vertexAttrib4fv(H.location,ge);break;default:i.vertexAttrib1fv(H.location,ge)}}}}S()}function E(){N();for(let O in n){let k=n[O];for(let D in k){let V=k[D];for(let W in V){let Z=V[W];for(let z in Z)h(Z[z].object),delete Z[z];delete V[W]}}delete n[O]}}function b(O){if(n[O.id]===void 0)return;let k=n[O.id];for(let D in k){let V=k[D];for(let W in V){let Z=V[W];for(let z in Z)h(Z[z].object),delete Z[z];delete V[W]}}delete n[O.id]}function _(O){for(let k in n){let D=n[k];for(let V in D){let W=D[V];if(W[O.id]===void 0)continue;let Z=W[O.id];for(let z in Z)h(Z[z].object),delete Z[z];delete W[O.id]}}}function w(O){for(let k in n){let D=n[k],V=O.isInstancedMesh===!0?O.id:0,W=D[V];if(W!==void 0){for(let Z in W){let z=W[Z];for(let J in z)h(z[J].object),delete z[J];delete W[Z]}delete D[V],Object.keys(D).length===0&&delete n[k]}}}function N(){C(),o=!0,s!==r&&(s=r,c(s.object))}function C(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:a,reset:N,resetDefaultState:C,dispose:E,releaseStatesOfGeometry:b,releaseStatesOfObject:w,releaseStatesOfProgram:_,initAttributes:v,enableAttribute:m,disableUnusedAttributes:S}}function mx(i,e,t){let n;function r(l){n=l}function s(l,c){i.drawArrays(n,l,c),t.update(c,n,1)}function o(l,c,h){h!==0&&(i.drawArraysInstanced(n,l,c,h),t.update(c,n,h))}function a(l,c,h){if(h===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,h);let d=0;for(let f=0;f<h;f++)d+=c[f];t.update(d,n,1)}this.setMode=r,this.render=s,this.renderInstances=o,this.renderMultiDraw=a}function gx(i,e,t,n){let r;function s(){if(r!==void 0)return r;if(e.has("EXT_texture_filter_anisotropic")===!0){let _=e.get("EXT_texture_filter_anisotropic");r=i.getParameter(_.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function o(_){return!(_!==Ft&&n.convert(_)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(_){let w=_===nn&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(_!==tn&&_!==mt&&!w&&n.convert(_)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(_){if(_==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";_="mediump"}return _==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",h=l(c);h!==c&&(Ce("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let u=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&u===!1;t.reversedDepthBuffer===!0&&u===!1&&Ce("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&u===!0&&Ce("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),p=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=i.getParameter(i.MAX_TEXTURE_SIZE),m=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),g=i.getParameter(i.MAX_VERTEX_ATTRIBS),S=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),A=i.getParameter(i.MAX_VARYING_VECTORS),M=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),E=i.getParameter(i.MAX_SAMPLES),b=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:s,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:u,maxTextures:f,maxVertexTextures:p,maxTextureSize:v,maxCubemapSize:m,maxAttributes:g,maxVertexUniforms:S,maxVaryings:A,maxFragmentUniforms:M,maxSamples:E,samples:b}}function vx(i){let e=this,t=null,n=0,r=!1,s=!1,o=new Jt,a=new Me,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(u,d){let f=u.length!==0||d||n!==0||r;return r=d,n=u.length,f},this.beginShadows=function(){s=!0,h(null)},this.endShadows=function(){s=!1},this.setGlobalState=function(u,d){t=h(u,d,0)},this.setState=function(u,d,f){let p=u.clippingPlanes,v=u.clipIntersection,m=u.clipShadows,g=i.get(u);if(!r||p===null||p.length===0||s&&!m)s?h(null):c();else{let S=s?0:n,A=S*4,M=g.clippingState||null;l.value=M,M=h(p,d,A,f);for(let E=0;E!==A;++E)M[E]=t[E];g.clippingState=M,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=S}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function h(u,d,f,p){let v=u!==null?u.length:0,m=null;if(v!==0){if(m=l.value,p!==!0||m===null){let g=f+v*4,S=d.matrixWorldInverse;a.getNormalMatrix(S),(m===null||m.length<g)&&(m=new Float32Array(g));for(let A=0,M=f;A!==v;++A,M+=4)o.copy(u[A]).applyMatrix4(S,a),o.normal.toArray(m,M),m[M+3]=o.constant}l.value=m,l.needsUpdate=!0}return e.numPlanes=v,e.numIntersection=0,m}}var mf=256,_x=3,xx=20,Of=256,Uf=16,yx=3,Sx=new I,wx=new Xe,Ba=class i{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Ua(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,r=100,s={}){let{size:o=256,position:a=Sx}=s,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);t>0&&(h.texture.mipmapsAutoUpdate=!1);let u=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,p=l.autoClearStencil,v=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(e.background=l.getClearColor(wx));let m=new pr(n,r,h);return m.position.copy(a),m.update(l,e),l.autoClear=u,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=p,e.background=v,t>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(mf,vs(e))}_fromTexture(e,t){e.mapping===ii||e.mapping===_i?this._setSize(e.image.length===0?mf:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=Fa(e,!1,!1),n=Math.log2(e)-_x;for(let r=0;r<=n;r++)t.texture.mipmaps.push({width:e>>r,height:e>>r});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Fa(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=bx(),this._integrationMaterial=Mx());let t=this._cubeSize,n=e.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let s=this._integrationMaterial.uniforms;s.envMap.value=this._sourceTarget.texture,s.sourceLod.value=Math.log2(t/Uf);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>n-yx)s.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(Of*Math.pow(a,4)))+.5:0;r.roughness.value=a,r.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=Tx());let n=this._blurMaterial,r=n.uniforms,s=this._sourceTarget;r.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,r.envMap.value=s.texture,this._cubeMapGenerator.render(e,0,n),r.envMap.value=e.texture,this._cubeMapGenerator.render(s,0,n)}};function bx(){return yr("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Of}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function Mx(){return yr("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:Uf}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function Tx(){return yr("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${xx}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function Ax(i){let e=new WeakMap,t=new WeakMap,n=null;function r(d,f=!1){return d==null?null:f?o(d):s(d)}function s(d){if(d&&d.isTexture){let f=d.mapping;if(f===cs||f===hs)if(e.has(d)){let p=e.get(d).texture;return a(p,d.mapping)}else{let p=d.image;if(p&&p.height>0){let v=new ys(p.height);return v.fromEquirectangularTexture(i,d),e.set(d,v),d.addEventListener("dispose",c),a(v.texture,d.mapping)}else return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,p=f===cs||f===hs,v=f===ii||f===_i;if(p||v){let m=t.get(d),g=m!==void 0?m.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==g)return n===null&&(n=new Ba(i)),m=p?n.fromEquirectangular(d,m):n.fromCubemap(d,m),m.texture.pmremVersion=d.pmremVersion,t.set(d,m),m.texture;if(m!==void 0)return m.texture;{let S=d.image;return p&&S&&S.height>0||v&&S&&l(S)?(n===null&&(n=new Ba(i)),m=p?n.fromEquirectangular(d):n.fromCubemap(d),m.texture.pmremVersion=d.pmremVersion,t.set(d,m),d.addEventListener("dispose",h),m.texture):null}}}return d}function a(d,f){return f===cs?d.mapping=ii:f===hs&&(d.mapping=_i),d}function l(d){let f=0,p=6;for(let v=0;v<p;v++)d[v]!==void 0&&f++;return f===p}function c(d){let f=d.target;f.removeEventListener("dispose",c);let p=e.get(f);p!==void 0&&(e.delete(f),p.dispose())}function h(d){let f=d.target;f.removeEventListener("dispose",h);let p=t.get(f);p!==void 0&&(t.delete(f),p.dispose())}function u(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:r,dispose:u}}function Ex(i){let e={};function t(n){if(e[n]!==void 0)return e[n];let r=i.getExtension(n);return e[n]=r,r}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let r=t(n);return r===null&&On("WebGLRenderer: "+n+" extension not supported."),r}}}function Rx(i,e,t,n){let r={},s=new WeakMap,o=new FinalizationRegistry(p=>delete r[p]);function a(p){l(p.target)}function l(p){p.index!==null&&e.remove(p.index);for(let m in p.attributes)e.remove(p.attributes[m]);p.removeEventListener("dispose",a),delete r[p.id],o.unregister(p);let v=s.get(p);v&&(e.remove(v),s.delete(p)),n.releaseStatesOfGeometry(p),p.isInstancedBufferGeometry===!0&&delete p._maxInstanceCount,t.memory.geometries--}function c(p,v){return r[v.id]!==void 0||(v.addEventListener("dispose",a),r[v.id]=new WeakRef(v),o.register(v,v.id,v),t.memory.geometries++),v}function h(p){let v=p.attributes;for(let m in v)e.update(v[m],i.ARRAY_BUFFER)}function u(p){let v=p.index,m=p.attributes.position,g=0;if(m===void 0)return;let S=v!==null?v.count:m.count-1,A=m.count>=65535?jr:Jr,M=new A(Math.ceil(S/3)*6,1),E=M.array;if(v!==null){let _=v.array;g=v.version;for(let w=0,N=0;w<S;w+=3){let C=_[w+0],O=_[w+1],k=_[w+2];E[N++]=C,E[N++]=O,E[N++]=O,E[N++]=k,E[N++]=k,E[N++]=C}}else{g=m.version;for(let _=0,w=0;_<S;_+=3){let N=_+0,C=_+1,O=_+2;E[w++]=N,E[w++]=C,E[w++]=C,E[w++]=O,E[w++]=O,E[w++]=N}}M.version=g;let b=s.get(p);b&&e.remove(b),s.set(p,M)}function d(p){let v=s.get(p);if(v){let m=p.index;m!==null&&v.version<m.version&&u(p)}else u(p);return s.get(p)}function f(){for(let p in r){let v=r[p].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:d,dispose:f}}function Cx(i,e,t){let n;function r(u){n=u}let s,o;function a(u){s=u.type,o=u.bytesPerElement}function l(u,d){i.drawElements(n,d,s,u*o),t.update(d,n,1)}function c(u,d,f){f!==0&&(i.drawElementsInstanced(n,d,s,u*o,f),t.update(d,n,f))}function h(u,d,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,s,u,0,f);let v=0;for(let m=0;m<f;m++)v+=d[m];t.update(v,n,1)}this.setMode=r,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function Ix(i){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(s,o,a){switch(t.calls++,o){case i.TRIANGLES:t.triangles+=a*(s/3);break;case i.LINES:t.lines+=a*(s/2);break;case i.LINE_STRIP:t.lines+=a*(s-1);break;case i.LINE_LOOP:t.lines+=a*s;break;case i.POINTS:t.points+=a*s;break;default:De("WebGLInfo: Unknown draw mode:",o);break}}function r(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:r,update:n}}function Px(i,e,t){let n=new WeakMap,r=new He;function s(o,a,l){let c=o.morphTargetInfluences,h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,u=h!==void 0?h.length:0,d=n.get(a);if(d===void 0||d.count!==u){let N=function(){_.dispose(),n.delete(a),a.removeEventListener("dispose",N)};d!==void 0&&d.texture.dispose();let f=a.morphAttributes.position!==void 0,p=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,m=a.morphAttributes.position||[],g=a.morphAttributes.normal||[],S=a.morphAttributes.color||[],A=0;f===!0&&(A=1),p===!0&&(A=2),v===!0&&(A=3);let M=a.attributes.position.count*A,E=1;M>e.maxTextureSize&&(E=Math.ceil(M/e.maxTextureSize),M=e.maxTextureSize);let b=new Float32Array(M*E*4*u),_=new Oi(b,M,E,u);_.type=mt,_.needsUpdate=!0;let w=A*4;for(let C=0;C<u;C++){let O=m[C],k=g[C],D=S[C],V=M*E*4*C;for(let W=0;W<O.count;W++){let Z=W*w;f===!0&&(r.fromBufferAttribute(O,W),b[V+Z+0]=r.x,b[V+Z+1]=r.y,b[V+Z+2]=r.z,b[V+Z+3]=0),p===!0&&(r.fromBufferAttribute(k,W),b[V+Z+4]=r.x,b[V+Z+5]=r.y,b[V+Z+6]=r.z,b[V+Z+7]=0),v===!0&&(r.fromBufferAttribute(D,W),b[V+Z+8]=r.x,b[V+Z+9]=r.y,b[V+Z+10]=r.z,b[V+Z+11]=D.itemSize===4?r.w:1)}}d={count:u,texture:_,size:new Ke(M,E)},n.set(a,d),a.addEventListener("dispose",N)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,t);else{let f=0;for(let v=0;v<c.length;v++)f+=c[v];let p=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(i,"morphTargetBaseInfluence",p),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(i,"morphTargetsTextureSize",d.size)}return{update:s}}function Lx(i,e,t,n,r){let s=new WeakMap;function o(c){let h=r.render.frame,u=c.geometry,d=e.get(c,u);if(s.get(d)!==h&&(e.update(d),s.set(d,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),s.get(c)!==h&&(t.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,i.ARRAY_BUFFER),s.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;s.get(f)!==h&&(f.update(),s.set(f,h))}return d}function a(){s=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),n.releaseStatesOfObject(h),t.remove(h.instanceMatrix),h.instanceColor!==null&&t.remove(h.instanceColor)}return{update:o,dispose:a}}var Dx={[Vc]:"LINEAR_TONE_MAPPING",[kc]:"REINHARD_TONE_MAPPING",[zc]:"CINEON_TONE_MAPPING",[Gc]:"ACES_FILMIC_TONE_MAPPING",[Hc]:"AGX_TONE_MAPPING",[Xc]:"NEUTRAL_TONE_MAPPING",[Wc]:"CUSTOM_TONE_MAPPING"};function Nx(i,e,t,n,r,s){let o=new et(e,t,{type:i,depthBuffer:r,stencilBuffer:s,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new Qt;h.setAttribute("position",new zt([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new zt([0,2,0,0,2,0],2));let u=new ti({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),d=new Wt(h,u),f=new Yo(-1,1,1,-1,0,1),p=null,v=null,m=!1,g,S=null,A=[],M=!1,E=performance.now();this.setSize=function(b,_){o.setSize(b,_),a!==null&&a.setSize(b,_),l!==null&&l.setSize(b,_);for(let w=0;w<A.length;w++){let N=A[w];N.setSize&&N.setSize(b,_)}},this.setEffects=function(b){A=b,M=A.length>0&&A[0].isRenderPass===!0;let _=o.width,w=o.height;A.length>0&&a===null&&(a=new et(_,w,{type:nn,depthBuffer:!1,stencilBuffer:!1}),l=new et(_,w,{type:nn,depthBuffer:!1,stencilBuffer:!1}));let N=r===!0&&A.some(C=>C.needsDepthTexture===!0);N!==(o.depthTexture!==null)&&(N===!0&&c===null&&(c=new An(_,w),s===!0&&(c.format=zn,c.type=ki)),o.dispose(),o.depthTexture=N?c:null,o.resolveDepthBuffer=N,o.storeMultisampledDepthBuffer=N);for(let C=0;C<A.length;C++){let O=A[C];O.setSize&&O.setSize(_,w),N&&O.needsDepthTexture===!0&&O.setDepthTexture&&O.setDepthTexture(c)}},this.begin=function(b,_){if(m||b.toneMapping===kn&&A.length===0)return!1;if(S=_,_!==null){let w=_.width,N=_.height;(o.width!==w||o.height!==N)&&this.setSize(w,N)}return M===!1&&b.setRenderTarget(o),g=b.toneMapping,b.toneMapping=kn,!0},this.hasRenderPass=function(){return M},this.end=function(b){b.toneMapping=g,m=!0;let _=performance.now(),w=(_-E)/1e3;E=_;let N=o,C=a;for(let O=0;O<A.length;O++){let k=A[O];k.enabled!==!1&&(k.render(b,C,N,w),k.needsSwap!==!1&&(N=C,C=C===a?l:a))}if(p!==b.outputColorSpace||v!==b.toneMapping){p=b.outputColorSpace,v=b.toneMapping,u.defines={},Ge.getTransfer(p)===Je&&(u.defines.SRGB_TRANSFER="");let O=Dx[v];O&&(u.defines[O]=""),u.needsUpdate=!0}u.uniforms.tDiffuse.value=N.texture,b.setRenderTarget(S),b.render(d,f),S=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),u.dispose()}}var Ff=new Ct,Bf=new An(1,1),Vf=new ts(1),kf=new Oi,zf=new Eo,Gf=new es,gf=[],vf=[],_f=new Float32Array(16),xf=new Float32Array(9),yf=new Float32Array(4);function Sr(i,e,t){let n=i[0];if(n<=0||n>0)return i;let r=e*t,s=gf[r];if(s===void 0&&(s=new Float32Array(r),gf[r]=s),e!==0){n.toArray(s,0);for(let o=1,a=0;o!==e;++o)a+=t,i[o].toArray(s,a)}return s}function _t(i,e){if(i.length!==e.length)return!1;for(let t=0,n=i.length;t<n;t++)if(i[t]!==e[t])return!1;return!0}function xt(i,e){for(let t=0,n=e.length;t<n;t++)i[t]=e[t]}function ka(i,e){let t=vf[e];t===void 0&&(t=new Int32Array(e),vf[e]=t);for(let n=0;n!==e;++n)t[n]=i.allocateTextureUnit();return t}function Ox(i,e){let t=this.cache;t[0]!==e&&(i.uniform1f(this.addr,e),t[0]=e)}function Ux(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(_t(t,e))return;i.uniform2fv(this.addr,e),xt(t,e)}}function Fx(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(i.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(_t(t,e))return;i.uniform3fv(this.addr,e),xt(t,e)}}function Bx(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(_t(t,e))return;i.uniform4fv(this.addr,e),xt(t,e)}}function Vx(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(_t(t,e))return;i.uniformMatrix2fv(this.addr,!1,e),xt(t,e)}else{if(_t(t,n))return;yf.set(n),i.uniformMatrix2fv(this.addr,!1,yf),xt(t,n)}}function kx(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(_t(t,e))return;i.uniformMatrix3fv(this.addr,!1,e),xt(t,e)}else{if(_t(t,n))return;xf.set(n),i.uniformMatrix3fv(this.addr,!1,xf),xt(t,n)}}function zx(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(_t(t,e))return;i.uniformMatrix4fv(this.addr,!1,e),xt(t,e)}else{if(_t(t,n))return;_f.set(n),i.uniformMatrix4fv(this.addr,!1,_f),xt(t,n)}}function Gx(i,e){let t=this.cache;e=Number(e),t[0]!==e&&(i.uniform1i(this.addr,e),t[0]=e)}function Wx(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(_t(t,e))return;i.uniform2iv(this.addr,e),xt(t,e)}}function Hx(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(_t(t,e))return;i.uniform3iv(this.addr,e),xt(t,e)}}function Xx(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(_t(t,e))return;i.uniform4iv(this.addr,e),xt(t,e)}}function qx(i,e){let t=this.cache;t[0]!==e&&(i.uniform1ui(this.addr,e),t[0]=e)}function Yx(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(_t(t,e))return;i.uniform2uiv(this.addr,e),xt(t,e)}}function Kx(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(_t(t,e))return;i.uniform3uiv(this.addr,e),xt(t,e)}}function $x(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(_t(t,e))return;i.uniform4uiv(this.addr,e),xt(t,e)}}function za(i){return i.version===0&&(i.compareFunction=ih,i.needsUpdate=!0),i}function Zx(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_2D_SHADOW?s=za(Bf):s=Ff,t.setTexture2D(e||s,r)}function Jx(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),t.setTexture3D(e||zf,r)}function jx(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_CUBE_SHADOW?s=za(Vf):s=Gf,t.setTextureCube(e||s,r)}function Qx(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),t.setTexture2DArray(e||kf,r)}function ey(i){switch(i){case 5126:return Ox;case 35664:return Ux;case 35665:return Fx;case 35666:return Bx;case 35674:return Vx;case 35675:return kx;case 35676:return zx;case 5124:case 35670:return Gx;case 35667:case 35671:return Wx;case 35668:case 35672:return Hx;case 35669:case 35673:return Xx;case 5125:return qx;case 36294:return Yx;case 36295:return Kx;case 36296:return $x;case 35678:case 36198:case 36298:case 36306:case 35682:return Zx;case 35679:case 36299:case 36307:return Jx;case 35680:case 36300:case 36308:case 36293:return jx;case 36289:case 36303:case 36311:case 36292:return Qx}}function ty(i,e){i.uniform1fv(this.addr,e)}function ny(i,e){let t=Sr(e,this.size,2);i.uniform2fv(this.addr,t)}function iy(i,e){let t=Sr(e,this.size,3);i.uniform3fv(this.addr,t)}function ry(i,e){let t=Sr(e,this.size,4);i.uniform4fv(this.addr,t)}function sy(i,e){let t=Sr(e,this.size,4);i.uniformMatrix2fv(this.addr,!1,t)}function oy(i,e){let t=Sr(e,this.size,9);i.uniformMatrix3fv(this.addr,!1,t)}function ay(i,e){let t=Sr(e,this.size,16);i.uniformMatrix4fv(this.addr,!1,t)}function ly(i,e){i.uniform1iv(this.addr,e)}function cy(i,e){i.uniform2iv(this.addr,e)}function hy(i,e){i.uniform3iv(this.addr,e)}function uy(i,e){i.uniform4iv(this.addr,e)}function dy(i,e){i.uniform1uiv(this.addr,e)}function fy(i,e){i.uniform2uiv(this.addr,e)}function py(i,e){i.uniform3uiv(this.addr,e)}function my(i,e){i.uniform4uiv(this.addr,e)}function gy(i,e,t){let n=this.cache,r=e.length,s=ka(t,r);_t(n,s)||(i.uniform1iv(this.addr,s),xt(n,s));let o;this.type===i.SAMPLER_2D_SHADOW?o=za(Bf):o=Ff;for(let a=0;a!==r;++a)t.setTexture2D(e[a]||o,s[a])}function vy(i,e,t){let n=this.cache,r=e.length,s=ka(t,r);_t(n,s)||(i.uniform1iv(this.addr,s),xt(n,s));for(let o=0;o!==r;++o)t.setTexture3D(e[o]||zf,s[o])}function _y(i,e,t){let n=this.cache,r=e.length,s=ka(t,r);_t(n,s)||(i.uniform1iv(this.addr,s),xt(n,s));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=za(Vf):o=Gf;for(let a=0;a!==r;++a)t.setTextureCube(e[a]||o,s[a])}function xy(i,e,t){let n=this.cache,r=e.length,s=ka(t,r);_t(n,s)||(i.uniform1iv(this.addr,s),xt(n,s));for(let o=0;o!==r;++o)t.setTexture2DArray(e[o]||kf,s[o])}function yy(i){switch(i){case 5126:return ty;case 35664:return ny;case 35665:return iy;case 35666:return ry;case 35674:return sy;case 35675:return oy;case 35676:return ay;case 5124:case 35670:return ly;case 35667:case 35671:return cy;case 35668:case 35672:return hy;case 35669:case 35673:return uy;case 5125:return dy;case 36294:return fy;case 36295:return py;case 36296:return my;case 35678:case 36198:case 36298:case 36306:case 35682:return gy;case 35679:case 36299:case 36307:return vy;case 35680:case 36300:case 36308:case 36293:return _y;case 36289:case 36303:case 36311:case 36292:return xy}}var mh=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=ey(t.type)}},gh=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=yy(t.type)}},vh=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let r=this.seq;for(let s=0,o=r.length;s!==o;++s){let a=r[s];a.setValue(e,t[a.id],n)}}},dh=/(\w+)(\])?(\[|\.)?/g;function Sf(i,e){i.seq.push(e),i.map[e.id]=e}function Sy(i,e,t){let n=i.name,r=n.length;for(dh.lastIndex=0;;){let s=dh.exec(n),o=dh.lastIndex,a=s[1],l=s[2]==="]",c=s[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===r){Sf(t,c===void 0?new mh(a,i,e):new gh(a,i,e));break}else{let u=t.map[a];u===void 0&&(u=new vh(a),Sf(t,u)),t=u}}}var xr=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(t,a.name);Sy(a,l,this)}let r=[],s=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?r.push(o):s.push(o);r.length>0&&(this.seq=r.concat(s))}setValue(e,t,n,r){let s=this.map[t];s!==void 0&&s.setValue(e,n,r)}setOptional(e,t,n){let r=t[n];r!==void 0&&this.setValue(e,n,r)}static upload(e,t,n,r){for(let s=0,o=t.length;s!==o;++s){let a=t[s],l=n[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,r)}}static seqWithValue(e,t){let n=[];for(let r=0,s=e.length;r!==s;++r){let o=e[r];o.id in t&&n.push(o)}return n}};function wf(i,e,t){let n=i.createShader(e);return i.shaderSource(n,t),i.compileShader(n),n}var wy=37297,by=0;function My(i,e){let t=i.split(`
`),n=[],r=Math.max(e-6,0),s=Math.min(e+6,t.length);for(let o=r;o<s;o++){let a=o+1;n.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return n.join(`
`)}var bf=new Me;function Ty(i){Ge._getMatrix(bf,Ge.workingColorSpace,i);let e=`mat3( ${bf.elements.map(t=>t.toFixed(4))} )`;switch(Ge.getTransfer(i)){case qr:return[e,"LinearTransferOETF"];case Je:return[e,"sRGBTransferOETF"];default:return Ce("WebGLProgram: Unsupported color space: ",i),[e,"LinearTransferOETF"]}}function Mf(i,e,t){let n=i.getShaderParameter(e,i.COMPILE_STATUS),s=(i.getShaderInfoLog(e)||"").trim();if(n&&s==="")return"";let o=/ERROR: 0:(\d+)/.exec(s);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+s+`

`+My(i.getShaderSource(e),a)}else return s}function Ay(i,e){let t=Ty(e);return[`vec4 ${i}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var Ey={[Vc]:"Linear",[kc]:"Reinhard",[zc]:"Cineon",[Gc]:"ACESFilmic",[Hc]:"AgX",[Xc]:"Neutral",[Wc]:"Custom"};function Ry(i,e){let t=Ey[e];return t===void 0?(Ce("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var Oa=new I;function Cy(){Ge.getLuminanceCoefficients(Oa);let i=Oa.x.toFixed(4),e=Oa.y.toFixed(4),t=Oa.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function Iy(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(xs).join(`
`)}function Py(i){let e=[];for(let t in i){let n=i[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function Ly(i,e){let t={},n=i.getProgramParameter(e,i.ACTIVE_ATTRIBUTES);for(let r=0;r<n;r++){let s=i.getActiveAttrib(e,r),o=s.name,a=1;s.type===i.FLOAT_MAT2&&(a=2),s.type===i.FLOAT_MAT3&&(a=3),s.type===i.FLOAT_MAT4&&(a=4),t[o]={type:s.type,location:i.getAttribLocation(e,o),locationSize:a}}return t}function xs(i){return i!==""}function Tf(i,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function Af(i,e){return i.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var Dy=/^[ \t]*#include +<([\w\d./]+)>/gm;function _h(i){return i.replace(Dy,Ny)}function Ny(i,e){let t=ke[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return _h(t)}var Oy=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function Ef(i){return i.replace(Oy,Uy)}function Uy(i,e,t,n){let r="";for(let s=parseInt(e);s<parseInt(t);s++)r+=n.replace(/\[\s*i\s*\]/g,"[ "+s+" ]").replace(/UNROLLED_LOOP_INDEX/g,s);return r}function Rf(i){let e=`precision ${i.precision} float;
	precision ${i.precision} int;
	precision ${i.precision} sampler2D;
	precision ${i.precision} samplerCube;
	precision ${i.precision} sampler3D;
	precision ${i.precision} sampler2DArray;
	precision ${i.precision} sampler2DShadow;
	precision ${i.precision} samplerCubeShadow;
	precision ${i.precision} sampler2DArrayShadow;
	precision ${i.precision} isampler2D;
	precision ${i.precision} isampler3D;
	precision ${i.precision} isamplerCube;
	precision ${i.precision} isampler2DArray;
	precision ${i.precision} usampler2D;
	precision ${i.precision} usampler3D;
	precision ${i.precision} usamplerCube;
	precision ${i.precision} usampler2DArray;
	`;return i.precision==="highp"?e+=`
#define HIGH_PRECISION`:i.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:i.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var Fy={[as]:"SHADOWMAP_TYPE_PCF",[mr]:"SHADOWMAP_TYPE_VSM"};function By(i){return Fy[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var Vy={[_i]:"ENVMAP_MODE_REFRACTION"};function ky(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":Vy[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var zy={[Bc]:"ENVMAP_BLENDING_MULTIPLY",[Wd]:"ENVMAP_BLENDING_MIX",[Hd]:"ENVMAP_BLENDING_ADD"};function Gy(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":zy[i.combine]||"ENVMAP_BLENDING_NONE"}function Wy(i,e,t,n){let r=i.getContext(),s=t.defines,o=t.vertexShader,a=t.fragmentShader,l=By(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=ky(t),u=Gy(t),d=Iy(t),f=Py(s),p=r.createProgram(),v,m,g=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(v=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(xs).join(`
`),v.length>0&&(v+=`
`),m=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(xs).join(`
`),m.length>0&&(m+=`
`)):(v=[Rf(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+h:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(xs).join(`
`),m=[Rf(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMap?"#define "+u:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==kn?"#define TONE_MAPPING":"",t.toneMapping!==kn?ke.tonemapping_pars_fragment:"",t.toneMapping!==kn?Ry("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",ke.colorspace_pars_fragment,Ay("linearToOutputTexel",t.outputColorSpace),Cy(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(xs).join(`
`)),o=_h(o),o=Tf(o,t),o=Af(o,t),a=_h(a),a=Tf(a,t),a=Af(a,t),o=Ef(o),a=Ef(a),t.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,v=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,m=["#define varying in",t.glslVersion===rh?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===rh?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let S=g+v+o,A=g+m+a,M=wf(r,r.VERTEX_SHADER,S),E=wf(r,r.FRAGMENT_SHADER,A);r.attachShader(p,M),r.attachShader(p,E),t.index0AttributeName!==void 0?r.bindAttribLocation(p,0,t.index0AttributeName):t.hasPositionAttribute===!0&&r.bindAttribLocation(p,0,"position"),r.linkProgram(p);function b(C){if(i.debug.checkShaderErrors){let O=r.getProgramInfoLog(p)||"",k=r.getShaderInfoLog(M)||"",D=r.getShaderInfoLog(E)||"",V=O.trim(),W=k.trim(),Z=D.trim(),z=!0,J=!0;if(r.getProgramParameter(p,r.LINK_STATUS)===!1)if(z=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(r,p,M,E);else{let H=Mf(r,M,"vertex"),j=Mf(r,E,"fragment");De("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(p,r.VALIDATE_STATUS)+`

Material Name: `+I.name+`
Material Type: `+I.type+`

Program Info Log: `+V+`
`+H+`
`+j)}else V!==""?Ce("WebGLProgram: Program Info Log:",V):(W===""||Z==="")&&(J=!1);J&&(C.diagnostics={runnable:z,programLog:V,vertexShader:{log:W,prefix:v},fragmentShader:{log:Z,prefix:m}})}r.deleteShader(M),r.deleteShader(E),_=new xr(r,p),w=Ly(r,p)}let _;this.getUniforms=function(){return _===void 0&&b(this),_};let w;this.getAttributes=function(){return w===void 0&&b(this),w};let N=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return N===!1&&(N=r.getProgramParameter(p,wy)),N},this.destroy=function(){n.releaseStatesOfProgram(this),r.deleteProgram(p),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=by++,this.cacheKey=e,this.usedTimes=1,this.program=p,this.vertexShader=M,this.fragmentShader=E,this}var Hy=0,xh=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,n){let r=this._getShaderCacheForMaterial(e);return r.has(t)===!1&&(r.add(t),t.usedTimes++),r.has(n)===!1&&(r.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new yh(e),t.set(e,n)),n}},yh=class{constructor(e){this.id=Hy++,this.code=e,this.usedTimes=0}};function Xy(i){return i===xi||i===ms||i===gs}function qy(i,e,t,n,r,s){let o=new $r,a=new xh,l=new Set,c=[],h=new Map,u=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(_){return l.add(_),_===0?"uv":`uv${_}`}function p(_,w,N,C,O,k){let D=C.fog,V=O.geometry,W=_.isMeshStandardMaterial||_.isMeshLambertMaterial||_.isMeshPhongMaterial?C.environment:null,Z=_.isMeshStandardMaterial||_.isMeshLambertMaterial&&!_.envMap||_.isMeshPhongMaterial&&!_.envMap,z=e.get(_.envMap||W,Z),J=d[_.type],H=n.precision;_.precision!==null&&(H=n.getMaxPrecision(_.precision),H!==_.precision&&Ce("WebGLProgram.getParameters:",_.precision,"not supported, using",H,"instead."));let j=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,ge=j!==void 0?j.length:0,_e=0;V.morphAttributes.position!==void 0&&(_e=1),V.morphAttributes.normal!==void 0&&(_e=2),V.morphAttributes.color!==void 0&&(_e=3);let We,K,fe,Se;if(J){let ue=Hn[J];We=ue.vertexShader,K=ue.fragmentShader}else{We=_.vertexShader,K=_.fragmentShader;let ue=a.getVertexShaderStage(_),Ve=a.getFragmentShaderStage(_);a.update(_,ue,Ve),fe=ue.id,Se=Ve.id}let Re=i.getRenderTarget(),pe=i.state.buffers.depth.getReversed(),Ue=O.isInstancedMesh===!0,dt=O.isBatchedMesh===!0,Ie=!!_.map,je=!!_.matcap,ot=!!z,qe=ot&&z.isPMREMTexture===!0,bt=!!_.aoMap,ht=!!_.lightMap,sn=!!_.bumpMap&&_.wireframe===!1,at=!!_.normalMap,_n=!!_.displacementMap,Mt=!!_.emissiveMap,Xt=!!_.metalnessMap,on=!!_.roughnessMap,an=_.anisotropy>0,L=_.clearcoat>0,ln=_.diffuseRoughness>0,lt=_.dispersion>0,ct=_.retroreflectivity>0,se=_.iridescence>0,gt=_.sheen>0,Pe=_.transmission>0,Oe=an&&!!_.anisotropyMap,T=L&&!!_.clearcoatMap,x=L&&!!_.clearcoatNormalMap,U=L&&!!_.clearcoatRoughnessMap,Q=ln&&!!_.diffuseRoughnessMap,$=se&&!!_.iridescenceMap,ie=se&&!!_.iridescenceThicknessMap,oe=gt&&!!_.sheenColorMap,q=gt&&!!_.sheenRoughnessMap,Y=!!_.specularMap,re=!!_.specularColorMap,xe=!!_.specularIntensityMap,R=Pe&&!!_.transmissionMap,X=Pe&&!!_.thicknessMap,ee=!!_.gradientMap,ne=!!_.alphaMap,ce=_.alphaTest>0,he=!!_.alphaHash,Le=!!_.extensions,te=kn;_.toneMapped&&(Re===null||Re.isXRRenderTarget===!0)&&(te=i.toneMapping);let Be=qe?z.isCompressedCubeTexture?z.image[0].mipmaps:z.mipmaps:null,Ae={shaderID:J,shaderType:_.type,shaderName:_.name,vertexShader:We,fragmentShader:K,defines:_.defines,customVertexShaderID:fe,customFragmentShaderID:Se,isRawShaderMaterial:_.isRawShaderMaterial===!0,glslVersion:_.glslVersion,precision:H,batching:dt,batchingColor:dt&&O._colorsTexture!==null,instancing:Ue,instancingColor:Ue&&O.instanceColor!==null,instancingMorph:Ue&&O.morphTexture!==null,outputColorSpace:Re===null?i.outputColorSpace:Re.isXRRenderTarget===!0?Re.texture.colorSpace:Ge.workingColorSpace,alphaToCoverage:!!_.alphaToCoverage,map:Ie,matcap:je,envMap:ot,envMapMode:ot&&z.mapping,envMapPMREM:qe,envMapMaxLod:qe?Be.length-1:null,envMapSize:qe?Be[0].width:null,aoMap:bt,lightMap:ht,bumpMap:sn,normalMap:at,displacementMap:_n,emissiveMap:Mt,normalMapObjectSpace:at&&_.normalMapType===Yd,normalMapTangentSpace:at&&_.normalMapType===eh,packedNormalMap:at&&_.normalMapType===eh&&Xy(_.normalMap.format),metalnessMap:Xt,roughnessMap:on,anisotropy:an,anisotropyMap:Oe,clearcoat:L,clearcoatMap:T,clearcoatNormalMap:x,clearcoatRoughnessMap:U,diffuseRoughness:ln,diffuseRoughnessMap:Q,dispersion:lt,retroreflection:ct,iridescence:se,iridescenceMap:$,iridescenceThicknessMap:ie,sheen:gt,sheenColorMap:oe,sheenRoughnessMap:q,specularMap:Y,specularColorMap:re,specularIntensityMap:xe,transmission:Pe,transmissionMap:R,thicknessMap:X,gradientMap:ee,opaque:_.transparent===!1&&_.blending===gr&&_.alphaToCoverage===!1,alphaMap:ne,alphaTest:ce,alphaHash:he,combine:_.combine,mapUv:Ie&&f(_.map.channel),aoMapUv:bt&&f(_.aoMap.channel),lightMapUv:ht&&f(_.lightMap.channel),bumpMapUv:sn&&f(_.bumpMap.channel),normalMapUv:at&&f(_.normalMap.channel),displacementMapUv:_n&&f(_.displacementMap.channel),emissiveMapUv:Mt&&f(_.emissiveMap.channel),metalnessMapUv:Xt&&f(_.metalnessMap.channel),roughnessMapUv:on&&f(_.roughnessMap.channel),anisotropyMapUv:Oe&&f(_.anisotropyMap.channel),clearcoatMapUv:T&&f(_.clearcoatMap.channel),clearcoatNormalMapUv:x&&f(_.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:U&&f(_.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:Q&&f(_.diffuseRoughnessMap.channel),iridescenceMapUv:$&&f(_.iridescenceMap.channel),iridescenceThicknessMapUv:ie&&f(_.iridescenceThicknessMap.channel),sheenColorMapUv:oe&&f(_.sheenColorMap.channel),sheenRoughnessMapUv:q&&f(_.sheenRoughnessMap.channel),specularMapUv:Y&&f(_.specularMap.channel),specularColorMapUv:re&&f(_.specularColorMap.channel),specularIntensityMapUv:xe&&f(_.specularIntensityMap.channel),transmissionMapUv:R&&f(_.transmissionMap.channel),thicknessMapUv:X&&f(_.thicknessMap.channel),alphaMapUv:ne&&f(_.alphaMap.channel),vertexTangents:!!V.attributes.tangent&&(at||an),vertexNormals:!!V.attributes.normal,vertexColors:_.vertexColors,vertexAlphas:_.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,pointsUvs:O.isPoints===!0&&!!V.attributes.uv&&(Ie||ne),fog:!!D,useFog:_.fog===!0,fogExp2:!!D&&D.isFogExp2,flatShading:_.wireframe===!1&&(_.flatShading===!0||V.attributes.normal===void 0&&at===!1&&(_.isMeshLambertMaterial||_.isMeshPhongMaterial||_.isMeshStandardMaterial||_.isMeshPhysicalMaterial)),sizeAttenuation:_.sizeAttenuation===!0,logarithmicDepthBuffer:u,reversedDepthBuffer:pe,skinning:O.isSkinnedMesh===!0,hasPositionAttribute:V.attributes.position!==void 0,morphTargets:V.morphAttributes.position!==void 0,morphNormals:V.morphAttributes.normal!==void 0,morphColors:V.morphAttributes.color!==void 0,morphTargetsCount:ge,morphTextureStride:_e,numSunLights:w.sun.length,numDirLights:w.directional.length,numPointLights:w.point.length,numSpotLights:w.spot.length,numSpotLightMaps:w.spotLightMap.length,numRectAreaLights:w.rectArea.length,numHemiLights:w.hemi.length,numSunLightShadows:w.sunShadowMap.length,numDirLightShadows:w.directionalShadowMap.length,numPointLightShadows:w.pointShadowMap.length,numSpotLightShadows:w.spotShadowMap.length,numSpotLightShadowsWithMaps:w.numSpotLightShadowsWithMaps,numLightProbeGrids:k.filter(ue=>ue.texture!==null).length,numClippingPlanes:s.numPlanes,numClipIntersection:s.numIntersection,dithering:_.dithering,shadowMapEnabled:i.shadowMap.enabled&&N.length>0,shadowMapType:i.shadowMap.type,toneMapping:te,decodeVideoTexture:Ie&&_.map.isVideoTexture===!0&&Ge.getTransfer(_.map.colorSpace)===Je,decodeVideoTextureEmissive:Mt&&_.emissiveMap.isVideoTexture===!0&&Ge.getTransfer(_.emissiveMap.colorSpace)===Je,premultipliedAlpha:_.premultipliedAlpha,doubleSided:_.side===mn,flipSided:_.side===Ut,useDepthPacking:_.depthPacking>=0,depthPacking:_.depthPacking||0,index0AttributeName:_.index0AttributeName,extensionClipCullDistance:Le&&_.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Le&&_.extensions.multiDraw===!0||dt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:_.customProgramCacheKey()};return Ae.vertexUv1s=l.has(1),Ae.vertexUv2s=l.has(2),Ae.vertexUv3s=l.has(3),l.clear(),Ae}function v(_){let w=[];if(_.shaderID?w.push(_.shaderID):(w.push(_.customVertexShaderID),w.push(_.customFragmentShaderID)),_.defines!==void 0)for(let N in _.defines)w.push(N),w.push(_.defines[N]);return _.isRawShaderMaterial===!1&&(m(w,_),g(w,_)),w.push(_.customProgramCacheKey),w.join()}function m(_,w){_.push(w.precision),_.push(w.outputColorSpace),_.push(w.envMapMode),_.push(w.envMapPMREM),_.push(w.envMapMaxLod),_.push(w.envMapSize),_.push(w.mapUv),_.push(w.alphaMapUv),_.push(w.lightMapUv),_.push(w.aoMapUv),_.push(w.bumpMapUv),_.push(w.normalMapUv),_.push(w.displacementMapUv),_.push(w.emissiveMapUv),_.push(w.metalnessMapUv),_.push(w.roughnessMapUv),_.push(w.anisotropyMapUv),_.push(w.clearcoatMapUv),_.push(w.clearcoatNormalMapUv),_.push(w.clearcoatRoughnessMapUv),_.push(w.diffuseRoughnessMapUv),_.push(w.iridescenceMapUv),_.push(w.iridescenceThicknessMapUv),_.push(w.sheenColorMapUv),_.push(w.sheenRoughnessMapUv),_.push(w.specularMapUv),_.push(w.specularColorMapUv),_.push(w.specularIntensityMapUv),_.push(w.transmissionMapUv),_.push(w.thicknessMapUv),_.push(w.combine),_.push(w.fogExp2),_.push(w.sizeAttenuation),_.push(w.morphTargetsCount),_.push(w.numSunLights),_.push(w.numDirLights),_.push(w.numPointLights),_.push(w.numSpotLights),_.push(w.numSpotLightMaps),_.push(w.numHemiLights),_.push(w.numRectAreaLights),_.push(w.numSunLightShadows),_.push(w.numDirLightShadows),_.push(w.numPointLightShadows),_.push(w.numSpotLightShadows),_.push(w.numSpotLightShadowsWithMaps),_.push(w.numLightProbeGrids),_.push(w.shadowMapType),_.push(w.toneMapping),_.push(w.numClippingPlanes),_.push(w.numClipIntersection),_.push(w.depthPacking)}function g(_,w){o.disableAll(),w.instancing&&o.enable(0),w.instancingColor&&o.enable(1),w.instancingMorph&&o.enable(2),w.matcap&&o.enable(3),w.envMap&&o.enable(4),w.normalMapObjectSpace&&o.enable(5),w.normalMapTangentSpace&&o.enable(6),w.clearcoat&&o.enable(7),w.iridescence&&o.enable(8),w.alphaTest&&o.enable(9),w.vertexColors&&o.enable(10),w.vertexAlphas&&o.enable(11),w.vertexUv1s&&o.enable(12),w.vertexUv2s&&o.enable(13),w.vertexUv3s&&o.enable(14),w.vertexTangents&&o.enable(15),w.anisotropy&&o.enable(16),w.alphaHash&&o.enable(17),w.batching&&o.enable(18),w.dispersion&&o.enable(19),w.retroreflection&&o.enable(24),w.diffuseRoughness&&o.enable(25),w.batchingColor&&o.enable(20),w.gradientMap&&o.enable(21),w.packedNormalMap&&o.enable(22),w.vertexNormals&&o.enable(23),_.push(o.mask),o.disableAll(),w.fog&&o.enable(0),w.useFog&&o.enable(1),w.flatShading&&o.enable(2),w.logarithmicDepthBuffer&&o.enable(3),w.reversedDepthBuffer&&o.enable(4),w.skinning&&o.enable(5),w.morphTargets&&o.enable(6),w.morphNormals&&o.enable(7),w.morphColors&&o.enable(8),w.premultipliedAlpha&&o.enable(9),w.shadowMapEnabled&&o.enable(10),w.doubleSided&&o.enable(11),w.flipSided&&o.enable(12),w.useDepthPacking&&o.enable(13),w.dithering&&o.enable(14),w.transmission&&o.enable(15),w.sheen&&o.enable(16),w.opaque&&o.enable(17),w.pointsUvs&&o.enable(18),w.decodeVideoTexture&&o.enable(19),w.decodeVideoTextureEmissive&&o.enable(20),w.alphaToCoverage&&o.enable(21),w.numLightProbeGrids>0&&o.enable(22),w.hasPositionAttribute&&o.enable(23),_.push(o.mask)}function S(_){let w=d[_.type],N;if(w){let C=Hn[w];N=cf.clone(C.uniforms)}else N=_.uniforms;return N}function A(_,w){let N=h.get(w);return N!==void 0?++N.usedTimes:(N=new Wy(i,w,_,r),c.push(N),h.set(w,N)),N}function M(_){if(--_.usedTimes===0){let w=c.indexOf(_);c[w]=c[c.length-1],c.pop(),h.delete(_.cacheKey),_.destroy()}}function E(_){a.remove(_)}function b(){a.dispose()}return{getParameters:p,getProgramCacheKey:v,getUniforms:S,acquireProgram:A,releaseProgram:M,releaseShaderCache:E,programs:c,dispose:b}}function Yy(){let i=new WeakMap;function e(o){return i.has(o)}function t(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function r(o,a,l){i.get(o)[a]=l}function s(){i=new WeakMap}return{has:e,get:t,remove:n,update:r,dispose:s}}function Ky(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.material.id!==e.material.id?i.material.id-e.material.id:i.materialVariant!==e.materialVariant?i.materialVariant-e.materialVariant:i.z!==e.z?i.z-e.z:i.id-e.id}function Cf(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.z!==e.z?e.z-i.z:i.id-e.id}function If(){let i=[],e=0,t=[],n=[],r=[];function s(){e=0,t.length=0,n.length=0,r.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,p,v,m,g){let S=i[e];return S===void 0?(S={id:d.id,object:d,geometry:f,material:p,materialVariant:o(d),groupOrder:v,renderOrder:d.renderOrder,z:m,group:g},i[e]=S):(S.id=d.id,S.object=d,S.geometry=f,S.material=p,S.materialVariant=o(d),S.groupOrder=v,S.renderOrder=d.renderOrder,S.z=m,S.group=g),e++,S}function l(d,f,p,v,m,g,S){S.reversedDepth===!0&&(m=-m);let A=a(d,f,p,v,m,g);p.transmission>0?n.push(A):p.transparent===!0?r.push(A):t.push(A)}function c(d,f,p,v,m,g){let S=a(d,f,p,v,m,g);p.transmission>0?n.unshift(S):p.transparent===!0?r.unshift(S):t.unshift(S)}function h(d,f){t.length>1&&t.sort(d||Ky),n.length>1&&n.sort(f||Cf),r.length>1&&r.sort(f||Cf)}function u(){for(let d=e,f=i.length;d<f;d++){let p=i[d];if(p.id===null)break;p.id=null,p.object=null,p.geometry=null,p.material=null,p.group=null}}return{opaque:t,transmissive:n,transparent:r,init:s,push:l,unshift:c,finish:u,sort:h}}function $y(){let i=new WeakMap;function e(n,r){let s=i.get(n),o;return s===void 0?(o=new If,i.set(n,[o])):r>=s.length?(o=new If,s.push(o)):o=s[r],o}function t(){i=new WeakMap}return{get:e,dispose:t}}function Zy(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new I,color:new Xe};break;case"SpotLight":t={position:new I,direction:new I,color:new Xe,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new I,color:new Xe,distance:0,decay:0};break;case"HemisphereLight":t={direction:new I,skyColor:new Xe,groundColor:new Xe};break;case"RectAreaLight":t={color:new Xe,position:new I,halfWidth:new I,halfHeight:new I};break}return i[e.id]=t,t}}}function Jy(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ke};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ke};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Ke,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[e.id]=t,t}}}var jy=0;function Qy(i,e){return(e.castShadow?2:0)-(i.castShadow?2:0)+(e.map?1:0)-(i.map?1:0)}function eS(i){let e=new Zy,t=Jy(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},r=new I,s=new ye,o=new ye;function a(c){let h=0,u=0,d=0,f=0,p=0,v=0,m=0,g=0,S=0,A=0,M=0,E=0,b=0,_=0,w=0,N=0;c.sort(Qy);for(let O=0,k=c.length;O<k;O++){let D=c[O],V=D.color,W=D.intensity,Z=D.distance,z=null;if(D.shadow&&D.shadow.map&&(D.shadow.map.texture.format===xi?z=D.shadow.map.texture:z=D.shadow.map.depthTexture||D.shadow.map.texture),D.isAmbientLight)h+=V.r*W,u+=V.g*W,d+=V.b*W;else if(D.isSunLight){let J=e.get(D);if(J.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let H=D.shadow,j=t.get(D);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize.copy(H.mapSize).multiply(H.getFrameExtents()),n.sunShadow[p]=j,n.sunShadowMap[p]=z;let ge=H.getViewportCount();for(let _e=0;_e<ge;_e++)n.sunShadowMatrix[v+_e]=H.getMatrix(_e),n.sunShadowCascade[v+_e]=H._cascadeData[_e];v+=ge,p++}n.sun[f]=J,f++}else if(D.isDirectionalLight){let J=e.get(D);if(J.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let H=D.shadow,j=t.get(D);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize=H.mapSize,n.directionalShadow[m]=j,n.directionalShadowMap[m]=z,n.directionalShadowMatrix[m]=D.shadow.matrix,E++}n.directional[m]=J,m++}else if(D.isSpotLight){let J=e.get(D);J.position.setFromMatrixPosition(D.matrixWorld),J.color.copy(V).multiplyScalar(W),J.distance=Z,J.coneCos=Math.cos(D.angle),J.penumbraCos=Math.cos(D.angle*(1-D.penumbra)),J.decay=D.decay,n.spot[S]=J;let H=D.shadow;if(D.map&&(n.spotLightMap[w]=D.map,w++,H.updateMatrices(D),D.castShadow&&N++),n.spotLightMatrix[S]=H.matrix,D.castShadow){let j=t.get(D);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize=H.mapSize,n.spotShadow[S]=j,n.spotShadowMap[S]=z,_++}S++}else if(D.isRectAreaLight){let J=e.get(D);J.color.copy(V).multiplyScalar(W),J.halfWidth.set(D.width*.5,0,0),J.halfHeight.set(0,D.height*.5,0),n.rectArea[A]=J,A++}else if(D.isPointLight){let J=e.get(D);if(J.color.copy(D.color).multiplyScalar(D.intensity),J.distance=D.distance,J.decay=D.decay,D.castShadow){let H=D.shadow,j=t.get(D);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize=H.mapSize,j.shadowCameraNear=H.camera.near,j.shadowCameraFar=H.camera.far,n.pointShadow[g]=j,n.pointShadowMap[g]=z,n.pointShadowMatrix[g]=D.shadow.matrix,b++}n.point[g]=J,g++}else if(D.isHemisphereLight){let J=e.get(D);J.skyColor.copy(D.color).multiplyScalar(W),J.groundColor.copy(D.groundColor).multiplyScalar(W),n.hemi[M]=J,M++}}A>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=de.LTC_FLOAT_1,n.rectAreaLTC2=de.LTC_FLOAT_2):(n.rectAreaLTC1=de.LTC_HALF_1,n.rectAreaLTC2=de.LTC_HALF_2)),n.ambient[0]=h,n.ambient[1]=u,n.ambient[2]=d;let C=n.hash;(C.sunLength!==f||C.directionalLength!==m||C.pointLength!==g||C.spotLength!==S||C.rectAreaLength!==A||C.hemiLength!==M||C.numSunShadows!==p||C.numDirectionalShadows!==E||C.numPointShadows!==b||C.numSpotShadows!==_||C.numSpotMaps!==w)&&(n.sun.length=f,n.directional.length=m,n.spot.length=S,n.rectArea.length=A,n.point.length=g,n.hemi.length=M,n.sunShadow.length=p,n.sunShadowMap.length=p,n.sunShadowMatrix.length=v,n.sunShadowCascade.length=v,n.directionalShadow.length=E,n.directionalShadowMap.length=E,n.directionalShadowMatrix.length=E,n.pointShadow.length=b,n.pointShadowMap.length=b,n.pointShadowMatrix.length=b,n.spotShadow.length=_,n.spotShadowMap.length=_,n.spotLightMatrix.length=_+w-N,n.spotLightMap.length=w,n.numSpotLightShadowsWithMaps=N,C.sunLength=f,C.directionalLength=m,C.pointLength=g,C.spotLength=S,C.rectAreaLength=A,C.hemiLength=M,C.numSunShadows=p,C.numDirectionalShadows=E,C.numPointShadows=b,C.numSpotShadows=_,C.numSpotMaps=w,n.version=jy++)}function l(c,h){let u=0,d=0,f=0,p=0,v=0,m=0,g=h.matrixWorldInverse;for(let S=0,A=c.length;S<A;S++){let M=c[S];if(M.isSunLight){let E=n.sun[u];E.direction.setFromMatrixPosition(M.matrixWorld),E.direction.transformDirection(g),u++}else if(M.isDirectionalLight){let E=n.directional[d];E.direction.setFromMatrixPosition(M.matrixWorld),r.setFromMatrixPosition(M.target.matrixWorld),E.direction.sub(r),E.direction.transformDirection(g),d++}else if(M.isSpotLight){let E=n.spot[p];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(g),E.direction.setFromMatrixPosition(M.matrixWorld),r.setFromMatrixPosition(M.target.matrixWorld),E.direction.sub(r),E.direction.transformDirection(g),p++}else if(M.isRectAreaLight){let E=n.rectArea[v];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(g),o.identity(),s.copy(M.matrixWorld),s.premultiply(g),o.extractRotation(s),E.halfWidth.set(M.width*.5,0,0),E.halfHeight.set(0,M.height*.5,0),E.halfWidth.applyMatrix4(o),E.halfHeight.applyMatrix4(o),v++}else if(M.isPointLight){let E=n.point[f];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(g),f++}else if(M.isHemisphereLight){let E=n.hemi[m];E.direction.setFromMatrixPosition(M.matrixWorld),E.direction.transformDirection(g),m++}}}return{setup:a,setupView:l,state:n}}function Pf(i){let e=new eS(i),t=[],n=[],r=[];function s(u){h.camera=u,t.length=0,n.length=0,r.length=0}function o(u){u.isLightProbeGrid?r.push(u):t.push(u)}function a(u){n.push(u)}function l(){e.setup(t),r.sort((u,d)=>u.priority-d.priority||u.id-d.id)}function c(u){e.setupView(t,u)}let h={lightsArray:t,shadowsArray:n,lightProbeGridArray:r,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:s,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function tS(i){let e=new WeakMap;function t(r,s=0){let o=e.get(r),a;return o===void 0?(a=new Pf(i),e.set(r,[a])):s>=o.length?(a=new Pf(i),o.push(a)):a=o[s],a}function n(){e=new WeakMap}return{get:t,dispose:n}}var nS=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,iS=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,rS=[new I(1,0,0),new I(-1,0,0),new I(0,1,0),new I(0,-1,0),new I(0,0,1),new I(0,0,-1)],sS=[new I(0,-1,0),new I(0,-1,0),new I(0,0,1),new I(0,0,-1),new I(0,-1,0),new I(0,-1,0)],Lf=new ye,_s=new I,fh=new I;function oS(i,e,t){let n=new Ui,r=new Ke,s=new Ke,o=new He,a=new Oo,l=new Uo,c={},h=t.maxTextureSize,u={[vi]:Ut,[Ut]:vi,[mn]:mn},d=new Fn({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Ke},radius:{value:4}},vertexShader:nS,fragmentShader:iS}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let p=new Qt;p.setAttribute("position",new St(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new Wt(p,d),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=as;let g=this.type;this.render=function(b,_,w){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===!1||b.length===0)return;this.type===Cd&&(Ce("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=as);let N=i.getRenderTarget(),C=i.getActiveCubeFace(),O=i.getActiveMipmapLevel(),k=i.state;k.setBlending(ni),k.buffers.depth.getReversed()===!0?k.buffers.color.setClear(0,0,0,0):k.buffers.color.setClear(1,1,1,1),k.buffers.depth.setTest(!0),k.setScissorTest(!1);let D=g!==this.type;D&&_.traverse(function(V){V.material&&(Array.isArray(V.material)?V.material.forEach(W=>W.needsUpdate=!0):V.material.needsUpdate=!0)});for(let V=0,W=b.length;V<W;V++){let Z=b[V],z=Z.shadow;if(z===void 0){Ce("WebGLShadowMap:",Z,"has no shadow.");continue}if(z.autoUpdate===!1&&z.needsUpdate===!1)continue;r.copy(z.mapSize);let J=z.getFrameExtents();r.multiply(J),s.copy(z.mapSize),(r.x>h||r.y>h)&&(r.x>h&&(s.x=Math.floor(h/J.x),r.x=s.x*J.x,z.mapSize.x=s.x),r.y>h&&(s.y=Math.floor(h/J.y),r.y=s.y*J.y,z.mapSize.y=s.y));let H=i.state.buffers.depth.getReversed();if(z.camera._reversedDepth=H,z.map===null||D===!0){if(z.map!==null&&(z.map.depthTexture!==null&&(z.map.depthTexture.dispose(),z.map.depthTexture=null),z.map.dispose()),this.type===mr){if(Z.isPointLight){Ce("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}z.map=new et(r.x,r.y,{format:xi,type:nn,minFilter:Ot,magFilter:Ot,generateMipmaps:!1}),z.map.texture.name=Z.name+".shadowMap",z.map.depthTexture=new An(r.x,r.y,mt),z.map.depthTexture.name=Z.name+".shadowMapDepth",z.map.depthTexture.format=dn,z.map.depthTexture.compareFunction=null,z.map.depthTexture.minFilter=it,z.map.depthTexture.magFilter=it}else Z.isPointLight?(z.map=new ys(r.x),z.map.depthTexture=new ts(r.x,En)):(z.map=new et(r.x,r.y),z.map.depthTexture=new An(r.x,r.y,En)),z.map.depthTexture.name=Z.name+".shadowMap",z.map.depthTexture.format=dn,this.type===as?(z.map.depthTexture.compareFunction=H?nh:th,z.map.depthTexture.minFilter=Ot,z.map.depthTexture.magFilter=Ot):(z.map.depthTexture.compareFunction=null,z.map.depthTexture.minFilter=it,z.map.depthTexture.magFilter=it);z.camera.updateProjectionMatrix()}z.map.isWebGLCubeRenderTarget!==!0&&(z.map.width!==r.x||z.map.height!==r.y)&&z.map.setSize(r.x,r.y);let j=z.map.isWebGLCubeRenderTarget?6:z.getViewportCount();Z.isPointLight!==!0&&z.updateMatrices(Z,w);let ge=(z.camera.layers.mask&4294967294)!==0?z.camera.layers:w.layers;for(let _e=0;_e<j;_e++){let We=z.getCamera(_e);if(Z.isPointLight){let K=z.camera,fe=z.matrix,Se=Z.distance||K.far;Se!==K.far&&(K.far=Se,K.updateProjectionMatrix()),_s.setFromMatrixPosition(Z.matrixWorld),K.position.copy(_s),fh.copy(K.position),fh.add(rS[_e]),K.up.copy(sS[_e]),K.lookAt(fh),K.updateMatrixWorld(),fe.makeTranslation(-_s.x,-_s.y,-_s.z),Lf.multiplyMatrices(K.projectionMatrix,K.matrixWorldInverse),z._frustum.setFromProjectionMatrix(Lf,K.coordinateSystem,K.reversedDepth)}if(z.map.isWebGLCubeRenderTarget)i.setRenderTarget(z.map,_e),i.clear();else{_e===0&&(i.setRenderTarget(z.map),i.clear());let K=z.getViewport(_e);o.set(s.x*K.x,s.y*K.y,s.x*K.z,s.y*K.w),k.viewport(o)}n=z.getFrustum(_e),M(_,w,We,Z,ge,this.type)}z.isPointLightShadow!==!0&&this.type===mr&&S(z,w),z.needsUpdate=!1}g=this.type,m.needsUpdate=!1,i.setRenderTarget(N,C,O)};function S(b,_){let w=e.update(v);d.defines.VSM_SAMPLES!==b.blurSamples&&(d.defines.VSM_SAMPLES=b.blurSamples,f.defines.VSM_SAMPLES=b.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),b.mapPass===null?b.mapPass=new et(r.x,r.y,{format:xi,type:nn}):(b.mapPass.width!==b.map.width||b.mapPass.height!==b.map.height)&&b.mapPass.setSize(b.map.width,b.map.height),d.uniforms.shadow_pass.value=b.map.depthTexture,d.uniforms.resolution.value.set(b.map.width,b.map.height),d.uniforms.radius.value=b.radius,i.setRenderTarget(b.mapPass),i.clear(),i.renderBufferDirect(_,null,w,d,v,null),f.uniforms.shadow_pass.value=b.mapPass.texture,f.uniforms.resolution.value.set(b.map.width,b.map.height),f.uniforms.radius.value=b.radius,i.setRenderTarget(b.map),i.clear(),i.renderBufferDirect(_,null,w,f,v,null)}function A(b,_,w,N){let C=null,O=w.isPointLight===!0?b.customDistanceMaterial:b.customDepthMaterial;if(O!==void 0)C=O;else if(C=w.isPointLight===!0?l:a,i.localClippingEnabled&&_.clipShadows===!0&&Array.isArray(_.clippingPlanes)&&_.clippingPlanes.length!==0||_.displacementMap&&_.displacementScale!==0||_.alphaMap&&_.alphaTest>0||_.map&&_.alphaTest>0||_.alphaToCoverage===!0){let k=C.uuid,D=_.uuid,V=c[k];V===void 0&&(V={},c[k]=V);let W=V[D];W===void 0&&(W=C.clone(),V[D]=W,_.addEventListener("dispose",E)),C=W}if(C.visible=_.visible,C.wireframe=_.wireframe,N===mr?C.side=_.shadowSide!==null?_.shadowSide:_.side:C.side=_.shadowSide!==null?_.shadowSide:u[_.side],C.alphaMap=_.alphaMap,C.alphaTest=_.alphaToCoverage===!0?.5:_.alphaTest,C.map=_.map,C.clipShadows=_.clipShadows,C.clippingPlanes=_.clippingPlanes,C.clipIntersection=_.clipIntersection,C.displacementMap=_.displacementMap,C.displacementScale=_.displacementScale,C.displacementBias=_.displacementBias,C.wireframeLinewidth=_.wireframeLinewidth,C.linewidth=_.linewidth,w.isPointLight===!0&&C.isMeshDistanceMaterial===!0){let k=i.properties.get(C);k.light=w}return C}function M(b,_,w,N,C,O){if(b.visible===!1)return;if(b.layers.test(C)&&(b.isMesh||b.isLine||b.isPoints)&&(b.castShadow||b.receiveShadow&&O===mr)&&(!b.frustumCulled||b.intersectsFrustum(n))){b.modelViewMatrix.multiplyMatrices(w.matrixWorldInverse,b.matrixWorld);let V=e.update(b),W=b.material;if(Array.isArray(W)){let Z=V.groups;for(let z=0,J=Z.length;z<J;z++){let H=Z[z],j=W[H.materialIndex];if(j&&j.visible){let ge=A(b,j,N,O);b.onBeforeShadow(i,b,_,w,V,ge,H),i.renderBufferDirect(w,null,V,ge,b,H),b.onAfterShadow(i,b,_,w,V,ge,H)}}}else if(W.visible){let Z=A(b,W,N,O);b.onBeforeShadow(i,b,_,w,V,Z,null),i.renderBufferDirect(w,null,V,Z,b,null),b.onAfterShadow(i,b,_,w,V,Z,null)}}let D=b.children;for(let V=0,W=D.length;V<W;V++)M(D[V],_,w,N,C,O)}function E(b){b.target.removeEventListener("dispose",E);for(let w in c){let N=c[w],C=b.target.uuid;C in N&&(N[C].dispose(),delete N[C])}}}function aS(i,e){function t(){let R=!1,X=new He,ee=null,ne=new He(0,0,0,0);return{setMask:function(ce){ee!==ce&&!R&&(i.colorMask(ce,ce,ce,ce),ee=ce)},setLocked:function(ce){R=ce},setClear:function(ce,he,Le,te,Be){Be===!0&&(ce*=te,he*=te,Le*=te),X.set(ce,he,Le,te),ne.equals(X)===!1&&(i.clearColor(ce,he,Le,te),ne.copy(X))},reset:function(){R=!1,ee=null,ne.set(-1,0,0,0)}}}function n(){let R=!1,X=!1,ee=null,ne=null,ce=null;return{setReversed:function(he){if(X!==he){let Le=e.get("EXT_clip_control");he?Le.clipControlEXT(Le.LOWER_LEFT_EXT,Le.ZERO_TO_ONE_EXT):Le.clipControlEXT(Le.LOWER_LEFT_EXT,Le.NEGATIVE_ONE_TO_ONE_EXT),X=he;let te=ce;ce=null,this.setClear(te)}},getReversed:function(){return X},setTest:function(he){he?pe(i.DEPTH_TEST):Ue(i.DEPTH_TEST)},setMask:function(he){ee!==he&&!R&&(i.depthMask(he),ee=he)},setFunc:function(he){if(X&&(he=sf[he]),ne!==he){switch(he){case _o:i.depthFunc(i.NEVER);break;case xo:i.depthFunc(i.ALWAYS);break;case yo:i.depthFunc(i.LESS);break;case or:i.depthFunc(i.LEQUAL);break;case So:i.depthFunc(i.EQUAL);break;case wo:i.depthFunc(i.GEQUAL);break;case di:i.depthFunc(i.GREATER);break;case bo:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}ne=he}},setLocked:function(he){R=he},setClear:function(he){ce!==he&&(ce=he,X&&(he=1-he),i.clearDepth(he))},reset:function(){R=!1,ee=null,ne=null,ce=null,X=!1}}}function r(){let R=!1,X=null,ee=null,ne=null,ce=null,he=null,Le=null,te=null,Be=null;return{setTest:function(Ae){R||(Ae?pe(i.STENCIL_TEST):Ue(i.STENCIL_TEST))},setMask:function(Ae){X!==Ae&&!R&&(i.stencilMask(Ae),X=Ae)},setFunc:function(Ae,ue,Ve){(ee!==Ae||ne!==ue||ce!==Ve)&&(i.stencilFunc(Ae,ue,Ve),ee=Ae,ne=ue,ce=Ve)},setOp:function(Ae,ue,Ve){(he!==Ae||Le!==ue||te!==Ve)&&(i.stencilOp(Ae,ue,Ve),he=Ae,Le=ue,te=Ve)},setLocked:function(Ae){R=Ae},setClear:function(Ae){Be!==Ae&&(i.clearStencil(Ae),Be=Ae)},reset:function(){R=!1,X=null,ee=null,ne=null,ce=null,he=null,Le=null,te=null,Be=null}}}let s=new t,o=new n,a=new r,l={},c=new WeakMap,h={},u={},d={},f=new WeakMap,p=[],v=null,m=!1,g=null,S=null,A=null,M=null,E=null,b=null,_=null,w=new Xe(0,0,0),N=0,C=!1,O=null,k=null,D=null,V=null,W=null,Z=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),z=!1,J=0,H=i.getParameter(i.VERSION);H.indexOf("WebGL")!==-1?(J=parseFloat(/^WebGL (\d)/.exec(H)[1]),z=J>=1):H.indexOf("OpenGL ES")!==-1&&(J=parseFloat(/^OpenGL ES (\d)/.exec(H)[1]),z=J>=2);let j=null,ge={},_e=i.getParameter(i.SCISSOR_BOX),We=i.getParameter(i.VIEWPORT),K=new He().fromArray(_e),fe=new He().fromArray(We);function Se(R,X,ee,ne){let ce=new Uint8Array(4),he=i.createTexture();i.bindTexture(R,he),i.texParameteri(R,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(R,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let Le=0;Le<ee;Le++)R===i.TEXTURE_3D||R===i.TEXTURE_2D_ARRAY?i.texImage3D(X,0,i.RGBA,1,1,ne,0,i.RGBA,i.UNSIGNED_BYTE,ce):i.texImage2D(X+Le,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,ce);return he}let Re={};Re[i.TEXTURE_2D]=Se(i.TEXTURE_2D,i.TEXTURE_2D,1),Re[i.TEXTURE_CUBE_MAP]=Se(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Re[i.TEXTURE_2D_ARRAY]=Se(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Re[i.TEXTURE_3D]=Se(i.TEXTURE_3D,i.TEXTURE_3D,1,1),s.setClear(0,0,0,1),o.setClear(1),a.setClear(0),pe(i.DEPTH_TEST),o.setFunc(or),at(!1),_n(Dc),pe(i.CULL_FACE),ht(ni);function pe(R){h[R]!==!0&&(i.enable(R),h[R]=!0)}function Ue(R){h[R]!==!1&&(i.disable(R),h[R]=!1)}function dt(R,X){return R===i.FRAMEBUFFER?d[i.DRAW_FRAMEBUFFER]===X&&d[i.READ_FRAMEBUFFER]===X?!1:(i.bindFramebuffer(i.FRAMEBUFFER,X),d[i.DRAW_FRAMEBUFFER]=X,d[i.READ_FRAMEBUFFER]=X,!0):d[R]===X?!1:(i.bindFramebuffer(R,X),d[R]=X,!0)}function Ie(R){return R===i.FRAMEBUFFER&&(R=i.DRAW_FRAMEBUFFER),d[R]||null}function je(R,X){let ee=p,ne=!1;if(R){ee=f.get(X),ee===void 0&&(ee=[],f.set(X,ee));let ce=R.textures;if(ee.length!==ce.length||ee[0]!==i.COLOR_ATTACHMENT0){for(let he=0,Le=ce.length;he<Le;he++)ee[he]=i.COLOR_ATTACHMENT0+he;ee.length=ce.length,ne=!0}}else ee[0]!==i.BACK&&(ee[0]=i.BACK,ne=!0);ne&&i.drawBuffers(ee)}function ot(R){return v!==R?(i.useProgram(R),v=R,!0):!1}let qe={[Bi]:i.FUNC_ADD,[Id]:i.FUNC_SUBTRACT,[Pd]:i.FUNC_REVERSE_SUBTRACT};qe[Ld]=i.MIN,qe[$o]=i.MAX;let bt={[Vn]:i.ZERO,[gn]:i.ONE,[Zo]:i.SRC_COLOR,[Fc]:i.SRC_ALPHA,[Bd]:i.SRC_ALPHA_SATURATE,[Ud]:i.DST_COLOR,[Nd]:i.DST_ALPHA,[Dd]:i.ONE_MINUS_SRC_COLOR,[ls]:i.ONE_MINUS_SRC_ALPHA,[Fd]:i.ONE_MINUS_DST_COLOR,[Od]:i.ONE_MINUS_DST_ALPHA,[Vd]:i.CONSTANT_COLOR,[kd]:i.ONE_MINUS_CONSTANT_COLOR,[zd]:i.CONSTANT_ALPHA,[Gd]:i.ONE_MINUS_CONSTANT_ALPHA};function ht(R,X,ee,ne,ce,he,Le,te,Be,Ae){if(R===ni){m===!0&&(Ue(i.BLEND),m=!1);return}if(m===!1&&(pe(i.BLEND),m=!0),R!==Bn){if(R!==g||Ae!==C){if((S!==Bi||E!==Bi)&&(i.blendEquation(i.FUNC_ADD),S=Bi,E=Bi),Ae)switch(R){case gr:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Nc:i.blendFunc(i.ONE,i.ONE);break;case Oc:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case Uc:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:De("WebGLState: Invalid blending: ",R);break}else switch(R){case gr:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case Nc:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Oc:De("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Uc:De("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:De("WebGLState: Invalid blending: ",R);break}A=null,M=null,b=null,_=null,w.set(0,0,0),N=0,g=R,C=Ae}return}ce=ce||X,he=he||ee,Le=Le||ne,(X!==S||ce!==E)&&(i.blendEquationSeparate(qe[X],qe[ce]),S=X,E=ce),(ee!==A||ne!==M||he!==b||Le!==_)&&(i.blendFuncSeparate(bt[ee],bt[ne],bt[he],bt[Le]),A=ee,M=ne,b=he,_=Le),(te.equals(w)===!1||Be!==N)&&(i.blendColor(te.r,te.g,te.b,Be),w.copy(te),N=Be),g=R,C=!1}function sn(R,X){R.side===mn?Ue(i.CULL_FACE):pe(i.CULL_FACE);let ee=R.side===Ut;X&&(ee=!ee),at(ee),R.blending===gr&&R.transparent===!1?ht(ni):ht(R.blending,R.blendEquation,R.blendSrc,R.blendDst,R.blendEquationAlpha,R.blendSrcAlpha,R.blendDstAlpha,R.blendColor,R.blendAlpha,R.premultipliedAlpha),o.setFunc(R.depthFunc),o.setTest(R.depthTest),o.setMask(R.depthWrite),s.setMask(R.colorWrite);let ne=R.stencilWrite;a.setTest(ne),ne&&(a.setMask(R.stencilWriteMask),a.setFunc(R.stencilFunc,R.stencilRef,R.stencilFuncMask),a.setOp(R.stencilFail,R.stencilZFail,R.stencilZPass)),Xt(R.polygonOffset,R.polygonOffsetFactor,R.polygonOffsetUnits),R.alphaToCoverage===!0?pe(i.SAMPLE_ALPHA_TO_COVERAGE):Ue(i.SAMPLE_ALPHA_TO_COVERAGE)}function at(R){O!==R&&(R?i.frontFace(i.CW):i.frontFace(i.CCW),O=R)}function _n(R){R!==Ed?(pe(i.CULL_FACE),R!==k&&(R===Dc?i.cullFace(i.BACK):R===Rd?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):Ue(i.CULL_FACE),k=R}function Mt(R){R!==D&&(z&&i.lineWidth(R),D=R)}function Xt(R,X,ee){R?(pe(i.POLYGON_OFFSET_FILL),(V!==X||W!==ee)&&(V=X,W=ee,o.getReversed()&&(X=-X,ee=-ee),i.polygonOffset(X,ee))):Ue(i.POLYGON_OFFSET_FILL)}function on(R){R?pe(i.SCISSOR_TEST):Ue(i.SCISSOR_TEST)}function an(R){R===void 0&&(R=i.TEXTURE0+Z-1),j!==R&&(i.activeTexture(R),j=R)}function L(R,X,ee){ee===void 0&&(j===null?ee=i.TEXTURE0+Z-1:ee=j);let ne=ge[ee];ne===void 0&&(ne={type:void 0,texture:void 0},ge[ee]=ne),(ne.type!==R||ne.texture!==X)&&(j!==ee&&(i.activeTexture(ee),j=ee),i.bindTexture(R,X||Re[R]),ne.type=R,ne.texture=X)}function ln(){let R=ge[j];R!==void 0&&R.type!==void 0&&(i.bindTexture(R.type,null),R.type=void 0,R.texture=void 0)}function lt(){try{i.compressedTexImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function ct(){try{i.compressedTexImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function se(){try{i.texSubImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function gt(){try{i.texSubImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function Pe(){try{i.compressedTexSubImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function Oe(){try{i.compressedTexSubImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function T(){try{i.texStorage2D(...arguments)}catch(R){De("WebGLState:",R)}}function x(){try{i.texStorage3D(...arguments)}catch(R){De("WebGLState:",R)}}function U(){try{i.texImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function Q(){try{i.texImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function $(R){return u[R]!==void 0?u[R]:i.getParameter(R)}function ie(R,X){u[R]!==X&&(i.pixelStorei(R,X),u[R]=X)}function oe(R){K.equals(R)===!1&&(i.scissor(R.x,R.y,R.z,R.w),K.copy(R))}function q(R){fe.equals(R)===!1&&(i.viewport(R.x,R.y,R.z,R.w),fe.copy(R))}function Y(R,X){let ee=c.get(X);ee===void 0&&(ee=new WeakMap,c.set(X,ee));let ne=ee.get(R);ne===void 0&&(ne=i.getUniformBlockIndex(X,R.name),i.uniformBlockBinding(X,ne,ne),ee.set(R,ne))}function re(R,X,ee){let ce=c.get(X).get(R);l[ce]!==ee&&(i.bindBufferBase(i.UNIFORM_BUFFER,ce,ee),l[ce]=ee)}function xe(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),h={},u={},j=null,ge={},d={},l={},f=new WeakMap,p=[],v=null,m=!1,g=null,S=null,A=null,M=null,E=null,b=null,_=null,w=new Xe(0,0,0),N=0,C=!1,O=null,k=null,D=null,V=null,W=null,K.set(0,0,i.canvas.width,i.canvas.height),fe.set(0,0,i.canvas.width,i.canvas.height),s.reset(),o.reset(),a.reset()}return{buffers:{color:s,depth:o,stencil:a},enable:pe,disable:Ue,bindFramebuffer:dt,getBoundFramebuffer:Ie,drawBuffers:je,useProgram:ot,setBlending:ht,setMaterial:sn,setFlipSided:at,setCullFace:_n,setLineWidth:Mt,setPolygonOffset:Xt,setScissorTest:on,activeTexture:an,bindTexture:L,unbindTexture:ln,compressedTexImage2D:lt,compressedTexImage3D:ct,texImage2D:U,texImage3D:Q,pixelStorei:ie,getParameter:$,updateUBOMapping:Y,uniformBlockBinding:re,texStorage2D:T,texStorage3D:x,texSubImage2D:se,texSubImage3D:gt,compressedTexSubImage2D:Pe,compressedTexSubImage3D:Oe,scissor:oe,viewport:q,reset:xe}}function lS(i,e,t,n,r,s,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new Ke,h=new WeakMap,u=new Set,d,f=new WeakMap,p=new Set,v=new FinalizationRegistry(T=>p.delete(T)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(T,x){return m?new OffscreenCanvas(T,x):Kr("canvas")}function S(T,x,U){let Q=1,$=Oe(T);if(($.width>U||$.height>U)&&(Q=U/Math.max($.width,$.height)),Q<1)if(typeof HTMLImageElement<"u"&&T instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&T instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&T instanceof ImageBitmap||typeof VideoFrame<"u"&&T instanceof VideoFrame){let ie=Math.floor(Q*$.width),oe=Math.floor(Q*$.height);d===void 0&&(d=g(ie,oe));let q=x?g(ie,oe):d;return q.width=ie,q.height=oe,q.getContext("2d").drawImage(T,0,0,ie,oe),Ce("WebGLRenderer: Texture has been resized from ("+$.width+"x"+$.height+") to ("+ie+"x"+oe+")."),q}else return"data"in T&&Ce("WebGLRenderer: Image in DataTexture is too big ("+$.width+"x"+$.height+")."),T;return T}function A(T){return T.type===mt&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:T.generateMipmaps}function M(T){i.generateMipmap(T)}function E(T){return T.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:T.isWebGL3DRenderTarget?i.TEXTURE_3D:T.isWebGLArrayRenderTarget||T.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function b(T,x,U,Q,$,ie=!1){if(T!==null){if(i[T]!==void 0)return i[T];Ce("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+T+"'")}let oe;Q&&(oe=e.get("EXT_texture_norm16"),oe||Ce("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let q=x;if(x===i.RED&&(U===i.FLOAT&&(q=i.R32F),U===i.HALF_FLOAT&&(q=i.R16F),U===i.UNSIGNED_BYTE&&(q=i.R8),U===i.UNSIGNED_SHORT&&oe&&(q=oe.R16_EXT),U===i.SHORT&&oe&&(q=oe.R16_SNORM_EXT)),x===i.RED_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.R8UI),U===i.UNSIGNED_SHORT&&(q=i.R16UI),U===i.UNSIGNED_INT&&(q=i.R32UI),U===i.BYTE&&(q=i.R8I),U===i.SHORT&&(q=i.R16I),U===i.INT&&(q=i.R32I)),x===i.RG&&(U===i.FLOAT&&(q=i.RG32F),U===i.HALF_FLOAT&&(q=i.RG16F),U===i.UNSIGNED_BYTE&&(q=i.RG8),U===i.UNSIGNED_SHORT&&oe&&(q=oe.RG16_EXT),U===i.SHORT&&oe&&(q=oe.RG16_SNORM_EXT)),x===i.RG_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.RG8UI),U===i.UNSIGNED_SHORT&&(q=i.RG16UI),U===i.UNSIGNED_INT&&(q=i.RG32UI),U===i.BYTE&&(q=i.RG8I),U===i.SHORT&&(q=i.RG16I),U===i.INT&&(q=i.RG32I)),x===i.RGB_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.RGB8UI),U===i.UNSIGNED_SHORT&&(q=i.RGB16UI),U===i.UNSIGNED_INT&&(q=i.RGB32UI),U===i.BYTE&&(q=i.RGB8I),U===i.SHORT&&(q=i.RGB16I),U===i.INT&&(q=i.RGB32I)),x===i.RGBA_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.RGBA8UI),U===i.UNSIGNED_SHORT&&(q=i.RGBA16UI),U===i.UNSIGNED_INT&&(q=i.RGBA32UI),U===i.BYTE&&(q=i.RGBA8I),U===i.SHORT&&(q=i.RGBA16I),U===i.INT&&(q=i.RGBA32I)),x===i.RGB&&(U===i.UNSIGNED_SHORT&&oe&&(q=oe.RGB16_EXT),U===i.SHORT&&oe&&(q=oe.RGB16_SNORM_EXT),U===i.UNSIGNED_INT_5_9_9_9_REV&&(q=i.RGB9_E5),U===i.UNSIGNED_INT_10F_11F_11F_REV&&(q=i.R11F_G11F_B10F)),x===i.RGBA){let Y=ie?qr:Ge.getTransfer($);U===i.FLOAT&&(q=i.RGBA32F),U===i.HALF_FLOAT&&(q=i.RGBA16F),U===i.UNSIGNED_BYTE&&(q=Y===Je?i.SRGB8_ALPHA8:i.RGBA8),U===i.UNSIGNED_SHORT&&oe&&(q=oe.RGBA16_EXT),U===i.SHORT&&oe&&(q=oe.RGBA16_SNORM_EXT),U===i.UNSIGNED_SHORT_4_4_4_4&&(q=i.RGBA4),U===i.UNSIGNED_SHORT_5_5_5_1&&(q=i.RGB5_A1)}return(q===i.R16F||q===i.R32F||q===i.RG16F||q===i.RG32F||q===i.RGBA16F||q===i.RGBA32F)&&e.get("EXT_color_buffer_float"),q}function _(T,x){let U;return T?x===null||x===En||x===ki?U=i.DEPTH24_STENCIL8:x===mt?U=i.DEPTH32F_STENCIL8:x===vr&&(U=i.DEPTH24_STENCIL8,Ce("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):x===null||x===En||x===ki?U=i.DEPTH_COMPONENT24:x===mt?U=i.DEPTH_COMPONENT32F:x===vr&&(U=i.DEPTH_COMPONENT16),U}function w(T,x){return A(T)===!0||T.isFramebufferTexture&&T.minFilter!==it&&T.minFilter!==Ot?Math.log2(Math.max(x.width,x.height))+1:T.mipmaps.length>0?T.mipmaps.length:T.isCompressedTexture&&Array.isArray(T.image)?x.mipmaps.length:1}function N(T){let x=new WeakRef(T);n.get(T).__ref=x,p.add(x),v.register(T,x,x)}function C(T){let x=n.get(T).__ref;x!==void 0&&(p.delete(x),v.unregister(x))}function O(T){D(T.target)}function k(T){V(T.target)}function D(T){T.removeEventListener("dispose",O),C(T),Z(T),T.isVideoTexture&&h.delete(T),T.isHTMLTexture&&u.delete(T)}function V(T){T.removeEventListener("dispose",k),C(T),J(T)}function W(){for(let T of p){let x=T.deref();x!==void 0&&(x.isRenderTarget===!0?V(x):D(x))}p.clear(),u.clear()}function Z(T){let x=n.get(T);if(x.__webglInit===void 0)return;let U=T.source,Q=f.get(U);if(Q){let $=Q[x.__cacheKey];$.usedTimes--,$.usedTimes===0&&z(T),Object.keys(Q).length===0&&f.delete(U)}n.remove(T)}function z(T){let x=n.get(T);i.deleteTexture(x.__webglTexture);let U=T.source,Q=f.get(U);delete Q[x.__cacheKey],o.memory.textures--}function J(T){let x=n.get(T);x.__depthDisposeCallback&&x.__depthDisposeCallback();let U=T.depthTexture;if(U&&U.renderTarget===T&&D(U),T.isWebGLCubeRenderTarget)for(let $=0;$<6;$++){if(Array.isArray(x.__webglFramebuffer[$]))for(let ie=0;ie<x.__webglFramebuffer[$].length;ie++)i.deleteFramebuffer(x.__webglFramebuffer[$][ie]);else i.deleteFramebuffer(x.__webglFramebuffer[$]);x.__webglDepthbuffer&&i.deleteRenderbuffer(x.__webglDepthbuffer[$])}else{if(Array.isArray(x.__webglFramebuffer))for(let $=0;$<x.__webglFramebuffer.length;$++)i.deleteFramebuffer(x.__webglFramebuffer[$]);else i.deleteFramebuffer(x.__webglFramebuffer);if(x.__webglDepthbuffer&&i.deleteRenderbuffer(x.__webglDepthbuffer),x.__webglMultisampledFramebuffer&&i.deleteFramebuffer(x.__webglMultisampledFramebuffer),x.__webglColorRenderbuffer)for(let $=0;$<x.__webglColorRenderbuffer.length;$++)x.__webglColorRenderbuffer[$]&&i.deleteRenderbuffer(x.__webglColorRenderbuffer[$]);x.__webglDepthRenderbuffer&&i.deleteRenderbuffer(x.__webglDepthRenderbuffer)}let Q=T.textures;for(let $=0,ie=Q.length;$<ie;$++){let oe=n.get(Q[$]);oe.__webglTexture&&(i.deleteTexture(oe.__webglTexture),o.memory.textures--),n.remove(Q[$])}n.remove(T)}let H=0;function j(){H=0}function ge(){return H}function _e(T){H=T}function We(){let T=H;return T>=r.maxTextures&&Ce("WebGLTextures: Trying to use "+(T+1)+" texture units while this GPU supports only "+r.maxTextures),H+=1,T}function K(T){let x=[];return x.push(T.wrapS),x.push(T.wrapT),x.push(T.wrapR||0),x.push(T.magFilter),x.push(T.minFilter),x.push(T.anisotropy),x.push(T.internalFormat),x.push(T.format),x.push(T.type),x.push(T.generateMipmaps),x.push(T.mipmapsAutoUpdate),x.push(T.premultiplyAlpha),x.push(T.flipY),x.push(T.unpackAlignment),x.push(T.colorSpace),x.join()}function fe(T,x){let U=n.get(T);if(T.isVideoTexture&&gt(T),T.isRenderTargetTexture===!1&&T.isExternalTexture!==!0&&T.version>0&&U.__version!==T.version){let Q=T.image;if(Q===null)Ce("WebGLRenderer: Texture marked for update but no image data found.");else if(Q.complete===!1)Ce("WebGLRenderer: Texture marked for update but image is incomplete");else{ht(U,T,x);return}}else T.isExternalTexture&&(U.__webglTexture=T.sourceTexture?T.sourceTexture:null);t.bindTexture(i.TEXTURE_2D,U.__webglTexture,i.TEXTURE0+x)}function Se(T,x){let U=n.get(T);if(T.isRenderTargetTexture===!1&&T.version>0&&U.__version!==T.version){ht(U,T,x);return}else T.isExternalTexture&&(U.__webglTexture=T.sourceTexture?T.sourceTexture:null);t.bindTexture(i.TEXTURE_2D_ARRAY,U.__webglTexture,i.TEXTURE0+x)}function Re(T,x){let U=n.get(T);if(T.isRenderTargetTexture===!1&&T.version>0&&U.__version!==T.version){ht(U,T,x);return}t.bindTexture(i.TEXTURE_3D,U.__webglTexture,i.TEXTURE0+x)}function pe(T,x){let U=n.get(T);if(T.version>0&&U.__version!==T.version){sn(U,T,x);return}t.bindTexture(i.TEXTURE_CUBE_MAP,U.__webglTexture,i.TEXTURE0+x)}let Ue={[ar]:i.REPEAT,[hn]:i.CLAMP_TO_EDGE,[lr]:i.MIRRORED_REPEAT},dt={[it]:i.NEAREST,[Jo]:i.NEAREST_MIPMAP_NEAREST,[Yc]:i.NEAREST_MIPMAP_LINEAR,[Ot]:i.LINEAR,[Xd]:i.LINEAR_MIPMAP_NEAREST,[Vi]:i.LINEAR_MIPMAP_LINEAR},Ie={[$d]:i.NEVER,[ih]:i.ALWAYS,[Zd]:i.LESS,[th]:i.LEQUAL,[Jd]:i.EQUAL,[nh]:i.GEQUAL,[jd]:i.GREATER,[Qd]:i.NOTEQUAL};function je(T,x){let U=x.magFilter,Q=x.minFilter;if(x.type===mt&&x.format!==dn&&x.format!==zn&&e.has("OES_texture_float_linear")===!1&&((U!==it||Q!==it&&Q!==Jo)&&On("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),U=it,Q=Q!==it&&Q!==Ot&&x.mipmaps.length>0?Jo:it),i.texParameteri(T,i.TEXTURE_WRAP_S,Ue[x.wrapS]),i.texParameteri(T,i.TEXTURE_WRAP_T,Ue[x.wrapT]),(T===i.TEXTURE_3D||T===i.TEXTURE_2D_ARRAY)&&i.texParameteri(T,i.TEXTURE_WRAP_R,Ue[x.wrapR]),i.texParameteri(T,i.TEXTURE_MAG_FILTER,dt[U]),i.texParameteri(T,i.TEXTURE_MIN_FILTER,dt[Q]),x.compareFunction&&(i.texParameteri(T,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(T,i.TEXTURE_COMPARE_FUNC,Ie[x.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(x.magFilter===it||x.minFilter!==Yc&&x.minFilter!==Vi||x.type===mt&&e.has("OES_texture_float_linear")===!1)return;if(x.anisotropy>1||n.get(x).__currentAnisotropy){let $=e.get("EXT_texture_filter_anisotropic");i.texParameterf(T,$.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(x.anisotropy,r.getMaxAnisotropy())),n.get(x).__currentAnisotropy=x.anisotropy}}}function ot(T,x){let U=!1;T.__webglInit===void 0&&(T.__webglInit=!0,x.addEventListener("dispose",O),N(x));let Q=x.source,$=f.get(Q);$===void 0&&($={},f.set(Q,$));let ie=K(x);if(ie!==T.__cacheKey){$[ie]===void 0&&($[ie]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,U=!0),$[ie].usedTimes++;let oe=$[T.__cacheKey];oe!==void 0&&($[T.__cacheKey].usedTimes--,oe.usedTimes===0&&z(x)),T.__cacheKey=ie,T.__webglTexture=$[ie].texture}return U}function qe(T,x,U){return Math.floor(Math.floor(T/U)/x)}function bt(T,x,U,Q){let ie=T.updateRanges;if(ie.length===0)t.texSubImage2D(i.TEXTURE_2D,0,0,0,x.width,x.height,U,Q,x.data);else{ie.sort((xe,R)=>xe.start-R.start);let oe=0;for(let xe=1;xe<ie.length;xe++){let R=ie[oe],X=ie[xe],ee=R.start+R.count,ne=qe(X.start,x.width,4),ce=qe(R.start,x.width,4);X.start<=ee+1&&ne===ce&&qe(X.start+X.count-1,x.width,4)===ne?R.count=Math.max(R.count,X.start+X.count-R.start):(++oe,ie[oe]=X)}ie.length=oe+1;let q=t.getParameter(i.UNPACK_ROW_LENGTH),Y=t.getParameter(i.UNPACK_SKIP_PIXELS),re=t.getParameter(i.UNPACK_SKIP_ROWS);t.pixelStorei(i.UNPACK_ROW_LENGTH,x.width);for(let xe=0,R=ie.length;xe<R;xe++){let X=ie[xe],ee=Math.floor(X.start/4),ne=Math.ceil(X.count/4),ce=ee%x.width,he=Math.floor(ee/x.width),Le=ne,te=1;t.pixelStorei(i.UNPACK_SKIP_PIXELS,ce),t.pixelStorei(i.UNPACK_SKIP_ROWS,he),t.texSubImage2D(i.TEXTURE_2D,0,ce,he,Le,te,U,Q,x.data)}T.clearUpdateRanges(),t.pixelStorei(i.UNPACK_ROW_LENGTH,q),t.pixelStorei(i.UNPACK_SKIP_PIXELS,Y),t.pixelStorei(i.UNPACK_SKIP_ROWS,re)}}function ht(T,x,U){let Q=i.TEXTURE_2D;(x.isDataArrayTexture||x.isCompressedArrayTexture)&&(Q=i.TEXTURE_2D_ARRAY),x.isData3DTexture&&(Q=i.TEXTURE_3D);let $=ot(T,x),ie=x.source;t.bindTexture(Q,T.__webglTexture,i.TEXTURE0+U);let oe=n.get(ie);if(ie.version!==oe.__version||$===!0){if(t.activeTexture(i.TEXTURE0+U),(typeof ImageBitmap<"u"&&x.image instanceof ImageBitmap)===!1){let te=Ge.getPrimaries(Ge.workingColorSpace),Be=x.colorSpace===ri?null:Ge.getPrimaries(x.colorSpace),Ae=x.colorSpace===ri||te===Be?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,x.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,x.premultiplyAlpha),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Ae)}t.pixelStorei(i.UNPACK_ALIGNMENT,x.unpackAlignment);let Y=S(x.image,!1,r.maxTextureSize);Y=Pe(x,Y);let re=s.convert(x.format,x.colorSpace),xe=s.convert(x.type),R=b(x.internalFormat,re,xe,x.normalized,x.colorSpace,x.isVideoTexture);je(Q,x);let X,ee=x.mipmaps,ne=x.isVideoTexture!==!0,ce=oe.__version===void 0||$===!0,he=ie.dataReady,Le=w(x,Y);if(x.isDepthTexture)R=_(x.format===zn,x.type),ce&&(ne?t.texStorage2D(i.TEXTURE_2D,1,R,Y.width,Y.height):t.texImage2D(i.TEXTURE_2D,0,R,Y.width,Y.height,0,re,xe,null));else if(x.isDataTexture)if(ee.length>0){ne&&ce&&t.texStorage2D(i.TEXTURE_2D,Le,R,ee[0].width,ee[0].height);for(let te=0,Be=ee.length;te<Be;te++)X=ee[te],ne?he&&t.texSubImage2D(i.TEXTURE_2D,te,0,0,X.width,X.height,re,xe,X.data):t.texImage2D(i.TEXTURE_2D,te,R,X.width,X.height,0,re,xe,X.data);x.generateMipmaps=!1}else ne?(ce&&t.texStorage2D(i.TEXTURE_2D,Le,R,Y.width,Y.height),he&&bt(x,Y,re,xe)):t.texImage2D(i.TEXTURE_2D,0,R,Y.width,Y.height,0,re,xe,Y.data);else if(x.isCompressedTexture)if(x.isCompressedArrayTexture){ne&&ce&&t.texStorage3D(i.TEXTURE_2D_ARRAY,Le,R,ee[0].width,ee[0].height,Y.depth);for(let te=0,Be=ee.length;te<Be;te++)if(X=ee[te],x.format!==Ft)if(re!==null)if(ne){if(he)if(x.layerUpdates.size>0){let Ae=uh(X.width,X.height,x.format,x.type);for(let ue of x.layerUpdates){let Ve=X.data.subarray(ue*Ae/X.data.BYTES_PER_ELEMENT,(ue+1)*Ae/X.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,te,0,0,ue,X.width,X.height,1,re,Ve)}}else t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,te,0,0,0,X.width,X.height,Y.depth,re,X.data)}else t.compressedTexImage3D(i.TEXTURE_2D_ARRAY,te,R,X.width,X.height,Y.depth,0,X.data,0,0);else Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ne?he&&t.texSubImage3D(i.TEXTURE_2D_ARRAY,te,0,0,0,X.width,X.height,Y.depth,re,xe,X.data):t.texImage3D(i.TEXTURE_2D_ARRAY,te,R,X.width,X.height,Y.depth,0,re,xe,X.data);x.layerUpdates.size>0&&x.clearLayerUpdates()}else{ne&&ce&&t.texStorage2D(i.TEXTURE_2D,Le,R,ee[0].width,ee[0].height);for(let te=0,Be=ee.length;te<Be;te++)X=ee[te],x.format!==Ft?re!==null?ne?he&&t.compressedTexSubImage2D(i.TEXTURE_2D,te,0,0,X.width,X.height,re,X.data):t.compressedTexImage2D(i.TEXTURE_2D,te,R,X.width,X.height,0,X.data):Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ne?he&&t.texSubImage2D(i.TEXTURE_2D,te,0,0,X.width,X.height,re,xe,X.data):t.texImage2D(i.TEXTURE_2D,te,R,X.width,X.height,0,re,xe,X.data)}else if(x.isDataArrayTexture)if(ne){if(ce&&t.texStorage3D(i.TEXTURE_2D_ARRAY,Le,R,Y.width,Y.height,Y.depth),he)if(x.layerUpdates.size>0){let te=uh(Y.width,Y.height,x.format,x.type);for(let Be of x.layerUpdates){let Ae=Y.data.subarray(Be*te/Y.data.BYTES_PER_ELEMENT,(Be+1)*te/Y.data.BYTES_PER_ELEMENT);t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,Be,Y.width,Y.height,1,re,xe,Ae)}x.clearLayerUpdates()}else t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,Y.width,Y.height,Y.depth,re,xe,Y.data)}else t.texImage3D(i.TEXTURE_2D_ARRAY,0,R,Y.width,Y.height,Y.depth,0,re,xe,Y.data);else if(x.isData3DTexture)ne?(ce&&t.texStorage3D(i.TEXTURE_3D,Le,R,Y.width,Y.height,Y.depth),he&&t.texSubImage3D(i.TEXTURE_3D,0,0,0,0,Y.width,Y.height,Y.depth,re,xe,Y.data)):t.texImage3D(i.TEXTURE_3D,0,R,Y.width,Y.height,Y.depth,0,re,xe,Y.data);else if(x.isFramebufferTexture){if(ce)if(ne)t.texStorage2D(i.TEXTURE_2D,Le,R,Y.width,Y.height);else{let te=Y.width,Be=Y.height;for(let Ae=0;Ae<Le;Ae++)t.texImage2D(i.TEXTURE_2D,Ae,R,te,Be,0,re,xe,null),te>>=1,Be>>=1}}else if(x.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let te=i.canvas;if(te.getAttribute("content")!=="drawable"&&te.setAttribute("content","drawable"),Y.hasAttribute("drawable")||Y.setAttribute("drawable",""),Y.parentNode!==te){te.appendChild(Y),u.add(x),te.onpaint=Ve=>{let ft=Ve.changedElements;for(let xn of u)ft.includes(xn.image)&&(xn.needsUpdate=!0)},te.requestPaint();return}let Be;try{Be=te.getElementImageDefaultSize(Y)}catch(Ve){if(Ve.name!=="InvalidStateError")throw Ve;te.requestPaint();return}let Ae=Math.ceil(Be.width),ue=Math.ceil(Be.height);if(Ae===0||ue===0)return;(ce||T.__width!==Ae||T.__height!==ue)&&(t.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Ae,ue,0,i.RGBA,i.UNSIGNED_BYTE,null),T.__width=Ae,T.__height=ue),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,Y,{width:Ae,height:ue}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(ee.length>0){if(ne&&ce){let te=Oe(ee[0]);t.texStorage2D(i.TEXTURE_2D,Le,R,te.width,te.height)}for(let te=0,Be=ee.length;te<Be;te++)X=ee[te],ne?he&&t.texSubImage2D(i.TEXTURE_2D,te,0,0,re,xe,X):t.texImage2D(i.TEXTURE_2D,te,R,re,xe,X);x.generateMipmaps=!1}else if(ne){if(ce){let te=Oe(Y);t.texStorage2D(i.TEXTURE_2D,Le,R,te.width,te.height)}he&&t.texSubImage2D(i.TEXTURE_2D,0,0,0,re,xe,Y)}else t.texImage2D(i.TEXTURE_2D,0,R,re,xe,Y);A(x)&&x.mipmapsAutoUpdate===!0&&M(Q),oe.__version=ie.version,x.onUpdate&&x.onUpdate(x)}T.__version=x.version}function sn(T,x,U){if(x.image.length!==6)return;let Q=ot(T,x),$=x.source;t.bindTexture(i.TEXTURE_CUBE_MAP,T.__webglTexture,i.TEXTURE0+U);let ie=n.get($);if($.version!==ie.__version||Q===!0){t.activeTexture(i.TEXTURE0+U);let oe=Ge.getPrimaries(Ge.workingColorSpace),q=x.colorSpace===ri?null:Ge.getPrimaries(x.colorSpace),Y=x.colorSpace===ri||oe===q?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,x.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,x.premultiplyAlpha),t.pixelStorei(i.UNPACK_ALIGNMENT,x.unpackAlignment),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Y);let re=x.isCompressedTexture||x.image[0].isCompressedTexture,xe=x.image[0]&&x.image[0].isDataTexture,R=[];for(let ue=0;ue<6;ue++)!re&&!xe?R[ue]=S(x.image[ue],!0,r.maxCubemapSize):R[ue]=xe?x.image[ue].image:x.image[ue],R[ue]=Pe(x,R[ue]);let X=R[0],ee=s.convert(x.format,x.colorSpace),ne=s.convert(x.type),ce=b(x.internalFormat,ee,ne,x.normalized,x.colorSpace),he=x.isVideoTexture!==!0,Le=ie.__version===void 0||Q===!0,te=$.dataReady,Be=w(x,X);je(i.TEXTURE_CUBE_MAP,x);let Ae;if(x.isDepthTexture){if(ce=_(x.format===zn,x.type),Le)if(he)t.texStorage2D(i.TEXTURE_CUBE_MAP,1,ce,X.width,X.height);else for(let ue=0;ue<6;ue++)t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,0,ce,X.width,X.height,0,ee,ne,null)}else if(re){he&&Le&&t.texStorage2D(i.TEXTURE_CUBE_MAP,Be,ce,X.width,X.height);for(let ue=0;ue<6;ue++){Ae=R[ue].mipmaps;for(let Ve=0;Ve<Ae.length;Ve++){let ft=Ae[Ve];x.format!==Ft?ee!==null?he?te&&t.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve,0,0,ft.width,ft.height,ee,ft.data):t.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve,ce,ft.width,ft.height,0,ft.data):Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):he?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve,0,0,ft.width,ft.height,ee,ne,ft.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve,ce,ft.width,ft.height,0,ee,ne,ft.data)}}}else{if(Ae=x.mipmaps,he&&Le){Ae.length>0&&Be++;let ue=Oe(R[0]);t.texStorage2D(i.TEXTURE_CUBE_MAP,Be,ce,ue.width,ue.height)}for(let ue=0;ue<6;ue++)if(xe){he?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,0,0,0,R[ue].width,R[ue].height,ee,ne,R[ue].data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,0,ce,R[ue].width,R[ue].height,0,ee,ne,R[ue].data);for(let Ve=0;Ve<Ae.length;Ve++){let xn=Ae[Ve].image[ue].image;he?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve+1,0,0,xn.width,xn.height,ee,ne,xn.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve+1,ce,xn.width,xn.height,0,ee,ne,xn.data)}}else{he?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,0,0,0,ee,ne,R[ue]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,0,ce,ee,ne,R[ue]);for(let Ve=0;Ve<Ae.length;Ve++){let ft=Ae[Ve];he?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve+1,0,0,ee,ne,ft.image[ue]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+ue,Ve+1,ce,ee,ne,ft.image[ue])}}}A(x)&&x.mipmapsAutoUpdate===!0&&M(i.TEXTURE_CUBE_MAP),ie.__version=$.version,x.onUpdate&&x.onUpdate(x)}T.__version=x.version}function at(T,x,U,Q,$,ie){let oe=s.convert(U.format,U.colorSpace),q=s.convert(U.type),Y=b(U.internalFormat,oe,q,U.normalized,U.colorSpace),re=n.get(x),xe=n.get(U);if(xe.__renderTarget=x,!re.__hasExternalTextures){let R=Math.max(1,x.width>>ie),X=Math.max(1,x.height>>ie);$===i.TEXTURE_3D||$===i.TEXTURE_2D_ARRAY?t.texImage3D($,ie,Y,R,X,x.depth,0,oe,q,null):t.texImage2D($,ie,Y,R,X,0,oe,q,null)}t.bindFramebuffer(i.FRAMEBUFFER,T),se(x)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,Q,$,xe.__webglTexture,0,ct(x)):($===i.TEXTURE_2D||$>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&$<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,Q,$,xe.__webglTexture,ie),t.bindFramebuffer(i.FRAMEBUFFER,null)}function _n(T,x,U){if(i.bindRenderbuffer(i.RENDERBUFFER,T),x.depthBuffer){let Q=x.depthTexture,$=Q&&Q.isDepthTexture?Q.type:null,ie=_(x.stencilBuffer,$),oe=x.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;se(x)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ct(x),ie,x.width,x.height):U?i.renderbufferStorageMultisample(i.RENDERBUFFER,ct(x),ie,x.width,x.height):i.renderbufferStorage(i.RENDERBUFFER,ie,x.width,x.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,oe,i.RENDERBUFFER,T)}else{let Q=x.textures;for(let $=0;$<Q.length;$++){let ie=Q[$],oe=s.convert(ie.format,ie.colorSpace),q=s.convert(ie.type),Y=b(ie.internalFormat,oe,q,ie.normalized,ie.colorSpace);se(x)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ct(x),Y,x.width,x.height):U?i.renderbufferStorageMultisample(i.RENDERBUFFER,ct(x),Y,x.width,x.height):i.renderbufferStorage(i.RENDERBUFFER,Y,x.width,x.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function Mt(T,x,U){let Q=x.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(i.FRAMEBUFFER,T),!(x.depthTexture&&x.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let $=n.get(x.depthTexture);$.__renderTarget=x;let ie=Q?x.depthTexture.image[0]:x.depthTexture.image;(!$.__webglTexture||ie.width!==x.width||ie.height!==x.height)&&(ie.width=x.width,ie.height=x.height,x.depthTexture.needsUpdate=!0),Q?pe(x.depthTexture,0):fe(x.depthTexture,0);let oe=$.__webglTexture,q=ct(x),Y=Q?i.TEXTURE_CUBE_MAP_POSITIVE_X+U:i.TEXTURE_2D,re=x.depthTexture.format===zn?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(x.depthTexture.format===dn)se(x)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,re,Y,oe,0,q):i.framebufferTexture2D(i.FRAMEBUFFER,re,Y,oe,0);else if(x.depthTexture.format===zn)se(x)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,re,Y,oe,0,q):i.framebufferTexture2D(i.FRAMEBUFFER,re,Y,oe,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function Xt(T){let x=n.get(T),U=T.isWebGLCubeRenderTarget===!0;if(x.__boundDepthTexture!==T.depthTexture){let Q=T.depthTexture;if(x.__depthDisposeCallback&&x.__depthDisposeCallback(),Q){let $=()=>{delete x.__boundDepthTexture,delete x.__depthDisposeCallback,Q.removeEventListener("dispose",$)};Q.addEventListener("dispose",$),x.__depthDisposeCallback=$}x.__boundDepthTexture=Q}if(T.depthTexture&&!x.__autoAllocateDepthBuffer)if(U)for(let Q=0;Q<6;Q++)Mt(x.__webglFramebuffer[Q],T,Q);else T.texture.mipmaps.length>0?Mt(x.__webglFramebuffer[0],T,0):Mt(x.__webglFramebuffer,T,0);else if(U){x.__webglDepthbuffer=[];for(let Q=0;Q<6;Q++)if(t.bindFramebuffer(i.FRAMEBUFFER,x.__webglFramebuffer[Q]),x.__webglDepthbuffer[Q]===void 0)x.__webglDepthbuffer[Q]=i.createRenderbuffer(),_n(x.__webglDepthbuffer[Q],T,!1);else{let $=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ie=x.__webglDepthbuffer[Q];i.bindRenderbuffer(i.RENDERBUFFER,ie),i.framebufferRenderbuffer(i.FRAMEBUFFER,$,i.RENDERBUFFER,ie)}}else if(T.texture.mipmaps.length>0?t.bindFramebuffer(i.FRAMEBUFFER,x.__webglFramebuffer[0]):t.bindFramebuffer(i.FRAMEBUFFER,x.__webglFramebuffer),x.__webglDepthbuffer===void 0)x.__webglDepthbuffer=i.createRenderbuffer(),_n(x.__webglDepthbuffer,T,!1);else{let $=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ie=x.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,ie),i.framebufferRenderbuffer(i.FRAMEBUFFER,$,i.RENDERBUFFER,ie)}t.bindFramebuffer(i.FRAMEBUFFER,null)}function on(T,x,U){let Q=n.get(T);x!==void 0&&at(Q.__webglFramebuffer,T,T.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),U!==void 0&&Xt(T)}function an(T){let x=T.texture,U=n.get(T),Q=n.get(x);T.addEventListener("dispose",k),N(T);let $=T.textures,ie=T.isWebGLCubeRenderTarget===!0,oe=$.length>1;if(oe||(Q.__webglTexture===void 0&&(Q.__webglTexture=i.createTexture()),Q.__version=x.version,o.memory.textures++),ie){U.__webglFramebuffer=[];for(let q=0;q<6;q++)if(x.mipmaps.length>0){U.__webglFramebuffer[q]=[];for(let Y=0;Y<x.mipmaps.length;Y++)U.__webglFramebuffer[q][Y]=i.createFramebuffer()}else U.__webglFramebuffer[q]=i.createFramebuffer()}else{if(x.mipmaps.length>0){U.__webglFramebuffer=[];for(let q=0;q<x.mipmaps.length;q++)U.__webglFramebuffer[q]=i.createFramebuffer()}else U.__webglFramebuffer=i.createFramebuffer();if(oe)for(let q=0,Y=$.length;q<Y;q++){let re=n.get($[q]);re.__webglTexture===void 0&&(re.__webglTexture=i.createTexture(),o.memory.textures++)}if(T.samples>0&&se(T)===!1){U.__webglMultisampledFramebuffer=i.createFramebuffer(),U.__webglColorRenderbuffer=[],t.bindFramebuffer(i.FRAMEBUFFER,U.__webglMultisampledFramebuffer);for(let q=0;q<$.length;q++){let Y=$[q];U.__webglColorRenderbuffer[q]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,U.__webglColorRenderbuffer[q]);let re=s.convert(Y.format,Y.colorSpace),xe=s.convert(Y.type),R=b(Y.internalFormat,re,xe,Y.normalized,Y.colorSpace,T.isXRRenderTarget===!0),X=ct(T);i.renderbufferStorageMultisample(i.RENDERBUFFER,X,R,T.width,T.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+q,i.RENDERBUFFER,U.__webglColorRenderbuffer[q])}i.bindRenderbuffer(i.RENDERBUFFER,null),T.depthBuffer&&(U.__webglDepthRenderbuffer=i.createRenderbuffer(),_n(U.__webglDepthRenderbuffer,T,!0)),t.bindFramebuffer(i.FRAMEBUFFER,null)}}if(ie){t.bindTexture(i.TEXTURE_CUBE_MAP,Q.__webglTexture),je(i.TEXTURE_CUBE_MAP,x);for(let q=0;q<6;q++)if(x.mipmaps.length>0)for(let Y=0;Y<x.mipmaps.length;Y++)at(U.__webglFramebuffer[q][Y],T,x,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+q,Y);else at(U.__webglFramebuffer[q],T,x,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+q,0);A(x)?M(i.TEXTURE_CUBE_MAP):x.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,x.mipmaps.length-1),t.unbindTexture()}else if(oe){for(let q=0,Y=$.length;q<Y;q++){let re=$[q],xe=n.get(re),R=i.TEXTURE_2D;(T.isWebGL3DRenderTarget||T.isWebGLArrayRenderTarget)&&(R=T.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(R,xe.__webglTexture),je(R,re),at(U.__webglFramebuffer,T,re,i.COLOR_ATTACHMENT0+q,R,0),A(re)&&M(R)}t.unbindTexture()}else{let q=i.TEXTURE_2D;if((T.isWebGL3DRenderTarget||T.isWebGLArrayRenderTarget)&&(q=T.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(q,Q.__webglTexture),je(q,x),x.mipmaps.length>0)for(let Y=0;Y<x.mipmaps.length;Y++)at(U.__webglFramebuffer[Y],T,x,i.COLOR_ATTACHMENT0,q,Y);else at(U.__webglFramebuffer,T,x,i.COLOR_ATTACHMENT0,q,0);A(x)?M(q):x.mipmaps.length>0&&i.texParameteri(q,i.TEXTURE_MAX_LEVEL,x.mipmaps.length-1),t.unbindTexture()}T.depthBuffer&&Xt(T)}function L(T){let x=T.textures;for(let U=0,Q=x.length;U<Q;U++){let $=x[U];if(A($)&&$.mipmapsAutoUpdate===!0){let ie=E(T),oe=n.get($).__webglTexture;t.bindTexture(ie,oe),M(ie),t.unbindTexture()}}}let ln=[];function lt(T){if(T.samples>0){if(se(T)===!1){let x=T.textures,U=T.width,Q=T.height,$=i.COLOR_BUFFER_BIT,ie=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,oe=n.get(T),q=x.length>1;if(q)for(let re=0;re<x.length;re++)t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.RENDERBUFFER,null),t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.TEXTURE_2D,null,0);t.bindFramebuffer(i.READ_FRAMEBUFFER,oe.__webglMultisampledFramebuffer),T.texture.mipmaps.length>0?t.bindFramebuffer(i.DRAW_FRAMEBUFFER,oe.__webglFramebuffer[0]):t.bindFramebuffer(i.DRAW_FRAMEBUFFER,oe.__webglFramebuffer);for(let re=0;re<x.length;re++){if(T.resolveDepthBuffer&&(T.depthBuffer&&($|=i.DEPTH_BUFFER_BIT),T.stencilBuffer&&T.resolveStencilBuffer&&($|=i.STENCIL_BUFFER_BIT)),q){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,oe.__webglColorRenderbuffer[re]);let xe=n.get(x[re]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,xe,0)}i.blitFramebuffer(0,0,U,Q,0,0,U,Q,$,i.NEAREST),l===!0&&(ln.length=0,ln.push(i.COLOR_ATTACHMENT0+re),T.depthBuffer&&T.storeMultisampledDepthBuffer===!1&&ln.push(ie),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,ln))}if(t.bindFramebuffer(i.READ_FRAMEBUFFER,null),t.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),q)for(let re=0;re<x.length;re++){t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.RENDERBUFFER,oe.__webglColorRenderbuffer[re]);let xe=n.get(x[re]).__webglTexture;t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.TEXTURE_2D,xe,0)}t.bindFramebuffer(i.DRAW_FRAMEBUFFER,oe.__webglMultisampledFramebuffer)}else if(T.depthBuffer&&T.storeMultisampledDepthBuffer===!1&&l){let x=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[x])}}}function ct(T){return Math.min(r.maxSamples,T.samples)}function se(T){let x=n.get(T);return T.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&x.__useRenderToTexture!==!1}function gt(T){let x=o.render.frame;h.get(T)!==x&&(h.set(T,x),T.update())}function Pe(T,x){let U=T.colorSpace,Q=T.format,$=T.type;return T.isCompressedTexture===!0||T.isVideoTexture===!0||U!==Ni&&U!==ri&&(Ge.getTransfer(U)===Je?(Q!==Ft||$!==tn)&&Ce("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):De("WebGLTextures: Unsupported texture color space:",U)),x}function Oe(T){return typeof HTMLImageElement<"u"&&T instanceof HTMLImageElement?(c.width=T.naturalWidth||T.width,c.height=T.naturalHeight||T.height):typeof VideoFrame<"u"&&T instanceof VideoFrame?(c.width=T.displayWidth,c.height=T.displayHeight):(c.width=T.width,c.height=T.height),c}this.allocateTextureUnit=We,this.resetTextureUnits=j,this.getTextureUnits=ge,this.setTextureUnits=_e,this.setTexture2D=fe,this.setTexture2DArray=Se,this.setTexture3D=Re,this.setTextureCube=pe,this.rebindTextures=on,this.setupRenderTarget=an,this.updateRenderTargetMipmap=L,this.updateMultisampleRenderTarget=lt,this.setupDepthRenderbuffer=Xt,this.setupFrameBufferTexture=at,this.useMultisampledRTT=se,this.dispose=W}function cS(i,e){function t(n,r=ri){let s,o=Ge.getTransfer(r);if(n===tn)return i.UNSIGNED_BYTE;if(n===Qo)return i.UNSIGNED_SHORT_4_4_4_4;if(n===ea)return i.UNSIGNED_SHORT_5_5_5_1;if(n===Zc)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===Jc)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===Kc)return i.BYTE;if(n===$c)return i.SHORT;if(n===vr)return i.UNSIGNED_SHORT;if(n===jo)return i.INT;if(n===En)return i.UNSIGNED_INT;if(n===mt)return i.FLOAT;if(n===nn)return i.HALF_FLOAT;if(n===jc)return i.ALPHA;if(n===Qc)return i.RGB;if(n===Ft)return i.RGBA;if(n===dn)return i.DEPTH_COMPONENT;if(n===zn)return i.DEPTH_STENCIL;if(n===Gn)return i.RED;if(n===ta)return i.RED_INTEGER;if(n===xi)return i.RG;if(n===na)return i.RG_INTEGER;if(n===ia)return i.RGBA_INTEGER;if(n===us||n===ds||n===fs||n===ps)if(o===Je)if(s=e.get("WEBGL_compressed_texture_s3tc_srgb"),s!==null){if(n===us)return s.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===ds)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===fs)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===ps)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(s=e.get("WEBGL_compressed_texture_s3tc"),s!==null){if(n===us)return s.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===ds)return s.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===fs)return s.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===ps)return s.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===ra||n===sa||n===oa||n===aa)if(s=e.get("WEBGL_compressed_texture_pvrtc"),s!==null){if(n===ra)return s.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===sa)return s.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===oa)return s.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===aa)return s.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===la||n===ca||n===ha||n===ua||n===da||n===ms||n===fa)if(s=e.get("WEBGL_compressed_texture_etc"),s!==null){if(n===la||n===ca)return o===Je?s.COMPRESSED_SRGB8_ETC2:s.COMPRESSED_RGB8_ETC2;if(n===ha)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:s.COMPRESSED_RGBA8_ETC2_EAC;if(n===ua)return s.COMPRESSED_R11_EAC;if(n===da)return s.COMPRESSED_SIGNED_R11_EAC;if(n===ms)return s.COMPRESSED_RG11_EAC;if(n===fa)return s.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===pa||n===ma||n===ga||n===va||n===_a||n===xa||n===ya||n===Sa||n===wa||n===ba||n===Ma||n===Ta||n===Aa||n===Ea)if(s=e.get("WEBGL_compressed_texture_astc"),s!==null){if(n===pa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:s.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===ma)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:s.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===ga)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:s.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===va)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:s.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===_a)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:s.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===xa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:s.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===ya)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:s.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===Sa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:s.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===wa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:s.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===ba)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:s.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Ma)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:s.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Ta)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:s.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===Aa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:s.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===Ea)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:s.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===Ra||n===Ca||n===Ia)if(s=e.get("EXT_texture_compression_bptc"),s!==null){if(n===Ra)return o===Je?s.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:s.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Ca)return s.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===Ia)return s.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Pa||n===La||n===gs||n===Da)if(s=e.get("EXT_texture_compression_rgtc"),s!==null){if(n===Pa)return s.COMPRESSED_RED_RGTC1_EXT;if(n===La)return s.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===gs)return s.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Da)return s.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===ki?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:t}}var hS=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,uS=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,Sh=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new ns(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new Fn({vertexShader:hS,fragmentShader:uS,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new Wt(new is(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},wh=class extends Un{constructor(e,t){super();let n=this,r=null,s=1,o=null,a="local-floor",l=1,c=null,h=null,u=null,d=null,f=null,p=null,v=typeof XRWebGLBinding<"u",m=new Sh,g={},S=t.getContextAttributes(),A=null,M=null,E=[],b=[],_=new Ke,w=null,N=null,C=new jt;C.viewport=new He;let O=new jt;O.viewport=new He;let k=[C,O],D=new Ko,V=null,W=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(K){let fe=E[K];return fe===void 0&&(fe=new dr,E[K]=fe),fe.getTargetRaySpace()},this.getControllerGrip=function(K){let fe=E[K];return fe===void 0&&(fe=new dr,E[K]=fe),fe.getGripSpace()},this.getHand=function(K){let fe=E[K];return fe===void 0&&(fe=new dr,E[K]=fe),fe.getHandSpace()};function Z(K){let fe=b.indexOf(K.inputSource);if(fe===-1)return;let Se=E[fe];Se!==void 0&&(Se.update(K.inputSource,K.frame,c||o),Se.dispatchEvent({type:K.type,data:K.inputSource}))}function z(){r.removeEventListener("select",Z),r.removeEventListener("selectstart",Z),r.removeEventListener("selectend",Z),r.removeEventListener("squeeze",Z),r.removeEventListener("squeezestart",Z),r.removeEventListener("squeezeend",Z),r.removeEventListener("end",z),r.removeEventListener("inputsourceschange",J);for(let K=0;K<E.length;K++){let fe=b[K];fe!==null&&(b[K]=null,E[K].disconnect(fe))}V=null,W=null,m.reset();for(let K in g)delete g[K];if(e.setRenderTarget(A),f=null,d=null,u=null,r=null,M=null,We.stop(),n.isPresenting=!1,e.setPixelRatio(w),e.setSize(_.width,_.height,!1),N!==null){let K=N.camera;K.fov=N.fov,K.zoom=N.zoom,K.updateProjectionMatrix(),N=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(K){s=K,n.isPresenting===!0&&Ce("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(K){a=K,n.isPresenting===!0&&Ce("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(K){c=K},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return u===null&&v&&(u=new XRWebGLBinding(r,t)),u},this.getFrame=function(){return p},this.getSession=function(){return r},this.setSession=async function(K){if(r=K,r!==null){if(A=e.getRenderTarget(),r.addEventListener("select",Z),r.addEventListener("selectstart",Z),r.addEventListener("selectend",Z),r.addEventListener("squeeze",Z),r.addEventListener("squeezestart",Z),r.addEventListener("squeezeend",Z),r.addEventListener("end",z),r.addEventListener("inputsourceschange",J),S.xrCompatible!==!0&&await t.makeXRCompatible(),w=e.getPixelRatio(),e.getSize(_),v&&"createProjectionLayer"in XRWebGLBinding.prototype){let Se=null,Re=null,pe=null;S.depth&&(pe=S.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,Se=S.stencil?zn:dn,Re=S.stencil?ki:En);let Ue={colorFormat:t.RGBA8,depthFormat:pe,scaleFactor:s};u=this.getBinding(),d=u.createProjectionLayer(Ue),r.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),M=new et(d.textureWidth,d.textureHeight,{format:Ft,type:tn,depthTexture:new An(d.textureWidth,d.textureHeight,Re,void 0,void 0,void 0,void 0,void 0,void 0,Se),stencilBuffer:S.stencil,colorSpace:e.outputColorSpace,samples:S.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let Se={antialias:S.antialias,alpha:!0,depth:S.depth,stencil:S.stencil,framebufferScaleFactor:s};f=new XRWebGLLayer(r,t,Se),r.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),M=new et(f.framebufferWidth,f.framebufferHeight,{format:Ft,type:tn,colorSpace:e.outputColorSpace,stencilBuffer:S.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}M.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await r.requestReferenceSpace(a),We.setContext(r),We.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return m.getDepthTexture()};function J(K){for(let fe=0;fe<K.removed.length;fe++){let Se=K.removed[fe],Re=b.indexOf(Se);Re>=0&&(b[Re]=null,E[Re].disconnect(Se))}for(let fe=0;fe<K.added.length;fe++){let Se=K.added[fe],Re=b.indexOf(Se);if(Re===-1){for(let Ue=0;Ue<E.length;Ue++)if(Ue>=b.length){b.push(Se),Re=Ue;break}else if(b[Ue]===null){b[Ue]=Se,Re=Ue;break}if(Re===-1)break}let pe=E[Re];pe&&pe.connect(Se)}}function H(K,fe){fe===null?K.matrixWorld.copy(K.matrix):K.matrixWorld.multiplyMatrices(fe.matrixWorld,K.matrix),K.matrixWorldInverse.copy(K.matrixWorld).invert()}this.updateCamera=function(K){if(r===null)return;let fe=K.near,Se=K.far;m.texture!==null&&(m.depthNear>0&&(fe=m.depthNear),m.depthFar>0&&(Se=m.depthFar)),D.near=O.near=C.near=fe,D.far=O.far=C.far=Se,(V!==D.near||W!==D.far)&&(r.updateRenderState({depthNear:D.near,depthFar:D.far}),V=D.near,W=D.far),D.layers.mask=K.layers.mask|6,C.layers.mask=D.layers.mask&-5,O.layers.mask=D.layers.mask&-3;let Re=K.parent,pe=D.cameras;H(D,Re);for(let Ue=0;Ue<pe.length;Ue++)H(pe[Ue],Re);D.projectionMatrix.copy(C.projectionMatrix),D.projectionMatrixInverse.copy(C.projectionMatrixInverse),N===null&&K.isPerspectiveCamera&&(N={camera:K,fov:K.fov,zoom:K.zoom}),j(K,D,Re)};function j(K,fe,Se){Se===null?K.matrix.copy(fe.matrixWorld):(K.matrix.copy(Se.matrixWorld),K.matrix.invert(),K.matrix.multiply(fe.matrixWorld)),K.matrix.decompose(K.position,K.quaternion,K.scale),K.updateMatrixWorld(!0),K.projectionMatrix.copy(fe.projectionMatrix),K.projectionMatrixInverse.copy(fe.projectionMatrixInverse),K.isPerspectiveCamera&&(K.fov=hr*2*Math.atan(1/K.projectionMatrix.elements[5]),K.zoom=1)}this.getCamera=function(){return D},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(K){l=K,d!==null&&(d.fixedFoveation=K),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=K)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(D)},this.getCameraTexture=function(K){return g[K]};let ge=null;function _e(K,fe){if(h=fe.getViewerPose(c||o),p=fe,h!==null){let Se=h.views;f!==null&&(e.setRenderTargetFramebuffer(M,f.framebuffer),e.setRenderTarget(M));let Re=!1;Se.length!==D.cameras.length&&(D.cameras.length=0,Re=!0);for(let Ie=0;Ie<Se.length;Ie++){let je=Se[Ie],ot=null;if(f!==null)ot=f.getViewport(je);else{let bt=u.getViewSubImage(d,je);ot=bt.viewport,Ie===0&&(e.setRenderTargetTextures(M,bt.colorTexture,bt.depthStencilTexture),e.setRenderTarget(M))}let qe=k[Ie];qe===void 0&&(qe=new jt,qe.layers.enable(Ie),qe.viewport=new He,k[Ie]=qe),qe.matrix.fromArray(je.transform.matrix),qe.matrix.decompose(qe.position,qe.quaternion,qe.scale),qe.projectionMatrix.fromArray(je.projectionMatrix),qe.projectionMatrixInverse.copy(qe.projectionMatrix).invert(),qe.viewport.set(ot.x,ot.y,ot.width,ot.height),Ie===0&&(D.matrix.copy(qe.matrix),D.matrix.decompose(D.position,D.quaternion,D.scale)),Re===!0&&D.cameras.push(qe)}let pe=r.enabledFeatures;if(pe&&pe.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&v){u=n.getBinding();let Ie=u.getDepthInformation(Se[0]);Ie&&Ie.isValid&&Ie.texture&&m.init(Ie,r.renderState)}if(pe&&pe.includes("camera-access")&&v){e.state.unbindTexture(),u=n.getBinding();for(let Ie=0;Ie<Se.length;Ie++){let je=Se[Ie].camera;if(je){let ot=g[je];ot||(ot=new ns,g[je]=ot);let qe=u.getCameraImage(je);ot.sourceTexture=qe}}}}for(let Se=0;Se<E.length;Se++){let Re=b[Se],pe=E[Se];Re!==null&&pe!==void 0&&pe.update(Re,fe,c||o)}ge&&ge(K,fe),fe.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:fe}),p=null}let We=new Df;We.setAnimationLoop(_e),this.setAnimationLoop=function(K){ge=K},this.dispose=function(){}}},dS=new ye,Wf=new Me;Wf.set(-1,0,0,0,1,0,0,0,1);function fS(i,e){function t(m,g){m.matrixAutoUpdate===!0&&m.updateMatrix(),g.value.copy(m.matrix)}function n(m,g){g.color.getRGB(m.fogColor.value,lh(i)),g.isFog?(m.fogNear.value=g.near,m.fogFar.value=g.far):g.isFogExp2&&(m.fogDensity.value=g.density)}function r(m,g,S,A,M){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?s(m,g):g.isMeshLambertMaterial?(s(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(s(m,g),u(m,g)):g.isMeshPhongMaterial?(s(m,g),h(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(s(m,g),d(m,g),g.isMeshPhysicalMaterial&&f(m,g,M)):g.isMeshMatcapMaterial?(s(m,g),p(m,g)):g.isMeshDepthMaterial?s(m,g):g.isMeshDistanceMaterial?(s(m,g),v(m,g)):g.isMeshNormalMaterial?s(m,g):g.isLineBasicMaterial?(o(m,g),g.isLineDashedMaterial&&a(m,g)):g.isPointsMaterial?l(m,g,S,A):g.isSpriteMaterial?c(m,g):g.isShadowMaterial?(m.color.value.copy(g.color),m.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function s(m,g){m.opacity.value=g.opacity,g.color&&m.diffuse.value.copy(g.color),g.emissive&&m.emissive.value.copy(g.emissive).multiplyScalar(g.emissiveIntensity),g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.bumpMap&&(m.bumpMap.value=g.bumpMap,t(g.bumpMap,m.bumpMapTransform),m.bumpScale.value=g.bumpScale,g.side===Ut&&(m.bumpScale.value*=-1)),g.normalMap&&(m.normalMap.value=g.normalMap,t(g.normalMap,m.normalMapTransform),m.normalScale.value.copy(g.normalScale),g.side===Ut&&m.normalScale.value.negate()),g.displacementMap&&(m.displacementMap.value=g.displacementMap,t(g.displacementMap,m.displacementMapTransform),m.displacementScale.value=g.displacementScale,m.displacementBias.value=g.displacementBias),g.emissiveMap&&(m.emissiveMap.value=g.emissiveMap,t(g.emissiveMap,m.emissiveMapTransform)),g.specularMap&&(m.specularMap.value=g.specularMap,t(g.specularMap,m.specularMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest);let S=e.get(g),A=S.envMap,M=S.envMapRotation;A&&(m.envMap.value=A,m.envMapRotation.value.setFromMatrix4(dS.makeRotationFromEuler(M)).transpose(),A.isCubeTexture&&A.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(Wf),m.reflectivity.value=g.reflectivity,m.ior.value=g.ior,m.refractionRatio.value=g.refractionRatio),g.lightMap&&(m.lightMap.value=g.lightMap,m.lightMapIntensity.value=g.lightMapIntensity,t(g.lightMap,m.lightMapTransform)),g.aoMap&&(m.aoMap.value=g.aoMap,m.aoMapIntensity.value=g.aoMapIntensity,t(g.aoMap,m.aoMapTransform))}function o(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform))}function a(m,g){m.dashSize.value=g.dashSize,m.totalSize.value=g.dashSize+g.gapSize,m.scale.value=g.scale}function l(m,g,S,A){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.size.value=g.size*S,m.scale.value=A*.5,g.map&&(m.map.value=g.map,t(g.map,m.uvTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function c(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.rotation.value=g.rotation,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function h(m,g){m.specular.value.copy(g.specular),m.shininess.value=Math.max(g.shininess,1e-4)}function u(m,g){g.gradientMap&&(m.gradientMap.value=g.gradientMap)}function d(m,g){m.metalness.value=g.metalness,g.metalnessMap&&(m.metalnessMap.value=g.metalnessMap,t(g.metalnessMap,m.metalnessMapTransform)),m.roughness.value=g.roughness,g.roughnessMap&&(m.roughnessMap.value=g.roughnessMap,t(g.roughnessMap,m.roughnessMapTransform)),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)}function f(m,g,S){m.ior.value=g.ior,g.diffuseRoughness>0&&(m.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&(m.diffuseRoughnessMap.value=g.diffuseRoughnessMap,t(g.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),g.sheen>0&&(m.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),m.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(m.sheenColorMap.value=g.sheenColorMap,t(g.sheenColorMap,m.sheenColorMapTransform)),g.sheenRoughnessMap&&(m.sheenRoughnessMap.value=g.sheenRoughnessMap,t(g.sheenRoughnessMap,m.sheenRoughnessMapTransform))),g.clearcoat>0&&(m.clearcoat.value=g.clearcoat,m.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(m.clearcoatMap.value=g.clearcoatMap,t(g.clearcoatMap,m.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,t(g.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(m.clearcoatNormalMap.value=g.clearcoatNormalMap,t(g.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===Ut&&m.clearcoatNormalScale.value.negate())),g.dispersion>0&&(m.dispersion.value=g.dispersion),g.retroreflectivity>0&&(m.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(m.iridescence.value=g.iridescence,m.iridescenceIOR.value=g.iridescenceIOR,m.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(m.iridescenceMap.value=g.iridescenceMap,t(g.iridescenceMap,m.iridescenceMapTransform)),g.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=g.iridescenceThicknessMap,t(g.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),g.transmission>0&&(m.transmission.value=g.transmission,m.transmissionSamplerMap.value=S.texture,m.transmissionSamplerSize.value.set(S.width,S.height),g.transmissionMap&&(m.transmissionMap.value=g.transmissionMap,t(g.transmissionMap,m.transmissionMapTransform)),m.thickness.value=g.thickness,g.thicknessMap&&(m.thicknessMap.value=g.thicknessMap,t(g.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=g.attenuationDistance,m.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(m.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(m.anisotropyMap.value=g.anisotropyMap,t(g.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=g.specularIntensity,m.specularColor.value.copy(g.specularColor),g.specularColorMap&&(m.specularColorMap.value=g.specularColorMap,t(g.specularColorMap,m.specularColorMapTransform)),g.specularIntensityMap&&(m.specularIntensityMap.value=g.specularIntensityMap,t(g.specularIntensityMap,m.specularIntensityMapTransform))}function p(m,g){g.matcap&&(m.matcap.value=g.matcap)}function v(m,g){let S=e.get(g).light;m.referencePosition.value.setFromMatrixPosition(S.matrixWorld),m.nearDistance.value=S.shadow.camera.near,m.farDistance.value=S.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:r}}function pS(i,e,t,n){let r={},s={};function o(S,A){let M=A.program;n.uniformBlockBinding(S,M,r[S.id])}function a(S,A){let M=r[S.id];M===void 0&&(p(S),M=l(S),r[S.id]=M,S.addEventListener("dispose",m));let E=A.program;n.updateUBOMapping(S,E);let b=e.render.frame;s[S.id]!==b&&(c(S),s[S.id]=b)}function l(S){let A=i.createBuffer(),M=S.__size,E=S.usage;return i.bindBuffer(i.UNIFORM_BUFFER,A),i.bufferData(i.UNIFORM_BUFFER,M,E),i.bindBuffer(i.UNIFORM_BUFFER,null),A}function c(S){let A=r[S.id],M=S.uniforms,E=S.__cache;i.bindBuffer(i.UNIFORM_BUFFER,A);for(let b=0,_=M.length;b<_;b++){let w=M[b];if(Array.isArray(w))for(let N=0,C=w.length;N<C;N++)h(w[N],b,N,E);else h(w,b,0,E)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function h(S,A,M,E){if(d(S,A,M,E)===!0){let b=S.__offset,_=S.value;if(Array.isArray(_)){let w=0;for(let N=0;N<_.length;N++){let C=_[N],O=v(C,!0);u(C,S.__data,w),w+=O.storage/Float32Array.BYTES_PER_ELEMENT}}else u(_,S.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,b,S.__data)}}function u(S,A,M){typeof S=="number"||typeof S=="boolean"?A[M]=S:S.isMatrix3?(A[M]=S.elements[0],A[M+1]=S.elements[1],A[M+2]=S.elements[2],A[M+3]=0,A[M+4]=S.elements[3],A[M+5]=S.elements[4],A[M+6]=S.elements[5],A[M+7]=0,A[M+8]=S.elements[6],A[M+9]=S.elements[7],A[M+10]=S.elements[8],A[M+11]=0):ArrayBuffer.isView(S)?A.set(S.subarray(0,A.length-M),M):S.toArray(A,M)}function d(S,A,M,E){let b=S.value,_=A+"_"+M;if(Array.isArray(b)){E[_]===void 0&&(E[_]=[]);let w=E[_],N=!1;for(let C=0;C<b.length;C++)f(b[C],w,C)===!0&&(N=!0);return N}return f(b,E,_)}function f(S,A,M){if(A[M]===void 0)return typeof S=="number"||typeof S=="boolean"?A[M]=S:ArrayBuffer.isView(S)?A[M]=S.slice():A[M]=S.clone(),!0;{let E=A[M];if(typeof S=="number"||typeof S=="boolean"){if(E!==S)return A[M]=S,!0}else{if(ArrayBuffer.isView(S))return!0;if(E.equals(S)===!1)return E.copy(S),!0}}return!1}function p(S){let A=S.uniforms,M=0,E=16;for(let _=0,w=A.length;_<w;_++){let N=Array.isArray(A[_])?A[_]:[A[_]];for(let C=0,O=N.length;C<O;C++){let k=N[C],D=Array.isArray(k.value)?k.value:[k.value],V=Array.isArray(A[_])||Array.isArray(k.value),W=M;for(let z=0,J=D.length;z<J;z++){let H=D[z],j=v(H,V),ge=M%E,_e=ge%j.boundary,We=ge+_e;M+=_e,We!==0&&E-We<j.storage&&(M+=E-We),z===0&&(W=M),M+=j.storage}let Z=k.type==="int"?Int32Array:k.type==="uint"?Uint32Array:Float32Array;k.__data=new Z((M-W)/Float32Array.BYTES_PER_ELEMENT),k.__offset=W}}let b=M%E;return b>0&&(M+=E-b),S.__size=M,S.__cache={},this}function v(S,A){let M={boundary:0,storage:0};return typeof S=="number"||typeof S=="boolean"?(M.boundary=4,M.storage=4):S.isVector2?(M.boundary=8,M.storage=8):S.isVector3||S.isColor?(M.boundary=16,M.storage=12):S.isVector4?(M.boundary=16,M.storage=16):S.isMatrix3?(M.boundary=16,M.storage=48):S.isMatrix4?(M.boundary=16,M.storage=64):S.isTexture?Ce("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(S)?(M.boundary=16,M.storage=S.byteLength):Ce("WebGLRenderer: Unsupported uniform value type.",S),A===!0&&(M.boundary=16,M.storage=Math.ceil(M.storage/16)*16),M}function m(S){let A=S.target;A.removeEventListener("dispose",m),i.deleteBuffer(r[A.id]),delete r[A.id],delete s[A.id]}function g(){for(let S in r)i.deleteBuffer(r[S]);r={},s={}}return{bind:o,update:a,dispose:g}}var mS=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Wn=null;function gS(){return Wn===null&&(Wn=new Tn(mS,16,16,xi,nn),Wn.name="DFG_LUT",Wn.minFilter=Ot,Wn.magFilter=Ot,Wn.wrapS=hn,Wn.wrapT=hn,Wn.generateMipmaps=!1,Wn.needsUpdate=!0),Wn}var Va=class{constructor(e={}){let{canvas:t=tf(),context:n=null,depth:r=!0,stencil:s=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:u=!1,reversedDepthBuffer:d=!1,outputBufferType:f=tn}=e;this.isWebGLRenderer=!0;let p;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");p=n.getContextAttributes().alpha}else p=o;let v=f,m=new Set([ia,na,ta]),g=new Set([tn,En,vr,ki,Qo,ea]),S=new Uint32Array(4),A=new Int32Array(4),M={textures:[],min:[],max:[],resolution:[],intensity:[]},E=null,b=null,_=[],w=[],N=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=kn,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let C=this,O=!1,k=null,D=null,V=null,W=null;this._outputColorSpace=Zt;let Z=0,z=0,J=null,H=-1,j=null,ge=new He,_e=new He,We=null,K=new Xe(0),fe=0,Se=t.width,Re=t.height,pe=1,Ue=null,dt=null,Ie=new He(0,0,Se,Re),je=new He(0,0,Se,Re),ot=!1,qe=new Ui,bt=new Co,ht=!1,sn=!1,at=new ye,_n=new I,Mt=new He,Xt={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},on=!1;function an(){return J===null?pe:1}let L=n;function ln(y,P){return t.getContext(y,P)}let lt,ct,se,gt,Pe,Oe,T,x,U,Q,$,ie,oe,q,Y,re,xe,R,X,ee,ne,ce,he;try{let y={alpha:!0,depth:r,stencil:s,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:u};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Be,!1),t.addEventListener("webglcontextrestored",Ae,!1),t.addEventListener("webglcontextcreationerror",ue,!1),L===null){let P="webgl2";if(L=ln(P,y),L===null)throw ln(P)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Le()}catch(y){throw t.removeEventListener("webglcontextlost",Be,!1),t.removeEventListener("webglcontextrestored",Ae,!1),t.removeEventListener("webglcontextcreationerror",ue,!1),De("WebGLRenderer: "+y.message),y}function Le(){lt=new Ex(L),lt.init(),ne=new cS(L,lt),ct=new gx(L,lt,e,ne),se=new aS(L,lt),ct.reversedDepthBuffer&&d&&se.buffers.depth.setReversed(!0),D=L.createFramebuffer(),V=L.createFramebuffer(),W=L.createFramebuffer(),gt=new Ix(L),Pe=new Yy,Oe=new lS(L,lt,se,Pe,ct,ne,gt),T=new Ax(C),x=new Cv(L),ce=new px(L,x),U=new Rx(L,x,gt,ce),Q=new Lx(L,U,x,ce,gt),R=new Px(L,ct,Oe),Y=new vx(Pe),$=new qy(C,T,lt,ct,ce,Y),ie=new fS(C,Pe),oe=new $y,q=new tS(lt),xe=new fx(C,T,se,Q,p,l),re=new oS(C,Q,ct),he=new pS(L,gt,ct,se),X=new mx(L,lt,gt),ee=new Cx(L,lt,gt),gt.programs=$.programs,C.capabilities=ct,C.extensions=lt,C.properties=Pe,C.renderLists=oe,C.shadowMap=re,C.state=se,C.info=gt}v!==tn&&(N=new Nx(v,t.width,t.height,a,r,s));let te=new wh(C,L);this.xr=te,this.getContext=function(){return L},this.getContextAttributes=function(){return L.getContextAttributes()},this.forceContextLoss=function(){let y=lt.get("WEBGL_lose_context");y&&y.loseContext()},this.forceContextRestore=function(){let y=lt.get("WEBGL_lose_context");y&&y.restoreContext()},this.getPixelRatio=function(){return pe},this.setPixelRatio=function(y){y===void 0||y===pe||(pe=y,this.setSize(Se,Re,!1))},this.getSize=function(y){return y.set(Se,Re)},this.setSize=function(y,P,G=!0){if(te.isPresenting){Ce("WebGLRenderer: Can't change size while VR device is presenting.");return}Se=y,Re=P,t.width=Math.floor(y*pe),t.height=Math.floor(P*pe),G===!0&&(t.style.width=y+"px",t.style.height=P+"px"),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,y,P)},this.getDrawingBufferSize=function(y){return y.set(Se*pe,Re*pe).floor()},this.setDrawingBufferSize=function(y,P,G){Se=y,Re=P,pe=G,t.width=Math.floor(y*G),t.height=Math.floor(P*G),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,y,P)},this.setEffects=function(y){if(v===tn){De("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(y){for(let P=0;P<y.length;P++)if(y[P].isOutputPass===!0){Ce("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}N.setEffects(y||[])},this.getCurrentViewport=function(y){return y.copy(ge)},this.getViewport=function(y){return y.copy(Ie)},this.setViewport=function(y,P,G,F){y.isVector4?Ie.set(y.x,y.y,y.z,y.w):Ie.set(y,P,G,F),se.viewport(ge.copy(Ie).multiplyScalar(an()).round())},this.getScissor=function(y){return y.copy(je)},this.setScissor=function(y,P,G,F){y.isVector4?je.set(y.x,y.y,y.z,y.w):je.set(y,P,G,F),se.scissor(_e.copy(je).multiplyScalar(an()).round())},this.getScissorTest=function(){return ot},this.setScissorTest=function(y){se.setScissorTest(ot=y)},this.setOpaqueSort=function(y){Ue=y},this.setTransparentSort=function(y){dt=y},this.getClearColor=function(y){return y.copy(xe.getClearColor())},this.setClearColor=function(){xe.setClearColor(...arguments)},this.getClearAlpha=function(){return xe.getClearAlpha()},this.setClearAlpha=function(){xe.setClearAlpha(...arguments)},this.clear=function(y=!0,P=!0,G=!0){let F=0;if(y){let B=!1;if(J!==null){let ae=J.texture.format;B=m.has(ae)}if(B){let ae=J.texture.type,we=g.has(ae),le=xe.getClearColor(),me=xe.getClearAlpha(),Ee=le.r,Ne=le.g,Ye=le.b;we?(S[0]=Ee,S[1]=Ne,S[2]=Ye,S[3]=me,L.clearBufferuiv(L.COLOR,0,S)):(A[0]=Ee,A[1]=Ne,A[2]=Ye,A[3]=me,L.clearBufferiv(L.COLOR,0,A))}else F|=L.COLOR_BUFFER_BIT}P&&(F|=L.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),G&&(F|=L.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),F!==0&&L.clear(F)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(y){y.setRenderer(this),k=y},this.dispose=function(){t.removeEventListener("webglcontextlost",Be,!1),t.removeEventListener("webglcontextrestored",Ae,!1),t.removeEventListener("webglcontextcreationerror",ue,!1),N!==null&&N.dispose(),xe.dispose(),oe.dispose(),q.dispose(),Oe.dispose(),Pe.dispose(),T.dispose(),Q.dispose(),U.dispose(),ce.dispose(),he.dispose(),$.dispose(),te.dispose(),te.removeEventListener("sessionstart",hu),te.removeEventListener("sessionend",uu),Ti.stop()};function Be(y){y.preventDefault(),sh("WebGLRenderer: Context Lost."),O=!0}function Ae(){sh("WebGLRenderer: Context Restored."),O=!1;let y=gt.autoReset,P=re.enabled,G=re.autoUpdate,F=re.needsUpdate,B=re.type;Le(),gt.autoReset=y,re.enabled=P,re.autoUpdate=G,re.needsUpdate=F,re.type=B}function ue(y){De("WebGLRenderer: A WebGL context could not be created. Reason: ",y.statusMessage)}function Ve(y){let P=y.target;P.removeEventListener("dispose",Ve),ft(P)}function ft(y){xn(y),Pe.remove(y)}function xn(y){let P=Pe.get(y).programs;P!==void 0&&(P.forEach(function(G){$.releaseProgram(G)}),(y.isShaderMaterial||y.isNodeMaterial)&&$.releaseShaderCache(y))}this.renderBufferDirect=function(y,P,G,F,B,ae){P===null&&(P=Xt);let we=B.isMesh&&B.matrixWorld.determinantAffine()<0,le=cg(y,P,G,F,B);se.setMaterial(F,we);let me=G.index,Ee=1;if(F.wireframe===!0){if(me=U.getWireframeAttribute(G),me===void 0)return;Ee=2}let Ne=G.drawRange,Ye=G.attributes.position,Te=Ne.start*Ee,ze=(Ne.start+Ne.count)*Ee;ae!==null&&(Te=Math.max(Te,ae.start*Ee),ze=Math.min(ze,(ae.start+ae.count)*Ee)),me!==null?(Te=Math.max(Te,0),ze=Math.min(ze,me.count)):Ye!=null&&(Te=Math.max(Te,0),ze=Math.min(ze,Ye.count));let ut=ze-Te;if(ut<0||ut===1/0)return;ce.setup(B,F,le,G,me);let nt,Qe=X;if(me!==null&&(nt=x.get(me),Qe=ee,Qe.setIndex(nt)),B.isMesh)F.wireframe===!0?(se.setLineWidth(F.wireframeLinewidth*an()),Qe.setMode(L.LINES)):Qe.setMode(L.TRIANGLES);else if(B.isLine){let Tt=F.linewidth;Tt===void 0&&(Tt=1),se.setLineWidth(Tt*an()),B.isLineSegments?Qe.setMode(L.LINES):B.isLineLoop?Qe.setMode(L.LINE_LOOP):Qe.setMode(L.LINE_STRIP)}else B.isPoints?Qe.setMode(L.POINTS):B.isSprite&&Qe.setMode(L.TRIANGLES);if(B.isBatchedMesh)if(lt.get("WEBGL_multi_draw"))Qe.renderMultiDraw(B._multiDrawStarts,B._multiDrawCounts,B._multiDrawCount);else{let Tt=B._multiDrawStarts,be=B._multiDrawCounts,Lt=B._multiDrawCount,Ze=me?x.get(me).bytesPerElement:1,Ai=Pe.get(F).currentProgram.getUniforms();for(let At=0;At<Lt;At++)Ai.setValue(L,"_gl_DrawID",At),Qe.render(Tt[At]/Ze,be[At])}else if(B.isInstancedMesh)Qe.renderInstances(Te,ut,B.count);else if(G.isInstancedBufferGeometry){let Tt=G._maxInstanceCount!==void 0?G._maxInstanceCount:1/0,be=Math.min(G.instanceCount,Tt);Qe.renderInstances(Te,ut,be)}else Qe.render(Te,ut)};function cu(y,P,G,F){k!==null&&y.isNodeMaterial&&k.setObject(F,y),ht===!0&&Y.setState(y,G,!1),y.transparent===!0&&y.side===mn&&y.forceSinglePass===!1?(y.side=Ut,y.needsUpdate=!0,Nr(y,P,F),y.side=vi,y.needsUpdate=!0,Nr(y,P,F),y.side=mn):Nr(y,P,F)}this.compile=function(y,P,G=null){G===null&&(G=y),k!==null&&k.renderStart(y,P,G),b=q.get(G),b.init(P),w.push(b),G.traverseVisible(function(B){B.isLight&&B.layers.test(P.layers)&&(b.pushLight(B),B.castShadow&&b.pushShadow(B))}),y!==G&&y.traverseVisible(function(B){B.isLight&&B.layers.test(P.layers)&&(b.pushLight(B),B.castShadow&&b.pushShadow(B))}),b.setupLights(),k!==null&&k.updateLights(b.state.lightsArray),sn=this.localClippingEnabled,ht=Y.init(this.clippingPlanes,sn),ht===!0&&Y.setGlobalState(this.clippingPlanes,P),k!==null&&re.render(b.state.shadowsArray,G,P);let F=new Set;return y.traverse(function(B){if(!(B.isMesh||B.isPoints||B.isLine||B.isSprite))return;let ae=B.material;if(ae)if(Array.isArray(ae))for(let we=0;we<ae.length;we++){let le=ae[we];cu(le,G,P,B),F.add(le)}else cu(ae,G,P,B),F.add(ae)}),b=w.pop(),k!==null&&k.renderEnd(),F},this.compileAsync=function(y,P,G=null){let F=this.compile(y,P,G);return new Promise(B=>{function ae(){if(F.forEach(function(we){let me=Pe.get(we).currentProgram;(me===void 0||me.isReady())&&F.delete(we)}),F.size===0){B(y);return}setTimeout(ae,10)}lt.get("KHR_parallel_shader_compile")!==null?ae():setTimeout(ae,10)})};let Yl=null;function ag(y){Yl&&Yl(y)}function hu(){Ti.stop()}function uu(){Ti.start()}let Ti=new Df;Ti.setAnimationLoop(ag),typeof self<"u"&&Ti.setContext(self),this.setAnimationLoop=function(y){Yl=y,te.setAnimationLoop(y),y===null?Ti.stop():Ti.start()},te.addEventListener("sessionstart",hu),te.addEventListener("sessionend",uu),this.render=function(y,P){if(P!==void 0&&P.isCamera!==!0){De("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(O===!0)return;k!==null&&k.renderStart(y,P);let G=te.enabled===!0&&te.isPresenting===!0,F=N!==null&&(J===null||G)&&N.begin(C,J);if(y.matrixWorldAutoUpdate===!0&&y.updateMatrixWorld(),P.parent===null&&P.matrixWorldAutoUpdate===!0&&P.updateMatrixWorld(),te.enabled===!0&&te.isPresenting===!0&&(N===null||N.isCompositing()===!1)&&(te.cameraAutoUpdate===!0&&te.updateCamera(P),P=te.getCamera()),y.isScene===!0&&y.onBeforeRender(C,y,P,J),b=q.get(y,w.length),b.init(P),b.state.textureUnits=Oe.getTextureUnits(),w.push(b),at.multiplyMatrices(P.projectionMatrix,P.matrixWorldInverse),P.isArrayCamera?bt.setFromArrayCamera(P):qe.setFromProjectionMatrix(at,un,P.reversedDepth),sn=this.localClippingEnabled,ht=Y.init(this.clippingPlanes,sn),E=oe.get(y,_.length),E.init(),_.push(E),this.info.render.frame++,te.enabled===!0&&te.isPresenting===!0){let we=C.xr.getDepthSensingMesh();we!==null&&Kl(we,P,-1/0,C.sortObjects)}Kl(y,P,0,C.sortObjects),E.finish(),k!==null&&k.updateLights(b.state.lightsArray),C.sortObjects===!0&&E.sort(Ue,dt),on=te.enabled===!1||te.isPresenting===!1||te.hasDepthSensing()===!1,on&&xe.addToRenderList(E,y),this.info.autoReset===!0&&this.info.reset(),ht===!0&&Y.beginShadows();let B=b.state.shadowsArray;if(re.render(B,y,P),ht===!0&&Y.endShadows(),(F&&N.hasRenderPass())===!1){let we=E.opaque,le=E.transmissive;if(b.setupLights(),P.isArrayCamera){let me=P.cameras;if(le.length>0)for(let Ee=0,Ne=me.length;Ee<Ne;Ee++){let Ye=me[Ee];fu(we,le,y,Ye)}on&&xe.render(y);for(let Ee=0,Ne=me.length;Ee<Ne;Ee++){let Ye=me[Ee];du(E,y,Ye,Ye.viewport)}}else le.length>0&&fu(we,le,y,P),on&&xe.render(y),du(E,y,P)}J!==null&&z===0&&(Oe.updateMultisampleRenderTarget(J),Oe.updateRenderTargetMipmap(J)),F&&N.end(C),y.isScene===!0&&y.onAfterRender(C,y,P),ce.resetDefaultState(),H=-1,j=null,w.pop(),w.length>0?(b=w[w.length-1],Oe.setTextureUnits(b.state.textureUnits),ht===!0&&Y.setGlobalState(C.clippingPlanes,b.state.camera)):b=null,_.pop(),_.length>0?E=_[_.length-1]:E=null,k!==null&&k.renderEnd()};function Kl(y,P,G,F){if(y.visible===!1)return;if(y.layers.test(P.layers)){if(y.isGroup)G=y.renderOrder;else if(y.isLOD)y.autoUpdate===!0&&y.update(P);else if(y.isLight)b.pushLight(y),y.castShadow&&b.pushShadow(y);else if(y.isSprite){let we=P.isArrayCamera?bt:qe;if(!y.frustumCulled||y.intersectsFrustum(we)){F&&Mt.setFromMatrixPosition(y.matrixWorld).applyMatrix4(at);let le=Q.update(y),me=y.material;me.visible&&E.push(y,le,me,G,Mt.z,null,P)}}else if(y.isMesh||y.isLine||y.isPoints){let we=P.isArrayCamera?bt:qe;if(!y.frustumCulled||y.intersectsFrustum(we)){let le=Q.update(y),me=y.material;if(F&&(y.boundingSphere!==void 0?(y.boundingSphere===null&&y.computeBoundingSphere(),Mt.copy(y.boundingSphere.center)):(le.boundingSphere===null&&le.computeBoundingSphere(),Mt.copy(le.boundingSphere.center)),Mt.applyMatrix4(y.matrixWorld).applyMatrix4(at)),Array.isArray(me)){let Ee=le.groups;for(let Ne=0,Ye=Ee.length;Ne<Ye;Ne++){let Te=Ee[Ne],ze=me[Te.materialIndex];ze&&ze.visible&&E.push(y,le,ze,G,Mt.z,Te,P)}}else me.visible&&E.push(y,le,me,G,Mt.z,null,P)}}}let ae=y.children;for(let we=0,le=ae.length;we<le;we++)Kl(ae[we],P,G,F)}function du(y,P,G,F){let{opaque:B,transmissive:ae,transparent:we}=y;b.setupLightsView(G),ht===!0&&Y.setGlobalState(C.clippingPlanes,G),F&&se.viewport(ge.copy(F)),B.length>0&&Ns(B,P,G),ae.length>0&&Ns(ae,P,G),we.length>0&&Ns(we,P,G),se.buffers.depth.setTest(!0),se.buffers.depth.setMask(!0),se.buffers.color.setMask(!0),se.setPolygonOffset(!1)}function fu(y,P,G,F){if((G.isScene===!0?G.overrideMaterial:null)!==null)return;if(b.state.transmissionRenderTarget[F.id]===void 0){let Te=lt.has("EXT_color_buffer_half_float")||lt.has("EXT_color_buffer_float");b.state.transmissionRenderTarget[F.id]=new et(1,1,{generateMipmaps:!0,type:Te?nn:tn,minFilter:Vi,samples:Math.max(4,ct.samples),stencilBuffer:s,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:Ge.workingColorSpace})}let ae=b.state.transmissionRenderTarget[F.id],we=F.viewport||ge;ae.setSize(we.z*C.transmissionResolutionScale,we.w*C.transmissionResolutionScale);let le=C.getRenderTarget(),me=C.getActiveCubeFace(),Ee=C.getActiveMipmapLevel();C.setRenderTarget(ae),C.getClearColor(K),fe=C.getClearAlpha(),fe<1&&C.setClearColor(16777215,.5),C.clear(),on&&xe.render(G);let Ne=C.toneMapping;C.toneMapping=kn;let Ye=F.viewport;if(F.viewport!==void 0&&(F.viewport=void 0),b.setupLightsView(F),ht===!0&&Y.setGlobalState(C.clippingPlanes,F),Ns(y,G,F),Oe.updateMultisampleRenderTarget(ae),Oe.updateRenderTargetMipmap(ae),lt.has("WEBGL_multisampled_render_to_texture")===!1){let Te=!1;for(let ze=0,ut=P.length;ze<ut;ze++){let nt=P[ze],{object:Qe,geometry:Tt,material:be,group:Lt}=nt;if(be.side===mn&&Qe.layers.test(F.layers)){let Ze=be.side;be.side=Ut,be.needsUpdate=!0,pu(Qe,G,F,Tt,be,Lt),be.side=Ze,be.needsUpdate=!0,Te=!0}}Te===!0&&(Oe.updateMultisampleRenderTarget(ae),Oe.updateRenderTargetMipmap(ae))}C.setRenderTarget(le,me,Ee),C.setClearColor(K,fe),Ye!==void 0&&(F.viewport=Ye),C.toneMapping=Ne}function Ns(y,P,G){let F=P.isScene===!0?P.overrideMaterial:null;for(let B=0,ae=y.length;B<ae;B++){let we=y[B],{object:le,geometry:me,group:Ee}=we,Ne=we.material;Ne.allowOverride===!0&&F!==null&&(Ne=F),le.layers.test(G.layers)&&pu(le,P,G,me,Ne,Ee)}}function pu(y,P,G,F,B,ae){k!==null&&B.isNodeMaterial&&k.setObject(y,B),y.onBeforeRender(C,P,G,F,B,ae),y.modelViewMatrix.multiplyMatrices(G.matrixWorldInverse,y.matrixWorld),y.normalMatrix.getNormalMatrix(y.modelViewMatrix),B.onBeforeRender(C,P,G,F,y,ae),B.transparent===!0&&B.side===mn&&B.forceSinglePass===!1?(B.side=Ut,B.needsUpdate=!0,C.renderBufferDirect(G,P,F,B,y,ae),B.side=vi,B.needsUpdate=!0,C.renderBufferDirect(G,P,F,B,y,ae),B.side=mn):C.renderBufferDirect(G,P,F,B,y,ae),y.onAfterRender(C,P,G,F,B,ae)}function mu(y){let P=0;for(let G of y)G.texture!==null&&P++;return P}function Nr(y,P,G){P.isScene!==!0&&(P=Xt);let F=Pe.get(y),B=b.state.lights,ae=b.state.shadowsArray,we=B.state.version,le=$.getParameters(y,B.state,ae,P,G,b.state.lightProbeGridArray),me=$.getProgramCacheKey(le),Ee=F.programs;F.environment=y.isMeshStandardMaterial||y.isMeshLambertMaterial||y.isMeshPhongMaterial?P.environment:null,F.fog=P.fog;let Ne=y.isMeshStandardMaterial||y.isMeshLambertMaterial&&!y.envMap||y.isMeshPhongMaterial&&!y.envMap;F.envMap=T.get(y.envMap||F.environment,Ne),F.envMapRotation=F.environment!==null&&y.envMap===null?P.environmentRotation:y.envMapRotation,Ee===void 0&&(y.addEventListener("dispose",Ve),Ee=new Map,F.programs=Ee,F.programVariants=new Map);let Ye=Ee.get(me);if(Ye!==void 0){if(F.currentProgram===Ye&&F.lightsStateVersion===we)return vu(y,le),Ye}else le.uniforms=$.getUniforms(y),k!==null&&y.isNodeMaterial&&k.build(y,G,le),y.onBeforeCompile(le,C),Ye=$.acquireProgram(le,me),Ee.set(me,Ye),F.uniforms=le.uniforms;let Te=F.uniforms;return(!y.isShaderMaterial&&!y.isRawShaderMaterial||y.clipping===!0)&&(Te.clippingPlanes=Y.uniform),vu(y,le),F.needsLights=ug(y),F.lightsStateVersion=we,F.needsLights&&(Te.ambientLightColor.value=B.state.ambient,Te.sunLights.value=B.state.sun,Te.sunLightShadows.value=B.state.sunShadow,Te.directionalLights.value=B.state.directional,Te.directionalLightShadows.value=B.state.directionalShadow,Te.spotLights.value=B.state.spot,Te.spotLightShadows.value=B.state.spotShadow,Te.rectAreaLights.value=B.state.rectArea,Te.ltc_1.value=B.state.rectAreaLTC1,Te.ltc_2.value=B.state.rectAreaLTC2,Te.pointLights.value=B.state.point,Te.pointLightShadows.value=B.state.pointShadow,Te.hemisphereLights.value=B.state.hemi,Te.sunShadowMatrix.value=B.state.sunShadowMatrix,Te.sunShadowCascade.value=B.state.sunShadowCascade,Te.directionalShadowMatrix.value=B.state.directionalShadowMatrix,Te.spotLightMatrix.value=B.state.spotLightMatrix,Te.spotLightMap.value=B.state.spotLightMap,Te.pointShadowMatrix.value=B.state.pointShadowMatrix),F.numLightProbeGrids=mu(b.state.lightProbeGridArray),F.currentProgram=Ye,F.uniformsList=null,Ye}function lg(y,P,G,F,B){let ae=Pe.get(y),we=ae.currentProgram.id+","+F+","+B,le=ae.programVariants.get(we);return le===void 0?(le=Nr(y,P,G),ae.programVariants.set(we,le)):(ae.currentProgram=le,ae.uniformsList=null,ae.outputColorSpace=F,ae.toneMapping=B),le}function gu(y){if(y.uniformsList===null){let P=y.currentProgram.getUniforms();y.uniformsList=xr.seqWithValue(P.seq,y.uniforms)}return y.uniformsList}function vu(y,P){let G=Pe.get(y);G.outputColorSpace=P.outputColorSpace,G.batching=P.batching,G.batchingColor=P.batchingColor,G.instancing=P.instancing,G.instancingColor=P.instancingColor,G.instancingMorph=P.instancingMorph,G.skinning=P.skinning,G.morphTargets=P.morphTargets,G.morphNormals=P.morphNormals,G.morphColors=P.morphColors,G.morphTargetsCount=P.morphTargetsCount,G.numClippingPlanes=P.numClippingPlanes,G.numIntersection=P.numClipIntersection,G.vertexAlphas=P.vertexAlphas,G.vertexTangents=P.vertexTangents,G.toneMapping=P.toneMapping}function cg(y,P,G,F,B){P.isScene!==!0&&(P=Xt),Oe.resetTextureUnits();let ae=P.fog,we=F.isMeshStandardMaterial||F.isMeshLambertMaterial||F.isMeshPhongMaterial?P.environment:null,le=J===null?C.outputColorSpace:J.isXRRenderTarget===!0?J.texture.colorSpace:Ge.workingColorSpace,me=F.isMeshStandardMaterial||F.isMeshLambertMaterial&&!F.envMap||F.isMeshPhongMaterial&&!F.envMap,Ee=T.get(F.envMap||we,me),Ne=F.vertexColors===!0&&!!G.attributes.color&&G.attributes.color.itemSize===4,Ye=!!G.attributes.tangent&&(!!F.normalMap||F.anisotropy>0),Te=!!G.morphAttributes.position,ze=!!G.morphAttributes.normal,ut=!!G.morphAttributes.color,nt=kn;F.toneMapped&&(J===null||J.isXRRenderTarget===!0)&&(nt=C.toneMapping);let Qe=G.morphAttributes.position||G.morphAttributes.normal||G.morphAttributes.color,Tt=Qe!==void 0?Qe.length:0,be=Pe.get(F),Lt=b.state.lights;if(ht===!0&&(sn===!0||y!==j)){let rt=y===j&&F.id===H;Y.setState(F,y,rt)}let Ze=!1,Ai=!1;F.version===be.__version?be.needsLights&&be.lightsStateVersion!==Lt.state.version||B.isBatchedMesh&&be.batching===!1||!B.isBatchedMesh&&be.batching===!0||B.isBatchedMesh&&be.batchingColor===!0&&B._colorsTexture===null||B.isBatchedMesh&&be.batchingColor===!1&&B._colorsTexture!==null||B.isInstancedMesh&&be.instancing===!1||!B.isInstancedMesh&&be.instancing===!0||B.isSkinnedMesh&&be.skinning===!1||!B.isSkinnedMesh&&be.skinning===!0||B.isInstancedMesh&&be.instancingColor===!0&&B.instanceColor===null||B.isInstancedMesh&&be.instancingColor===!1&&B.instanceColor!==null||B.isInstancedMesh&&be.instancingMorph===!0&&B.morphTexture===null||B.isInstancedMesh&&be.instancingMorph===!1&&B.morphTexture!==null||be.envMap!==Ee||F.fog===!0&&be.fog!==ae||be.numClippingPlanes!==void 0&&(be.numClippingPlanes!==Y.numPlanes||be.numIntersection!==Y.numIntersection)||be.vertexAlphas!==Ne||be.vertexTangents!==Ye||be.morphTargets!==Te||be.morphNormals!==ze||be.morphColors!==ut||be.morphTargetsCount!==Tt||be.numLightProbeGrids!==mu(b.state.lightProbeGridArray)?Ze=!0:(be.outputColorSpace!==le||be.toneMapping!==nt)&&(Ai=!0):(Ze=!0,be.__version=F.version);let At=be.currentProgram;(Ze===!0||Ai===!0)&&(At=Ai===!0?lg(F,P,B,le,nt):Nr(F,P,B),k&&F.isNodeMaterial&&k.onUpdateProgram(F,At,be));let Os=!1,oi=!1,Ei=!1,$e=At.getUniforms(),yt=be.uniforms;if(se.useProgram(At.program)&&(Os=!0,oi=!0,Ei=!0),F.id!==H&&(H=F.id,oi=!0),Os||j!==y){se.buffers.depth.getReversed()&&y.reversedDepth!==!0&&(y._reversedDepth=!0,y.updateProjectionMatrix()),$e.setValue(L,"projectionMatrix",y.projectionMatrix),$e.setValue(L,"viewMatrix",y.matrixWorldInverse);let vt=$e.map.cameraPosition;vt!==void 0&&vt.setValue(L,_n.setFromMatrixPosition(y.matrixWorld)),ct.logarithmicDepthBuffer&&$e.setValue(L,"logDepthBufFC",2/(Math.log(y.far+1)/Math.LN2)),(F.isMeshPhongMaterial||F.isMeshToonMaterial||F.isMeshLambertMaterial||F.isMeshBasicMaterial||F.isMeshStandardMaterial||F.isShaderMaterial)&&$e.setValue(L,"isOrthographic",y.isOrthographicCamera===!0),j!==y&&(j=y,oi=!0,Ei=!0)}if(be.needsLights&&(Lt.state.sunShadowMap.length>0&&$e.setValue(L,"sunShadowMap",Lt.state.sunShadowMap,Oe),Lt.state.directionalShadowMap.length>0&&$e.setValue(L,"directionalShadowMap",Lt.state.directionalShadowMap,Oe),Lt.state.spotShadowMap.length>0&&$e.setValue(L,"spotShadowMap",Lt.state.spotShadowMap,Oe),Lt.state.pointShadowMap.length>0&&$e.setValue(L,"pointShadowMap",Lt.state.pointShadowMap,Oe)),B.isSkinnedMesh){$e.setOptional(L,B,"bindMatrix"),$e.setOptional(L,B,"bindMatrixInverse");let rt=B.skeleton;rt&&(rt.boneTexture===null&&rt.computeBoneTexture(),$e.setValue(L,"boneTexture",rt.boneTexture,Oe))}B.isBatchedMesh&&($e.setOptional(L,B,"batchingTexture"),$e.setValue(L,"batchingTexture",B._matricesTexture,Oe),$e.setOptional(L,B,"batchingIdTexture"),$e.setValue(L,"batchingIdTexture",B._indirectTexture,Oe),$e.setOptional(L,B,"batchingColorTexture"),B._colorsTexture!==null&&$e.setValue(L,"batchingColorTexture",B._colorsTexture,Oe));let yn=G.morphAttributes;if((yn.position!==void 0||yn.normal!==void 0||yn.color!==void 0)&&R.update(B,G,At),(oi||be.receiveShadow!==B.receiveShadow)&&(be.receiveShadow=B.receiveShadow,$e.setValue(L,"receiveShadow",B.receiveShadow)),(F.isMeshStandardMaterial||F.isMeshLambertMaterial||F.isMeshPhongMaterial)&&F.envMap===null&&P.environment!==null&&(yt.envMapIntensity.value=P.environmentIntensity),yt.dfgLUT!==void 0&&(yt.dfgLUT.value=gS()),oi){if($e.setValue(L,"toneMappingExposure",C.toneMappingExposure),be.needsLights&&hg(yt,Ei),ae&&F.fog===!0&&ie.refreshFogUniforms(yt,ae),ie.refreshMaterialUniforms(yt,F,pe,Re,b.state.transmissionRenderTarget[y.id]),be.needsLights&&be.numLightProbeGrids>0){let rt=M,vt=0;for(let Cn of b.state.lightProbeGridArray)Cn.texture!==null&&(rt.textures[vt]=Cn.texture,rt.min[vt]=Cn.boundingBox.min,rt.max[vt]=Cn.boundingBox.max,rt.resolution[vt]=Cn.resolution,rt.intensity[vt]=Cn.intensity,vt++);for(let Cn in rt)rt[Cn].length=vt;yt.probesSH.value=rt.textures,yt.probesMin.value=rt.min,yt.probesMax.value=rt.max,yt.probesResolution.value=rt.resolution,yt.probesIntensity.value=rt.intensity}xr.upload(L,gu(be),yt,Oe)}if(F.isShaderMaterial&&F.uniformsNeedUpdate===!0&&(xr.upload(L,gu(be),yt,Oe),F.uniformsNeedUpdate=!1),F.isSpriteMaterial&&$e.setValue(L,"center",B.center),$e.setValue(L,"modelViewMatrix",B.modelViewMatrix),$e.setValue(L,"normalMatrix",B.normalMatrix),$e.setValue(L,"modelMatrix",B.matrixWorld),F.uniformsGroups!==void 0){let rt=F.uniformsGroups;for(let vt=0,Cn=rt.length;vt<Cn;vt++){let xu=rt[vt];he.update(xu,At),he.bind(xu,At)}}return At}function hg(y,P){y.ambientLightColor.needsUpdate=P,y.sunLights.needsUpdate=P,y.sunLightShadows.needsUpdate=P,y.directionalLights.needsUpdate=P,y.directionalLightShadows.needsUpdate=P,y.pointLights.needsUpdate=P,y.pointLightShadows.needsUpdate=P,y.spotLights.needsUpdate=P,y.spotLightShadows.needsUpdate=P,y.rectAreaLights.needsUpdate=P,y.hemisphereLights.needsUpdate=P}function ug(y){return y.isMeshLambertMaterial||y.isMeshToonMaterial||y.isMeshPhongMaterial||y.isMeshStandardMaterial||y.isShadowMaterial||y.isShaderMaterial&&y.lights===!0}this.getActiveCubeFace=function(){return Z},this.getActiveMipmapLevel=function(){return z},this.getRenderTarget=function(){return J},this.setRenderTargetTextures=function(y,P,G){let F=Pe.get(y);F.__autoAllocateDepthBuffer=y.resolveDepthBuffer===!1,F.__autoAllocateDepthBuffer===!1&&(F.__useRenderToTexture=!1),Pe.get(y.texture).__webglTexture=P,Pe.get(y.depthTexture).__webglTexture=F.__autoAllocateDepthBuffer?void 0:G,F.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(y,P){let G=Pe.get(y);G.__webglFramebuffer=P,G.__useDefaultFramebuffer=P===void 0},this.setRenderTarget=function(y,P=0,G=0){J=y,Z=P,z=G;let F=null,B=!1,ae=!1;if(y){let le=Pe.get(y);if(le.__useDefaultFramebuffer!==void 0){se.bindFramebuffer(L.FRAMEBUFFER,le.__webglFramebuffer),ge.copy(y.viewport),_e.copy(y.scissor),We=y.scissorTest,se.viewport(ge),se.scissor(_e),se.setScissorTest(We),H=-1;return}else if(le.__webglFramebuffer===void 0)Oe.setupRenderTarget(y);else if(le.__hasExternalTextures)Oe.rebindTextures(y,Pe.get(y.texture).__webglTexture,Pe.get(y.depthTexture).__webglTexture);else if(y.depthBuffer){let Ne=y.depthTexture;if(le.__boundDepthTexture!==Ne){if(Ne!==null&&Pe.has(Ne)&&(y.width!==Ne.image.width||y.height!==Ne.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Oe.setupDepthRenderbuffer(y)}}let me=y.texture;(me.isData3DTexture||me.isDataArrayTexture||me.isCompressedArrayTexture)&&(ae=!0);let Ee=Pe.get(y).__webglFramebuffer;y.isWebGLCubeRenderTarget?(Array.isArray(Ee[P])?F=Ee[P][G]:F=Ee[P],B=!0):y.samples>0&&Oe.useMultisampledRTT(y)===!1?F=Pe.get(y).__webglMultisampledFramebuffer:Array.isArray(Ee)?F=Ee[G]:F=Ee,ge.copy(y.viewport),_e.copy(y.scissor),We=y.scissorTest}else ge.copy(Ie).multiplyScalar(pe).round(),_e.copy(je).multiplyScalar(pe).round(),We=ot;if(G!==0&&(F=D),se.bindFramebuffer(L.FRAMEBUFFER,F)&&se.drawBuffers(y,F),se.viewport(ge),se.scissor(_e),se.setScissorTest(We),B){let le=Pe.get(y.texture);L.framebufferTexture2D(L.FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_CUBE_MAP_POSITIVE_X+P,le.__webglTexture,G)}else if(ae){let le=P;for(let me=0;me<y.textures.length;me++){let Ee=Pe.get(y.textures[me]);L.framebufferTextureLayer(L.FRAMEBUFFER,L.COLOR_ATTACHMENT0+me,Ee.__webglTexture,G,le)}}else if(y!==null&&G!==0){let le=Pe.get(y.texture);L.framebufferTexture2D(L.FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_2D,le.__webglTexture,G)}H=-1};function _u(y){let P=Pe.get(y);return(P.__readFormat!==y.format||P.__readType!==y.type)&&(P.__readFormat=y.format,P.__readType=y.type,P.__formatReadable=ct.textureFormatReadable(y.format),P.__typeReadable=ct.textureTypeReadable(y.type)),P}this.readRenderTargetPixels=function(y,P,G,F,B,ae,we,le=0){if(!(y&&y.isWebGLRenderTarget)){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let me=Pe.get(y).__webglFramebuffer;if(y.isWebGLCubeRenderTarget&&we!==void 0&&(me=me[we]),Array.isArray(me)&&(me=me[0]),me){let Ee=se.getBoundFramebuffer(L.READ_FRAMEBUFFER);se.bindFramebuffer(L.READ_FRAMEBUFFER,me);try{let Ne=y.textures[le],Ye=Ne.format,Te=Ne.type;y.textures.length>1&&L.readBuffer(L.COLOR_ATTACHMENT0+le);let ze=_u(Ne);if(ze.__formatReadable===!1){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(ze.__typeReadable===!1){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}P>=0&&P<=y.width-F&&G>=0&&G<=y.height-B&&L.readPixels(P,G,F,B,ne.convert(Ye),ne.convert(Te),ae)}finally{se.bindFramebuffer(L.READ_FRAMEBUFFER,Ee)}}},this.readRenderTargetPixelsAsync=async function(y,P,G,F,B,ae,we,le=0){if(!(y&&y.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let me=Pe.get(y).__webglFramebuffer;if(y.isWebGLCubeRenderTarget&&we!==void 0&&(me=me[we]),Array.isArray(me)&&(me=me[0]),me)if(P>=0&&P<=y.width-F&&G>=0&&G<=y.height-B){let Ee=se.getBoundFramebuffer(L.READ_FRAMEBUFFER);se.bindFramebuffer(L.READ_FRAMEBUFFER,me);let Ne=y.textures[le],Ye=Ne.format,Te=Ne.type;y.textures.length>1&&L.readBuffer(L.COLOR_ATTACHMENT0+le);let ze=_u(Ne);if(ze.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(ze.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let ut=L.createBuffer();L.bindBuffer(L.PIXEL_PACK_BUFFER,ut),L.bufferData(L.PIXEL_PACK_BUFFER,ae.byteLength,L.STREAM_READ),L.readPixels(P,G,F,B,ne.convert(Ye),ne.convert(Te),0),L.bindBuffer(L.PIXEL_PACK_BUFFER,null),se.bindFramebuffer(L.READ_FRAMEBUFFER,Ee);let nt=L.fenceSync(L.SYNC_GPU_COMMANDS_COMPLETE,0);return L.flush(),await rf(L,nt,4),L.bindBuffer(L.PIXEL_PACK_BUFFER,ut),L.getBufferSubData(L.PIXEL_PACK_BUFFER,0,ae),L.bindBuffer(L.PIXEL_PACK_BUFFER,null),L.deleteBuffer(ut),L.deleteSync(nt),ae}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(y,P=null,G=0){let F=Math.pow(2,-G),B=Math.floor(y.image.width*F),ae=Math.floor(y.image.height*F),we=P!==null?P.x:0,le=P!==null?P.y:0;Oe.setTexture2D(y,0),se.activeTexture(L.TEXTURE0),L.copyTexSubImage2D(L.TEXTURE_2D,G,0,0,we,le,B,ae),se.unbindTexture()},this.copyTextureToTexture=function(y,P,G=null,F=null,B=0,ae=0){let we,le,me,Ee,Ne,Ye,Te,ze,ut,nt=y.isCompressedTexture?y.mipmaps[ae]:y.image;if(G!==null)we=G.max.x-G.min.x,le=G.max.y-G.min.y,me=G.isBox3?G.max.z-G.min.z:1,Ee=G.min.x,Ne=G.min.y,Ye=G.isBox3?G.min.z:0;else{let $e=Math.pow(2,-B);we=Math.floor(y.width*$e),le=Math.floor(y.height*$e),y.isDataArrayTexture?me=nt.depth:y.isData3DTexture?me=Math.floor(nt.depth*$e):me=1,Ee=0,Ne=0,Ye=0}F!==null?(Te=F.x,ze=F.y,ut=F.z):(Te=0,ze=0,ut=0);let Qe=ne.convert(P.format),Tt=ne.convert(P.type),be;P.isData3DTexture?(Oe.setTexture3D(P,0),be=L.TEXTURE_3D):P.isDataArrayTexture||P.isCompressedArrayTexture?(Oe.setTexture2DArray(P,0),be=L.TEXTURE_2D_ARRAY):(Oe.setTexture2D(P,0),be=L.TEXTURE_2D),se.activeTexture(L.TEXTURE0),se.pixelStorei(L.UNPACK_FLIP_Y_WEBGL,P.flipY),se.pixelStorei(L.UNPACK_PREMULTIPLY_ALPHA_WEBGL,P.premultiplyAlpha),se.pixelStorei(L.UNPACK_ALIGNMENT,P.unpackAlignment);let Lt=se.getParameter(L.UNPACK_ROW_LENGTH),Ze=se.getParameter(L.UNPACK_IMAGE_HEIGHT),Ai=se.getParameter(L.UNPACK_SKIP_PIXELS),At=se.getParameter(L.UNPACK_SKIP_ROWS),Os=se.getParameter(L.UNPACK_SKIP_IMAGES);se.pixelStorei(L.UNPACK_ROW_LENGTH,nt.width),se.pixelStorei(L.UNPACK_IMAGE_HEIGHT,nt.height),se.pixelStorei(L.UNPACK_SKIP_PIXELS,Ee),se.pixelStorei(L.UNPACK_SKIP_ROWS,Ne),se.pixelStorei(L.UNPACK_SKIP_IMAGES,Ye);let oi=y.isDataArrayTexture||y.isData3DTexture,Ei=P.isDataArrayTexture||P.isData3DTexture;if(y.isDepthTexture){let $e=Pe.get(y),yt=Pe.get(P),yn=Pe.get($e.__renderTarget),rt=Pe.get(yt.__renderTarget);se.bindFramebuffer(L.READ_FRAMEBUFFER,yn.__webglFramebuffer),se.bindFramebuffer(L.DRAW_FRAMEBUFFER,rt.__webglFramebuffer);for(let vt=0;vt<me;vt++)oi&&(L.framebufferTextureLayer(L.READ_FRAMEBUFFER,L.COLOR_ATTACHMENT0,Pe.get(y).__webglTexture,B,Ye+vt),L.framebufferTextureLayer(L.DRAW_FRAMEBUFFER,L.COLOR_ATTACHMENT0,Pe.get(P).__webglTexture,ae,ut+vt)),L.blitFramebuffer(Ee,Ne,Ee+we,Ne+le,Te,ze,Te+we,ze+le,L.DEPTH_BUFFER_BIT,L.NEAREST);se.bindFramebuffer(L.READ_FRAMEBUFFER,null),se.bindFramebuffer(L.DRAW_FRAMEBUFFER,null)}else if(B!==0||y.isRenderTargetTexture||Pe.has(y)){let $e=Pe.get(y),yt=Pe.get(P);se.bindFramebuffer(L.READ_FRAMEBUFFER,V),se.bindFramebuffer(L.DRAW_FRAMEBUFFER,W);for(let yn=0;yn<me;yn++)oi?L.framebufferTextureLayer(L.READ_FRAMEBUFFER,L.COLOR_ATTACHMENT0,$e.__webglTexture,B,Ye+yn):L.framebufferTexture2D(L.READ_FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_2D,$e.__webglTexture,B),Ei?L.framebufferTextureLayer(L.DRAW_FRAMEBUFFER,L.COLOR_ATTACHMENT0,yt.__webglTexture,ae,ut+yn):L.framebufferTexture2D(L.DRAW_FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_2D,yt.__webglTexture,ae),B!==0?L.blitFramebuffer(Ee,Ne,Ee+we,Ne+le,Te,ze,Te+we,ze+le,L.COLOR_BUFFER_BIT,L.NEAREST):Ei?L.copyTexSubImage3D(be,ae,Te,ze,ut+yn,Ee,Ne,we,le):L.copyTexSubImage2D(be,ae,Te,ze,Ee,Ne,we,le);se.bindFramebuffer(L.READ_FRAMEBUFFER,null),se.bindFramebuffer(L.DRAW_FRAMEBUFFER,null)}else Ei?y.isDataTexture||y.isData3DTexture?L.texSubImage3D(be,ae,Te,ze,ut,we,le,me,Qe,Tt,nt.data):P.isCompressedArrayTexture?L.compressedTexSubImage3D(be,ae,Te,ze,ut,nt.width,nt.height,me,Qe,nt.data):L.texSubImage3D(be,ae,Te,ze,ut,we,le,me,Qe,Tt,nt):y.isDataTexture?L.texSubImage2D(L.TEXTURE_2D,ae,Te,ze,we,le,Qe,Tt,nt.data):y.isCompressedTexture?L.compressedTexSubImage2D(L.TEXTURE_2D,ae,Te,ze,nt.width,nt.height,Qe,nt.data):L.texSubImage2D(L.TEXTURE_2D,ae,Te,ze,we,le,Qe,Tt,nt);se.pixelStorei(L.UNPACK_ROW_LENGTH,Lt),se.pixelStorei(L.UNPACK_IMAGE_HEIGHT,Ze),se.pixelStorei(L.UNPACK_SKIP_PIXELS,Ai),se.pixelStorei(L.UNPACK_SKIP_ROWS,At),se.pixelStorei(L.UNPACK_SKIP_IMAGES,Os),ae===0&&P.generateMipmaps===!0&&P.mipmapsAutoUpdate===!0&&L.generateMipmap(be),se.unbindTexture()},this.initRenderTarget=function(y){Pe.get(y).__webglFramebuffer===void 0&&Oe.setupRenderTarget(y)},this.initTexture=function(y){y.isCubeTexture?Oe.setTextureCube(y,0):y.isData3DTexture?Oe.setTexture3D(y,0):y.isDataArrayTexture||y.isCompressedArrayTexture?Oe.setTexture2DArray(y,0):Oe.setTexture2D(y,0),se.unbindTexture()},this.resetState=function(){Z=0,z=0,J=null,se.reset(),ce.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return un}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=Ge._getDrawingBufferColorSpace(e),t.unpackColorSpace=Ge._getUnpackColorSpace()}};function wr(i,e,t){let n=i.clone().sub(e).normalize(),r=t.clone().normalize().cross(n);return r.lengthSq()<1e-20&&(Math.abs(n.x)<.9?r.set(1,0,0):r.set(0,1,0),r.projectOnPlane(n)),r.normalize(),[r,n.clone().cross(r),n]}function Ss(i,e,t){let n=Math.max(t,i.room?.aspect??i.pageAspect??0),r=Math.tan(wt.degToRad(e.fovy)/2);return(i.widen?r/Math.min(n,1):r)*(n/t)}function br(i,e,t){return Math.min(e,t)<Nt.smallest?0:Math.min(i,Math.floor(e*Nt.percent/100))}function bh(i,e,t){return i.room?[0,0,1-br(i.room.width,e,t)/Math.max(e,1),1]:i.viewport}function ws(i,e,t,n,r){let s=[-e,e,t,-t,n,r];return i?new ye().makeOrthographic(...s):new ye().makePerspective(...s)}function Hf(i,e,t,n,r,s=()=>!1){let{orthographic:o}=i,a=t.placements[i.carrier]?.world??new ye().fromArray(i.parent),l=new I(...e.eye).applyMatrix4(a),c=new I(...e.target).applyMatrix4(a),h=new I(...e.up).applyMatrix3(new Me().setFromMatrix4(a)),u=wr(l,c,h),d=new ye().makeBasis(...u);d.setPosition(l).invert();let f=l.distanceTo(c)||1;t.turnBillboards(d);let{items:p}=t,v=yS(i,xS(p,d),f),m=p.some(k=>k.placement.visible&&s(k)),[g,S]=m?SS(i,v,f):v,[A,M]=n.map(k=>Math.round(k/(globalThis.devicePixelRatio??1))),E=vS(bh(i,A,M),n),b=E[2]/E[3],_=Ss(i,e,b)*(o?f:g),w=ws(o,_*b,_,g,S),N=d.clone().invert().transpose(),C=r.map(([k,D,V,W])=>{let Z=Cu*f*Math.hypot(k,D,V);return new He(k,D,V,W+Z).applyMatrix4(N)}),O={view:d,projection:w,viewport:E,distance:f,near:g,far:S,clipPlanes:C,orthographic:o};return _S(p,O),O}function vS([i,e,t,n],r){let s=Math.round(i*r[0]),o=Math.round(e*r[1]),a=Math.round((i+t)*r[0]),l=Math.round((e+n)*r[1]);return[s,o,Math.max(a-s,1),Math.max(l-o,1)]}function _S(i,e){let{projection:t,viewport:n,orthographic:r,distance:s}=e,o=Iu*2/(t.elements[5]*n[3]),a=r?new ye().makeTranslation(0,0,Math.min(o,Jl*s)):new ye().scale(new I().setScalar(1-Math.min(o,Jl)));for(let l of i)l.isEdges&&l.modelView.premultiply(a)}function xS(i,e){let t=1/0,n=-1/0;for(let r of i){if(!r.placement.visible)continue;let{box:s,originMatrix:o}=r.instances??r.meshData;r.modelView.multiplyMatrices(e,r.placement.world),o&&r.modelView.multiply(o);let a=r.modelView.elements,l=r.shape.pointRadius+Math.abs(a[2]*s[3])+Math.abs(a[6]*s[4])+Math.abs(a[10]*s[5]);r.centerDepth=-(a[2]*s[0]+a[6]*s[1]+a[10]*s[2]+a[14]),r.nearestDepth=r.centerDepth-l,t=Math.min(t,r.nearestDepth),n=Math.max(n,r.centerDepth+l)}return t<=n?[t,n]:null}function yS(i,e,t){let[n,r]=e??[t/100,t*100],s=Math.max(r-n,t)/100,o=i.far??Math.max(r,i.near??0,t/100)+s;if(i.near!==null)return[i.near,o];if(i.orthographic)return[Math.min(n,o)-s,o];let a=wt.clamp(t/100,o*1e-6,o*.001);return[Math.min(Math.max(n-s,a),o*.99),o]}function SS(i,[e,t],n){let r=i.orthographic?tc.orthographic:tc.perspective,s=Math.max(t-e,n)*r,o=i.orthographic?e-s:Math.min(e,n/100);return[i.near??o,i.far??t+s]}var wS='"DejaVu Sans", Verdana, sans-serif',bS={left:0,center:.5,right:1};function qf(i,e,t,n,r){let[s,o,a,l]=n.viewport.map(h=>h/devicePixelRatio);i.save(),i.scale(devicePixelRatio,devicePixelRatio);let c=[];for(let{visible:h,node:u,world:d}of t.captioned){if(!h)continue;let f=t.nodes.get(u).captions;for(let p of e[f]){let v=new He(...p.position,1).applyMatrix4(d).applyMatrix4(n.view),{x:m,y:g,w:S}=v.clone().applyMatrix4(n.projection);if(Math.max(Math.abs(m),Math.abs(g))>=S||n.clipPlanes.some(b=>b.dot(v)<0))continue;let M=s+(1+m/S)*a/2,E=o+(1-g/S)*l/2;c.push({caption:p,lines:MS(i,p,M,E)})}}for(let{caption:h,lines:u}of TS(c)){bs(i,h.size,r,h.color);for(let{line:d,left:f,centerY:p,size:v}of u)Mh(i,d,f,p,v)}i.restore()}function bs(i,e,t,n=null){i.font=Ga(e),i.textBaseline="middle",i.fillStyle=n?Xf(n):ES(i.canvas,t),i.strokeStyle=Zf(t)?"transparent":Xf(t),i.lineWidth=2*In.rim,i.lineJoin="round"}function Yf(i,e,t,n){i.strokeText(e,t,n),i.fillText(e,t,n)}function Kf(i,e,t){i.save();let n=e.reduce((r,s)=>r+$f(i,s,t),0);return i.restore(),n}function Mh(i,e,t,n,r,s="left"){let o=t-bS[s]*Kf(i,e,r),a=n+In.baseline*r;i.save(),i.textBaseline="alphabetic",i.textAlign="center";for(let l of["strokeText","fillText"]){let c=o;for(let h of e){let u=$f(i,h,r);if(typeof h=="string")i.font=Ga(r),i[l](h,c+u/2,a);else for(let d of h.runs)i.font=Ga(r*d.size,d.italic,d.bold),i[l](d.text,c+d.x*r,a-d.y*r);c+=u}}i.restore()}function $f(i,e,t){return typeof e!="string"?e.width*t:(i.font=Ga(t),i.measureText(e).width)}function MS(i,{lines:e,side:t,size:n},r,s){let[o,a]=t,l=e.flat().some(u=>typeof u!="string"),c=n*(l?In.tall:In.leading),h=s+a*In.gap+(a-1)*e.length*c/2;return e.map((u,d)=>{let f=Kf(i,u,n),p=r+o*In.gap+(o-1)*f/2;return{line:u,left:p,centerY:h+(d+.5)*c,width:f,size:n}})}function TS(i){let e=i.filter(({caption:s})=>s.priority===null),t=i.filter(({caption:s})=>s.priority!==null);t.sort((s,o)=>(o.caption.priority??0)-(s.caption.priority??0));let n=e.flatMap(({lines:s})=>s),r=[];for(let s of t)s.lines.some(o=>n.some(a=>AS(o,a)))||(n.push(...s.lines),r.push(s));return[...r,...e]}function AS(i,e){return Math.abs(i.centerY-e.centerY)<(i.size+e.size)/2&&i.left<e.left+e.width+In.clearance&&e.left<i.left+i.width+In.clearance}function Zf(i){return i[3]<In.transparent}function ES(i,e){return(Zf(e)?RS(i):!Jf(e))?"#eee":"#111"}function RS(i){let e=getComputedStyle(i).color.match(/[\d.]+/g)??[];return Jf(e.map(t=>Number(t)/255))}function Jf([i,e,t]){return(2*i+5*e+t)/8>.5}function Ga(i,e=!1,t=!1){return`${e?"italic":"normal"} ${t?"bold":"normal"} ${i}px ${wS}`}function Xf(i){return`rgb(${i.slice(0,3).map(e=>Math.round(255*e))})`}var Gi=class{constructor(e,t,n){this.context=e;this.size=t;this.formulas=n}context;size;formulas;write(e,t,n,r,s=1/0){let{context:o,formulas:a}=this;Object.hasOwn(a,e)?Mh(o,a[e],t,n-1,this.size,r):(o.textAlign=r,Yf(o,this.ellipsize(e,s),t,n))}writeUpwards(e,t,n,r){this.context.save(),this.context.transform(0,-1,1,0,t,n),this.write(e,0,0,"center",r),this.context.restore()}ellipsize(e,t){let n=s=>this.context.measureText(s).width<=t;if(!e||n(e))return e;let r=[...e].slice(0,t);for(;r.length&&!n(`${r.join("")}\u2026`);)r.pop();return`${r.join("")}\u2026`}};var CS="#111";function Wa(i){return Th(i.map(e=>e.width))}function Ha(i,e,t,n){let r=Math.round(i.canvas.width/devicePixelRatio),s=Math.round(i.canvas.height/devicePixelRatio),o=br(Wa(e),r,s);if(!o)return;let{widths:a,zoom:l}=IS(e,o);i.save(),i.scale(devicePixelRatio*l,devicePixelRatio*l),bs(i,Nt.font,n),i.imageSmoothingEnabled=!1;let c=Math.round(s/l),h=(r-o)/l;e.forEach((u,d)=>{let f=h+a[d]-Nt.margin,p=t.resource(u.colormap)?.bitmap;u.is_legend?LS(i,u,p,Math.round(h),f,c):PS(i,u,p,Math.round(f),c),h+=a[d]}),i.restore()}function IS(i,e){let t=Wa(i)-e,n=Th(i.map(o=>o.width-o.min_width)),r=n?Math.min(t/n,1):0,s=i.map(o=>o.width-r*(o.width-o.min_width));return{widths:s,zoom:t>n?e/Th(s):1}}function PS(i,e,t,n,r){let{margin:s,tick:o,line:a,width:l}=Nt,c=e.is_title_beside,h=Math.min(Nt.tallest,r-8*s),u=Math.floor((r-h)/2)+(c?0:s),d=n-(c?e.title_lines.length*a:0),f=new Gi(i,Nt.font,e.formulas);e.title_lines.forEach((g,S)=>{if(c){let A=d+o+(S+.5)*a+1;f.writeUpwards(g,A,u+h/2,r-s)}else f.write(g,d,u-s-o,"right")});let p=g=>u+Math.round((1-g)*(h-1)),v=d-l,m=1/0;for(let[g,S]of e.ticks){let A=p(g);Math.abs(g-m)*h>=Nt.font&&(f.write(S,v-Nt.gap,A+1,"right"),m=g),i.fillRect(v-o,A,o,1)}jf(i,v,u,l,h);for(let g of e.isolines)i.fillRect(d,p(g),o-1,1);i.save(),t&&(i.save(),i.transform(0,-1,1,0,v,u+h),i.drawImage(t,0,0,t.width,1,0,0,h,l),i.restore()),i.fillStyle=CS;for(let g of e.isolines)i.fillRect(v,p(g),l,1);i.restore()}function LS(i,{ticks:e,title_lines:t,formulas:n},r,s,o,a){let{margin:l,tick:c,line:h,row:u,width:d,gap:f}=Nt,p=t.length*h+c,v=Math.max(Math.floor((a-4*l-p)/u),2),m=e.length<=v?e:e.slice(0,v-1),g=Math.floor((a-p-Math.min(e.length,v)*u)/2),S=o-s+c,A=new Gi(i,Nt.font,n);t.forEach((b,_)=>{let w=g+(_+.5)*h+1;A.write(b,s,w,"left",S)});let M=g+p+Math.floor(u/2);for(let[b,_]of m){let w=[s+1,M-d/2,d,d];if(jf(i,...w),r){let N=Math.min(Math.floor(b*r.width),r.width-1);i.drawImage(r,N,0,1,1,...w)}A.write(_,s+d+f,M+1,"left",S-d-f),M+=u}let E=e.length-m.length;E&&A.write(`+${E} more`,s,M+1,"left")}function jf(i,e,t,n,r){for(let s of[t-1,t+r])i.fillRect(e-1,s,n+2,1);for(let s of[e-1,e+n])i.fillRect(s,t,1,r)}function Th(i){return i.reduce((e,t)=>e+t,0)}var Qf=wt.degToRad(Ou),DS=200,ep=1e5,Mr=class{constructor(e,t){this.model=e;this.viewId=t;this.kernelCamera=e.get("_camera"),this.pose=this.kernelCamera.pose}model;viewId;pose;isDragging=!1;kernelCamera;reportCount=0;pendingReport;endTimer=0;listeners=new Set;onChange(e,t){this.listeners.add(e),t.addEventListener("abort",()=>this.listeners.delete(e))}syncFromKernel(){let e=this.kernelCamera,t=this.model.get("_camera");this.kernelCamera=t;let n=t.origin?.view===this.viewId,r=n&&t.origin?.serial===this.reportCount,s=n&&t.isFromDrag,o=JSON.stringify(t.pose)!==JSON.stringify(e.pose),a=r||o&&!s;(t.id!==e.id||a&&!this.isDragging)&&this.setPose(t.pose)}turn(e,t){let{eye:n,target:r,up:s}=this.poseVectors(),[o,,a]=wr(n,r,s),l=Math.asin(wt.clamp(a.dot(s),-1,1)),c=wt.clamp(l+t,-Qf,Qf)-l;n.sub(r).applyAxisAngle(o,-c).applyAxisAngle(s,e).add(r),this.move({eye:n.toArray()},"direction")}zoom(e){let{eye:t,target:n}=this.poseVectors(),r=this.kernelCamera.home,s=new I(...r.eye).distanceTo(new I(...r.target)),o=t.distanceTo(n);(e<1?o>s/ep:o<s*ep)&&this.move({eye:t.sub(n).multiplyScalar(e).add(n).toArray()},"distance")}pan(e,t,n,r){let{eye:s,target:o,up:a}=this.poseVectors(),[l,c]=wr(s,o,a),h=bh(this.kernelCamera,n,r),u=h[2]*n,d=h[3]*r,f=Ss(this.kernelCamera,this.pose,u/d)*s.distanceTo(o),p=l.multiplyScalar(-e).addScaledVector(c,t);p.multiplyScalar(2*f/d),this.move({eye:s.add(p).toArray(),target:o.add(p).toArray()},"target")}reset(){this.move(this.kernelCamera.home,"all"),this.endMove()}endDrag(){this.isDragging&&this.move({}),this.isDragging=!1,this.endMove()}endMove(){this.isDragging||(clearTimeout(this.endTimer),this.pendingReport&&this.model.send({type:"orbit",...this.pendingReport}),this.pendingReport=void 0)}setPose(e){let t=JSON.stringify(e)!==JSON.stringify(this.pose);if(this.pose=e,t)for(let n of this.listeners)n()}poseVectors(){let{eye:e,target:t,up:n}=this.pose;return{eye:new I(...e),target:new I(...t),up:new I(...n).normalize()}}move(e,...t){this.setPose({...this.pose,...e});let n={view:this.viewId,serial:++this.reportCount},r=[...new Set([...this.pendingReport?.moved??[],...t])];this.pendingReport={camera:this.kernelCamera.id,pose:this.pose,moved:r,origin:n},this.model.set("_drag",this.pendingReport),this.model.save_changes(),clearTimeout(this.endTimer),this.endTimer=setTimeout(()=>this.endMove(),DS)}};var NS=1e3,OS=8<<20,Tr=class{constructor(e,t,n,r){this.model=e;this.canvas=t;this.hasKernel=n;this.paintOver=r}model;canvas;hasKernel;paintOver;timer=0;countAtLastSend=-1;isWaitingForKernel=!1;lastPng=new Uint8Array;schedule(){this.cancel(),this.timer=setTimeout(()=>this.send(),NS)}cancel(){this.isWaitingForKernel=!1,clearTimeout(this.timer)}syncFromKernel(){this.model.get("_still")==="fresh"&&(this.lastPng=new Uint8Array);let t=this.countAtLastSend!==this.model.get("_stills");this.isWaitingForKernel&&t&&this.schedule()}send(){let{canvas:e,model:t}=this,{clientWidth:n,clientHeight:r}=e;if(this.isWaitingForKernel=this.countAtLastSend===t.get("_stills"),this.isWaitingForKernel||!n||!r)return;let s=Object.assign(ve("canvas"),{width:n,height:r}),o=s.getContext("2d");o&&(o.drawImage(e,0,0,n,r),this.paintOver?.(o),s.toBlob(async a=>{if(!a||a.size>OS)return;let l=new Uint8Array(await a.arrayBuffer());!this.hasKernel()||US(l,this.lastPng)||(this.lastPng=l,this.countAtLastSend=t.get("_stills"),t.send({type:"rest"},void 0,[l.slice().buffer]))}))}};function US(i,e){return i.length===e.length&&i.every((t,n)=>t===e[n])}var Xa=class{epoch=-1;time=0;paused=!1;speed=1;lastFrameMs;syncFromKernel(e){if(e.epoch===this.epoch)return!1;let{lastSet:t}=e;return e.time!==null?this.time=e.time:t&&t.epoch>this.epoch&&(this.time=t.time),this.epoch=e.epoch,this.paused=e.paused,this.speed=e.speed,e.time===null&&e.paused}tick(e){let t=(e-(this.lastFrameMs??e))/1e3,n=this.speed*Math.min(t,ku);return this.time+=n,this.lastFrameMs=e,n}suspend(){this.lastFrameMs=void 0}};var FS=1e-12,qa=class{constructor(e){this.model=e}model;playheads=[];selectedId=-1;kernelPlayheads;get current(){let{playheads:e,selectedId:t}=this;return e.find(({id:r})=>r===t)??e.find(yi)??e[0]}get isRunning(){return this.playheads.some(yi)}get hasTriggers(){return this.playheads.some(e=>this.clipOf(e)?.triggers.length)}syncFromKernel(){let e=this.model.get("_playheads")??[];if(e===this.kernelPlayheads)return!1;this.kernelPlayheads=e;let t=this.playheads,n=[],r=[];this.playheads=e.map(s=>{let o=t.find(({id:l})=>l===s.id),a=BS(s,o);return o&&o.kernel.playing!==s.playing&&(s.playing?n.push(a):r.push(a)),a});for(let s of n){this.selectedId=s.id;for(let o of this.conflictsWith(s))o.playing||np(o)}return r.some(({time:s,kernel:o})=>s!==o.time)}advance(e){let t=this.playheads.filter(yi),n=this.current;for(let r of t)tp(r,r.time+e*r.speed);return n&&t.includes(n)&&!yi(n)&&(this.selectedId=n.id),!t.every(yi)}scrub(e){let t=this.current,{duration:n}=t,r=e>n*(1-FS)?n:e,s=(r-t.time)/(t.speed||1);for(let o of this.playheads.filter(({playing:a})=>a))tp(o,o.time+s*o.speed),o.moved=!0;return t.time=r,this.select(t),s}playExclusively(e){let t=this.playheads.find(n=>n.id===e);for(let n of this.conflictsWith(t))np(n);t.playing=!0,t.chosen=!0,yi(t)||(t.time=t.speed<0?t.duration:0),this.select(t)}restart(e){e.time=0,e.playing=!0,this.select(e)}triggeredBy(e){let t=n=>this.clipOf(n)?.triggers.some(r=>e.includes(r));return this.playheads.filter(n=>!yi(n)&&t(n))}clipTimes(e){let t=this.playheads.filter(({start:s})=>s);t.sort((s,o)=>(s.start?.order??0)-(o.start?.order??0));let n=this.playheads.filter(({start:s})=>!s),r=[];for(let s of[...t,...n]){let{moved:o,start:a,time:l,kernel:c}=s,h=o||!!a||l!==c.time,u=!e&&yi(s),d=this.clipOf(s);d&&(h||u)&&r.push([d,l])}return r}report(){let e={};for(let{id:t,serial:n,time:r,playing:s,chosen:o,moved:a,kernel:l}of this.playheads){let c=s!==l.playing;e[t]={serial:n,time:r,playing:s,chosen:o&&c&&s,switched:c,moved:a,selected:t===this.selectedId}}return e}select(e){this.selectedId=e.id,e.moved=!0,e.start=void 0}clipOf(e){return this.model.get("_clips")?.find(({id:t})=>t===e.id)}conflictsWith(e){let t=new Set(this.targetsOf(e));return this.playheads.filter(n=>n!==e&&this.targetsOf(n).some(r=>t.has(r)))}targetsOf(e){return this.clipOf(e)?.channels.map(({table:t,row:n})=>`${t} ${n}`)??[]}};function Ya({time:i,speed:e,duration:t}){return(e<0?t-i:i)/Math.abs(e)}function BS(i,e){let t={...i,kernel:i,chosen:!1,moved:!1};return i.start&&(t.time=i.start.time),e?.serial===i.serial&&((e.moved||e.time!==e.kernel.time)&&(t.time=e.time),t.moved=e.moved&&e.kernel.pose===i.pose),e?.kernel.playing===i.playing&&(t.playing=e.playing,t.chosen=e.chosen),t}function yi({playing:i,loop:e,time:t,speed:n,duration:r}){let s=n<0?t>0:t<r;return i&&r>0&&(e||s)}function tp(i,e){let{loop:t,duration:n}=i;t&&n>0?i.time=wt.euclideanModulo(e,n):i.time=wt.clamp(e,0,n),i.start=void 0}function np(i){i.playing=!1,i.time=i.kernel.time,i.moved=!1,i.start=void 0}var Ka=class{constructor(e,t,n){this.model=e;this.isEndless=t;this.onChange=n;this.player=new qa(e)}model;isEndless;onChange;clock=new Xa;player;author=Math.random();reportSerial=0;lastUserSerial=0;hasPlayed=!1;get isRunning(){return!this.clock.paused&&(this.isEndless()||this.player.isRunning)}get clockReport(){return{epoch:this.clock.epoch,time:this.clock.time,clips:this.player.report()}}get timelineState(){let{clock:e,player:t}=this,{current:n}=t;if(!(!n&&!this.isEndless()))return{isPlaying:this.isRunning,time:n?.time??e.time,duration:n?.duration,speed:e.speed,clips:t.playheads,clipId:n?.id}}syncFromKernel(){let e=this.model.get("_clock");e.answers?.author===this.author&&e.answers.serial<this.lastUserSerial&&(this.clock.epoch=e.epoch);let n=this.clock.syncFromKernel(e),r=this.player.syncFromKernel();(n||r)&&this.report()}pauseForReducedMotion(){this.hasPlayed||!this.isRunning||(this.hasPlayed=!0,this.clock.paused=matchMedia("(prefers-reduced-motion: reduce)").matches,this.clock.paused&&this.report({byUser:!0}))}tick(e,t){let{clock:n,model:r,player:s}=this;s.advance(n.tick(e))&&this.report(),t&&(r.set("_tick",this.clockReport),r.save_changes())}togglePlaying(){let{clock:e,player:t}=this;e.paused=this.isRunning;let{current:n}=t;if(!e.paused&&!t.isRunning&&n){let r=n.time;t.playExclusively(n.id),n.time!==r&&n.isOnClock&&!this.isEndless()&&(e.time=Ya(n))}this.reportUserChange()}scrub(e){let{clock:t,player:n}=this,{current:r}=n,s=r?t.time+n.scrub(e):e;t.time=r?.isOnClock?Ya(r):Math.max(s,0),t.paused=!0,this.reportUserChange({scrubbed:!0})}setSpeed(e){this.clock.speed=e,this.reportUserChange()}playClip(e){let{clock:t,player:n}=this;n.playExclusively(e);let{current:r}=n;r?.isOnClock&&(t.time=Ya(r)),t.paused=!1,this.reportUserChange({scrubbed:r?.isOnClock})}triggerClips(e){let t=this.player.triggeredBy(e);if(t.length){for(let n of t)this.player.restart(n);this.clock.paused=!1,this.reportUserChange()}}reportUserChange({scrubbed:e=!1}={}){this.hasPlayed=!0,this.report({byUser:!0,scrubbed:e}),this.onChange()}report({byUser:e=!1,scrubbed:t=!1}={}){let{paused:n,speed:r}=this.clock,s={author:this.author,serial:++this.reportSerial};e&&(this.lastUserSerial=s.serial),this.model.set("_pause",{...this.clockReport,paused:n,speed:r,byUser:e,scrubbed:t,id:s}),this.model.save_changes()}};function Ar(i){return i.buffer.slice(i.byteOffset,i.byteOffset+i.byteLength)}var Bt=class{constructor(e,t){this.name=e;this.format=t;this.numbers=new t.Kind(new ArrayBuffer(0))}name;format;numbers;count=0;baseBytes;recentPatch;patchCount=0;get(e){return this.format.read(this.numbers,e*this.format.width)}update(e){let t=`_${this.name}`,n=e.get(t),r=e.get(`${t}_recent`),s=e.get(`${t}_patches`);if(n!==this.baseBytes)this.numbers=new this.format.Kind(Ar(n)),this.count=this.numbers.length/this.format.width,this.patchCount=0;else if(r===this.recentPatch&&s===this.patchCount)return!1;for(let o=this.patchCount;o<s;o++)this.applyPatch(e.get(`${t}_${o}`));return this.applyPatch(r),this.baseBytes=n,this.recentPatch=r,this.patchCount=s,!0}applyPatch(e){let{Kind:t,width:n}=this.format,r=new t(Ar(e));for(let s=0;s<r.length;s+=n+1){let o=r[s];if(this.count=Math.max(this.count,o+1),this.count*n>this.numbers.length){let a=new t(new ArrayBuffer(2*this.count*n*r.BYTES_PER_ELEMENT));a.fill(-1).set(this.numbers),this.numbers=a}this.numbers.set(r.subarray(s+1,s+1+n),o*n)}}};var ip={imageOrientation:"flipY",premultiplyAlpha:"none",colorSpaceConversion:"none"},rp=5,Ms=class i{constructor(e,t,n){this.id=e;this.flags=t;this.bytes=n}id;flags;bytes;static maxImageSide=()=>1/0;fullSize;bitmap;decoding;get isTranslucent(){return(this.flags&Fu)!==0}get needsDecoding(){return(this.flags&Uu)!==0&&this.bitmap===void 0}asArray(e){return new e(this.bytes.buffer,this.bytes.byteOffset,this.bytes.length/4)}decode(){return this.decoding??=createImageBitmap(new Blob([this.bytes]),ip).then(e=>this.shrinkToLimit(e)).catch(()=>null).then(e=>{this.bitmap=e}),this.decoding}async shrinkToLimit(e){let{width:t,height:n}=e,r=i.maxImageSide();return t<=r&&n<=r?e:(this.fullSize=[t,n],e.close(),createImageBitmap(new Blob([this.bytes]),{...ip,resizeWidth:Math.min(t,r),resizeHeight:Math.min(n,r),resizeQuality:"high"}))}},sp=new WeakMap,$a=class i{constructor(e){this.source=e}source;resources=new Map;pieced=new Map;packs=[];static of(e){let t=sp.get(e)??new i(e);return sp.set(e,t),t}get(e){return this.resources.get(e)}update(){let e=new Set,t=[],n=this.source.get("_packs")??0;for(let r=0;r<n;r++){let s=this.source.get(`_pack${r}`);if(!(!s||s===this.packs[r]?.bytes)){for(let o of this.packs[r]?.ids??[])e.add(o);this.packs[r]={bytes:s,ids:this.readPack(s)},t.push(this.packs[r].ids)}}for(let r of t.flat())e.delete(r);for(let r of e)this.resources.delete(r),this.pieced.delete(r)}readPack(e){let t=e.byteOffset%4===0,n=t?e.buffer:Ar(e),r=new Uint32Array(n,t?e.byteOffset:0,e.byteLength/4),s=[],o=0;for(;o<r.length;){let[a,l,c,h,u]=r.subarray(o,o+rp);o+=rp;let d=new Uint8Array(n,r.byteOffset+4*o,h);o+=Math.ceil(h/4),s.push(a);let f=h===u?d:this.addPiece(a,d,c,u);if(!f)continue;let p=this.resources.get(a);p?p.bytes=f:this.resources.set(a,new Ms(a,l,f))}return s}addPiece(e,t,n,r){let s=this.pieced.get(e)??{bytes:new Uint8Array(r),pieceLengths:new Map};return this.pieced.set(e,s),s.bytes.set(t,n),s.pieceLengths.set(n,t.length),[...s.pieceLengths.values()].reduce((a,l)=>a+l)===r?s.bytes:void 0}};var Za=`#define VW_PI 3.14159265

uniform mat3 vw_toSky;  // the rotation from eye space to the panorama's

// Return where an eye-space unit vector is in an equirectangular image: across, and down.
vec2 vw_panoramaUv(vec3 direction) {
  direction = vw_toSky * direction;
  float longitude = atan(direction.x, 1e-20 - direction.z);
  float colatitude = acos(clamp(direction.y, -1.0, 1.0));
  return vec2(0.5 + longitude / (2.0 * VW_PI), colatitude / VW_PI);
}
`;var kS=[-1,-1,1,3,-1,1,-1,3,1],zS=`
in vec4 position;
out vec2 ndc;
void main() {
  gl_Position = position;
  ndc = position.xy;
}`,GS=`
precision highp float;
uniform highp sampler2D map;
in vec2 ndc;
out vec4 color;
`,Wi=class extends Wt{constructor(e,t=[]){let n=new St(new Float32Array(kS),3),r=["map",...t];super(new Qt().setAttribute("position",n),new ti({glslVersion:"300 es",vertexShader:zS,fragmentShader:GS+e,uniforms:Object.fromEntries(r.map(s=>[s,{value:null}])),blending:ni,depthTest:!1})),this.frustumCulled=!1}setUniforms(e){for(let[t,n]of Object.entries(e))this.material.uniforms[t].value=n;return this}};function op(){return new Wi("void main() { color = texelFetch(map, ivec2(gl_FragCoord), 0); }")}function ap(){let i=new Wi("void main() { color = vec4(1.0); }");return i.material.setValues({depthTest:!0,depthFunc:di,depthWrite:!1,blending:Bn,blendSrc:Vn,blendDst:gn,blendSrcAlpha:gn,blendDstAlpha:Vn}),i}function lp(){let i=`${Za}
    uniform vec2 tanHalfFov;  // half the picture's width and height at unit distance
    void main() {
      vec2 uv = vw_panoramaUv(normalize(vec3(ndc * tanHalfFov, -1.0)));
      color = vec4(textureLod(map, vec2(uv.x, 1.0 - uv.y), 0.0).rgb, 1.0);
    }`;return new Wi(i,["tanHalfFov","vw_toSky"])}var Vt={textureSize:2048,pictureSize:2048,pointSize:1},Ja=3e6;function cp(i){Vt.textureSize=i.getParameter(i.MAX_TEXTURE_SIZE),Vt.pictureSize=Math.min(Vt.textureSize,i.getParameter(i.MAX_RENDERBUFFER_SIZE),...i.getParameter(i.MAX_VIEWPORT_DIMS)),Vt.pointSize=i.getParameter(i.ALIASED_POINT_SIZE_RANGE)[1]}function Er(){return Vt.textureSize<4096?11:12}function Ts(i,e,t){return`${i} of ${e.join(" \xD7 ")} is too large for this graphics card, so it is reduced to ${t.join(" \xD7 ")}. view.snapshot() draws it in full.`}function ja(i){return`This graphics card cannot hold so many ${i}, so shapes are missing. view.snapshot() draws them all.`}function Ah(i){let e=i.getError();if(!e||i.isContextLost())return;for(;i.getError()&&!i.isContextLost(););return`This graphics card ${e===i.OUT_OF_MEMORY?"ran out of memory":`gave WebGL error 0x${e.toString(16)}`}, so parts of the picture may be missing. view.snapshot() draws the scene without the card.`}Ge.enabled=!1;var WS=500,hp=192,rn=[0,0,0,0],el=new Set,Qa;Ms.maxImageSide=()=>Rr.get()?Vt.textureSize:1/0;var Rr=class i{renderer=new Va({alpha:!0,antialias:!1});isSoftware=HS(this.gl);skyMesh=lp();opaqueAlphaMesh=ap();peelTargets=[As(),As(),As()];countTarget=new et(hp,hp,{depthBuffer:!1});surfaceTarget=new et;occlusionTargets=[0,1].map(()=>new et(1,1,{format:Gn,depthBuffer:!1}));multisampleTarget=new et(1,1,{samples:4,resolveDepthBuffer:!1});singleSampleTarget=new et;copyTarget=new et(1,1,{depthBuffer:!1});copyMesh=op();linkErrors=new WeakMap;scene=new Zr;viewport=[0,0,1,1];static get(){Qa?.gl.isContextLost()&&(Qa=void 0);try{Qa??=new i}catch{return}return Qa}constructor(){let{renderer:e}=this;cp(this.gl),e.sortObjects=!1,e.outputColorSpace=Ni,e.debug.onShaderError=(t,n,r,s)=>{let a=[t.getProgramInfoLog(n),t.getShaderInfoLog(r),t.getShaderInfoLog(s)].join(`
`).replaceAll("\0","").trim();this.linkErrors.set(n,`This graphics card could not link a shader, so shapes are missing: ${a}`)},e.domElement.addEventListener("webglcontextlost",()=>{e.dispose();for(let t of el)setTimeout(t,WS)})}get gl(){return this.renderer.getContext()}linkErrorOf(e){let{currentProgram:t}=this.renderer.properties.get(e);return t&&this.linkErrors.get(t.program)}beginPicture([e,t],n,{antialias:r,isReadBack:s}){let o=this.renderer.domElement;(o.width!==e||o.height!==t)&&this.renderer.setSize(e,t,!1);let[a,l,c,h]=n;return this.viewport=[a,t-l-h,c,h],this.renderer.setViewport(...this.viewport),r?this.fitToPicture(this.multisampleTarget):s?this.fitToPicture(this.singleSampleTarget):null}fitToPicture(e){return e.setSize(this.renderer.domElement.width,this.renderer.domElement.height),e.viewport.set(...this.viewport),e}render(e,t,n,r){let{renderer:s,scene:o}=this;s.setRenderTarget(n),s.autoClear=r!==void 0,r&&s.setClearColor(new Xe().fromArray(r),r[3]),o.children=e,s.render(o,t),o.children=[]}copyPicture(e){return this.copyTarget.setSize(e.width,e.height),this.blit(e,this.copyTarget),this.copyTarget.texture}endPicture(e,t){let n=this.renderer.domElement;e&&(this.renderer.setViewport(0,0,n.width,n.height),this.blit(e,null));let{width:r,height:s}=t.canvas;t.clearRect(0,0,r,s),t.drawImage(n,0,0,r,s)}readFloats(e,[t,n,r,s]){let o=new Uint8Array(4*r*s);return this.renderer.readRenderTargetPixels(e,t,n,r,s,o),new Float32Array(o.map(a=>~a).buffer)}blit(e,t){this.render([this.copyMesh.setUniforms({map:e.texture})],new Ht,t)}};function HS(i){let e=i.getExtension("WEBGL_debug_renderer_info"),t=i.getParameter(e?.UNMASKED_RENDERER_WEBGL??i.RENDERER);return/swiftshader|llvmpipe|basic render/i.test(t)}function As(i=1){return new et(i,i,{format:Gn,depthTexture:new An(i,i,mt)})}function Cr(i){return i.ambientOcclusion||i.isStudio}var XS={software:1e5,hardware:3e6},qS=300,YS=800,KS=50;function up(i){let{look:e,antialias:t,isSoftware:n,primitiveCount:r,idleMs:s,isRefining:o}=i,a=r>XS[n?"software":"hardware"],l=s===1/0,c=a||n&&s<qS,u=(Cr(e)||e.ground!==null||t&&n)&&!o&&(c||l);return[{antialias:t&&!(u&&n),isDraft:u,isDense:a,isFirst:l},c?YS:KS]}var Es=4*Yt.vec4s,$S=180;function dp(i,{activeLights:e,headlightScale:t},n,r){let s=new Float32Array(r*Es),o=0;return e.forEach(([a,l,c,h],u)=>{let d=i.lights.get(a),f=s.subarray(u*Es),p=a*Yt.width;f.set(i.lights.numbers.subarray(p,p+Es));let v=i.placements[l]?.world,m=v?n.clone().multiply(v):new ye;if(!v){let b=d.radiance.map(_=>_*t);f.set(b,Yt.at.radiance)}let g=new He().fromArray(d.position).applyMatrix4(m);g.divideScalar(g.w||g.length()||1).toArray(f,Yt.at.position);let S=new Me().setFromMatrix4(m);new I().fromArray(d.spotDirection).applyMatrix3(S).normalize().toArray(f,Yt.at.spotDirection);let M=d.equation==="x3d"?Math.cbrt(Math.abs(S.determinant())):1;f[Yt.at.unit]=M||1;let E=i.placements[c];f.set([E.index,E.subtreeEnd],Yt.at.scope),f[Yt.at.shadow]=h?o++:-1}),s}function Rs([,,,i]){return i}function fp(i,e){let{position:t,spotCutoff:n}=i.lights.get(e);return t[3]===0&&n===$S}function tl(i,e,t){let{elements:n}=i;for(let r=0;r<3;r++)for(let s=0;s<4;s++)n[4*s+r]=e[t+4*r+s]}function Ir({elements:i},e,t){for(let n=0;n<3;n++)for(let r=0;r<4;r++)e[t+4*n+r]=i[4*r+n]}function pp({attributes:i,indices:e,vertexCount:t},n){let r=(f,p)=>!Object.is(n(f),n(p)),s=[],o=[],a=(f,p)=>(o.push(p),t+s.push(f)-1),l=[];for(let f=0;f<e.triangles.length;f+=3){let p=e.triangles[f],v=e.triangles[f+1],m=e.triangles[f+2];if(!r(p,v)&&!r(v,m)){l.push(p,v,m);continue}let g=[p,v,m],S=g.map((M,E)=>{let b=g[(E+1)%3];return r(M,b)?[M,b]:[M]}),A=S.filter(M=>M.length===2).flat();g.forEach((M,E)=>{let b=[S[E],A,S[(E+2)%3]],[_,w,N]=b.map(C=>a(M,C));l.push(M,_,w,M,w,N)})}let c=[];for(let f=0;f<e.lines.length;f+=2){let p=e.lines[f],v=e.lines[f+1];r(p,v)?c.push(p,a(p,[p,v]),v,a(v,[p,v])):c.push(p,v)}let{position:h,normal:u,size:d}=i;return{attributes:{position:Eh(h,3,o),normal:u&&Eh(u,3,o),size:d&&Eh(d,1,o)},indices:{...e,triangles:new Uint32Array(l),lines:new Uint32Array(c)},copiedFrom:s}}function Eh(i,e,t){let n=new Float32Array(i.length+e*t.length);return n.set(i),t.forEach((r,s)=>{for(let o=0;o<e;o++){let a=0;for(let l of r)a+=i[e*l+o];n[i.length+e*s+o]=a/r.length}}),n}var si={position:3,normal:3,uv:2,color:4,uv2:2,size:1},Cs=["triangles","lines","points"],kt=new Uint32Array,ZS=0;function Rn(){return ZS++}function Si([i,e,t]=[]){return i||e||t?new ye().makeTranslation(i,e,t):void 0}function nl({attributes:i,indices:e},t,n){let r=(h,u)=>{if(!n.length)return h;let d=new Float32Array(h.length+u*n.length);d.set(h);let f=h.length;for(let p=0;p<n.length;p++)for(let v=0;v<u;v++)d[f++]=h[u*n[p]+v];return d},{position:s,normal:o,uv:a,color:l,uv2:c}=i;return{attributes:{position:r(s,si.position),normal:o&&r(o,si.normal),uv:a&&r(a,si.uv),color:l&&r(l,si.color),uv2:c&&r(c,si.uv2)},indices:{...e,triangles:t},copiedFrom:n}}function Rh({attributes:i,indices:e}){let t=new Uint8Array(i.position.length/3);for(let n of Cs){let r=e[n];for(let s=0;s<r.length;s++)t[r[s]]=1}return t}function il(i){let e=Rh(i),{position:t}=i.attributes,n=[];for(let r=0;r<3;r++){let s=1/0,o=-1/0;for(let a=0;a<e.length;a++)e[a]&&(s=Math.min(s,t[3*a+r]),o=Math.max(o,t[3*a+r]));n[r]=(s+o)/2,n[r+3]=(o-s)/2}return n}function Ch({start:i,range:e,names:t},n,r){let s=new Float32Array(2*n);for(let o=0;o<n;o++){let l=((t?r(o)%Fr:r(o))-i)/e;if(Number.isNaN(l))s[2*o+1]=Pu;else{let c=Math.max(Math.min(l,jl),-jl);s[2*o]=JS(c)}}return s}function JS(i){let e=Math.round(i*Fr);return Math.abs(i*Fr-e)<Ql?(e+Ql)/Fr:i}function mp(i,e){let t=e.per==="face"?jS(i):i,n=QS(i,e),{copiedFrom:r}=i;if(e.names&&e.per==="vertex"){let h=n,u=i.vertexCount,d=pp(i,h);t=d,r=d.copiedFrom,n=f=>h(f<u?f:d.copiedFrom[f-u])}let{attributes:s,indices:o}=t,a=s.position.length/3,l=Ch(e,a,n),c=new Float32Array(4*a).fill(1);return{...i,id:Rn(),attributes:{...s,uv:l,color:c},indices:o,copiedFrom:r,vertexCount:a}}function jS({attributes:i,indices:e,vertexCount:t}){let{position:n,normal:r}=i,s=e.triangles.map((a,l)=>t+l);return nl({attributes:{position:n,normal:r},indices:e},s,e.triangles)}function QS({vertexCount:i,copiedFrom:e},{values:t,per:n}){return n==="copy"?()=>0:n==="face"?r=>t[Math.floor((r-i)/3)]??Number.NaN:r=>t[r<t.length?r:e[r-t.length]]}var gp=64,vn=class{texture=new Tn;floats=new Float32Array(0);get fitsOnCard(){return this.texture.image.height<=Vt.textureSize}allocate(e){let t=Math.ceil(e/(4*gp)),n=Math.max(t*gp,1),r=1<<Er(),s=Math.min(n,r),o=Math.ceil(n/r);return this.floats.length!==4*s*o&&(this.texture.dispose(),this.floats=new Float32Array(4*s*o),this.texture=new Tn(this.floats,s,o,Ft,mt)),this.texture.needsUpdate=!0,this.floats}dispose(){this.texture.dispose()}};var ew=4096,vp=16,wi={NONE:0,RGBA:1,COLORMAP_UV:2};function _p({meshData:i,instances:e}){let t=Math.floor(ew/i.vertexCount);return Math.max(Math.min(t,e?.count??1),1)}function rl({instances:i,coloring:e,isEdges:t,culledSide:n}){if(e)return e.per==="copy"?wi.COLORMAP_UV:wi.NONE;let r=!t&&n!=="front";return i?.colors&&r?wi.RGBA:wi.NONE}function xp({matrices:i,colors:e,count:t},n){let r=new vn,s=r.allocate(vp*t),o=n?.per==="copy"?Ch(n,t,a=>n.values[a]):void 0;for(let a=0;a<t;a++){let l=vp*a;for(let h=0;h<12;h++)s[l+h]=i[12*a+h];let c=l+12;if(o)for(let h=0;h<2;h++)s[c+h]=o[2*a+h];else for(let h=0;h<4;h++)s[c+h]=e?.[4*a+h]??1}return r}var tw=2048;function ol(i){let e=[],t=new Map;for(let{item:n,drawState:r}of i){if(!Sp(n)){e.push(sl(r,[n.meshData],[n]));continue}let s=t.get(r.key)??{drawState:r,itemsByMesh:new Map};t.set(r.key,s);let o=s.itemsByMesh.get(n.meshData);o?o.push(n):s.itemsByMesh.set(n.meshData,[n])}for(let{drawState:n,itemsByMesh:r}of t.values()){let s=[];for(let[a,l]of r)l.length===1&&a.vertexCount<=tw&&!a.isDeforming?s.push(l[0]):e.push(sl(n,[a],l));let o=s.map(a=>a.meshData);s.length&&e.push(sl(n,o,s))}return e}function yp(i){let e=i.filter(({item:n})=>n.placement.visible);e.sort((n,r)=>r.item.centerDepth-n.item.centerDepth);let t=[];for(let{item:n,drawState:r}of e){let s=t.at(-1);Sp(n)&&s?.meshes[0]===n.meshData&&s.drawState.key===r.key?s.items.push(n):t.push(sl(r,[n.meshData],[n]))}return t}function Ih(i){return i.meshes.length>1&&!i.drawState.variant.copies?i:{...i,items:i.items.filter(t=>t.placement.visible)}}function Sp({instances:i,shaderAttributes:e}){return!i&&!e}function sl(i,e,t){let n=`${i.primitive} ${e.map(({id:o})=>o)}`;if(!t[0].instances)return{drawState:i,meshes:e,geometryKey:n,items:t};let r=_p(t[0]),s=Array(r).fill(e[0]);return{drawState:i,meshes:s,geometryKey:`${n} times ${r}`,items:t}}var nw={wrapU:"clamp",wrapV:"clamp",nearest:!0,coordinates:"uvs",toU:[1,0,0],toV:[0,1,0]},iw=ai.indexOf("color"),rw=["triangles"];function Ph(i,e,t){let{meshData:n,shape:r}=i,s=e.materials.get(r.material),{alphaSource:o,isGouraud:a,mayCastShadow:l}=i.side,c=s.isOpaque[o],h=s.blocksLight[o],u=wp(c)||wp(h),d=s.needsAlphaTest[o]>0||u;if(!{shadow:l&&h>0,opaque:c>0,blend:s.isBlended[o]>0||u,pick:d}[t])return[];let p=sw(i,s,e);return(t==="shadow"?rw:Cs).filter(m=>n.indices[m].length>0).map(m=>{let g=m==="points"&&r.pointRadius>0,S=g?r.pointRadius:r.pointSize,A={triangles:0,lines:r.lineWidth,points:S}[m],M={triangles:m==="triangles",points:m==="points",round:m==="points"||A>1,spheres:g,sizedPoints:m==="points"&&n.attributes.size!==void 0,silhouettes:n.opposites!==void 0,copies:i.instances!==void 0,physical:s.physical,glass:s.transmission>0,gouraud:a,discards:d||t==="blend"||i.culledSide!=="none",blendPass:t==="blend",shadowPass:t==="shadow",pickPass:t==="pick",maps:ai.filter((_,w)=>p[w])},E=p.map(_=>_?.key);return{key:`${m} ${Object.values(M)} ${r.shader} ${E} ${A}`,primitive:m,variant:M,shader:r.shader,width:A,maps:p}})}function sw(i,e,t){if(i.coloring){let n=i.coloring.colormap,r=[];return n?.bitmap&&(r[iw]={...nw,image:n,key:`scalars ${n.id}`}),r}return Bu.map((n,r)=>{if(!(i.side.mapBits>>r&1))return;let o=t.textures.get(e[n]),a=t.resource(o.image);return a?.bitmap?{...o,image:a,key:`${e[n]}`}:void 0})}function wp(i){return i>0&&i<1}var ow=1e3,al=class{message;checkedContext;checkedKey="";checkedAtMs=-1/0;lastClockTime=0;watch(e,t,n,r){let o=n!==this.lastClockTime&&performance.now()<this.checkedAtMs+ow;if(this.lastClockTime=n,e===this.checkedContext&&(t===this.checkedKey||o)){r();return}this.checkedAtMs=performance.now(),Ah(e.gl),r(),this.message=Ah(e.gl),this.checkedContext=e,this.checkedKey=t}};var Xn=class{unused=new Map;used=new Map;get(e,t){let n=this.used.get(e)??this.unused.get(e)??t();return this.unused.delete(e),this.used.set(e,n),n}retain(e){let t=this.unused.get(e);t&&this.get(e,()=>t)}sweep(){for(let e of this.unused.values())e.dispose();this.unused=this.used,this.used=new Map}sweepIfOver(e){this.used.size>e&&this.sweep()}dispose(){this.sweep(),this.sweep()}};var Pr=`// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.
#define VW_OPAQUE 0.998
#define VW_SAME_DEPTH 2e-06
#define VW_MIN_GGX_ALPHA 0.002
#define VW_MAX_LIGHTS 32
#define VW_MIN_POINT_RADIUS 0.7072
#define VW_SHADOWS_LIGHTS 4
#define VW_SHADOWS_SIZE 1024
#define VW_SHADOWS_LIFT 2
#define VW_SHADOWS_ALPHA 0.5
#define VW_SHADOWS_SKY 4e-06
#define VW_MAX_PLANES 6
#define VW_MAX_ROUNDS 100000
#define VW_MAPS 10
#define VW_LEVELS 6
#define VW_ROUGHNESSES 0.0, 0.2, 0.35, 0.5, 0.7, 1.0
#define VW_KIND_SURFACE 1
#define VW_KIND_POINT 2
#define VW_KIND_SCALARS 4
#define VW_STUDIO_COLOR vec3(0.42, 0.65, 0.92)
#define VW_STUDIO_KEY_DIRECTION vec3(-0.45, 0.6, 0.66)
#define VW_STUDIO_KEY vec3(0.53, 0.515, 0.485)
#define VW_STUDIO_FILL vec3(0.205, 0.215, 0.235)
#define VW_STUDIO_FILL_GRADIENT vec3(0.04, 0.05, 0.12)
#define VW_STUDIO_AMBIENT_FILL 0.16
#define VW_STUDIO_SCALAR_SHADING 0.4
#define VW_STUDIO_SPECULAR 0.5
#define VW_STUDIO_FULL_SHININESS 24.0
#define VW_STUDIO_GLOSS 0.16
#define VW_STUDIO_GLOSS_SHININESS 36.0
#define VW_STUDIO_SHEEN 0.075
#define VW_STUDIO_TERMINATOR 4.0
#define VW_STUDIO_KNEE 0.84
#define VW_STUDIO_CEILING 0.98
#define VW_STUDIO_PHYSICAL_KEY 0.62
#define VW_STUDIO_PHYSICAL_FILL 0.55
#define VW_STUDIO_OCCLUSION_TILE 4
#define VW_STUDIO_OCCLUSION_DIRECTIONS 4
#define VW_STUDIO_OCCLUSION_STEPS 6
#define VW_STUDIO_OCCLUSION_MIN_RADIUS 0.003
#define VW_STUDIO_OCCLUSION_RADIUS 0.25
#define VW_STUDIO_OCCLUSION_THICKNESS 0.2
#define VW_STUDIO_OCCLUSION_BIAS 0.06
#define VW_STUDIO_OCCLUSION_STRENGTH 0.85
#define VW_STUDIO_SCALAR_OCCLUSION 0.35
#define VW_STUDIO_BLUR_SLOPE 6.0
#define VW_STUDIO_FLAT_BLUR_RADIUS 0.022
#define VW_STUDIO_FLAT_BLUR_PAIRS 8
#define VW_STUDIO_FLAT_BLUR_BEND 0.15
#define VW_STUDIO_EYE_DOME_SAMPLES 16
#define VW_STUDIO_EYE_DOME_RADIUS 0.006
#define VW_STUDIO_EYE_DOME_SLOPE 4.0
#define VW_STUDIO_EYE_DOME_STRENGTH 0.5
#define VW_STUDIO_POINT_RELIEF 0.7
#define VW_STUDIO_DEPTH_CUE 0.35
#define VW_STUDIO_POINT_MIN_BRIGHTNESS 0.42
#define VW_STUDIO_GROUND_MARGIN 0.01
#define VW_STUDIO_GROUND_SIZE 128
#define VW_STUDIO_GROUND_EXTENT 1.9
#define VW_STUDIO_GROUND_HEIGHTS vec4(0.03, 0.15, 0.5, 2.0)
#define VW_STUDIO_GROUND_BLURS vec4(0.025, 0.07, 0.16, 0.3)
#define VW_STUDIO_GROUND_BLUR_TEXELS 27
#define VW_STUDIO_GROUND_DARKNESS vec4(0.2, 0.22, 0.2, 0.15)
#define VW_STUDIO_GROUND_BORDER 0.12
#define VW_STUDIO_MAX_FLOOR_THICKNESS 0.01
#define VW_STUDIO_GRID_EXTENT 4.0
#define VW_STUDIO_GRID_CELLS 4.0
#define VW_STUDIO_GRID_COLOR vec4(0.5, 0.52, 0.56, 0.55)
#define VW_COLOR_SLOT 0
#define VW_OPACITY_SLOT 1
#define VW_NORMAL_SLOT 2
#define VW_EMISSION_SLOT 3
#define VW_SPECULAR_SLOT 4
#define VW_METALLIC_SLOT 5
#define VW_ROUGHNESS_SLOT 6
#define VW_OCCLUSION_SLOT 7
#define VW_TRANSMISSION_SLOT 8
#define VW_SPECULAR_STRENGTH_SLOT 9
#define VW_EQUATION_OPENGL 0
#define VW_EQUATION_X3D 1
#define VW_EQUATION_GLTF 2
#define VW_COORDINATES_UVS 0
#define VW_COORDINATES_UVS2 1
#define VW_COORDINATES_NORMAL 2
#define VW_COORDINATES_POSITION 3
#define VW_COORDINATES_REFLECTION 4
#define VW_TONE_MAPPING_NONE 0
#define VW_TONE_MAPPING_NEUTRAL 1
#define VW_TONE_MAPPING_ACES 2
#define VW_TONE_MAPPING_REINHARD 3

struct Material {
  vec3 ambient;
  float shininess;
  vec3 diffuse;
  float opacity;
  vec3 specular;
  bool lit;
  vec3 emission;
  bool tintsDiffuse;
  float vertexAmbient;
  float cutoff;
  float normalScale;
  bool physical;
  float metallic;
  float roughness;
  float transmission;
  float occlusionStrength;
  float emissionStrength;
  float specularStrength;
  float maskedOpacity;
};
#define VW_MATERIAL_VEC4S 7
#define VW_READ_MATERIAL(vec4At) Material(vec3(vec4At(0).xyz), float(vec4At(0).w), vec3(vec4At(1).xyz), float(vec4At(1).w), vec3(vec4At(2).xyz), vec4At(2).w > 0.5, vec3(vec4At(3).xyz), vec4At(3).w > 0.5, float(vec4At(4).x), float(vec4At(4).y), float(vec4At(4).z), vec4At(4).w > 0.5, float(vec4At(5).x), float(vec4At(5).y), float(vec4At(5).z), float(vec4At(5).w), float(vec4At(6).x), float(vec4At(6).y), float(vec4At(6).z))

struct Light {
  vec4 position;
  vec3 ambient;
  float spotExponent;
  vec3 diffuse;
  float spotCutoff;
  vec3 specular;
  float spotCosCutoff;
  vec3 spotDirection;
  float beamWidth;
  vec3 attenuation;
  float radius;
  vec3 radiance;
  int equation;
  float unit;
  vec2 scope;
  float shadow;
};
#define VW_LIGHT_VEC4S 8
#define VW_READ_LIGHT(vec4At) Light(vec4(vec4At(0).xyzw), vec3(vec4At(1).xyz), float(vec4At(1).w), vec3(vec4At(2).xyz), float(vec4At(2).w), vec3(vec4At(3).xyz), float(vec4At(3).w), vec3(vec4At(4).xyz), float(vec4At(4).w), vec3(vec4At(5).xyz), float(vec4At(5).w), vec3(vec4At(6).xyz), int(vec4At(6).w), float(vec4At(7).x), vec2(vec4At(7).yz), float(vec4At(7).w))
`;var sm=`// Functions that every shader has. The browser and the NumPy renderer both run this one text.

// Normalise a vector. Zero stays zero.
vec3 vw_unit(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1e-37));
}

// Raise a number to a power. pow(0, 0) is undefined in GLSL, and 1 in OpenGL's equation.
float vw_power(float base, float exponent) {
  return exponent < 1e-4 ? 1.0 : pow(max(base, 1e-30), exponent);
}

// Return the unit vector from a point towards a light.
vec3 toLight(Light light, vec3 point) {
  return vw_unit(light.position.xyz - point * light.position.w);
}

// Return the unit vector from a point towards the eye, or +Z if the viewer is not local.
vec3 toViewer(vec3 point) {
  return vw_localViewer ? vw_unit(-point) : vec3(0.0, 0.0, 1.0);
}

// Return a light's attenuation at a point, times its spot factor.
float reach(Light light, vec3 point) {
  float strength = 1.0;
  if (light.position.w != 0.0) {
    float d = distance(light.position.xyz, point) / light.unit;
    vec3 k = light.attenuation;
    if (light.radius >= 0.0 && d > light.radius) return 0.0;
    strength = 1.0 / max(k.x + (k.y + k.z * d) * d, light.equation == VW_EQUATION_X3D ? 1.0 : 1e-20);
    if (light.equation == VW_EQUATION_GLTF && light.radius > 0.0) strength *= 1.0 - vw_power(d / light.radius, 4.0);
  }
  if (light.spotCutoff == 180.0) return strength;
  float cosine = clamp(dot(-toLight(light, point), light.spotDirection), -1.0, 1.0);
  if (cosine < light.spotCosCutoff) return 0.0;
  if (light.beamWidth < 0.0) return strength * vw_power(cosine, light.spotExponent);
  if (light.equation == VW_EQUATION_GLTF) {
    float ramp = (cosine - light.spotCosCutoff) / max(cos(radians(light.beamWidth)) - light.spotCosCutoff, 1e-3);
    return strength * min(ramp * ramp, 1.0);
  }
  float fade = max(light.spotCutoff - light.beamWidth, 1e-4);
  return strength * clamp((light.spotCutoff - degrees(acos(cosine))) / fade, 0.0, 1.0);
}

// These are Shadertoy's inputs.
float iTime;
int iFrame;
vec3 iResolution;
vec4 iMouse;
const float iTimeDelta = 1.0 / 60.0;

// This is the colour that Shader.watch shows. Where the watched line never runs, it stays slate.
vec3 vw_watched = vec3(0.2, 0.25, 0.35);

// Return a colour for a number: black to white from 0 to 1, red below that, and yellow above,
// with a band at each doubling.
vec3 vw_ramp(float x) {
  if (x > 1.0) return vec3(1.0, 0.85, 0.2) * (0.5 + 0.5 * fract(log2(x)));
  return x < 0.0 ? vec3(0.25 - 0.75 * max(x, -1.0), 0.0, 0.0) : vec3(x);
}

// Return the watched colour, or magenta if it has a NaN.
vec4 vw_painted() {
  return vec4(any(isnan(vw_watched)) ? vec3(1.0, 0.0, 1.0) : vw_watched, 1.0);
}
`;var Jh=`// Measures where a user's vertex shader puts each item, for passes/shader-bounds.ts. Every vertex
// is a point on its item's own pixel, where the depth test keeps the one that reaches farthest.
#ifdef VW_VERTEX
#undef vw_main
uniform mat4 vw_inverseProjection;
uniform vec3 vw_direction;  // the eye-space direction to measure along
uniform vec3 vw_boundsGrid;  // the tile's width and height, and a length typical of the scene

void vw_main() {
  vec3 origin = modelViewMatrix[3].xyz;
  vw_usersMain();
  vec4 clip = gl_Position, eye = vw_inverseProjection * clip;
  float extent = dot(eye.xyz / eye.w - origin, vw_direction);
  int slot = int(vw_item.z + 0.5), width = int(vw_boundsGrid.x);
  vec2 pixel = (vec2(slot % width, slot / width) + 0.5) / vw_boundsGrid.xy;
  // Vertices behind the eye, or on the far plane as a sky's are, do not count.
  bool isCounted = eye.w > 0.0 && abs(clip.z - clip.w) > VW_SHADOWS_SKY * abs(clip.w);
  // This squeezes any extent into the range of depths, with the greatest nearest.
  float depth = -extent / (abs(extent) + vw_boundsGrid.z);
  gl_Position = vec4(2.0 * pixel - 1.0, isCounted ? depth : -2.0, 1.0);
  gl_PointSize = 1.0;
  vw_extent = extent;
}
#else
out vec4 fragColor;

// The bits are inverted, so that a pixel that is still clear reads as NaN.
void main() {
  uint bits = ~floatBitsToUint(vw_extent);
  fragColor = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}
#endif
`;var Mp=`// Declarations for both stages of every shader. Everything is in eye space.

// The lighting equation in two parts, since an X3D texture multiplies only the first.
struct PhongTerms {
  vec3 modulated;  // ambient and diffuse
  vec3 additive;   // emission and specular
};

uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform vec3 sceneAmbient;
uniform float time;
uniform vec2 resolution;
// WebGL 2 promises 224 uniform vectors, and half are left to the user. A texture is slower.
#if VW_LIGHT_VEC4S * MAX_LIGHTS > 112
uniform highp sampler2D vw_lightTexels;
#define VW_LIGHT_VEC4(k) texelFetch(vw_lightTexels, ivec2(VW_LIGHT_VEC4S * i + k, 0), 0)
#else
uniform vec4 vw_lights[VW_LIGHT_VEC4S * MAX_LIGHTS];
#define VW_LIGHT_VEC4(k) vw_lights[VW_LIGHT_VEC4S * i + k]
#endif
uniform int vw_lightCount;
uniform bool vw_localViewer;
uniform bool vw_orthographic;

Material material;

#include lightAccessors
#include shared

float vw_maxComponent(vec3 v) {
  return max(v.x, max(v.y, v.z));
}

vec3 vw_srgbToLinear(vec3 c) {
  return mix(pow((abs(c) + 0.055) / 1.055, vec3(2.4)), c / 12.92, step(c, vec3(0.04045)));
}

vec3 vw_linearToSrgb(vec3 c) {
  c = clamp(c, 1e-9, 1.0);
  return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, 12.92 * c, step(c, vec3(0.0031308)));
}

// Return whether a light shines on the placement that has this depth-first index.
bool vw_isInScope(int light, float placement) {
  return vw_lightScope(light).x - 0.5 < placement && placement < vw_lightScope(light).y - 0.5;
}

bool vw_facesEye(vec3 point, vec3 N) {
  return (vw_orthographic ? N.z : -dot(N, point)) >= 0.0;
}

#ifdef VW_CUSTOM
uniform mat4 vw_inverseView;
mat4 modelMatrix, modelViewMatrix;
mat3 normalMatrix;
Light lights[MAX_LIGHTS];
int lightCount;

Light lightAt(int i) {
  return VW_READ_LIGHT(VW_LIGHT_VEC4);
}

// A GPU cannot be interrupted, so each loop that might never end calls vw_goesOn in its condition.
// It counts one iteration, and returns whether the shader is still within its limit.
int vw_loopIterations = 0;
bool vw_goesOn() {
  return vw_loopIterations++ < VW_MAX_ROUNDS;
}

// Set the globals that a user's shader may read: Shadertoy's inputs, and the lights in scope.
void vw_initUserGlobals(float placement) {
  iTime = time;
  iFrame = int(60.0 * time);
  iResolution = vec3(resolution, 1.0);
  iMouse = vec4(0.0);
  lightCount = 0;
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i < vw_lightCount && vw_isInScope(i, placement)) lights[lightCount++] = lightAt(i);
  }
}
#else
mat4 modelViewMatrix;
mat3 normalMatrix;
#endif

// Fetch a texel by its index, from a texture that float-texture.ts has laid out.
vec4 vw_texel(highp sampler2D texels, int i) {
  int column = i & ((1 << VW_LOG2_TEXTURE_WIDTH) - 1), row = i >> VW_LOG2_TEXTURE_WIDTH;
  return texelFetch(texels, ivec2(column, row), 0);
}

// Each draw item has a slot of four texels, which slots.ts writes. Three are rows of its matrix.
// The last has its material's row, its flags, its placement, and 1 / the matrix's scale.
uniform highp sampler2D vw_slots;

vec4 vw_slotTexel(int slot, int i) {
  return vw_texel(vw_slots, 4 * slot + i);
}

// Set modelViewMatrix, normalMatrix and modelMatrix from a slot.
void vw_loadMatrices(int slot) {
  modelViewMatrix = transpose(mat4(
    vw_slotTexel(slot, 0), vw_slotTexel(slot, 1), vw_slotTexel(slot, 2), vec4(0.0, 0.0, 0.0, 1.0)));
  // The cofactors are the inverse transpose but for its size and sign.
  mat3 m = mat3(modelViewMatrix) * vw_slotTexel(slot, 3).w;
  normalMatrix = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  if (dot(m[0], normalMatrix[0]) < 0.0) normalMatrix = -normalMatrix;
#ifdef VW_CUSTOM
  modelMatrix = vw_inverseView * modelViewMatrix;
#endif
}

uniform vec2 vw_stroke;  // the width of lines or points in pixels, and of a point's soft rim
#ifdef VW_SPHERES
VW_VARYING vec4 vw_sphere;  // the way from a sphere's centre to its quad in radii, and the radius
#endif
#if defined(VW_RIBBONS) && defined(VW_POINTS)
VW_VARYING vec3 vw_point;  // gl_PointCoord's value, and then the width in pixels with the rim
#define vw_pointCoord vw_point.xy
#define vw_pointWidth vw_point.z
#elif defined(VW_RIBBONS)
// How far a fragment is past each end of its line, and how far to the side, in radii times w.
VW_VARYING vec3 vw_cap;
#endif
#if !defined(VW_RIBBONS) || !defined(VW_POINTS)
#define vw_pointCoord gl_PointCoord
#define vw_pointWidth (vw_stroke.x + vw_stroke.y)
#endif
VW_VARYING vec3 vPosition;
VW_VARYING vec3 vNormal;
VW_VARYING vec2 vUv;
VW_VARYING vec4 vColor;
VW_VARYING vec3 vObjectPosition;
VW_VARYING vec2 vw_secondUv;
VW_VARYING vec4 vw_item;  // the draw item's flags, placement, slot and material row
#ifdef VW_BANDED
VW_VARYING vec2 vw_clipDepth;  // the z and w of gl_Position
#endif
#ifdef VW_GOURAUD
VW_VARYING vec3 vw_vertexTerms[4];  // the two PhongTerms of the front, and of the back
#endif

// Uniforms are quicker than a texture, but serve only a call whose items have one material.
uniform bool vw_sharesMaterial;
uniform vec4 vw_material[VW_MATERIAL_VEC4S];
uniform highp sampler2D vw_materials;
#define VW_SHARED_VEC4(k) vw_material[k]
#define VW_FETCHED_VEC4(k) fetched[k]

// Set \`material\`, with any vertex colour applied. For a physical material, vColor is linear light.
void vw_loadMaterial(int flags) {
  if (vw_sharesMaterial) {
    material = VW_READ_MATERIAL(VW_SHARED_VEC4);
  } else {
    vec4 fetched[VW_MATERIAL_VEC4S];
    int firstTexel = int(vw_item.w + 0.5) * VW_MATERIAL_VEC4S;
    for (int k = 0; k < VW_MATERIAL_VEC4S; k++) fetched[k] = vw_texel(vw_materials, firstTexel + k);
    material = VW_READ_MATERIAL(VW_FETCHED_VEC4);
  }
#ifdef VW_STUDIO
  if ((flags & VW_UNCOLORED) != 0) material.ambient = material.diffuse = VW_STUDIO_COLOR;
#endif
  if ((flags & VW_VERTEX_COLORS) == 0) return;
  material.ambient = vColor.rgb * material.vertexAmbient;
  material.opacity *= vColor.a;
#ifdef VW_PHYSICAL
  material.diffuse = (flags & VW_SCALARS) != 0
    ? vColor.rgb
    : vw_linearToSrgb(vw_srgbToLinear(material.diffuse) * vColor.rgb);
#else
  material.diffuse = vColor.rgb;
#endif
}
`;var xl=`// Return the share of a colour that fog leaves at a distance. \`density\` is 1 / the fog's distance,
// which is negated if the fog is exponential.
float vw_fogVisibility(float distance, float density) {
  float visibility = max(1.0 - distance * abs(density), 0.0);
  // This is X3D's exponential fog. The floor keeps the division finite where the fog is total.
  return density < 0.0 ? exp((visibility - 1.0) / max(visibility, 0.02)) : visibility;
}
`;var Tp=`// The fragment stage: the standard colour, and a main that calls vw_main and finishes each pass.

uniform vec4 vw_clipPlanes[VW_MAX_PLANES];
// The fog's colour, and 1 / its distance, which is negated if the fog is exponential.
uniform vec4 vw_fog;
out vec4 fragColor;

// The share of the light from behind that gets through this fragment.
vec3 vw_transmittance = vec3(0.0);

// Return the colour that a shape has with no shader of its own, for any point and unit normal.
vec4 standardColor(vec3 point, vec3 N) {
  vec4 texel = VW_COLOR_TEXEL, opacityTexel = VW_OPACITY_TEXEL;
  bool opacityMapHasAlpha = vw_mapRows[2 * VW_OPACITY_SLOT + 1].w > 0.0;
  float alpha = material.opacity * texel.a * (opacityMapHasAlpha ? opacityTexel.a : opacityTexel.g);
  if (material.cutoff >= 0.0) alpha = step(material.cutoff, alpha) * material.maskedOpacity;
#ifdef VW_ALPHA_ONLY
  return vec4(alpha);
#else
  vec3 unmappedNormal = N;
#if defined(VW_NORMAL_MAP) && defined(VW_TRIANGLES)
  N = vw_applyNormalMap(N, VW_NORMAL_TEXEL.rgb);
#endif

#ifdef VW_PHYSICAL
  vec3 rgb = vw_shadePhysical(point, N, unmappedNormal, texel, vw_transmittance);
#else
#ifdef VW_GOURAUD
  PhongTerms terms = PhongTerms(
    vw_isFrontFacing ? vw_vertexTerms[0] : vw_vertexTerms[2],
    vw_isFrontFacing ? vw_vertexTerms[1] : vw_vertexTerms[3]);
#else
  Material unmappedMaterial = material;
  material.emission *= VW_EMISSION_TEXEL.rgb;
  material.specular *= VW_SPECULAR_TEXEL.rgb;
  PhongTerms terms = vw_shadePhong(point, N, unmappedNormal, vw_item.y);
  material = unmappedMaterial;
#endif
#if defined(VW_STUDIO)
  vec3 rgb = min(terms.modulated, 1.0) * texel.rgb + terms.additive;
  if (material.lit && N != vec3(0.0)) rgb = vw_rollOff(rgb);
#elif defined(VW_COLOR_MAP)
  vec3 rgb = material.tintsDiffuse
    ? terms.modulated * texel.rgb + terms.additive
    : min(terms.modulated + terms.additive, 1.0) * texel.rgb;
#else
  vec3 rgb = terms.modulated + terms.additive;
#endif
#endif

#ifdef VW_FOG
  float visibility = vw_fogVisibility(length(point), vw_fog.a);
  rgb = mix(vw_fog.rgb, min(rgb, 1.0), visibility);
  vw_transmittance *= visibility;
#endif
  return vec4(rgb, alpha);
#endif
}

#ifdef VW_BANDED
// passes/blend.ts draws a band of depths at a time. Each peel holds 1 minus a layer's depth.
uniform highp sampler2D vw_previousPeel, vw_currentPeel, vw_nextPeel, vw_behind;
uniform bvec2 vw_bandHasEnds;  // whether the band has a far end, and a near end
uniform bool vw_endsMidway;  // whether it ends midway between two layers, or just before a layer

// The depth at the pixel's centre. With multisampling, some drivers give that of a sample in
// gl_FragCoord.z, which would not match the peels.
float vw_depth;

float vw_layerDepth(highp sampler2D peel) {
  return 1.0 - texelFetch(peel, ivec2(gl_FragCoord.xy), 0).r;
}

// Return whether this fragment is in front of the boundary between two layers' bands.
bool vw_isNearerThanBoundary(highp sampler2D farther, highp sampler2D nearer) {
  float boundary = vw_layerDepth(farther);
  if (vw_endsMidway) boundary = (boundary + vw_layerDepth(nearer)) / 2.0;
  return vw_depth < boundary - VW_SAME_DEPTH;
}

void vw_discardOutsideBand() {
#ifdef VW_PEEL_PASS
  if (vw_bandHasEnds.x && vw_depth >= vw_layerDepth(vw_previousPeel) - VW_SAME_DEPTH) discard;
#else
  if (vw_bandHasEnds.x && !vw_isNearerThanBoundary(vw_previousPeel, vw_currentPeel)) discard;
  if (vw_bandHasEnds.y && vw_isNearerThanBoundary(vw_currentPeel, vw_nextPeel)) discard;
#endif
}
#endif

// Discard a fragment that is clipped or outside a round point or cap. Otherwise return how much of
// its pixel it covers.
float vw_coverage() {
#ifdef VW_CLIPPED
  for (int i = 0; i < VW_MAX_PLANES; i++) {
    if (dot(vw_clipPlanes[i], vec4(vPosition, 1.0)) < 0.0) discard;
  }
#endif
#if defined(VW_SPHERES)
  if (vw_sphereCoverage <= 0.0) discard;
  return vw_sphereCoverage;
#elif defined(VW_POINTS)
  float fromCenter = length(vw_pointCoord - 0.5);
  if (fromCenter > 0.5) discard;
  if (vw_stroke.y > 0.0) return min((0.5 - fromCenter) * vw_pointWidth, 1.0);
#elif defined(VW_ROUND)
  vec3 cap = vw_cap * gl_FragCoord.w;
  if (max(cap.x, cap.y) > 0.0 && length(vec2(max(cap.x, cap.y), cap.z)) > 1.0) discard;
#endif
  return 1.0;
}

// Return 32 bits as the colour that stores them in four bytes.
vec4 vw_asBytes(uint bits) {
  return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}

// Return how the occlusion pass treats this fragment. What is unlit or has a shader is left alone.
int vw_surfaceKind(int flags) {
  int scalars = (flags & VW_SCALARS) != 0 ? VW_KIND_SCALARS : 0;
#if defined(VW_CUSTOM)
  return 0;
#elif defined(VW_TRIANGLES) || defined(VW_SPHERES)
  return material.lit ? VW_KIND_SURFACE | scalars : 0;
#else
  return material.lit ? VW_KIND_POINT | scalars : 0;
#endif
}

void vw_main();

void main() {
  int flags = int(vw_item.x + 0.5);
#ifdef VW_BANDED
  vw_depth = 0.5 + 0.5 * vw_clipDepth.x / vw_clipDepth.y;
#endif
#ifdef VW_SPHERES
  float sphereDepth = vw_hitSphere();
  if (sphereDepth > 1.0) vw_sphereCoverage = 0.0;
  gl_FragDepth = sphereDepth;
#ifdef VW_BANDED
  vw_depth = sphereDepth;
#endif
#endif
#ifdef VW_PEEL_PASS
  float depthBias = fwidth(vw_depth) / 16.0;  // Corners are snapped, which tilts a plane a little.
#endif
#ifdef VW_TRIANGLES
  vw_isFrontFacing = gl_FrontFacing != ((flags & VW_MIRRORED) != 0);
  vec3 faceNormal = cross(vw_unit(dFdx(vPosition)), vw_unit(dFdy(vPosition)));
  vec3 facingNormal = vw_isFrontFacing ? vNormal : -vNormal;
  surfaceNormal = vw_unit(vNormal == vec3(0.0) ? faceNormal : facingNormal);
#elif defined(VW_SPHERES)
  vw_isFrontFacing = true;
  surfaceNormal = vw_sphereNormal;
#else
  vw_isFrontFacing = vw_facesEye(vPosition, vNormal);
  surfaceNormal = vw_unit(vw_isFrontFacing ? vNormal : -vNormal);
#endif
  // A discard ends the derivatives of a pixel's neighbours, so it comes early only if none is
  // taken.
#if defined(VW_BANDED) && !defined(VW_TEXTURED) && !defined(VW_CUSTOM)
  vw_discardOutsideBand();
#endif
  vw_loadMaterial(flags);
#ifdef VW_CUSTOM
  vw_loadMatrices(int(vw_item.z + 0.5));
  vw_initUserGlobals(vw_item.y);
#endif
  fragColor = vec4(0.0, 0.0, 0.0, 1.0);
#ifdef VW_SETS_DEPTH
  gl_FragDepth = gl_FragCoord.z;
#endif
  vw_main();
#if defined(VW_BANDED) && defined(VW_SETS_DEPTH)
  vw_depth += gl_FragDepth - gl_FragCoord.z;
#endif

#if defined(VW_BANDED) && (defined(VW_TEXTURED) || defined(VW_CUSTOM))
  vw_discardOutsideBand();
#endif
  float coverage = vw_coverage();

  // Discard the fragments that do not belong in this pass.
#if defined(VW_DISCARDS) && !defined(VW_SHADOW_PASS)
  if ((flags & (vw_isFrontFacing ? VW_CULL_FRONT : VW_CULL_BACK)) != 0) discard;
#endif
#if defined(VW_SHADOW_PASS)
#ifdef VW_DISCARDS
  if (fragColor.a < VW_SHADOWS_ALPHA) discard;
#endif
#elif defined(VW_PICK_PASS)
  if (fragColor.a <= 0.0) discard;
#elif defined(VW_BLEND_PASS)
  if (fragColor.a <= 0.0 || (fragColor.a >= VW_OPAQUE && material.transmission == 0.0)) discard;
#elif defined(VW_DISCARDS)
  if (fragColor.a < VW_OPAQUE || material.transmission > 0.0) discard;
#endif

  // Write what this pass wants of the fragment.
#if defined(VW_SHADOW_PASS) || defined(VW_COUNT_PASS) || defined(VW_PEEL_PASS)
  fragColor = vec4(1.0 / 255.0);  // The count pass adds these up, one step of a byte each.
#ifdef VW_PEEL_PASS
  gl_FragDepth = 1.0 - vw_depth + depthBias;
#endif
#elif defined(VW_PICK_PASS)
  // The bits are inverted, so that a pixel that is still clear reads as NaN.
  fragColor = vw_asBytes(~floatBitsToUint(vPosition.z));
#elif defined(VW_SURFACE_PASS)
  fragColor = vw_asBytes(floatBitsToUint(-vPosition.z) & ~7u | uint(vw_surfaceKind(flags)));
#elif defined(VW_BLEND_PASS)
#ifdef VW_GLASS
  vec4 behind = texelFetch(vw_behind, ivec2(gl_FragCoord.xy), 0);
  vec3 rgb = vw_linearToSrgb(
    vw_srgbToLinear(fragColor.rgb) + vw_transmittance * vw_srgbToLinear(behind.rgb));
  // Over a transparent background, glass stays partly transparent.
  float seeThrough = dot(vw_transmittance, vec3(1.0 / 3.0)) * (1.0 - behind.a);
  float opacity = max(max(1.0 - seeThrough, vw_maxComponent(rgb)), 1e-9);
  fragColor = vec4(rgb / opacity, fragColor.a * opacity);
#endif
  fragColor.a *= coverage;
#else
  fragColor.a = coverage;
#endif
}
`;var fw=/struct Light \{([^}]*)/,pw=/(\w+) (\w+);/g,mw=/^\w+ \w+\(Light light,.*?^\}$/gms;function Ap(){return[...(fw.exec(Pr)?.[1]??"").matchAll(pw)].map(([,t,n])=>gw(t,n)).join(`
`)}function Ep(i){return i.replace(mw,e=>`${e.replace("Light light","int light").replace(/\blight\.(\w+)/g,(n,r)=>`${Rp(r)}(light)`)}
#ifdef VW_CUSTOM
${e}
#endif`)}function gw(i,e){let t=Yt.at[e],n=i.startsWith("vec")?Number(i.slice(-1)):1,r=[];for(let s=t;s<t+n;s++)r.push(`VW_LIGHT_VEC4(${Math.floor(s/4)}).${"xyzw"[s%4]}`);return`${i} ${Rp(e)}(int i) { return ${i}(${r.join(", ")}); }`}function Rp(i){return`vw_light${i[0].toUpperCase()}${i.slice(1)}`}var Cp=`// Reads a material's maps, as render/shading/fragments.py does. shader-source.ts defines
// VW_COLOR_TEXEL and the others, as white for those that a program lacks.

// The unit normal on the side that the eye sees.
vec3 surfaceNormal;
bool vw_isFrontFacing;

// Each map has two vectors. The first is its transform's row for u, and then which VW_COORDINATES
// it uses. The second is the row for v, and then whether its image has alpha.
uniform vec4 vw_mapRows[2 * VW_MAPS];

// Return the texture coordinates of a map, given its index, such as VW_NORMAL_SLOT.
vec2 vw_mapUv(int slot) {
  vec4 u = vw_mapRows[2 * slot], v = vw_mapRows[2 * slot + 1];
  int source = int(u.w);
  vec2 uv;
  if (source == VW_COORDINATES_UVS) uv = vUv;
  else if (source == VW_COORDINATES_UVS2) uv = vw_secondUv;
  else if (source == VW_COORDINATES_NORMAL) uv = surfaceNormal.xy;
  else if (source == VW_COORDINATES_POSITION) uv = vPosition.xy;
  else uv = reflect(vw_unit(vPosition), surfaceNormal).xy;
  return vec2(dot(u.xyz, vec3(uv, 1.0)), dot(v.xyz, vec3(uv, 1.0)));
}

// Return N tilted by a normal map's texel. The map's axes are those along which its coordinates
// rise.
vec3 vw_applyNormalMap(vec3 N, vec3 texel) {
  vec2 uv = vw_mapUv(VW_NORMAL_SLOT), dUVdx = dFdx(uv), dUVdy = dFdy(uv);
  vec3 dPdx = dFdx(vPosition), dPdy = dFdy(vPosition);
  float handedness = sign(dUVdx.s * dUVdy.t - dUVdy.s * dUVdx.t);
  vec3 dPdu = (dPdx * dUVdy.t - dPdy * dUVdx.t) * handedness;
  vec3 dPdv = (dPdy * dUVdx.s - dPdx * dUVdy.s) * handedness;
  dPdu /= max(max(abs(dPdu.x), abs(dPdu.y)), max(abs(dPdu.z), 1e-37));
  vec3 tangent = vw_unit(dPdu - N * dot(N, dPdu)), bitangent = cross(N, tangent);
  texel = 2.0 * texel - 1.0;
  vec3 tilt = tangent * texel.x + bitangent * sign(dot(bitangent, dPdv)) * texel.y;
  return vw_unit(tilt * material.normalScale * (vw_isFrontFacing ? 1.0 : -1.0) + N * texel.z);
}
`;var Ip=`// Evaluate OpenGL 1.1's lighting equation. A zero normal is unlit.
// Shadows use \`unmappedNormal\`, which is N before any normal map.
PhongTerms vw_shadePhong(vec3 point, vec3 N, vec3 unmappedNormal, float placement) {
  if (!material.lit || N == vec3(0.0)) return PhongTerms(material.diffuse, vec3(0.0));
#ifdef VW_STUDIO
  return vw_lightInStudio(point, N, unmappedNormal, placement);
#else
  PhongTerms terms = PhongTerms(material.ambient * sceneAmbient, material.emission);
  vec3 V = toViewer(point);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, placement)) continue;
    vec3 L = toLight(i, point);
    float strength = 1.0, NdotL = dot(N, L);
#ifndef VW_ONLY_DISTANT_LIGHTS
    strength = reach(i, point);
#endif
    terms.modulated += strength * material.ambient * vw_lightAmbient(i);
    strength *= unshadowed(i, point, unmappedNormal);
    terms.modulated += strength * max(NdotL, 0.0) * material.diffuse * vw_lightDiffuse(i);
    if (NdotL > 0.0 || vw_lightEquation(i) == VW_EQUATION_X3D) {
      float highlight = vw_power(dot(N, vw_unit(L + V)), material.shininess);
      terms.additive += strength * highlight * material.specular * vw_lightSpecular(i);
    }
  }
  return terms;
#endif
}
`;var Pp=`// glTF's metallic-roughness model, of which pipeline/physical.py is a version made for reading.
#ifdef VW_PHYSICAL
uniform float vw_exposure;
uniform int vw_toneMapping;

#ifdef VW_ENVIRONMENT
uniform mediump sampler2D vw_environment;
uniform ivec2 vw_levels[VW_LEVELS];  // the first texel and the width of each level

// Sample one level of the prefiltered environment bilinearly. It wraps across, and is clamped down.
vec3 vw_sampleLevel(int level, vec2 uv) {
  int start = vw_levels[level].x, width = vw_levels[level].y, lastRow = width / 2 - 1;
  vec2 texel = vec2(uv.x * float(width) - 0.5,
                    clamp(uv.y * float(width / 2) - 0.5, 0.0, float(lastRow)));
  ivec2 x = (int(floor(texel.x)) + width + ivec2(0, 1)) % width;
  ivec2 y = start + min(int(texel.y) + ivec2(0, 1), lastRow) * width;
  vec3 upper = mix(vw_texel(vw_environment, y.s + x.s),
                   vw_texel(vw_environment, y.s + x.t), fract(texel.x)).rgb;
  vec3 lower = mix(vw_texel(vw_environment, y.t + x.s),
                   vw_texel(vw_environment, y.t + x.t), fract(texel.x)).rgb;
  return mix(upper, lower, fract(texel.y));
}

// Return the light that comes from around a direction, blurred to suit a roughness.
vec3 vw_sampleEnvironment(vec3 direction, float roughness) {
  const float stops[VW_LEVELS] = float[](VW_ROUGHNESSES);
  float fractionalLevel = 0.0;
  for (int i = 1; i < VW_LEVELS; i++) {
    fractionalLevel += clamp((roughness - stops[i - 1]) / (stops[i] - stops[i - 1]), 0.0, 1.0);
  }
  int level = min(int(fractionalLevel), VW_LEVELS - 2);
  vec2 uv = vw_panoramaUv(direction);
  return mix(
    vw_sampleLevel(level, uv), vw_sampleLevel(level + 1, uv), fractionalLevel - float(level));
}
#endif

// Return the share of uniform light that is reflected specularly. This is Karis's fit to the split
// sum's integral, with a term for light that scatters more than once.
vec3 vw_splitSum(vec3 f0, float NdotV, float roughness) {
  float gloss = 1.0 - roughness;
  float peak = min(gloss * gloss, exp2(-9.28 * NdotV)) * gloss + 0.0425 - 0.0275 * roughness;
  float scale = 1.04 - 0.572 * roughness - 1.04 * peak;
  float bias = 1.04 * peak + 0.022 * roughness - 0.04;
  return max(f0 * scale + bias, 0.0) / (1.0 - (f0 + (1.0 - f0) / 21.0) * (1.0 - scale - bias));
}

// Compress linear light into the range of a display, by the scene's tone mapping.
vec3 vw_toneMap(vec3 c) {
  if (vw_toneMapping == VW_TONE_MAPPING_REINHARD) return c / (1.0 + c);
  if (vw_toneMapping == VW_TONE_MAPPING_ACES) {
    return c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14);  // This is Narkowicz's fit.
  }
  if (vw_toneMapping != VW_TONE_MAPPING_NEUTRAL) return c;
  // This is Khronos's PBR Neutral curve.
  float darkest = min(c.r, min(c.g, c.b));
  c -= darkest < 0.08 ? darkest - 6.25 * darkest * darkest : 0.04;
  float peak = max(vw_maxComponent(c), 0.76), newPeak = 1.0 - 0.0576 / (peak - 0.52);
  return mix(vec3(newPeak), c * newPeak / peak, 1.0 / (0.15 * (peak - newPeak) + 1.0));
}

// The sampler decodes sRGB, except for a user's shader, which gets its maps as they are stored.
#ifdef VW_CUSTOM
#define VW_LINEAR_RGB(texel) vw_srgbToLinear(texel.rgb)
#else
#define VW_LINEAR_RGB(texel) texel.rgb
#endif

// Return the display colour. \`transmittance\` is the share of the light from behind that gets
// through.
vec3 vw_shadePhysical(vec3 point, vec3 N, vec3 unmappedNormal, vec4 texel, out vec3 transmittance) {
  vec3 base = vw_srgbToLinear(material.diffuse) * VW_LINEAR_RGB(texel);
  vec3 f0 = vw_srgbToLinear(material.specular) * VW_LINEAR_RGB(VW_SPECULAR_TEXEL);
  vec3 color = vw_srgbToLinear(material.emission) * VW_LINEAR_RGB(VW_EMISSION_TEXEL)
    * material.emissionStrength;
  float metallic = material.metallic * VW_METALLIC_TEXEL.b;
  float roughness = material.roughness * VW_ROUGHNESS_TEXEL.g;
  float transmission = material.transmission * VW_TRANSMISSION_TEXEL.r;
  float specularStrength = material.specularStrength * VW_SPECULAR_STRENGTH_TEXEL.a;
  float occlusion = mix(1.0, VW_OCCLUSION_TEXEL.r, material.occlusionStrength);
  transmittance = vec3(0.0);
  if (!material.lit) return vw_linearToSrgb(base);
  // In glTF, lines and points with no normal are unlit, but keep their emission.
  if (N == vec3(0.0)) return vw_linearToSrgb(base + color);

  vec3 V = vw_orthographic ? vec3(0.0, 0.0, 1.0) : vw_unit(-point);
  vec3 ambient = vw_srgbToLinear(sceneAmbient);
  vec3 albedo = base * (1.0 - metallic) * (1.0 - transmission);
  float NdotV = clamp(dot(N, V), 1e-4, 1.0);
  float alpha = max(roughness * roughness, VW_MIN_GGX_ALPHA), alpha2 = alpha * alpha;
  float viewTerm = NdotV + sqrt(alpha2 + (1.0 - alpha2) * NdotV * NdotV);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, vw_item.y)) continue;
    vec3 L = toLight(i, point), H = vw_unit(L + V), NcrossH = cross(N, H);
    float strength = reach(i, point), NdotL = max(dot(N, L), 0.0);
    if (vw_lightEquation(i) != VW_EQUATION_X3D) {
      ambient += vw_srgbToLinear(vw_lightAmbient(i)) * strength;
    }

    // This is GGX's distribution times Smith's visibility, and then Schlick's Fresnel term.
    float denominator = dot(NcrossH, NcrossH) + alpha2 * dot(N, H) * dot(N, H);
    float lobe = alpha2 / (VW_PI * denominator * denominator + 1e-30);
    lobe /= viewTerm * (NdotL + sqrt(alpha2 + (1.0 - alpha2) * NdotL * NdotL));
    float fresnel = pow(max(1.0 - abs(dot(V, H)), 1e-6), 5.0);
    vec3 dielectric = mix(f0, vec3(1.0), fresnel) * specularStrength;
    vec3 metal = mix(base, vec3(1.0), fresnel);
    vec3 brdf = albedo * (1.0 - vw_maxComponent(dielectric)) / VW_PI
      + lobe * mix(dielectric, metal, metallic);
    color += brdf * vw_lightRadiance(i) * NdotL * strength * unshadowed(i, point, unmappedNormal);
  }

  // Add the ambient light and the environment.
  vec3 dielectric = vw_splitSum(f0, NdotV, roughness) * specularStrength;
  vec3 metal = vw_splitSum(base, NdotV, roughness);
  vec3 radiance = ambient, irradiance = ambient;
#ifdef VW_ENVIRONMENT
  radiance += vw_sampleEnvironment(reflect(-V, N), roughness);
  irradiance += vw_sampleLevel(VW_LEVELS - 1, vw_panoramaUv(N));
#endif
  float refracted = 1.0 - vw_maxComponent(dielectric);
  color +=
    occlusion * (albedo * refracted * irradiance + mix(dielectric, metal, metallic) * radiance);
  transmittance = base * (1.0 - metallic) * transmission * refracted;
  color = vw_linearToSrgb(vw_toneMap(color * vw_exposure));
#ifdef VW_STUDIO
  color *= VW_STUDIO_CEILING;
#endif
  return color;
}
#endif
`;var Lp=`// The main of the vertex stage, for a plain vertex, or for a corner of a line's or a point's quad.
// render/raster/lines_and_points.py covers the same pixels.
uniform vec2 vw_viewport;  // the width and height in pixels

#ifdef VW_RIBBONS
// With VW_RIBBONS, each line or point is drawn as a quad that faces the screen.
// These are the RIBBON_ATTRIBUTES of geometry.ts.
#define VW_ATTRIBUTE_POSITION 0
#define VW_ATTRIBUTE_NORMAL 1
#define VW_ATTRIBUTE_UV 2
#define VW_ATTRIBUTE_COLOR 3
#define VW_ATTRIBUTE_UV2 4
#define VW_ATTRIBUTE_SIZE 5
#define VW_ATTRIBUTE_SLOT 6

in ivec2 vw_ends;  // this corner's vertex, and the one at the other end
uniform highp sampler2D vw_vertices;
uniform int vw_attributeStarts[7];  // the first texel of each attribute in vw_vertices, or -1

// Return an attribute at a fraction of the way from this corner's end to the other.
vec4 vw_attributeAlongLine(int attributeIndex, float t) {
  if (vw_attributeStarts[attributeIndex] < 0) return vec4(0.0);
  ivec2 texels = vw_attributeStarts[attributeIndex] + vw_ends;
  return mix(vw_texel(vw_vertices, texels.x), vw_texel(vw_vertices, texels.y), t);
}

// Run the vertex shader at a fraction of the way along the line, and return its clip position.
vec4 vw_shadeVertexAlongLine(float t) {
  position = vw_attributeAlongLine(VW_ATTRIBUTE_POSITION, t).xyz;
  normal = vw_attributeAlongLine(VW_ATTRIBUTE_NORMAL, t).xyz;
  uv = vw_attributeAlongLine(VW_ATTRIBUTE_UV, t).xy;
  color = vw_attributeAlongLine(VW_ATTRIBUTE_COLOR, t);
  vw_secondUv = vw_attributeAlongLine(VW_ATTRIBUTE_UV2, t).xy;
#ifdef VW_CUSTOM
  vw_vertexIndex = t < 0.5 ? vw_ends.x : vw_ends.y;
#endif
  vw_shadeVertex(int(vw_attributeAlongLine(VW_ATTRIBUTE_SLOT, 0.0).x));
  return gl_Position;
}

#ifdef VW_SILHOUETTES
in ivec2 vw_opposites;  // the third vertex of each of the two faces at this line

vec3 vw_eyePositionOf(int vertex) {
  position = vw_texel(vw_vertices, vw_attributeStarts[VW_ATTRIBUTE_POSITION] + vertex).xyz;
  vw_shadeVertex(int(vw_attributeAlongLine(VW_ATTRIBUTE_SLOT, 0.0).x));
  return vPosition;
}

// Return whether both faces are to one side of the line, as in geometry/algorithms/adjacency.py.
bool vw_isOnSilhouette() {
  // All four corners take the ends in the same order, so that rounding cannot make them disagree.
  vec3 start = vw_eyePositionOf(min(vw_ends.x, vw_ends.y));
  vec3 along = vw_eyePositionOf(max(vw_ends.x, vw_ends.y)) - start;
  bool isPerspective = projectionMatrix[2][3] != 0.0;
  vec3 across = cross(vw_unit(along), isPerspective ? vw_unit(start) : vec3(0.0, 0.0, 1.0));
  float first = dot(across, vw_eyePositionOf(vw_opposites.x) - start);
  float second = dot(across, vw_eyePositionOf(vw_opposites.y) - start);
  return sign(first) * sign(second) >= 0.0;
}
#endif

#ifdef VW_POINTS
void main() {
  vec4 center = vw_shadeVertexAlongLine(0.0);
  // The two low bits of the vertex's index go round the quad, so each coordinate is -1 or 1.
  vec2 corner = vec2(((gl_VertexID + 1) & 2) - 1, (gl_VertexID & 2) - 1);
  float fraction = 1.0;
#ifdef VW_SIZED_POINTS
  fraction = vw_attributeAlongLine(VW_ATTRIBUTE_SIZE, 0.0).x;
#endif
#ifdef VW_SPHERES
  vw_coverSphere(corner, vw_stroke.x * fraction, vw_viewport.y);
#else
  float standardSize = max(vw_stroke.x * fraction, 2.0 * VW_MIN_POINT_RADIUS);
  // A shader's own size is clamped as in render/custom/vertices.py.
  float size = gl_PointSize == vw_stroke.x ? standardSize : clamp(gl_PointSize, 1.0, 128.0);
  vw_point = vec3(0.5 + vec2(0.5, -0.5) * corner, size + vw_stroke.y);
  gl_Position.xy += corner * vw_point.z / vw_viewport * center.w;
  if (fraction <= 0.0) gl_Position = vec4(0.0, 0.0, -2.0, 1.0);
#endif
}
#else
void main() {
#ifdef VW_SILHOUETTES
  if (!vw_isOnSilhouette()) {
    gl_Position = vec4(0.0, 0.0, -2.0, 1.0);  // This is outside the clip volume.
    return;
  }
#endif
  vec4 otherEnd = vw_shadeVertexAlongLine(1.0);
  vec4 thisEnd = vw_shadeVertexAlongLine(0.0);
  // An end that is before the near plane moves up to it.
  float thisDepth = thisEnd.z + thisEnd.w, otherDepth = otherEnd.z + otherEnd.w;
  if (max(thisDepth, otherDepth) <= 0.0) return;
  float crossing = thisDepth / (thisDepth - otherDepth);
  if (otherDepth < 0.0) otherEnd = mix(thisEnd, otherEnd, crossing);
  if (thisDepth < 0.0) thisEnd = vw_shadeVertexAlongLine(crossing);

  // Push the corner out from its end, in pixels.
  vec2 direction = (otherEnd.xy / otherEnd.w - thisEnd.xy / thisEnd.w) * vw_viewport / 2.0;
  float radius = vw_stroke.x / 2.0, side = float((gl_VertexID & 1) * 2 - 1);
  float pixelLength = length(direction);
  bool isFirstEnd = (gl_VertexID & 2) == 0;
  direction = pixelLength > 1e-6 ? direction / pixelLength : vec2(isFirstEnd ? 1.0 : -1.0, 0.0);
  vec2 across = vec2(-direction.y, direction.x);
#ifdef VW_ROUND
  vec2 outward = radius * (side * across - direction);
  vw_cap = thisEnd.w * (isFirstEnd
    ? vec3(1.0, -1.0 - pixelLength / radius, side)
    : vec3(-1.0 - pixelLength / radius, 1.0, -side));
#else
  // As in the midpoint algorithm, a thin line's width is measured along its minor axis.
  bool isShallow = abs(direction.x) > abs(direction.y);
  vec2 outward =
    radius * side * (isShallow ? vec2(0.0, sign(across.y)) : vec2(sign(across.x), 0.0));
#endif
  gl_Position = thisEnd + vec4(2.0 * outward / vw_viewport * thisEnd.w, 0.0, 0.0);
}
#endif

#else
in vec3 vw_position;
in vec3 vw_normal;
in vec2 vw_uv;
in vec4 vw_color;
in vec2 vw_uv2;
in float vw_slot;  // which of a merged geometry's meshes or copies this vertex belongs to

void main() {
  position = vw_position;
  normal = vw_normal;
  uv = vw_uv;
  color = vw_color;
  vw_secondUv = vw_uv2;
#ifdef VW_CUSTOM
  vw_vertexIndex = gl_VertexID;
#endif
  vw_shadeVertex(int(vw_slot));
  gl_PointSize += vw_stroke.y;
}
#endif
`;var Dp=`// Reads the shadow maps, as render/passes/shadow.py reads its own.
#ifdef VW_SHADOWS
// These are the SHADOW_KINDS of scene/shadow-camera.ts.
#define VW_SHADOW_ORTHOGRAPHIC 0
#define VW_SHADOW_PERSPECTIVE 1
#define VW_SHADOW_CUBE 2

uniform highp sampler2DArray vw_shadowMaps;
// Each light has four vectors. Three are the rows of the matrix from eye space to its own. The last
// has 4 * its first layer + its kind, half a map's width, and its near and far distances.
uniform vec4 vw_shadowCameras[4 * VW_SHADOWS_LIGHTS];

// Return the share of a light that reaches a point with this normal, from 0 in shadow to 1.
float unshadowed(Light light, vec3 point, vec3 N) {
  if (light.shadow < 0.0) return 1.0;
  int first = 4 * int(light.shadow);
  mat3x4 eyeToLight = mat3x4(
    vw_shadowCameras[first], vw_shadowCameras[first + 1], vw_shadowCameras[first + 2]);
  vec4 camera = vw_shadowCameras[first + 3];
  int layer = int(camera.x) >> 2, kind = int(camera.x) & 3;
  vec3 p = vec4(point, 1.0) * eyeToLight, magnitude = abs(p);

  // Lift the point along its normal by a few texels, so that its surface does not shadow itself.
  float perspectiveScale = 1.0;
  if (kind == VW_SHADOW_PERSPECTIVE) perspectiveScale = magnitude.z;
  if (kind == VW_SHADOW_CUBE) perspectiveScale = max(magnitude.x, max(magnitude.y, magnitude.z));
  float texelSize = 2.0 * camera.y * perspectiveScale / float(VW_SHADOWS_SIZE);
  p += vec4(N, 0.0) * eyeToLight * float(VW_SHADOWS_LIFT) * texelSize;

  // In a cube, choose the face, and turn the point so that the face looks along -Z.
  if (kind == VW_SHADOW_CUBE) {
    magnitude = abs(p);
    int axis = 2;
    if (magnitude.x >= max(magnitude.y, magnitude.z)) {
      axis = 0;
      p = p.yzx;
    } else if (magnitude.y >= magnitude.z) {
      axis = 1;
      p = p.zxy;
    }
    layer += 2 * axis + int(p.z < 0.0);
    p.z = -abs(p.z);
  }

  bool isOrthographic = kind == VW_SHADOW_ORTHOGRAPHIC;
  float depth = -p.z - texelSize / 2.0, near = camera.z, far = camera.w;
  vec2 ndc = p.xy / (camera.y * (isOrthographic ? 1.0 : -p.z));
  vec2 pixel = (1.0 + ndc) * float(VW_SHADOWS_SIZE) / 2.0 - 0.5;
  bool isOffMap =
    min(pixel.x, pixel.y) < 0.0 || max(pixel.x, pixel.y) >= float(VW_SHADOWS_SIZE - 1);
  if (depth <= near || isOffMap) return 1.0;

  // Compare with the four nearest texels, and mix the results.
  ivec3 corner = ivec3(pixel, layer);
  vec4 mapDepths = vec4(
    texelFetch(vw_shadowMaps, corner, 0).r,
    texelFetch(vw_shadowMaps, corner + ivec3(1, 0, 0), 0).r,
    texelFetch(vw_shadowMaps, corner + ivec3(0, 1, 0), 0).r,
    texelFetch(vw_shadowMaps, corner + ivec3(1, 1, 0), 0).r);
  float windowDepth = (depth - near) / (far - near) * (isOrthographic ? 1.0 : far / depth);
  vec4 isLit = step(min(windowDepth, 1.0), mapDepths);
  vec2 t = fract(pixel);
  return mix(mix(isLit.x, isLit.y, t.x), mix(isLit.z, isLit.w, t.x), t.y);
}
#else
float unshadowed(Light light, vec3 point, vec3 N) {
  return 1.0;
}
#endif
`;var Dh=16,bi={CULL_BACK:1,CULL_FRONT:2,MIRRORED:4,VERTEX_COLORS:8,SCALARS:16,UNCOLORED:32};function Np(i,e,t){e.forEach((n,r)=>{let s=r*Dh;Ir(n.modelView,i,s);let o=ww(i,s),a=s+12;i[a]=n.shape.material,i[a+1]=bw(n,t),i[a+2]=n.placement.index,i[a+3]=n.placement.visible&&o>0?1/o:0})}function ww(i,e){let t=0;for(let n=e;n<e+12;n+=4)for(let r=0;r<3;r++)t=Math.max(t,Math.abs(i[n+r]));return t}function bw(i,{materials:e}){let{culledSide:t,coloring:n,modelView:r,meshData:s}=i,o=s.attributes.color!==void 0&&t!=="front",a=0;t==="back"&&(a|=bi.CULL_BACK),t==="front"&&(a|=bi.CULL_FRONT),r.determinant()<0&&(a|=bi.MIRRORED),(o||rl(i)!==wi.NONE)&&(a|=bi.VERTEX_COLORS),n&&(a|=bi.SCALARS);let l=i.shape.material*Ln.width;return e.numbers[l+Ln.at.isUncolored]>0&&(a|=bi.UNCOLORED),a}var Nh=`// Points that are drawn as spheres: each is a quad that faces the eye, whose fragments cast rays.
// render/raster/points.py covers the same pixels.
#ifdef VW_SPHERES

#ifdef VW_FRAGMENT_STAGE
// Where this fragment's ray meets its sphere, and how much of the pixel the sphere covers.
vec3 vw_spherePoint, vw_sphereNormal;
float vw_sphereCoverage;

// Set the outputs above, and return the point's window depth. vPosition is the sphere's centre.
float vw_hitSphere() {
  float radius = vw_sphere.w;
  vec3 direction = vw_orthographic ? vec3(0.0, 0.0, -1.0) : vw_unit(vPosition + vw_sphere.xyz * radius);
  vec3 nearest = vw_sphere.xyz - direction * dot(vw_sphere.xyz, direction);
  float inside = 1.0 - length(nearest);
  bool hasSoftRim = vw_stroke.y > 0.0;
  vw_sphereCoverage =
    hasSoftRim ? min(inside / length(dFdx(vw_sphere.xyz)) + 0.5, 1.0) : step(0.0, inside);
  vw_sphereNormal = normalize(nearest - direction * sqrt(max(1.0 - dot(nearest, nearest), 0.0)));
  vw_spherePoint = vPosition + vw_sphereNormal * radius;
  vec4 clip = projectionMatrix * vec4(vw_spherePoint, 1.0);
  return 0.5 + 0.5 * clip.z / clip.w;
}

// From here on, the fragment is on the sphere.
#define vPosition vw_spherePoint
#else
// Move a corner, which is -1 or 1 each way, to its place on the quad that covers a sphere.
void vw_coverSphere(vec2 corner, float radius, float viewportHeight) {
  vec4 front = projectionMatrix * vec4(vPosition.xy, vPosition.z + radius, 1.0);
  bool isHidden = radius <= 0.0 || front.z < -front.w || gl_Position.z < -gl_Position.w;
  float pixelWidth = 2.0 * gl_Position.w / (projectionMatrix[1][1] * viewportHeight);
  radius = max(radius, VW_MIN_POINT_RADIUS * pixelWidth);

  vec3 direction = vw_orthographic ? vec3(0.0, 0.0, -1.0) : vw_unit(vPosition);
  vec3 right = normalize(cross(direction, vec3(0.0, 1.0, 0.0))), up = cross(right, direction);
  float sine = vw_orthographic ? 0.0 : radius / dot(vPosition, direction);
  float halfSize = inversesqrt(max(1.0 - sine * sine, 1e-6)) + pixelWidth / radius;
  vw_sphere = vec4((corner.x * right + corner.y * up) * halfSize, radius);
  gl_Position = projectionMatrix * vec4(vPosition + vw_sphere.xyz * radius, 1.0);
  gl_Position.z = 0.0;  // Each fragment has its own depth, so the quad's must not clip it.
  if (isHidden) gl_Position = vec4(0.0, 0.0, -2.0, 1.0);
}
#endif
#endif
`;var Op=`// How the studio look lights a Material, as in render/shading/studio.py.
#ifdef VW_STUDIO

// Return the share of a light that is reflected as the material's highlight, and as gloss.
vec3 vw_studioHighlight(float NdotL, float NdotH) {
  float gloss = VW_STUDIO_GLOSS * (1.0 - vw_maxComponent(material.specular));
  float strength =
    VW_STUDIO_SPECULAR * min((material.shininess + 1.0) / VW_STUDIO_FULL_SHININESS, 1.0);
  vec3 reflected = gloss * vw_power(NdotH, VW_STUDIO_GLOSS_SHININESS)
    + material.specular * strength * vw_power(NdotH, material.shininess);
  return reflected * clamp(VW_STUDIO_TERMINATOR * NdotL, 0.0, 1.0);
}

// Return the colour that a texture tints, and the one that is added to that.
PhongTerms vw_lightInStudio(vec3 point, vec3 N, vec3 unmappedNormal, float placement) {
  vec3 V = toViewer(point), ambientLight = sceneAmbient, highlights = vec3(0.0);
  vec3 diffuseLight = VW_STUDIO_FILL + dot(N, VW_STUDIO_FILL_GRADIENT);
  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, placement)) continue;
    vec3 L = toLight(i, point);
    float strength = 1.0, NdotL = max(dot(N, L), 0.0);
#ifndef VW_ONLY_DISTANT_LIGHTS
    strength = reach(i, point);
#endif
    ambientLight += strength * vw_lightAmbient(i);
    strength *= unshadowed(i, point, unmappedNormal);
    diffuseLight += strength * NdotL * VW_STUDIO_KEY * vw_lightDiffuse(i);
    float NdotH = dot(N, vw_unit(L + V));
    highlights += strength * vw_lightSpecular(i) * vw_studioHighlight(NdotL, NdotH);
  }

  PhongTerms terms = PhongTerms(
    material.ambient * ambientLight + material.diffuse * diffuseLight,
    highlights + VW_STUDIO_SHEEN * diffuseLight);
  terms.modulated += VW_STUDIO_AMBIENT_FILL * max(material.diffuse - material.ambient, 0.0);
  if ((int(vw_item.x + 0.5) & VW_SCALARS) != 0) {  // The colours must still match their bar.
    terms = PhongTerms(mix(vec3(1.0), terms.modulated, VW_STUDIO_SCALAR_SHADING), vec3(0.0));
  }
  if (material.tintsDiffuse) terms.additive += material.emission;
  else terms.modulated += material.emission;
  return terms;
}

// Compress a bright colour so that it stays below white, and keep its hue.
vec3 vw_rollOff(vec3 color) {
  const float headroom = VW_STUDIO_CEILING - VW_STUDIO_KNEE;
  float peak = max(vw_maxComponent(color), VW_STUDIO_KNEE);
  float compressedPeak = VW_STUDIO_CEILING - headroom * exp((VW_STUDIO_KNEE - peak) / headroom);
  return color * compressedPeak / peak;
}
#endif
`;var Up=`// The work that is done for each vertex. primitives.glsl sets these inputs and calls
// vw_shadeVertex.
vec3 position, normal;
vec2 uv;
vec4 color;

uniform int vw_firstSlot;  // the index in vw_slots of the record of this draw call's first item

#ifdef VW_COPIES
uniform highp sampler2D vw_copyTexels;
// A copy is one instance of an instanced shape, and one WebGL instance may draw several.
// This has the number of copies, the number in each WebGL instance, and instancing.ts's
// \`CopyColor\`.
uniform ivec3 vw_copies;

// Apply a copy's matrix and colour to the vertex. Return whether the matrix mirrors it.
bool vw_placeCopy(int copy) {
  mat4x3 m = transpose(mat3x4(vw_texel(vw_copyTexels, 4 * copy),
    vw_texel(vw_copyTexels, 4 * copy + 1), vw_texel(vw_copyTexels, 4 * copy + 2)));
  position = m * vec4(position, 1.0);
  vec3 largest = max(max(abs(m[0]), abs(m[1])), abs(m[2]));
  mat3 n = mat3(m) / max(max(largest.x, largest.y), max(largest.z, 1e-37));
  bool isMirrored = determinant(n) < 0.0;
  normal = vw_unit(mat3(cross(n[1], n[2]), cross(n[2], n[0]), cross(n[0], n[1])) * normal);
  if (isMirrored) normal = -normal;
  if (vw_copies.z == VW_COPY_COLOR_RGBA) color = vw_texel(vw_copyTexels, 4 * copy + 3);
  if (vw_copies.z == VW_COPY_COLOR_COLORMAP_UV) uv = vw_texel(vw_copyTexels, 4 * copy + 3).xy;
  return isMirrored;
}
#endif

#ifdef VW_CUSTOM
uniform highp sampler2D vw_userAttributes;
uniform ivec2 vw_userAttributeSize;  // the number of vertices, and of attributes for each
int vw_vertexIndex;

// Return this vertex's value for one of the attributes that a user's shader declares.
vec4 vw_datum(int attributeIndex) {
  int vertex = vw_vertexIndex % vw_userAttributeSize.x;
  return vw_texel(vw_userAttributes, vertex * vw_userAttributeSize.y + attributeIndex);
}
#endif

void vw_main();

// Set the varyings and call vw_main. \`member\` says which of a merged geometry's meshes this is.
void vw_shadeVertex(int member) {
#ifdef VW_COPIES
  int slot = vw_firstSlot, copy = gl_InstanceID * vw_copies.y + member;
  vec4 properties = vw_slotTexel(slot, 3);
  bool isMirrored = vw_placeCopy(min(copy, vw_copies.x - 1));
  if (isMirrored) properties.y = float(int(properties.y) ^ VW_MIRRORED);
  if (copy >= vw_copies.x) properties.w = 0.0;  // The last instance's spare copies are hidden.
#else
  int slot = vw_firstSlot + gl_InstanceID + member;
  vec4 properties = vw_slotTexel(slot, 3);  // the material's row, flags, placement, and 1 / scale
#endif
  int row = int(properties.x), flags = int(properties.y);
  vw_loadMatrices(slot);
  vw_item = vec4(properties.yz, slot, row);
  vObjectPosition = position;
  vPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  vNormal = vw_unit(normalMatrix * normal);
  vUv = uv;
  vColor = (flags & VW_VERTEX_COLORS) != 0 ? color : vec4(1.0);
  gl_Position = projectionMatrix * vec4(vPosition, 1.0);
  gl_PointSize = vw_stroke.x;
#ifdef VW_PHYSICAL
  vColor.rgb = vw_srgbToLinear(vColor.rgb);
#endif
#if defined(VW_GOURAUD) || defined(VW_CUSTOM)
  vw_loadMaterial(flags);
#endif
#ifdef VW_GOURAUD
  for (int side = 0; side < 4; side += 2) {
    vec3 N = side == 0 ? vNormal : -vNormal;
#ifndef VW_TRIANGLES
    N = vw_facesEye(vPosition, vNormal) ? vNormal : -vNormal;
#endif
    PhongTerms terms = vw_shadePhong(vPosition, N, N, properties.z);
    vw_vertexTerms[side] = min(terms.modulated, 1.0);
    vw_vertexTerms[side + 1] = min(terms.additive, 1.0 - vw_vertexTerms[side]);
  }
#endif
#ifdef VW_CUSTOM
  vw_initUserGlobals(properties.z);
#endif
  vw_main();
  // A hidden item is moved outside the clip volume.
  if (properties.w == 0.0) gl_Position = vec4(0.0, 0.0, -2.0, 1.0);
#ifdef VW_BANDED
  vw_clipDepth = gl_Position.zw;
#endif
}
`;var Fp=`precision highp float;
precision highp int;`,Ew=Ep(`${Mp}
${Dp}`.replace("#include lightAccessors",Ap()).replace("#include shared",bp)),Rw=[...Object.entries(bi).map(([i,e])=>`VW_${i} ${e}`),...Object.entries(wi).map(([i,e])=>`VW_COPY_COLOR_${i} ${e}`)],Cw={vertex:{wrapper:[Up,Nh,Lp].join(`
`),standardMain:"void vw_main() {}",varying:"out"},fragment:{wrapper:["#define VW_FRAGMENT_STAGE",Nh,Za,ll,Cp,Pp,Tp].join(`
`),standardMain:"void vw_main() { fragColor = standardColor(vPosition, surfaceNormal); }",varying:"in"}},Iw=`#define VW_VERTEX
#define vw_main vw_usersMain
flat out float vw_extent;`;function Is(i,e,t,n){if(e.boundsPass&&i==="fragment")return[Fp,"flat in float vw_extent;",Lh].join(`
`);let{wrapper:r,standardMain:s,varying:o}=Cw[i],a=n?.[i]?.replace(/\bgl_PointCoord\b/g,"vw_pointCoord")??s,l=!n&&Lw(e),{maps:c=[],...h}=l?Dw(e):e,u={...h,textured:c.length>0,custom:n!==void 0,setsDepth:/\bgl_FragDepth\b/.test(a)},f=[`MAX_LIGHTS ${t}`,`VW_LOG2_TEXTURE_WIDTH ${Er()}`,`VW_VARYING ${o}`,...Object.entries(u).filter(([,p])=>p).map(([p])=>Bp(p)),...Rw].map(p=>`#define ${p}`);return f.push(Fp,Pr,Ew,Op,Ip),i==="fragment"&&f.push(...Pw(c)),f.push(r),e.boundsPass?f.push(Iw,a,Lh):f.push(a),f.join(`
`)}function Oh(i){return i==="color"?"map":`vw_${i}Map`}function Bp(i){return`VW_${i.replace(/[A-Z]/g,"_$&").toUpperCase()}`}function Pw(i){return ai.flatMap((e,t)=>{let n=Bp(e),r=Oh(e),s=`uniform sampler2D ${r};`;return i.includes(e)?[s,`#define ${n}_MAP`,`#define ${n}_TEXEL texture(${r}, vw_mapUv(${t}))`]:[s,`#define ${n}_TEXEL vec4(1.0)`]})}function Lw(i){let{shadowPass:e,countPass:t,peelPass:n,pickPass:r,surfacePass:s}=i;return!!(e||t||n||r||s)}function Dw(i){return{...i,alphaOnly:!0,gouraud:!1,physical:!1,glass:!1,studio:!1,shadows:!1,fog:!1,environment:!1,onlyDistantLights:!1,maps:i.maps?.filter(e=>e==="color"||e==="opacity")}}var Ps=new Tn(new Uint8Array(4).fill(255));Ps.needsUpdate=!0;var Vp={repeat:ar,clamp:hn,mirror:lr},cl=class extends Xn{problems=new Set;sweep(){this.problems.clear(),super.sweep()}forImage(e,{wrapU:t,wrapV:n,nearest:r},s=!1){if(e.fullSize&&e.bitmap){let{width:o,height:a}=e.bitmap;this.problems.add(Ts("A texture",e.fullSize,[o,a]))}return this.get([e.id,t,n,r,s].join(),()=>{let o=new Ct(e.bitmap);return o.wrapS=Vp[t],o.wrapT=Vp[n],o.flipY=!1,r&&(o.minFilter=it,o.magFilter=it),s&&(o.internalFormat="SRGB8_ALPHA8"),o.needsUpdate=!0,o})}forTable(e,t){let[n,r]=t.map(o=>Math.min(o,Vt.textureSize)),s=n===t[0]&&r===t[1];return s||this.problems.add(Ts("A shader's table",t,[n,r])),this.get(e.id,()=>{let o=e.asArray(Float32Array),a=s?o:Nw(o,t,[n,r]),l=new Tn(a,n,r,Gn,mt);return l.needsUpdate=!0,l})}forHalfFloats({id:e,bytes:t}){return this.get(e,()=>{let n=new Uint16Array(t.buffer,t.byteOffset,t.length/2),r=1<<Er(),s=Math.floor(n.length/4/r),o=new Tn(n,r,s,Ft,nn);return o.needsUpdate=!0,o})}};function Nw(i,[e,t],[n,r]){let s=new Float32Array(n*r);for(let o=0;o<r;o++){let a=Math.floor((o+.5)*t/r)*e;for(let l=0;l<n;l++)s[o*n+l]=i[a+Math.floor((l+.5)*e/n)]}return s}var Ow=16,Uw=["color","emission","specular"],kp=8,zp={blending:Bn,blendSrc:gn,blendDst:gn},Uh=class extends ti{dispose(){}},hl=class{constructor(e,t){this.userShaders=e;this.drawList=t}userShaders;drawList;textures=new cl;frameMaterials=new Xn;pickMaterials=new Xn;sharedUniforms={};setSharedUniforms(e){for(let[t,n]of Object.entries(e))this.sharedUniforms[t]??={value:n},this.sharedUniforms[t].value=n}get(e,t,n){let r={...e.variant,...n},s=this.userShaders.lastCompiled(e.shader),o=r.pickPass?this.pickMaterials:this.frameMaterials,a=JSON.stringify(n),l=`${e.key} ${t} ${a} ${s?.serial}`,c=o.get(l,()=>this.create(r,t,s));r.pickPass&&o.sweepIfOver(Ow);let h=!!r.physical&&!s;this.bindMaps(c,e,h);for(let[u,d]of Object.entries(s?.uniforms??{}))c.uniforms[u]={value:this.uniformValue(d)};return c}sweep(){this.frameMaterials.sweep(),this.textures.sweep()}dispose(){for(let e of[this.frameMaterials,this.pickMaterials,this.textures])e.dispose()}create(e,t,n){let r={glslVersion:"300 es",vertexShader:Is("vertex",e,t,n),fragmentShader:Is("fragment",e,t,n),uniforms:{...this.sharedUniforms},side:mn,...Fw(e)};return n?new ti(r):new Uh(r)}bindMaps(e,t,n){let r=new Float32Array(kp*ai.length);e.uniforms.vw_mapRows={value:r},ai.forEach((s,o)=>{let a=t.maps[o],l=n&&Uw.includes(s),c=a?this.textures.forImage(a.image,a,l):Ps;if(e.uniforms[Oh(s)]={value:c},!a)return;let h=zu.indexOf(a.coordinates),u=Number(a.image.isTranslucent);r.set([...a.toU,h,...a.toV,u],kp*o)})}uniformValue(e){if(e===null||typeof e=="number"||Array.isArray(e))return e;if("elements"in e)return e.elements.map(n=>this.uniformValue(n));if("fields"in e){let n=Object.entries(e.fields);return Object.fromEntries(n.map(([r,s])=>[r,this.uniformValue(s)]))}if("image"in e){let n=this.drawList.resource(e.image);return n?this.textures.forImage(n,e):Ps}let t=this.drawList.resource(e.table);return t?this.textures.forTable(t,e.size):Ps}};function Fw(i){return i.countPass?{...zp,depthTest:!1}:i.peelPass||i.shadowPass?{colorWrite:!1}:i.pickPass||i.surfacePass?{}:i.blendPass?{transparent:!0,depthWrite:!1}:i.points?{...zp,alphaToCoverage:!0,blendDst:Vn,blendEquationAlpha:$o}:{}}var Bw=[...Object.keys(si),"slot"],Vw=[0,1,2,0,2,3],ul=class extends ss{vertexTexture=new vn;attributeStarts=[];constructor(e,t,n){super(),this.boundingSphere=new Gt;let{attributes:r,indices:s,opposites:o}=e.length>1?Ww(e,t):Gw(e[0],t);if(n){this.packVertices(r),this.buildQuads(t==="points"?zw(s):s),o&&this.setAttribute("vw_opposites",kw(o));return}for(let{name:a,size:l,values:c}of r)this.setAttribute(`vw_${a}`,new St(c,l));this.setIndex(new St(s,1))}dispose(){this.vertexTexture.dispose(),super.dispose()}packVertices(e){let t=e[0].values.length/3,n=this.vertexTexture.allocate(4*t*e.length);e.forEach(({size:r,values:s},o)=>{for(let a=0;a<t;a++){let l=o*t+a;for(let c=0;c<r;c++)n[4*l+c]=s[r*a+c]}});for(let r of Bw){let s=e.findIndex(o=>o.name===r);this.attributeStarts.push(s<0?-1:s*t)}}buildQuads(e){let t=e.length/2,n=new Int32Array(8*t),r=new Uint32Array(6*t);for(let s=0;s<t;s++){for(let o=0;o<4;o++){let a=o<2?0:1;n[8*s+2*o]=e[2*s+a],n[8*s+2*o+1]=e[2*s+1-a]}for(let o=0;o<6;o++)r[6*s+o]=4*s+Vw[o]}this.setAttribute("vw_ends",new St(n,2)),this.setIndex(new St(r,1))}};function kw(i){let e=new Int32Array(4*i.length);for(let t=0;t<e.length;t++)e[t]=i[2*(t>>3)+(t&1)];return new St(e,2)}function zw(i){return new Uint32Array(2*i.length).map((e,t)=>i[t>>1])}function Gw(i,e){let t=[];for(let[n,r]of Object.entries(si)){let s=i.attributes[n];s&&t.push({name:n,size:r,values:s})}return{attributes:t,indices:i.indices[e],opposites:i.opposites}}function Ww(i,e){let t=[],n=0,r=0;for(let h of i)t.push(n),n+=h.vertexCount,r+=h.indices[e].length;let s=[];for(let[h,u]of Object.entries(si)){let d=i.map(p=>p.attributes[h]);if(!d.some(Boolean))continue;let f=new Float32Array(n*u);for(let[p,v]of d.entries())v&&f.set(v,t[p]*u);s.push({name:h,size:u,values:f})}let o=new Float32Array(n),a=new Uint32Array(r),l=i[0].opposites&&new Uint32Array(r),c=0;return i.forEach((h,u)=>{let d=t[u];o.fill(u,d,d+h.vertexCount),l&&h.opposites&&l.set(h.opposites.map(f=>d+f),c);for(let f of h.indices[e])a[c++]=d+f}),s.push({name:"slot",size:1,values:o}),{attributes:s,indices:a,opposites:l}}var Fh=4*Ln.vec4s;function Bh(i,e){let t=e*Ln.width;return i.materials.numbers.subarray(t,t+Fh)}var dl=class{constructor(e,t){this.materials=e;this.drawList=t}materials;drawList;slotTexture=new vn;materialTexture=new vn;lightTexture=new vn;get fitsOnCard(){return this.slotTexture.fitsOnCard&&this.materialTexture.fitsOnCard}uploadSlots(e){let t=e.flatMap(s=>s.items);Np(this.slotTexture.allocate(Dh*t.length),t,this.drawList),this.materials.setSharedUniforms({vw_slots:this.slotTexture.texture});let n=new Map,r=0;for(let s of e)n.set(s,r),r+=s.items.length;return n}uploadMaterials(){let{count:e}=this.drawList.materials,t=this.materialTexture.allocate(Fh*e);for(let n=0;n<e;n++)t.set(Bh(this.drawList,n),n*Fh);this.materials.setSharedUniforms({vw_materials:this.materialTexture.texture})}uploadLighting(e,t,n){let{fog:r,environment:s}=e,o=dp(this.drawList,e,t.view,n);this.lightTexture.allocate(Es*n).set(o);let a=new Float32Array(4*Vu);a.set(t.clipPlanes.flatMap(c=>c.toArray()));let l=s&&this.drawList.resource(s.texels);this.materials.setSharedUniforms({vw_clipPlanes:a,vw_lights:o,vw_lightTexels:this.lightTexture.texture,vw_lightCount:e.activeLights.length,vw_localViewer:e.localViewer,vw_orthographic:t.orthographic,vw_environment:l&&this.materials.textures.forHalfFloats(l),vw_levels:s?Hw(s.widths):void 0,vw_exposure:e.exposure,vw_toneMapping:Gu.indexOf(e.toneMapping),vw_fog:r&&[...r.color.slice(0,3),Ls(r)],sceneAmbient:e.ambient.slice(0,3)})}dispose(){this.slotTexture.dispose(),this.materialTexture.dispose(),this.lightTexture.dispose()}};function Hw(i){let e=[],t=0;for(let n of i)e.push(t,n),t+=n*n/2;return e}function Ls(i){return i?(i.falloff==="linear"?1:-1)/i.distance:0}function Gp(i,e){let{shaderAttributes:t,uncolored:n,meshData:r}=i,s=4*e,o=new vn,a=o.allocate(s*r.vertexCount);t&&a.set(t.asArray(Float32Array).slice(0,a.length));for(let{copiedFrom:l,vertexCount:c}of new Set([n,r])){let h=c-l.length;for(let u=0;u<l.length;u++){let d=s*l[u];a.copyWithin(s*(h+u),d,d+s)}}return o}var qw=8,Yw={triangles:Wt,lines:Qr,points:Fi},fl=class{constructor(e,t){this.materials=e;this.drawList=t}materials;drawList;usedMaterials=new Set;problems=new Set;geometries=new Xn;floatTextures=new Xn;build(e,t,n){let{geometryKey:r,drawState:s,meshes:o,items:a}=e;if(!a.length){for(let w of[!1,!0])this.geometries.retain(`${r} ${w}`);return[]}let{primitive:l}=s,c=l==="points"?2*.7072:1,h=Math.max(s.width*t.pixelRatio,c),u=this.needsRibbons(e,h,t.near),d=this.geometries.get(`${r} ${u}`,()=>new ul(o,l,u)),[f]=a,p=this.materials.userShaders.lastCompiled(s.shader)?.attributes??0,v=this.copyTextureOf(f),m=this.attributeTextureOf(f,p);if(!(this.fitsOrReport(d.vertexTexture,"lines or points")&&this.fitsOrReport(v,"copies")&&this.fitsOrReport(m,"vertices with data")))return[];let S={vw_firstSlot:t.firstSlots.get(e),vw_sharesMaterial:a.every(({shape:w})=>w.material===f.shape.material),vw_material:Bh(this.drawList,f.shape.material),vw_stroke:[s.variant.spheres?s.width:h,t.antialias?1:0],vw_vertices:d.vertexTexture.texture,vw_attributeStarts:d.attributeStarts,vw_userAttributes:m?.texture??null,vw_userAttributeSize:[f.meshData.vertexCount,p],vw_copyTexels:v?.texture,vw_copies:[f.instances?.count,o.length,rl(f)]};this.materials.setSharedUniforms(S);let A={...n,ribbons:u},M=this.materials.get(s,t.lightCapacity,A);this.usedMaterials.add(M);let E=Yw[u?"triangles":l],b=Math.ceil((f.instances?.count??a.length)/o.length),_=Math.ceil((d.index?.count??0)/Ja);return Array.from({length:_},(w,N)=>{let C=new E(d,M);return C.frustumCulled=!1,C.onBeforeRender=()=>{d.setDrawRange(N*Ja,Ja),d.instanceCount=b,this.materials.setSharedUniforms(S),M.uniformsNeedUpdate=!0},C})}sweep(){this.usedMaterials.clear(),this.problems.clear();for(let e of[this.geometries,this.floatTextures,this.materials])e.sweep()}dispose(){for(let e of[this.geometries,this.floatTextures,this.materials])e.dispose()}needsRibbons({drawState:e,items:t},n,r){let{primitive:s,width:o,shader:a}=e;if(s==="triangles")return!1;let{silhouettes:l,spheres:c,sizedPoints:h}=e.variant;return l||c||h?!0:s==="points"?o>qw||n+1>Vt.pointSize||this.materials.userShaders.setsPointSize(a):n>1||o>1?!0:a>=0||t.some(({nearestDepth:u})=>u<r)}copyTextureOf({instances:e,coloring:t}){if(!e)return;let n=`copies ${e.id} ${t?.key}`;return this.floatTextures.get(n,()=>xp(e,t))}attributeTextureOf(e,t){if(!e.shaderAttributes||t===0)return;let n=`attributes ${e.shaderAttributes.id} ${e.meshData.id}`;return this.floatTextures.get(n,()=>Gp(e,t))}fitsOrReport(e,t){return!e||e.fitsOnCard?!0:(this.problems.add(ja(t)),!1)}};var Kw={wrapU:"repeat",wrapV:"clamp",nearest:!1},pl=class{draw({context:e,drawList:t,lighting:n,materials:r,picture:s,tanHalfFov:o,eyeToSky:a}){let l=t.resource(n.panorama);if(!l?.bitmap)return;let c=r.textures.forImage(l,Kw);s.add([e.skyMesh.setUniforms({map:c,tanHalfFov:o,vw_toSky:a})])}};var $w=32,Wp={software:1e6,hardware:1e8},Vh=-1,ml=class{draw(e){let t=e.calls.blend;if(!t.length)return;let n=Math.min(Jw(e,t),jw(e,t));Zw(e,t,Math.max(n,1))}};function Zw(i,e,t){let{context:n,camera:r,materials:s,picture:o}=i,a=e.some(({drawState:g})=>g.variant.glass),l=!!o.target?.samples,c=l?2:1,h=l&&t>1?t:t-1,u=0,d=g=>n.peelTargets[g%(c+1)],f=g=>g>=0&&g<u?d(g).depthTexture:null,p=(g,S=Vh,A=Vh)=>{let M=g>=0,E=g<t-2;s.setSharedUniforms({vw_previousPeel:f(g),vw_currentPeel:f(S),vw_nextPeel:f(A),vw_bandHasEnds:[Number(M),Number(E)]})};s.setSharedUniforms({vw_endsMidway:l,vw_behind:null}),p(Vh);let v=i.buildObjects(e,{banded:!0,peelPass:!0}),m=i.buildObjects(e,{banded:!0,peelPass:!1});for(let g=0;g<t;g++){for(;u<Math.min(g+c,h);)p(u-1),n.render(v,r,n.fitToPicture(d(u)),rn),u++;a&&o.target&&(o.flush(),s.setSharedUniforms({vw_behind:n.copyPicture(o.target)})),p(g-1,g,g+1),o.add(m),o.flush()}}function Jw({context:i,camera:e,buildObjects:t},n){let{countTarget:r,renderer:s}=i,{width:o,height:a}=r;i.render(t(n,{countPass:!0}),e,r,rn);let l=new Uint8Array(4*o*a);return s.readRenderTargetPixels(r,0,0,o,a,l),l.reduce((c,h)=>Math.max(c,h))}function jw({context:i},e){let t=0;for(let{drawState:r,meshes:s,items:o}of e){let a=o[0].instances?.count??o.length;t+=s[0].indices[r.primitive].length*a}let n=i.isSoftware?Wp.software:Wp.hardware;return Math.min(Math.floor(n/(t/3)),$w)}var Qw=1<<20;function Xp(i,e,t){let n=new It,r={width:-1,height:0},s=new ye,o=new I;for(let c of i){let{box:h,originMatrix:u}=c.instances??c.meshData;s.multiplyMatrices(e,c.placement.world),u&&s.multiply(u);let d=c.shape.pointRadius*c.placement.world.getMaxScaleOnAxis(),f=Yp(h).applyMatrix4(s).expandByScalar(d);f.getSize(o);let p=Math.max(o.x,o.z);p>r.width&&Object.assign(r,{width:p,height:o.y}),d?n.union(f):n.containsBox(f)||eb(n,c,s,f)}n.getSize(o);let a=Math.max(o.x,o.z,o.y/2)/2;if(!(a>0&&a<1/0))return;let l=n.getCenter(new I);return l.y=Math.min(n.min.y,t??1/0),{toGround:e.clone().setPosition(l.negate()),radius:a,hasFloor:r.height<=Pn.maxFloorThickness*r.width}}function qp({radius:i}){let e=i/Pn.gridCells,t=10**Math.floor(Math.log10(e)+1e-6);return t*([5,2].find(n=>n*t<=e*(1+1e-5))??1)}function Yp(i){let e=new I().fromArray(i),t=new I().fromArray(i,3);return new It(e.clone().sub(t),e.add(t))}function eb(i,e,t,n){let{instances:r,meshData:s}=e,o=(r?.count??0)*s.vertexCount>Qw;if(tb(t)&&(!r||o))i.union(n);else if(!r)Hp(i,s,t);else{let a=Yp(s.box);for(let l=0;l<r.matrices.length;l+=12){let c=[...r.matrices.subarray(l,l+12),0,0,0,1],h=new ye().fromArray(c).transpose().premultiply(t),u=a.clone().applyMatrix4(h);o?i.union(u):i.containsBox(u)||Hp(i,s,h)}}}function tb({elements:i}){let e=t=>[0,4,8].filter(n=>i[t+n]).length;return[0,1,2].every(t=>e(t)<=1)}function Hp(i,{attributes:e,indices:t},n){let r=new Uint8Array(e.position.length/3),s=new I;for(let o of Cs)for(let a of t[o])r[a]||(r[a]=1,i.expandByPoint(s.fromArray(e.position,3*a).applyMatrix4(n)))}var Kp=`// The ground's shadow and grid, as in render/passes/ground.py. Lengths are in the ground's radii.
// STAGE 0 blurs the four layers of a depth map across, 1 blurs them along and adds them up, and 2
// draws the result into the picture.

#if STAGE < 2
uniform vec2 heightRange;  // the heights at the depths 0 and 1

vec4 layersAt(ivec2 texel) {
  bool isInside = min(texel.x, texel.y) >= 0 && max(texel.x, texel.y) < VW_STUDIO_GROUND_SIZE;
  if (!isInside) return vec4(0.0);
  vec4 stored = texelFetch(map, texel, 0);
  if (STAGE == 1) return stored;
  float height = mix(heightRange.x, heightRange.y, stored.r);
  return clamp(1.0 - height / VW_STUDIO_GROUND_HEIGHTS, 0.0, 1.0);
}

void main() {
  vec4 deviations =
    VW_STUDIO_GROUND_BLURS * float(VW_STUDIO_GROUND_SIZE) / (2.0 * VW_STUDIO_GROUND_EXTENT);
  vec4 total = vec4(0.0), weights = vec4(0.0);
  for (int i = -VW_STUDIO_GROUND_BLUR_TEXELS; i <= VW_STUDIO_GROUND_BLUR_TEXELS; i++) {
    vec4 weight = exp(-0.5 * min(float(i * i) / (deviations * deviations), 60.0));
    total += weight * layersAt(ivec2(gl_FragCoord.xy) + (STAGE == 0 ? ivec2(i, 0) : ivec2(0, i)));
    weights += weight;
  }
  color = STAGE == 0 ? total / weights : vec4(dot(total / weights, VW_STUDIO_GROUND_DARKNESS));
}
#else
uniform mat4 eyeToGround;  // Its translation is in radii.
uniform vec2 halfSize;  // of the picture: at unit distance in perspective, and otherwise in radii
uniform bool isPerspective;
uniform float fogDensity;
uniform float middleDistance;  // from the eye to the middle of the ground, in the world
uniform vec4 grid;  // the x and z of a crossing in cells, the cells in a radius, and a line's width

// Return how much of this pixel the grid's lines cover, faded towards the grid's rim.
float gridCoverage(vec2 point) {
  vec2 lineWidth = fwidth(point) * grid.w * grid.z;
  vec2 fromLine = abs(fract(point * grid.z - grid.xy + 0.5) - 0.5);
  vec2 coverage = clamp((0.5 - fromLine / lineWidth) * grid.w + 0.5, 0.0, 1.0);
  coverage *= clamp(1.0 - 2.0 * lineWidth, 0.0, 1.0);
  return max(coverage.x, coverage.y) * clamp(1.0 - length(point) / VW_STUDIO_GRID_EXTENT, 0.0, 1.0);
}

void main() {
  vec2 across = ndc * halfSize;
  vec3 origin = (eyeToGround * vec4(isPerspective ? vec2(0.0) : across, 0.0, 1.0)).xyz;
  vec3 direction = mat3(eyeToGround) * vec3(isPerspective ? across : vec2(0.0), -1.0);
  vec2 point = origin.xz - direction.xz * origin.y / min(direction.y, -1e-9);
  float lines = grid.z > 0.0 ? gridCoverage(point) * VW_STUDIO_GRID_COLOR.a : 0.0;
  if (direction.y >= 0.0 || (isPerspective && origin.y <= 0.0)) discard;

  vec2 uv = point / (2.0 * VW_STUDIO_GROUND_EXTENT);
  float shadow = max(abs(uv.x), abs(uv.y)) < 0.5 ? textureLod(map, uv + 0.5, 0.0).r : 0.0;
  color = mix(vec4(VW_STUDIO_GRID_COLOR.rgb, 1.0) * lines, vec4(0.0, 0.0, 0.0, 1.0), shadow);
  vec2 inside = min((1.0 - abs(ndc)) / (2.0 * VW_STUDIO_GROUND_BORDER), 1.0);
  vec2 borderFade = inside * (2.0 - inside);
  color *= borderFade.x * borderFade.y * vw_fogVisibility(middleDistance, fogDensity);
}
#endif
`;function gl(i,e,t){return Array.from({length:e},(n,r)=>{let s=[`#define STAGE ${r}`,Pr,ll,i];return new Wi(s.join(`
`),t)})}var kh=[-Pn.groundMargin,Math.max(...Pn.groundHeights)],ib=new ye().makeRotationX(-Math.PI/2),rb=["heightRange","eyeToGround","halfSize","isPerspective","fogDensity","middleDistance","grid"],[$p,Zp,zh]=gl(Kp,3,rb);zh.material.setValues({blending:Bn,blendSrc:gn,blendDst:ls});var vl=class{heights=As(Pn.groundSize);layers=jp();shadow=jp();ground;lastDrawn;draw(e){let{context:t,drawList:n,lighting:r}=e;if(!e.hasGround)return;let s=e.calls.shadow.filter(({drawState:f})=>f.shader<0),o=e.buildObjects(s,{}),{transformVersion:a,version:l}=n,{look:c,toSky:h,clipPlanes:u}=r,d=JSON.stringify([a,l,c,h,u]);if(d!==this.lastDrawn?.key||t!==this.lastDrawn.context){if(e.isDraft&&e.isDense)return;let f=s.flatMap(({items:p})=>p).filter(Jp);this.fitAndDrawShadow(e,f,o),this.lastDrawn={key:d,context:t}}this.ground&&this.queueGround(e,this.ground)}dispose(){for(let e of[this.heights,this.layers,this.shadow])e.dispose()}fitAndDrawShadow(e,t,n){let{context:r,drawList:s,lighting:o}=e;if(this.ground=void 0,!t.length&&o.look.ground!=="grid")return;let a=new ye().setFromMatrix3(new Me().fromArray(o.toSky)),l=t.length?t:s.items.filter(Jp);if(this.ground=Xp(l,a,o.look.maxGroundHeight),!this.ground)return;let{radius:c,toGround:h,hasFloor:u}=this.ground,d=Pn.groundExtent*c,[f,p]=kh.map(m=>m*c),v=e.camera.clone();v.projectionMatrix=ws(!0,d,d,f,p).multiply(ib).multiply(h.clone().multiply(e.eyeToWorld)),r.render(u?[]:n,v,this.heights,rn),$p.setUniforms({map:this.heights.depthTexture,heightRange:kh}),r.render([$p],new Ht,this.layers),Zp.setUniforms({map:this.layers.texture,heightRange:kh}),r.render([Zp],new Ht,this.shadow)}queueGround({lens:e,lighting:t,eyeToWorld:n,picture:r,pixelRatio:s},o){let{radius:a,toGround:l}=o,c=l.clone().multiply(n),h=new I().setFromMatrixPosition(c);c.setPosition(h.clone().divideScalar(a));let u=e.orthographic?a:1,{elements:d}=e.projection,f=qp(o),{x:p,z:v}=new I().setFromMatrixPosition(l),m=[p,v].map(S=>wt.euclideanModulo(S/f,1)),g=t.look.ground==="grid"?a/f:0;zh.setUniforms({map:this.shadow.texture,eyeToGround:c,halfSize:[1/(d[0]*u),1/(d[5]*u)],isPerspective:!e.orthographic,fogDensity:Ls(t.fog),middleDistance:h.length(),grid:[...m,g,s]}),r.add([zh])}};function Jp({placement:i}){return i.visible}function jp(){return new et(Pn.groundSize,Pn.groundSize,{depthBuffer:!1})}var Qp=`// Shading from the surface buffer, as in render/occlusion/. Pixels are counted from the top left.
// STAGE 0 finds how much each pixel is darkened, 1 blurs that across, 2 blurs it down, and 3 blurs
// it further on flat surfaces.

precision highp int;
uniform highp sampler2D surfaces;
uniform vec4 viewport;  // the left, top, width and height
uniform float pixelSize;  // the width of a pixel, which in perspective is at unit distance
uniform bool isPerspective;
uniform vec2 sceneDistances;  // the least and greatest distances at which anything may lie
uniform float fogDensity;
uniform bvec2 shadedKinds;  // whether surfaces are darkened, and whether points are

const int TILE = VW_STUDIO_OCCLUSION_TILE;
const float TURN = 6.2831853;
const float GOLDEN_RATIO = 0.618034;

struct Surface {
  highp float distance;
  highp int kind;
};

ivec2 flipped(ivec2 pixel) {
  return ivec2(pixel.x, textureSize(surfaces, 0).y - 1 - pixel.y);
}

// The surface pass writes the bits of a distance, with the kind in place of the lowest three.
Surface surfaceAt(ivec2 pixel) {
  if (pixel != clamp(pixel, ivec2(0), textureSize(surfaces, 0) - 1)) return Surface(0.0, 0);
  uvec4 bytes = uvec4(texelFetch(surfaces, flipped(pixel), 0) * 255.0 + 0.5);
  uint bits = bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24;
  return Surface(uintBitsToFloat(bits & ~7u), int(bits & 7u));
}

float pixelWidthAt(float distance) {
  return isPerspective ? pixelSize * distance : pixelSize;
}

#if STAGE == 0
// Return the vector to a neighbour in widths of this pixel, and then 1 if that is a surface.
vec4 towards(ivec2 pixel, float distance, ivec2 offset) {
  Surface neighbour = surfaceAt(pixel + offset);
  if ((neighbour.kind & VW_KIND_SURFACE) == 0) return vec4(offset, 0.0, 0.0);
  float z = (neighbour.distance - distance) / pixelWidthAt(distance);
  vec2 fromAxis = vec2(pixel + offset) + 0.5 - (viewport.xy + viewport.zw / 2.0);
  return vec4(vec2(offset) + (isPerspective ? fromAxis * z * pixelSize : vec2(0.0)), z, 1.0);
}

// Return the vector along the surface, from the more level of two opposite neighbours. Its w is 0
// if there is neither.
vec4 tangent(ivec2 pixel, float distance, ivec2 offset) {
  vec4 ahead = towards(pixel, distance, offset), behind = towards(pixel, distance, -offset);
  bool usesAhead = behind.w == 0.0 || (ahead.w > 0.0 && abs(ahead.z) <= abs(behind.z));
  return usesAhead ? ahead : vec4(-behind.xyz, behind.w);
}

// Return the share of a pixel's light that comes from below its horizon.
float occlusion(ivec2 pixel, float distance, float shorterSide) {
  vec4 right = tangent(pixel, distance, ivec2(1, 0)), down = tangent(pixel, distance, ivec2(0, 1));
  if (right.w * down.w == 0.0) return 0.0;
  vec3 N = normalize(cross(down.xyz, right.xyz));
  int place = pixel.y % TILE * TILE + pixel.x % TILE, count = TILE * TILE;
  vec2 jitter = (vec2(place * 7 % count, place * 5 % count) + 0.5) / float(count);
  float radius = VW_STUDIO_OCCLUSION_RADIUS * shorterSide;
  float shortest = max(VW_STUDIO_OCCLUSION_MIN_RADIUS * shorterSide, 1.0);
  float growth = pow(max(radius, 1.0) / shortest, 1.0 / float(VW_STUDIO_OCCLUSION_STEPS));

  float sum = 0.0;
  for (int i = 0; i < VW_STUDIO_OCCLUSION_DIRECTIONS; i++) {
    float angle = TURN * (float(i) + jitter.x) / float(VW_STUDIO_OCCLUSION_DIRECTIONS);
    float firstStep = fract(jitter.y + float(i) * GOLDEN_RATIO);
    vec2 offset = vec2(cos(angle), sin(angle)) * shortest * pow(growth, firstStep);
    float horizon = 0.0;
    for (int j = 0; j < VW_STUDIO_OCCLUSION_STEPS; j++, offset *= growth) {
      vec2 rounded = floor(offset + 0.5);
      vec4 v = towards(pixel, distance, ivec2(rounded));
      float sine = max(dot(normalize(v.xyz), N) - VW_STUDIO_OCCLUSION_BIAS, 0.0)
        / (1.0 - VW_STUDIO_OCCLUSION_BIAS);
      float reach = min(2.0 * length(rounded) + VW_STUDIO_OCCLUSION_THICKNESS * radius, radius);
      horizon = max(horizon, sine * sine * clamp(2.0 - length(v.xyz) / reach, 0.0, 1.0) * v.w);
    }
    sum += horizon;
  }
  return sum / float(VW_STUDIO_OCCLUSION_DIRECTIONS);
}

// Return a point's brightness, from the slope of its neighbours, nearer ones, and its own depth.
float pointShading(ivec2 pixel, float distance, float shorterSide) {
  float radius = max(VW_STUDIO_EYE_DOME_RADIUS * shorterSide, 1.0), width = pixelWidthAt(distance);
  float hidden = 0.0;
  vec3 N = vec3(0.0);
  for (int i = 0; i < VW_STUDIO_EYE_DOME_SAMPLES; i++) {
    float angle = TURN * float(i) / float(VW_STUDIO_EYE_DOME_SAMPLES);
    float reach = radius * float(1 + i % 2);
    vec2 direction = vec2(cos(angle), sin(angle));
    Surface neighbour = surfaceAt(pixel + ivec2(floor(reach * direction + 0.5)) * ivec2(1, -1));
    if ((neighbour.kind & VW_KIND_POINT) == 0) continue;
    float slope = (neighbour.distance - distance) / (width * reach);
    if (abs(slope) < VW_STUDIO_EYE_DOME_SLOPE) N += vec3(direction * slope, 0.5);
    else if (slope < 0.0) hidden += 1.0 / float(VW_STUDIO_EYE_DOME_SAMPLES);
  }
  N = normalize(vec3(N.xy, max(N.z, 1.0)));

  float turned = dot(N, VW_STUDIO_KEY_DIRECTION) - VW_STUDIO_KEY_DIRECTION.z;
  float lit = min(1.0 + VW_STUDIO_POINT_RELIEF * turned, 1.0);
  float edge = min(min(2.0 * hidden, 1.25 - hidden), 1.0);
  float span = max(sceneDistances.y - sceneDistances.x, width * shorterSide);
  float farness = clamp((distance - sceneDistances.x) / span, 0.0, 1.0);
  lit *= (1.0 - VW_STUDIO_EYE_DOME_STRENGTH * edge) * (1.0 - VW_STUDIO_DEPTH_CUE * farness);
  return max(lit, VW_STUDIO_POINT_MIN_BRIGHTNESS);
}

float darkening(ivec2 pixel, Surface surface) {
  float shorterSide = min(viewport.z, viewport.w);
  if ((surface.kind & VW_KIND_POINT) != 0) {
    return shadedKinds.y ? 1.0 - pointShading(pixel, surface.distance, shorterSide) : 0.0;
  }
  return shadedKinds.x ? occlusion(pixel, surface.distance, shorterSide) : 0.0;
}
#elif STAGE < 3
// Return the mean of \`map\` over one tile's width, among the pixels that are on the same surface.
float darkening(ivec2 pixel, Surface surface) {
  float total = texelFetch(map, flipped(pixel), 0).r, weights = 1.0;
  if ((surface.kind & VW_KIND_SURFACE) == 0) return total;
  float maxStep = VW_STUDIO_BLUR_SLOPE * pixelWidthAt(surface.distance);
  for (int shift = -2; shift <= 2; shift++) {
    if (shift == 0) continue;
    ivec2 there = pixel + shift * (STAGE == 1 ? ivec2(1, 0) : ivec2(0, 1));
    Surface neighbour = surfaceAt(there);
    bool isLevel = abs(neighbour.distance - surface.distance) < float(abs(shift)) * maxStep;
    if ((neighbour.kind & VW_KIND_SURFACE) == 0 || !isLevel) continue;
    float weight = 1.0 / float(abs(shift));
    total += weight * texelFetch(map, flipped(there), 0).r;
    weights += weight;
  }
  return total / weights;
}
#else
// Return the mean of \`map\` among the pairs of opposite neighbours that are in line with a pixel.
float darkening(ivec2 pixel, Surface surface) {
  float total = texelFetch(map, flipped(pixel), 0).r, count = 1.0;
  if ((surface.kind & VW_KIND_SURFACE) == 0) return total;
  float radius = VW_STUDIO_FLAT_BLUR_RADIUS * min(viewport.z, viewport.w);
  float maxBend = VW_STUDIO_FLAT_BLUR_BEND * radius * pixelWidthAt(surface.distance);
  for (int i = 0; i < VW_STUDIO_FLAT_BLUR_PAIRS; i++) {
    float angle = TURN / 2.0 * GOLDEN_RATIO * float(i);
    float reach = radius * sqrt((float(i) + 0.5) / float(VW_STUDIO_FLAT_BLUR_PAIRS));
    ivec2 offset = ivec2(floor(reach * vec2(cos(angle), sin(angle)) + 0.5));
    Surface ahead = surfaceAt(pixel + offset), behind = surfaceAt(pixel - offset);
    if ((ahead.kind & behind.kind & VW_KIND_SURFACE) == 0) continue;
    if (abs(ahead.distance + behind.distance - 2.0 * surface.distance) >= maxBend) continue;
    total += texelFetch(map, flipped(pixel + offset), 0).r;
    total += texelFetch(map, flipped(pixel - offset), 0).r;
    count += 2.0;
  }
  return total / count;
}
#endif

void main() {
  ivec2 pixel = flipped(ivec2(gl_FragCoord.xy));
  Surface surface = surfaceAt(pixel);
  float amount = 0.0;
  if (surface.kind != 0) amount = darkening(pixel, surface);
#if STAGE == 3
  if ((surface.kind & VW_KIND_SURFACE) != 0) {
    amount = VW_STUDIO_OCCLUSION_STRENGTH * (1.0 - (1.0 - amount) * (1.0 - amount));
  }
  if ((surface.kind & VW_KIND_SCALARS) != 0) amount *= VW_STUDIO_SCALAR_OCCLUSION;
  color = vec4(1.0 - amount * vw_fogVisibility(abs(surface.distance), fogDensity));
#else
  color = vec4(amount);
#endif
}
`;var ob=["surfaces","viewport","pixelSize","isPerspective","sceneDistances","fogDensity","shadedKinds"],[ab,lb,cb,em]=gl(Qp,4,ob);hb(em);var _l=class{draw(e){let{context:t,lens:n,picture:r,lighting:s,viewport:o}=e,{look:a}=s,l=e.calls.opaque.filter(({drawState:m})=>m.primitive!=="lines"),c=l.some(({drawState:m})=>m.shader<0);if(e.isDraft||!Cr(a)||!c)return;let h=t.fitToPicture(t.surfaceTarget),u=e.buildObjects(l,{surfacePass:!0});t.render(u,e.camera,h,rn);let d={surfaces:h.texture,viewport:o,pixelSize:2/(n.projection.elements[5]*o[3]),isPerspective:!n.orthographic,sceneDistances:ub(e.drawList.items,n),fogDensity:Ls(s.fog),shadedKinds:[Number(a.ambientOcclusion),Number(a.isStudio)]},[f,p]=t.occlusionTargets.map(m=>t.fitToPicture(m)),v=new Ht;t.render([ab.setUniforms(d)],v,f),t.render([lb.setUniforms({...d,map:f.texture})],v,p),t.render([cb.setUniforms({...d,map:p.texture})],v,f),r.add([em.setUniforms({...d,map:f.texture})])}};function hb(i){i.material.setValues({depthTest:!0,depthFunc:di,depthWrite:!1,blending:Bn,blendSrc:Vn,blendDst:Zo,blendSrcAlpha:Vn,blendDstAlpha:gn})}function ub(i,{near:e,far:t}){let n=1/0,r=-1/0;for(let{placement:s,nearestDepth:o,centerDepth:a}of i)s.visible&&(n=Math.min(n,o),r=Math.max(r,2*a-o));return[Math.max(n,e),Math.min(r,t)]}var xl=class{draw({context:e,lighting:t,picture:n,buildObjects:r,calls:s}){let o=s.opaque.filter(l=>!tm(l,t.look));n.add(r(o,{})),s.opaque.some(({drawState:l})=>l.variant.points)&&n.target?.samples&&t.background[3]<1&&n.add([e.opaqueAlphaMesh])}},yl=class{draw({lighting:e,picture:t,buildObjects:n,calls:r}){let s=r.opaque.filter(o=>tm(o,e.look));t.add(n(s,{}))}};function tm({drawState:i},e){return i.primitive==="lines"&&Cr(e)}var Sl=class{constructor(e,t,n,r){this.context=e;this.camera=t;this.target=n;this.background=r}context;camera;target;background;queue=[];isCleared=!1;add(e){this.queue=this.queue.concat(e)}flush(){if(this.isCleared&&!this.queue.length)return;let e=this.isCleared?void 0:this.background;this.context.render(this.queue,this.camera,this.target,e),this.queue=[],this.isCleared=!0}};function nm({context:i,camera:e},t,n,[r,s],o){let a=Math.floor(r),l=n.height-1-Math.floor(s),c=Math.max(a-o,0),h=Math.max(l-o,0),u=Math.min(a+o+1,n.width)-c,d=Math.min(l+o+1,n.height)-h;if(u<=0||d<=0)return null;n.scissor.set(c,h,u,d),n.scissorTest=!0,i.render(t,e,n,rn),n.scissorTest=!1;let f=i.readFloats(n,[c,h,u,d]).filter(Number.isFinite);return f.length?Math.max(...f):null}var wl=class{draw({context:e,picture:t,output:n}){t.flush(),e.endPicture(t.target,n)}};var sm=["orthographic","perspective","cube"],db=1e-6,fb=1e-20,pb=.01;function om(i,e){let t=i.filter(mb).map(o=>{let a=e.get(o);return a?gb(a):vb(o)});if(!t.length)return;let n=t.reduce((o,a)=>a.radius>o.radius?a:o),s=n.canBeFloor&&t.length>1?t.filter(o=>o!==n):t;return{scene:im(t),casters:im(s)}}function am(i,e,{scene:t,casters:n}){let{x:r,y:s,z:o,w:a}=new He().fromArray(i.position).applyMatrix4(e);if(a===0){let S=rm(n.center,new I(r,s,o).negate()),A=-t.center.clone().applyMatrix4(S).z,M=A-t.radius,E=A+t.radius;return{view:S,kind:"orthographic",halfWidth:n.radius,near:M,far:E}}let c=new I(r,s,o).divideScalar(a),h=c.distanceTo(t.center),u=h+t.radius,d=Math.max(h-t.radius,u/Dt.depthRatio),f=c.distanceTo(n.center),v=f>n.radius?wt.radToDeg(Math.asin(n.radius/f)):180,m=n.center.clone().sub(c);if(i.spotCutoff<v&&(v=Math.max(i.spotCutoff,pb),m.fromArray(i.spotDirection).applyMatrix3(new Me().setFromMatrix4(e))),v>Dt.widest)return{view:new ye().makeTranslation(c.negate()),kind:"cube",halfWidth:Dt.margin,near:d,far:u};let g=Math.tan(wt.degToRad(v))*Dt.margin;return{view:rm(c,m),kind:"perspective",halfWidth:g,near:d,far:u}}function lm({kind:i,halfWidth:e,near:t,far:n}){let r=i==="orthographic",s=r?e:e*t,o=ws(r,s,s,t,n);if(i!=="cube")return[o];let a=l=>new I().setComponent(l%3,1);return[0,1,2].flatMap(l=>[1,-1].map(c=>{let h=a(l).multiplyScalar(-c),u=new ye().makeBasis(a(l+1),a(l+2),h);return o.clone().multiply(u.transpose())}))}function mb({placement:i,meshData:e,culledSide:t}){return i.visible&&e.indices.triangles.length>0&&t!=="front"}function gb(i){let e=i.getSize(new I),t=Math.min(...e)<=Dt.flat*Math.max(...e);return{worldBox:i,radius:e.length()/2,canBeFloor:t}}function vb({instances:i,meshData:e,placement:t,shape:n}){let{box:r,originMatrix:s}=i??e,o=s?t.world.clone().multiply(s):t.world,a=new I().fromArray(r),l=new I().fromArray(r,3),c=new It(a.clone().sub(l),a.add(l)),h=[0,1,2].map(d=>new I().setFromMatrixColumn(o,d).length()*r[3+d]),u=Math.min(...h)<=db*Math.max(...h);return{worldBox:c.applyMatrix4(o),radius:Math.hypot(...h),canBeFloor:u||n.convex&&!i}}function im(i){let e=new It;for(let{worldBox:n}of i)e.union(n);let t=e.min.distanceTo(e.max)/2*Dt.margin;return new Gt(e.getCenter(new I),Math.max(t,fb))}function rm(i,e){let t=wr(new I,e,new I().fromArray(Dt.up));return new ye().makeBasis(...t).setPosition(i).invert()}var bl=class{layers;target=new et(Dt.size,Dt.size,{format:Gn,depthBuffer:!1});get texture(){return this.layers}targetFor({renderer:e,gl:t},n,r){this.layers?.image.depth!==r&&(this.layers?.dispose(),this.layers=new Oi(null,Dt.size,Dt.size,r),Object.assign(this.layers,{format:dn,internalFormat:"DEPTH_COMPONENT32F",type:mt,needsUpdate:!0}),this.layers.source.dataReady=!1),e.initTexture(this.layers),e.setRenderTarget(this.target);let{__webglTexture:s}=e.properties.get(this.layers);return t.framebufferTextureLayer(t.FRAMEBUFFER,t.DEPTH_ATTACHMENT,s,0,n),this.target}dispose(){this.layers?.dispose(),this.target.dispose()}};var _b=1024,Gh=[-1,1].flatMap(i=>[0,1,2].map(e=>({sign:i,axis:e}))),Ml=class{target=new et;measure(e,t){let n=new Map,r=t.flatMap(c=>c.items.map((h,u)=>({item:h,slot:(e.firstSlots.get(c)??0)+u})));if(!r.length)return n;let s=r.reduce((c,{slot:h})=>Math.max(c,h+1),0),o=Math.min(s,_b),a=Math.ceil(s/o),l=this.renderExtents(e,t,o,a);for(let{item:c,slot:h}of r){let u=Gh.map(({sign:p},v)=>p*l[v*o*a+h]);if(!u.every(Number.isFinite))continue;let d=new I().setFromMatrixPosition(c.modelView),f=new It(new I().fromArray(u),new I().fromArray(u,3));n.set(c,f.translate(d.applyMatrix4(e.eyeToWorld)))}return n}dispose(){this.target.dispose()}renderExtents(e,t,n,r){let{context:s,camera:o,materials:a}=e;a.setSharedUniforms({vw_inverseProjection:o.projectionMatrix.clone().invert(),vw_boundsGrid:[n,r,e.distance],vw_direction:new I});let l={boundsPass:!0,shadowPass:!1,shadows:!1},c=e.buildObjects(t,l).map(xb);return this.target.setSize(n,Gh.length*r),Gh.forEach(({sign:h,axis:u},d)=>{let f=new I().setComponent(u,h);f.transformDirection(o.matrixWorldInverse),a.setSharedUniforms({vw_direction:f}),this.target.viewport.set(0,d*r,n,r),s.render(c,o,this.target,d===0?rn:void 0)}),s.readFloats(this.target,[0,0,n,this.target.height])}};function xb(i){let e=new Fi(i.geometry,i.material);return e.frustumCulled=!1,e.onBeforeRender=i.onBeforeRender,e}var Wh=16,Tl=class{constructor(e){this.userShaders=e}userShaders;maps=new bl;shaderBounds=new Ml;cameras=[];lastDrawn;draw(e){let{context:t,drawList:n,lighting:r,calls:s}=e,o=r.activeLights.filter(Rs);if(!o.length)return;let a={shadows:!1,environment:!1,fog:!1},l=e.buildObjects(s.shadow,a),c=JSON.stringify([n.transformVersion,n.version,o,o.map(([p])=>n.lights.get(p)),r.clipPlanes]),u=s.shadow.some(({drawState:p})=>p.shader>=0)||c!==this.lastDrawn?.key||t!==this.lastDrawn.context;u&&(this.cameras=this.fitCameras(e,o),this.lastDrawn={key:c,context:t});let{packedCameras:d,layerMatrices:f}=yb(this.cameras,e.eyeToWorld);u&&this.drawMaps(e,l,f),e.materials.setSharedUniforms({vw_shadowCameras:d,vw_shadowMaps:f.length?this.maps.texture:null})}dispose(){this.maps.dispose(),this.shaderBounds.dispose()}fitCameras(e,t){let{drawList:n,calls:r}=e,s=r.shadow.filter(({drawState:a})=>this.userShaders.movesVertices(a.shader)),o=om(n.items,this.shaderBounds.measure(e,s));return o?t.map(([a,l])=>am(n.lights.get(a),n.placements[l].world,o)):[]}drawMaps(e,t,n){let r=e.camera.clone();n.forEach((s,o)=>{r.projectionMatrix.copy(s);let a=this.maps.targetFor(e.context,o,n.length);e.context.render(t,r,a,rn)})}};function yb(i,e){let t=new Float32Array(Wh*Dt.lights),n=[];return i.forEach((r,s)=>{let{view:o,kind:a,halfWidth:l,near:c,far:h}=r,u=o.clone().multiply(e),d=4*n.length+sm.indexOf(a);Ir(u,t,Wh*s),t.set([d,l,c,h],Wh*s+12);for(let f of lm(r))n.push(f.multiply(u))}),{packedCameras:t,layerMatrices:n}}var Sb={triangles:!0,maps:["color"],discards:!0},wb=8,bb=/\0|\bu_|ERROR: \S+ /g,Al=class{refusals={};states=[];compiledById=new Map;isOutdated(e){return e!==this.states&&(e.length>0||this.states.length>0)}update(e,t){let n=this.refusals,r=this.compiledById;this.states=t,this.refusals={},this.compiledById=new Map;for(let s of t){if(!s||!e)continue;let{id:o,serial:a}=s,[l,c]=n[o]??[void 0,[]],u=l===a||r.get(o)?.serial===a?c:Mb(e,s);u.length&&(this.refusals[o]=[a,u]),this.compiledById.set(o,u.length?r.get(o):s)}}lastCompiled(e){return this.compiledById.get(this.states[e]?.id??-1)}movesVertices(e){return e>=0&&!!this.lastCompiled(e)?.movesVertices}setsPointSize(e){return/\bgl_PointSize\b/.test(this.lastCompiled(e)?.vertex??"")}get errors(){let e=this.states.flatMap(n=>n?.errors??[]),t=Object.values(this.refusals).flatMap(([,n])=>n);return[...new Set([...e,...t])]}get isAnimated(){return[...this.compiledById.values()].some(e=>e?.animated)}};function Mb(i,e){let t=i.createProgram(),n=[];for(let o of["vertex","fragment"]){let a=i.createShader(o==="vertex"?i.VERTEX_SHADER:i.FRAGMENT_SHADER);if(!a)continue;let l=Is(o,Sb,wb,e);i.shaderSource(a,`#version 300 es
${l}`),i.compileShader(a),i.attachShader(t,a),n.push(i.getShaderInfoLog(a)),i.deleteShader(a)}i.linkProgram(t);let r=i.getProgramParameter(t,i.LINK_STATUS);return n.push(i.getProgramInfoLog(t)),i.deleteProgram(t),r||i.isContextLost()?[]:[`This graphics card refuses a shader: ${n.join(`
`).replace(bb,"").trim()}`]}var El=class{constructor(e,t){this.model=e;this.drawList=t;this.materials=new hl(this.userShaders,t),this.objectBuilder=new fl(this.materials,t),this.uniforms=new dl(this.materials,t)}model;drawList;userShaders=new Al;problems=[];passes=[new Tl(this.userShaders),new pl,new vl,new xl,new _l,new yl,new ml,new wl];materials;objectBuilder;uniforms;errorPoller=new al;passLists;draw(e,t,n,r,s){let{model:o,drawList:a}=this,{clipPlanes:l,activeLights:c}=o.get("_lighting"),h=[t.canvas.width,t.canvas.height],u=Hf(o.get("_camera"),n,a,h,l,g=>this.userShaders.movesVertices(g.shape.shader)),d=Ab(h,u.viewport),{size:f,viewport:p,scale:v}=d,m=`${a.version} ${f} ${JSON.stringify(s)} ${c}`;return this.errorPoller.watch(e,m,r,()=>{let g=this.beginFrame(e,t,n,u,d,s);this.materials.setSharedUniforms({vw_inverseView:g.eyeToWorld,vw_toSky:g.eyeToSky,vw_viewport:p.slice(2),resolution:f,time:r});for(let S of this.passes)S.draw(g);u.probeDepth=this.createDepthProbe(g,d)}),this.problems=this.collectProblems(e),v<1&&this.problems.push(Ts("A picture",h,f)),this.objectBuilder.sweep(),u}dispose(){this.objectBuilder.dispose(),this.uniforms.dispose();for(let e of this.passes)e.dispose?.()}beginFrame(e,t,n,r,{size:s,viewport:o,scale:a},{antialias:l,isDraft:c,isDense:h,isFirst:u}){let{model:d,drawList:f,materials:p}=this,v=d.get("_lighting"),m=v.look.ground!==null&&!(u&&c),g=this.updatePassLists(m||v.activeLights.some(Rs)),S=g.shadow.map(Ih),A=g.opaque.map(Ih),M=yp(g.blend),E=this.uniforms.uploadSlots([...A,...S,...M]),b=Math.min(f.lightCount,32)+1;this.uniforms.uploadLighting(v,r,b);let _=devicePixelRatio*a,w={firstSlots:E,lightCapacity:b,near:r.near,antialias:l,pixelRatio:_},N=Eb(f,v),C=Rb(r),O=r.view.clone().invert(),k=new Me().fromArray(v.toSky),D=r.viewport[2]/r.viewport[3],V=Ss(d.get("_camera"),n,D),W=M.some(({drawState:z})=>z.variant.glass),Z=e.beginPicture(s,o,{antialias:l,isReadBack:W});return{context:e,camera:C,lens:r,viewport:o,pixelRatio:_,isDraft:c,isDense:h,hasGround:m,materials:p,drawList:f,lighting:v,picture:new Sl(e,C,Z,v.background),output:t,calls:{shadow:S,opaque:A,blend:M},firstSlots:E,distance:r.distance,eyeToWorld:O,eyeToSky:k.multiply(new Me().setFromMatrix4(O)),tanHalfFov:[V*D,V],buildObjects:(z,J)=>z.flatMap(H=>this.objectBuilder.build(H,w,{...N,...J}))}}updatePassLists(e){let{drawList:t}=this,n=`${t.version} ${e}`;if(this.passLists?.key===n)return this.passLists;this.uniforms.uploadMaterials();let r=s=>t.items.flatMap(o=>Ph(o,t,s).map(a=>({item:o,drawState:a})));return this.passLists={key:n,shadow:e?ol(r("shadow")):[],opaque:ol(r("opaque")),blend:r("blend")},this.passLists}collectProblems(e){let{objectBuilder:t,materials:n,errorPoller:r}=this,s=new Set([...t.problems,...n.textures.problems]);for(let o of t.usedMaterials){let a=e.linkErrorOf(o);a&&s.add(a)}return this.uniforms.fitsOnCard||s.add(ja("shapes")),r.message&&s.add(r.message),[...s]}createDepthProbe(e,{size:t,viewport:n,scale:r}){let{context:s,firstSlots:o}=e;return(a,l,c,h)=>{let d=Ph(a,this.drawList,"pick").find(g=>g.primitive===l);if(!d||s.gl.isContextLost())return;let[f]=ol([{item:a,drawState:d}]);this.uniforms.uploadSlots([f]),o.set(f,0);let p=e.buildObjects([f],{});o.delete(f);let v=s.beginPicture(t,n,{antialias:!1,isReadBack:!0}),m=c.map(g=>g*r);return v?nm(e,p,v,m,h):void 0}}};function Ab(i,e){let t=Math.min(Vt.pictureSize/Math.max(...i),1);return{size:i.map(n=>Math.max(Math.round(n*t),1)),viewport:e.map(n=>Math.round(n*t)),scale:t}}function Eb(i,e){let{activeLights:t,clipPlanes:n,fog:r,environment:s}=e;return{studio:e.look.isStudio,shadows:t.some(Rs),clipped:n.length>0,fog:!!r,environment:!!s,onlyDistantLights:i.lightCount===0&&t.every(([o])=>fp(i,o))}}function Rb({projection:i,view:e}){let t=new Ht;return t.matrixWorldAutoUpdate=!1,t.projectionMatrix.copy(i),t.matrixWorldInverse.copy(e),t}function hm(i,e,t,n,r){if(i.fixed)return Float32Array.from(i.fixed);let s=t[i.binds??-1]?.asArray(Float32Array);if(!s)return;let o=Si(e)??new ye,a=n.clone().multiply(o).invert(),l=new Float32Array(12*i.joints.length),c=new ye;return i.joints.forEach((h,u)=>{c.fromArray(s,16*u).transpose(),c.multiply(o).premultiply(r(h)).premultiply(a),Ir(c,l,12*u)}),l}function um(i,e,t,n,r){let s=u=>r[u??-1]?.asArray(Float32Array),{attributes:o}=i,a=cm(o.position,s(e.morphs),t),l=o.normal&&cm(o.normal,s(e.morphNormals),t),c=r[e.indices??-1]?.asArray(Uint32Array),h=s(e.shares);return n&&c&&h&&Cb(a,l,n,c,h),l&&Ib(l),{...i,attributes:{...o,position:a,normal:l}}}function cm(i,e,t){let n=i.slice();if(!e)return n;let r=Math.min(t.length,e.length/n.length);for(let s=0;s<r;s++){let o=t[s];if(!o)continue;let a=s*n.length;for(let l=0;l<n.length;l++)n[l]+=o*e[a+l]}return n}function Cb(i,e,t,n,r){let s=i.length/3,o=r.length/s,a=new Float64Array(12);for(let l=0;l<s;l++){let c=0;for(let p=0;p<12;p++)a[p]=0;for(let p=l*o;p<(l+1)*o;p++){let v=r[p];if(!v)continue;let m=12*n[p];for(let g=0;g<12;g++)a[g]+=v*t[m+g];c+=v}if(!c)continue;let h=3*l,u=i[h],d=i[h+1],f=i[h+2];for(let p=0;p<3;p++)i[h+p]=a[4*p]*u+a[4*p+1]*d+a[4*p+2]*f+a[4*p+3];if(e){u=e[h],d=e[h+1],f=e[h+2];for(let p=0;p<3;p++){let v=4*((p+1)%3),m=4*((p+2)%3);e[h+p]=u*(a[v+1]*a[m+2]-a[v+2]*a[m+1])+d*(a[v+2]*a[m]-a[v]*a[m+2])+f*(a[v]*a[m+1]-a[v+1]*a[m])}}}}function Ib(i){for(let e=0;e<i.length;e+=3){let t=Math.sqrt(i[e]**2+i[e+1]**2+i[e+2]**2)||1;for(let n=0;n<3;n++)i[e+n]/=t}}var Rl=class{constructor(e,t){this.source=e;this.overrides=t}source;overrides;cacheByShape=new Map;rigOf(e){return this.source.get("_rigs")?.[e]}animatedGeometries(){let t=(this.source.get("_clips")??[]).flatMap(n=>n.channels);return new Set(t.filter(({table:n})=>n==="geometries").map(({row:n})=>n))}clearCache(){this.cacheByShape.clear()}deform(e,t,n,r){let s=this.rigOf(t.shape),o=this.overrides.attributes.get(t.geometry),a=this.overrides.morphWeights.get(t.shape)??s?.weights??[],l=s&&hm(s,e.origin,n,r(t.node),r),c=[e,s,o],h=`${a} ${l}`,u=this.cacheByShape.get(t.shape);if(u?.poseKey===h&&c.every((v,m)=>v===u.inputs[m]))return u.mesh;let d={...e.attributes,...o},f={...e,attributes:d,isDeforming:!0},p=s?um(f,s,a,l,n):f;return this.cacheByShape.set(t.shape,{inputs:c,poseKey:h,mesh:p}),p}};var Pb={inTangent:0,value:1,outTangent:2};function dm(i,e,t){let{start:n,keys:r,width:s,base:o,interpolation:a}=i,l=a==="cubic",c=(p,v)=>{let m=l?3*p+Pb[v]:p,g=n+r+m*s;return e.subarray(g,g+s)},h=e.subarray(n,n+r),u=Lb(h,Math.fround(t)),d=Math.max(u-1,0),f=Float64Array.from(c(d,"value"));if(u>0&&u<r&&a!=="step"){let p=h[u]-h[d],v=Math.max(t-h[d],0)/p,m=c(u,"value");if(l){let g=c(d,"outTangent"),S=c(u,"inTangent");for(let A=0;A<s;A++){let M=p*v*(1-v)*((1-v)*g[A]-v*S[A]);f[A]+=(m[A]-f[A])*v*v*(3-2*v)+M}}else if(i.part==="rotation")Db(f,m,v);else for(let g=0;g<s;g++)f[g]+=(m[g]-f[g])*v}return o?f.map((p,v)=>p+o[v]):f}function Lb(i,e){let t=0,n=i.length;for(;t<n;){let r=t+n>>1;i[r]<=e?t=r+1:n=r}return t}function Db(i,e,t){let n=i.reduce((a,l,c)=>a+l*e[c],0),r=Math.max(Math.acos(Math.min(Math.abs(n),1)),1e-9),s=Math.sin((1-t)*r),o=n<0?-Math.sin(t*r):Math.sin(t*r);for(let a=0;a<4;a++)i[a]=(i[a]*s+e[a]*o)/r}var Cl={translation:0,rotation:3,scaling:7,shear:10},Nb=Array.from({length:12},(i,e)=>qt.at.localMatrix+e),Il=class{constructor(e,t){this.source=e;this.tables=t}source;tables;morphWeights=new Map;attributes=new Map;cameraPose;changedTables=new Set;writtenTables=new Set;undoLog=[];clipTimesKey="";undo(){for(let[e,t,n]of this.undoLog.reverse())e[t]=n;this.undoLog=[]}apply(e,t){let n=this.writtenTables,r=this.attributes;this.writtenTables=new Set,this.attributes=new Map,this.morphWeights=new Map,this.cameraPose=void 0;let s=new Map;for(let[a,l]of e){let c=t[a.numbers]?.asArray(Float32Array);if(c)for(let h of a.channels)this.applyChannel(h,dm(h,c,l),s)}for(let[a,l]of s)this.write("nodes",a,Nb,Ub(l));let o=e.map(([a,l])=>[t[a.numbers]?.id,l]).join();o===this.clipTimesKey?(this.attributes=r,this.changedTables=new Set):this.changedTables=new Set([...n,...this.writtenTables]),this.clipTimesKey=o}applyChannel({table:e,part:t,row:n},r,s){if(this.writtenTables.add(t==="weights"?t:e),typeof t!="string")this.write(e,n,t,r);else if(e==="camera")this.cameraPose=Ob([...r]);else if(e==="shapes")this.morphWeights.set(n,r);else if(e==="geometries")this.attributes.set(n,{...this.attributes.get(n),[t]:Float32Array.from(r)});else{let o=this.source.get("_parts")?.[n];if(!o)return;let a=s.get(n)??[...o];a.splice(Cl[t],r.length,...r),s.set(n,a)}}write(e,t,n,r){let{numbers:s,format:o}=this.tables[e];n.forEach((a,l)=>{let c=t*o.width+a;this.undoLog.push([s,c,s[c]]),s[c]=r[l]})}};function Ob(i){let[e,t,n]=[0,3,6].map(r=>i.slice(r,r+3));return{eye:e,target:t,up:n,fovy:i[9]}}function Ub(i){let e=new fn().fromArray(i,Cl.rotation).normalize(),[t,n,r]=i.slice(Cl.shear),s=new ye(1,t,n,0,0,1,r,0,0,0,1,0,0,0,0,1);return new ye().makeRotationFromQuaternion(e).multiply(s).scale(new I().fromArray(i,Cl.scaling)).setPosition(i[0],i[1],i[2]).transpose().elements}function pm(i,e,t){let n=i.clone().invert().multiply(t),r=new I().setFromMatrixColumn(n,1),s=new I().setFromMatrixPosition(n).normalize(),o=new I().fromArray(e).normalize(),a=new ye;if(o.lengthSq()>0){let c=fm(o,new I(0,0,1));a.multiplyMatrices(fm(o,s),c.transpose())}else{let c=r.cross(s).normalize();a.makeBasis(c,s.clone().cross(c),s)}a.determinant()>.5&&i.multiply(a)}function fm(i,e){let t=i.clone().cross(e).normalize();return new ye().makeBasis(t,i,t.clone().cross(i))}var Pl=4,Fb=[73856093,19349663,83492791];function mm(i,e){let t=Bb(i),n=u=>{for(let d=0;d<e.length;d+=3){let f=t[e[d]],p=t[e[d+1]],v=t[e[d+2]];f===p||p===v||v===f||(u(Math.min(f,p),Math.max(f,p),v),u(Math.min(p,v),Math.max(p,v),f),u(Math.min(v,f),Math.max(v,f),p))}},r=new Uint32Array(t.length+2);n(u=>r[u+2]++);for(let u=2;u<r.length;u++)r[u]+=r[u-1];let s=new Uint32Array(e.length),o=new Uint32Array(e.length);n((u,d,f)=>{let p=r[u+1]++;s[p]=d,o[p]=f});let a=new Uint32Array(Pl*e.length),l=new Int32Array(t.length).fill(-1),c=[],h=0;for(let u=0;u<t.length;u++){let d=h;for(let f=r[u];f<r[u+1];f++){let p=o[f],v=l[s[f]];v<d?(l[s[f]]=h,a[h++]=u,a[h++]=s[f],a[h++]=p,a[h++]=p):a[v+2]===a[v+3]?a[v+3]=p:p!==a[v+2]&&p!==a[v+3]&&c.push(v)}}for(let u of c)a[u+3]=a[u+2];return a.slice(0,h)}function Hh(i,e,t){let n=(a,l)=>i[3*e[t+a]+l]-i[3*e[t]+l],r=0,s=0,o=0;for(let a=0;a<3;a++){let l=(a+1)%3,c=n(1,a)*n(2,l)-n(1,l)*n(2,a),h=n(3,a)*n(1,l)-n(3,l)*n(1,a);r+=c*h,s+=c*c,o+=h*h}return r/Math.sqrt(s*o)}function Bb(i){let e=0;for(let l=0;l<i.length;l++)e=Math.max(e,Math.abs(i[l]));let t=e/Lu||1,n=new Int32Array(i.length);for(let l=0;l<n.length;l++)n[l]=Math.floor(i[l]/t+.5);let r=(l,c)=>n[3*l]===n[3*c]&&n[3*l+1]===n[3*c+1]&&n[3*l+2]===n[3*c+2],s=new Uint32Array(i.length/3),o=Math.clz32(s.length)-1,a=new Int32Array(2**(32-o)).fill(-1);for(let l=0;l<s.length;l++){let c=0;for(let u=0;u<3;u++)c=Math.imul(c^c>>>15^n[3*l+u],Fb[u]);let h=c>>>o;for(;a[h]>=0&&!r(a[h],l);)h=(h+1)%a.length;a[h]<0&&(a[h]=l),s[l]=a[h]}return s}function gm(i,e){let t=new Map,n=Uint32Array.from({length:i.length/3},(o,a)=>{let l=i.subarray(3*a,3*a+3).join();return t.has(l)||t.set(l,a),t.get(l)}),r=e.map(o=>n[o]),s=xm(r,Yh(i,r),i.length/3);return s.map((o,a)=>s[3*n[Math.floor(a/3)]+a%3])}function vm(i,e){let t=Yh(i,e).normals,n=new Float32Array(i.length+3*e.length);for(let s=0;s<e.length;s++){let o=qh(s);for(let a=0;a<3;a++)n[i.length+3*s+a]=t[o+a]}let r=e.map((s,o)=>i.length/3+o);return{normals:n,triangles:r,sources:e}}function _m(i,e,t){let n=i.length/3,r=Yh(i,e),s=xm(e,r,n),o=t*Math.PI/180,a=Vb(e,r,s,o);if(!a.includes(1))return{normals:s,triangles:e,sources:[]};let l=e.slice(),c=[],h=[],{fanStarts:u,fanCorners:d}=kb(a,e),f=Math.cos(o)-1e-6;for(let v=0;v<n;v++){if(!a[v])continue;let m=d.subarray(u[v],u[v+1]),g=Gb(m,r,f);for(let S=0;S<3;S++)s[3*v+S]=g[S];for(let S=1;S<m.length;S++){let A=m.length>128?-1:Wb(g,S);A>=0?l[m[S]]=l[m[A]]:(l[m[S]]=n+h.length,h.push(v),c.push(g[3*S],g[3*S+1],g[3*S+2]))}}let p=new Float32Array(s.length+c.length);return p.set(s),p.set(c,s.length),{normals:p,triangles:l,sources:h}}function Yh(i,e){let t=Dl(Float32Array,e.length),n=Dl(Float32Array,e.length);for(let r=0;r<e.length;r+=3){let s=3*e[r],o=3*e[r+1],a=3*e[r+2],l=i[o]-i[s],c=i[o+1]-i[s+1],h=i[o+2]-i[s+2],u=i[a]-i[s],d=i[a+1]-i[s+1],f=i[a+2]-i[s+2],p=c*f-h*d,v=h*u-l*f,m=l*d-c*u,g=Math.sqrt(p*p+v*v+m*m),S=l*l+c*c+h*h,A=u*u+d*d+f*f;if(!(g>1e-7*Math.max(S,A)))continue;let E=l*u+c*d+h*f;t[r]=p/g,t[r+1]=v/g,t[r+2]=m/g,n[r]=Math.atan2(g,E),n[r+1]=Math.atan2(g,S-E),n[r+2]=Math.max(Math.PI-n[r]-n[r+1],0)}return{normals:t,angles:n}}function xm(i,{normals:e,angles:t},n){let r=new Float32Array(3*n);for(let s=0;s<i.length;s+=3)for(let o=s;o<s+3;o++){let a=3*i[o];r[a]+=e[s]*t[o],r[a+1]+=e[s+1]*t[o],r[a+2]+=e[s+2]*t[o]}for(let s=0;s<r.length;s+=3)ym(r,s);return r}function Vb(i,{normals:e},t,n){let r=Math.max(Math.cos(n/2),1e-9),s=new Uint8Array(t.length/3);for(let o=0;o<i.length;o+=3)if(Lr(e,o,e,o)!==0)for(let l=o;l<o+3;l++){let c=i[l];Lr(t,3*c,e,o)>=r||(s[c]=1)}return s}function kb(i,e){let t=Dl(Uint32Array,i.length+2);for(let r=0;r<e.length;r++)t[e[r]+2]+=i[e[r]];for(let r=2;r<t.length;r++)t[r]+=t[r-1];let n=Dl(Uint32Array,t[t.length-1]);for(let r=0;r<e.length;r++){let s=e[r];i[s]&&(n[t[s+1]++]=r)}return{fanStarts:t,fanCorners:n}}var zb=new Float32Array(384);function Gb(i,{normals:e,angles:t},n){let r=i.length<=128,s=r?zb:new Float32Array(3*i.length);for(let o=0;o<i.length;o++){let a=qh(i[o]),l=r?0:o,c=r?i.length:o+1;for(let h=0;h<2;h++){for(let u=0;u<3;u++)s[3*o+u]=0;for(let u=l;u<c;u++){let d=qh(i[u]),f=Lr(e,a,e,d),p=f<n||h>0&&f<=.01;if(!(u!==o&&p))for(let v=0;v<3;v++)s[3*o+v]+=e[d+v]*t[i[u]]}if(Lr(s,3*o,s,3*o)>1e-10)break}ym(s,3*o)}return s}function Wb(i,e){for(let t=0;t<e;t++)if(Lr(i,3*e,i,3*t)>1-1e-6)return t;return-1}function qh(i){return i-i%3}function Lr(i,e,t,n){return i[e]*t[n]+i[e+1]*t[n+1]+i[e+2]*t[n+2]}function ym(i,e){let t=Lr(i,e,i,e),n=t>1e-10?1/Math.sqrt(t):0;for(let r=e;r<e+3;r++)i[r]*=n}var Xh=new ArrayBuffer(0),Ll=0;function Dl(i,e){let t=4*e;if(t>262144)return new i(new ArrayBuffer(t),0,e);Ll+t>Xh.byteLength&&(Xh=new ArrayBuffer(262144),Ll=0);let n=new i(Xh,Ll,e);return Ll+=t,n}function wm(i,e,t){return Mm(i,Hb(i,e,t),t)}function bm(i,e){let t={...i,attributes:{position:i.attributes.position},indices:{...i.indices,lines:kt,points:kt}};return Mm(t,t,e)}function Kh({shading:i,shader:e,drawMode:t}){return i==="gouraud"||e>=0||t!=="solid"}function Mm(i,e,t){let{attributes:n}=e;return{id:Rn(),originMatrix:Si(i.origin),faceOfTriangle:i.faceOfTriangle,isDeforming:i.isDeforming,copiedFrom:e.copiedFrom??kt,attributes:n,indices:Xb(i,e,t),vertexCount:n.position.length/3,box:il(i)}}function Hb(i,e,t){let{attributes:n,indices:r}=i,{position:s}=n,{triangles:o}=r;return!o.length||t.normalMode==="auto"&&n.normal?i:t.normalMode==="vertex"?{indices:r,attributes:{...n,normal:gm(s,o)}}:t.normalMode==="auto"&&e?Sm(i,_m(s,o,e)):Kh(t)?Sm(i,vm(s,o)):{indices:r,attributes:{...n,normal:void 0}}}function Sm(i,e){let t={...i,attributes:{...i.attributes,normal:void 0}},n=nl(t,e.triangles,e.sources);return n.attributes.normal=e.normals,n}function Xb(i,e,{drawMode:t}){let{attributes:n,indices:r}=e;if(t==="solid")return r;if(t==="wireframe"){let a=n.position.length/3,l=Yb(r.triangles,a,qb(i)),c=new Uint32Array(l.length+r.lines.length);return c.set(l),c.set(r.lines,l.length),{...r,triangles:kt,lines:c}}let s=Rh(e),o=Uint32Array.from(s.keys()).filter(a=>s[a]);return{triangles:kt,lines:kt,points:o}}function Tm(i,e){return Float64Array.from(i,(t,n)=>{let r=i[n%3===0?n+2:n-1];return Math.min(r,t)*e+Math.max(r,t)})}function qb({attributes:i,indices:e,faceOfTriangle:t}){let n=new Uint8Array(e.triangles.length);if(!t)return n;let r=new Map;return Tm(e.triangles,i.position.length/3).forEach((s,o)=>{o%3===0&&t[o/3]!==t[o/3-1]&&r.clear();let l=r.get(s);l===void 0?r.set(s,o):(n[l]=1,n[o]=1)}),n}function Yb(i,e,t){let n=Tm(i,e).filter((o,a)=>!t[a]);n.sort();let r=n.filter((o,a)=>o!==n[a-1]),s=new Uint32Array(2*r.length);for(let o=0;o<r.length;o++)s[2*o]=Math.floor(r[o]/e),s[2*o+1]=r[o]%e;return s}function Am(i,e,{box:t,originMatrix:n},r){let o=n!==void 0||r.length>0?i.matrices.slice():i.matrices;for(let{copy:l,translation:c}of r)for(let h=0;h<3;h++)o[12*l+4*h+3]+=c[h];let a=n?Kb(o,n):[0,0,0];return{id:Rn(),count:o.length/12,matrices:o,colors:i.colors,box:$b(o,t),originMatrix:Si(e.map((l,c)=>l+a[c]))}}function Kb(i,e){let t=e.elements.slice(12,15),n=[0,1,2].map(r=>$h(i,4*r,t));for(let r=0;r<3;r++)for(let s=4*r;s<i.length;s+=12)i[s+3]+=$h(i,s,t)-n[r];return n}function $b(i,e){let t=[];for(let n=0;n<3;n++){let r=1/0,s=-1/0;for(let o=4*n;o<i.length;o+=12){let a=$h(i,o,e)+i[o+3],l=0;for(let c=0;c<3;c++)l+=Math.abs(i[o+c])*e[3+c];r=Math.min(r,a-l),s=Math.max(s,a+l)}t[n]=(r+s)/2,t[n+3]=(s-r)/2}return t}function $h(i,e,t){return i[e]*t[0]+i[e+1]*t[1]+i[e+2]*t[2]}function Em(i,e,t){let{position:n}=i.attributes,r=Math.cos(Math.min(t+Du,180)*Math.PI/180),s=[];for(let o=0;o<e.length;o+=Pl)if(!(!(e[o+2]===e[o+3])&&!(Hh(n,e,o)<r)))for(let l=o;l<o+2;l++)for(let c=0;c<3;c++)s.push(n[3*e[l]+c]);return Im(i,s)}function Rm(i,e){let{position:t}=i.attributes,n=new Uint32Array(e.length/2),r=new Uint32Array(e.length/2),s=0;for(let a=0;a<e.length;a+=Pl)if(Number.isFinite(Hh(t,e,a)))for(let l=0;l<2;l++,s++)n[s]=e[a+l],r[s]=e[a+2+l];return{...Pm(i,t,n.subarray(0,s)),opposites:r.subarray(0,s)}}function Cm(i,e,t){let{position:n}=i.attributes,{triangles:r}=i.indices,s=[],o=(l,c,h)=>{let u=(l-e[c])/(e[h]-e[c]);for(let d=0;d<3;d++)s.push((1-u)*n[3*c+d]+u*n[3*h+d])},a=e.map(l=>Zb(t,l));for(let l=0;l<r.length;l+=3){let c=r[l],h=r[l+1],u=r[l+2];if(a[c]===a[h]&&a[h]===a[u]||!Number.isFinite(e[c]+e[h]+e[u]))continue;let[d,f,p]=[c,h,u].sort((v,m)=>e[v]-e[m]);for(let v of t.subarray(a[d],a[p]))o(v,d,p),v<=e[f]?o(v,d,f):o(v,f,p)}return Im(i,s)}function Zb(i,e){let t=0;for(;t<i.length&&i[t]<=e;)t++;return t}function Im(i,e){let t=new Uint32Array(e.length/3).map((n,r)=>r);return Pm(i,new Float32Array(e),t)}function Pm(i,e,t){return{id:Rn(),originMatrix:Si(i.origin),isDeforming:i.isDeforming,copiedFrom:kt,attributes:{position:e},indices:{triangles:kt,lines:t,points:kt},vertexCount:e.length/3,box:il(i)}}var{creaseAngle:DL,origin:NL,...Jb}=nc.at,jb=Object.keys(Jb),Qb={mapBits:0,alphaSource:0,isGouraud:!1,mayCastShadow:!1},Ol=class{tables={shapes:new Bt("shapes",Hu),colorings:new Bt("colorings",Xu),instances:new Bt("instances",qu),geometries:new Bt("geometries",Yu),meshes:new Bt("meshes",nc)};resources=[];cache=new Map;previousCache=new Map;perMesh=new WeakMap;rebuild(e,t){this.resources=e,this.previousCache=this.cache,this.cache=new Map,t(),this.previousCache=new Map}build(e,t,n,r,s){let o=this.withPointSizes(this.styledMesh(n,t),t),a=t.instances>=0,l=a?this.instancesOf(t,o,r):void 0;if(a&&!l)return[];let c=this.coloringOf(t),h=c?this.cachedFor(o,[c.key],()=>mp(o,c)):o,u=t.backMaterial>=0,d={placement:e,shape:t,side:Lm(t,"front"),meshData:h,uncolored:o,coloring:c,instances:l,shaderAttributes:s,culledSide:t.cullBackFaces||u?"back":"none",modelView:new ye,centerDepth:0,nearestDepth:0},f=[d];return u&&!t.cullBackFaces&&f.push(eM(d)),t.drawMode==="solid"&&f.push(...this.lineItems(d,n)),f}unstyledMesh(e){let t=this.meshRowOf(e),n=jb.map(r=>this.resources[t[r]]?.id);return this.cached([...n,...t.origin],()=>this.readMesh(t))}readMesh(e){let t=this.floats(e.positions),n=this.integers(e.triangles)??kt,r=this.integers(e.lines)??kt,s=this.integers(e.points)??kt;if(!(!t||n.length+r.length+s.length===0))return{attributes:{position:t,normal:this.floats(e.normals),uv:this.floats(e.uvs),color:this.floats(e.colors),uv2:this.floats(e.uvs2)},indices:{triangles:n,lines:r,points:s},faceOfTriangle:this.integers(e.faceOfTriangle),origin:e.origin}}lineItems(e,t){let{shape:n,coloring:r}=e,{edgeMaterial:s,edgeAngle:o,isolineMaterial:a,outlineMaterial:l}=n,c=[];if(s>=0&&o<0){let h={...n,drawMode:"wireframe"},u=this.cachedFor(t,["edges"],()=>bm(t,h));c.push(Nl(e,u,s))}else if(s>=0){let h=this.adjacentEdgesOf(t),u=["creases",o],d=this.cachedFor(t,u,()=>Em(t,h,o));c.push(Nl(e,d,s))}if(a>=0&&r?.levels){let h=r.levels.asArray(Float32Array),u=["isolines",r.key,r.levels.id],d=this.cachedFor(t,u,()=>Cm(t,r.values,h));c.push(Nl(e,d,a))}if(l>=0){let h=this.adjacentEdgesOf(t),u=this.cachedFor(t,["outline"],()=>Rm(t,h));c.push(Nl(e,u,l,Nu*n.lineWidth))}return c}adjacentEdgesOf(e){let{attributes:t,indices:n}=e;return this.cachedFor(e,["adjacency"],()=>mm(t.position,n.triangles))}styledMesh(e,t){let{creaseAngle:n}=this.meshRowOf(t),r=[n,t.drawMode,t.normalMode,Kh(t)];return this.cachedFor(e,r,()=>wm(e,n,t))}withPointSizes(e,t){let n=this.resources[t.pointFractions];return n?this.cachedFor(e,["sizes",n.id],()=>{let r=n.asArray(Float32Array),s=new Float32Array(e.vertexCount).map((o,a)=>r[a]??r[e.copiedFrom[a-r.length]]);return{...e,id:Rn(),attributes:{...e.attributes,size:s}}}):e}instancesOf(e,t,n){let r=this.tables.instances.get(e.instances),s=this.floats(r.matrices);if(!s)return;let o=this.floats(r.colors),l=["instances",[this.resources[r.matrices]?.id,this.resources[r.colors]?.id],r.origin,JSON.stringify(n)];return this.cachedFor(t,l,()=>Am({matrices:s,colors:o},r.origin,t,n))}coloringOf(e){if(e.coloring<0)return;let t=this.tables.colorings.get(e.coloring),n=this.resources[t.values];if(!n)return;let r=this.resources[t.names];return{...t,key:["coloring",n.id,r?.id,t.per,t.start,t.range].join(),values:n.asArray(Float32Array),colormap:this.resources[t.colormap],numbers:this.integers(t.numbers),names:r&&this.cached(["names",r.id],()=>tM(r)),levels:this.resources[t.levels],linearValues:this.floats(t.linearValues)}}meshRowOf(e){let{geometries:t,meshes:n}=this.tables;return n.get(t.get(e.geometry).mesh)}floats(e){return this.resources[e]?.asArray(Float32Array)}integers(e){return this.resources[e]?.asArray(Uint32Array)}cached(e,t){let n=e.join(),r=this.cache.get(n)??this.previousCache.get(n)??t();return this.cache.set(n,r),r}cachedFor(e,t,n){let r=this.perMesh.get(e)??{id:Rn(),cache:new Map};if(this.perMesh.set(e,r),!e.isDeforming)return this.cached([r.id,...t],n);let s=t.join();return r.cache.has(s)||r.cache.set(s,n()),r.cache.get(s)}};function eM(i){return{...i,shape:{...i.shape,material:i.shape.backMaterial},side:Lm(i.shape,"back"),meshData:i.uncolored,coloring:void 0,culledSide:"front",modelView:new ye}}function Nl(i,e,t,n=i.shape.lineWidth){return{...i,shape:{...i.shape,material:t,lineWidth:n,drawMode:"wireframe",shader:-1,shading:"phong",cullBackFaces:!1},side:Qb,meshData:e,uncolored:e,coloring:void 0,culledSide:"none",isEdges:!0,modelView:new ye}}function tM(i){return JSON.parse(new TextDecoder().decode(new Uint8Array(i.asArray(Uint32Array))))}function Lm(i,e){let t=e==="front"?0:1;return{mapBits:i.mapBits[t],alphaSource:i.alphaSource[t],isGouraud:i.isGouraud[t]>0,mayCastShadow:i.mayCastShadow[t]>0}}var Ul=class{constructor(e,t,n,r){this.index=e;this.row=t;this.parent=n;this.node=r;this.subtreeEnd=e+1}index;row;parent;node;world=new ye;visible=!0;subtreeEnd};var nM={Kind:Int32Array,width:1,read:(i,e)=>i[e]},iM=["_rigs","_clips","_data"],rM=qt.at.billboard+3,sM=12,Fl=class{constructor(e,t,n){this.source=e;this.store=t;this.onDecoded=n;let{nodes:r,materials:s,lights:o,textures:a}=this,{shapes:l}=this.builder.tables;this.overrides=new Il(e,{nodes:r,materials:s,lights:o,textures:a,shapes:l}),this.deformer=new Rl(e,this.overrides)}source;store;onDecoded;placements=[];items=[];captioned=[];hasDraggables=!1;lightCount=0;primitiveCount=0;version=0;transformVersion=0;materials=new Bt("materials",Ln);textures=new Bt("textures",Ku);lights=new Bt("lights",Yt);nodes=new Bt("nodes",qt);overrides;builder=new Ol;structure={placements:new Bt("placements",Wu),textures:this.textures,resources:new Bt("resources",nM),...this.builder.tables};deformer;depthFirst=[];firstPlacements=[];deformables=[];dragOffsets=[];resources=[];itemState=[];hasAllResources=!1;hasBillboards=!1;update(e=[],t=[]){let{source:n,overrides:r}=this;r.undo();let s=Object.values(this.structure).filter(v=>v.update(n)),o=this.nodes.update(n),a=this.materials.update(n);this.lights.update(n);let l=JSON.stringify(e)!==JSON.stringify(this.dragOffsets),c=l&&[...e,...this.dragOffsets].some(({copy:v})=>v>=0);this.dragOffsets=e;let h=iM.map(v=>n.get(v)),u=h.some((v,m)=>v!==this.itemState[m]);this.itemState=h;let d=s.length>0||c||u||!this.hasAllResources;if(d&&(this.hasAllResources=this.resolveResources()),!this.hasAllResources)return!1;r.apply(t,this.resources);let f=r.changedTables,p=d||f.has("shapes");return p&&this.builder.rebuild(this.resources,()=>this.rebuild()),(p||a||f.has("materials")||f.has("textures"))&&this.version++,(p||o||l||f.size>0)&&(this.updatePlacements(),this.updateDeformables()),!0}canHit({placement:e,isEdges:t,shape:n,side:r}){if(!e.visible||t)return!1;let s=Ln.at.isVisible+r.alphaSource;return this.materials.numbers[n.material*Ln.width+s]>0}turnBillboards(e){this.hasBillboards&&this.updatePlacements(e.clone().invert())}resource(e){return this.resources[e]}resolveResources(){let e=this.structure.resources,t=Array.from(e.numbers.subarray(0,e.count));this.store.update(),this.resources=t.map(r=>this.store.get(r));let n=this.resources.filter(r=>r?.needsDecoding);return n.length?(Promise.all(n.map(r=>r?.decode())).then(this.onDecoded),!1):t.every((r,s)=>r<=0||this.resources[s])}rebuild(){this.buildPlacements(),this.items=[],this.deformables=[],this.lightCount=0,this.primitiveCount=0,this.deformer.clearCache();let e=this.deformer.animatedGeometries(),{numbers:t}=this.nodes;for(let n of this.depthFirst){let r=n.node*qt.width;t[r+qt.at.light]>=0&&this.lightCount++;let s=t[r+qt.at.shape];s>=0&&this.addShape(n,s,e)}}buildPlacements(){let e=this.structure.placements,t=Array.from({length:e.count},(s,o)=>e.get(o)),n=[];for(let s=1;s<t.length;s++){let{parent:o,node:a}=t[s];a<0||(n[o]??=[],n[o].push(s))}this.placements=[],this.depthFirst=[],this.firstPlacements=[];let r=[0];for(;r.length;){let s=r.pop(),{parent:o,node:a}=t[s],l=new Ul(this.depthFirst.length,s,this.placements[o],a);this.depthFirst.push(l),this.placements[s]=l,this.firstPlacements[a]??=l;let c=n[s]?.sort((h,u)=>t[u].rank-t[h].rank)??[];for(let h of c)r.push(h)}for(let{parent:s,subtreeEnd:o}of this.depthFirst.toReversed())s&&(s.subtreeEnd=Math.max(s.subtreeEnd,o))}addShape(e,t,n){let r=this.builder.tables.shapes.get(t),s=this.builder.unstyledMesh(r);if(!s)return;let o=this.dragOffsets.filter(({node:l,copy:c})=>l===e.node&&c>=0);(this.deformer.rigOf(t)||n.has(r.geometry))&&this.deformables.push({placement:e,shapeIndex:t,shape:r,restMesh:s,currentMesh:s,dragOffsets:o,firstItem:this.items.length});let a=this.shaderAttributesOf(t);for(let l of this.builder.build(e,r,s,o,a))this.items.push(l),this.primitiveCount+=oM(l)}shaderAttributesOf(e){let t=this.source.get("_data");return this.resources[t?.[e]]}updateDeformables(){let e=t=>this.firstPlacements[t].world;for(let t of this.deformables){let{placement:n,shapeIndex:r,shape:s,restMesh:o,dragOffsets:a,firstItem:l}=t,c={shape:r,geometry:s.geometry,node:n.node},h=this.deformer.deform(o,c,this.resources,e);if(h===t.currentMesh)continue;let u=this.shaderAttributesOf(r),d=this.builder.build(n,s,h,a,u);this.items.splice(l,d.length,...d),t.currentMesh=h,this.version++}}updatePlacements(e){this.transformVersion++,this.captioned=[],this.hasDraggables=!1,this.hasBillboards=!1;let{numbers:t}=this.nodes;for(let n of this.depthFirst){let{world:r,parent:s}=n,o=n.node*qt.width;tl(r,t,o+qt.at.localMatrix);for(let{node:a,copy:l,translation:c}of this.dragOffsets)if(!(a!==n.node||l>=0))for(let h=0;h<3;h++)r.elements[sM+h]+=c[h];s&&r.premultiply(s.world),t[o+rM]>0&&(this.hasBillboards=!0,e&&pm(r,this.nodes.get(n.node).billboard,e)),n.visible=t[o+qt.at.visible]>0&&(s?.visible??!0),t[o+qt.at.captions]>=0&&this.captioned.push(n),t[o+qt.at.draggable]>0&&(this.hasDraggables=!0)}}};function oM({meshData:i,instances:e}){let{triangles:t,lines:n,points:r}=i.indices;return(t.length/3+n.length/2+r.length)*(e?.count??1)}var aM={pause:"M5.5 3v10M10.5 3v10",play:"M5 3l8 5-8 5z",reset:"M3 8a5 5 0 1 0 1.6-3.7M4 1.5v3.2h3.2",fullScreen:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"};function Ds(i,e,t){let n=ve("button");return n.onclick=t,Zh(n,i,e),n}function Zh(i,e,t){let n=`<path d="${aM[e]}"/>`;i.innerHTML=`<svg viewBox="0 0 16 16" aria-hidden="true">${n}</svg>`,i.title=t}var Dm=`.vw-widget.jupyter-widgets-disconnected:before,.vw-widget .jupyter-widgets-disconnected:before{display:none}.vw-view{color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif)}.vw-stage{position:relative;width:var(--vw-width);max-width:100%;max-height:var(--vw-height);aspect-ratio:var(--vw-aspect)}.vw-stage canvas{position:absolute;width:100%;height:100%;outline:none;cursor:grab;touch-action:none}.vw-stage canvas:focus{outline:2px solid var(--jp-brand-color1, #1976d2);outline-offset:-2px}.vw-stage canvas:active{cursor:grabbing}.vw-buttons{position:absolute;top:8px;right:8px;display:flex;gap:4px;opacity:.55}.vw-buttons:hover,.vw-buttons:focus-within{opacity:1}.vw-buttons button{width:26px;height:26px;padding:5px;border:0;border-radius:4px;background:#10141ccc;color:#fff;cursor:pointer}.vw-buttons svg,.vw-timeline svg{display:block;fill:none;stroke:currentColor;stroke-width:1.6;stroke-linecap:round;stroke-linejoin:round}.vw-hint{position:absolute;bottom:6px;left:6px;margin-right:6px;padding:1px 7px;border-radius:4px;background:#10141ccc;color:#dfe4ec;font-size:11px;opacity:0;pointer-events:none}.vw-stage canvas:hover:not(:active)~.vw-hint{opacity:.85;transition:opacity .2s .6s}.vw-message:not(:empty){position:absolute;inset:0;display:grid;place-items:center;padding:2em;border:1px solid var(--jp-border-color1, #888);background:var(--jp-layout-color2, Canvas);font-size:14px;text-align:center}.vw-note{margin-top:3px;color:var(--jp-ui-font-color2, inherit);overflow-wrap:anywhere}.vw-below pre{margin:4px 0 0;padding:4px 8px;font:12px / 1.4 var(--jp-code-font-family, monospace);white-space:pre-wrap;overflow-wrap:anywhere}.vw-error{border-left:3px solid var(--jp-error-color1, #d32f2f);background:#d32f2f22}.vw-explanation{position:relative;margin-top:4px;padding:6px 28px 2px 8px;border:1px solid var(--jp-border-color2, #888)}.vw-explanation button{padding:0;border:0;background:none;color:inherit;cursor:pointer}.vw-explanation .vw-paint{font:inherit;text-decoration:underline dotted}.vw-explanation .vw-paint[aria-pressed=true]{background:var(--jp-brand-color1, #1976d2);color:#fff}.vw-explanation .vw-close{position:absolute;top:2px;right:8px;font-size:18px}.vw-stage progress{position:absolute;top:50%;left:25%;width:50%}.vw-displayed{margin-top:4px;max-width:100%;overflow:auto}.vw-widget:has(>.vw-fills){flex-grow:1}.vw-with-controls{display:flex;flex-flow:row wrap;align-items:flex-start;align-content:flex-start;gap:4px 12px}.vw-with-controls>.vw-view{min-width:0}.vw-with-controls>.vw-fills{flex:1 1 360px}.vw-tip{position:absolute;top:8px;left:8px;display:none;padding:2px 8px;border-radius:4px;background:#10141ccc;color:#fff;white-space:pre;pointer-events:none}.vw-stage canvas:hover:not(:active)~.vw-tip:not(:empty){display:block}.vw-timeline:not([hidden]){display:flex;align-items:center;gap:8px;box-sizing:border-box;width:var(--vw-width);max-width:100%;height:30px;contain:strict;padding:3px 6px 3px 2px;background:var(--jp-layout-color2, Canvas)}.vw-stage .vw-timeline{position:absolute;bottom:0;width:100%}.vw-timeline button{flex:none;width:24px;height:24px;padding:4px;border:0;background:none;color:inherit;cursor:pointer}.vw-timeline input{flex:1;min-width:30px;margin:0;accent-color:var(--jp-brand-color1, #1976d2)}.vw-timeline select{min-width:0;max-width:30%;border:1px solid var(--jp-border-color1, #888);border-radius:3px;background:var(--jp-layout-color1, Canvas);color:inherit;font:inherit}.vw-time{font-variant-numeric:tabular-nums;white-space:nowrap}.vw-figure{position:relative;display:grid;grid-template-columns:repeat(var(--vw-columns),minmax(0,1fr));box-sizing:border-box;max-width:100%}.vw-backdrop{position:absolute;width:100%;height:100%}.vw-figure-panel{position:relative;padding-top:var(--vw-title-height)}.vw-figure-panel .vw-stage{min-height:min(150px,var(--vw-height))}.vw-figure-panel .vw-below{display:flow-root;background:var(--jp-layout-color0, Canvas)}.vw-figure-panel:not(:hover,:focus-within) .vw-buttons{opacity:0}.vw-figure-panel .vw-hint{max-width:calc(100% - 26px);overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.vw-stage canvas,.vw-backdrop{color:var(--jp-ui-font-color0, inherit);transition:color 1ms}
`;var Jh="Drag to orbit \xB7 right-drag to zoom \xB7 Shift-drag to pan",cM="This view has no kernel. Run its cell to make it live.",hM=3,Nm=2,Bl=class{constructor(e,t){this.actions=e;let{root:n,stage:r,canvas:s}=this;s.tabIndex=0,s.setAttribute("aria-label",`3D view. ${Jh}`),s.dataset.jpSuppressContextMenu="";let o=ve("div",{className:"vw-buttons"});o.append(Ds("reset","Reset view",e.resetView)),document.fullscreenEnabled&&o.append(Ds("fullScreen","Full screen",()=>this.toggleFullScreen())),r.append(s,this.problemBox,this.tooltip,this.hint,o),n.append(ve("style",{text:Dm}),r,t,this.messageList,this.stillStyle),r.onfullscreenchange=()=>{r.matches(":fullscreen")?r.append(t):r.after(t)}}actions;root=ve("div",{className:"vw-view tex2jax_ignore mathjax_ignore"});stage=ve("div",{className:"vw-stage"});canvas=ve("canvas");problemBox=ve("div",{className:"vw-message"});progressBar=ve("progress");tooltip=ve("div",{className:"vw-tip"});hint=ve("div",{className:"vw-hint"});messageList=ve("div",{className:"vw-below"});stillStyle=ve("style");statusKey="";sizeKey="";resize({size:e,fill:t}){let n=`${e} ${t}`;if(n===this.sizeKey)return;this.sizeKey=n;let[r,s]=e;this.root.classList.toggle("vw-fills",t),this.root.style.setProperty("--vw-width",t?"100%":`${r}px`),this.root.style.setProperty("--vw-height",`${s}px`),this.root.style.setProperty("--vw-aspect",`${r} / ${s}`)}showProgress(e){let{progressBar:t}=this;e===void 0?t.remove():t.parentNode||this.stage.append(t),e&&e<1?t.value=e:t.removeAttribute("value")}showTooltip(e){this.tooltip.textContent=e}showStatus(e,t,n,r){let s=JSON.stringify([e,t,n,r]);if(s===this.statusKey)return;this.statusKey=s,this.problemBox.textContent=n;let o=e.keys?" \xB7 Esc gives the keys back":"";this.hint.textContent=r==="live"?`${Jh} \xB7 Alt-click to explain${o}`:Jh,this.stillStyle.textContent=n?"":uM(e.stillClass);let l=[...e.errors,...t].map(c=>ve("pre",{className:"vw-error",text:c}));e.printed&&l.push(ve("pre",{className:"vw-printed",text:e.printed})),l.push(...e.displayed.map(fM)),e.explanation&&l.push(this.explanationElement(e.explanation)),r==="lost"&&l.push(ve("div",{className:"vw-note",text:cM})),this.messageList.replaceChildren(...l,...dM(e.notes))}explanationElement(e){let t=ve("div",{className:"vw-explanation"});t.innerHTML=e;for(let r of t.querySelectorAll(".vw-paint")){let{name:s="",line:o}=r.dataset;r.onclick=()=>this.actions.watchVariable(s,Number(o))}let n=ve("button",{className:"vw-close",text:"\xD7"});return n.title="Close the explanation",n.onclick=this.actions.closeExplanation,t.append(n),t}toggleFullScreen(){document.fullscreenElement?document.exitFullscreen():this.stage.requestFullscreen().then(()=>this.canvas.focus())}};function uM(i){let e=`.${CSS.escape(i)}`,t=`.jp-OutputArea-child:has(${e}):not(:has(.jp-OutputArea-child))`;return`${e}, ${t} { display: none !important }`}function dM(i){let e=i.map(r=>ve("div",{className:"vw-note",text:r}));if(i.length<=hM)return e;let t=e.slice(Nm),n=ve("details",{className:"vw-note"});return n.append(ve("summary",{text:`${t.length} more notes`}),...t),[...e.slice(0,Nm),n]}function fM({type:i,data:e}){if(i.startsWith("text/")&&i!=="text/html")return ve("pre",{className:"vw-printed",text:e});let t=ve("div",{className:"vw-displayed jp-RenderedHTMLCommon"});return i==="text/html"?t.innerHTML=e:t.append(Object.assign(ve("img"),{src:`data:${i};base64,${e}`})),t}var Vl=0;function Om(){return Vl>100}function Um(i){let e=performance.now();Vl===0&&setTimeout(()=>{Vl=0}),i(),Vl+=Math.max(performance.now()-e,.01)}var pM=4,mM=.005,gM=.0015,vM=30,Fm=200,Bm=0,_M=2,xM=4;function Vm(i,e,t,n){let r=new Qh(i,e,t),s={signal:n,passive:!1};i.addEventListener("pointerdown",l=>r.onDown(l),s),i.addEventListener("pointermove",l=>r.onMove(l),s),i.addEventListener("pointerup",l=>r.onUpOrCancel(l),s),i.addEventListener("pointercancel",l=>r.onUpOrCancel(l),s),i.addEventListener("wheel",l=>r.onWheel(l),s),i.addEventListener("blur",()=>e.endMove(),s);let o=()=>{e.endMove(),t.hideTooltip()};i.addEventListener("pointerleave",o,s),n.addEventListener("abort",()=>t.hideTooltip());let a=l=>{l.preventDefault(),l.stopPropagation()};for(let l of["mousedown","contextmenu","dblclick"])i.addEventListener(l,a,s)}var Qh=class{constructor(e,t,n){this.canvas=e;this.orbit=t;this.scenePointer=n}canvas;orbit;scenePointer;positions=new Map;startNodeDrag;nodeDrag;lastMove;onDown(e){if(this.nodeDrag)return;let{canvas:t,positions:n,scenePointer:r}=this;r.hideTooltip();let s=!n.size&&e.button===Bm&&!e.shiftKey&&!e.altKey;this.startNodeDrag=s?r.prepareDrag(e):void 0,t.setPointerCapture(e.pointerId),t.focus({preventScroll:!0}),n.set(e.pointerId,{x:e.clientX,y:e.clientY})}onMove(e){let t=this.positions.get(e.pointerId);if(!t){e.buttons||this.scenePointer.hover(e);return}let n={x:e.clientX,y:e.clientY};!(this.orbit.isDragging||this.nodeDrag!==void 0)&&jh(t,n)<pM||(this.nodeDrag??=this.startNodeDrag?.(),this.lastMove=e,this.nodeDrag?this.nodeDrag(e,{ended:!1}):this.moveCamera(e,t,n))}onUpOrCancel(e){let{orbit:t,positions:n,scenePointer:r}=this;if(!n.delete(e.pointerId)||n.size>0)return;let o=e.type==="pointerup";if(this.nodeDrag){let a=o?e:this.lastMove;this.nodeDrag(a??e,{ended:!0})}else o&&e.button===Bm&&!t.isDragging&&r.click(e);this.startNodeDrag=void 0,this.nodeDrag=void 0,t.endDrag(),o&&e.pointerType!=="touch"&&r.scheduleTooltip(e)}onWheel(e){if(!this.canvas.matches(":focus")||this.nodeDrag)return;e.preventDefault();let n=e.deltaMode===e.DOM_DELTA_PIXEL?e.deltaY:e.deltaY*vM,r=wt.clamp(n,-Fm,Fm);this.orbit.zoom(Math.exp(r*gM))}moveCamera(e,t,n){let{orbit:r,positions:s}=this,{clientWidth:o,clientHeight:a}=this.canvas,l=n.x-t.x,c=n.y-t.y,h=[...s.values()].find(u=>u!==t);if(s.set(e.pointerId,n),r.isDragging=!0,h){let u=Math.max(jh(t,h),1),d=Math.max(jh(n,h),1);r.zoom(u/d),r.pan(l/2,c/2,o,a)}else e.buttons&xM||e.shiftKey?r.pan(l,c,o,a):e.buttons&_M?r.zoom(Math.exp(c*mM)):r.turn(-l*ec,c*ec)}};function jh(i,e){return Math.hypot(i.x-e.x,i.y-e.y)}var kl=Math.PI/24,km=.9,yM={ArrowLeft:i=>i.turn(kl,0),ArrowRight:i=>i.turn(-kl,0),ArrowUp:i=>i.turn(0,-kl),ArrowDown:i=>i.turn(0,kl),"+":i=>i.zoom(km),"-":i=>i.zoom(1/km)};function SM({key:i,ctrlKey:e,metaKey:t,altKey:n,shiftKey:r}){return e||t||n||/^(Tab|F\d+)$/.test(i)||i==="Enter"&&r}function zm(i,e,t,n){let r=new Map,s=(l,c)=>{let h=r.get(l);h&&e.send({type:"release",key:h,shift:c}),r.delete(l)},o=()=>{for(let l of r.keys())s(l,!1)},a=l=>{if(l.composedPath()[0]!==i||SM(l))return;l.preventDefault(),l.stopPropagation();let c=l.key.length===1?l.key.toLowerCase():l.key;c==="Escape"?(i.blur(),i.closest(".jp-Cell")?.focus({preventScroll:!0})):e.get("_status").keys?r.has(l.code)?(e.set("_repeat",{key:c,shift:l.shiftKey,time:l.timeStamp}),e.save_changes()):(r.set(l.code,c),e.send({type:"press",key:c,shift:l.shiftKey})):yM[c]?.(t)};window.addEventListener("keydown",a,{capture:!0,signal:n}),i.addEventListener("keyup",l=>s(l.code,l.shiftKey),{signal:n}),i.addEventListener("blur",o,{signal:n})}var wM=2**-23,eu=4,Gm=15;function nu(i){let{faceOfTriangle:e,indices:t}=i.item.uncolored,{corners:n}=i;if(e&&i.triangle>=0){let o=e[i.triangle],a=e.indexOf(o),l=e.lastIndexOf(o);n=[...t.triangles.subarray(3*a,3*l+3)]}let r=o=>qm(i,o).distanceTo(i.point),s=n.reduce((o,a)=>r(a)<r(o)?a:o);return ru(i,s)}function Wm(i,e){let{corners:t,weights:n,meshToEye:r}=i,s=i.item.uncolored.attributes.normal,o=new I;return s&&t.forEach((a,l)=>{o.addScaledVector(new I().fromArray(s,3*a),n[l])}),o.applyNormalMatrix(new Me().getNormalMatrix(r)),!o.lengthSq()&&t.length===3&&new jn(...t.map(a=>qm(i,a))).getNormal(o),o.dot(e)>0?o.negate():o}function iu(i){let{coloring:e}=i.item;if(!e||e.per==="face"&&i.triangle<0)return;let{values:t,scale:n,names:r,isLog:s,linearValues:o}=e;if(r)return MM(i,e);let[a,l]=n,c=a+l*tu(i,e,t);return s?Number.isNaN(c)&&o?tu(i,e,o):10**c:c}function bM(i,e,t){let{names:n,isLog:r,range:s,scale:o}=t;if(n)return n[i]??"missing";if(!r)return`${TM(i,e,t)}`;let a=eu+Math.max(-Math.log10(s*o[1]),0);return`${Number(i.toPrecision(Math.min(a,Gm)))}`}function tu(i,{per:e},t){return e==="vertex"?su(Xm(i,t)):t[e==="copy"?i.copy:i.triangle]}function MM(i,e){if(e.per!=="vertex")return tu(i,e,e.values);let t=i.corners.map(r=>e.values[ru(i,r)]),n=r=>su(i.weights.filter((s,o)=>Object.is(t[o],r)));return t.reduce((r,s)=>n(s)>n(r)?s:r)}function Hm(i){let{coloring:e,uncolored:t}=i.item,n=iu(i);if(n===void 0||!e)return"";let r=bM(n,i,e),s=l=>e.numbers?.[l]??l;if(e.per==="copy")return`${r}  (index ${s(i.copy)})`;let o=s(nu(i));if(i.triangle<0)return`${r}  (vertex ${o})`;let a=t.faceOfTriangle?.[i.triangle]??i.triangle;return`${r}  (face ${a}, vertex ${o})`}function TM(i,e,{values:t,per:n,range:r,scale:s}){if(!Number.isFinite(i))return i;let[o,a]=s,l=n==="vertex"?Xm(e,t).map(f=>a*Math.abs(f)):[Math.abs(i-o)],c=wM*su(l),h=Math.abs(i);if(h<=c)return 0;let u=Math.max(Math.log10(h/(r*a))+eu,eu),d=Math.max(Math.log10(h/c),1);return Number(i.toPrecision(Math.min(u,d,Gm)))}function Xm(i,e){return i.corners.map((t,n)=>i.weights[n]*e[ru(i,t)])}function ru({item:i},e){let{copiedFrom:t,vertexCount:n}=i.uncolored,r=n-t.length;return e<r?e:t[e-r]}function qm({item:i,meshToEye:e},t){let{position:n}=i.uncolored.attributes;return new I().fromArray(n,3*t).applyMatrix4(e)}function su(i){return i.reduce((e,t)=>e+t,0)}var Ym=2;function au({projection:i,viewport:e,orthographic:t},n,r){let[s,o,a,l]=e,c=new I(2*(n-s)/a-1,1-2*(r-o)/l,-1);return c.applyMatrix4(i.clone().invert()),new ei(c,t?new I(0,0,-1):c.clone().normalize())}function Km(i,e,t,n){let[r,s,o,a]=e.viewport;if(t<r||n<s||t>r+o||n>s+a)return;let l=new ou(e,au(e,t,n));for(let c of i)l.intersectItem(c);return AM(l.hits,e,[t,n])}function AM(i,{probeDepth:e},t){let n=i.reverse().sort((s,o)=>o.point.z-s.point.z),r=new Set;for(;n.length&&!r.has(n[0]);){let{item:s,primitive:o}=n[0],a=o==="triangles"?0:Math.ceil((Ym+1)*devicePixelRatio),l=e?.(s,o,t,a);if(l===void 0)break;let c=h=>h.item===s&&h.primitive===o;if(l!==null){let h=u=>Math.abs(u.point.z-l);r.add(n.filter(c).reduce((u,d)=>h(d)<h(u)?d:u))}n=n.filter(h=>!c(h)||r.has(h))}return n[0]}var ou=class{constructor(e,t){this.lens=e;this.ray=t}lens;ray;hits=[];localRay=new ei;eyeToMesh=new ye;copyMatrix=new ye;copyToEye=new ye;triangle=new jn;point=new I;intersectItem(e){let{instances:t,uncolored:n,modelView:r}=e;if(!this.passesNear(e,(t??n).box,r))return;if(!t){this.intersectMesh(e,-1,r);return}let{copyMatrix:s,copyToEye:o}=this;for(let a=0;a<t.count;a++)tl(s,t.matrices,12*a),o.multiplyMatrices(r,s),this.passesNear(e,n.box,o)&&this.intersectMesh(e,a,o)}passesNear({shape:e},t,n){let r=this.point.fromArray(t).applyMatrix4(n),s=n.elements,o=0;for(let a=0;a<3;a++)o+=t[3+a]*Math.sqrt(s[4*a]**2+s[4*a+1]**2+s[4*a+2]**2);return o+=this.pickRadius(Math.max(e.lineWidth,e.pointSize),o-r.z),o+=e.pointRadius,this.ray.distanceSqToPoint(r)<=o*o}pickRadius(e,t){let{projection:n,viewport:r,orthographic:s}=this.lens,a=2*(s?1:Math.abs(t))/(n.elements[5]*r[3]);return(e/2+Ym)*devicePixelRatio*a}intersectMesh(e,t,n){let{triangles:r,lines:s,points:o}=e.uncolored.indices;r.length&&this.intersectTriangles(e,t,n),e.culledSide!=="front"&&(s.length&&this.intersectLinesOrPoints(e,t,n,"lines"),o.length&&this.intersectLinesOrPoints(e,t,n,"points"))}intersectTriangles(e,t,n){let{localRay:r,point:s}=this,{a:o,b:a,c:l}=this.triangle,{position:c}=e.uncolored.attributes,{triangles:h}=e.uncolored.indices,u=n.determinant()===0;r.copy(this.ray),u||r.applyMatrix4(this.eyeToMesh.copy(n).invert());let[d,f]=e.culledSide==="front"?[l,a]:[a,l],p=e.culledSide!=="none";for(let v=0;v<h.length;v+=3){if(o.fromArray(c,3*h[v]),a.fromArray(c,3*h[v+1]),l.fromArray(c,3*h[v+2]),u)for(let m of[o,a,l])m.applyMatrix4(n);r.intersectTriangle(o,d,f,p,s)&&this.addUnlessClipped({item:e,primitive:"triangles",copy:t,triangle:v/3,corners:[...h.subarray(v,v+3)],weights:this.triangle.getBarycoord(s,new I)?.toArray()??[1,0,0],meshToEye:n.clone(),point:u?s.clone():s.clone().applyMatrix4(n)})}}intersectLinesOrPoints(e,t,n,r){let{ray:s,point:o}=this,{a,b:l}=this.triangle,{position:c,size:h}=e.uncolored.attributes,u=e.uncolored.indices[r],d=r==="lines"?2:1,f=r==="lines"?e.shape.lineWidth:e.shape.pointSize;for(let p=0;p<u.length;p+=d){let v=u[p],m=u[p+d-1];a.fromArray(c,3*v).applyMatrix4(n),l.fromArray(c,3*m).applyMatrix4(n);let g=a.equals(l),S=g?s.distanceSqToPoint(o.copy(a)):s.distanceSqToSegment(a,l,void 0,o),A=r==="points"?h?.[v]??1:1,M=r==="points"?e.shape.pointRadius*A:0,E=S<M**2;E&&s.intersectSphere(new Gt(a,M),o);let b=this.pickRadius(f*A,o.z);if(!A||!E&&S>b**2)continue;let _=g?0:new os(a,l).closestPointToPointParameter(o,!0);this.addUnlessClipped({item:e,primitive:r,copy:t,triangle:-1,corners:[v,m],weights:[1-_,_],meshToEye:n.clone(),point:o.clone()})}}addUnlessClipped(e){let{clipPlanes:t,near:n,far:r}=this.lens,s=-e.point.z;s<n||s>r||t.some(o=>o.dot(new He(...e.point,1))<0)||this.hits.push(e)}};var $m=-1,zl=class{constructor(e,t,n,r){this.model=e;this.viewId=t;this.drawList=n;this.onChange=r}model;viewId;drawList;onChange;pending=[];dragCount=0;get isEnabled(){return this.drawList.hasDraggables||this.hasDragHandler}get hasDragHandler(){return this.model.get("_status").drags}canDrag(e){return this.drawList.hasDraggables?this.draggableAncestor(e)!==void 0:this.hasDragHandler}begin(e,t,n,r){let s=t.view.clone().invert(),o=(v,m)=>au(t,v*devicePixelRatio,m*devicePixelRatio),a=new Jt(new I(0,0,1),-e.point.z),l=(v,m)=>o(v,m).intersectPlane(a,new I)??e.point.clone(),c=e.point.clone().sub(l(n,r)),h=e.point.clone().applyMatrix4(s).toArray(),u=Wm(e,o(n,r).direction).transformDirection(s),d={x:Math.floor(n),y:Math.floor(r),point:h,copy:e.copy,triangle:e.triangle,placement:e.item.placement.row,node:e.item.placement.node,normal:u.toArray(),vertex:nu(e),value:iu(e)?.toString()??null},p={report:{...{view:this.viewId,serial:++this.dragCount},press:d,x:n,y:r,point:h,ended:!1},kernelPoint:h,target:this.targetOf(e)};return this.pending.push(p),(v,m,g)=>{let S=l(v,m).add(c).applyMatrix4(s).toArray();p.report={...p.report,x:Math.floor(v),y:Math.floor(m),point:S,ended:g},this.send(p.report),this.onChange()}}updateOffsets(){return this.syncFromKernel(),this.pending.flatMap(({report:e,kernelPoint:t,target:n})=>{if(!n)return[];let s=new I(...e.point).sub(new I(...t)).applyMatrix3(n.worldToLocal).toArray();return{node:n.node,copy:n.copy,translation:s}})}syncFromKernel(){let e=this.model.get("_grabbed")?.[this.viewId];if(!e)return;let t=e.ended?e.serial+1:e.serial;this.pending=this.pending.filter(({report:r})=>r.serial>=t);let n=this.pending[0];n?.report.serial===e.serial&&(n.kernelPoint=e.point)}send(e){e.ended?this.model.send({type:"drop",...e}):(this.model.set("_grab",e),this.model.save_changes())}draggableAncestor(e){let t=e.placement;for(;t&&!this.drawList.nodes.get(t.node).draggable;)t=t.parent;return t}targetOf(e){let t=this.draggableAncestor(e.item);if(!t)return;let n=t===e.item.placement?e.copy:$m,r=n===$m?t.parent:t,s=new Me;return r&&s.setFromMatrix4(r.world).invert(),{node:t.node,copy:n,worldToLocal:s}}};var EM="#ffb020",RM=2,Zm=[1,2,4];function Jm(i,e,t,n){if(!e)return;let r=t.placements[e.placement];if(!r?.visible)return;let s=n.projection.clone().multiply(n.view.clone().multiply(r.world)),[o,a]=e.box,l=Array.from({length:8},(p,v)=>{let[m,g,S]=Zm.map((A,M)=>v&A?a[M]:o[M]);return new He(m,g,S,1).applyMatrix4(s)}),[c,h,u,d]=n.viewport,f=({x:p,y:v,w:m})=>[c+(1+p/m)*u/2,h+(1-v/m)*d/2];i.beginPath(),l.forEach((p,v)=>{for(let m of Zm){if(v&m)continue;let g=l[v|m];p.w<=0||g.w<=0||(i.moveTo(...f(p)),i.lineTo(...f(g)))}}),i.strokeStyle=EM,i.lineWidth=RM*devicePixelRatio,i.stroke()}var CM=.2,Gl=class{constructor(e,t,n,r,s,o){this.model=e;this.kernelLink=t;this.chrome=n;this.drawList=r;this.nodeDrags=s;this.playback=o}model;kernelLink;chrome;drawList;nodeDrags;playback;lens;hoverEvent;tooltipTimer=0;nextPickAtMs=0;click(e){let{model:t,playback:n}=this;if(e.altKey){t.send({type:"explain",...this.reportOf(e)});return}t.get("_status").clicks&&t.send({type:"click",...this.reportOf(e)}),n.player.hasTriggers&&n.triggerClips(jm(this.pickAt(e)))}hover(e){this.scheduleTooltip(e),!(!this.model.get("_status").hovers||!this.kernelLink?.comm_live)&&(this.model.set("_hover",this.reportOf(e)),this.model.save_changes())}setLens(e){this.lens=e,this.hoverEvent?this.scheduleTooltip(this.hoverEvent):this.hideTooltip()}scheduleTooltip(e){this.hoverEvent=e,clearTimeout(this.tooltipTimer);let t=this.nextPickAtMs-performance.now();this.tooltipTimer=setTimeout(()=>this.updateTooltipAndCursor(e),t)}hideTooltip(){this.hoverEvent=void 0,clearTimeout(this.tooltipTimer),this.chrome.showTooltip("")}prepareDrag(e){let{lens:t,nodeDrags:n}=this;if(!t||!n.isEnabled)return;let r=this.pickAt(e);if(!(!r||!n.canDrag(r.item)))return()=>{let s=n.begin(r,t,...this.positionOf(e));return(o,{ended:a})=>s(...this.positionOf(o),a)}}updateTooltipAndCursor(e){let t=performance.now(),n=this.drawList.items.some(({coloring:l})=>l),r=this.nodeDrags.isEnabled||this.playback.player.hasTriggers,s=n||r?this.pickAt(e,{withScalars:!0}):void 0;this.chrome.showTooltip(s?Hm(s):"");let a=r&&s&&!this.blocksPress(s.item)?this.pickAt(e):s;this.chrome.canvas.style.cursor=this.cursorFor(a),this.nextPickAtMs=t+(performance.now()-t)/CM}cursorFor(e){return e&&this.nodeDrags.canDrag(e.item)?"move":this.playback.player.triggeredBy(jm(e)).length?"pointer":""}blocksPress(e){return e.uncolored.indices.triangles.length>0||this.nodeDrags.canDrag(e)}pickAt(e,{withScalars:t=!1}={}){let{drawList:n,lens:r}=this;if(!r)return;let s=c=>this.blocksPress(c)||t&&c.coloring,o=n.items.filter(c=>n.canHit(c)&&s(c)),[a,l]=this.positionOf(e);return Km(o,r,a*devicePixelRatio,l*devicePixelRatio)}positionOf(e){let t=this.chrome.canvas.getBoundingClientRect();return[e.clientX-t.left,e.clientY-t.top]}reportOf(e){let t=this.chrome.canvas.getBoundingClientRect(),n=[Math.round(t.width),Math.round(t.height)],[r,s]=this.positionOf(e).map((o,a)=>Math.min(Math.max(Math.floor(o),0),n[a]-1));return{x:r,y:s,size:n,...this.playback.clockReport}}};function jm(i){let e=[];for(let t=i?.item.placement;t;t=t.parent)e.push(t.node);return e}var IM=[.1,.25,.5,1,2,4],PM={ArrowRight:1/30,ArrowUp:1/30,ArrowLeft:-1/30,ArrowDown:-1/30,PageUp:1,PageDown:-1},Qm=10,Wl=class{root=ve("div",{className:"vw-timeline"});playButton;slider=Object.assign(ve("input"),{type:"range",step:"any"});readout=ve("span",{className:"vw-time"});speedMenu=ve("select");clipMenu=ve("select");constructor(e){let{slider:t,speedMenu:n,clipMenu:r,root:s}=this;this.playButton=Ds("pause","Pause",()=>e.togglePlaying()),t.ariaLabel="Time",t.oninput=()=>e.scrub(t.valueAsNumber),t.onkeydown=o=>{let a=PM[o.key];a&&(o.preventDefault(),t.valueAsNumber+=a,e.scrub(t.valueAsNumber))},n.ariaLabel="Speed",n.onchange=()=>e.setSpeed(Number(n.value)),r.ariaLabel="Animation",r.onchange=()=>e.playClip(Number(r.value)),s.dataset.lmSuppressShortcuts="",s.append(this.playButton,t,this.readout,n,r),s.hidden=!0}show(e){let t=e===void 0;if(this.root.hidden!==t&&(this.root.hidden=t),!e)return;let{isPlaying:n,speed:r,clips:s,clipId:o}=e,a=n?"Pause":"Play";this.playButton.title!==a&&Zh(this.playButton,n?"pause":"play",a),this.showTime(e);let c=[...new Set([...IM,r])].sort((u,d)=>u-d).map(u=>({value:`${u}`,label:`${u}\xD7`}));Zl(this.speedMenu,c,`${r}`);let h=s.map(({id:u,name:d})=>({value:`${u}`,label:d}));Zl(this.clipMenu,h,`${o}`)}showTime({time:e,duration:t}){let{slider:n,readout:r}=this,s=Qm*Math.max(Math.ceil(e/Qm),1),o=t??Math.max(Number(n.max),s);n.max=`${o}`,n.value=`${e}`;let a=o<10?2:1,l=t===void 0?"":` / ${t.toFixed(a)}`;r.textContent=`${e.toFixed(a)}${l} s`,n.ariaValueText=r.textContent}};var LM="This browser has no WebGL 2, or has it switched off, so the live view cannot be drawn. view.snapshot() draws the scene without it.",DM="The graphics card could not draw this scene. It may be too large.",eg=3,NM=4,OM=["_still","_stills","_grab","_hover","_drag","_tick","_repeat","_pause","_compiled"],Dr=class{constructor(e,t,n,r){this.model=e;this.kernelLink=n;let{signal:s}=this.lifetime;this.orbit=r??new Mr(e,this.id),this.orbit.onChange(this.invalidate,s),this.drawList=new Fl(e,$a.of(n??e),this.invalidate),this.renderer=new El(e,this.drawList);let o=()=>this.kernelWantsFrames||this.renderer.userShaders.isAnimated;this.playback=new Ka(e,o,()=>{this.needsRedraw=!0,this.refresh()}),this.timeline=new Wl(this.playback),this.chrome=new Bl({resetView:()=>{this.orbit.reset(),e.send({type:"reset"})},closeExplanation:()=>e.send({type:"dismiss"}),watchVariable:(f,p)=>e.send({type:"paint",name:f,line:p})},this.timeline.root);let{canvas:a,root:l}=this.chrome;this.output=a.getContext("2d"),this.stillSender=new Tr(e,a,()=>this.kernelState==="live"),t.append(l),n?.comm_live&&e.get("_status").keys&&e.send({type:"open"}),this.nodeDrags=new zl(e,this.id,this.drawList,this.invalidate);let{chrome:c,drawList:h,nodeDrags:u,playback:d}=this;this.scenePointer=new Gl(e,n,c,h,u,d),Vm(a,this.orbit,this.scenePointer,s),zm(a,e,this.orbit,s),d.syncFromKernel(),this.watchPage(),this.watchKernel(),this.refresh()}model;kernelLink;id=Or();lifetime=new AbortController;chrome;output;orbit;drawList;renderer;playback;timeline;stillSender;nodeDrags;scenePointer;needsRedraw=!0;isOnScreen=!1;isWaitingForStore=!1;frameRequest=0;refineTimer=0;problem="";contextLosses=0;primitivesAtLoss=0;lastDrawnAtMs=-1/0;framesWaited=0;dispose(){this.lifetime.abort(),cancelAnimationFrame(this.frameRequest),clearTimeout(this.refineTimer),this.stillSender.cancel(),this.renderer.dispose(),this.chrome.root.remove()}get canvas(){return this.chrome.canvas}drawIfOutdated(){this.needsRedraw&&this.draw({allowDraft:!1})}get kernelState(){return this.kernelLink?this.kernelLink.comm_live?"live":"lost":"none"}get kernelWantsFrames(){return this.model.get("_status").frames&&this.kernelState==="live"}get haveShadersChanged(){return this.renderer.userShaders.isOutdated(this.model.get("_shaders"))}watchPage(){let{stage:e}=this.chrome,{signal:t}=this.lifetime,n=new ResizeObserver(()=>{let{top:s,bottom:o,width:a}=e.getBoundingClientRect();this.needsRedraw=!0,a&&o>0&&s<innerHeight&&this.drawWithinBudget(),this.refresh()}),r=new IntersectionObserver(s=>{this.isOnScreen=s[s.length-1].isIntersecting,this.scheduleFrame()});n.observe(e),r.observe(e),el.add(this.invalidate),window.addEventListener("resize",this.invalidate,{signal:t}),this.chrome.canvas.addEventListener("transitionend",this.invalidate,{signal:t}),t.addEventListener("abort",()=>{n.disconnect(),r.disconnect(),el.delete(this.invalidate)})}watchKernel(){let{model:e,kernelLink:t}=this,n=s=>{let o=Object.keys(s?.changed??{});this.stillSender.syncFromKernel(),!(o.length&&o.every(a=>OM.includes(a)))&&(this.orbit.syncFromKernel(),this.playback.syncFromKernel(),this.needsRedraw=!0,this.refresh())},r=()=>{this.isWaitingForStore&&(this.needsRedraw=!0),(this.isWaitingForStore||e.get("_loading"))&&this.refresh()};e.on("change",n),t?.on("change",r),t?.on("comm_live_update",this.refresh),this.lifetime.signal.addEventListener("abort",()=>{e.off("change",n),t?.off("change",r),t?.off("comm_live_update",this.refresh)})}invalidate=()=>{this.needsRedraw=!0,this.scheduleFrame()};refresh=()=>{let{model:e,kernelLink:t,renderer:n,chrome:r}=this,s=e.get("_status"),o=[...n.userShaders.errors,...n.problems];r.resize(e.get("_settings")),r.showStatus(s,o,s.refusal||this.problem,this.kernelState);let a=(t??e).get("_arrived")??1;r.showProgress(e.get("_loading")?a:void 0),this.playback.pauseForReducedMotion(),this.timeline.show(this.playback.timelineState),this.scheduleFrame()};scheduleFrame(){let e=this.playback.isRunning;if((!e||!this.isOnScreen)&&this.playback.clock.suspend(),this.frameRequest||this.lifetime.signal.aborted)return;(this.isOnScreen?this.needsRedraw||e:this.haveShadersChanged)&&(this.frameRequest=requestAnimationFrame(n=>this.onFrame(n,e)))}onFrame(e,t){let{playback:n,renderer:r}=this;this.frameRequest=0,t&&this.isOnScreen&&n.isRunning&&((r.userShaders.isAnimated||n.player.isRunning)&&(this.needsRedraw=!0),n.tick(e,this.kernelWantsFrames)),this.needsRedraw&&this.isOnScreen?this.drawWithinBudget():this.haveShadersChanged&&this.compileShaders(),this.refresh()}compileShaders(){let{model:e}=this,{userShaders:t}=this.renderer;t.update(Rr.get()?.gl,e.get("_shaders")),JSON.stringify(t.refusals)!==JSON.stringify(e.get("_compiled"))&&(e.set("_compiled",t.refusals),e.save_changes())}drawWithinBudget(){if(Om()&&this.framesWaited<NM){this.framesWaited++;return}this.framesWaited=0,Um(()=>this.draw())}draw({allowDraft:e=!0}={}){let{model:t,drawList:n}=this;this.needsRedraw=!1,this.haveShadersChanged&&this.compileShaders();let r=t.get("_picture");if(r){this.showPng(r);return}let{clock:s,player:o}=this.playback,a=n.update(this.nodeDrags.updateOffsets(),o.clipTimes(s.paused));if(this.isWaitingForStore=!a,n.primitiveCount<this.primitivesAtLoss&&(this.contextLosses=0),!a||t.get("_status").refusal||this.contextLosses>=eg)return;let l=Rr.get();this.problem=l?"":LM,l&&this.drawScene(l,e)}drawScene(e,t){let{drawList:n}=this;this.fitCanvas();let[r,s]=up({look:this.model.get("_lighting").look,antialias:this.model.get("_settings").antialias,isSoftware:e.isSoftware,primitiveCount:n.primitiveCount,idleMs:performance.now()-this.lastDrawnAtMs,isRefining:!t});clearTimeout(this.refineTimer),r.isDraft&&(this.refineTimer=setTimeout(()=>this.draw({allowDraft:!1}),s));let o=n.overrides.cameraPose??this.orbit.pose,{time:a}=this.playback.clock,l=this.renderer.draw(e,this.output,o,a,r);this.countContextLoss(e),this.drawOverlays(l),this.scenePointer.setLens(l),this.lastDrawnAtMs=performance.now(),this.announcePicture(r)}countContextLoss(e){let t=e.gl.isContextLost();this.contextLosses=t?this.contextLosses+1:0,this.primitivesAtLoss=t?this.drawList.primitiveCount:0,this.contextLosses>=eg&&(this.problem=DM)}drawOverlays(e){let{model:t,output:n,drawList:r}=this,{background:s}=t.get("_lighting");Jm(n,t.get("_settings").outline,r,e),qf(n,t.get("_captions"),r,e,s),Ha(n,t.get("_colorbars"),r,s)}async showPng(e){let t=await createImageBitmap(new Blob([Ar(e)]));if(e!==this.model.get("_picture"))return;this.fitCanvas();let{width:n,height:r}=this.chrome.canvas;this.output.imageSmoothingEnabled=!1,this.output.drawImage(t,0,0,n,r),this.announcePicture({isDraft:!1})}fitCanvas(){let{canvas:e,stage:t}=this.chrome;if(!t.clientWidth)return;let n=Math.max(Math.round(t.clientWidth*devicePixelRatio),1),r=Math.max(Math.round(t.clientHeight*devicePixelRatio),1);n===e.width&&r===e.height||(e.width=n,e.height=r)}announcePicture({isDraft:e}){e?this.stillSender.cancel():this.model.get("_still")==="stale"&&this.kernelState==="live"&&this.stillSender.schedule(),this.chrome.canvas.dispatchEvent(new Event("vwnotebook:drawn",{bubbles:!0}))}};var UM=4,FM=1.2,Hl=class{constructor(e,t,n){this.model=e;this.kernelLink=n;this.state=e.get("_figure"),this.firstPanelModel=$l(e,0),this.stillSender=new Tr(this.firstPanelModel,this.backdrop,()=>!!n?.comm_live,r=>this.paintPanels(r)),this.root.append(this.backdrop),t.append(this.root),this.createPanels(),this.layOut(),this.root.addEventListener("vwnotebook:drawn",()=>this.scheduleStill()),this.backdrop.addEventListener("transitionend",()=>this.requestLayout()),this.resizeObserver.observe(this.root),e.on("change",this.onStateChange)}model;kernelLink;root=ve("div",{className:"vw-figure"});backdrop=ve("canvas",{className:"vw-backdrop"});resizeObserver=new ResizeObserver(()=>this.requestLayout());firstPanelModel;stillSender;panels=[];state;layoutRequest=0;dispose(){this.model.off("change",this.onStateChange),this.resizeObserver.disconnect(),cancelAnimationFrame(this.layoutRequest),this.stillSender.cancel(),this.removePanels(),this.root.remove()}createPanels(){let e=new Map;this.panels=this.state.cameraOwners.map((t,n)=>{let r=$l(this.model,n,{_still:"none"});t===n&&e.set(n,new Mr(r,Or()));let s=ve("div",{className:"vw-figure-panel"});return s.setAttribute("role","figure"),this.root.append(s),{cell:s,view:new Dr(r,s,this.kernelLink,e.get(t))}})}removePanels(){for(let{cell:e,view:t}of this.panels)t.dispose(),e.remove()}onStateChange=()=>{this.stillSender.syncFromKernel();let e=this.state;this.state=this.model.get("_figure"),this.state!==e&&(`${this.state.cameraOwners}`!=`${e.cameraOwners}`&&(this.removePanels(),this.createPanels()),this.layOut(),this.scheduleStill())};requestLayout(){cancelAnimationFrame(this.layoutRequest),this.layoutRequest=requestAnimationFrame(()=>this.layOut())}layOut(){let{root:e,state:t}=this;e.classList.toggle("vw-fills",t.width===null),e.style.width=t.width===null?"100%":`${t.width}px`,e.style.setProperty("--vw-columns",`${t.columns}`),e.style.setProperty("--vw-title-height",`${t.titleHeight}px`),this.panels.forEach(({cell:h},u)=>{h.setAttribute("aria-label",t.titles[u])});let{clientWidth:n,clientHeight:r}=e,s=br(Wa(t.colorbars),n,r);e.style.paddingRight=`${s+(n-s)%t.columns}px`;let[o,a]=this.firstPanelModel.get("_settings").size,l=(n-s)/t.columns*(a/o),c=Math.max(FM*l,Nt.smallest);e.style.setProperty("--vw-max-row-height",`${Math.ceil(c)+t.titleHeight}px`),this.drawBackdrop()}drawBackdrop(){let{root:e,backdrop:t,state:n}=this;t.width=Math.round(e.clientWidth*devicePixelRatio),t.height=Math.round(e.clientHeight*devicePixelRatio);let r=t.getContext("2d"),[s,o,a,l]=n.background;r.save(),r.scale(devicePixelRatio,devicePixelRatio),r.fillStyle=`rgb(${255*s} ${255*o} ${255*a} / ${l})`,r.fillRect(0,0,e.clientWidth+1,e.clientHeight+1),bs(r,n.titleFontSize,n.background);let c=new Gi(r,n.titleFontSize,n.formulas);this.panels.forEach(({cell:u,view:d},f)=>{let p=this.boxOf(d),v=p[2]-br(n.panelBarWidths[f],p[2],p[3]),m=u.offsetLeft+v/2,g=u.offsetTop+n.titleHeight/2;c.write(n.titles[f],m,g+1,"center",v-2*UM),l<1&&r.clearRect(...p)}),r.restore();let h=u=>({bitmap:BM(n.palettes[u])});Ha(r,n.colorbars,{resource:h},n.background)}boxOf(e){let t=this.root.getBoundingClientRect(),{left:n,top:r,width:s,height:o}=e.canvas.getBoundingClientRect();return[n-t.left,r-t.top,s,o]}scheduleStill(){this.firstPanelModel.get("_still")==="stale"&&this.kernelLink?.comm_live&&this.stillSender.schedule()}paintPanels(e){for(let{view:t}of this.panels)t.drawIfOutdated(),e.drawImage(t.canvas,...this.boxOf(t))}};function BM(i){let e=Uint8ClampedArray.from(i.match(/../g)??[],r=>Number.parseInt(r,16)),t=new ImageData(e,e.length/4),n=Object.assign(ve("canvas"),{width:t.width,height:1});return n.getContext("2d")?.putImageData(t,0,0),n}function Xl(i,e,t){let n=i;return n.get("_figure")?new Hl(n,e,t):new Dr(i,e,t)}function lu(i,e){let t={...i},n=s=>{t._options_labels?t.index=Number(s):t.value=s,typeof s=="number"&&i.max!==void 0&&(t.min=Math.min(i.min,s),t.max=Math.max(i.max,s)),r.update?.(t,!1)},r=Bs(t,({value:s,text:o})=>{let a=o===void 0?s:VM(o,t);a!==void 0?n(a):r.update?.(t,!1),(a!==void 0||o===void 0)&&e(a??!0)});return r.update?.(t,!1),{root:r.root,setValue:n}}function Mi(i){let{root:e}=lu(i,()=>{});for(let t of[e,...e.children])t.toggleAttribute("disabled",!0);return e}function VM(i,{kind:e,min:t,max:n}){let r=i.trim()?Number(i.replace("\u2212","-")):Number.NaN;if(Number.isFinite(r))return Math.min(Math.max(e==="counter"?Math.round(r):r,t),n)}var tg=`.vw-page .vw-states{display:flex;flex:1 1 300px;flex-direction:column;min-width:0}.vw-page .vw-inputs{display:flex;flex-flow:row wrap;gap:0 20px;padding-bottom:4px;font-size:13px}.vw-page .vw-inputs .vw-control{gap:8px;max-width:min(100%,420px);min-height:28px}.vw-page .vw-inputs .vw-steps{flex:1 1 260px}.vw-page .vw-inputs .vw-control>span{flex:0 0 auto;max-width:45cqw;overflow-wrap:anywhere}.vw-page .vw-inputs .vw-control>.vw-step{width:var(--vw-readout-width);min-width:0}.vw-page .vw-inputs .vw-control>select{width:auto;min-width:0}.vw-page .vw-failure:not(:empty){margin-top:4px;padding:4px 8px;border-left:3px solid #d9534f;background:#d9534f22;font-size:13px;overflow-wrap:anywhere}.vw-page .vw-failed .vw-stage canvas{opacity:.3}.vw-page.vw-window>.vw-states{min-height:100vh;>.vw-inputs,>.vw-note{padding:4px 12px}>.vw-holder,>.vw-holder>.vw-view{display:flex;flex:1;flex-direction:column}>.vw-holder .vw-stage{flex:1 1 0;width:100%;min-height:160px;max-height:none;aspect-ratio:auto}>.vw-holder .vw-timeline{width:100%}>.vw-holder .vw-below:not(:empty){padding:2px 12px 6px}}
`;var ng=2;function ig(i,e){let{inputs:t,failures:n}=i,r=t.map(m=>m._options_labels?.length??2),s=t.map(m=>Number(m.index??m.value)),o=r.reduce((m,g)=>m*g,1),a=zM(i,e.state[i.buffer],o),l=ve("div",{className:"vw-states"}),c=ve("div",{className:"vw-failure"});c.role="status";let h=e.modelOf(i.view),u={},d=()=>{let m=s.reduce((A,M,E)=>A*r[E]+M,0);if(c.textContent=n[m]??"",l.classList.toggle("vw-failed",m in n),m in n)return;let g=Object.entries(a(m)).filter(([A,M])=>M!==u[A]);Object.assign(u,Object.fromEntries(g));let S={_placements_recent:new DataView(new ArrayBuffer(0))};g.length&&h.update({...Object.fromEntries(g),...S})},f=ve("div",{className:"vw-inputs"});for(let[m,g]of t.entries()){let{root:S}=lu(g,M=>{s[m]=Number(M),d()}),A=Math.max(...(g._options_labels??[""]).map(M=>M.length));S.style.setProperty("--vw-readout-width",`${A+1}ch`),f.append(S)}d();let p=i.notes.map(m=>ve("div",{className:"vw-note",text:m})),v=ve("style",{text:tg});return l.append(v,f,e.draw(i.body),c,...p),l}function zM({columns:i},e,t){let n=e.byteOffset+i.length*t*ng,r=o=>(n+=o,new DataView(e.buffer,n-o,o)),s=i.map(({values:o,lengths:a=[]})=>o??a.map(r));return o=>{let a=i.map(({key:l},c)=>{let h=e.getUint16((c*t+o)*ng,!0);return[l,s[c][h]]});return Object.fromEntries(a)}}var rg=`.vw-page{container:vw-page / inline-size;width:100%;color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif);text-align:left;transition:color 1ms}.vw-page .vw-box,.vw-page .vw-holder{min-width:0;max-width:100%}.vw-page .vw-box>.vw-holder:has(>.vw-fills){flex-grow:1}.vw-page .vw-box[style*=wrap]>.vw-holder:has(>.vw-fills){flex-basis:300px}.vw-page .vw-text{font-size:13px;white-space:pre-line;overflow-wrap:anywhere}.vw-page .vw-beside{flex-flow:row wrap;align-items:flex-start;gap:4px 12px}.vw-page .vw-beside>:first-child{position:sticky;top:0;z-index:1}.vw-page .vw-beside>.vw-holder:has(>.vw-fills){flex:1 1 360px}.vw-page .vw-sidebar{flex:0 0 310px;flex-flow:column;gap:4px}.vw-window>.vw-box:not(.vw-beside){box-sizing:border-box;padding:8px}.vw-window>.vw-holder,.vw-window>.vw-beside>.vw-holder{flex:1 1 360px;height:100vh}.vw-window>.vw-beside>.vw-sidebar{padding:8px 12px 8px 0}.vw-window>.vw-holder,.vw-window>.vw-beside>.vw-holder{.vw-view{display:flex;flex-direction:column;height:100%}.vw-stage{flex:1;width:100%;min-height:0;max-height:none;aspect-ratio:auto}.vw-timeline{width:100%}.vw-below:not(:empty){padding:2px 8px 6px}.vw-figure{min-width:100%;height:100%;grid-auto-rows:minmax(0,var(--vw-max-row-height));align-content:center}}@container vw-page (max-width: 693px){.vw-page .vw-sidebar{flex:1 1 100%}.vw-page .vw-panel{flex-grow:1;min-width:100%}.vw-page .vw-beside>:first-child{background:var(--jp-layout-color0, Canvas)}.vw-page .vw-beside>:first-child .vw-stage{max-height:min(var(--vw-height),45vh)}.vw-page .vw-sidebar :is(input,select,button){scroll-margin-top:60vh}.vw-window>.vw-beside>.vw-holder{height:auto}.vw-window>.vw-beside>.vw-holder .vw-view>.vw-stage{flex:none;aspect-ratio:var(--vw-aspect)}.vw-window>.vw-beside>.vw-sidebar{padding:4px 12px 12px}}
`;function sg(i,e,t){let n=()=>{e.style.colorScheme=WM(getComputedStyle(i).color)?"dark":"light"};i.addEventListener("transitionend",({target:s})=>s===i&&n(),{signal:t});let r=new IntersectionObserver(n);r.observe(i),t.addEventListener("abort",()=>r.disconnect()),n()}function WM(i){let e=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});if(!e)return!1;e.fillStyle=i,e.fillRect(0,0,1,1);let[t,n,r]=e.getImageData(0,0,1,1).data;return .299*t+.587*n+.114*r>140}var HM={box:XM,states:ig,view:(i,e)=>e.drawView(i.view),note:({value:i})=>ve("div",{className:"vw-note",text:`${i}`}),text:({value:i})=>ve("div",{className:"vw-text",text:`${i}`}),slider:Mi,counter:Mi,steps:Mi,checkbox:Mi,color:Mi,menu:Mi,button:Mi},ql=class{constructor(e,t){this.state=e;let n=e._page??{kind:"view",view:0},r=this.draw(n);r.classList.add("vw-content"),this.root.classList.toggle("vw-window",t===document.body),this.root.append(ve("style",{text:Ru+rg}),r),t.append(this.root),sg(this.root,r,this.signal);for(let s of this.mountJobs)s()}state;root=ve("div",{className:"vw-page tex2jax_ignore mathjax_ignore"});lifetime=new AbortController;signal=this.lifetime.signal;models=new Map;views=new Map;mountJobs=[];dispose(){this.lifetime.abort();for(let e of this.views.values())e.dispose();this.root.remove()}draw(e){let n=(HM[e.kind]??qM)(e,this);return Eu(n,e),n}modelOf(e){let t=this.state._page?`_view${e}:`:"",n=this.models.get(e)??new Fs(this.state,t);return this.models.set(e,n),n}viewOf(e){return this.views.get(e)}afterMount(e){this.mountJobs.push(e)}drawView(e){let t=ve("div",{className:"vw-holder"});return this.afterMount(()=>this.views.set(e,Xl(this.modelOf(e),t,null))),t}};function XM({children:i=[]},e){let t=ve("div",{className:"vw-box"});return t.append(...i.map(n=>e.draw(n))),t}function qM(i){let e=Bs(i,()=>{});return e.update?.(i,!1),e.root}function og(i,e){let t=i.get("_controls"),n=i.widget_manager,r,s=!1,o=new ResizeObserver(async()=>{!e.isConnected||!t||(o.disconnect(),!e.closest(".vw-beside")&&(r??=await n?.create_view?.(await n.get_model(t.replace("IPY_MODEL_",""))),s?r?.remove():e.isConnected?r&&YM(r,e):o.observe(e)))});return t&&n?.create_view&&o.observe(e),()=>{s=!0,o.disconnect(),r?.remove()}}function YM(i,e){let t=i.luminoWidget??i.pWidget,{dispose:n}=t;t.dispose=()=>{t.clearFlag(2),n.call(t)},e.classList.add("vw-with-controls"),t.constructor.attach(t,e)}function KM(i,e,t){let n=Xl(i,e,t),r=og(i,e);return()=>{r(),n.dispose()}}async function C3(i,e){let t=new ql(await bu(i),e);return()=>t.dispose()}var I3={render({model:i,el:e}){return yu(i),KM(i,e,{get:r=>i.get(r),comm_live:!0,on(){},off(){}})}};export{I3 as default,C3 as renderOffline,KM as renderView};
/*! Bundled license information:

three/build/three.core.js:
three/build/three.module.js:
  (**
   * @license
   * Copyright 2010-2026 Three.js Authors
   * SPDX-License-Identifier: MIT
   *)
*/
