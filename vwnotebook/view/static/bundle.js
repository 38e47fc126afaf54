var cv={content:{data:{method:"vwnotebook:probe"}}};async function hv(i){let e=i.get("_id");if(typeof e!="string")return;let t=await i.widget_manager?.get_model?.(e);if(!(!t?.comm||!t._handle_comm_msg))try{await t._handle_comm_msg(cv)}catch{let n=Object.getPrototypeOf(Object.getPrototypeOf(t));t._handle_comm_msg=n._handle_comm_msg.bind(t),t.comm.on_msg(t._handle_comm_msg),t.comm.send({method:"request_state"})}}function Ku(i){hv(i).catch(e=>console.warn("vwnotebook:",e))}var Zu="_panel",uv=["_drag","_grab","_hover","_repeat","_pause","_tick","_compiled"];function js(i,e){return`${Zu}${i}${e}`}function gc(i,e,t={}){let n=js(e,"_"),r=a=>i.get(a)??{},s=new Map;return{get(a){return a in t?t[a]:uv.includes(a)?r(a)[e]??{}:i.get(js(e,a))??i.get(a)},set:(a,l)=>i.set(a,{...r(a),[e]:l}),save_changes:()=>i.save_changes(),send:(a,l,c)=>i.send({...a,panel:e},l,c),on(a,l){let c=h=>{let u=Object.keys(h?.changed??{}),d=u.map(f=>f.replace(n,"_")).filter(f=>!f.startsWith(Zu)&&f!=="_figure");u.length&&!d.length||l({changed:Object.fromEntries(d.map(f=>[f,!0]))})};s.set(l,c),i.on(a,c)},off(a,l){let c=s.get(l);c&&i.off(a,c),s.delete(l)}}}var dv={notes:[],errors:[],printed:"",displayed:[],explanation:"",refusal:"",keys:!1,clicks:!1,hovers:!1,drags:!1,frames:!1,stillClass:"vw-still"},Ju=4;async function ju(i){let e=atob(i),t=new Uint8Array(e.length).map((l,c)=>e.charCodeAt(c)),n=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")),r=await new Response(n).arrayBuffer(),s=Ju+new DataView(r).getUint32(0,!0),o=JSON.parse(new TextDecoder().decode(r.slice(Ju,s))),a=o.values;for(let[l,c]of Object.entries(o.buffers))a[l]=new DataView(r,s,c),s+=c;return a}var Qs=class{constructor(e,t=""){this.state=e;this.prefix=t;this.completeState()}state;prefix;changes={};listeners=new Set;get(e){return e in this.changes?this.changes[e]:this.state[this.prefix+e]??this.state[e]}update(e){Object.assign(this.changes,e),this.completeState();for(let t of[...this.listeners])t({changed:e})}asViewModel(){return this}on(e,t){e==="change"&&this.listeners.add(t)}off(e,t){this.listeners.delete(t)}set(){}save_changes(){}send(){}completeState(){let e=this.get("_figure");for(let t of e?e.titles.map((n,r)=>js(r,"")):[""]){let n=this.get(`${t}_status`);this.changes[`${t}_status`]={...dv,...n};let r=this.get(`${t}_camera`),[s,o]=this.get(`${t}_settings`).size,[,,a,l]=r.viewport;r.pageAspect=s*a/(o*l)}}};var Ki="fitted";function Dt({target:i,field:e,index:t}){return`${i} ${e} ${t}`}function Wr(i){return typeof i!="string"?[Number(i)]:[1,3,5].map(e=>Number.parseInt(i.slice(e,e+2),16)/255)}function $n(i,{rule:e,value:t}){let n=Wr(t);return i.map((r,s)=>n[s-(e.index??0)]??r)}var fv=1e-9,Qu=globalThis;Qu.vwnotebookPreviews??={previews:new Map,values:new Map,watchers:new Map,views:new Set};var{previews:Xr,values:qr,watchers:Hr,views:Zi}=Qu.vwnotebookPreviews;function eo(i,e){if(i.kind==="reset")return pv(i.target),!0;let t=Dt(i),n={rule:i,value:e};if([...Zi].some(r=>r.refuses(n))){let r=qr.get(t);if(r!==void 0)for(let s of Hr.get(t)??[])s(r);return!1}Xr.delete(t),Xr.set(t,n),Li(i,e);for(let r of Zi)r.onPreview(i.target);return!0}function ed(i){if(Xr.delete(Dt(i)))for(let e of Zi)e.onPreview(i.target)}function vc(i,e,t){let n=Dt(i),r=Hr.get(n)??new Set;Hr.set(n,r.add(e));let s=qr.get(n)??Xr.get(n)?.value;s!==void 0&&e(s),t.addEventListener("abort",()=>{r.delete(e),!r.size&&(Hr.delete(n),qr.delete(n))})}function Li(i,e){let t=Dt(i),n=Hr.get(t);if(!(!n||mv(qr.get(t),e))){qr.set(t,e);for(let r of n)r(e)}}function pv(i){_c(i);for(let e of Zi)e.onReset(i)}function _c(i){for(let{rule:e}of Yr())e.target===i&&ed(e)}function Yr(){return[...Xr.values()]}function to(i,e){Zi.add(i),e.addEventListener("abort",()=>Zi.delete(i))}function mv(i,e){return typeof i!="number"||typeof e!="number"?i===e:Math.abs(i-e)<=fv*Math.max(Math.abs(i),Math.abs(e))}function $r(){return Math.random().toString(36).slice(2)}function ce(i,{className:e="",text:t=""}={}){return Object.assign(document.createElement(i),{className:e,textContent:t})}function xc(i,e,t){let n=JSON.stringify([e,t]);i.dataset.state!==n&&(i.dataset.state=n,i.replaceChildren(...e.map(({value:r,label:s})=>new Option(s,r))),i.value=t,i.hidden=e.length<2)}var gv={ArrowRight:1,ArrowUp:1,ArrowLeft:-1,ArrowDown:-1,PageUp:10,PageDown:-10},td="vw-log",vv=1e-11;function yc(i,e,t,n,r=!1){if(r){let c=yc(i,Math.log10(e),Math.log10(t),Math.log10(n));return c===void 0?void 0:Math.min(Math.max(10**c,t),n)}let s=gv[i.key];if(!s||i.ctrlKey||i.altKey||i.metaKey)return;let o=10**(Math.floor(Math.log10(n-t))-2),a=i.shiftKey?10*s:s,l=(Math.round(e/o)+a)*o;return Math.min(Math.max(Number(l.toPrecision(15)),t),n)}function nd(i,e,t){return Math.min(Math.max(e**(1-i)*t**i,e),t)}function id(i,e,t){return Math.log(i/e)/Math.log(t/e)}function rd(i,e,t){return Math.abs(i)<vv*Math.max(Math.abs(e),Math.abs(t))}function sd(i){let e=ce("button",{className:"vw-more",text:"more"});e.type="button",e.ariaLabel=`more of ${i}`,e.ariaExpanded="false",e.onclick=()=>{let n=e.closest(".vw-panel")?.toggleAttribute("data-unfolded");e.ariaExpanded=String(!!n)},e.setAttribute("data-lm-suppress-shortcuts","true");let t=ce("div",{className:"vw-title"});return t.append(ce("b",{text:i}),e),t}var _v=["vw-panel","vw-folded","vw-beside","vw-sidebar","vw-pinned"];function od(i,{style:e,_dom_classes:t}){if(e!==void 0&&(i.style.cssText=e),!!t)for(let n of _v)i.classList.toggle(n,t.includes(n))}function no(i,e){switch(i.kind){case"box":return{root:ce("div",{className:"vw-box"})};case"button":return xv(i,e);case"markup":return yv();case"heading":return bv(i);case"menu":return Mv(i,e);case"slider":case"counter":return Av(i,e);case"steps":return Tv(i,e);case"entry":return Sv(i,e);case"checkbox":case"color":return wv(i,e)}}function xv({description:i},e){let t=ce("button",{className:"vw-button",text:i});return t.type="button",t.onclick=()=>e({}),{root:t}}function yv(){let i=ce("div");return{root:i,update:({value:t})=>{i.innerHTML=String(t)}}}function bv({description:i}){let e=ce("div"),t=ce("div",{className:"vw-refusal"});return e.append(sd(i),t),{root:e,update:({value:r})=>{t.textContent=String(r)}}}function wv(i,e){let t=i.kind==="checkbox",n=ce("input");n.type=i.kind,n.oninput=()=>e({value:t?n.checked:n.value});let r=({value:s},o)=>{o||(t?n.checked=!!s:n.value=String(s))};return{root:Kr(i,n),update:r}}function Sv(i,e){let t=ce("input",{className:"vw-entry"});t.oninput=()=>e({text:t.value});let n=({value:r},s)=>{!s&&!t.matches(":focus")&&(t.value=String(r))};return{root:Kr(i,t),update:n}}function Mv(i,e){let t=ce("select");t.ariaLabel=i.description,t.onchange=()=>e({value:t.selectedIndex});let n=({_options_labels:r,index:s},o)=>{let a=[...t.options].map(l=>l.text);r.join()!==a.join()&&t.replaceChildren(...r.map(l=>ce("option",{text:l}))),o||(t.selectedIndex=s??-1)};return{root:Kr(i,t),update:n}}function Tv(i,e){let t=Object.assign(ce("input"),{type:"range",ariaLabel:i.description}),n=ce("span",{className:"vw-step"});t.oninput=()=>e({value:t.valueAsNumber});let r=({_options_labels:s,index:o},a)=>{t.max=String(s.length-1),a||(t.value=String(o??0)),n.textContent=s[t.valueAsNumber],t.ariaValueText=n.textContent};return{root:Kr(i,t,n),update:r}}function Av(i,e){let t=ce("input");t.type="range",t.ariaLabel=i.description;let n=ce("input",{className:"vw-readout"});n.ariaLabel=`${i.description} value`;let r=!1,s=!1,o,{min:a,max:l}=i,c=!1,h=m=>String(c?id(m,a,l):m),u=()=>c?nd(t.valueAsNumber,a,l):t.valueAsNumber,d=()=>{o!==void 0&&!r&&(t.value=o)},f=()=>{r=!1,d()},p=()=>{o=void 0,e({value:u()})};t.onpointerdown=()=>{r=!0},t.onpointerup=f,t.onpointercancel=f,t.oninput=p,t.onkeydown=m=>{let g=yc(m,u(),a,l,c);g===void 0||t.step!=="any"||(m.preventDefault(),t.value=h(g),p())},n.onchange=()=>{s=!1,e({text:n.value})},n.oninput=()=>{s=!0},n.onblur=()=>{s=!1};let v=(m,g)=>{({min:a,max:l}=m),c=ad(m),t.min=h(a),t.max=h(l),t.step=String(m.step??"any"),o=g?void 0:h(Number(m.value)),d(),t.ariaValueText=Ev(m),s||(n.value=t.ariaValueText)};return{root:Kr(i,t,n),update:v}}function ad({min:i,_dom_classes:e}){return i>0&&!!e?.includes(td)}function Ev(i){let{value:e,min:t,max:n,readout_format:r}=i,s=Number(e),o=Number(r.match(/\d+/)?.[0]??0);return r.endsWith("e")?!ad(i)&&rd(s,t,n)?"0":s.toExponential(o):Number(s.toFixed(o)).toFixed(o)}function Kr({kind:i,description:e},...t){let n=ce("label",{className:`vw-control vw-${i}`});return n.append(ce("span",{text:e}),...t),n}var ld=`.vw-widget.jupyter-widgets-disconnected:before,.vw-widget .jupyter-widgets-disconnected:before{display:none}.vw-panel{--jp-widgets-inline-height: 20px;--jp-widgets-font-size: 12px;font-size:12px}.vw-panel>*{flex-shrink:0}.vw-panel .widget-inline-hbox .widget-readout{flex:none;min-width:52px;max-width:110px}.vw-panel .widget-inline-hbox .widget-label{margin-right:4px}.vw-panel .widget-hslider .slider-container{margin-left:10px}.vw-panel .widget-dropdown>select{background-image:linear-gradient(45deg,transparent 50%,currentColor 50%),linear-gradient(-45deg,transparent 50%,currentColor 50%);background-position:right 11px center,right 7px center;background-size:4px 4px}.vw-title{display:flex;align-items:baseline;justify-content:space-between;gap:8px}.vw-title button.vw-more{display:none;padding:0 4px;border:0;background:none;color:var(--jp-content-link-color, inherit);font:inherit;cursor:pointer}.vw-more:after{content:"";display:inline-block;margin:0 0 2px 5px;padding:2px;border:solid;border-width:0 1px 1px 0;transform:rotate(45deg)}.vw-more[aria-expanded=true]:after{margin-bottom:0;transform:rotate(-135deg)}.vw-title button.vw-more:focus-visible{outline:2px solid var(--jp-brand-color1, Highlight);outline-offset:-2px}.vw-panel:has(>.vw-folded) .vw-title button.vw-more{display:block}.vw-panel:not([data-unfolded])>.vw-folded{display:none}.vw-subheading{margin-top:2px;border-bottom:1px solid #8884;line-height:17px}.vw-panel .widget-colorpicker.concise input{flex:none;width:26px;min-width:0}.vw-panel .widget-checkbox label{display:flex;align-items:center;gap:4px}.vw-panel .widget-checkbox input{margin:0}.vw-panel .widget-checkbox span:not(:empty){min-width:42px}.vw-panel .jupyter-button{line-height:20px}.vw-panel.jupyter-widgets-disconnected:not(.vw-panel *){opacity:.5;pointer-events:none}.vw-panel,.vw-tree,.vw-footer,.vw-upload,.vw-sheet{color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif)}.vw-refusal{color:var(--jp-error-color1, #d32f2f)}.vw-alert{margin-bottom:4px;padding:6px 10px;border-left:3px solid var(--jp-error-color1, #d32f2f);background:#d32f2f22;font-size:14px;line-height:1.4}.vw-upload,.vw-footer{display:flex;align-items:center;gap:8px;margin:2px 0 4px}.vw-upload span,.vw-footer span{opacity:.75}.vw-upload button,.vw-footer button,.vw-footer select,.vw-sheet .vw-button,.vw-control select,.vw-entry,.vw-readout{padding:1px 10px;border:1px solid #8886;border-radius:3px;background:#8882;color:inherit;font:inherit;white-space:nowrap}.vw-footer{flex-wrap:wrap;gap:2px 8px;margin-top:4px}.vw-footer b{flex:1 0 64px}.vw-footer span{flex:0 0 100%;overflow-wrap:anywhere}.vw-footer select{width:176px;padding:1px 4px}.vw-footer option{background:var(--jp-layout-color1, Canvas)}.vw-footer.vw-attention span{box-sizing:border-box;padding:2px 6px;border-left:3px solid var(--jp-warn-color1, #f57c00);background:#f57c0022;opacity:1}.vw-code{position:relative;display:flex;border:1px solid var(--jp-border-color1, #888)}.vw-code textarea,.vw-code pre.vw-numbers{box-sizing:border-box;margin:0;padding:4px 6px;border:0;border-radius:0;font:12px / 17px var(--jp-code-font-family, monospace)}.vw-code textarea{flex:1;margin-left:36px;background:var(--jp-layout-color1, transparent);color:var(--jp-ui-font-color0, inherit);tab-size:2;resize:vertical}.vw-code pre.vw-numbers{position:absolute;width:36px;height:100%;padding-bottom:24px;background:#8882;color:var(--jp-ui-font-color2, #888);text-align:right;overflow:hidden}.vw-box,.vw-control{display:flex}.vw-control{align-items:center;gap:4px}.vw-control span{flex:0 1 92px;text-align:right}.vw-checkbox{flex-direction:row-reverse;justify-content:flex-end}.vw-checkbox span{flex:none}.vw-control [type=range],.vw-control select{flex:1;width:60px}.vw-control [type=color]{width:26px;height:20px;padding:0}.vw-box[hidden]{display:none}.vw-readout{width:56px;padding:0 2px}.vw-control .vw-step{flex:0 0 auto;min-width:62px;font-variant-numeric:tabular-nums;text-align:left}.vw-control{margin:0;font-weight:inherit}.vw-control input{accent-color:var(--jp-brand-color1, #1976d2)}.vw-control [type=range]{touch-action:pan-y}.vw-control option{background:Canvas;color:CanvasText}.vw-sheet .vw-button:disabled,.vw-control :is(select,.vw-readout):disabled{opacity:.6}@media(pointer:coarse){.vw-panel{--jp-widgets-inline-height: 30px;--jp-widgets-slider-handle-size: 22px}.vw-panel :is(.widget-inline-hbox,.jupyter-button),.vw-title button.vw-more,.vw-sheet .vw-button,.vw-control,.vw-control :is(select,[type=range]){min-height:30px}.vw-control [type=checkbox]{width:20px;height:20px}.vw-control [type=color],.vw-control .vw-readout{height:26px}}.vw-tree{position:relative;box-sizing:border-box;height:200px;border:1px solid var(--jp-border-color2, #888);overflow:auto}.vw-row{position:absolute;right:0;left:0;display:flex;align-items:center;gap:2px;height:22px;white-space:nowrap;cursor:pointer}.vw-row:hover{background:var(--jp-layout-color2, #8882)}.vw-row[aria-selected=true]{background:#ffb02055}.vw-row button{flex:0 0 16px;padding:0;border:0;background:none;color:inherit;cursor:pointer}.vw-name{overflow:hidden;text-overflow:ellipsis}.vw-kind{margin:0 6px 0 auto;opacity:.6}
`;var zd=0,Jc=1,Gd=2;var xs=1,Wd=2,wr=3,_i=0,Ot=1,gn=2,si=0,Sr=1,jc=2,Qc=3,eh=4,Fn=5;var Wi=100,Hd=101,Xd=102,qd=103,fa=104,Bn=200,vn=201,pa=202,Yd=203,th=204,ys=205,$d=206,Kd=207,Zd=208,Jd=209,jd=210,Qd=211,ef=212,tf=213,nf=214,Uo=0,Fo=1,Bo=2,fr=3,Vo=4,ko=5,pi=6,zo=7,nh=0,rf=1,sf=2,Vn=0,ih=1,rh=2,sh=3,oh=4,ah=5,lh=6,ch=7;var hh=300,oi=301,xi=302,bs=303,ws=304,pr=1e3,dn=1001,mr=1002,it=1003,ma=1004;var uh=1005;var Nt=1006,of=1007;var Hi=1008;var tn=1009,dh=1010,fh=1011,Mr=1012,ga=1013,Cn=1014,gt=1015,nn=1016,va=1017,_a=1018,Xi=1020,ph=35902,mh=35899,gh=1021,vh=1022,Ut=1023,pn=1026,kn=1027,zn=1028,xa=1029,yi=1030,ya=1031;var ba=1033,Ss=33776,Ms=33777,Ts=33778,As=33779,wa=35840,Sa=35841,Ma=35842,Ta=35843,Aa=36196,Ea=37492,Ca=37496,Ra=37488,Ia=37489,Es=37490,Pa=37491,La=37808,Da=37809,Na=37810,Oa=37811,Ua=37812,Fa=37813,Ba=37814,Va=37815,ka=37816,za=37817,Ga=37818,Wa=37819,Ha=37820,Xa=37821,qa=36492,Ya=36494,$a=36495,Ka=36283,Za=36284,Cs=36285,Ja=36286;var is=2300,Go=2301,No=2302,Hc=2303,Xc=2400,qc=2401,Yc=2402;var af=3200;var _h=0,lf=1,ai="",Zt="srgb",Vi="srgb-linear",rs="linear",Je="srgb";var Oo=7680;var cf=519,hf=512,uf=513,df=514,xh=515,ff=516,pf=517,yh=518,bh=519,mf=35044;var wh="300 es",fn=2e3,ss=2001;function Rv(i){for(let e=i.length-1;e>=0;--e)if(i[e]>=65535)return!0;return!1}var Iv={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Iv.Float16Array=Float16Array);function Pv(i){return ArrayBuffer.isView(i)&&!(i instanceof DataView)}function os(i){return document.createElementNS("http://www.w3.org/1999/xhtml",i)}function gf(){let i=os("canvas");return i.style.display="block",i}var cd={},gr=null;function Sh(...i){let e="THREE."+i.shift();gr?gr("log",e,...i):console.log(e,...i)}function vf(i){let e=i[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=i[1];t&&t.isStackTrace?i[0]+=" "+t.getLocation():i[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return i}function Re(...i){i=vf(i);let e="THREE."+i.shift();if(gr)gr("warn",e,...i);else{let t=i[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...i)}}function De(...i){i=vf(i);let e="THREE."+i.shift();if(gr)gr("error",e,...i);else{let t=i[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...i)}}function Dn(...i){let e=i.join(" ");e in cd||(cd[e]=!0,Re(...i))}function _f(i,e,t){return new Promise(function(n,r){function s(){switch(i.clientWaitSync(e,i.SYNC_FLUSH_COMMANDS_BIT,0)){case i.WAIT_FAILED:r();break;case i.TIMEOUT_EXPIRED:setTimeout(s,t);break;default:n()}}setTimeout(s,t)})}var xf={[Uo]:Uo,[Bo]:pi,[Vo]:Vo,[fr]:ko,[Fo]:Fo,[pi]:Bo,[zo]:zo,[ko]:fr},Nn=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let r=n[e];if(r!==void 0){let s=r.indexOf(t);s!==-1&&r.splice(s,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let r=n.slice(0);for(let s=0,o=r.length;s<o;s++)r[s].call(this,e);e.target=null}}},Et=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],hd=1234567,ts=Math.PI/180,vr=180/Math.PI;function Tr(){let i=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(Et[i&255]+Et[i>>8&255]+Et[i>>16&255]+Et[i>>24&255]+"-"+Et[e&255]+Et[e>>8&255]+"-"+Et[e>>16&15|64]+Et[e>>24&255]+"-"+Et[t&63|128]+Et[t>>8&255]+"-"+Et[t>>16&255]+Et[t>>24&255]+Et[n&255]+Et[n>>8&255]+Et[n>>16&255]+Et[n>>24&255]).toLowerCase()}function Fe(i,e,t){return Math.max(e,Math.min(t,i))}function Mh(i,e){return(i%e+e)%e}function Lv(i,e,t,n,r){return n+(i-e)*(r-n)/(t-e)}function Dv(i,e,t){return i!==e?(t-i)/(e-i):0}function ns(i,e,t){return(1-t)*i+t*e}function Nv(i,e,t,n){return ns(i,e,1-Math.exp(-t*n))}function Ov(i,e=1){return e-Math.abs(Mh(i,e*2)-e)}function Uv(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*(3-2*i))}function Fv(i,e,t){return i<=e?0:i>=t?1:(i=(i-e)/(t-e),i*i*i*(i*(i*6-15)+10))}function Bv(i,e){return i+Math.floor(Math.random()*(e-i+1))}function Vv(i,e){return i+Math.random()*(e-i)}function kv(i){return i*(.5-Math.random())}function zv(i){i!==void 0&&(hd=i);let e=hd+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function Gv(i){return i*ts}function Wv(i){return i*vr}function Hv(i){return i>0&&Number.isInteger(i)&&2**Math.round(Math.log2(i))===i}function Xv(i){return Math.pow(2,Math.ceil(Math.log2(i)))}function Rs(i){return Math.pow(2,Math.floor(Math.log2(i)))}function qv(i,e,t,n,r){let s=Math.cos,o=Math.sin,a=s(t/2),l=o(t/2),c=s((e+n)/2),h=o((e+n)/2),u=s((e-n)/2),d=o((e-n)/2),f=s((n-e)/2),p=o((n-e)/2);switch(r){case"XYX":i.set(a*h,l*u,l*d,a*c);break;case"YZY":i.set(l*d,a*h,l*u,a*c);break;case"ZXZ":i.set(l*u,l*d,a*h,a*c);break;case"XZX":i.set(a*h,l*p,l*f,a*c);break;case"YXY":i.set(l*f,a*h,l*p,a*c);break;case"ZYZ":i.set(l*p,l*f,a*h,a*c);break;default:Re("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+r)}}function Th(i){switch(i.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function yf(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=Th(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(i/t,-1)}function bf(i,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return i;let t=Th(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(i*t)}var rt={DEG2RAD:ts,RAD2DEG:vr,generateUUID:Tr,clamp:Fe,euclideanModulo:Mh,mapLinear:Lv,inverseLerp:Dv,lerp:ns,damp:Nv,pingpong:Ov,smoothstep:Uv,smootherstep:Fv,randInt:Bv,randFloat:Vv,randFloatSpread:kv,seededRandom:zv,degToRad:Gv,radToDeg:Wv,isPowerOfTwo:Hv,ceilPowerOfTwo:Xv,floorPowerOfTwo:Rs,setQuaternionFromProperEuler:qv,normalize:bf,denormalize:yf},$e=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6],this.y=r[1]*t+r[4]*n+r[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Fe(this.x,e.x,t.x),this.y=Fe(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Fe(this.x,e,t),this.y=Fe(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Fe(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Fe(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),r=Math.sin(t),s=this.x-e.x,o=this.y-e.y;return this.x=s*n-o*r+e.x,this.y=s*r+o*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Wt=class{constructor(e=0,t=0,n=0,r=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=r}static slerpFlat(e,t,n,r,s,o,a){let l=n[r+0],c=n[r+1],h=n[r+2],u=n[r+3],d=s[o+0],f=s[o+1],p=s[o+2],v=s[o+3];if(u!==v||l!==d||c!==f||h!==p){let m=l*d+c*f+h*p+u*v;m<0&&(d=-d,f=-f,p=-p,v=-v,m=-m);let g=1-a;if(m<.9995){let b=Math.acos(m),A=Math.sin(b);g=Math.sin(g*b)/A,a=Math.sin(a*b)/A,l=l*g+d*a,c=c*g+f*a,h=h*g+p*a,u=u*g+v*a}else{l=l*g+d*a,c=c*g+f*a,h=h*g+p*a,u=u*g+v*a;let b=1/Math.sqrt(l*l+c*c+h*h+u*u);l*=b,c*=b,h*=b,u*=b}}e[t]=l,e[t+1]=c,e[t+2]=h,e[t+3]=u}static multiplyQuaternionsFlat(e,t,n,r,s,o){let a=n[r],l=n[r+1],c=n[r+2],h=n[r+3],u=s[o],d=s[o+1],f=s[o+2],p=s[o+3];return e[t]=a*p+h*u+l*f-c*d,e[t+1]=l*p+h*d+c*u-a*f,e[t+2]=c*p+h*f+a*d-l*u,e[t+3]=h*p-a*u-l*d-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,r){return this._x=e,this._y=t,this._z=n,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,r=e._y,s=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(n/2),h=a(r/2),u=a(s/2),d=l(n/2),f=l(r/2),p=l(s/2);switch(o){case"XYZ":this._x=d*h*u+c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u-d*f*p;break;case"YXZ":this._x=d*h*u+c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u+d*f*p;break;case"ZXY":this._x=d*h*u-c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u-d*f*p;break;case"ZYX":this._x=d*h*u-c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u+d*f*p;break;case"YZX":this._x=d*h*u+c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u-d*f*p;break;case"XZY":this._x=d*h*u-c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u+d*f*p;break;default:Re("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,r=Math.sin(n);return this._x=e.x*r,this._y=e.y*r,this._z=e.z*r,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],r=t[4],s=t[8],o=t[1],a=t[5],l=t[9],c=t[2],h=t[6],u=t[10],d=n+a+u;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(h-l)*f,this._y=(s-c)*f,this._z=(o-r)*f}else if(n>a&&n>u){let f=2*Math.sqrt(1+n-a-u);this._w=(h-l)/f,this._x=.25*f,this._y=(r+o)/f,this._z=(s+c)/f}else if(a>u){let f=2*Math.sqrt(1+a-n-u);this._w=(s-c)/f,this._x=(r+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+u-n-a);this._w=(o-r)/f,this._x=(s+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(Fe(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let r=Math.min(1,t/n);return this.slerp(e,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,r=e._y,s=e._z,o=e._w,a=t._x,l=t._y,c=t._z,h=t._w;return this._x=n*h+o*a+r*c-s*l,this._y=r*h+o*l+s*a-n*c,this._z=s*h+o*c+n*l-r*a,this._w=o*h-n*a-r*l-s*c,this._onChangeCallback(),this}slerp(e,t){let n=e._x,r=e._y,s=e._z,o=e._w,a=this.dot(e);a<0&&(n=-n,r=-r,s=-s,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);l=Math.sin(l*c)/h,t=Math.sin(t*c)/h,this._x=this._x*l+n*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),r=Math.sqrt(1-n),s=Math.sqrt(n);return this.set(r*Math.sin(e),r*Math.cos(e),s*Math.sin(t),s*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},R=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(ud.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(ud.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[3]*n+s[6]*r,this.y=s[1]*t+s[4]*n+s[7]*r,this.z=s[2]*t+s[5]*n+s[8]*r,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,n=this.y,r=this.z,s=e.elements,o=1/(s[3]*t+s[7]*n+s[11]*r+s[15]);return this.x=(s[0]*t+s[4]*n+s[8]*r+s[12])*o,this.y=(s[1]*t+s[5]*n+s[9]*r+s[13])*o,this.z=(s[2]*t+s[6]*n+s[10]*r+s[14])*o,this}applyQuaternion(e){let t=this.x,n=this.y,r=this.z,s=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*r-a*n),h=2*(a*t-s*r),u=2*(s*n-o*t);return this.x=t+l*c+o*u-a*h,this.y=n+l*h+a*c-s*u,this.z=r+l*u+s*h-o*c,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[4]*n+s[8]*r,this.y=s[1]*t+s[5]*n+s[9]*r,this.z=s[2]*t+s[6]*n+s[10]*r,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Fe(this.x,e.x,t.x),this.y=Fe(this.y,e.y,t.y),this.z=Fe(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Fe(this.x,e,t),this.y=Fe(this.y,e,t),this.z=Fe(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Fe(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let n=e.x,r=e.y,s=e.z,o=t.x,a=t.y,l=t.z;return this.x=r*l-s*a,this.y=s*o-n*l,this.z=n*a-r*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return bc.copy(this).projectOnVector(e),this.sub(bc)}reflect(e){return this.sub(bc.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Fe(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,r=this.z-e.z;return t*t+n*n+r*r}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){let r=Math.sin(t)*e;return this.x=r*Math.sin(n),this.y=Math.cos(t)*e,this.z=r*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),n=this.setFromMatrixColumn(e,1).length(),r=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=r,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},bc=new R,ud=new Wt,Me=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,r,s,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,r,s,o,a,l,c)}set(e,t,n,r,s,o,a,l,c){let h=this.elements;return h[0]=e,h[1]=r,h[2]=a,h[3]=t,h[4]=s,h[5]=l,h[6]=n,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,r=t.elements,s=this.elements,o=n[0],a=n[3],l=n[6],c=n[1],h=n[4],u=n[7],d=n[2],f=n[5],p=n[8],v=r[0],m=r[3],g=r[6],b=r[1],A=r[4],M=r[7],E=r[2],S=r[5],_=r[8];return s[0]=o*v+a*b+l*E,s[3]=o*m+a*A+l*S,s[6]=o*g+a*M+l*_,s[1]=c*v+h*b+u*E,s[4]=c*m+h*A+u*S,s[7]=c*g+h*M+u*_,s[2]=d*v+f*b+p*E,s[5]=d*m+f*A+p*S,s[8]=d*g+f*M+p*_,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8];return t*o*h-t*a*c-n*s*h+n*a*l+r*s*c-r*o*l}invert(){let e=this.elements,t=e[0],n=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],u=h*o-a*c,d=a*l-h*s,f=c*s-o*l,p=t*u+n*d+r*f;if(p===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/p;return e[0]=u*v,e[1]=(r*c-h*n)*v,e[2]=(a*n-r*o)*v,e[3]=d*v,e[4]=(h*t-r*l)*v,e[5]=(r*s-a*t)*v,e[6]=f*v,e[7]=(n*l-c*t)*v,e[8]=(o*t-n*s)*v,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,r,s,o,a){let l=Math.cos(s),c=Math.sin(s);return this.set(n*l,n*c,-n*(l*o+c*a)+o+e,-r*c,r*l,-r*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return Dn("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(wc.makeScale(e,t)),this}rotate(e){return Dn("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(wc.makeRotation(-e)),this}translate(e,t){return Dn("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(wc.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let r=0;r<9;r++)if(t[r]!==n[r])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},wc=new Me,dd=new Me().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),fd=new Me().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function Yv(){let i={enabled:!0,workingColorSpace:Vi,spaces:{},convert:function(r,s,o){return this.enabled===!1||s===o||!s||!o||(this.spaces[s].transfer===Je&&(r.r=ei(r.r),r.g=ei(r.g),r.b=ei(r.b)),this.spaces[s].primaries!==this.spaces[o].primaries&&(r.applyMatrix3(this.spaces[s].toXYZ),r.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===Je&&(r.r=dr(r.r),r.g=dr(r.g),r.b=dr(r.b))),r},workingToColorSpace:function(r,s){return this.convert(r,this.workingColorSpace,s)},colorSpaceToWorking:function(r,s){return this.convert(r,s,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===ai?rs:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,s=this.workingColorSpace){return r.fromArray(this.spaces[s].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,s,o){return r.copy(this.spaces[o].fromXYZ).multiply(this.spaces[s].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return i.define({[Vi]:{primaries:e,whitePoint:n,transfer:rs,toXYZ:dd,fromXYZ:fd,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:Zt},outputColorSpaceConfig:{drawingBufferColorSpace:Zt}},[Zt]:{primaries:e,whitePoint:n,transfer:Je,toXYZ:dd,fromXYZ:fd,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:Zt}}}),i}var Ge=Yv();function ei(i){return i<.04045?i*.0773993808:Math.pow(i*.9478672986+.0521327014,2.4)}function dr(i){return i<.0031308?i*12.92:1.055*Math.pow(i,.41666)-.055}var Ji,Wo=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{Ji===void 0&&(Ji=os("canvas")),Ji.width=e.width,Ji.height=e.height;let r=Ji.getContext("2d");e instanceof ImageData?r.putImageData(e,0,0):r.drawImage(e,0,0,e.width,e.height),n=Ji}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=os("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let r=n.getImageData(0,0,e.width,e.height),s=r.data;for(let o=0;o<s.length;o++)s[o]=ei(s[o]/255)*255;return n.putImageData(r,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.floor(ei(t[n]/255)*255):t[n]=ei(t[n]);return{data:t,width:e.width,height:e.height}}else return Re("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},$v=0,_r=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:$v++}),this.uuid=Tr(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},r=this.data;if(r!==null){let s;if(Array.isArray(r)){s=[];for(let o=0,a=r.length;o<a;o++)r[o].isDataTexture?s.push(Sc(r[o].image)):s.push(Sc(r[o]))}else s=Sc(r);n.url=s}return t||(e.images[this.uuid]=n),n}};function Sc(i){return typeof HTMLImageElement<"u"&&i instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&i instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&i instanceof ImageBitmap?Wo.getDataURL(i):i.data?{data:Array.from(i.data),width:i.width,height:i.height,type:i.data.constructor.name}:(Re("Texture: Unable to serialize Texture."),{})}var Kv=0,Mc=new R,Rt=class i extends Nn{constructor(e=i.DEFAULT_IMAGE,t=i.DEFAULT_MAPPING,n=dn,r=dn,s=Nt,o=Hi,a=Ut,l=tn,c=i.DEFAULT_ANISOTROPY,h=ai){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Kv++}),this.uuid=Tr(),this.name="",this.source=new _r(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=r,this.magFilter=s,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new $e(0,0),this.repeat=new $e(1,1),this.center=new $e(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new Me,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Mc).x}get height(){return this.source.getSize(Mc).y}get depth(){return this.source.getSize(Mc).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Re(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Re(`Texture.setValues(): property '${t}' does not exist.`);continue}r&&n&&r.isVector2&&n.isVector2||r&&n&&r.isVector3&&n.isVector3||r&&n&&r.isMatrix3&&n.isMatrix3?r.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==hh)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case pr:e.x=e.x-Math.floor(e.x);break;case dn:e.x=e.x<0?0:1;break;case mr:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case pr:e.y=e.y-Math.floor(e.y);break;case dn:e.y=e.y<0?0:1;break;case mr:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Rt.DEFAULT_IMAGE=null;Rt.DEFAULT_MAPPING=hh;Rt.DEFAULT_ANISOTROPY=1;var He=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,r=1){this.x=e,this.y=t,this.z=n,this.w=r}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,r){return this.x=e,this.y=t,this.z=n,this.w=r,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,r=this.z,s=this.w,o=e.elements;return this.x=o[0]*t+o[4]*n+o[8]*r+o[12]*s,this.y=o[1]*t+o[5]*n+o[9]*r+o[13]*s,this.z=o[2]*t+o[6]*n+o[10]*r+o[14]*s,this.w=o[3]*t+o[7]*n+o[11]*r+o[15]*s,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Fe(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,r,s,l=e.elements,c=l[0],h=l[4],u=l[8],d=l[1],f=l[5],p=l[9],v=l[2],m=l[6],g=l[10];if(Math.abs(h-d)<.01&&Math.abs(u-v)<.01&&Math.abs(p-m)<.01){if(Math.abs(h+d)<.1&&Math.abs(u+v)<.1&&Math.abs(p+m)<.1&&Math.abs(c+f+g-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let A=(c+1)/2,M=(f+1)/2,E=(g+1)/2,S=(h+d)/4,_=(u+v)/4,w=(p+m)/4;return A>M&&A>E?A<.01?(n=0,r=.707106781,s=.707106781):(n=Math.sqrt(A),r=S/n,s=_/n):M>E?M<.01?(n=.707106781,r=0,s=.707106781):(r=Math.sqrt(M),n=S/r,s=w/r):E<.01?(n=.707106781,r=.707106781,s=0):(s=Math.sqrt(E),n=_/s,r=w/s),this.set(n,r,s,t),this}let b=Math.sqrt((m-p)*(m-p)+(u-v)*(u-v)+(d-h)*(d-h));return Math.abs(b)<.001&&(b=1),this.x=(m-p)/b,this.y=(u-v)/b,this.z=(d-h)/b,this.w=Math.acos((c+f+g-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Fe(this.x,e.x,t.x),this.y=Fe(this.y,e.y,t.y),this.z=Fe(this.z,e.z,t.z),this.w=Fe(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Fe(this.x,e,t),this.y=Fe(this.y,e,t),this.z=Fe(this.z,e,t),this.w=Fe(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Fe(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Ho=class extends Nn{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Nt,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new He(0,0,e,t),this.scissorTest=!1,this.viewport=new He(0,0,e,t),this.textures=[];let r=n.count;for(let s=0;s<r;s++)this.textures[s]=new Rt({width:e,height:t,depth:n.depth}),this.textures[s].isRenderTargetTexture=!0,this.textures[s].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:Nt,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let s=0,o=this.textures.length;s<o;s++){let a=this.textures[s],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=n,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let r=this._depthTexture;this.textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=e,r.image.height=t,r.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let r=Object.assign({},e.textures[t].image);this.textures[t].source=new _r(r)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},et=class extends Ho{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},ki=class extends Rt{constructor(e=null,t=1,n=1,r=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:r},this.magFilter=it,this.minFilter=it,this.wrapR=dn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Xo=class extends Rt{constructor(e=null,t=1,n=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:r},this.magFilter=it,this.minFilter=it,this.wrapR=dn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var _e=class i{static{this.prototype.isMatrix4=!0}constructor(e,t,n,r,s,o,a,l,c,h,u,d,f,p,v,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,r,s,o,a,l,c,h,u,d,f,p,v,m)}set(e,t,n,r,s,o,a,l,c,h,u,d,f,p,v,m){let g=this.elements;return g[0]=e,g[4]=t,g[8]=n,g[12]=r,g[1]=s,g[5]=o,g[9]=a,g[13]=l,g[2]=c,g[6]=h,g[10]=u,g[14]=d,g[3]=f,g[7]=p,g[11]=v,g[15]=m,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new i().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,r=1/ji.setFromMatrixColumn(e,0).length(),s=1/ji.setFromMatrixColumn(e,1).length(),o=1/ji.setFromMatrixColumn(e,2).length();return t[0]=n[0]*r,t[1]=n[1]*r,t[2]=n[2]*r,t[3]=0,t[4]=n[4]*s,t[5]=n[5]*s,t[6]=n[6]*s,t[7]=0,t[8]=n[8]*o,t[9]=n[9]*o,t[10]=n[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,r=e.y,s=e.z,o=Math.cos(n),a=Math.sin(n),l=Math.cos(r),c=Math.sin(r),h=Math.cos(s),u=Math.sin(s);if(e.order==="XYZ"){let d=o*h,f=o*u,p=a*h,v=a*u;t[0]=l*h,t[4]=-l*u,t[8]=c,t[1]=f+p*c,t[5]=d-v*c,t[9]=-a*l,t[2]=v-d*c,t[6]=p+f*c,t[10]=o*l}else if(e.order==="YXZ"){let d=l*h,f=l*u,p=c*h,v=c*u;t[0]=d+v*a,t[4]=p*a-f,t[8]=o*c,t[1]=o*u,t[5]=o*h,t[9]=-a,t[2]=f*a-p,t[6]=v+d*a,t[10]=o*l}else if(e.order==="ZXY"){let d=l*h,f=l*u,p=c*h,v=c*u;t[0]=d-v*a,t[4]=-o*u,t[8]=p+f*a,t[1]=f+p*a,t[5]=o*h,t[9]=v-d*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let d=o*h,f=o*u,p=a*h,v=a*u;t[0]=l*h,t[4]=p*c-f,t[8]=d*c+v,t[1]=l*u,t[5]=v*c+d,t[9]=f*c-p,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let d=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=v-d*u,t[8]=p*u+f,t[1]=u,t[5]=o*h,t[9]=-a*h,t[2]=-c*h,t[6]=f*u+p,t[10]=d-v*u}else if(e.order==="XZY"){let d=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=-u,t[8]=c*h,t[1]=d*u+v,t[5]=o*h,t[9]=f*u-p,t[2]=p*u-f,t[6]=a*h,t[10]=v*u+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(Zv,e,Jv)}lookAt(e,t,n){let r=this.elements;return $t.subVectors(e,t),$t.lengthSq()===0&&($t.z=1),$t.normalize(),hi.crossVectors(n,$t),hi.lengthSq()===0&&(Math.abs(n.z)===1?$t.x+=1e-4:$t.z+=1e-4,$t.normalize(),hi.crossVectors(n,$t)),hi.normalize(),io.crossVectors($t,hi),r[0]=hi.x,r[4]=io.x,r[8]=$t.x,r[1]=hi.y,r[5]=io.y,r[9]=$t.y,r[2]=hi.z,r[6]=io.z,r[10]=$t.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,r=t.elements,s=this.elements,o=n[0],a=n[4],l=n[8],c=n[12],h=n[1],u=n[5],d=n[9],f=n[13],p=n[2],v=n[6],m=n[10],g=n[14],b=n[3],A=n[7],M=n[11],E=n[15],S=r[0],_=r[4],w=r[8],N=r[12],I=r[1],O=r[5],z=r[9],L=r[13],V=r[2],W=r[6],Z=r[10],k=r[14],J=r[3],H=r[7],j=r[11],ve=r[15];return s[0]=o*S+a*I+l*V+c*J,s[4]=o*_+a*O+l*W+c*H,s[8]=o*w+a*z+l*Z+c*j,s[12]=o*N+a*L+l*k+c*ve,s[1]=h*S+u*I+d*V+f*J,s[5]=h*_+u*O+d*W+f*H,s[9]=h*w+u*z+d*Z+f*j,s[13]=h*N+u*L+d*k+f*ve,s[2]=p*S+v*I+m*V+g*J,s[6]=p*_+v*O+m*W+g*H,s[10]=p*w+v*z+m*Z+g*j,s[14]=p*N+v*L+m*k+g*ve,s[3]=b*S+A*I+M*V+E*J,s[7]=b*_+A*O+M*W+E*H,s[11]=b*w+A*z+M*Z+E*j,s[15]=b*N+A*L+M*k+E*ve,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],r=e[8],s=e[12],o=e[1],a=e[5],l=e[9],c=e[13],h=e[2],u=e[6],d=e[10],f=e[14],p=e[3],v=e[7],m=e[11],g=e[15],b=l*f-c*d,A=a*f-c*u,M=a*d-l*u,E=o*f-c*h,S=o*d-l*h,_=o*u-a*h;return t*(v*b-m*A+g*M)-n*(p*b-m*E+g*S)+r*(p*A-v*E+g*_)-s*(p*M-v*S+m*_)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],r=e[8],s=e[1],o=e[5],a=e[9],l=e[2],c=e[6],h=e[10];return t*(o*h-a*c)-n*(s*h-a*l)+r*(s*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let r=this.elements;return e.isVector3?(r[12]=e.x,r[13]=e.y,r[14]=e.z):(r[12]=e,r[13]=t,r[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],u=e[9],d=e[10],f=e[11],p=e[12],v=e[13],m=e[14],g=e[15],b=t*a-n*o,A=t*l-r*o,M=t*c-s*o,E=n*l-r*a,S=n*c-s*a,_=r*c-s*l,w=h*v-u*p,N=h*m-d*p,I=h*g-f*p,O=u*m-d*v,z=u*g-f*v,L=d*g-f*m,V=b*L-A*z+M*O+E*I-S*N+_*w;if(V===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let W=1/V;return e[0]=(a*L-l*z+c*O)*W,e[1]=(r*z-n*L-s*O)*W,e[2]=(v*_-m*S+g*E)*W,e[3]=(d*S-u*_-f*E)*W,e[4]=(l*I-o*L-c*N)*W,e[5]=(t*L-r*I+s*N)*W,e[6]=(m*M-p*_-g*A)*W,e[7]=(h*_-d*M+f*A)*W,e[8]=(o*z-a*I+c*w)*W,e[9]=(n*I-t*z-s*w)*W,e[10]=(p*S-v*M+g*b)*W,e[11]=(u*M-h*S-f*b)*W,e[12]=(a*N-o*O-l*w)*W,e[13]=(t*O-n*N+r*w)*W,e[14]=(v*A-p*E-m*b)*W,e[15]=(h*E-u*A+d*b)*W,this}scale(e){let t=this.elements,n=e.x,r=e.y,s=e.z;return t[0]*=n,t[4]*=r,t[8]*=s,t[1]*=n,t[5]*=r,t[9]*=s,t[2]*=n,t[6]*=r,t[10]*=s,t[3]*=n,t[7]*=r,t[11]*=s,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],r=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,r))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),r=Math.sin(t),s=1-n,o=e.x,a=e.y,l=e.z,c=s*o,h=s*a;return this.set(c*o+n,c*a-r*l,c*l+r*a,0,c*a+r*l,h*a+n,h*l-r*o,0,c*l-r*a,h*l+r*o,s*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,r,s,o){return this.set(1,n,s,0,e,1,o,0,t,r,1,0,0,0,0,1),this}compose(e,t,n){let r=this.elements,s=t._x,o=t._y,a=t._z,l=t._w,c=s+s,h=o+o,u=a+a,d=s*c,f=s*h,p=s*u,v=o*h,m=o*u,g=a*u,b=l*c,A=l*h,M=l*u,E=n.x,S=n.y,_=n.z;return r[0]=(1-(v+g))*E,r[1]=(f+M)*E,r[2]=(p-A)*E,r[3]=0,r[4]=(f-M)*S,r[5]=(1-(d+g))*S,r[6]=(m+b)*S,r[7]=0,r[8]=(p+A)*_,r[9]=(m-b)*_,r[10]=(1-(d+v))*_,r[11]=0,r[12]=e.x,r[13]=e.y,r[14]=e.z,r[15]=1,this}decompose(e,t,n){let r=this.elements;e.x=r[12],e.y=r[13],e.z=r[14];let s=this.determinantAffine();if(s===0)return n.set(1,1,1),t.identity(),this;let o=ji.set(r[0],r[1],r[2]).length(),a=ji.set(r[4],r[5],r[6]).length(),l=ji.set(r[8],r[9],r[10]).length();s<0&&(o=-o),wn.copy(this);let c=1/o,h=1/a,u=1/l;return wn.elements[0]*=c,wn.elements[1]*=c,wn.elements[2]*=c,wn.elements[4]*=h,wn.elements[5]*=h,wn.elements[6]*=h,wn.elements[8]*=u,wn.elements[9]*=u,wn.elements[10]*=u,t.setFromRotationMatrix(wn),n.x=o,n.y=a,n.z=l,this}makePerspective(e,t,n,r,s,o,a=fn,l=!1){let c=this.elements,h=2*s/(t-e),u=2*s/(n-r),d=(t+e)/(t-e),f=(n+r)/(n-r),p,v;if(l)p=s/(o-s),v=o*s/(o-s);else if(a===fn)p=-(o+s)/(o-s),v=-2*o*s/(o-s);else if(a===ss)p=-o/(o-s),v=-o*s/(o-s);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=u,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,n,r,s,o,a=fn,l=!1){let c=this.elements,h=2/(t-e),u=2/(n-r),d=-(t+e)/(t-e),f=-(n+r)/(n-r),p,v;if(l)p=1/(o-s),v=o/(o-s);else if(a===fn)p=-2/(o-s),v=-(o+s)/(o-s);else if(a===ss)p=-1/(o-s),v=-s/(o-s);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=u,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let r=0;r<16;r++)if(t[r]!==n[r])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},ji=new R,wn=new _e,Zv=new R(0,0,0),Jv=new R(1,1,1),hi=new R,io=new R,$t=new R,pd=new _e,md=new Wt,On=class i{constructor(e=0,t=0,n=0,r=i.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=r}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,r=this._order){return this._x=e,this._y=t,this._z=n,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let r=e.elements,s=r[0],o=r[4],a=r[8],l=r[1],c=r[5],h=r[9],u=r[2],d=r[6],f=r[10];switch(t){case"XYZ":this._y=Math.asin(Fe(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,s)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Fe(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-u,s),this._z=0);break;case"ZXY":this._x=Math.asin(Fe(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-u,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,s));break;case"ZYX":this._y=Math.asin(-Fe(u,-1,1)),Math.abs(u)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,s)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Fe(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-u,s)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Fe(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,s)):(this._x=Math.atan2(-h,f),this._y=0);break;default:Re("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return pd.makeRotationFromQuaternion(e),this.setFromRotationMatrix(pd,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return md.setFromEuler(this),this.setFromQuaternion(md,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};On.DEFAULT_ORDER="XYZ";var as=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},jv=0,gd=new R,Qi=new Wt,Kn=new _e,ro=new R,Zr=new R,Qv=new R,e_=new Wt,vd=new R(1,0,0),_d=new R(0,1,0),xd=new R(0,0,1),yd={type:"added"},t_={type:"removed"},er={type:"childadded",child:null},Tc={type:"childremoved",child:null},Ac=!0,Ec=!0,mn=class i extends Nn{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:jv++}),this.uuid=Tr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=i.DEFAULT_UP.clone();let e=new R,t=new On,n=new Wt,r=new R(1,1,1);function s(){n.setFromEuler(t,!1)}function o(){t.setFromQuaternion(n,void 0,!1)}t._onChange(s),n._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{value:new _e},normalMatrix:{value:new Me}}),this.matrix=new _e,this.matrixWorld=new _e,this.matrixAutoUpdate=Ac,this.matrixWorldAutoUpdate=Ec,this.matrixWorldNeedsUpdate=!1,this.layers=new as,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return Qi.setFromAxisAngle(e,t),this.quaternion.multiply(Qi),this}rotateOnWorldAxis(e,t){return Qi.setFromAxisAngle(e,t),this.quaternion.premultiply(Qi),this}rotateX(e){return this.rotateOnAxis(vd,e)}rotateY(e){return this.rotateOnAxis(_d,e)}rotateZ(e){return this.rotateOnAxis(xd,e)}translateOnAxis(e,t){return gd.copy(e).applyQuaternion(this.quaternion),this.position.add(gd.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(vd,e)}translateY(e){return this.translateOnAxis(_d,e)}translateZ(e){return this.translateOnAxis(xd,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(Kn.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?ro.copy(e):ro.set(e,t,n);let r=this.parent;this.updateWorldMatrix(!0,!1),Zr.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?Kn.lookAt(Zr,ro,this.up):Kn.lookAt(ro,Zr,this.up),this.quaternion.setFromRotationMatrix(Kn),r&&(Kn.extractRotation(r.matrixWorld),Qi.setFromRotationMatrix(Kn),this.quaternion.premultiply(Qi.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(De("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(yd),er.child=e,this.dispatchEvent(er),er.child=null):De("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(t_),Tc.child=e,this.dispatchEvent(Tc),Tc.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),Kn.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),Kn.multiply(e.parent.matrixWorld)),e.applyMatrix4(Kn),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(yd),er.child=e,this.dispatchEvent(er),er.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,r=this.children.length;n<r;n++){let o=this.children[n].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Zr,e,Qv),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Zr,e_,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,r=t.length;n<r;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,r=t.length;n<r;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,r=e.z,s=this.matrix.elements;s[12]+=t-s[0]*t-s[4]*n-s[8]*r,s[13]+=n-s[1]*t-s[5]*n-s[9]*r,s[14]+=r-s[2]*t-s[6]*n-s[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,r=t.length;n<r;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let r=this.parent;if(e===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let s=this.children;for(let o=0,a=s.length;o<a;o++)s[o].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(a=>({...a})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(e),r.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function s(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=s(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let u=l[c];s(e.shapes,u)}else s(e.shapes,l)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(s(e.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(s(e.materials,this.material[l]));r.material=a}else r.material=s(e.materials,this.material);if(this.children.length>0){r.children=[];for(let a=0;a<this.children.length;a++)r.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){r.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];r.animations.push(s(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),h=o(e.images),u=o(e.shapes),d=o(e.skeletons),f=o(e.animations),p=o(e.nodes);a.length>0&&(n.geometries=a),l.length>0&&(n.materials=l),c.length>0&&(n.textures=c),h.length>0&&(n.images=h),u.length>0&&(n.shapes=u),d.length>0&&(n.skeletons=d),f.length>0&&(n.animations=f),p.length>0&&(n.nodes=p)}return n.object=r,n;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let r=e.children[n];this.add(r.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Dn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Ac}static set DEFAULT_MATRIX_AUTO_UPDATE(e){Dn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Ac=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Dn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Ec}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){Dn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Ec=e}};mn.DEFAULT_UP=new R(0,1,0);var Bi=class extends mn{constructor(){super(),this.isGroup=!0,this.type="Group"}},n_={type:"move"},xr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Bi,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Bi,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new R,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new R),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Bi,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new R,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new R,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let r=null,s=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let v of e.hand.values()){let m=t.getJointPose(v,n),g=this._getHandJoint(c,v);m!==null&&(g.matrix.fromArray(m.transform.matrix),g.matrix.decompose(g.position,g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=m.radius),g.visible=m!==null}let h=c.joints["index-finger-tip"],u=c.joints["thumb-tip"],d=h.position.distanceTo(u.position),f=.02,p=.005;c.inputState.pinching&&d>f+p?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&d<=f-p&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(s=t.getPose(e.gripSpace,n),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(r=t.getPose(e.targetRaySpace,n),r===null&&s!==null&&(r=s),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(r.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(n_)))}return a!==null&&(a.visible=r!==null),l!==null&&(l.visible=s!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new Bi;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},wf={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Sn={h:0,s:0,l:0},Di={h:0,s:0,l:0};function Cc(i,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?i+(e-i)*6*t:t<1/2?e:t<2/3?i+(e-i)*6*(2/3-t):i}var Xe=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let r=e;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=Zt){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,Ge.colorSpaceToWorking(this,t),this}setRGB(e,t,n,r=Ge.workingColorSpace){return this.r=e,this.g=t,this.b=n,Ge.colorSpaceToWorking(this,r),this}setHSL(e,t,n,r=Ge.workingColorSpace){if(e=Mh(e,1),t=Fe(t,0,1),n=Fe(n,0,1),t===0)this.r=this.g=this.b=n;else{let s=n<=.5?n*(1+t):n+t-n*t,o=2*n-s;this.r=Cc(o,s,e+1/3),this.g=Cc(o,s,e),this.b=Cc(o,s,e-1/3)}return Ge.colorSpaceToWorking(this,r),this}setStyle(e,t=Zt){function n(s){s!==void 0&&parseFloat(s)<1&&Re("Color: Alpha component of "+e+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(e)){let s,o=r[1],a=r[2];switch(o){case"rgb":case"rgba":if(s=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(255,parseInt(s[1],10))/255,Math.min(255,parseInt(s[2],10))/255,Math.min(255,parseInt(s[3],10))/255,t);if(s=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setRGB(Math.min(100,parseFloat(s[1]))/100,Math.min(100,parseFloat(s[2]))/100,Math.min(100,parseFloat(s[3]))/100,t);break;case"hsl":case"hsla":if(s=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return n(s[4]),this.setHSL(parseFloat(s[1])/360,parseFloat(s[2])/100,parseFloat(s[3])/100,t);break;default:Re("Color: Unknown color model "+e)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(e)){let s=r[1],o=s.length;if(o===3)return this.setRGB(parseInt(s.charAt(0),16)/15,parseInt(s.charAt(1),16)/15,parseInt(s.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(s,16),t);Re("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=Zt){let n=wf[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Re("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=ei(e.r),this.g=ei(e.g),this.b=ei(e.b),this}copyLinearToSRGB(e){return this.r=dr(e.r),this.g=dr(e.g),this.b=dr(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=Zt){return Ge.workingToColorSpace(Ct.copy(this),e),Math.round(Fe(Ct.r*255,0,255))*65536+Math.round(Fe(Ct.g*255,0,255))*256+Math.round(Fe(Ct.b*255,0,255))}getHexString(e=Zt){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=Ge.workingColorSpace){Ge.workingToColorSpace(Ct.copy(this),t);let n=Ct.r,r=Ct.g,s=Ct.b,o=Math.max(n,r,s),a=Math.min(n,r,s),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let u=o-a;switch(c=h<=.5?u/(o+a):u/(2-o-a),o){case n:l=(r-s)/u+(r<s?6:0);break;case r:l=(s-n)/u+2;break;case s:l=(n-r)/u+4;break}l/=6}return e.h=l,e.s=c,e.l=h,e}getRGB(e,t=Ge.workingColorSpace){return Ge.workingToColorSpace(Ct.copy(this),t),e.r=Ct.r,e.g=Ct.g,e.b=Ct.b,e}getStyle(e=Zt){Ge.workingToColorSpace(Ct.copy(this),e);let t=Ct.r,n=Ct.g,r=Ct.b;return e!==Zt?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(r*255)})`}offsetHSL(e,t,n){return this.getHSL(Sn),this.setHSL(Sn.h+e,Sn.s+t,Sn.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(Sn),e.getHSL(Di),Sn.s===0&&(Sn.h=Di.h),Di.s===0&&(Di.h=Sn.h);let n=ns(Sn.h,Di.h,t),r=ns(Sn.s,Di.s,t),s=ns(Sn.l,Di.l,t);return this.setHSL(n,r,s),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.g,r=this.b,s=e.elements;return this.r=s[0]*t+s[3]*n+s[6]*r,this.g=s[1]*t+s[4]*n+s[7]*r,this.b=s[2]*t+s[5]*n+s[8]*r,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Ct=new Xe;Xe.NAMES=wf;var ls=class extends mn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new On,this.environmentIntensity=1,this.environmentRotation=new On,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Mn=new R,Zn=new R,Rc=new R,Jn=new R,tr=new R,nr=new R,bd=new R,Ic=new R,Pc=new R,Lc=new R,Dc=new He,Nc=new He,Oc=new He,ti=class i{constructor(e=new R,t=new R,n=new R){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,r){r.subVectors(n,t),Mn.subVectors(e,t),r.cross(Mn);let s=r.lengthSq();return s>0?r.multiplyScalar(1/Math.sqrt(s)):r.set(0,0,0)}static getBarycoord(e,t,n,r,s){Mn.subVectors(r,t),Zn.subVectors(n,t),Rc.subVectors(e,t);let o=Mn.dot(Mn),a=Mn.dot(Zn),l=Mn.dot(Rc),c=Zn.dot(Zn),h=Zn.dot(Rc),u=o*c-a*a;if(u===0)return s.set(0,0,0),null;let d=1/u,f=(c*l-a*h)*d,p=(o*h-a*l)*d;return s.set(1-f-p,p,f)}static containsPoint(e,t,n,r){return this.getBarycoord(e,t,n,r,Jn)===null?!1:Jn.x>=0&&Jn.y>=0&&Jn.x+Jn.y<=1}static getInterpolation(e,t,n,r,s,o,a,l){return this.getBarycoord(e,t,n,r,Jn)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(s,Jn.x),l.addScaledVector(o,Jn.y),l.addScaledVector(a,Jn.z),l)}static getInterpolatedAttribute(e,t,n,r,s,o){return Dc.setScalar(0),Nc.setScalar(0),Oc.setScalar(0),Dc.fromBufferAttribute(e,t),Nc.fromBufferAttribute(e,n),Oc.fromBufferAttribute(e,r),o.setScalar(0),o.addScaledVector(Dc,s.x),o.addScaledVector(Nc,s.y),o.addScaledVector(Oc,s.z),o}static isFrontFacing(e,t,n,r){return Mn.subVectors(n,t),Zn.subVectors(e,t),Mn.cross(Zn).dot(r)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,r){return this.a.copy(e[t]),this.b.copy(e[n]),this.c.copy(e[r]),this}setFromAttributeAndIndices(e,t,n,r){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,r),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Mn.subVectors(this.c,this.b),Zn.subVectors(this.a,this.b),Mn.cross(Zn).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return i.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return i.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,r,s){return i.getInterpolation(e,this.a,this.b,this.c,t,n,r,s)}containsPoint(e){return i.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return i.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,r=this.b,s=this.c,o,a;tr.subVectors(r,n),nr.subVectors(s,n),Ic.subVectors(e,n);let l=tr.dot(Ic),c=nr.dot(Ic);if(l<=0&&c<=0)return t.copy(n);Pc.subVectors(e,r);let h=tr.dot(Pc),u=nr.dot(Pc);if(h>=0&&u<=h)return t.copy(r);let d=l*u-h*c;if(d<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),t.copy(n).addScaledVector(tr,o);Lc.subVectors(e,s);let f=tr.dot(Lc),p=nr.dot(Lc);if(p>=0&&f<=p)return t.copy(s);let v=f*c-l*p;if(v<=0&&c>=0&&p<=0)return a=c/(c-p),t.copy(n).addScaledVector(nr,a);let m=h*p-f*u;if(m<=0&&u-h>=0&&f-p>=0)return bd.subVectors(s,r),a=(u-h)/(u-h+(f-p)),t.copy(r).addScaledVector(bd,a);let g=1/(m+v+d);return o=v*g,a=d*g,t.copy(n).addScaledVector(tr,o).addScaledVector(nr,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},It=class{constructor(e=new R(1/0,1/0,1/0),t=new R(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(Tn.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(Tn.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=Tn.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let s=n.getAttribute("position");if(t===!0&&s!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let o=0,a=s.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,Tn):Tn.fromBufferAttribute(s,o),Tn.applyMatrix4(e.matrixWorld),this.expandByPoint(Tn);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),so.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),so.copy(n.boundingBox)),so.applyMatrix4(e.matrixWorld),this.union(so)}let r=e.children;for(let s=0,o=r.length;s<o;s++)this.expandByObject(r[s],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Tn),Tn.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(Jr),oo.subVectors(this.max,Jr),ir.subVectors(e.a,Jr),rr.subVectors(e.b,Jr),sr.subVectors(e.c,Jr),!Uc(i_,ir,rr,sr,oo)))return!1;ui.subVectors(rr,ir),di.subVectors(sr,rr),Ni.subVectors(ir,sr);let t=[0,-ui.z,ui.y,0,-di.z,di.y,0,-Ni.z,Ni.y,ui.z,0,-ui.x,di.z,0,-di.x,Ni.z,0,-Ni.x,-ui.y,ui.x,0,-di.y,di.x,0,-Ni.y,Ni.x,0];return Uc(t,ir,rr,sr,oo)?(ao.crossVectors(ui,di),t=[ao.x,ao.y,ao.z],Uc(t,ir,rr,sr,oo)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Tn).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Tn).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(jn[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),jn[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),jn[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),jn[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),jn[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),jn[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),jn[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),jn[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(jn),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},jn=[new R,new R,new R,new R,new R,new R,new R,new R],Tn=new R,so=new It,ir=new R,rr=new R,sr=new R,ui=new R,di=new R,Ni=new R,Jr=new R,oo=new R,ao=new R,Oi=new R,i_=[1,0,0,0,1,0,0,0,1];function Uc(i,e,t,n,r){for(let s=0,o=i.length-3;s<=o;s+=3){Oi.fromArray(i,s);let a=r.x*Math.abs(Oi.x)+r.y*Math.abs(Oi.y)+r.z*Math.abs(Oi.z),l=e.dot(Oi),c=t.dot(Oi),h=n.dot(Oi);if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var mt=new R,lo=new $e,r_=0,wt=class extends Nn{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:r_++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=n,this.usage=mf,this.updateRanges=[],this.gpuType=gt,this.version=0,this._normalizationScale=e!==void 0?Th(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let r=0,s=this.itemSize;r<s;r++)this.array[e+r]=t.array[n+r];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)lo.fromBufferAttribute(this,t),lo.applyMatrix3(e),this.setXY(t,lo.x,lo.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)mt.fromBufferAttribute(this,t),mt.applyMatrix3(e),this.setXYZ(t,mt.x,mt.y,mt.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)mt.fromBufferAttribute(this,t),mt.applyMatrix4(e),this.setXYZ(t,mt.x,mt.y,mt.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)mt.fromBufferAttribute(this,t),mt.applyNormalMatrix(e),this.setXYZ(t,mt.x,mt.y,mt.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)mt.fromBufferAttribute(this,t),mt.transformDirection(e),this.setXYZ(t,mt.x,mt.y,mt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=r,this}setXYZW(e,t,n,r,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),r=this._normalize(r),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=r,this.array[e+3]=s,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):yf(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):bf(e,this.array)}};var cs=class extends wt{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var hs=class extends wt{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var Gt=class extends wt{constructor(e,t,n){super(new Float32Array(e),t,n)}},s_=new It,jr=new R,Fc=new R,Ht=class{constructor(e=new R,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):s_.setFromPoints(e).getCenter(n);let r=0;for(let s=0,o=e.length;s<o;s++)r=Math.max(r,n.distanceToSquared(e[s]));return this.radius=Math.sqrt(r),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;jr.subVectors(e,this.center);let t=jr.lengthSq();if(t>this.radius*this.radius){let n=Math.sqrt(t),r=(n-this.radius)*.5;this.center.addScaledVector(jr,r/n),this.radius+=r}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(Fc.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(jr.copy(e.center).add(Fc)),this.expandByPoint(jr.copy(e.center).sub(Fc))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},o_=0,un=new _e,Bc=new mn,or=new R,Kt=new It,Qr=new It,Pn=new R,co=new R,ho=new R,Qt=class i extends Nn{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:o_++}),this.uuid=Tr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(Rv(e)?hs:cs)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let s=new Me().getNormalMatrix(e);n.applyNormalMatrix(s),n.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(e),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return un.makeRotationFromQuaternion(e),this.applyMatrix4(un),this}rotateX(e){return un.makeRotationX(e),this.applyMatrix4(un),this}rotateY(e){return un.makeRotationY(e),this.applyMatrix4(un),this}rotateZ(e){return un.makeRotationZ(e),this.applyMatrix4(un),this}translate(e,t,n){return un.makeTranslation(e,t,n),this.applyMatrix4(un),this}scale(e,t,n){return un.makeScale(e,t,n),this.applyMatrix4(un),this}lookAt(e){return Bc.lookAt(e),Bc.updateMatrix(),this.applyMatrix4(Bc.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(or).negate(),this.translate(or.x,or.y,or.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let r=0,s=e.length;r<s;r++){let o=e[r];n.push(o.x,o.y,o.z||0)}this.setAttribute("position",new Gt(n,3))}else{let n=Math.min(e.length,t.count);for(let r=0;r<n;r++){let s=e[r];t.setXYZ(r,s.x,s.y,s.z||0)}e.length>t.count&&Re("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new It);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){De("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new R(-1/0,-1/0,-1/0),new R(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let n=0,r=t.length;n<r;n++){let s=t[n];Kt.setFromBufferAttribute(s),this.morphTargetsRelative?(co.addVectors(this.boundingBox.min,Kt.min),ho.addVectors(this.boundingBox.max,Kt.max),this.boundingBox.expandByPoint(co),this.boundingBox.expandByPoint(ho)):(this.boundingBox.expandByPoint(Kt.min),this.boundingBox.expandByPoint(Kt.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&De('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Ht);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){De("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new R,1/0);return}if(e){let n=this.boundingSphere.center;if(Kt.setFromBufferAttribute(e),t)for(let s=0,o=t.length;s<o;s++){let a=t[s];Qr.setFromBufferAttribute(a),this.morphTargetsRelative?(co.addVectors(Kt.min,Qr.min),ho.addVectors(Kt.max,Qr.max),Kt.expandByPoint(co),Kt.expandByPoint(ho)):(Kt.expandByPoint(Qr.min),Kt.expandByPoint(Qr.max))}Kt.getCenter(n);let r=0;for(let s=0,o=e.count;s<o;s++)Pn.fromBufferAttribute(e,s),r=Math.max(r,n.distanceToSquared(Pn));if(t)for(let s=0,o=t.length;s<o;s++){let a=t[s],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)Pn.fromBufferAttribute(a,c),l&&(or.fromBufferAttribute(e,c),Pn.add(or)),r=Math.max(r,n.distanceToSquared(Pn))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&De('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){De("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=t.position,r=t.normal,s=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==n.count)&&(o=new wt(new Float32Array(4*n.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(n.count);for(let N=0;N<n.count;N++)a[N]=new R,l[N]=new R;let h=new R,u=new R,d=new R,f=new $e,p=new $e,v=new $e,m=new R,g=new R;function b(N,I,O){c[N]=c[I]=c[O]=1,h.fromBufferAttribute(n,N),u.fromBufferAttribute(n,I),d.fromBufferAttribute(n,O),f.fromBufferAttribute(s,N),p.fromBufferAttribute(s,I),v.fromBufferAttribute(s,O),u.sub(h),d.sub(h),p.sub(f),v.sub(f);let z=1/(p.x*v.y-v.x*p.y);isFinite(z)&&(m.copy(u).multiplyScalar(v.y).addScaledVector(d,-p.y).multiplyScalar(z),g.copy(d).multiplyScalar(p.x).addScaledVector(u,-v.x).multiplyScalar(z),a[N].add(m),a[I].add(m),a[O].add(m),l[N].add(g),l[I].add(g),l[O].add(g))}let A=this.groups;A.length===0&&(A=[{start:0,count:e.count}]);for(let N=0,I=A.length;N<I;++N){let O=A[N],z=O.start,L=O.count;for(let V=z,W=Math.min(e.count,z+L);V<W;V+=3)b(e.getX(V+0),e.getX(V+1),e.getX(V+2))}let M=new R,E=new R,S=new R,_=new R;function w(N){S.fromBufferAttribute(r,N),_.copy(S);let I=a[N];M.copy(I),M.sub(S.multiplyScalar(S.dot(I))).normalize(),M.lengthSq()===0&&(Math.abs(_.x)<.9?M.set(1,0,0):M.set(0,1,0),M.crossVectors(_,M).normalize()),E.crossVectors(_,I);let z=E.dot(l[N])<0?-1:1;o.setXYZW(N,M.x,M.y,M.z,z)}for(let N=0,I=n.count;N<I;++N)c[N]&&w(N);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.count)n=new wt(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let d=0,f=n.count;d<f;d++)n.setXYZ(d,0,0,0);let r=new R,s=new R,o=new R,a=new R,l=new R,c=new R,h=new R,u=new R;if(e)for(let d=0,f=e.count;d<f;d+=3){let p=e.getX(d+0),v=e.getX(d+1),m=e.getX(d+2);r.fromBufferAttribute(t,p),s.fromBufferAttribute(t,v),o.fromBufferAttribute(t,m),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),a.fromBufferAttribute(n,p),l.fromBufferAttribute(n,v),c.fromBufferAttribute(n,m),a.add(h),l.add(h),c.add(h),n.setXYZ(p,a.x,a.y,a.z),n.setXYZ(v,l.x,l.y,l.z),n.setXYZ(m,c.x,c.y,c.z)}else for(let d=0,f=t.count;d<f;d+=3)r.fromBufferAttribute(t,d+0),s.fromBufferAttribute(t,d+1),o.fromBufferAttribute(t,d+2),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),n.setXYZ(d+0,h.x,h.y,h.z),n.setXYZ(d+1,h.x,h.y,h.z),n.setXYZ(d+2,h.x,h.y,h.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)Pn.fromBufferAttribute(e,t),Pn.normalize(),e.setXYZ(t,Pn.x,Pn.y,Pn.z)}toNonIndexed(){function e(a,l){let c=a.array,h=a.itemSize,u=a.normalized,d=new c.constructor(l.length*h),f=0,p=0;for(let v=0,m=l.length;v<m;v++){a.isInterleavedBufferAttribute?f=l[v]*a.data.stride+a.offset:f=l[v]*h;for(let g=0;g<h;g++)d[p++]=c[f++]}return new wt(d,h,u)}if(this.index===null)return Re("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new i,n=this.index.array,r=this.attributes;for(let a in r){let l=r[a],c=e(l,n);t.setAttribute(a,c)}let s=this.morphAttributes;for(let a in s){let l=[],c=s[a];for(let h=0,u=c.length;h<u;h++){let d=c[h],f=e(d,n);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let c=n[l];e.data.attributes[l]=c.toJSON(e.data)}let r={},s=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let u=0,d=c.length;u<d;u++){let f=c[u];h.push(f.toJSON(e.data))}h.length>0&&(r[l]=h,s=!0)}s&&(e.data.morphAttributes=r,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let r=e.attributes;for(let c in r){let h=r[c];this.setAttribute(c,h.clone(t))}let s=e.morphAttributes;for(let c in s){let h=[],u=s[c];for(let d=0,f=u.length;d<f;d++)h.push(u[d].clone(t));this.morphAttributes[c]=h}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,h=o.length;c<h;c++){let u=o[c];this.addGroup(u.start,u.count,u.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var Vc=new R,a_=new R,l_=new Me,Jt=class{constructor(e=new R(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,r){return this.normal.set(e,t,n),this.constant=r,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let r=Vc.subVectors(n,t).cross(a_.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(r,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let r=e.delta(Vc),s=this.normal.dot(r);if(s===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/s;return n===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(r,o)}intersectsLine(e){let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||l_.getNormalMatrix(e),r=this.coplanarPoint(Vc).applyMatrix4(e),s=this.normal.applyMatrix3(n).normalize();return this.constant=-r.dot(s),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},c_=0,ni=class extends Nn{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:c_++}),this.uuid=Tr(),this.name="",this.type="Material",this.blending=Sr,this.side=_i,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=th,this.blendDst=ys,this.blendEquation=Wi,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Xe(0,0,0),this.blendAlpha=0,this.depthFunc=fr,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=cf,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Oo,this.stencilZFail=Oo,this.stencilZPass=Oo,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Re(`Material: parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Re(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(n):r&&r.isVector2&&n&&n.isVector2||r&&r.isEuler&&n&&n.isEuler||r&&r.isVector3&&n&&n.isVector3?r.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(s=>s.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function r(s){let o=[];for(let a in s){let l=s[a];delete l.metadata,o.push(l)}return o}if(t){let s=r(e.textures),o=r(e.images);s.length>0&&(n.textures=s),o.length>0&&(n.images=o)}return n}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Xe().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new Jt().fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new $e().fromArray(n)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new $e().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let r=t.length;n=new Array(r);for(let s=0;s!==r;++s)n[s]=t[s].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var Qn=new R,kc=new R,uo=new R,fo=new R,ii=class{constructor(e=new R,t=new R(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,Qn)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=Qn.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(Qn.copy(this.origin).addScaledVector(this.direction,t),Qn.distanceToSquared(e))}distanceSqToSegment(e,t,n,r){kc.copy(e).add(t).multiplyScalar(.5),uo.copy(t).sub(e).normalize(),fo.copy(this.origin).sub(kc);let s=e.distanceTo(t)*.5,o=-this.direction.dot(uo),a=fo.dot(this.direction),l=-fo.dot(uo),c=fo.lengthSq(),h=Math.abs(1-o*o),u,d,f,p;if(h>0)if(u=o*l-a,d=o*a-l,p=s*h,u>=0)if(d>=-p)if(d<=p){let v=1/h;u*=v,d*=v,f=u*(u+o*d+2*a)+d*(o*u+d+2*l)+c}else d=s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d=-s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d<=-p?(u=Math.max(0,-(-o*s+a)),d=u>0?-s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c):d<=p?(u=0,d=Math.min(Math.max(-s,-l),s),f=d*(d+2*l)+c):(u=Math.max(0,-(o*s+a)),d=u>0?s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c);else d=o>0?-s:s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;return n&&n.copy(this.origin).addScaledVector(this.direction,u),r&&r.copy(kc).addScaledVector(uo,d),f}intersectSphere(e,t){if(e.radius<0)return null;Qn.subVectors(e.center,this.origin);let n=Qn.dot(this.direction),r=Qn.dot(Qn)-n*n,s=e.radius*e.radius;if(r>s)return null;let o=Math.sqrt(s-r),a=n-o,l=n+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let n,r,s,o,a,l,c=1/this.direction.x,h=1/this.direction.y,u=1/this.direction.z,d=this.origin;return c>=0?(n=(e.min.x-d.x)*c,r=(e.max.x-d.x)*c):(n=(e.max.x-d.x)*c,r=(e.min.x-d.x)*c),h>=0?(s=(e.min.y-d.y)*h,o=(e.max.y-d.y)*h):(s=(e.max.y-d.y)*h,o=(e.min.y-d.y)*h),n>o||s>r||((s>n||isNaN(n))&&(n=s),(o<r||isNaN(r))&&(r=o),u>=0?(a=(e.min.z-d.z)*u,l=(e.max.z-d.z)*u):(a=(e.max.z-d.z)*u,l=(e.min.z-d.z)*u),n>l||a>r)||((a>n||n!==n)&&(n=a),(l<r||r!==r)&&(r=l),r<0)?null:this.at(n>=0?n:r,t)}intersectsBox(e){return this.intersectBox(e,Qn)!==null}intersectTriangle(e,t,n,r,s){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,u=e.x-o.x,d=e.y-o.y,f=e.z-o.z,p=t.x-o.x,v=t.y-o.y,m=t.z-o.z,g=n.x-o.x,b=n.y-o.y,A=n.z-o.z,M=Math.abs(l),E=Math.abs(c),S=Math.abs(h),_,w,N,I,O,z,L,V,W,Z,k,J;if(M>=E&&M>=S?(N=l,z=u,W=p,J=g,l>=0?(_=c,w=h,I=d,O=f,L=v,V=m,Z=b,k=A):(_=h,w=c,I=f,O=d,L=m,V=v,Z=A,k=b)):E>=S?(N=c,z=d,W=v,J=b,c>=0?(_=h,w=l,I=f,O=u,L=m,V=p,Z=A,k=g):(_=l,w=h,I=u,O=f,L=p,V=m,Z=g,k=A)):(N=h,z=f,W=m,J=A,h>=0?(_=l,w=c,I=u,O=d,L=p,V=v,Z=g,k=b):(_=c,w=l,I=d,O=u,L=v,V=p,Z=b,k=g)),N===0)return null;let H=_/N,j=w/N,ve=1/N,xe=I-H*z,We=O-j*z,$=L-H*W,pe=V-j*W,be=Z-H*J,Ce=k-j*J,me=be*pe-Ce*$,Ue=xe*Ce-We*be,ft=$*We-pe*xe;if(r){if(me<0||Ue<0||ft<0)return null}else if((me<0||Ue<0||ft<0)&&(me>0||Ue>0||ft>0))return null;let Ie=me+Ue+ft;if(Ie===0)return null;let je=ve*(me*z+Ue*W+ft*J);return(Ie>0?je<0:je>0)?null:this.at(je/Ie,s)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},qo=class extends ni{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Xe(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new On,this.combine=nh,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},wd=new _e,Ui=new ii,po=new Ht,Sd=new R,mo=new R,go=new R,vo=new R,Md=new R,Td=new R,Ad=new R,_o=new $e,xo=new $e,yo=new $e,zc=new He,bo=new He,Ed=new R,wo=new R,Xt=class extends mn{constructor(e=new Qt,t=new qo){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let r=t[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let r=this.geometry,s=r.attributes[e],o=r.morphAttributes[e],a=r.morphTargetsRelative;n.fromBufferAttribute(s,t);let l=this.morphTargetInfluences;if(o&&l){bo.setScalar(0);for(let c=0,h=o.length;c<h;c++){let u=l[c];u!==0&&(zc.fromBufferAttribute(o[c],t),a?bo.addScaledVector(zc,u):bo.addScaledVector(zc.sub(n),u))}n.add(bo)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,r=this.material,s=this.matrixWorld;r!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),po.copy(n.boundingSphere),po.applyMatrix4(s),Ui.copy(e.ray).recast(e.near),!(po.containsPoint(Ui.origin)===!1&&(Ui.intersectSphere(po,Sd)===null||Ui.origin.distanceToSquared(Sd)>(e.far-e.near)**2))&&(wd.copy(s).invert(),Ui.copy(e.ray).applyMatrix4(wd),!(n.boundingBox!==null&&Ui.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,Ui)))}_computeIntersections(e,t,n){let r,s=this.geometry,o=this.material,a=s.index,l=s.attributes.position,c=s.attributes.uv,h=s.attributes.uv1,u=s.attributes.normal,d=s.groups,f=s.drawRange;if(a!==null)if(Array.isArray(o))for(let p=0,v=d.length;p<v;p++){let m=d[p],g=o[m.materialIndex],b=Math.max(m.start,f.start),A=Math.min(a.count,Math.min(m.start+m.count,f.start+f.count));for(let M=b,E=A;M<E;M+=3){let S=a.getX(M),_=a.getX(M+1),w=a.getX(M+2);r=So(this,g,e,n,c,h,u,S,_,w),r&&(r.faceIndex=Math.floor(M/3),r.face.materialIndex=m.materialIndex,t.push(r))}}else{let p=Math.max(0,f.start),v=Math.min(a.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let b=a.getX(m),A=a.getX(m+1),M=a.getX(m+2);r=So(this,o,e,n,c,h,u,b,A,M),r&&(r.faceIndex=Math.floor(m/3),t.push(r))}}else if(l!==void 0)if(Array.isArray(o))for(let p=0,v=d.length;p<v;p++){let m=d[p],g=o[m.materialIndex],b=Math.max(m.start,f.start),A=Math.min(l.count,Math.min(m.start+m.count,f.start+f.count));for(let M=b,E=A;M<E;M+=3){let S=M,_=M+1,w=M+2;r=So(this,g,e,n,c,h,u,S,_,w),r&&(r.faceIndex=Math.floor(M/3),r.face.materialIndex=m.materialIndex,t.push(r))}}else{let p=Math.max(0,f.start),v=Math.min(l.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let b=m,A=m+1,M=m+2;r=So(this,o,e,n,c,h,u,b,A,M),r&&(r.faceIndex=Math.floor(m/3),t.push(r))}}}};function h_(i,e,t,n,r,s,o,a){let l;if(e.side===Ot?l=n.intersectTriangle(o,s,r,!0,a):l=n.intersectTriangle(r,s,o,e.side===_i,a),l===null)return null;wo.copy(a),wo.applyMatrix4(i.matrixWorld);let c=t.ray.origin.distanceTo(wo);return c<t.near||c>t.far?null:{distance:c,point:wo.clone(),object:i}}function So(i,e,t,n,r,s,o,a,l,c){i.getVertexAttribute("position",a,mo),i.getVertexAttribute("position",l,go),i.getVertexAttribute("position",c,vo);let h=h_(i,e,t,n,mo,go,vo,Ed);if(h){let u=new R;ti.getBarycoord(Ed,mo,go,vo,u),r&&(i.getVertexAttribute("uv",a,_o),i.getVertexAttribute("uv",l,xo),i.getVertexAttribute("uv",c,yo),h.uv=new $e().addScaledVector(_o,u.x).addScaledVector(xo,u.y).addScaledVector(yo,u.z)),s&&(i.getVertexAttribute("uv1",a,_o),i.getVertexAttribute("uv1",l,xo),i.getVertexAttribute("uv1",c,yo),h.uv1=new $e().addScaledVector(_o,u.x).addScaledVector(xo,u.y).addScaledVector(yo,u.z)),o&&(i.getVertexAttribute("normal",a,Md),i.getVertexAttribute("normal",l,Td),i.getVertexAttribute("normal",c,Ad),h.normal=new R().addScaledVector(Md,u.x).addScaledVector(Td,u.y).addScaledVector(Ad,u.z),h.normal.dot(n.direction)>0&&h.normal.multiplyScalar(-1));let d={a,b:l,c,normal:new R,materialIndex:0};ti.getNormal(mo,go,vo,d.normal),h.face=d,h.barycoord=u}return h}var An=class extends Rt{constructor(e=null,t=1,n=1,r,s,o,a,l,c=it,h=it,u,d){super(null,o,a,l,c,h,r,s,u,d),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Fi=new Ht,u_=new $e(.5,.5),Mo=new R,zi=class{constructor(e=new Jt,t=new Jt,n=new Jt,r=new Jt,s=new Jt,o=new Jt){this.planes=[e,t,n,r,s,o]}set(e,t,n,r,s,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(n),a[3].copy(r),a[4].copy(s),a[5].copy(o),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=fn,n=!1){let r=this.planes,s=e.elements,o=s[0],a=s[1],l=s[2],c=s[3],h=s[4],u=s[5],d=s[6],f=s[7],p=s[8],v=s[9],m=s[10],g=s[11],b=s[12],A=s[13],M=s[14],E=s[15];if(r[0].setComponents(c-o,f-h,g-p,E-b).normalize(),r[1].setComponents(c+o,f+h,g+p,E+b).normalize(),r[2].setComponents(c+a,f+u,g+v,E+A).normalize(),r[3].setComponents(c-a,f-u,g-v,E-A).normalize(),n)r[4].setComponents(l,d,m,M).normalize(),r[5].setComponents(c-l,f-d,g-m,E-M).normalize();else if(r[4].setComponents(c-l,f-d,g-m,E-M).normalize(),t===fn)r[5].setComponents(c+l,f+d,g+m,E+M).normalize();else if(t===ss)r[5].setComponents(l,d,m,M).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),Fi.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),Fi.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(Fi)}intersectsSprite(e){Fi.center.set(0,0,0);let t=u_.distanceTo(e.center);return Fi.radius=.7071067811865476+t,Fi.applyMatrix4(e.matrixWorld),this.intersectsSphere(Fi)}intersectsSphere(e){let t=this.planes,n=e.center,r=-e.radius;for(let s=0;s<6;s++)if(t[s].distanceToPoint(n)<r)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let r=t[n];if(Mo.x=r.normal.x>0?e.max.x:e.min.x,Mo.y=r.normal.y>0?e.max.y:e.min.y,Mo.z=r.normal.z>0?e.max.z:e.min.z,r.distanceToPoint(Mo)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},Cd=new _e,Yo=class i{constructor(){this.coordinateSystem=fn,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let r=0;r<t.length;r++){let s=t[r];Cd.multiplyMatrices(s.projectionMatrix,s.matrixWorldInverse),n[r]===void 0&&(n[r]=new zi),n[r].setFromProjectionMatrix(Cd,s.coordinateSystem,s.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let r=0;r<e._count;r++)t[r]===void 0&&(t[r]=new zi),t[r].copy(n[r]);return this._count=e._count,this}clone(){return new i().copy(this)}};var $o=class extends ni{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Xe(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},Ko=new R,Zo=new R,Rd=new _e,es=new ii,To=new Ht,Gc=new R,Id=new R,Jo=class extends mn{constructor(e=new Qt,t=new $o){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[0];for(let r=1,s=t.count;r<s;r++)Ko.fromBufferAttribute(t,r-1),Zo.fromBufferAttribute(t,r),n[r]=n[r-1],n[r]+=Ko.distanceTo(Zo);e.setAttribute("lineDistance",new Gt(n,1))}else Re("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,r=this.matrixWorld,s=e.params.Line.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),To.copy(n.boundingSphere),To.applyMatrix4(r),To.radius+=s,e.ray.intersectsSphere(To)===!1)return;Rd.copy(r).invert(),es.copy(e.ray).applyMatrix4(Rd);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,h=n.index,d=n.attributes.position;if(h!==null){let f=Math.max(0,o.start),p=Math.min(h.count,o.start+o.count);for(let v=f,m=p-1;v<m;v+=c){let g=h.getX(v),b=h.getX(v+1),A=Ao(this,e,es,l,g,b,v);A&&t.push(A)}if(this.isLineLoop){let v=h.getX(p-1),m=h.getX(f),g=Ao(this,e,es,l,v,m,p-1);g&&t.push(g)}}else{let f=Math.max(0,o.start),p=Math.min(d.count,o.start+o.count);for(let v=f,m=p-1;v<m;v+=c){let g=Ao(this,e,es,l,v,v+1,v);g&&t.push(g)}if(this.isLineLoop){let v=Ao(this,e,es,l,p-1,f,p-1);v&&t.push(v)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let r=t[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function Ao(i,e,t,n,r,s,o){let a=i.geometry.attributes.position;if(Ko.fromBufferAttribute(a,r),Zo.fromBufferAttribute(a,s),t.distanceSqToSegment(Ko,Zo,Gc,Id)>n)return;Gc.applyMatrix4(i.matrixWorld);let c=e.ray.origin.distanceTo(Gc);if(!(c<e.near||c>e.far))return{distance:c,point:Id.clone().applyMatrix4(i.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:i}}var Pd=new R,Ld=new R,us=class extends Jo{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[];for(let r=0,s=t.count;r<s;r+=2)Pd.fromBufferAttribute(t,r),Ld.fromBufferAttribute(t,r+1),n[r]=r===0?0:n[r-1],n[r+1]=n[r]+Pd.distanceTo(Ld);e.setAttribute("lineDistance",new Gt(n,1))}else Re("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var jo=class extends ni{constructor(e){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new Xe(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.alphaMap=e.alphaMap,this.size=e.size,this.sizeAttenuation=e.sizeAttenuation,this.fog=e.fog,this}},Dd=new _e,$c=new ii,Eo=new Ht,Co=new R,Gi=class extends mn{constructor(e=new Qt,t=new jo){super(),this.isPoints=!0,this.type="Points",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,r=this.matrixWorld,s=e.params.Points.threshold,o=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),Eo.copy(n.boundingSphere),Eo.applyMatrix4(r),Eo.radius+=s,e.ray.intersectsSphere(Eo)===!1)return;Dd.copy(r).invert(),$c.copy(e.ray).applyMatrix4(Dd);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=n.index,u=n.attributes.position;if(c!==null){let d=Math.max(0,o.start),f=Math.min(c.count,o.start+o.count);for(let p=d,v=f;p<v;p++){let m=c.getX(p);Co.fromBufferAttribute(u,m),Nd(Co,m,l,r,e,t,this)}}else{let d=Math.max(0,o.start),f=Math.min(u.count,o.start+o.count);for(let p=d,v=f;p<v;p++)Co.fromBufferAttribute(u,p),Nd(Co,p,l,r,e,t,this)}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let r=t[n[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function Nd(i,e,t,n,r,s,o){let a=$c.distanceSqToPoint(i);if(a<t){let l=new R;$c.closestPointToPoint(i,l),l.applyMatrix4(n);let c=r.ray.origin.distanceTo(l);if(c<r.near||c>r.far)return;s.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:e,face:null,faceIndex:null,barycoord:null,object:o})}}var ds=class extends Rt{constructor(e=[],t=oi,n,r,s,o,a,l,c,h){super(e,t,n,r,s,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var En=class extends Rt{constructor(e,t,n=Cn,r,s,o,a=it,l=it,c,h=pn,u=1){if(h!==pn&&h!==kn)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:u};super(d,r,s,o,a,l,h,n,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new _r(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},fs=class extends En{constructor(e,t=Cn,n=oi,r,s,o=it,a=it,l,c=pn){let h={width:e,height:e,depth:1},u=[h,h,h,h,h,h];super(e,e,t,n,r,s,o,a,l,c),this.image=u,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},ps=class extends Rt{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},yr=class i extends Qt{constructor(e=1,t=1,n=1,r=1,s=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:r,heightSegments:s,depthSegments:o};let a=this;r=Math.floor(r),s=Math.floor(s),o=Math.floor(o);let l=[],c=[],h=[],u=[],d=0,f=0;p("z","y","x",-1,-1,n,t,e,o,s,0),p("z","y","x",1,-1,n,t,-e,o,s,1),p("x","z","y",1,1,e,n,t,r,o,2),p("x","z","y",1,-1,e,n,-t,r,o,3),p("x","y","z",1,-1,e,t,n,r,s,4),p("x","y","z",-1,-1,e,t,-n,r,s,5),this.setIndex(l),this.setAttribute("position",new Gt(c,3)),this.setAttribute("normal",new Gt(h,3)),this.setAttribute("uv",new Gt(u,2));function p(v,m,g,b,A,M,E,S,_,w,N){let I=M/_,O=E/w,z=M/2,L=E/2,V=S/2,W=_+1,Z=w+1,k=0,J=0,H=new R;for(let j=0;j<Z;j++){let ve=j*O-L;for(let xe=0;xe<W;xe++){let We=xe*I-z;H[v]=We*b,H[m]=ve*A,H[g]=V,c.push(H.x,H.y,H.z),H[v]=0,H[m]=0,H[g]=S>0?1:-1,h.push(H.x,H.y,H.z),u.push(xe/_),u.push(1-j/w),k+=1}}for(let j=0;j<w;j++)for(let ve=0;ve<_;ve++){let xe=d+ve+W*j,We=d+ve+W*(j+1),$=d+(ve+1)+W*(j+1),pe=d+(ve+1)+W*j;l.push(xe,We,pe),l.push(We,$,pe),J+=6}a.addGroup(f,J,N),f+=J,d+=k}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var ms=class i extends Qt{constructor(e=1,t=1,n=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:r};let s=e/2,o=t/2,a=Math.floor(n),l=Math.floor(r),c=a+1,h=l+1,u=e/a,d=t/l,f=[],p=[],v=[],m=[];for(let g=0;g<h;g++){let b=g*d-o;for(let A=0;A<c;A++){let M=A*u-s;p.push(M,-b,0),v.push(0,0,1),m.push(A/a),m.push(1-g/l)}}for(let g=0;g<l;g++)for(let b=0;b<a;b++){let A=b+c*g,M=b+c*(g+1),E=b+1+c*(g+1),S=b+1+c*g;f.push(A,M,S),f.push(M,E,S)}this.setIndex(f),this.setAttribute("position",new Gt(p,3)),this.setAttribute("normal",new Gt(v,3)),this.setAttribute("uv",new Gt(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new i(e.width,e.height,e.widthSegments,e.heightSegments)}};function qi(i){let e={};for(let t in i){e[t]={};for(let n in i[t]){let r=i[t][n];if(Od(r))r.isRenderTargetTexture?(Re("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=r.clone();else if(Array.isArray(r))if(Od(r[0])){let s=[];for(let o=0,a=r.length;o<a;o++)s[o]=r[o].clone();e[t][n]=s}else e[t][n]=r.slice();else e[t][n]=r}}return e}function Pt(i){let e={};for(let t=0;t<i.length;t++){let n=qi(i[t]);for(let r in n)e[r]=n[r]}return e}function Od(i){return i&&(i.isColor||i.isMatrix3||i.isMatrix4||i.isVector2||i.isVector3||i.isVector4||i.isTexture||i.isQuaternion)}function d_(i){let e=[];for(let t=0;t<i.length;t++)e.push(i[t].clone());return e}function Ah(i){let e=i.getRenderTarget();return e===null?i.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:Ge.workingColorSpace}var Sf={clone:qi,merge:Pt},f_=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,p_=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Un=class extends ni{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=f_,this.fragmentShader=p_,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=qi(e.uniforms),this.uniformsGroups=d_(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let r in this.uniforms){let o=this.uniforms[r].value;o&&o.isTexture?t.uniforms[r]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[r]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[r]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[r]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[r]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.uniforms[r]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[r]={type:"m4",value:o.toArray()}:t.uniforms[r]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let r in this.extensions)this.extensions[r]===!0&&(n[r]=!0);return Object.keys(n).length>0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let r=e.uniforms[n];switch(this.uniforms[n]={},r.type){case"t":this.uniforms[n].value=t[r.value]||null;break;case"c":this.uniforms[n].value=new Xe().setHex(r.value);break;case"v2":this.uniforms[n].value=new $e().fromArray(r.value);break;case"v3":this.uniforms[n].value=new R().fromArray(r.value);break;case"v4":this.uniforms[n].value=new He().fromArray(r.value);break;case"m3":this.uniforms[n].value=new Me().fromArray(r.value);break;case"m4":this.uniforms[n].value=new _e().fromArray(r.value);break;default:this.uniforms[n].value=r.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},ri=class extends Un{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Qo=class extends ni{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=af,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},ea=class extends ni{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function ar(i,e){return!i||i.constructor===e?i:typeof e.BYTES_PER_ELEMENT=="number"?new e(i):Array.prototype.slice.call(i)}function Ro(i){return i!==void 0&&i.inTangents!==void 0&&i.outTangents!==void 0}var mi=class{constructor(e,t,n,r){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,r=t[n],s=t[n-1];n:{e:{let o;t:{i:if(!(e<r)){for(let a=n+2;;){if(r===void 0){if(e<s)break i;return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===a)break;if(s=r,r=t[++n],e<r)break e}o=t.length;break t}if(!(e>=s)){let a=t[1];e<a&&(n=2,s=a);for(let l=n-2;;){if(s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(r=s,s=t[--n-1],e>=s)break e}o=n,n=0;break t}break n}for(;n<o;){let a=n+o>>>1;e<t[a]?o=a:n=a+1}if(r=t[n],s=t[n-1],s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,s,r)}return this.interpolate_(n,s,e,r)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,r=this.valueSize,s=e*r;for(let o=0;o!==r;++o)t[o]=n[s+o];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},ta=class extends mi{constructor(e,t,n,r){super(e,t,n,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:Xc,endingEnd:Xc}}intervalChanged_(e,t,n){let r=this.parameterPositions,s=e-2,o=e+1,a=r[s],l=r[o];if(a===void 0)switch(this.getSettings_().endingStart){case qc:s=e,a=2*t-n;break;case Yc:s=r.length-2,a=t+r[s]-r[s+1];break;default:s=e,a=n}if(l===void 0)switch(this.getSettings_().endingEnd){case qc:o=e,l=2*n-t;break;case Yc:o=1,l=n+r[1]-r[0];break;default:o=e-1,l=t}let c=(n-t)*.5,h=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-n),this._offsetPrev=s*h,this._offsetNext=o*h}interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this._offsetPrev,u=this._offsetNext,d=this._weightPrev,f=this._weightNext,p=(n-t)/(r-t),v=p*p,m=v*p,g=-d*m+2*d*v-d*p,b=(1+d)*m+(-1.5-2*d)*v+(-.5+d)*p+1,A=(-1-f)*m+(1.5+f)*v+.5*p,M=f*m-f*v;for(let E=0;E!==a;++E)s[E]=g*o[h+E]+b*o[c+E]+A*o[l+E]+M*o[u+E];return s}},na=class extends mi{constructor(e,t,n,r){super(e,t,n,r)}interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=(n-t)/(r-t),u=1-h;for(let d=0;d!==a;++d)s[d]=o[c+d]*u+o[l+d]*h;return s}},ia=class extends mi{constructor(e,t,n,r){super(e,t,n,r)}interpolate_(e){return this.copySampleValue_(e-1)}},ra=class extends mi{interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.inTangents,u=this.outTangents;if(!h||!u){let p=(n-t)/(r-t),v=1-p;for(let m=0;m!==a;++m)s[m]=o[c+m]*v+o[l+m]*p;return s}let d=a*2,f=e-1;for(let p=0;p!==a;++p){let v=o[c+p],m=o[l+p],g=f*d+p*2,b=u[g],A=u[g+1],M=e*d+p*2,E=h[M],S=h[M+1],_=g_(n,t,b,E,r);s[p]=Mf(_,v,A,S,m)}return s}};function Mf(i,e,t,n,r){let s=1-i;return s*s*s*e+3*s*s*i*t+3*s*i*i*n+i*i*i*r}function m_(i,e,t,n,r){let s=1-i;return 3*s*s*(t-e)+6*s*i*(n-t)+3*i*i*(r-n)}function g_(i,e,t,n,r){let s=(i-e)/(r-e);for(let o=0;o<8;o++){let a=Mf(s,e,t,n,r)-i;if(Math.abs(a)<1e-10)break;let l=m_(s,e,t,n,r);if(Math.abs(l)<1e-10)break;s=Math.max(0,Math.min(1,s-a/l))}return s}var en=class{constructor(e,t,n,r){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=ar(t,this.TimeBufferType),this.values=ar(n,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:ar(e.times,Array),values:ar(e.values,Array)};let r=e.getInterpolation();r!==e.DefaultInterpolation&&(n.interpolation=r),Ro(e.settings)&&(n.settings={inTangents:ar(e.settings.inTangents,Array),outTangents:ar(e.settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new ia(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new na(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new ta(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new ra(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case is:t=this.InterpolantFactoryMethodDiscrete;break;case Go:t=this.InterpolantFactoryMethodLinear;break;case No:t=this.InterpolantFactoryMethodSmooth;break;case Hc:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Re("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return is;case this.InterpolantFactoryMethodLinear:return Go;case this.InterpolantFactoryMethodSmooth:return No;case this.InterpolantFactoryMethodBezier:return Hc}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,r=t.length;n!==r;++n)t[n]+=e;Ro(this.settings)&&(Ud(this.settings.inTangents,e),Ud(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let n=0,r=t.length;n!==r;++n)t[n]*=e;Ro(this.settings)&&(Fd(this.settings.inTangents,e),Fd(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,r=n.length,s=0,o=r-1;for(;s!==r&&n[s]<e;)++s;for(;o!==-1&&n[o]>t;)--o;if(++o,s!==0||o!==r){s>=o&&(o=Math.max(o,1),s=o-1);let a=this.getValueSize();this.times=n.slice(s,o),this.values=this.values.slice(s*a,o*a)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(De("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,r=this.values,s=n.length;s===0&&(De("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==s;a++){let l=n[a];if(typeof l=="number"&&isNaN(l)){De("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){De("KeyframeTrack: Out of order keys.",this,a,l,o),e=!1;break}o=l}if(r!==void 0&&Pv(r))for(let a=0,l=r.length;a!==l;++a){let c=r[a];if(isNaN(c)){De("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),r=this.getInterpolation()===No,s=e.length-1,o=1;for(let a=1;a<s;++a){let l=!1,c=e[a],h=e[a+1];if(c!==h&&(a!==1||c!==e[0]))if(r)l=!0;else{let u=a*n,d=u-n,f=u+n;for(let p=0;p!==n;++p){let v=t[u+p];if(v!==t[d+p]||v!==t[f+p]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let u=a*n,d=o*n;for(let f=0;f!==n;++f)t[d+f]=t[u+f]}++o}}if(s>0){e[o]=e[s];for(let a=s*n,l=o*n,c=0;c!==n;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),n=this.constructor,r=new n(this.name,e,t);return r.createInterpolant=this.createInterpolant,Ro(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function Ud(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]+=e}function Fd(i,e){for(let t=0,n=i.length;t!==n;t+=2)i[t]*=e}en.prototype.ValueTypeName="";en.prototype.TimeBufferType=Float32Array;en.prototype.ValueBufferType=Float32Array;en.prototype.DefaultInterpolation=Go;var gi=class extends en{constructor(e,t,n){super(e,t,n)}};gi.prototype.ValueTypeName="bool";gi.prototype.ValueBufferType=Array;gi.prototype.DefaultInterpolation=is;gi.prototype.InterpolantFactoryMethodLinear=void 0;gi.prototype.InterpolantFactoryMethodSmooth=void 0;var sa=class extends en{constructor(e,t,n,r){super(e,t,n,r)}};sa.prototype.ValueTypeName="color";var oa=class extends en{constructor(e,t,n,r){super(e,t,n,r)}};oa.prototype.ValueTypeName="number";var aa=class extends mi{constructor(e,t,n,r){super(e,t,n,r)}interpolate_(e,t,n,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(n-t)/(r-t),c=e*a;for(let h=c+a;c!==h;c+=4)Wt.slerpFlat(s,0,o,c-a,o,c,l);return s}},gs=class extends en{constructor(e,t,n,r){super(e,t,n,r)}InterpolantFactoryMethodLinear(e){return new aa(this.times,this.values,this.getValueSize(),e)}};gs.prototype.ValueTypeName="quaternion";gs.prototype.InterpolantFactoryMethodSmooth=void 0;var vi=class extends en{constructor(e,t,n){super(e,t,n)}};vi.prototype.ValueTypeName="string";vi.prototype.ValueBufferType=Array;vi.prototype.DefaultInterpolation=is;vi.prototype.InterpolantFactoryMethodLinear=void 0;vi.prototype.InterpolantFactoryMethodSmooth=void 0;var la=class extends en{constructor(e,t,n,r){super(e,t,n,r)}};la.prototype.ValueTypeName="vector";var ca=class{constructor(e,t,n){let r=this,s=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(h){a++,s===!1&&r.onStart!==void 0&&r.onStart(h,o,a),s=!0},this.itemEnd=function(h){o++,r.onProgress!==void 0&&r.onProgress(h,o,a),o===a&&(s=!1,r.onLoad!==void 0&&r.onLoad())},this.itemError=function(h){r.onError!==void 0&&r.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,u){return c.push(h,u),this},this.removeHandler=function(h){let u=c.indexOf(h);return u!==-1&&c.splice(u,2),this},this.getHandler=function(h){for(let u=0,d=c.length;u<d;u+=2){let f=c[u],p=c[u+1];if(f.global&&(f.lastIndex=0),f.test(h))return p}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},Tf=new ca,ha=class{constructor(e){this.manager=e!==void 0?e:Tf,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(r,s){n.load(e,r,t,s)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};ha.DEFAULT_MATERIAL_NAME="__DEFAULT";var Io=new R,Po=new Wt,Ln=new R,qt=class extends mn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new _e,this.projectionMatrix=new _e,this.projectionMatrixInverse=new _e,this.coordinateSystem=fn,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(Io,Po,Ln),Ln.x===1&&Ln.y===1&&Ln.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Io,Po,Ln.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let r=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(Io,Po,Ln),Ln.x===1&&Ln.y===1&&Ln.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Io,Po,Ln.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},fi=new R,Bd=new $e,Vd=new $e,jt=class extends qt{constructor(e=50,t=1,n=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=r,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=vr*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(ts*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return vr*2*Math.atan(Math.tan(ts*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){fi.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(fi.x,fi.y).multiplyScalar(-e/fi.z),fi.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(fi.x,fi.y).multiplyScalar(-e/fi.z)}getViewSize(e,t){return this.getViewBounds(e,Bd,Vd),t.subVectors(Vd,Bd)}setViewOffset(e,t,n,r,s,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(ts*.5*this.fov)/this.zoom,n=2*t,r=this.aspect*n,s=-.5*r,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;s+=o.offsetX*r/l,t-=o.offsetY*n/c,r*=o.width/l,n*=o.height/c}let a=this.filmOffset;a!==0&&(s+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(s,s+r,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var ua=class extends qt{constructor(e=-1,t=1,n=1,r=-1,s=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=r,this.near=s,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,r,s,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,r=(this.top+this.bottom)/2,s=n-e,o=n+e,a=r+t,l=r-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.zoom;s+=c*this.view.offsetX,o=s+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(s,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var vs=class extends Qt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}};var lr=-90,cr=1,br=class extends mn{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new jt(lr,cr,e,t);r.layers=this.layers,this.add(r);let s=new jt(lr,cr,e,t);s.layers=this.layers,this.add(s);let o=new jt(lr,cr,e,t);o.layers=this.layers,this.add(o);let a=new jt(lr,cr,e,t);a.layers=this.layers,this.add(a);let l=new jt(lr,cr,e,t);l.layers=this.layers,this.add(l);let c=new jt(lr,cr,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,r,s,o,a,l]=t;for(let c of t)this.remove(c);if(e===fn)n.up.set(0,1,0),n.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),s.up.set(0,0,-1),s.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===ss)n.up.set(0,-1,0),n.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),s.up.set(0,0,1),s.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:r}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[s,o,a,l,c,h]=this.children,u=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),p=e.xr.enabled;e.xr.enabled=!1;let v=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let m=!1;e.isWebGLRenderer===!0?m=e.state.buffers.depth.getReversed():m=e.reversedDepthBuffer,e.setRenderTarget(n,0,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(n,1,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,2,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(n,3,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,4,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),n.texture.mipmapsAutoUpdate=v,e.setRenderTarget(n,5,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,h),e.setRenderTarget(u,d,f),e.xr.enabled=p,n.texture.needsPMREMUpdate=!0}},da=class extends jt{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var Eh="\\[\\]\\.:\\/",v_=new RegExp("["+Eh+"]","g"),Ch="[^"+Eh+"]",__="[^"+Eh.replace("\\.","")+"]",x_=/((?:WC+[\/:])*)/.source.replace("WC",Ch),y_=/(WCOD+)?/.source.replace("WCOD",__),b_=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Ch),w_=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Ch),S_=new RegExp("^"+x_+y_+b_+w_+"$"),M_=["material","materials","bones","map"],Lo=["__proto__","constructor","prototype"],Kc=class{constructor(e,t,n){let r=n||ot.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,r)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,r=this._bindings[n];r!==void 0&&r.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let r=this._targetGroup.nCachedObjects_,s=n.length;r!==s;++r)n[r].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},ot=class i{constructor(e,t,n){this.path=t,this.parsedPath=n||i.parseTrackName(t),this.node=i.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){return e&&e.isAnimationObjectGroup?new i.Composite(e,t,n):new i(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(v_,"")}static parseTrackName(e){let t=S_.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},r=n.nodeName&&n.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let s=n.nodeName.substring(r+1);M_.indexOf(s)!==-1&&(n.nodeName=n.nodeName.substring(0,r),n.objectName=s)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(t);if(n!==void 0)return n}if(e.children){let n=function(s){for(let o=0;o<s.length;o++){let a=s[o];if(a.name===t||a.uuid===t)return a;let l=n(a.children);if(l)return l}return null},r=n(e.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)e[t++]=n[r]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let r=0,s=n.length;r!==s;++r)n[r]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,r=t.propertyName,s=t.propertyIndex;if(e||(e=i.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Re("PropertyBinding: No target node found for track: "+this.path+".");return}if(Lo.includes(n)||Lo.includes(t.objectIndex)||Lo.includes(r)||Lo.includes(s)){De("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let c=t.objectIndex;switch(n){case"materials":if(!e.material){De("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){De("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){De("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let h=0;h<e.length;h++)if(e[h].name===c){c=h;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){De("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){De("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){De("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(c!==void 0){if(e[c]===void 0){De("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[r];if(o===void 0){let c=t.nodeName;De("PropertyBinding: Trying to update property for track: "+c+"."+r+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(s!==void 0){if(r==="morphTargetInfluences"){if(!e.geometry){De("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){De("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[s]!==void 0&&(s=e.morphTargetDictionary[s])}if(o[s]===void 0){De("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=s}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=r;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};ot.Composite=Kc;ot.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};ot.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};ot.prototype.GetterByBindingType=[ot.prototype._getValue_direct,ot.prototype._getValue_array,ot.prototype._getValue_arrayElement,ot.prototype._getValue_toArray];ot.prototype.SetterByBindingTypeAndVersioning=[[ot.prototype._setValue_direct,ot.prototype._setValue_direct_setNeedsUpdate,ot.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[ot.prototype._setValue_array,ot.prototype._setValue_array_setNeedsUpdate,ot.prototype._setValue_array_setMatrixWorldNeedsUpdate],[ot.prototype._setValue_arrayElement,ot.prototype._setValue_arrayElement_setNeedsUpdate,ot.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[ot.prototype._setValue_fromArray,ot.prototype._setValue_fromArray_setNeedsUpdate,ot.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var kA=new Float32Array(1);var Zc=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,r){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,r)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,r){let s=this.elements;return s[0]=e,s[2]=t,s[1]=n,s[3]=r,this}};var kd=new R,Do=new R,hr=new R,ur=new R,Wc=new R,T_=new R,A_=new R,_s=class{constructor(e=new R,t=new R){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){kd.subVectors(e,this.start),Do.subVectors(this.end,this.start);let n=Do.dot(Do);if(n===0)return 0;let s=Do.dot(kd)/n;return t&&(s=Fe(s,0,1)),s}closestPointToPoint(e,t,n){let r=this.closestPointToPointParameter(e,t);return this.delta(n).multiplyScalar(r).add(this.start)}distanceSqToLine3(e,t=T_,n=A_){let r=10000000000000001e-32,s,o,a=this.start,l=e.start,c=this.end,h=e.end;hr.subVectors(c,a),ur.subVectors(h,l),Wc.subVectors(a,l);let u=hr.dot(hr),d=ur.dot(ur),f=ur.dot(Wc);if(u<=r&&d<=r)return t.copy(a),n.copy(l),t.distanceToSquared(n);if(u<=r)s=0,o=f/d,o=Fe(o,0,1);else{let p=hr.dot(Wc);if(d<=r)o=0,s=Fe(-p/u,0,1);else{let v=hr.dot(ur),m=u*d-v*v;m!==0?s=Fe((v*f-p*d)/m,0,1):s=0,o=(v*s+f)/d,o<0?(o=0,s=Fe(-p/u,0,1)):o>1&&(o=1,s=Fe((v-p)/u,0,1))}}return t.copy(a).addScaledVector(hr,s),n.copy(l).addScaledVector(ur,o),t.distanceToSquared(n)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};function Rh(i,e,t,n){let r=E_(n);switch(t){case gh:return i*e;case zn:return i*e/r.components*r.byteLength;case xa:return i*e/r.components*r.byteLength;case yi:return i*e*2/r.components*r.byteLength;case ya:return i*e*2/r.components*r.byteLength;case vh:return i*e*3/r.components*r.byteLength;case Ut:return i*e*4/r.components*r.byteLength;case ba:return i*e*4/r.components*r.byteLength;case Ss:case Ms:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case Ts:case As:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case Sa:case Ta:return Math.max(i,16)*Math.max(e,8)/4;case wa:case Ma:return Math.max(i,8)*Math.max(e,8)/2;case Aa:case Ea:case Ra:case Ia:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*8;case Ca:case Es:case Pa:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case La:return Math.floor((i+3)/4)*Math.floor((e+3)/4)*16;case Da:return Math.floor((i+4)/5)*Math.floor((e+3)/4)*16;case Na:return Math.floor((i+4)/5)*Math.floor((e+4)/5)*16;case Oa:return Math.floor((i+5)/6)*Math.floor((e+4)/5)*16;case Ua:return Math.floor((i+5)/6)*Math.floor((e+5)/6)*16;case Fa:return Math.floor((i+7)/8)*Math.floor((e+4)/5)*16;case Ba:return Math.floor((i+7)/8)*Math.floor((e+5)/6)*16;case Va:return Math.floor((i+7)/8)*Math.floor((e+7)/8)*16;case ka:return Math.floor((i+9)/10)*Math.floor((e+4)/5)*16;case za:return Math.floor((i+9)/10)*Math.floor((e+5)/6)*16;case Ga:return Math.floor((i+9)/10)*Math.floor((e+7)/8)*16;case Wa:return Math.floor((i+9)/10)*Math.floor((e+9)/10)*16;case Ha:return Math.floor((i+11)/12)*Math.floor((e+9)/10)*16;case Xa:return Math.floor((i+11)/12)*Math.floor((e+11)/12)*16;case qa:case Ya:case $a:return Math.ceil(i/4)*Math.ceil(e/4)*16;case Ka:case Za:return Math.ceil(i/4)*Math.ceil(e/4)*8;case Cs:case Ja:return Math.ceil(i/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function E_(i){switch(i){case tn:case dh:return{byteLength:1,components:1};case Mr:case fh:case nn:return{byteLength:2,components:1};case va:case _a:return{byteLength:2,components:4};case Cn:case ga:case gt:return{byteLength:4,components:1};case ph:case mh:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${i}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Re("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Yf(){let i=null,e=!1,t=null,n=null;function r(s,o){n=i.requestAnimationFrame(r),t(s,o)}return{start:function(){e!==!0&&t!==null&&i!==null&&(n=i.requestAnimationFrame(r),e=!0)},stop:function(){i!==null&&i.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(s){t=s},setContext:function(s){i=s}}}function R_(i){let e=new WeakMap;function t(l,c){let h=l.array,u=l.usage,d=h.byteLength,f=i.createBuffer();i.bindBuffer(c,f),i.bufferData(c,h,u),l.onUploadCallback();let p;if(h instanceof Float32Array)p=i.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)p=i.HALF_FLOAT;else if(h instanceof Uint16Array)p=i.UNSIGNED_SHORT;else if(h instanceof Int16Array)p=i.SHORT;else if(h instanceof Uint32Array)p=i.UNSIGNED_INT;else if(h instanceof Int32Array)p=i.INT;else if(h instanceof Int8Array)p=i.BYTE;else if(h instanceof Uint8Array)p=i.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)p=i.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:p,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,c,h){let u=c.array,d=c.updateRanges;if(i.bindBuffer(h,l),d.length===0)i.bufferSubData(h,0,u);else{d.sort(r);let f=0;for(let p=1;p<d.length;p++){let v=d[f],m=d[p];m.start<=v.start+v.count+1?v.count=Math.max(v.count,m.start+m.count-v.start):(++f,d[f]=m)}d.length=f+1;for(let p=0,v=d.length;p<v;p++){let m=d[p];i.bufferSubData(h,m.start*u.BYTES_PER_ELEMENT,u,m.start,m.count)}c.clearUpdateRanges()}c.onUploadCallback()}function r(l,c){return l.start-c.start}function s(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(i.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let u=e.get(l);(!u||u.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=e.get(l);if(h===void 0)e.set(l,t(l,c));else if(h.version<l.version){if(h.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(h.buffer,l,c),h.version=l.version}}return{get:s,remove:o,update:a}}var I_=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,P_=`#ifdef USE_ALPHAHASH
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
#endif`,L_=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,D_=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,N_=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,O_=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,U_=`#ifdef USE_AOMAP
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
#endif`,F_=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,B_=`#ifdef USE_BATCHING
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
#endif`,V_=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,k_=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,z_=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,G_=`float G_BlinnPhong_Implicit( ) {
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
} // validated`,W_=`#ifdef USE_IRIDESCENCE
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
#endif`,H_=`#ifdef USE_BUMPMAP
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
#endif`,X_=`#if NUM_CLIPPING_PLANES > 0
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
#endif`,q_=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Y_=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,$_=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,K_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Z_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,J_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,j_=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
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
#endif`,Q_=`#define PI 3.141592653589793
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
} // validated`,e0=`vec3 transformedNormal = objectNormal;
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
#endif`,t0=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,n0=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,i0=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,r0=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,s0="gl_FragColor = linearToOutputTexel( gl_FragColor );",o0=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,a0=`#ifdef USE_ENVMAP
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
#endif`,l0=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,c0=`#ifdef USE_ENVMAP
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
#endif`,h0=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,u0=`#ifdef USE_ENVMAP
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
#endif`,d0=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,f0=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,p0=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,m0=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,g0=`#ifdef USE_GRADIENTMAP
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
}`,v0=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,_0=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,x0=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,y0=`uniform bool receiveShadow;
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
#include <lightprobes_pars_fragment>`,b0=`#ifdef USE_ANISOTROPY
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
#endif`,w0=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,S0=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,M0=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,T0=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,A0=`PhysicalMaterial material;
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
#endif`,E0=`uniform sampler2D dfgLUT;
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
}`,C0=`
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
#endif`,R0=`#if defined( RE_IndirectDiffuse )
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
#endif`,I0=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,P0=`#if NUM_LIGHT_PROBE_GRIDS > 0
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
#endif`,L0=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,D0=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,N0=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,O0=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,U0=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,F0=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,B0=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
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
#endif`,V0=`#if defined( USE_POINTS_UV )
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
#endif`,k0=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,z0=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,G0=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,W0=`#if defined( USE_MORPHCOLORS )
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
#endif`,H0=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,X0=`#ifdef USE_MORPHTARGETS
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
#endif`,q0=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,Y0=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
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
vec3 nonPerturbedNormal = normal;`,$0=`#ifdef USE_NORMALMAP_OBJECTSPACE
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
#endif`,K0=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,Z0=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,J0=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,j0=`#ifdef USE_NORMALMAP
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
#endif`,Q0=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,ex=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,tx=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,nx=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,ix=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,rx=`vec3 packNormalToRGB( const in vec3 normal ) {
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
}`,sx=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,ox=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,ax=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,lx=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,cx=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,hx=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,ux=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,dx=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,fx=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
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
#endif`,px=`float getShadowMask() {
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
}`,mx=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,gx=`#ifdef USE_SKINNING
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
#endif`,vx=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,_x=`#ifdef USE_SKINNING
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
#endif`,xx=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,yx=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,bx=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,wx=`#ifndef saturate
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
vec3 CustomToneMapping( vec3 color ) { return color; }`,Sx=`#ifdef USE_TRANSMISSION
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
#endif`,Mx=`#ifdef USE_TRANSMISSION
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
#endif`,Tx=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,Ax=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,Ex=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,Cx=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,Rx=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,Ix=`uniform sampler2D t2D;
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
}`,Px=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Lx=`uniform float backgroundBlurriness;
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
}`,Dx=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Nx=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Ox=`#include <common>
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
}`,Ux=`#if DEPTH_PACKING == 3200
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
}`,Fx=`#define DISTANCE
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
}`,Bx=`#define DISTANCE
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
}`,Vx=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,kx=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,zx=`uniform float scale;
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
}`,Gx=`uniform vec3 diffuse;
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
}`,Wx=`#include <common>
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
}`,Hx=`uniform vec3 diffuse;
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
}`,Xx=`#define LAMBERT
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
}`,qx=`#define LAMBERT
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
}`,Yx=`#define MATCAP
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
}`,$x=`#define MATCAP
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
}`,Kx=`#define NORMAL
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
}`,Zx=`#define NORMAL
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
}`,Jx=`#define PHONG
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
}`,jx=`#define PHONG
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
}`,Qx=`#define STANDARD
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
}`,ey=`#define STANDARD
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
}`,ty=`#define TOON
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
}`,ny=`#define TOON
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
}`,iy=`uniform float size;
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
}`,ry=`uniform vec3 diffuse;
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
}`,sy=`#include <common>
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
}`,oy=`uniform vec3 color;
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
}`,ay=`uniform float rotation;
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
}`,ly=`uniform vec3 diffuse;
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
}`,ke={alphahash_fragment:I_,alphahash_pars_fragment:P_,alphamap_fragment:L_,alphamap_pars_fragment:D_,alphatest_fragment:N_,alphatest_pars_fragment:O_,aomap_fragment:U_,aomap_pars_fragment:F_,batching_pars_vertex:B_,batching_vertex:V_,begin_vertex:k_,beginnormal_vertex:z_,bsdfs:G_,iridescence_fragment:W_,bumpmap_pars_fragment:H_,clipping_planes_fragment:X_,clipping_planes_pars_fragment:q_,clipping_planes_pars_vertex:Y_,clipping_planes_vertex:$_,color_fragment:K_,color_pars_fragment:Z_,color_pars_vertex:J_,color_vertex:j_,common:Q_,defaultnormal_vertex:e0,displacementmap_pars_vertex:t0,displacementmap_vertex:n0,emissivemap_fragment:i0,emissivemap_pars_fragment:r0,colorspace_fragment:s0,colorspace_pars_fragment:o0,envmap_fragment:a0,envmap_common_pars_fragment:l0,envmap_pars_fragment:c0,envmap_pars_vertex:h0,envmap_physical_pars_fragment:b0,envmap_vertex:u0,fog_vertex:d0,fog_pars_vertex:f0,fog_fragment:p0,fog_pars_fragment:m0,gradientmap_pars_fragment:g0,lightmap_pars_fragment:v0,lights_lambert_fragment:_0,lights_lambert_pars_fragment:x0,lights_pars_begin:y0,lights_toon_fragment:w0,lights_toon_pars_fragment:S0,lights_phong_fragment:M0,lights_phong_pars_fragment:T0,lights_physical_fragment:A0,lights_physical_pars_fragment:E0,lights_fragment_begin:C0,lights_fragment_maps:R0,lights_fragment_end:I0,lightprobes_pars_fragment:P0,logdepthbuf_fragment:L0,logdepthbuf_pars_fragment:D0,logdepthbuf_pars_vertex:N0,logdepthbuf_vertex:O0,map_fragment:U0,map_pars_fragment:F0,map_particle_fragment:B0,map_particle_pars_fragment:V0,metalnessmap_fragment:k0,metalnessmap_pars_fragment:z0,morphinstance_vertex:G0,morphcolor_vertex:W0,morphnormal_vertex:H0,morphtarget_pars_vertex:X0,morphtarget_vertex:q0,normal_fragment_begin:Y0,normal_fragment_maps:$0,normal_pars_fragment:K0,normal_pars_vertex:Z0,normal_vertex:J0,normalmap_pars_fragment:j0,clearcoat_normal_fragment_begin:Q0,clearcoat_normal_fragment_maps:ex,clearcoat_pars_fragment:tx,iridescence_pars_fragment:nx,opaque_fragment:ix,packing:rx,premultiplied_alpha_fragment:sx,project_vertex:ox,dithering_fragment:ax,dithering_pars_fragment:lx,roughnessmap_fragment:cx,roughnessmap_pars_fragment:hx,shadowmap_pars_fragment:ux,shadowmap_pars_vertex:dx,shadowmap_vertex:fx,shadowmask_pars_fragment:px,skinbase_vertex:mx,skinning_pars_vertex:gx,skinning_vertex:vx,skinnormal_vertex:_x,specularmap_fragment:xx,specularmap_pars_fragment:yx,tonemapping_fragment:bx,tonemapping_pars_fragment:wx,transmission_fragment:Sx,transmission_pars_fragment:Mx,uv_pars_fragment:Tx,uv_pars_vertex:Ax,uv_vertex:Ex,worldpos_vertex:Cx,background_vert:Rx,background_frag:Ix,backgroundCube_vert:Px,backgroundCube_frag:Lx,cube_vert:Dx,cube_frag:Nx,depth_vert:Ox,depth_frag:Ux,distance_vert:Fx,distance_frag:Bx,equirect_vert:Vx,equirect_frag:kx,linedashed_vert:zx,linedashed_frag:Gx,meshbasic_vert:Wx,meshbasic_frag:Hx,meshlambert_vert:Xx,meshlambert_frag:qx,meshmatcap_vert:Yx,meshmatcap_frag:$x,meshnormal_vert:Kx,meshnormal_frag:Zx,meshphong_vert:Jx,meshphong_frag:jx,meshphysical_vert:Qx,meshphysical_frag:ey,meshtoon_vert:ty,meshtoon_frag:ny,points_vert:iy,points_frag:ry,shadow_vert:sy,shadow_frag:oy,sprite_vert:ay,sprite_frag:ly},Ls=class extends et{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},r=[n,n,n,n,n,n];this.texture=new ds(r),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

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
			`},r=new yr(5,5,5),s=new Un({name:"CubemapFromEquirect",uniforms:qi(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Ot,blending:si});s.uniforms.tEquirect.value=t;let o=new Xt(r,s),a=t.minFilter;return t.minFilter===Hi&&(t.minFilter=Nt),new br(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,n=!0,r=!0){let s=e.getRenderTarget();for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,n,r);e.setRenderTarget(s)}},el=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new br(1,10,null),this._boxMesh=new Xt(new yr(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===oi||e.mapping===xi?(this._cubemapMaterial===null&&(this._cubemapMaterial=Ef(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=Af(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let r=this._boxMesh,s=this._cubeCamera;r.material=n,s.renderTarget=e,s.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),s.update(this._renderer,r),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=Ef(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=Af(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function tl(i,e,t){return new Ls(i,{minFilter:Hi,generateMipmaps:e,type:nn,colorSpace:Vi,depthBuffer:t})}function Er(i,e,t){return new Un({name:i,uniforms:e,vertexShader:ke.cube_vert,fragmentShader:t,side:Ot,blending:si,depthTest:!1,depthWrite:!1})}function Af(i){return Er(i+"EquirectangularToCubemap",{envMap:{value:null}},`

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
	`)}function Ef(i){return Er(i+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var cy=256,Cf=256,hy=512,Lh=class{constructor(e){this._cubeMapGenerator=new el(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let r=t*9-1,s=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,o=Math.min(Math.max(Rs(6/s),16),cy),a=Math.min(2*o,Cf),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(s*s-c*c/3-l*l/6,0)),.25*c);n!==null&&n.width!==o&&(n.dispose(),n=null),n===null&&(n=tl(o,!1,!1),n.texture.minFilter=Nt);let u=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=uy());let d=this._blurMaterial.uniforms;return d.envMap.value=u.texture,d.falloff.value=-.5/(h*h),d.level.value=Math.log2(u.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,r=e.mapping===oi||e.mapping===xi?t[0].width||t[0].image.width:t.width/8,s=Math.min(Math.max(Rs(r),Cf),hy);return this._sourceTarget!==null&&this._sourceTarget.width!==s&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=tl(s,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function uy(){return Er("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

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
	`)}var fe={common:{diffuse:{value:new Xe(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new Me},alphaMap:{value:null},alphaMapTransform:{value:new Me},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new Me}},envmap:{envMap:{value:null},envMapRotation:{value:new Me},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new Me}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new Me}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new Me},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new Me},normalScale:{value:new $e(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new Me},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new Me}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new Me}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new Me}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Xe(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Xe(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new Me},alphaTest:{value:0},uvTransform:{value:new Me}},sprite:{diffuse:{value:new Xe(16777215)},opacity:{value:1},center:{value:new $e(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new Me},alphaMap:{value:null},alphaMapTransform:{value:new Me},alphaTest:{value:0}}},Wn={basic:{uniforms:Pt([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.fog]),vertexShader:ke.meshbasic_vert,fragmentShader:ke.meshbasic_frag},lambert:{uniforms:Pt([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,fe.lights,{emissive:{value:new Xe(0)},envMapIntensity:{value:1}}]),vertexShader:ke.meshlambert_vert,fragmentShader:ke.meshlambert_frag},phong:{uniforms:Pt([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,fe.lights,{emissive:{value:new Xe(0)},specular:{value:new Xe(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:ke.meshphong_vert,fragmentShader:ke.meshphong_frag},standard:{uniforms:Pt([fe.common,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.roughnessmap,fe.metalnessmap,fe.fog,fe.lights,{emissive:{value:new Xe(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:ke.meshphysical_vert,fragmentShader:ke.meshphysical_frag},toon:{uniforms:Pt([fe.common,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.gradientmap,fe.fog,fe.lights,{emissive:{value:new Xe(0)}}]),vertexShader:ke.meshtoon_vert,fragmentShader:ke.meshtoon_frag},matcap:{uniforms:Pt([fe.common,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,{matcap:{value:null}}]),vertexShader:ke.meshmatcap_vert,fragmentShader:ke.meshmatcap_frag},points:{uniforms:Pt([fe.points,fe.fog]),vertexShader:ke.points_vert,fragmentShader:ke.points_frag},dashed:{uniforms:Pt([fe.common,fe.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:ke.linedashed_vert,fragmentShader:ke.linedashed_frag},depth:{uniforms:Pt([fe.common,fe.displacementmap]),vertexShader:ke.depth_vert,fragmentShader:ke.depth_frag},normal:{uniforms:Pt([fe.common,fe.bumpmap,fe.normalmap,fe.displacementmap,{opacity:{value:1}}]),vertexShader:ke.meshnormal_vert,fragmentShader:ke.meshnormal_frag},sprite:{uniforms:Pt([fe.sprite,fe.fog]),vertexShader:ke.sprite_vert,fragmentShader:ke.sprite_frag},background:{uniforms:{uvTransform:{value:new Me},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:ke.background_vert,fragmentShader:ke.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new Me}},vertexShader:ke.backgroundCube_vert,fragmentShader:ke.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:ke.cube_vert,fragmentShader:ke.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:ke.equirect_vert,fragmentShader:ke.equirect_frag},distance:{uniforms:Pt([fe.common,fe.displacementmap,{referencePosition:{value:new R},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:ke.distance_vert,fragmentShader:ke.distance_frag},shadow:{uniforms:Pt([fe.lights,fe.fog,{color:{value:new Xe(0)},opacity:{value:1}}]),vertexShader:ke.shadow_vert,fragmentShader:ke.shadow_frag}};Wn.physical={uniforms:Pt([Wn.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new Me},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new Me},clearcoatNormalScale:{value:new $e(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new Me},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new Me},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new Me},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new Me},sheen:{value:0},sheenColor:{value:new Xe(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new Me},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new Me},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new Me},transmissionSamplerSize:{value:new $e},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new Me},attenuationDistance:{value:0},attenuationColor:{value:new Xe(0)},specularColor:{value:new Xe(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new Me},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new Me},anisotropyVector:{value:new $e},anisotropyMap:{value:null},anisotropyMapTransform:{value:new Me}}]),vertexShader:ke.meshphysical_vert,fragmentShader:ke.meshphysical_frag};var ja={r:0,b:0,g:0},dy=new _e,$f=new Me;$f.set(-1,0,0,0,1,0,0,0,1);function fy(i,e,t,n,r,s){let o=new Xe(0),a=r===!0?0:1,l,c,h=null,u=0,d=null,f=new WeakMap,p=null;function v(E){let S=E.isScene===!0?E.background:null;if(S&&S.isTexture){let _=S.mapping;(_===oi||_===xi||_===bs||_===ws)&&E.backgroundBlurriness>0&&S.isPMREMTexture===!1?S=m(E):S=e.get(S)}return S}function m(E){let S=E.background,_=f.get(E);_===void 0&&(_={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){_.texture.removeEventListener("dispose",_.onTextureDispose),_.texture=null,_.renderTarget.dispose(),_.renderTarget=null}},f.set(E,_));let w=E.backgroundBlurriness;if(_.texture!==S||_.version!==S.pmremVersion||_.blurriness!==w){let N=S.image;if(!(N&&(S.isCubeTexture===!0?N.length===6&&N.includes(void 0)===!1:N.height>0)))return null;p===null&&(p=new Lh(i)),_.renderTarget=p.fromTexture(S,w,_.renderTarget),_.texture!==S&&(_.texture!==null&&_.texture.removeEventListener("dispose",_.onTextureDispose),S.addEventListener("dispose",_.onTextureDispose),_.texture=S),_.version=S.pmremVersion,_.blurriness=w}return _.renderTarget.texture}function g(E){let S=!1,_=v(E);_===null?A(o,a):_&&_.isColor&&(A(_,1),S=!0);let w=i.xr.getEnvironmentBlendMode();w==="additive"?t.buffers.color.setClear(0,0,0,1,s):w==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,s),(i.autoClear||S)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),i.clear(i.autoClearColor,i.autoClearDepth,i.autoClearStencil))}function b(E,S){let _=v(S);_&&_.isCubeTexture?(c===void 0&&(c=new Xt(new yr(1,1,1),new Un({name:"BackgroundCubeMaterial",uniforms:qi(Wn.backgroundCube.uniforms),vertexShader:Wn.backgroundCube.vertexShader,fragmentShader:Wn.backgroundCube.fragmentShader,side:Ot,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(w,N,I){this.matrixWorld.copyPosition(I.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(c)),c.material.uniforms.envMap.value=_,c.material.uniforms.backgroundBlurriness.value=S.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=S.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(dy.makeRotationFromEuler(S.backgroundRotation)).transpose(),_.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply($f),c.material.toneMapped=Ge.getTransfer(_.colorSpace)!==Je,(h!==_||u!==_.version||d!==i.toneMapping)&&(c.material.needsUpdate=!0,h=_,u=_.version,d=i.toneMapping),c.layers.enableAll(),E.unshift(c,c.geometry,c.material,0,0,null)):_&&_.isTexture&&(l===void 0&&(l=new Xt(new ms(2,2),new Un({name:"BackgroundMaterial",uniforms:qi(Wn.background.uniforms),vertexShader:Wn.background.vertexShader,fragmentShader:Wn.background.fragmentShader,side:_i,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=_,l.material.uniforms.backgroundIntensity.value=S.backgroundIntensity,l.material.toneMapped=Ge.getTransfer(_.colorSpace)!==Je,_.matrixAutoUpdate===!0&&_.updateMatrix(),l.material.uniforms.uvTransform.value.copy(_.matrix),(h!==_||u!==_.version||d!==i.toneMapping)&&(l.material.needsUpdate=!0,h=_,u=_.version,d=i.toneMapping),l.layers.enableAll(),E.unshift(l,l.geometry,l.material,0,0,null))}function A(E,S){E.getRGB(ja,Ah(i)),t.buffers.color.setClear(ja.r,ja.g,ja.b,S,s)}function M(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,p!==null&&(p.dispose(),p=null)}return{getClearColor:function(){return o},setClearColor:function(E,S=1){o.set(E),a=S,A(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(E){a=E,A(o,a)},render:g,addToRenderList:b,dispose:M}}function py(i,e){let t=i.getParameter(i.MAX_VERTEX_ATTRIBS),n={},r=d(null),s=r,o=!1;function a(O,z,L,V,W){let Z=!1,k=u(O,V,L,z);s!==k&&(s=k,c(s.object)),Z=f(O,V,L,W),Z&&p(O,V,L,W),W!==null&&e.update(W,i.ELEMENT_ARRAY_BUFFER),(Z||o)&&(o=!1,M(O,z,L,V),W!==null&&i.bindBuffer(i.ELEMENT_ARRAY_BUFFER,e.get(W).buffer))}function l(){return i.createVertexArray()}function c(O){return i.bindVertexArray(O)}function h(O){return i.deleteVertexArray(O)}function u(O,z,L,V){let W=V.wireframe===!0,Z=n[z.id];Z===void 0&&(Z={},n[z.id]=Z);let k=O.isInstancedMesh===!0?O.id:0,J=Z[k];J===void 0&&(J={},Z[k]=J);let H=J[L.id];H===void 0&&(H={},J[L.id]=H);let j=H[W];return j===void 0&&(j=d(l()),H[W]=j),j}function d(O){let z=[],L=[],V=[];for(let W=0;W<t;W++)z[W]=0,L[W]=0,V[W]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:z,enabledAttributes:L,attributeDivisors:V,object:O,attributes:{},index:null}}function f(O,z,L,V){let W=s.attributes,Z=z.attributes,k=0,J=L.getAttributes();for(let H in J)if(J[H].location>=0){let ve=W[H],xe=Z[H];if(xe===void 0&&(H==="instanceMatrix"&&O.instanceMatrix&&(xe=O.instanceMatrix),H==="instanceColor"&&O.instanceColor&&(xe=O.instanceColor)),ve===void 0||ve.attribute!==xe||xe&&ve.data!==xe.data)return!0;k++}return s.attributesNum!==k||s.index!==V}function p(O,z,L,V){let W={},Z=z.attributes,k=0,J=L.getAttributes();for(let H in J)if(J[H].location>=0){let ve=Z[H];ve===void 0&&(H==="instanceMatrix"&&O.instanceMatrix&&(ve=O.instanceMatrix),H==="instanceColor"&&O.instanceColor&&(ve=O.instanceColor));let xe={};xe.attribute=ve,ve&&ve.data&&(xe.data=ve.data),W[H]=xe,k++}s.attributes=W,s.attributesNum=k,s.index=V}function v(){let O=s.newAttributes;for(let z=0,L=O.length;z<L;z++)O[z]=0}function m(O){g(O,0)}function g(O,z){let L=s.newAttributes,V=s.enabledAttributes,W=s.attributeDivisors;L[O]=1,V[O]===0&&(i.enableVertexAttribArray(O),V[O]=1),W[O]!==z&&(i.vertexAttribDivisor(O,z),W[O]=z)}function b(){let O=s.newAttributes,z=s.enabledAttributes;for(let L=0,V=z.length;L<V;L++)z[L]!==O[L]&&(i.disableVertexAttribArray(L),z[L]=0)}function A(O,z,L,V,W,Z,k){k===!0?i.vertexAttribIPointer(O,z,L,W,Z):i.vertexAttribPointer(O,z,L,V,W,Z)}function M(O,z,L,V){v();let W=V.attributes,Z=L.getAttributes(),k=z.defaultAttributeValues;for(let J in Z){let H=Z[J];if(H.location>=0){let j=W[J];if(j===void 0&&(J==="instanceMatrix"&&O.instanceMatrix&&(j=O.instanceMatrix),J==="instanceColor"&&O.instanceColor&&(j=O.instanceColor)),j!==void 0){let ve=j.normalized,xe=j.itemSize,We=e.get(j);if(We===void 0)continue;let $=We.buffer,pe=We.type,be=We.bytesPerElement,Ce=pe===i.INT||pe===i.UNSIGNED_INT||j.gpuType===ga;if(j.isInterleavedBufferAttribute){let me=j.data,Ue=me.isInterleavedBuffer===!0?me.stride:me.itemSize,ft=j.offset;if(me.isInstancedInterleavedBuffer||me.isInstancedBufferAttribute){for(let Ie=0;Ie<H.locationSize;Ie++)g(H.location+Ie,me.meshPerAttribute);O.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=me.meshPerAttribute*me.count)}else for(let Ie=0;Ie<H.locationSize;Ie++)m(H.location+Ie);i.bindBuffer(i.ARRAY_BUFFER,$);for(let Ie=0;Ie<H.locationSize;Ie++)A(H.location+Ie,xe/H.locationSize,pe,ve,Ue*be,(ft+xe/H.locationSize*Ie)*be,Ce)}else{if(j.isInstancedBufferAttribute){for(let me=0;me<H.locationSize;me++)g(H.location+me,j.meshPerAttribute);O.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=j.meshPerAttribute*j.count)}else for(let me=0;me<H.locationSize;me++)m(H.location+me);i.bindBuffer(i.ARRAY_BUFFER,$);for(let me=0;me<H.locationSize;me++)A(H.location+me,xe/H.locationSize,pe,ve,xe*be,xe/H.locationSize*me*be,Ce)}}else if(k!==void 0){let ve=k[J];if(ve!==void 0)switch(ve.length){case 2:i.vertexAttrib2fv(H.location,ve);break;case 3:i.vertexAttrib3fv(H.location,ve);break;case 4:i.vertexAttrib4fv(H.location,ve);break;default:i.vertexAttrib1fv(H.location,ve)}}}}b()}function E(){N();for(let O in n){let z=n[O];for(let L in z){let V=z[L];for(let W in V){let Z=V[W];for(let k in Z)h(Z[k].object),delete Z[k];delete V[W]}}delete n[O]}}function S(O){if(n[O.id]===void 0)return;let z=n[O.id];for(let L in z){let V=z[L];for(let W in V){let Z=V[W];for(let k in Z)h(Z[k].object),delete Z[k];delete V[W]}}delete n[O.id]}function _(O){for(let z in n){let L=n[z];for(let V in L){let W=L[V];if(W[O.id]===void 0)continue;let Z=W[O.id];for(let k in Z)h(Z[k].object),delete Z[k];delete W[O.id]}}}function w(O){for(let z in n){let L=n[z],V=O.isInstancedMesh===!0?O.id:0,W=L[V];if(W!==void 0){for(let Z in W){let k=W[Z];for(let J in k)h(k[J].object),delete k[J];delete W[Z]}delete L[V],Object.keys(L).length===0&&delete n[z]}}}function N(){I(),o=!0,s!==r&&(s=r,c(s.object))}function I(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:a,reset:N,resetDefaultState:I,dispose:E,releaseStatesOfGeometry:S,releaseStatesOfObject:w,releaseStatesOfProgram:_,initAttributes:v,enableAttribute:m,disableUnusedAttributes:b}}function my(i,e,t){let n;function r(l){n=l}function s(l,c){i.drawArrays(n,l,c),t.update(c,n,1)}function o(l,c,h){h!==0&&(i.drawArraysInstanced(n,l,c,h),t.update(c,n,h))}function a(l,c,h){if(h===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,c,0,h);let d=0;for(let f=0;f<h;f++)d+=c[f];t.update(d,n,1)}this.setMode=r,this.render=s,this.renderInstances=o,this.renderMultiDraw=a}function gy(i,e,t,n){let r;function s(){if(r!==void 0)return r;if(e.has("EXT_texture_filter_anisotropic")===!0){let _=e.get("EXT_texture_filter_anisotropic");r=i.getParameter(_.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function o(_){return!(_!==Ut&&n.convert(_)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(_){let w=_===nn&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(_!==tn&&_!==gt&&!w&&n.convert(_)!==i.getParameter(i.IMPLEMENTATION_COLOR_READ_TYPE))}function l(_){if(_==="highp"){if(i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.HIGH_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.HIGH_FLOAT).precision>0)return"highp";_="mediump"}return _==="mediump"&&i.getShaderPrecisionFormat(i.VERTEX_SHADER,i.MEDIUM_FLOAT).precision>0&&i.getShaderPrecisionFormat(i.FRAGMENT_SHADER,i.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",h=l(c);h!==c&&(Re("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let u=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&u===!1;t.reversedDepthBuffer===!0&&u===!1&&Re("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&u===!0&&Re("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=i.getParameter(i.MAX_TEXTURE_IMAGE_UNITS),p=i.getParameter(i.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=i.getParameter(i.MAX_TEXTURE_SIZE),m=i.getParameter(i.MAX_CUBE_MAP_TEXTURE_SIZE),g=i.getParameter(i.MAX_VERTEX_ATTRIBS),b=i.getParameter(i.MAX_VERTEX_UNIFORM_VECTORS),A=i.getParameter(i.MAX_VARYING_VECTORS),M=i.getParameter(i.MAX_FRAGMENT_UNIFORM_VECTORS),E=i.getParameter(i.MAX_SAMPLES),S=i.getParameter(i.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:s,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:u,maxTextures:f,maxVertexTextures:p,maxTextureSize:v,maxCubemapSize:m,maxAttributes:g,maxVertexUniforms:b,maxVaryings:A,maxFragmentUniforms:M,maxSamples:E,samples:S}}function vy(i){let e=this,t=null,n=0,r=!1,s=!1,o=new Jt,a=new Me,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(u,d){let f=u.length!==0||d||n!==0||r;return r=d,n=u.length,f},this.beginShadows=function(){s=!0,h(null)},this.endShadows=function(){s=!1},this.setGlobalState=function(u,d){t=h(u,d,0)},this.setState=function(u,d,f){let p=u.clippingPlanes,v=u.clipIntersection,m=u.clipShadows,g=i.get(u);if(!r||p===null||p.length===0||s&&!m)s?h(null):c();else{let b=s?0:n,A=b*4,M=g.clippingState||null;l.value=M,M=h(p,d,A,f);for(let E=0;E!==A;++E)M[E]=t[E];g.clippingState=M,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=b}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function h(u,d,f,p){let v=u!==null?u.length:0,m=null;if(v!==0){if(m=l.value,p!==!0||m===null){let g=f+v*4,b=d.matrixWorldInverse;a.getNormalMatrix(b),(m===null||m.length<g)&&(m=new Float32Array(g));for(let A=0,M=f;A!==v;++A,M+=4)o.copy(u[A]).applyMatrix4(b,a),o.normal.toArray(m,M),m[M+3]=o.constant}l.value=m,l.needsUpdate=!0}return e.numPlanes=v,e.numIntersection=0,m}}var Rf=256,_y=3,xy=20,Kf=256,Zf=16,yy=3,by=new R,wy=new Xe,nl=class i{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new el(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,r=100,s={}){let{size:o=256,position:a=by}=s,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);t>0&&(h.texture.mipmapsAutoUpdate=!1);let u=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,p=l.autoClearStencil,v=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(e.background=l.getClearColor(wy));let m=new br(n,r,h);return m.position.copy(a),m.update(l,e),l.autoClear=u,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=p,e.background=v,t>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(Rf,Rs(e))}_fromTexture(e,t){e.mapping===oi||e.mapping===xi?this._setSize(e.image.length===0?Rf:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=tl(e,!1,!1),n=Math.log2(e)-_y;for(let r=0;r<=n;r++)t.texture.mipmaps.push({width:e>>r,height:e>>r});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=tl(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=Sy(),this._integrationMaterial=My());let t=this._cubeSize,n=e.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let s=this._integrationMaterial.uniforms;s.envMap.value=this._sourceTarget.texture,s.sourceLod.value=Math.log2(t/Zf);for(let o=0;o<=n;o++){let a=i.lodToRoughness(o,n);if(o>n-yy)s.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(Kf*Math.pow(a,4)))+.5:0;r.roughness.value=a,r.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=Ty());let n=this._blurMaterial,r=n.uniforms,s=this._sourceTarget;r.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,r.envMap.value=s.texture,this._cubeMapGenerator.render(e,0,n),r.envMap.value=e.texture,this._cubeMapGenerator.render(s,0,n)}};function Sy(){return Er("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Kf}u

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
	`)}function My(){return Er("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:Zf}},`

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
	`)}function Ty(){return Er("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${xy}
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
	`)}function Ay(i){let e=new WeakMap,t=new WeakMap,n=null;function r(d,f=!1){return d==null?null:f?o(d):s(d)}function s(d){if(d&&d.isTexture){let f=d.mapping;if(f===bs||f===ws)if(e.has(d)){let p=e.get(d).texture;return a(p,d.mapping)}else{let p=d.image;if(p&&p.height>0){let v=new Ls(p.height);return v.fromEquirectangularTexture(i,d),e.set(d,v),d.addEventListener("dispose",c),a(v.texture,d.mapping)}else return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,p=f===bs||f===ws,v=f===oi||f===xi;if(p||v){let m=t.get(d),g=m!==void 0?m.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==g)return n===null&&(n=new nl(i)),m=p?n.fromEquirectangular(d,m):n.fromCubemap(d,m),m.texture.pmremVersion=d.pmremVersion,t.set(d,m),m.texture;if(m!==void 0)return m.texture;{let b=d.image;return p&&b&&b.height>0||v&&b&&l(b)?(n===null&&(n=new nl(i)),m=p?n.fromEquirectangular(d):n.fromCubemap(d),m.texture.pmremVersion=d.pmremVersion,t.set(d,m),d.addEventListener("dispose",h),m.texture):null}}}return d}function a(d,f){return f===bs?d.mapping=oi:f===ws&&(d.mapping=xi),d}function l(d){let f=0,p=6;for(let v=0;v<p;v++)d[v]!==void 0&&f++;return f===p}function c(d){let f=d.target;f.removeEventListener("dispose",c);let p=e.get(f);p!==void 0&&(e.delete(f),p.dispose())}function h(d){let f=d.target;f.removeEventListener("dispose",h);let p=t.get(f);p!==void 0&&(t.delete(f),p.dispose())}function u(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:r,dispose:u}}function Ey(i){let e={};function t(n){if(e[n]!==void 0)return e[n];let r=i.getExtension(n);return e[n]=r,r}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let r=t(n);return r===null&&Dn("WebGLRenderer: "+n+" extension not supported."),r}}}function Cy(i,e,t,n){let r={},s=new WeakMap,o=new FinalizationRegistry(p=>delete r[p]);function a(p){l(p.target)}function l(p){p.index!==null&&e.remove(p.index);for(let m in p.attributes)e.remove(p.attributes[m]);p.removeEventListener("dispose",a),delete r[p.id],o.unregister(p);let v=s.get(p);v&&(e.remove(v),s.delete(p)),n.releaseStatesOfGeometry(p),p.isInstancedBufferGeometry===!0&&delete p._maxInstanceCount,t.memory.geometries--}function c(p,v){return r[v.id]!==void 0||(v.addEventListener("dispose",a),r[v.id]=new WeakRef(v),o.register(v,v.id,v),t.memory.geometries++),v}function h(p){let v=p.attributes;for(let m in v)e.update(v[m],i.ARRAY_BUFFER)}function u(p){let v=p.index,m=p.attributes.position,g=0;if(m===void 0)return;let b=v!==null?v.count:m.count-1,A=m.count>=65535?hs:cs,M=new A(Math.ceil(b/3)*6,1),E=M.array;if(v!==null){let _=v.array;g=v.version;for(let w=0,N=0;w<b;w+=3){let I=_[w+0],O=_[w+1],z=_[w+2];E[N++]=I,E[N++]=O,E[N++]=O,E[N++]=z,E[N++]=z,E[N++]=I}}else{g=m.version;for(let _=0,w=0;_<b;_+=3){let N=_+0,I=_+1,O=_+2;E[w++]=N,E[w++]=I,E[w++]=I,E[w++]=O,E[w++]=O,E[w++]=N}}M.version=g;let S=s.get(p);S&&e.remove(S),s.set(p,M)}function d(p){let v=s.get(p);if(v){let m=p.index;m!==null&&v.version<m.version&&u(p)}else u(p);return s.get(p)}function f(){for(let p in r){let v=r[p].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:d,dispose:f}}function Ry(i,e,t){let n;function r(u){n=u}let s,o;function a(u){s=u.type,o=u.bytesPerElement}function l(u,d){i.drawElements(n,d,s,u*o),t.update(d,n,1)}function c(u,d,f){f!==0&&(i.drawElementsInstanced(n,d,s,u*o,f),t.update(d,n,f))}function h(u,d,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,s,u,0,f);let v=0;for(let m=0;m<f;m++)v+=d[m];t.update(v,n,1)}this.setMode=r,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function Iy(i){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(s,o,a){switch(t.calls++,o){case i.TRIANGLES:t.triangles+=a*(s/3);break;case i.LINES:t.lines+=a*(s/2);break;case i.LINE_STRIP:t.lines+=a*(s-1);break;case i.LINE_LOOP:t.lines+=a*s;break;case i.POINTS:t.points+=a*s;break;default:De("WebGLInfo: Unknown draw mode:",o);break}}function r(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:r,update:n}}function Py(i,e,t){let n=new WeakMap,r=new He;function s(o,a,l){let c=o.morphTargetInfluences,h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,u=h!==void 0?h.length:0,d=n.get(a);if(d===void 0||d.count!==u){let N=function(){_.dispose(),n.delete(a),a.removeEventListener("dispose",N)};d!==void 0&&d.texture.dispose();let f=a.morphAttributes.position!==void 0,p=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,m=a.morphAttributes.position||[],g=a.morphAttributes.normal||[],b=a.morphAttributes.color||[],A=0;f===!0&&(A=1),p===!0&&(A=2),v===!0&&(A=3);let M=a.attributes.position.count*A,E=1;M>e.maxTextureSize&&(E=Math.ceil(M/e.maxTextureSize),M=e.maxTextureSize);let S=new Float32Array(M*E*4*u),_=new ki(S,M,E,u);_.type=gt,_.needsUpdate=!0;let w=A*4;for(let I=0;I<u;I++){let O=m[I],z=g[I],L=b[I],V=M*E*4*I;for(let W=0;W<O.count;W++){let Z=W*w;f===!0&&(r.fromBufferAttribute(O,W),S[V+Z+0]=r.x,S[V+Z+1]=r.y,S[V+Z+2]=r.z,S[V+Z+3]=0),p===!0&&(r.fromBufferAttribute(z,W),S[V+Z+4]=r.x,S[V+Z+5]=r.y,S[V+Z+6]=r.z,S[V+Z+7]=0),v===!0&&(r.fromBufferAttribute(L,W),S[V+Z+8]=r.x,S[V+Z+9]=r.y,S[V+Z+10]=r.z,S[V+Z+11]=L.itemSize===4?r.w:1)}}d={count:u,texture:_,size:new $e(M,E)},n.set(a,d),a.addEventListener("dispose",N)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(i,"morphTexture",o.morphTexture,t);else{let f=0;for(let v=0;v<c.length;v++)f+=c[v];let p=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(i,"morphTargetBaseInfluence",p),l.getUniforms().setValue(i,"morphTargetInfluences",c)}l.getUniforms().setValue(i,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(i,"morphTargetsTextureSize",d.size)}return{update:s}}function Ly(i,e,t,n,r){let s=new WeakMap;function o(c){let h=r.render.frame,u=c.geometry,d=e.get(c,u);if(s.get(d)!==h&&(e.update(d),s.set(d,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),s.get(c)!==h&&(t.update(c.instanceMatrix,i.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,i.ARRAY_BUFFER),s.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;s.get(f)!==h&&(f.update(),s.set(f,h))}return d}function a(){s=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),n.releaseStatesOfObject(h),t.remove(h.instanceMatrix),h.instanceColor!==null&&t.remove(h.instanceColor)}return{update:o,dispose:a}}var Dy={[ih]:"LINEAR_TONE_MAPPING",[rh]:"REINHARD_TONE_MAPPING",[sh]:"CINEON_TONE_MAPPING",[oh]:"ACES_FILMIC_TONE_MAPPING",[lh]:"AGX_TONE_MAPPING",[ch]:"NEUTRAL_TONE_MAPPING",[ah]:"CUSTOM_TONE_MAPPING"};function Ny(i,e,t,n,r,s){let o=new et(e,t,{type:i,depthBuffer:r,stencilBuffer:s,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new Qt;h.setAttribute("position",new Gt([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new Gt([0,2,0,0,2,0],2));let u=new ri({uniforms:{tDiffuse:{value:null}},vertexShader:`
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
			}`,depthTest:!1,depthWrite:!1}),d=new Xt(h,u),f=new ua(-1,1,1,-1,0,1),p=null,v=null,m=!1,g,b=null,A=[],M=!1,E=performance.now();this.setSize=function(S,_){o.setSize(S,_),a!==null&&a.setSize(S,_),l!==null&&l.setSize(S,_);for(let w=0;w<A.length;w++){let N=A[w];N.setSize&&N.setSize(S,_)}},this.setEffects=function(S){A=S,M=A.length>0&&A[0].isRenderPass===!0;let _=o.width,w=o.height;A.length>0&&a===null&&(a=new et(_,w,{type:nn,depthBuffer:!1,stencilBuffer:!1}),l=new et(_,w,{type:nn,depthBuffer:!1,stencilBuffer:!1}));let N=r===!0&&A.some(I=>I.needsDepthTexture===!0);N!==(o.depthTexture!==null)&&(N===!0&&c===null&&(c=new En(_,w),s===!0&&(c.format=kn,c.type=Xi)),o.dispose(),o.depthTexture=N?c:null,o.resolveDepthBuffer=N,o.storeMultisampledDepthBuffer=N);for(let I=0;I<A.length;I++){let O=A[I];O.setSize&&O.setSize(_,w),N&&O.needsDepthTexture===!0&&O.setDepthTexture&&O.setDepthTexture(c)}},this.begin=function(S,_){if(m||S.toneMapping===Vn&&A.length===0)return!1;if(b=_,_!==null){let w=_.width,N=_.height;(o.width!==w||o.height!==N)&&this.setSize(w,N)}return M===!1&&S.setRenderTarget(o),g=S.toneMapping,S.toneMapping=Vn,!0},this.hasRenderPass=function(){return M},this.end=function(S){S.toneMapping=g,m=!0;let _=performance.now(),w=(_-E)/1e3;E=_;let N=o,I=a;for(let O=0;O<A.length;O++){let z=A[O];z.enabled!==!1&&(z.render(S,I,N,w),z.needsSwap!==!1&&(N=I,I=I===a?l:a))}if(p!==S.outputColorSpace||v!==S.toneMapping){p=S.outputColorSpace,v=S.toneMapping,u.defines={},Ge.getTransfer(p)===Je&&(u.defines.SRGB_TRANSFER="");let O=Dy[v];O&&(u.defines[O]=""),u.needsUpdate=!0}u.uniforms.tDiffuse.value=N.texture,S.setRenderTarget(b),S.render(d,f),b=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),u.dispose()}}var Jf=new Rt,jf=new En(1,1),Qf=new fs(1),ep=new ki,tp=new Xo,np=new ds,If=[],Pf=[],Lf=new Float32Array(16),Df=new Float32Array(9),Nf=new Float32Array(4);function Cr(i,e,t){let n=i[0];if(n<=0||n>0)return i;let r=e*t,s=If[r];if(s===void 0&&(s=new Float32Array(r),If[r]=s),e!==0){n.toArray(s,0);for(let o=1,a=0;o!==e;++o)a+=t,i[o].toArray(s,a)}return s}function xt(i,e){if(i.length!==e.length)return!1;for(let t=0,n=i.length;t<n;t++)if(i[t]!==e[t])return!1;return!0}function yt(i,e){for(let t=0,n=e.length;t<n;t++)i[t]=e[t]}function rl(i,e){let t=Pf[e];t===void 0&&(t=new Int32Array(e),Pf[e]=t);for(let n=0;n!==e;++n)t[n]=i.allocateTextureUnit();return t}function Oy(i,e){let t=this.cache;t[0]!==e&&(i.uniform1f(this.addr,e),t[0]=e)}function Uy(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(xt(t,e))return;i.uniform2fv(this.addr,e),yt(t,e)}}function Fy(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(i.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(xt(t,e))return;i.uniform3fv(this.addr,e),yt(t,e)}}function By(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(xt(t,e))return;i.uniform4fv(this.addr,e),yt(t,e)}}function Vy(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(xt(t,e))return;i.uniformMatrix2fv(this.addr,!1,e),yt(t,e)}else{if(xt(t,n))return;Nf.set(n),i.uniformMatrix2fv(this.addr,!1,Nf),yt(t,n)}}function ky(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(xt(t,e))return;i.uniformMatrix3fv(this.addr,!1,e),yt(t,e)}else{if(xt(t,n))return;Df.set(n),i.uniformMatrix3fv(this.addr,!1,Df),yt(t,n)}}function zy(i,e){let t=this.cache,n=e.elements;if(n===void 0){if(xt(t,e))return;i.uniformMatrix4fv(this.addr,!1,e),yt(t,e)}else{if(xt(t,n))return;Lf.set(n),i.uniformMatrix4fv(this.addr,!1,Lf),yt(t,n)}}function Gy(i,e){let t=this.cache;e=Number(e),t[0]!==e&&(i.uniform1i(this.addr,e),t[0]=e)}function Wy(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(xt(t,e))return;i.uniform2iv(this.addr,e),yt(t,e)}}function Hy(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(xt(t,e))return;i.uniform3iv(this.addr,e),yt(t,e)}}function Xy(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(xt(t,e))return;i.uniform4iv(this.addr,e),yt(t,e)}}function qy(i,e){let t=this.cache;t[0]!==e&&(i.uniform1ui(this.addr,e),t[0]=e)}function Yy(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(i.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(xt(t,e))return;i.uniform2uiv(this.addr,e),yt(t,e)}}function $y(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(i.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(xt(t,e))return;i.uniform3uiv(this.addr,e),yt(t,e)}}function Ky(i,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(i.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(xt(t,e))return;i.uniform4uiv(this.addr,e),yt(t,e)}}function sl(i){return i.version===0&&(i.compareFunction=bh,i.needsUpdate=!0),i}function Zy(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_2D_SHADOW?s=sl(jf):s=Jf,t.setTexture2D(e||s,r)}function Jy(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),t.setTexture3D(e||tp,r)}function jy(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r);let s;this.type===i.SAMPLER_CUBE_SHADOW?s=sl(Qf):s=np,t.setTextureCube(e||s,r)}function Qy(i,e,t){let n=this.cache,r=t.allocateTextureUnit();n[0]!==r&&(i.uniform1i(this.addr,r),n[0]=r),t.setTexture2DArray(e||ep,r)}function eb(i){switch(i){case 5126:return Oy;case 35664:return Uy;case 35665:return Fy;case 35666:return By;case 35674:return Vy;case 35675:return ky;case 35676:return zy;case 5124:case 35670:return Gy;case 35667:case 35671:return Wy;case 35668:case 35672:return Hy;case 35669:case 35673:return Xy;case 5125:return qy;case 36294:return Yy;case 36295:return $y;case 36296:return Ky;case 35678:case 36198:case 36298:case 36306:case 35682:return Zy;case 35679:case 36299:case 36307:return Jy;case 35680:case 36300:case 36308:case 36293:return jy;case 36289:case 36303:case 36311:case 36292:return Qy}}function tb(i,e){i.uniform1fv(this.addr,e)}function nb(i,e){let t=Cr(e,this.size,2);i.uniform2fv(this.addr,t)}function ib(i,e){let t=Cr(e,this.size,3);i.uniform3fv(this.addr,t)}function rb(i,e){let t=Cr(e,this.size,4);i.uniform4fv(this.addr,t)}function sb(i,e){let t=Cr(e,this.size,4);i.uniformMatrix2fv(this.addr,!1,t)}function ob(i,e){let t=Cr(e,this.size,9);i.uniformMatrix3fv(this.addr,!1,t)}function ab(i,e){let t=Cr(e,this.size,16);i.uniformMatrix4fv(this.addr,!1,t)}function lb(i,e){i.uniform1iv(this.addr,e)}function cb(i,e){i.uniform2iv(this.addr,e)}function hb(i,e){i.uniform3iv(this.addr,e)}function ub(i,e){i.uniform4iv(this.addr,e)}function db(i,e){i.uniform1uiv(this.addr,e)}function fb(i,e){i.uniform2uiv(this.addr,e)}function pb(i,e){i.uniform3uiv(this.addr,e)}function mb(i,e){i.uniform4uiv(this.addr,e)}function gb(i,e,t){let n=this.cache,r=e.length,s=rl(t,r);xt(n,s)||(i.uniform1iv(this.addr,s),yt(n,s));let o;this.type===i.SAMPLER_2D_SHADOW?o=sl(jf):o=Jf;for(let a=0;a!==r;++a)t.setTexture2D(e[a]||o,s[a])}function vb(i,e,t){let n=this.cache,r=e.length,s=rl(t,r);xt(n,s)||(i.uniform1iv(this.addr,s),yt(n,s));for(let o=0;o!==r;++o)t.setTexture3D(e[o]||tp,s[o])}function _b(i,e,t){let n=this.cache,r=e.length,s=rl(t,r);xt(n,s)||(i.uniform1iv(this.addr,s),yt(n,s));let o;this.type===i.SAMPLER_CUBE_SHADOW?o=sl(Qf):o=np;for(let a=0;a!==r;++a)t.setTextureCube(e[a]||o,s[a])}function xb(i,e,t){let n=this.cache,r=e.length,s=rl(t,r);xt(n,s)||(i.uniform1iv(this.addr,s),yt(n,s));for(let o=0;o!==r;++o)t.setTexture2DArray(e[o]||ep,s[o])}function yb(i){switch(i){case 5126:return tb;case 35664:return nb;case 35665:return ib;case 35666:return rb;case 35674:return sb;case 35675:return ob;case 35676:return ab;case 5124:case 35670:return lb;case 35667:case 35671:return cb;case 35668:case 35672:return hb;case 35669:case 35673:return ub;case 5125:return db;case 36294:return fb;case 36295:return pb;case 36296:return mb;case 35678:case 36198:case 36298:case 36306:case 35682:return gb;case 35679:case 36299:case 36307:return vb;case 35680:case 36300:case 36308:case 36293:return _b;case 36289:case 36303:case 36311:case 36292:return xb}}var Dh=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=eb(t.type)}},Nh=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=yb(t.type)}},Oh=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let r=this.seq;for(let s=0,o=r.length;s!==o;++s){let a=r[s];a.setValue(e,t[a.id],n)}}},Ih=/(\w+)(\])?(\[|\.)?/g;function Of(i,e){i.seq.push(e),i.map[e.id]=e}function bb(i,e,t){let n=i.name,r=n.length;for(Ih.lastIndex=0;;){let s=Ih.exec(n),o=Ih.lastIndex,a=s[1],l=s[2]==="]",c=s[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===r){Of(t,c===void 0?new Dh(a,i,e):new Nh(a,i,e));break}else{let u=t.map[a];u===void 0&&(u=new Oh(a),Of(t,u)),t=u}}}var Ar=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<n;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(t,a.name);bb(a,l,this)}let r=[],s=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?r.push(o):s.push(o);r.length>0&&(this.seq=r.concat(s))}setValue(e,t,n,r){let s=this.map[t];s!==void 0&&s.setValue(e,n,r)}setOptional(e,t,n){let r=t[n];r!==void 0&&this.setValue(e,n,r)}static upload(e,t,n,r){for(let s=0,o=t.length;s!==o;++s){let a=t[s],l=n[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,r)}}static seqWithValue(e,t){let n=[];for(let r=0,s=e.length;r!==s;++r){let o=e[r];o.id in t&&n.push(o)}return n}};function Uf(i,e,t){let n=i.createShader(e);return i.shaderSource(n,t),i.compileShader(n),n}var wb=37297,Sb=0;function Mb(i,e){let t=i.split(`
`),n=[],r=Math.max(e-6,0),s=Math.min(e+6,t.length);for(let o=r;o<s;o++){let a=o+1;n.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return n.join(`
`)}var Ff=new Me;function Tb(i){Ge._getMatrix(Ff,Ge.workingColorSpace,i);let e=`mat3( ${Ff.elements.map(t=>t.toFixed(4))} )`;switch(Ge.getTransfer(i)){case rs:return[e,"LinearTransferOETF"];case Je:return[e,"sRGBTransferOETF"];default:return Re("WebGLProgram: Unsupported color space: ",i),[e,"LinearTransferOETF"]}}function Bf(i,e,t){let n=i.getShaderParameter(e,i.COMPILE_STATUS),s=(i.getShaderInfoLog(e)||"").trim();if(n&&s==="")return"";let o=/ERROR: 0:(\d+)/.exec(s);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+s+`

`+Mb(i.getShaderSource(e),a)}else return s}function Ab(i,e){let t=Tb(e);return[`vec4 ${i}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var Eb={[ih]:"Linear",[rh]:"Reinhard",[sh]:"Cineon",[oh]:"ACESFilmic",[lh]:"AgX",[ch]:"Neutral",[ah]:"Custom"};function Cb(i,e){let t=Eb[e];return t===void 0?(Re("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+i+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+i+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var Qa=new R;function Rb(){Ge.getLuminanceCoefficients(Qa);let i=Qa.x.toFixed(4),e=Qa.y.toFixed(4),t=Qa.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${i}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function Ib(i){return[i.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",i.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Ps).join(`
`)}function Pb(i){let e=[];for(let t in i){let n=i[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function Lb(i,e){let t={},n=i.getProgramParameter(e,i.ACTIVE_ATTRIBUTES);for(let r=0;r<n;r++){let s=i.getActiveAttrib(e,r),o=s.name,a=1;s.type===i.FLOAT_MAT2&&(a=2),s.type===i.FLOAT_MAT3&&(a=3),s.type===i.FLOAT_MAT4&&(a=4),t[o]={type:s.type,location:i.getAttribLocation(e,o),locationSize:a}}return t}function Ps(i){return i!==""}function Vf(i,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return i.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function kf(i,e){return i.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var Db=/^[ \t]*#include +<([\w\d./]+)>/gm;function Uh(i){return i.replace(Db,Nb)}function Nb(i,e){let t=ke[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return Uh(t)}var Ob=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function zf(i){return i.replace(Ob,Ub)}function Ub(i,e,t,n){let r="";for(let s=parseInt(e);s<parseInt(t);s++)r+=n.replace(/\[\s*i\s*\]/g,"[ "+s+" ]").replace(/UNROLLED_LOOP_INDEX/g,s);return r}function Gf(i){let e=`precision ${i.precision} float;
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
#define LOW_PRECISION`),e}var Fb={[xs]:"SHADOWMAP_TYPE_PCF",[wr]:"SHADOWMAP_TYPE_VSM"};function Bb(i){return Fb[i.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var Vb={[xi]:"ENVMAP_MODE_REFRACTION"};function kb(i){return i.envMap===!1?"ENVMAP_MODE_REFLECTION":Vb[i.envMapMode]||"ENVMAP_MODE_REFLECTION"}var zb={[nh]:"ENVMAP_BLENDING_MULTIPLY",[rf]:"ENVMAP_BLENDING_MIX",[sf]:"ENVMAP_BLENDING_ADD"};function Gb(i){return i.envMap===!1?"ENVMAP_BLENDING_NONE":zb[i.combine]||"ENVMAP_BLENDING_NONE"}function Wb(i,e,t,n){let r=i.getContext(),s=t.defines,o=t.vertexShader,a=t.fragmentShader,l=Bb(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=kb(t),u=Gb(t),d=Ib(t),f=Pb(s),p=r.createProgram(),v,m,g=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(v=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Ps).join(`
`),v.length>0&&(v+=`
`),m=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Ps).join(`
`),m.length>0&&(m+=`
`)):(v=[Gf(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+h:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Ps).join(`
`),m=[Gf(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMap?"#define "+u:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Vn?"#define TONE_MAPPING":"",t.toneMapping!==Vn?ke.tonemapping_pars_fragment:"",t.toneMapping!==Vn?Cb("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",ke.colorspace_pars_fragment,Ab("linearToOutputTexel",t.outputColorSpace),Rb(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(Ps).join(`
`)),o=Uh(o),o=Vf(o,t),o=kf(o,t),a=Uh(a),a=Vf(a,t),a=kf(a,t),o=zf(o),a=zf(a),t.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,v=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,m=["#define varying in",t.glslVersion===wh?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===wh?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let b=g+v+o,A=g+m+a,M=Uf(r,r.VERTEX_SHADER,b),E=Uf(r,r.FRAGMENT_SHADER,A);r.attachShader(p,M),r.attachShader(p,E),t.index0AttributeName!==void 0?r.bindAttribLocation(p,0,t.index0AttributeName):t.hasPositionAttribute===!0&&r.bindAttribLocation(p,0,"position"),r.linkProgram(p);function S(I){if(i.debug.checkShaderErrors){let O=r.getProgramInfoLog(p)||"",z=r.getShaderInfoLog(M)||"",L=r.getShaderInfoLog(E)||"",V=O.trim(),W=z.trim(),Z=L.trim(),k=!0,J=!0;if(r.getProgramParameter(p,r.LINK_STATUS)===!1)if(k=!1,typeof i.debug.onShaderError=="function")i.debug.onShaderError(r,p,M,E);else{let H=Bf(r,M,"vertex"),j=Bf(r,E,"fragment");De("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(p,r.VALIDATE_STATUS)+`

Material Name: `+I.name+`
Material Type: `+I.type+`

Program Info Log: `+V+`
`+H+`
`+j)}else V!==""?Re("WebGLProgram: Program Info Log:",V):(W===""||Z==="")&&(J=!1);J&&(I.diagnostics={runnable:k,programLog:V,vertexShader:{log:W,prefix:v},fragmentShader:{log:Z,prefix:m}})}r.deleteShader(M),r.deleteShader(E),_=new Ar(r,p),w=Lb(r,p)}let _;this.getUniforms=function(){return _===void 0&&S(this),_};let w;this.getAttributes=function(){return w===void 0&&S(this),w};let N=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return N===!1&&(N=r.getProgramParameter(p,wb)),N},this.destroy=function(){n.releaseStatesOfProgram(this),r.deleteProgram(p),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=Sb++,this.cacheKey=e,this.usedTimes=1,this.program=p,this.vertexShader=M,this.fragmentShader=E,this}var Hb=0,Fh=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,n){let r=this._getShaderCacheForMaterial(e);return r.has(t)===!1&&(r.add(t),t.usedTimes++),r.has(n)===!1&&(r.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new Bh(e),t.set(e,n)),n}},Bh=class{constructor(e){this.id=Hb++,this.code=e,this.usedTimes=0}};function Xb(i){return i===yi||i===Es||i===Cs}function qb(i,e,t,n,r,s){let o=new as,a=new Fh,l=new Set,c=[],h=new Map,u=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(_){return l.add(_),_===0?"uv":`uv${_}`}function p(_,w,N,I,O,z){let L=I.fog,V=O.geometry,W=_.isMeshStandardMaterial||_.isMeshLambertMaterial||_.isMeshPhongMaterial?I.environment:null,Z=_.isMeshStandardMaterial||_.isMeshLambertMaterial&&!_.envMap||_.isMeshPhongMaterial&&!_.envMap,k=e.get(_.envMap||W,Z),J=d[_.type],H=n.precision;_.precision!==null&&(H=n.getMaxPrecision(_.precision),H!==_.precision&&Re("WebGLProgram.getParameters:",_.precision,"not supported, using",H,"instead."));let j=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,ve=j!==void 0?j.length:0,xe=0;V.morphAttributes.position!==void 0&&(xe=1),V.morphAttributes.normal!==void 0&&(xe=2),V.morphAttributes.color!==void 0&&(xe=3);let We,$,pe,be;if(J){let de=Wn[J];We=de.vertexShader,$=de.fragmentShader}else{We=_.vertexShader,$=_.fragmentShader;let de=a.getVertexShaderStage(_),Ve=a.getFragmentShaderStage(_);a.update(_,de,Ve),pe=de.id,be=Ve.id}let Ce=i.getRenderTarget(),me=i.state.buffers.depth.getReversed(),Ue=O.isInstancedMesh===!0,ft=O.isBatchedMesh===!0,Ie=!!_.map,je=!!_.matcap,at=!!k,qe=at&&k.isPMREMTexture===!0,St=!!_.aoMap,ut=!!_.lightMap,an=!!_.bumpMap&&_.wireframe===!1,lt=!!_.normalMap,xn=!!_.displacementMap,Mt=!!_.emissiveMap,Yt=!!_.metalnessMap,ln=!!_.roughnessMap,cn=_.anisotropy>0,D=_.clearcoat>0,hn=_.diffuseRoughness>0,ct=_.dispersion>0,ht=_.retroreflectivity>0,se=_.iridescence>0,vt=_.sheen>0,Pe=_.transmission>0,Oe=cn&&!!_.anisotropyMap,T=D&&!!_.clearcoatMap,x=D&&!!_.clearcoatNormalMap,U=D&&!!_.clearcoatRoughnessMap,Q=hn&&!!_.diffuseRoughnessMap,K=se&&!!_.iridescenceMap,ie=se&&!!_.iridescenceThicknessMap,oe=vt&&!!_.sheenColorMap,q=vt&&!!_.sheenRoughnessMap,Y=!!_.specularMap,re=!!_.specularColorMap,ye=!!_.specularIntensityMap,C=Pe&&!!_.transmissionMap,X=Pe&&!!_.thicknessMap,ee=!!_.gradientMap,ne=!!_.alphaMap,he=_.alphaTest>0,ue=!!_.alphaHash,Le=!!_.extensions,te=Vn;_.toneMapped&&(Ce===null||Ce.isXRRenderTarget===!0)&&(te=i.toneMapping);let Be=qe?k.isCompressedCubeTexture?k.image[0].mipmaps:k.mipmaps:null,Ae={shaderID:J,shaderType:_.type,shaderName:_.name,vertexShader:We,fragmentShader:$,defines:_.defines,customVertexShaderID:pe,customFragmentShaderID:be,isRawShaderMaterial:_.isRawShaderMaterial===!0,glslVersion:_.glslVersion,precision:H,batching:ft,batchingColor:ft&&O._colorsTexture!==null,instancing:Ue,instancingColor:Ue&&O.instanceColor!==null,instancingMorph:Ue&&O.morphTexture!==null,outputColorSpace:Ce===null?i.outputColorSpace:Ce.isXRRenderTarget===!0?Ce.texture.colorSpace:Ge.workingColorSpace,alphaToCoverage:!!_.alphaToCoverage,map:Ie,matcap:je,envMap:at,envMapMode:at&&k.mapping,envMapPMREM:qe,envMapMaxLod:qe?Be.length-1:null,envMapSize:qe?Be[0].width:null,aoMap:St,lightMap:ut,bumpMap:an,normalMap:lt,displacementMap:xn,emissiveMap:Mt,normalMapObjectSpace:lt&&_.normalMapType===lf,normalMapTangentSpace:lt&&_.normalMapType===_h,packedNormalMap:lt&&_.normalMapType===_h&&Xb(_.normalMap.format),metalnessMap:Yt,roughnessMap:ln,anisotropy:cn,anisotropyMap:Oe,clearcoat:D,clearcoatMap:T,clearcoatNormalMap:x,clearcoatRoughnessMap:U,diffuseRoughness:hn,diffuseRoughnessMap:Q,dispersion:ct,retroreflection:ht,iridescence:se,iridescenceMap:K,iridescenceThicknessMap:ie,sheen:vt,sheenColorMap:oe,sheenRoughnessMap:q,specularMap:Y,specularColorMap:re,specularIntensityMap:ye,transmission:Pe,transmissionMap:C,thicknessMap:X,gradientMap:ee,opaque:_.transparent===!1&&_.blending===Sr&&_.alphaToCoverage===!1,alphaMap:ne,alphaTest:he,alphaHash:ue,combine:_.combine,mapUv:Ie&&f(_.map.channel),aoMapUv:St&&f(_.aoMap.channel),lightMapUv:ut&&f(_.lightMap.channel),bumpMapUv:an&&f(_.bumpMap.channel),normalMapUv:lt&&f(_.normalMap.channel),displacementMapUv:xn&&f(_.displacementMap.channel),emissiveMapUv:Mt&&f(_.emissiveMap.channel),metalnessMapUv:Yt&&f(_.metalnessMap.channel),roughnessMapUv:ln&&f(_.roughnessMap.channel),anisotropyMapUv:Oe&&f(_.anisotropyMap.channel),clearcoatMapUv:T&&f(_.clearcoatMap.channel),clearcoatNormalMapUv:x&&f(_.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:U&&f(_.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:Q&&f(_.diffuseRoughnessMap.channel),iridescenceMapUv:K&&f(_.iridescenceMap.channel),iridescenceThicknessMapUv:ie&&f(_.iridescenceThicknessMap.channel),sheenColorMapUv:oe&&f(_.sheenColorMap.channel),sheenRoughnessMapUv:q&&f(_.sheenRoughnessMap.channel),specularMapUv:Y&&f(_.specularMap.channel),specularColorMapUv:re&&f(_.specularColorMap.channel),specularIntensityMapUv:ye&&f(_.specularIntensityMap.channel),transmissionMapUv:C&&f(_.transmissionMap.channel),thicknessMapUv:X&&f(_.thicknessMap.channel),alphaMapUv:ne&&f(_.alphaMap.channel),vertexTangents:!!V.attributes.tangent&&(lt||cn),vertexNormals:!!V.attributes.normal,vertexColors:_.vertexColors,vertexAlphas:_.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,pointsUvs:O.isPoints===!0&&!!V.attributes.uv&&(Ie||ne),fog:!!L,useFog:_.fog===!0,fogExp2:!!L&&L.isFogExp2,flatShading:_.wireframe===!1&&(_.flatShading===!0||V.attributes.normal===void 0&&lt===!1&&(_.isMeshLambertMaterial||_.isMeshPhongMaterial||_.isMeshStandardMaterial||_.isMeshPhysicalMaterial)),sizeAttenuation:_.sizeAttenuation===!0,logarithmicDepthBuffer:u,reversedDepthBuffer:me,skinning:O.isSkinnedMesh===!0,hasPositionAttribute:V.attributes.position!==void 0,morphTargets:V.morphAttributes.position!==void 0,morphNormals:V.morphAttributes.normal!==void 0,morphColors:V.morphAttributes.color!==void 0,morphTargetsCount:ve,morphTextureStride:xe,numSunLights:w.sun.length,numDirLights:w.directional.length,numPointLights:w.point.length,numSpotLights:w.spot.length,numSpotLightMaps:w.spotLightMap.length,numRectAreaLights:w.rectArea.length,numHemiLights:w.hemi.length,numSunLightShadows:w.sunShadowMap.length,numDirLightShadows:w.directionalShadowMap.length,numPointLightShadows:w.pointShadowMap.length,numSpotLightShadows:w.spotShadowMap.length,numSpotLightShadowsWithMaps:w.numSpotLightShadowsWithMaps,numLightProbeGrids:z.filter(de=>de.texture!==null).length,numClippingPlanes:s.numPlanes,numClipIntersection:s.numIntersection,dithering:_.dithering,shadowMapEnabled:i.shadowMap.enabled&&N.length>0,shadowMapType:i.shadowMap.type,toneMapping:te,decodeVideoTexture:Ie&&_.map.isVideoTexture===!0&&Ge.getTransfer(_.map.colorSpace)===Je,decodeVideoTextureEmissive:Mt&&_.emissiveMap.isVideoTexture===!0&&Ge.getTransfer(_.emissiveMap.colorSpace)===Je,premultipliedAlpha:_.premultipliedAlpha,doubleSided:_.side===gn,flipSided:_.side===Ot,useDepthPacking:_.depthPacking>=0,depthPacking:_.depthPacking||0,index0AttributeName:_.index0AttributeName,extensionClipCullDistance:Le&&_.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Le&&_.extensions.multiDraw===!0||ft)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:_.customProgramCacheKey()};return Ae.vertexUv1s=l.has(1),Ae.vertexUv2s=l.has(2),Ae.vertexUv3s=l.has(3),l.clear(),Ae}function v(_){let w=[];if(_.shaderID?w.push(_.shaderID):(w.push(_.customVertexShaderID),w.push(_.customFragmentShaderID)),_.defines!==void 0)for(let N in _.defines)w.push(N),w.push(_.defines[N]);return _.isRawShaderMaterial===!1&&(m(w,_),g(w,_)),w.push(_.customProgramCacheKey),w.join()}function m(_,w){_.push(w.precision),_.push(w.outputColorSpace),_.push(w.envMapMode),_.push(w.envMapPMREM),_.push(w.envMapMaxLod),_.push(w.envMapSize),_.push(w.mapUv),_.push(w.alphaMapUv),_.push(w.lightMapUv),_.push(w.aoMapUv),_.push(w.bumpMapUv),_.push(w.normalMapUv),_.push(w.displacementMapUv),_.push(w.emissiveMapUv),_.push(w.metalnessMapUv),_.push(w.roughnessMapUv),_.push(w.anisotropyMapUv),_.push(w.clearcoatMapUv),_.push(w.clearcoatNormalMapUv),_.push(w.clearcoatRoughnessMapUv),_.push(w.diffuseRoughnessMapUv),_.push(w.iridescenceMapUv),_.push(w.iridescenceThicknessMapUv),_.push(w.sheenColorMapUv),_.push(w.sheenRoughnessMapUv),_.push(w.specularMapUv),_.push(w.specularColorMapUv),_.push(w.specularIntensityMapUv),_.push(w.transmissionMapUv),_.push(w.thicknessMapUv),_.push(w.combine),_.push(w.fogExp2),_.push(w.sizeAttenuation),_.push(w.morphTargetsCount),_.push(w.numSunLights),_.push(w.numDirLights),_.push(w.numPointLights),_.push(w.numSpotLights),_.push(w.numSpotLightMaps),_.push(w.numHemiLights),_.push(w.numRectAreaLights),_.push(w.numSunLightShadows),_.push(w.numDirLightShadows),_.push(w.numPointLightShadows),_.push(w.numSpotLightShadows),_.push(w.numSpotLightShadowsWithMaps),_.push(w.numLightProbeGrids),_.push(w.shadowMapType),_.push(w.toneMapping),_.push(w.numClippingPlanes),_.push(w.numClipIntersection),_.push(w.depthPacking)}function g(_,w){o.disableAll(),w.instancing&&o.enable(0),w.instancingColor&&o.enable(1),w.instancingMorph&&o.enable(2),w.matcap&&o.enable(3),w.envMap&&o.enable(4),w.normalMapObjectSpace&&o.enable(5),w.normalMapTangentSpace&&o.enable(6),w.clearcoat&&o.enable(7),w.iridescence&&o.enable(8),w.alphaTest&&o.enable(9),w.vertexColors&&o.enable(10),w.vertexAlphas&&o.enable(11),w.vertexUv1s&&o.enable(12),w.vertexUv2s&&o.enable(13),w.vertexUv3s&&o.enable(14),w.vertexTangents&&o.enable(15),w.anisotropy&&o.enable(16),w.alphaHash&&o.enable(17),w.batching&&o.enable(18),w.dispersion&&o.enable(19),w.retroreflection&&o.enable(24),w.diffuseRoughness&&o.enable(25),w.batchingColor&&o.enable(20),w.gradientMap&&o.enable(21),w.packedNormalMap&&o.enable(22),w.vertexNormals&&o.enable(23),_.push(o.mask),o.disableAll(),w.fog&&o.enable(0),w.useFog&&o.enable(1),w.flatShading&&o.enable(2),w.logarithmicDepthBuffer&&o.enable(3),w.reversedDepthBuffer&&o.enable(4),w.skinning&&o.enable(5),w.morphTargets&&o.enable(6),w.morphNormals&&o.enable(7),w.morphColors&&o.enable(8),w.premultipliedAlpha&&o.enable(9),w.shadowMapEnabled&&o.enable(10),w.doubleSided&&o.enable(11),w.flipSided&&o.enable(12),w.useDepthPacking&&o.enable(13),w.dithering&&o.enable(14),w.transmission&&o.enable(15),w.sheen&&o.enable(16),w.opaque&&o.enable(17),w.pointsUvs&&o.enable(18),w.decodeVideoTexture&&o.enable(19),w.decodeVideoTextureEmissive&&o.enable(20),w.alphaToCoverage&&o.enable(21),w.numLightProbeGrids>0&&o.enable(22),w.hasPositionAttribute&&o.enable(23),_.push(o.mask)}function b(_){let w=d[_.type],N;if(w){let I=Wn[w];N=Sf.clone(I.uniforms)}else N=_.uniforms;return N}function A(_,w){let N=h.get(w);return N!==void 0?++N.usedTimes:(N=new Wb(i,w,_,r),c.push(N),h.set(w,N)),N}function M(_){if(--_.usedTimes===0){let w=c.indexOf(_);c[w]=c[c.length-1],c.pop(),h.delete(_.cacheKey),_.destroy()}}function E(_){a.remove(_)}function S(){a.dispose()}return{getParameters:p,getProgramCacheKey:v,getUniforms:b,acquireProgram:A,releaseProgram:M,releaseShaderCache:E,programs:c,dispose:S}}function Yb(){let i=new WeakMap;function e(o){return i.has(o)}function t(o){let a=i.get(o);return a===void 0&&(a={},i.set(o,a)),a}function n(o){i.delete(o)}function r(o,a,l){i.get(o)[a]=l}function s(){i=new WeakMap}return{has:e,get:t,remove:n,update:r,dispose:s}}function $b(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.material.id!==e.material.id?i.material.id-e.material.id:i.materialVariant!==e.materialVariant?i.materialVariant-e.materialVariant:i.z!==e.z?i.z-e.z:i.id-e.id}function Wf(i,e){return i.groupOrder!==e.groupOrder?i.groupOrder-e.groupOrder:i.renderOrder!==e.renderOrder?i.renderOrder-e.renderOrder:i.z!==e.z?e.z-i.z:i.id-e.id}function Hf(){let i=[],e=0,t=[],n=[],r=[];function s(){e=0,t.length=0,n.length=0,r.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,p,v,m,g){let b=i[e];return b===void 0?(b={id:d.id,object:d,geometry:f,material:p,materialVariant:o(d),groupOrder:v,renderOrder:d.renderOrder,z:m,group:g},i[e]=b):(b.id=d.id,b.object=d,b.geometry=f,b.material=p,b.materialVariant=o(d),b.groupOrder=v,b.renderOrder=d.renderOrder,b.z=m,b.group=g),e++,b}function l(d,f,p,v,m,g,b){b.reversedDepth===!0&&(m=-m);let A=a(d,f,p,v,m,g);p.transmission>0?n.push(A):p.transparent===!0?r.push(A):t.push(A)}function c(d,f,p,v,m,g){let b=a(d,f,p,v,m,g);p.transmission>0?n.unshift(b):p.transparent===!0?r.unshift(b):t.unshift(b)}function h(d,f){t.length>1&&t.sort(d||$b),n.length>1&&n.sort(f||Wf),r.length>1&&r.sort(f||Wf)}function u(){for(let d=e,f=i.length;d<f;d++){let p=i[d];if(p.id===null)break;p.id=null,p.object=null,p.geometry=null,p.material=null,p.group=null}}return{opaque:t,transmissive:n,transparent:r,init:s,push:l,unshift:c,finish:u,sort:h}}function Kb(){let i=new WeakMap;function e(n,r){let s=i.get(n),o;return s===void 0?(o=new Hf,i.set(n,[o])):r>=s.length?(o=new Hf,s.push(o)):o=s[r],o}function t(){i=new WeakMap}return{get:e,dispose:t}}function Zb(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new R,color:new Xe};break;case"SpotLight":t={position:new R,direction:new R,color:new Xe,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new R,color:new Xe,distance:0,decay:0};break;case"HemisphereLight":t={direction:new R,skyColor:new Xe,groundColor:new Xe};break;case"RectAreaLight":t={color:new Xe,position:new R,halfWidth:new R,halfHeight:new R};break}return i[e.id]=t,t}}}function Jb(){let i={};return{get:function(e){if(i[e.id]!==void 0)return i[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new $e};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new $e};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new $e,shadowCameraNear:1,shadowCameraFar:1e3};break}return i[e.id]=t,t}}}var jb=0;function Qb(i,e){return(e.castShadow?2:0)-(i.castShadow?2:0)+(e.map?1:0)-(i.map?1:0)}function ew(i){let e=new Zb,t=Jb(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},r=new R,s=new _e,o=new _e;function a(c){let h=0,u=0,d=0,f=0,p=0,v=0,m=0,g=0,b=0,A=0,M=0,E=0,S=0,_=0,w=0,N=0;c.sort(Qb);for(let O=0,z=c.length;O<z;O++){let L=c[O],V=L.color,W=L.intensity,Z=L.distance,k=null;if(L.shadow&&L.shadow.map&&(L.shadow.map.texture.format===yi?k=L.shadow.map.texture:k=L.shadow.map.depthTexture||L.shadow.map.texture),L.isAmbientLight)h+=V.r*W,u+=V.g*W,d+=V.b*W;else if(L.isSunLight){let J=e.get(L);if(J.color.copy(L.color).multiplyScalar(L.intensity),L.castShadow){let H=L.shadow,j=t.get(L);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize.copy(H.mapSize).multiply(H.getFrameExtents()),n.sunShadow[p]=j,n.sunShadowMap[p]=k;let ve=H.getViewportCount();for(let xe=0;xe<ve;xe++)n.sunShadowMatrix[v+xe]=H.getMatrix(xe),n.sunShadowCascade[v+xe]=H._cascadeData[xe];v+=ve,p++}n.sun[f]=J,f++}else if(L.isDirectionalLight){let J=e.get(L);if(J.color.copy(L.color).multiplyScalar(L.intensity),L.castShadow){let H=L.shadow,j=t.get(L);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize=H.mapSize,n.directionalShadow[m]=j,n.directionalShadowMap[m]=k,n.directionalShadowMatrix[m]=L.shadow.matrix,E++}n.directional[m]=J,m++}else if(L.isSpotLight){let J=e.get(L);J.position.setFromMatrixPosition(L.matrixWorld),J.color.copy(V).multiplyScalar(W),J.distance=Z,J.coneCos=Math.cos(L.angle),J.penumbraCos=Math.cos(L.angle*(1-L.penumbra)),J.decay=L.decay,n.spot[b]=J;let H=L.shadow;if(L.map&&(n.spotLightMap[w]=L.map,w++,H.updateMatrices(L),L.castShadow&&N++),n.spotLightMatrix[b]=H.matrix,L.castShadow){let j=t.get(L);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize=H.mapSize,n.spotShadow[b]=j,n.spotShadowMap[b]=k,_++}b++}else if(L.isRectAreaLight){let J=e.get(L);J.color.copy(V).multiplyScalar(W),J.halfWidth.set(L.width*.5,0,0),J.halfHeight.set(0,L.height*.5,0),n.rectArea[A]=J,A++}else if(L.isPointLight){let J=e.get(L);if(J.color.copy(L.color).multiplyScalar(L.intensity),J.distance=L.distance,J.decay=L.decay,L.castShadow){let H=L.shadow,j=t.get(L);j.shadowIntensity=H.intensity,j.shadowBias=H.bias,j.shadowNormalBias=H.normalBias,j.shadowRadius=H.radius,j.shadowMapSize=H.mapSize,j.shadowCameraNear=H.camera.near,j.shadowCameraFar=H.camera.far,n.pointShadow[g]=j,n.pointShadowMap[g]=k,n.pointShadowMatrix[g]=L.shadow.matrix,S++}n.point[g]=J,g++}else if(L.isHemisphereLight){let J=e.get(L);J.skyColor.copy(L.color).multiplyScalar(W),J.groundColor.copy(L.groundColor).multiplyScalar(W),n.hemi[M]=J,M++}}A>0&&(i.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=fe.LTC_FLOAT_1,n.rectAreaLTC2=fe.LTC_FLOAT_2):(n.rectAreaLTC1=fe.LTC_HALF_1,n.rectAreaLTC2=fe.LTC_HALF_2)),n.ambient[0]=h,n.ambient[1]=u,n.ambient[2]=d;let I=n.hash;(I.sunLength!==f||I.directionalLength!==m||I.pointLength!==g||I.spotLength!==b||I.rectAreaLength!==A||I.hemiLength!==M||I.numSunShadows!==p||I.numDirectionalShadows!==E||I.numPointShadows!==S||I.numSpotShadows!==_||I.numSpotMaps!==w)&&(n.sun.length=f,n.directional.length=m,n.spot.length=b,n.rectArea.length=A,n.point.length=g,n.hemi.length=M,n.sunShadow.length=p,n.sunShadowMap.length=p,n.sunShadowMatrix.length=v,n.sunShadowCascade.length=v,n.directionalShadow.length=E,n.directionalShadowMap.length=E,n.directionalShadowMatrix.length=E,n.pointShadow.length=S,n.pointShadowMap.length=S,n.pointShadowMatrix.length=S,n.spotShadow.length=_,n.spotShadowMap.length=_,n.spotLightMatrix.length=_+w-N,n.spotLightMap.length=w,n.numSpotLightShadowsWithMaps=N,I.sunLength=f,I.directionalLength=m,I.pointLength=g,I.spotLength=b,I.rectAreaLength=A,I.hemiLength=M,I.numSunShadows=p,I.numDirectionalShadows=E,I.numPointShadows=S,I.numSpotShadows=_,I.numSpotMaps=w,n.version=jb++)}function l(c,h){let u=0,d=0,f=0,p=0,v=0,m=0,g=h.matrixWorldInverse;for(let b=0,A=c.length;b<A;b++){let M=c[b];if(M.isSunLight){let E=n.sun[u];E.direction.setFromMatrixPosition(M.matrixWorld),E.direction.transformDirection(g),u++}else if(M.isDirectionalLight){let E=n.directional[d];E.direction.setFromMatrixPosition(M.matrixWorld),r.setFromMatrixPosition(M.target.matrixWorld),E.direction.sub(r),E.direction.transformDirection(g),d++}else if(M.isSpotLight){let E=n.spot[p];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(g),E.direction.setFromMatrixPosition(M.matrixWorld),r.setFromMatrixPosition(M.target.matrixWorld),E.direction.sub(r),E.direction.transformDirection(g),p++}else if(M.isRectAreaLight){let E=n.rectArea[v];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(g),o.identity(),s.copy(M.matrixWorld),s.premultiply(g),o.extractRotation(s),E.halfWidth.set(M.width*.5,0,0),E.halfHeight.set(0,M.height*.5,0),E.halfWidth.applyMatrix4(o),E.halfHeight.applyMatrix4(o),v++}else if(M.isPointLight){let E=n.point[f];E.position.setFromMatrixPosition(M.matrixWorld),E.position.applyMatrix4(g),f++}else if(M.isHemisphereLight){let E=n.hemi[m];E.direction.setFromMatrixPosition(M.matrixWorld),E.direction.transformDirection(g),m++}}}return{setup:a,setupView:l,state:n}}function Xf(i){let e=new ew(i),t=[],n=[],r=[];function s(u){h.camera=u,t.length=0,n.length=0,r.length=0}function o(u){u.isLightProbeGrid?r.push(u):t.push(u)}function a(u){n.push(u)}function l(){e.setup(t),r.sort((u,d)=>u.priority-d.priority||u.id-d.id)}function c(u){e.setupView(t,u)}let h={lightsArray:t,shadowsArray:n,lightProbeGridArray:r,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:s,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function tw(i){let e=new WeakMap;function t(r,s=0){let o=e.get(r),a;return o===void 0?(a=new Xf(i),e.set(r,[a])):s>=o.length?(a=new Xf(i),o.push(a)):a=o[s],a}function n(){e=new WeakMap}return{get:t,dispose:n}}var nw=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,iw=`uniform sampler2D shadow_pass;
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
}`,rw=[new R(1,0,0),new R(-1,0,0),new R(0,1,0),new R(0,-1,0),new R(0,0,1),new R(0,0,-1)],sw=[new R(0,-1,0),new R(0,-1,0),new R(0,0,1),new R(0,0,-1),new R(0,-1,0),new R(0,-1,0)],qf=new _e,Is=new R,Ph=new R;function ow(i,e,t){let n=new zi,r=new $e,s=new $e,o=new He,a=new Qo,l=new ea,c={},h=t.maxTextureSize,u={[_i]:Ot,[Ot]:_i,[gn]:gn},d=new Un({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new $e},radius:{value:4}},vertexShader:nw,fragmentShader:iw}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let p=new Qt;p.setAttribute("position",new wt(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new Xt(p,d),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=xs;let g=this.type;this.render=function(S,_,w){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===!1||S.length===0)return;this.type===Wd&&(Re("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=xs);let N=i.getRenderTarget(),I=i.getActiveCubeFace(),O=i.getActiveMipmapLevel(),z=i.state;z.setBlending(si),z.buffers.depth.getReversed()===!0?z.buffers.color.setClear(0,0,0,0):z.buffers.color.setClear(1,1,1,1),z.buffers.depth.setTest(!0),z.setScissorTest(!1);let L=g!==this.type;L&&_.traverse(function(V){V.material&&(Array.isArray(V.material)?V.material.forEach(W=>W.needsUpdate=!0):V.material.needsUpdate=!0)});for(let V=0,W=S.length;V<W;V++){let Z=S[V],k=Z.shadow;if(k===void 0){Re("WebGLShadowMap:",Z,"has no shadow.");continue}if(k.autoUpdate===!1&&k.needsUpdate===!1)continue;r.copy(k.mapSize);let J=k.getFrameExtents();r.multiply(J),s.copy(k.mapSize),(r.x>h||r.y>h)&&(r.x>h&&(s.x=Math.floor(h/J.x),r.x=s.x*J.x,k.mapSize.x=s.x),r.y>h&&(s.y=Math.floor(h/J.y),r.y=s.y*J.y,k.mapSize.y=s.y));let H=i.state.buffers.depth.getReversed();if(k.camera._reversedDepth=H,k.map===null||L===!0){if(k.map!==null&&(k.map.depthTexture!==null&&(k.map.depthTexture.dispose(),k.map.depthTexture=null),k.map.dispose()),this.type===wr){if(Z.isPointLight){Re("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}k.map=new et(r.x,r.y,{format:yi,type:nn,minFilter:Nt,magFilter:Nt,generateMipmaps:!1}),k.map.texture.name=Z.name+".shadowMap",k.map.depthTexture=new En(r.x,r.y,gt),k.map.depthTexture.name=Z.name+".shadowMapDepth",k.map.depthTexture.format=pn,k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=it,k.map.depthTexture.magFilter=it}else Z.isPointLight?(k.map=new Ls(r.x),k.map.depthTexture=new fs(r.x,Cn)):(k.map=new et(r.x,r.y),k.map.depthTexture=new En(r.x,r.y,Cn)),k.map.depthTexture.name=Z.name+".shadowMap",k.map.depthTexture.format=pn,this.type===xs?(k.map.depthTexture.compareFunction=H?yh:xh,k.map.depthTexture.minFilter=Nt,k.map.depthTexture.magFilter=Nt):(k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=it,k.map.depthTexture.magFilter=it);k.camera.updateProjectionMatrix()}k.map.isWebGLCubeRenderTarget!==!0&&(k.map.width!==r.x||k.map.height!==r.y)&&k.map.setSize(r.x,r.y);let j=k.map.isWebGLCubeRenderTarget?6:k.getViewportCount();Z.isPointLight!==!0&&k.updateMatrices(Z,w);let ve=(k.camera.layers.mask&4294967294)!==0?k.camera.layers:w.layers;for(let xe=0;xe<j;xe++){let We=k.getCamera(xe);if(Z.isPointLight){let $=k.camera,pe=k.matrix,be=Z.distance||$.far;be!==$.far&&($.far=be,$.updateProjectionMatrix()),Is.setFromMatrixPosition(Z.matrixWorld),$.position.copy(Is),Ph.copy($.position),Ph.add(rw[xe]),$.up.copy(sw[xe]),$.lookAt(Ph),$.updateMatrixWorld(),pe.makeTranslation(-Is.x,-Is.y,-Is.z),qf.multiplyMatrices($.projectionMatrix,$.matrixWorldInverse),k._frustum.setFromProjectionMatrix(qf,$.coordinateSystem,$.reversedDepth)}if(k.map.isWebGLCubeRenderTarget)i.setRenderTarget(k.map,xe),i.clear();else{xe===0&&(i.setRenderTarget(k.map),i.clear());let $=k.getViewport(xe);o.set(s.x*$.x,s.y*$.y,s.x*$.z,s.y*$.w),z.viewport(o)}n=k.getFrustum(xe),M(_,w,We,Z,ve,this.type)}k.isPointLightShadow!==!0&&this.type===wr&&b(k,w),k.needsUpdate=!1}g=this.type,m.needsUpdate=!1,i.setRenderTarget(N,I,O)};function b(S,_){let w=e.update(v);d.defines.VSM_SAMPLES!==S.blurSamples&&(d.defines.VSM_SAMPLES=S.blurSamples,f.defines.VSM_SAMPLES=S.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),S.mapPass===null?S.mapPass=new et(r.x,r.y,{format:yi,type:nn}):(S.mapPass.width!==S.map.width||S.mapPass.height!==S.map.height)&&S.mapPass.setSize(S.map.width,S.map.height),d.uniforms.shadow_pass.value=S.map.depthTexture,d.uniforms.resolution.value.set(S.map.width,S.map.height),d.uniforms.radius.value=S.radius,i.setRenderTarget(S.mapPass),i.clear(),i.renderBufferDirect(_,null,w,d,v,null),f.uniforms.shadow_pass.value=S.mapPass.texture,f.uniforms.resolution.value.set(S.map.width,S.map.height),f.uniforms.radius.value=S.radius,i.setRenderTarget(S.map),i.clear(),i.renderBufferDirect(_,null,w,f,v,null)}function A(S,_,w,N){let I=null,O=w.isPointLight===!0?S.customDistanceMaterial:S.customDepthMaterial;if(O!==void 0)I=O;else if(I=w.isPointLight===!0?l:a,i.localClippingEnabled&&_.clipShadows===!0&&Array.isArray(_.clippingPlanes)&&_.clippingPlanes.length!==0||_.displacementMap&&_.displacementScale!==0||_.alphaMap&&_.alphaTest>0||_.map&&_.alphaTest>0||_.alphaToCoverage===!0){let z=I.uuid,L=_.uuid,V=c[z];V===void 0&&(V={},c[z]=V);let W=V[L];W===void 0&&(W=I.clone(),V[L]=W,_.addEventListener("dispose",E)),I=W}if(I.visible=_.visible,I.wireframe=_.wireframe,N===wr?I.side=_.shadowSide!==null?_.shadowSide:_.side:I.side=_.shadowSide!==null?_.shadowSide:u[_.side],I.alphaMap=_.alphaMap,I.alphaTest=_.alphaToCoverage===!0?.5:_.alphaTest,I.map=_.map,I.clipShadows=_.clipShadows,I.clippingPlanes=_.clippingPlanes,I.clipIntersection=_.clipIntersection,I.displacementMap=_.displacementMap,I.displacementScale=_.displacementScale,I.displacementBias=_.displacementBias,I.wireframeLinewidth=_.wireframeLinewidth,I.linewidth=_.linewidth,w.isPointLight===!0&&I.isMeshDistanceMaterial===!0){let z=i.properties.get(I);z.light=w}return I}function M(S,_,w,N,I,O){if(S.visible===!1)return;if(S.layers.test(I)&&(S.isMesh||S.isLine||S.isPoints)&&(S.castShadow||S.receiveShadow&&O===wr)&&(!S.frustumCulled||S.intersectsFrustum(n))){S.modelViewMatrix.multiplyMatrices(w.matrixWorldInverse,S.matrixWorld);let V=e.update(S),W=S.material;if(Array.isArray(W)){let Z=V.groups;for(let k=0,J=Z.length;k<J;k++){let H=Z[k],j=W[H.materialIndex];if(j&&j.visible){let ve=A(S,j,N,O);S.onBeforeShadow(i,S,_,w,V,ve,H),i.renderBufferDirect(w,null,V,ve,S,H),S.onAfterShadow(i,S,_,w,V,ve,H)}}}else if(W.visible){let Z=A(S,W,N,O);S.onBeforeShadow(i,S,_,w,V,Z,null),i.renderBufferDirect(w,null,V,Z,S,null),S.onAfterShadow(i,S,_,w,V,Z,null)}}let L=S.children;for(let V=0,W=L.length;V<W;V++)M(L[V],_,w,N,I,O)}function E(S){S.target.removeEventListener("dispose",E);for(let w in c){let N=c[w],I=S.target.uuid;I in N&&(N[I].dispose(),delete N[I])}}}function aw(i,e){function t(){let C=!1,X=new He,ee=null,ne=new He(0,0,0,0);return{setMask:function(he){ee!==he&&!C&&(i.colorMask(he,he,he,he),ee=he)},setLocked:function(he){C=he},setClear:function(he,ue,Le,te,Be){Be===!0&&(he*=te,ue*=te,Le*=te),X.set(he,ue,Le,te),ne.equals(X)===!1&&(i.clearColor(he,ue,Le,te),ne.copy(X))},reset:function(){C=!1,ee=null,ne.set(-1,0,0,0)}}}function n(){let C=!1,X=!1,ee=null,ne=null,he=null;return{setReversed:function(ue){if(X!==ue){let Le=e.get("EXT_clip_control");ue?Le.clipControlEXT(Le.LOWER_LEFT_EXT,Le.ZERO_TO_ONE_EXT):Le.clipControlEXT(Le.LOWER_LEFT_EXT,Le.NEGATIVE_ONE_TO_ONE_EXT),X=ue;let te=he;he=null,this.setClear(te)}},getReversed:function(){return X},setTest:function(ue){ue?me(i.DEPTH_TEST):Ue(i.DEPTH_TEST)},setMask:function(ue){ee!==ue&&!C&&(i.depthMask(ue),ee=ue)},setFunc:function(ue){if(X&&(ue=xf[ue]),ne!==ue){switch(ue){case Uo:i.depthFunc(i.NEVER);break;case Fo:i.depthFunc(i.ALWAYS);break;case Bo:i.depthFunc(i.LESS);break;case fr:i.depthFunc(i.LEQUAL);break;case Vo:i.depthFunc(i.EQUAL);break;case ko:i.depthFunc(i.GEQUAL);break;case pi:i.depthFunc(i.GREATER);break;case zo:i.depthFunc(i.NOTEQUAL);break;default:i.depthFunc(i.LEQUAL)}ne=ue}},setLocked:function(ue){C=ue},setClear:function(ue){he!==ue&&(he=ue,X&&(ue=1-ue),i.clearDepth(ue))},reset:function(){C=!1,ee=null,ne=null,he=null,X=!1}}}function r(){let C=!1,X=null,ee=null,ne=null,he=null,ue=null,Le=null,te=null,Be=null;return{setTest:function(Ae){C||(Ae?me(i.STENCIL_TEST):Ue(i.STENCIL_TEST))},setMask:function(Ae){X!==Ae&&!C&&(i.stencilMask(Ae),X=Ae)},setFunc:function(Ae,de,Ve){(ee!==Ae||ne!==de||he!==Ve)&&(i.stencilFunc(Ae,de,Ve),ee=Ae,ne=de,he=Ve)},setOp:function(Ae,de,Ve){(ue!==Ae||Le!==de||te!==Ve)&&(i.stencilOp(Ae,de,Ve),ue=Ae,Le=de,te=Ve)},setLocked:function(Ae){C=Ae},setClear:function(Ae){Be!==Ae&&(i.clearStencil(Ae),Be=Ae)},reset:function(){C=!1,X=null,ee=null,ne=null,he=null,ue=null,Le=null,te=null,Be=null}}}let s=new t,o=new n,a=new r,l={},c=new WeakMap,h={},u={},d={},f=new WeakMap,p=[],v=null,m=!1,g=null,b=null,A=null,M=null,E=null,S=null,_=null,w=new Xe(0,0,0),N=0,I=!1,O=null,z=null,L=null,V=null,W=null,Z=i.getParameter(i.MAX_COMBINED_TEXTURE_IMAGE_UNITS),k=!1,J=0,H=i.getParameter(i.VERSION);H.indexOf("WebGL")!==-1?(J=parseFloat(/^WebGL (\d)/.exec(H)[1]),k=J>=1):H.indexOf("OpenGL ES")!==-1&&(J=parseFloat(/^OpenGL ES (\d)/.exec(H)[1]),k=J>=2);let j=null,ve={},xe=i.getParameter(i.SCISSOR_BOX),We=i.getParameter(i.VIEWPORT),$=new He().fromArray(xe),pe=new He().fromArray(We);function be(C,X,ee,ne){let he=new Uint8Array(4),ue=i.createTexture();i.bindTexture(C,ue),i.texParameteri(C,i.TEXTURE_MIN_FILTER,i.NEAREST),i.texParameteri(C,i.TEXTURE_MAG_FILTER,i.NEAREST);for(let Le=0;Le<ee;Le++)C===i.TEXTURE_3D||C===i.TEXTURE_2D_ARRAY?i.texImage3D(X,0,i.RGBA,1,1,ne,0,i.RGBA,i.UNSIGNED_BYTE,he):i.texImage2D(X+Le,0,i.RGBA,1,1,0,i.RGBA,i.UNSIGNED_BYTE,he);return ue}let Ce={};Ce[i.TEXTURE_2D]=be(i.TEXTURE_2D,i.TEXTURE_2D,1),Ce[i.TEXTURE_CUBE_MAP]=be(i.TEXTURE_CUBE_MAP,i.TEXTURE_CUBE_MAP_POSITIVE_X,6),Ce[i.TEXTURE_2D_ARRAY]=be(i.TEXTURE_2D_ARRAY,i.TEXTURE_2D_ARRAY,1,1),Ce[i.TEXTURE_3D]=be(i.TEXTURE_3D,i.TEXTURE_3D,1,1),s.setClear(0,0,0,1),o.setClear(1),a.setClear(0),me(i.DEPTH_TEST),o.setFunc(fr),lt(!1),xn(Jc),me(i.CULL_FACE),ut(si);function me(C){h[C]!==!0&&(i.enable(C),h[C]=!0)}function Ue(C){h[C]!==!1&&(i.disable(C),h[C]=!1)}function ft(C,X){return C===i.FRAMEBUFFER?d[i.DRAW_FRAMEBUFFER]===X&&d[i.READ_FRAMEBUFFER]===X?!1:(i.bindFramebuffer(i.FRAMEBUFFER,X),d[i.DRAW_FRAMEBUFFER]=X,d[i.READ_FRAMEBUFFER]=X,!0):d[C]===X?!1:(i.bindFramebuffer(C,X),d[C]=X,!0)}function Ie(C){return C===i.FRAMEBUFFER&&(C=i.DRAW_FRAMEBUFFER),d[C]||null}function je(C,X){let ee=p,ne=!1;if(C){ee=f.get(X),ee===void 0&&(ee=[],f.set(X,ee));let he=C.textures;if(ee.length!==he.length||ee[0]!==i.COLOR_ATTACHMENT0){for(let ue=0,Le=he.length;ue<Le;ue++)ee[ue]=i.COLOR_ATTACHMENT0+ue;ee.length=he.length,ne=!0}}else ee[0]!==i.BACK&&(ee[0]=i.BACK,ne=!0);ne&&i.drawBuffers(ee)}function at(C){return v!==C?(i.useProgram(C),v=C,!0):!1}let qe={[Wi]:i.FUNC_ADD,[Hd]:i.FUNC_SUBTRACT,[Xd]:i.FUNC_REVERSE_SUBTRACT};qe[qd]=i.MIN,qe[fa]=i.MAX;let St={[Bn]:i.ZERO,[vn]:i.ONE,[pa]:i.SRC_COLOR,[th]:i.SRC_ALPHA,[jd]:i.SRC_ALPHA_SATURATE,[Zd]:i.DST_COLOR,[$d]:i.DST_ALPHA,[Yd]:i.ONE_MINUS_SRC_COLOR,[ys]:i.ONE_MINUS_SRC_ALPHA,[Jd]:i.ONE_MINUS_DST_COLOR,[Kd]:i.ONE_MINUS_DST_ALPHA,[Qd]:i.CONSTANT_COLOR,[ef]:i.ONE_MINUS_CONSTANT_COLOR,[tf]:i.CONSTANT_ALPHA,[nf]:i.ONE_MINUS_CONSTANT_ALPHA};function ut(C,X,ee,ne,he,ue,Le,te,Be,Ae){if(C===si){m===!0&&(Ue(i.BLEND),m=!1);return}if(m===!1&&(me(i.BLEND),m=!0),C!==Fn){if(C!==g||Ae!==I){if((b!==Wi||E!==Wi)&&(i.blendEquation(i.FUNC_ADD),b=Wi,E=Wi),Ae)switch(C){case Sr:i.blendFuncSeparate(i.ONE,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case jc:i.blendFunc(i.ONE,i.ONE);break;case Qc:i.blendFuncSeparate(i.ZERO,i.ONE_MINUS_SRC_COLOR,i.ZERO,i.ONE);break;case eh:i.blendFuncSeparate(i.DST_COLOR,i.ONE_MINUS_SRC_ALPHA,i.ZERO,i.ONE);break;default:De("WebGLState: Invalid blending: ",C);break}else switch(C){case Sr:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE_MINUS_SRC_ALPHA,i.ONE,i.ONE_MINUS_SRC_ALPHA);break;case jc:i.blendFuncSeparate(i.SRC_ALPHA,i.ONE,i.ONE,i.ONE);break;case Qc:De("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case eh:De("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:De("WebGLState: Invalid blending: ",C);break}A=null,M=null,S=null,_=null,w.set(0,0,0),N=0,g=C,I=Ae}return}he=he||X,ue=ue||ee,Le=Le||ne,(X!==b||he!==E)&&(i.blendEquationSeparate(qe[X],qe[he]),b=X,E=he),(ee!==A||ne!==M||ue!==S||Le!==_)&&(i.blendFuncSeparate(St[ee],St[ne],St[ue],St[Le]),A=ee,M=ne,S=ue,_=Le),(te.equals(w)===!1||Be!==N)&&(i.blendColor(te.r,te.g,te.b,Be),w.copy(te),N=Be),g=C,I=!1}function an(C,X){C.side===gn?Ue(i.CULL_FACE):me(i.CULL_FACE);let ee=C.side===Ot;X&&(ee=!ee),lt(ee),C.blending===Sr&&C.transparent===!1?ut(si):ut(C.blending,C.blendEquation,C.blendSrc,C.blendDst,C.blendEquationAlpha,C.blendSrcAlpha,C.blendDstAlpha,C.blendColor,C.blendAlpha,C.premultipliedAlpha),o.setFunc(C.depthFunc),o.setTest(C.depthTest),o.setMask(C.depthWrite),s.setMask(C.colorWrite);let ne=C.stencilWrite;a.setTest(ne),ne&&(a.setMask(C.stencilWriteMask),a.setFunc(C.stencilFunc,C.stencilRef,C.stencilFuncMask),a.setOp(C.stencilFail,C.stencilZFail,C.stencilZPass)),Yt(C.polygonOffset,C.polygonOffsetFactor,C.polygonOffsetUnits),C.alphaToCoverage===!0?me(i.SAMPLE_ALPHA_TO_COVERAGE):Ue(i.SAMPLE_ALPHA_TO_COVERAGE)}function lt(C){O!==C&&(C?i.frontFace(i.CW):i.frontFace(i.CCW),O=C)}function xn(C){C!==zd?(me(i.CULL_FACE),C!==z&&(C===Jc?i.cullFace(i.BACK):C===Gd?i.cullFace(i.FRONT):i.cullFace(i.FRONT_AND_BACK))):Ue(i.CULL_FACE),z=C}function Mt(C){C!==L&&(k&&i.lineWidth(C),L=C)}function Yt(C,X,ee){C?(me(i.POLYGON_OFFSET_FILL),(V!==X||W!==ee)&&(V=X,W=ee,o.getReversed()&&(X=-X,ee=-ee),i.polygonOffset(X,ee))):Ue(i.POLYGON_OFFSET_FILL)}function ln(C){C?me(i.SCISSOR_TEST):Ue(i.SCISSOR_TEST)}function cn(C){C===void 0&&(C=i.TEXTURE0+Z-1),j!==C&&(i.activeTexture(C),j=C)}function D(C,X,ee){ee===void 0&&(j===null?ee=i.TEXTURE0+Z-1:ee=j);let ne=ve[ee];ne===void 0&&(ne={type:void 0,texture:void 0},ve[ee]=ne),(ne.type!==C||ne.texture!==X)&&(j!==ee&&(i.activeTexture(ee),j=ee),i.bindTexture(C,X||Ce[C]),ne.type=C,ne.texture=X)}function hn(){let C=ve[j];C!==void 0&&C.type!==void 0&&(i.bindTexture(C.type,null),C.type=void 0,C.texture=void 0)}function ct(){try{i.compressedTexImage2D(...arguments)}catch(C){De("WebGLState:",C)}}function ht(){try{i.compressedTexImage3D(...arguments)}catch(C){De("WebGLState:",C)}}function se(){try{i.texSubImage2D(...arguments)}catch(C){De("WebGLState:",C)}}function vt(){try{i.texSubImage3D(...arguments)}catch(C){De("WebGLState:",C)}}function Pe(){try{i.compressedTexSubImage2D(...arguments)}catch(C){De("WebGLState:",C)}}function Oe(){try{i.compressedTexSubImage3D(...arguments)}catch(C){De("WebGLState:",C)}}function T(){try{i.texStorage2D(...arguments)}catch(C){De("WebGLState:",C)}}function x(){try{i.texStorage3D(...arguments)}catch(C){De("WebGLState:",C)}}function U(){try{i.texImage2D(...arguments)}catch(C){De("WebGLState:",C)}}function Q(){try{i.texImage3D(...arguments)}catch(C){De("WebGLState:",C)}}function K(C){return u[C]!==void 0?u[C]:i.getParameter(C)}function ie(C,X){u[C]!==X&&(i.pixelStorei(C,X),u[C]=X)}function oe(C){$.equals(C)===!1&&(i.scissor(C.x,C.y,C.z,C.w),$.copy(C))}function q(C){pe.equals(C)===!1&&(i.viewport(C.x,C.y,C.z,C.w),pe.copy(C))}function Y(C,X){let ee=c.get(X);ee===void 0&&(ee=new WeakMap,c.set(X,ee));let ne=ee.get(C);ne===void 0&&(ne=i.getUniformBlockIndex(X,C.name),i.uniformBlockBinding(X,ne,ne),ee.set(C,ne))}function re(C,X,ee){let he=c.get(X).get(C);l[he]!==ee&&(i.bindBufferBase(i.UNIFORM_BUFFER,he,ee),l[he]=ee)}function ye(){i.disable(i.BLEND),i.disable(i.CULL_FACE),i.disable(i.DEPTH_TEST),i.disable(i.POLYGON_OFFSET_FILL),i.disable(i.SCISSOR_TEST),i.disable(i.STENCIL_TEST),i.disable(i.SAMPLE_ALPHA_TO_COVERAGE),i.blendEquation(i.FUNC_ADD),i.blendFunc(i.ONE,i.ZERO),i.blendFuncSeparate(i.ONE,i.ZERO,i.ONE,i.ZERO),i.blendColor(0,0,0,0),i.colorMask(!0,!0,!0,!0),i.clearColor(0,0,0,0),i.depthMask(!0),i.depthFunc(i.LESS),o.setReversed(!1),i.clearDepth(1),i.stencilMask(4294967295),i.stencilFunc(i.ALWAYS,0,4294967295),i.stencilOp(i.KEEP,i.KEEP,i.KEEP),i.clearStencil(0),i.cullFace(i.BACK),i.frontFace(i.CCW),i.polygonOffset(0,0),i.activeTexture(i.TEXTURE0),i.bindFramebuffer(i.FRAMEBUFFER,null),i.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),i.bindFramebuffer(i.READ_FRAMEBUFFER,null),i.useProgram(null),i.lineWidth(1),i.scissor(0,0,i.canvas.width,i.canvas.height),i.viewport(0,0,i.canvas.width,i.canvas.height),i.pixelStorei(i.PACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_ALIGNMENT,4),i.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,!1),i.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),i.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,i.BROWSER_DEFAULT_WEBGL),i.pixelStorei(i.PACK_ROW_LENGTH,0),i.pixelStorei(i.PACK_SKIP_PIXELS,0),i.pixelStorei(i.PACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_ROW_LENGTH,0),i.pixelStorei(i.UNPACK_IMAGE_HEIGHT,0),i.pixelStorei(i.UNPACK_SKIP_PIXELS,0),i.pixelStorei(i.UNPACK_SKIP_ROWS,0),i.pixelStorei(i.UNPACK_SKIP_IMAGES,0),h={},u={},j=null,ve={},d={},l={},f=new WeakMap,p=[],v=null,m=!1,g=null,b=null,A=null,M=null,E=null,S=null,_=null,w=new Xe(0,0,0),N=0,I=!1,O=null,z=null,L=null,V=null,W=null,$.set(0,0,i.canvas.width,i.canvas.height),pe.set(0,0,i.canvas.width,i.canvas.height),s.reset(),o.reset(),a.reset()}return{buffers:{color:s,depth:o,stencil:a},enable:me,disable:Ue,bindFramebuffer:ft,getBoundFramebuffer:Ie,drawBuffers:je,useProgram:at,setBlending:ut,setMaterial:an,setFlipSided:lt,setCullFace:xn,setLineWidth:Mt,setPolygonOffset:Yt,setScissorTest:ln,activeTexture:cn,bindTexture:D,unbindTexture:hn,compressedTexImage2D:ct,compressedTexImage3D:ht,texImage2D:U,texImage3D:Q,pixelStorei:ie,getParameter:K,updateUBOMapping:Y,uniformBlockBinding:re,texStorage2D:T,texStorage3D:x,texSubImage2D:se,texSubImage3D:vt,compressedTexSubImage2D:Pe,compressedTexSubImage3D:Oe,scissor:oe,viewport:q,reset:ye}}function lw(i,e,t,n,r,s,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new $e,h=new WeakMap,u=new Set,d,f=new WeakMap,p=new Set,v=new FinalizationRegistry(T=>p.delete(T)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(T,x){return m?new OffscreenCanvas(T,x):os("canvas")}function b(T,x,U){let Q=1,K=Oe(T);if((K.width>U||K.height>U)&&(Q=U/Math.max(K.width,K.height)),Q<1)if(typeof HTMLImageElement<"u"&&T instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&T instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&T instanceof ImageBitmap||typeof VideoFrame<"u"&&T instanceof VideoFrame){let ie=Math.floor(Q*K.width),oe=Math.floor(Q*K.height);d===void 0&&(d=g(ie,oe));let q=x?g(ie,oe):d;return q.width=ie,q.height=oe,q.getContext("2d").drawImage(T,0,0,ie,oe),Re("WebGLRenderer: Texture has been resized from ("+K.width+"x"+K.height+") to ("+ie+"x"+oe+")."),q}else return"data"in T&&Re("WebGLRenderer: Image in DataTexture is too big ("+K.width+"x"+K.height+")."),T;return T}function A(T){return T.type===gt&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:T.generateMipmaps}function M(T){i.generateMipmap(T)}function E(T){return T.isWebGLCubeRenderTarget?i.TEXTURE_CUBE_MAP:T.isWebGL3DRenderTarget?i.TEXTURE_3D:T.isWebGLArrayRenderTarget||T.isCompressedArrayTexture?i.TEXTURE_2D_ARRAY:i.TEXTURE_2D}function S(T,x,U,Q,K,ie=!1){if(T!==null){if(i[T]!==void 0)return i[T];Re("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+T+"'")}let oe;Q&&(oe=e.get("EXT_texture_norm16"),oe||Re("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let q=x;if(x===i.RED&&(U===i.FLOAT&&(q=i.R32F),U===i.HALF_FLOAT&&(q=i.R16F),U===i.UNSIGNED_BYTE&&(q=i.R8),U===i.UNSIGNED_SHORT&&oe&&(q=oe.R16_EXT),U===i.SHORT&&oe&&(q=oe.R16_SNORM_EXT)),x===i.RED_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.R8UI),U===i.UNSIGNED_SHORT&&(q=i.R16UI),U===i.UNSIGNED_INT&&(q=i.R32UI),U===i.BYTE&&(q=i.R8I),U===i.SHORT&&(q=i.R16I),U===i.INT&&(q=i.R32I)),x===i.RG&&(U===i.FLOAT&&(q=i.RG32F),U===i.HALF_FLOAT&&(q=i.RG16F),U===i.UNSIGNED_BYTE&&(q=i.RG8),U===i.UNSIGNED_SHORT&&oe&&(q=oe.RG16_EXT),U===i.SHORT&&oe&&(q=oe.RG16_SNORM_EXT)),x===i.RG_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.RG8UI),U===i.UNSIGNED_SHORT&&(q=i.RG16UI),U===i.UNSIGNED_INT&&(q=i.RG32UI),U===i.BYTE&&(q=i.RG8I),U===i.SHORT&&(q=i.RG16I),U===i.INT&&(q=i.RG32I)),x===i.RGB_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.RGB8UI),U===i.UNSIGNED_SHORT&&(q=i.RGB16UI),U===i.UNSIGNED_INT&&(q=i.RGB32UI),U===i.BYTE&&(q=i.RGB8I),U===i.SHORT&&(q=i.RGB16I),U===i.INT&&(q=i.RGB32I)),x===i.RGBA_INTEGER&&(U===i.UNSIGNED_BYTE&&(q=i.RGBA8UI),U===i.UNSIGNED_SHORT&&(q=i.RGBA16UI),U===i.UNSIGNED_INT&&(q=i.RGBA32UI),U===i.BYTE&&(q=i.RGBA8I),U===i.SHORT&&(q=i.RGBA16I),U===i.INT&&(q=i.RGBA32I)),x===i.RGB&&(U===i.UNSIGNED_SHORT&&oe&&(q=oe.RGB16_EXT),U===i.SHORT&&oe&&(q=oe.RGB16_SNORM_EXT),U===i.UNSIGNED_INT_5_9_9_9_REV&&(q=i.RGB9_E5),U===i.UNSIGNED_INT_10F_11F_11F_REV&&(q=i.R11F_G11F_B10F)),x===i.RGBA){let Y=ie?rs:Ge.getTransfer(K);U===i.FLOAT&&(q=i.RGBA32F),U===i.HALF_FLOAT&&(q=i.RGBA16F),U===i.UNSIGNED_BYTE&&(q=Y===Je?i.SRGB8_ALPHA8:i.RGBA8),U===i.UNSIGNED_SHORT&&oe&&(q=oe.RGBA16_EXT),U===i.SHORT&&oe&&(q=oe.RGBA16_SNORM_EXT),U===i.UNSIGNED_SHORT_4_4_4_4&&(q=i.RGBA4),U===i.UNSIGNED_SHORT_5_5_5_1&&(q=i.RGB5_A1)}return(q===i.R16F||q===i.R32F||q===i.RG16F||q===i.RG32F||q===i.RGBA16F||q===i.RGBA32F)&&e.get("EXT_color_buffer_float"),q}function _(T,x){let U;return T?x===null||x===Cn||x===Xi?U=i.DEPTH24_STENCIL8:x===gt?U=i.DEPTH32F_STENCIL8:x===Mr&&(U=i.DEPTH24_STENCIL8,Re("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):x===null||x===Cn||x===Xi?U=i.DEPTH_COMPONENT24:x===gt?U=i.DEPTH_COMPONENT32F:x===Mr&&(U=i.DEPTH_COMPONENT16),U}function w(T,x){return A(T)===!0||T.isFramebufferTexture&&T.minFilter!==it&&T.minFilter!==Nt?Math.log2(Math.max(x.width,x.height))+1:T.mipmaps.length>0?T.mipmaps.length:T.isCompressedTexture&&Array.isArray(T.image)?x.mipmaps.length:1}function N(T){let x=new WeakRef(T);n.get(T).__ref=x,p.add(x),v.register(T,x,x)}function I(T){let x=n.get(T).__ref;x!==void 0&&(p.delete(x),v.unregister(x))}function O(T){L(T.target)}function z(T){V(T.target)}function L(T){T.removeEventListener("dispose",O),I(T),Z(T),T.isVideoTexture&&h.delete(T),T.isHTMLTexture&&u.delete(T)}function V(T){T.removeEventListener("dispose",z),I(T),J(T)}function W(){for(let T of p){let x=T.deref();x!==void 0&&(x.isRenderTarget===!0?V(x):L(x))}p.clear(),u.clear()}function Z(T){let x=n.get(T);if(x.__webglInit===void 0)return;let U=T.source,Q=f.get(U);if(Q){let K=Q[x.__cacheKey];K.usedTimes--,K.usedTimes===0&&k(T),Object.keys(Q).length===0&&f.delete(U)}n.remove(T)}function k(T){let x=n.get(T);i.deleteTexture(x.__webglTexture);let U=T.source,Q=f.get(U);delete Q[x.__cacheKey],o.memory.textures--}function J(T){let x=n.get(T);x.__depthDisposeCallback&&x.__depthDisposeCallback();let U=T.depthTexture;if(U&&U.renderTarget===T&&L(U),T.isWebGLCubeRenderTarget)for(let K=0;K<6;K++){if(Array.isArray(x.__webglFramebuffer[K]))for(let ie=0;ie<x.__webglFramebuffer[K].length;ie++)i.deleteFramebuffer(x.__webglFramebuffer[K][ie]);else i.deleteFramebuffer(x.__webglFramebuffer[K]);x.__webglDepthbuffer&&i.deleteRenderbuffer(x.__webglDepthbuffer[K])}else{if(Array.isArray(x.__webglFramebuffer))for(let K=0;K<x.__webglFramebuffer.length;K++)i.deleteFramebuffer(x.__webglFramebuffer[K]);else i.deleteFramebuffer(x.__webglFramebuffer);if(x.__webglDepthbuffer&&i.deleteRenderbuffer(x.__webglDepthbuffer),x.__webglMultisampledFramebuffer&&i.deleteFramebuffer(x.__webglMultisampledFramebuffer),x.__webglColorRenderbuffer)for(let K=0;K<x.__webglColorRenderbuffer.length;K++)x.__webglColorRenderbuffer[K]&&i.deleteRenderbuffer(x.__webglColorRenderbuffer[K]);x.__webglDepthRenderbuffer&&i.deleteRenderbuffer(x.__webglDepthRenderbuffer)}let Q=T.textures;for(let K=0,ie=Q.length;K<ie;K++){let oe=n.get(Q[K]);oe.__webglTexture&&(i.deleteTexture(oe.__webglTexture),o.memory.textures--),n.remove(Q[K])}n.remove(T)}let H=0;function j(){H=0}function ve(){return H}function xe(T){H=T}function We(){let T=H;return T>=r.maxTextures&&Re("WebGLTextures: Trying to use "+(T+1)+" texture units while this GPU supports only "+r.maxTextures),H+=1,T}function $(T){let x=[];return x.push(T.wrapS),x.push(T.wrapT),x.push(T.wrapR||0),x.push(T.magFilter),x.push(T.minFilter),x.push(T.anisotropy),x.push(T.internalFormat),x.push(T.format),x.push(T.type),x.push(T.generateMipmaps),x.push(T.mipmapsAutoUpdate),x.push(T.premultiplyAlpha),x.push(T.flipY),x.push(T.unpackAlignment),x.push(T.colorSpace),x.join()}function pe(T,x){let U=n.get(T);if(T.isVideoTexture&&vt(T),T.isRenderTargetTexture===!1&&T.isExternalTexture!==!0&&T.version>0&&U.__version!==T.version){let Q=T.image;if(Q===null)Re("WebGLRenderer: Texture marked for update but no image data found.");else if(Q.complete===!1)Re("WebGLRenderer: Texture marked for update but image is incomplete");else{ut(U,T,x);return}}else T.isExternalTexture&&(U.__webglTexture=T.sourceTexture?T.sourceTexture:null);t.bindTexture(i.TEXTURE_2D,U.__webglTexture,i.TEXTURE0+x)}function be(T,x){let U=n.get(T);if(T.isRenderTargetTexture===!1&&T.version>0&&U.__version!==T.version){ut(U,T,x);return}else T.isExternalTexture&&(U.__webglTexture=T.sourceTexture?T.sourceTexture:null);t.bindTexture(i.TEXTURE_2D_ARRAY,U.__webglTexture,i.TEXTURE0+x)}function Ce(T,x){let U=n.get(T);if(T.isRenderTargetTexture===!1&&T.version>0&&U.__version!==T.version){ut(U,T,x);return}t.bindTexture(i.TEXTURE_3D,U.__webglTexture,i.TEXTURE0+x)}function me(T,x){let U=n.get(T);if(T.version>0&&U.__version!==T.version){an(U,T,x);return}t.bindTexture(i.TEXTURE_CUBE_MAP,U.__webglTexture,i.TEXTURE0+x)}let Ue={[pr]:i.REPEAT,[dn]:i.CLAMP_TO_EDGE,[mr]:i.MIRRORED_REPEAT},ft={[it]:i.NEAREST,[ma]:i.NEAREST_MIPMAP_NEAREST,[uh]:i.NEAREST_MIPMAP_LINEAR,[Nt]:i.LINEAR,[of]:i.LINEAR_MIPMAP_NEAREST,[Hi]:i.LINEAR_MIPMAP_LINEAR},Ie={[hf]:i.NEVER,[bh]:i.ALWAYS,[uf]:i.LESS,[xh]:i.LEQUAL,[df]:i.EQUAL,[yh]:i.GEQUAL,[ff]:i.GREATER,[pf]:i.NOTEQUAL};function je(T,x){let U=x.magFilter,Q=x.minFilter;if(x.type===gt&&x.format!==pn&&x.format!==kn&&e.has("OES_texture_float_linear")===!1&&((U!==it||Q!==it&&Q!==ma)&&Dn("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),U=it,Q=Q!==it&&Q!==Nt&&x.mipmaps.length>0?ma:it),i.texParameteri(T,i.TEXTURE_WRAP_S,Ue[x.wrapS]),i.texParameteri(T,i.TEXTURE_WRAP_T,Ue[x.wrapT]),(T===i.TEXTURE_3D||T===i.TEXTURE_2D_ARRAY)&&i.texParameteri(T,i.TEXTURE_WRAP_R,Ue[x.wrapR]),i.texParameteri(T,i.TEXTURE_MAG_FILTER,ft[U]),i.texParameteri(T,i.TEXTURE_MIN_FILTER,ft[Q]),x.compareFunction&&(i.texParameteri(T,i.TEXTURE_COMPARE_MODE,i.COMPARE_REF_TO_TEXTURE),i.texParameteri(T,i.TEXTURE_COMPARE_FUNC,Ie[x.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(x.magFilter===it||x.minFilter!==uh&&x.minFilter!==Hi||x.type===gt&&e.has("OES_texture_float_linear")===!1)return;if(x.anisotropy>1||n.get(x).__currentAnisotropy){let K=e.get("EXT_texture_filter_anisotropic");i.texParameterf(T,K.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(x.anisotropy,r.getMaxAnisotropy())),n.get(x).__currentAnisotropy=x.anisotropy}}}function at(T,x){let U=!1;T.__webglInit===void 0&&(T.__webglInit=!0,x.addEventListener("dispose",O),N(x));let Q=x.source,K=f.get(Q);K===void 0&&(K={},f.set(Q,K));let ie=$(x);if(ie!==T.__cacheKey){K[ie]===void 0&&(K[ie]={texture:i.createTexture(),usedTimes:0},o.memory.textures++,U=!0),K[ie].usedTimes++;let oe=K[T.__cacheKey];oe!==void 0&&(K[T.__cacheKey].usedTimes--,oe.usedTimes===0&&k(x)),T.__cacheKey=ie,T.__webglTexture=K[ie].texture}return U}function qe(T,x,U){return Math.floor(Math.floor(T/U)/x)}function St(T,x,U,Q){let ie=T.updateRanges;if(ie.length===0)t.texSubImage2D(i.TEXTURE_2D,0,0,0,x.width,x.height,U,Q,x.data);else{ie.sort((ye,C)=>ye.start-C.start);let oe=0;for(let ye=1;ye<ie.length;ye++){let C=ie[oe],X=ie[ye],ee=C.start+C.count,ne=qe(X.start,x.width,4),he=qe(C.start,x.width,4);X.start<=ee+1&&ne===he&&qe(X.start+X.count-1,x.width,4)===ne?C.count=Math.max(C.count,X.start+X.count-C.start):(++oe,ie[oe]=X)}ie.length=oe+1;let q=t.getParameter(i.UNPACK_ROW_LENGTH),Y=t.getParameter(i.UNPACK_SKIP_PIXELS),re=t.getParameter(i.UNPACK_SKIP_ROWS);t.pixelStorei(i.UNPACK_ROW_LENGTH,x.width);for(let ye=0,C=ie.length;ye<C;ye++){let X=ie[ye],ee=Math.floor(X.start/4),ne=Math.ceil(X.count/4),he=ee%x.width,ue=Math.floor(ee/x.width),Le=ne,te=1;t.pixelStorei(i.UNPACK_SKIP_PIXELS,he),t.pixelStorei(i.UNPACK_SKIP_ROWS,ue),t.texSubImage2D(i.TEXTURE_2D,0,he,ue,Le,te,U,Q,x.data)}T.clearUpdateRanges(),t.pixelStorei(i.UNPACK_ROW_LENGTH,q),t.pixelStorei(i.UNPACK_SKIP_PIXELS,Y),t.pixelStorei(i.UNPACK_SKIP_ROWS,re)}}function ut(T,x,U){let Q=i.TEXTURE_2D;(x.isDataArrayTexture||x.isCompressedArrayTexture)&&(Q=i.TEXTURE_2D_ARRAY),x.isData3DTexture&&(Q=i.TEXTURE_3D);let K=at(T,x),ie=x.source;t.bindTexture(Q,T.__webglTexture,i.TEXTURE0+U);let oe=n.get(ie);if(ie.version!==oe.__version||K===!0){if(t.activeTexture(i.TEXTURE0+U),(typeof ImageBitmap<"u"&&x.image instanceof ImageBitmap)===!1){let te=Ge.getPrimaries(Ge.workingColorSpace),Be=x.colorSpace===ai?null:Ge.getPrimaries(x.colorSpace),Ae=x.colorSpace===ai||te===Be?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,x.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,x.premultiplyAlpha),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Ae)}t.pixelStorei(i.UNPACK_ALIGNMENT,x.unpackAlignment);let Y=b(x.image,!1,r.maxTextureSize);Y=Pe(x,Y);let re=s.convert(x.format,x.colorSpace),ye=s.convert(x.type),C=S(x.internalFormat,re,ye,x.normalized,x.colorSpace,x.isVideoTexture);je(Q,x);let X,ee=x.mipmaps,ne=x.isVideoTexture!==!0,he=oe.__version===void 0||K===!0,ue=ie.dataReady,Le=w(x,Y);if(x.isDepthTexture)C=_(x.format===kn,x.type),he&&(ne?t.texStorage2D(i.TEXTURE_2D,1,C,Y.width,Y.height):t.texImage2D(i.TEXTURE_2D,0,C,Y.width,Y.height,0,re,ye,null));else if(x.isDataTexture)if(ee.length>0){ne&&he&&t.texStorage2D(i.TEXTURE_2D,Le,C,ee[0].width,ee[0].height);for(let te=0,Be=ee.length;te<Be;te++)X=ee[te],ne?ue&&t.texSubImage2D(i.TEXTURE_2D,te,0,0,X.width,X.height,re,ye,X.data):t.texImage2D(i.TEXTURE_2D,te,C,X.width,X.height,0,re,ye,X.data);x.generateMipmaps=!1}else ne?(he&&t.texStorage2D(i.TEXTURE_2D,Le,C,Y.width,Y.height),ue&&St(x,Y,re,ye)):t.texImage2D(i.TEXTURE_2D,0,C,Y.width,Y.height,0,re,ye,Y.data);else if(x.isCompressedTexture)if(x.isCompressedArrayTexture){ne&&he&&t.texStorage3D(i.TEXTURE_2D_ARRAY,Le,C,ee[0].width,ee[0].height,Y.depth);for(let te=0,Be=ee.length;te<Be;te++)if(X=ee[te],x.format!==Ut)if(re!==null)if(ne){if(ue)if(x.layerUpdates.size>0){let Ae=Rh(X.width,X.height,x.format,x.type);for(let de of x.layerUpdates){let Ve=X.data.subarray(de*Ae/X.data.BYTES_PER_ELEMENT,(de+1)*Ae/X.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,te,0,0,de,X.width,X.height,1,re,Ve)}}else t.compressedTexSubImage3D(i.TEXTURE_2D_ARRAY,te,0,0,0,X.width,X.height,Y.depth,re,X.data)}else t.compressedTexImage3D(i.TEXTURE_2D_ARRAY,te,C,X.width,X.height,Y.depth,0,X.data,0,0);else Re("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ne?ue&&t.texSubImage3D(i.TEXTURE_2D_ARRAY,te,0,0,0,X.width,X.height,Y.depth,re,ye,X.data):t.texImage3D(i.TEXTURE_2D_ARRAY,te,C,X.width,X.height,Y.depth,0,re,ye,X.data);x.layerUpdates.size>0&&x.clearLayerUpdates()}else{ne&&he&&t.texStorage2D(i.TEXTURE_2D,Le,C,ee[0].width,ee[0].height);for(let te=0,Be=ee.length;te<Be;te++)X=ee[te],x.format!==Ut?re!==null?ne?ue&&t.compressedTexSubImage2D(i.TEXTURE_2D,te,0,0,X.width,X.height,re,X.data):t.compressedTexImage2D(i.TEXTURE_2D,te,C,X.width,X.height,0,X.data):Re("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ne?ue&&t.texSubImage2D(i.TEXTURE_2D,te,0,0,X.width,X.height,re,ye,X.data):t.texImage2D(i.TEXTURE_2D,te,C,X.width,X.height,0,re,ye,X.data)}else if(x.isDataArrayTexture)if(ne){if(he&&t.texStorage3D(i.TEXTURE_2D_ARRAY,Le,C,Y.width,Y.height,Y.depth),ue)if(x.layerUpdates.size>0){let te=Rh(Y.width,Y.height,x.format,x.type);for(let Be of x.layerUpdates){let Ae=Y.data.subarray(Be*te/Y.data.BYTES_PER_ELEMENT,(Be+1)*te/Y.data.BYTES_PER_ELEMENT);t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,Be,Y.width,Y.height,1,re,ye,Ae)}x.clearLayerUpdates()}else t.texSubImage3D(i.TEXTURE_2D_ARRAY,0,0,0,0,Y.width,Y.height,Y.depth,re,ye,Y.data)}else t.texImage3D(i.TEXTURE_2D_ARRAY,0,C,Y.width,Y.height,Y.depth,0,re,ye,Y.data);else if(x.isData3DTexture)ne?(he&&t.texStorage3D(i.TEXTURE_3D,Le,C,Y.width,Y.height,Y.depth),ue&&t.texSubImage3D(i.TEXTURE_3D,0,0,0,0,Y.width,Y.height,Y.depth,re,ye,Y.data)):t.texImage3D(i.TEXTURE_3D,0,C,Y.width,Y.height,Y.depth,0,re,ye,Y.data);else if(x.isFramebufferTexture){if(he)if(ne)t.texStorage2D(i.TEXTURE_2D,Le,C,Y.width,Y.height);else{let te=Y.width,Be=Y.height;for(let Ae=0;Ae<Le;Ae++)t.texImage2D(i.TEXTURE_2D,Ae,C,te,Be,0,re,ye,null),te>>=1,Be>>=1}}else if(x.isHTMLTexture){if(typeof i.texElementSubImage2D=="function"){let te=i.canvas;if(te.getAttribute("content")!=="drawable"&&te.setAttribute("content","drawable"),Y.hasAttribute("drawable")||Y.setAttribute("drawable",""),Y.parentNode!==te){te.appendChild(Y),u.add(x),te.onpaint=Ve=>{let pt=Ve.changedElements;for(let yn of u)pt.includes(yn.image)&&(yn.needsUpdate=!0)},te.requestPaint();return}let Be;try{Be=te.getElementImageDefaultSize(Y)}catch(Ve){if(Ve.name!=="InvalidStateError")throw Ve;te.requestPaint();return}let Ae=Math.ceil(Be.width),de=Math.ceil(Be.height);if(Ae===0||de===0)return;(he||T.__width!==Ae||T.__height!==de)&&(t.texImage2D(i.TEXTURE_2D,0,i.RGBA8,Ae,de,0,i.RGBA,i.UNSIGNED_BYTE,null),T.__width=Ae,T.__height=de),i.texElementSubImage2D(i.TEXTURE_2D,0,0,0,Y,{width:Ae,height:de}),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_MIN_FILTER,i.LINEAR),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_S,i.CLAMP_TO_EDGE),i.texParameteri(i.TEXTURE_2D,i.TEXTURE_WRAP_T,i.CLAMP_TO_EDGE)}}else if(ee.length>0){if(ne&&he){let te=Oe(ee[0]);t.texStorage2D(i.TEXTURE_2D,Le,C,te.width,te.height)}for(let te=0,Be=ee.length;te<Be;te++)X=ee[te],ne?ue&&t.texSubImage2D(i.TEXTURE_2D,te,0,0,re,ye,X):t.texImage2D(i.TEXTURE_2D,te,C,re,ye,X);x.generateMipmaps=!1}else if(ne){if(he){let te=Oe(Y);t.texStorage2D(i.TEXTURE_2D,Le,C,te.width,te.height)}ue&&t.texSubImage2D(i.TEXTURE_2D,0,0,0,re,ye,Y)}else t.texImage2D(i.TEXTURE_2D,0,C,re,ye,Y);A(x)&&x.mipmapsAutoUpdate===!0&&M(Q),oe.__version=ie.version,x.onUpdate&&x.onUpdate(x)}T.__version=x.version}function an(T,x,U){if(x.image.length!==6)return;let Q=at(T,x),K=x.source;t.bindTexture(i.TEXTURE_CUBE_MAP,T.__webglTexture,i.TEXTURE0+U);let ie=n.get(K);if(K.version!==ie.__version||Q===!0){t.activeTexture(i.TEXTURE0+U);let oe=Ge.getPrimaries(Ge.workingColorSpace),q=x.colorSpace===ai?null:Ge.getPrimaries(x.colorSpace),Y=x.colorSpace===ai||oe===q?i.NONE:i.BROWSER_DEFAULT_WEBGL;t.pixelStorei(i.UNPACK_FLIP_Y_WEBGL,x.flipY),t.pixelStorei(i.UNPACK_PREMULTIPLY_ALPHA_WEBGL,x.premultiplyAlpha),t.pixelStorei(i.UNPACK_ALIGNMENT,x.unpackAlignment),t.pixelStorei(i.UNPACK_COLORSPACE_CONVERSION_WEBGL,Y);let re=x.isCompressedTexture||x.image[0].isCompressedTexture,ye=x.image[0]&&x.image[0].isDataTexture,C=[];for(let de=0;de<6;de++)!re&&!ye?C[de]=b(x.image[de],!0,r.maxCubemapSize):C[de]=ye?x.image[de].image:x.image[de],C[de]=Pe(x,C[de]);let X=C[0],ee=s.convert(x.format,x.colorSpace),ne=s.convert(x.type),he=S(x.internalFormat,ee,ne,x.normalized,x.colorSpace),ue=x.isVideoTexture!==!0,Le=ie.__version===void 0||Q===!0,te=K.dataReady,Be=w(x,X);je(i.TEXTURE_CUBE_MAP,x);let Ae;if(x.isDepthTexture){if(he=_(x.format===kn,x.type),Le)if(ue)t.texStorage2D(i.TEXTURE_CUBE_MAP,1,he,X.width,X.height);else for(let de=0;de<6;de++)t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,0,he,X.width,X.height,0,ee,ne,null)}else if(re){ue&&Le&&t.texStorage2D(i.TEXTURE_CUBE_MAP,Be,he,X.width,X.height);for(let de=0;de<6;de++){Ae=C[de].mipmaps;for(let Ve=0;Ve<Ae.length;Ve++){let pt=Ae[Ve];x.format!==Ut?ee!==null?ue?te&&t.compressedTexSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve,0,0,pt.width,pt.height,ee,pt.data):t.compressedTexImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve,he,pt.width,pt.height,0,pt.data):Re("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):ue?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve,0,0,pt.width,pt.height,ee,ne,pt.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve,he,pt.width,pt.height,0,ee,ne,pt.data)}}}else{if(Ae=x.mipmaps,ue&&Le){Ae.length>0&&Be++;let de=Oe(C[0]);t.texStorage2D(i.TEXTURE_CUBE_MAP,Be,he,de.width,de.height)}for(let de=0;de<6;de++)if(ye){ue?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,0,0,0,C[de].width,C[de].height,ee,ne,C[de].data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,0,he,C[de].width,C[de].height,0,ee,ne,C[de].data);for(let Ve=0;Ve<Ae.length;Ve++){let yn=Ae[Ve].image[de].image;ue?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve+1,0,0,yn.width,yn.height,ee,ne,yn.data):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve+1,he,yn.width,yn.height,0,ee,ne,yn.data)}}else{ue?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,0,0,0,ee,ne,C[de]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,0,he,ee,ne,C[de]);for(let Ve=0;Ve<Ae.length;Ve++){let pt=Ae[Ve];ue?te&&t.texSubImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve+1,0,0,ee,ne,pt.image[de]):t.texImage2D(i.TEXTURE_CUBE_MAP_POSITIVE_X+de,Ve+1,he,ee,ne,pt.image[de])}}}A(x)&&x.mipmapsAutoUpdate===!0&&M(i.TEXTURE_CUBE_MAP),ie.__version=K.version,x.onUpdate&&x.onUpdate(x)}T.__version=x.version}function lt(T,x,U,Q,K,ie){let oe=s.convert(U.format,U.colorSpace),q=s.convert(U.type),Y=S(U.internalFormat,oe,q,U.normalized,U.colorSpace),re=n.get(x),ye=n.get(U);if(ye.__renderTarget=x,!re.__hasExternalTextures){let C=Math.max(1,x.width>>ie),X=Math.max(1,x.height>>ie);K===i.TEXTURE_3D||K===i.TEXTURE_2D_ARRAY?t.texImage3D(K,ie,Y,C,X,x.depth,0,oe,q,null):t.texImage2D(K,ie,Y,C,X,0,oe,q,null)}t.bindFramebuffer(i.FRAMEBUFFER,T),se(x)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,Q,K,ye.__webglTexture,0,ht(x)):(K===i.TEXTURE_2D||K>=i.TEXTURE_CUBE_MAP_POSITIVE_X&&K<=i.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&i.framebufferTexture2D(i.FRAMEBUFFER,Q,K,ye.__webglTexture,ie),t.bindFramebuffer(i.FRAMEBUFFER,null)}function xn(T,x,U){if(i.bindRenderbuffer(i.RENDERBUFFER,T),x.depthBuffer){let Q=x.depthTexture,K=Q&&Q.isDepthTexture?Q.type:null,ie=_(x.stencilBuffer,K),oe=x.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;se(x)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ht(x),ie,x.width,x.height):U?i.renderbufferStorageMultisample(i.RENDERBUFFER,ht(x),ie,x.width,x.height):i.renderbufferStorage(i.RENDERBUFFER,ie,x.width,x.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,oe,i.RENDERBUFFER,T)}else{let Q=x.textures;for(let K=0;K<Q.length;K++){let ie=Q[K],oe=s.convert(ie.format,ie.colorSpace),q=s.convert(ie.type),Y=S(ie.internalFormat,oe,q,ie.normalized,ie.colorSpace);se(x)?a.renderbufferStorageMultisampleEXT(i.RENDERBUFFER,ht(x),Y,x.width,x.height):U?i.renderbufferStorageMultisample(i.RENDERBUFFER,ht(x),Y,x.width,x.height):i.renderbufferStorage(i.RENDERBUFFER,Y,x.width,x.height)}}i.bindRenderbuffer(i.RENDERBUFFER,null)}function Mt(T,x,U){let Q=x.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(i.FRAMEBUFFER,T),!(x.depthTexture&&x.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let K=n.get(x.depthTexture);K.__renderTarget=x;let ie=Q?x.depthTexture.image[0]:x.depthTexture.image;(!K.__webglTexture||ie.width!==x.width||ie.height!==x.height)&&(ie.width=x.width,ie.height=x.height,x.depthTexture.needsUpdate=!0),Q?me(x.depthTexture,0):pe(x.depthTexture,0);let oe=K.__webglTexture,q=ht(x),Y=Q?i.TEXTURE_CUBE_MAP_POSITIVE_X+U:i.TEXTURE_2D,re=x.depthTexture.format===kn?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;if(x.depthTexture.format===pn)se(x)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,re,Y,oe,0,q):i.framebufferTexture2D(i.FRAMEBUFFER,re,Y,oe,0);else if(x.depthTexture.format===kn)se(x)?a.framebufferTexture2DMultisampleEXT(i.FRAMEBUFFER,re,Y,oe,0,q):i.framebufferTexture2D(i.FRAMEBUFFER,re,Y,oe,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function Yt(T){let x=n.get(T),U=T.isWebGLCubeRenderTarget===!0;if(x.__boundDepthTexture!==T.depthTexture){let Q=T.depthTexture;if(x.__depthDisposeCallback&&x.__depthDisposeCallback(),Q){let K=()=>{delete x.__boundDepthTexture,delete x.__depthDisposeCallback,Q.removeEventListener("dispose",K)};Q.addEventListener("dispose",K),x.__depthDisposeCallback=K}x.__boundDepthTexture=Q}if(T.depthTexture&&!x.__autoAllocateDepthBuffer)if(U)for(let Q=0;Q<6;Q++)Mt(x.__webglFramebuffer[Q],T,Q);else T.texture.mipmaps.length>0?Mt(x.__webglFramebuffer[0],T,0):Mt(x.__webglFramebuffer,T,0);else if(U){x.__webglDepthbuffer=[];for(let Q=0;Q<6;Q++)if(t.bindFramebuffer(i.FRAMEBUFFER,x.__webglFramebuffer[Q]),x.__webglDepthbuffer[Q]===void 0)x.__webglDepthbuffer[Q]=i.createRenderbuffer(),xn(x.__webglDepthbuffer[Q],T,!1);else{let K=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ie=x.__webglDepthbuffer[Q];i.bindRenderbuffer(i.RENDERBUFFER,ie),i.framebufferRenderbuffer(i.FRAMEBUFFER,K,i.RENDERBUFFER,ie)}}else if(T.texture.mipmaps.length>0?t.bindFramebuffer(i.FRAMEBUFFER,x.__webglFramebuffer[0]):t.bindFramebuffer(i.FRAMEBUFFER,x.__webglFramebuffer),x.__webglDepthbuffer===void 0)x.__webglDepthbuffer=i.createRenderbuffer(),xn(x.__webglDepthbuffer,T,!1);else{let K=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,ie=x.__webglDepthbuffer;i.bindRenderbuffer(i.RENDERBUFFER,ie),i.framebufferRenderbuffer(i.FRAMEBUFFER,K,i.RENDERBUFFER,ie)}t.bindFramebuffer(i.FRAMEBUFFER,null)}function ln(T,x,U){let Q=n.get(T);x!==void 0&&lt(Q.__webglFramebuffer,T,T.texture,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,0),U!==void 0&&Yt(T)}function cn(T){let x=T.texture,U=n.get(T),Q=n.get(x);T.addEventListener("dispose",z),N(T);let K=T.textures,ie=T.isWebGLCubeRenderTarget===!0,oe=K.length>1;if(oe||(Q.__webglTexture===void 0&&(Q.__webglTexture=i.createTexture()),Q.__version=x.version,o.memory.textures++),ie){U.__webglFramebuffer=[];for(let q=0;q<6;q++)if(x.mipmaps.length>0){U.__webglFramebuffer[q]=[];for(let Y=0;Y<x.mipmaps.length;Y++)U.__webglFramebuffer[q][Y]=i.createFramebuffer()}else U.__webglFramebuffer[q]=i.createFramebuffer()}else{if(x.mipmaps.length>0){U.__webglFramebuffer=[];for(let q=0;q<x.mipmaps.length;q++)U.__webglFramebuffer[q]=i.createFramebuffer()}else U.__webglFramebuffer=i.createFramebuffer();if(oe)for(let q=0,Y=K.length;q<Y;q++){let re=n.get(K[q]);re.__webglTexture===void 0&&(re.__webglTexture=i.createTexture(),o.memory.textures++)}if(T.samples>0&&se(T)===!1){U.__webglMultisampledFramebuffer=i.createFramebuffer(),U.__webglColorRenderbuffer=[],t.bindFramebuffer(i.FRAMEBUFFER,U.__webglMultisampledFramebuffer);for(let q=0;q<K.length;q++){let Y=K[q];U.__webglColorRenderbuffer[q]=i.createRenderbuffer(),i.bindRenderbuffer(i.RENDERBUFFER,U.__webglColorRenderbuffer[q]);let re=s.convert(Y.format,Y.colorSpace),ye=s.convert(Y.type),C=S(Y.internalFormat,re,ye,Y.normalized,Y.colorSpace,T.isXRRenderTarget===!0),X=ht(T);i.renderbufferStorageMultisample(i.RENDERBUFFER,X,C,T.width,T.height),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+q,i.RENDERBUFFER,U.__webglColorRenderbuffer[q])}i.bindRenderbuffer(i.RENDERBUFFER,null),T.depthBuffer&&(U.__webglDepthRenderbuffer=i.createRenderbuffer(),xn(U.__webglDepthRenderbuffer,T,!0)),t.bindFramebuffer(i.FRAMEBUFFER,null)}}if(ie){t.bindTexture(i.TEXTURE_CUBE_MAP,Q.__webglTexture),je(i.TEXTURE_CUBE_MAP,x);for(let q=0;q<6;q++)if(x.mipmaps.length>0)for(let Y=0;Y<x.mipmaps.length;Y++)lt(U.__webglFramebuffer[q][Y],T,x,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+q,Y);else lt(U.__webglFramebuffer[q],T,x,i.COLOR_ATTACHMENT0,i.TEXTURE_CUBE_MAP_POSITIVE_X+q,0);A(x)?M(i.TEXTURE_CUBE_MAP):x.mipmaps.length>0&&i.texParameteri(i.TEXTURE_CUBE_MAP,i.TEXTURE_MAX_LEVEL,x.mipmaps.length-1),t.unbindTexture()}else if(oe){for(let q=0,Y=K.length;q<Y;q++){let re=K[q],ye=n.get(re),C=i.TEXTURE_2D;(T.isWebGL3DRenderTarget||T.isWebGLArrayRenderTarget)&&(C=T.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(C,ye.__webglTexture),je(C,re),lt(U.__webglFramebuffer,T,re,i.COLOR_ATTACHMENT0+q,C,0),A(re)&&M(C)}t.unbindTexture()}else{let q=i.TEXTURE_2D;if((T.isWebGL3DRenderTarget||T.isWebGLArrayRenderTarget)&&(q=T.isWebGL3DRenderTarget?i.TEXTURE_3D:i.TEXTURE_2D_ARRAY),t.bindTexture(q,Q.__webglTexture),je(q,x),x.mipmaps.length>0)for(let Y=0;Y<x.mipmaps.length;Y++)lt(U.__webglFramebuffer[Y],T,x,i.COLOR_ATTACHMENT0,q,Y);else lt(U.__webglFramebuffer,T,x,i.COLOR_ATTACHMENT0,q,0);A(x)?M(q):x.mipmaps.length>0&&i.texParameteri(q,i.TEXTURE_MAX_LEVEL,x.mipmaps.length-1),t.unbindTexture()}T.depthBuffer&&Yt(T)}function D(T){let x=T.textures;for(let U=0,Q=x.length;U<Q;U++){let K=x[U];if(A(K)&&K.mipmapsAutoUpdate===!0){let ie=E(T),oe=n.get(K).__webglTexture;t.bindTexture(ie,oe),M(ie),t.unbindTexture()}}}let hn=[];function ct(T){if(T.samples>0){if(se(T)===!1){let x=T.textures,U=T.width,Q=T.height,K=i.COLOR_BUFFER_BIT,ie=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT,oe=n.get(T),q=x.length>1;if(q)for(let re=0;re<x.length;re++)t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.RENDERBUFFER,null),t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.TEXTURE_2D,null,0);t.bindFramebuffer(i.READ_FRAMEBUFFER,oe.__webglMultisampledFramebuffer),T.texture.mipmaps.length>0?t.bindFramebuffer(i.DRAW_FRAMEBUFFER,oe.__webglFramebuffer[0]):t.bindFramebuffer(i.DRAW_FRAMEBUFFER,oe.__webglFramebuffer);for(let re=0;re<x.length;re++){if(T.resolveDepthBuffer&&(T.depthBuffer&&(K|=i.DEPTH_BUFFER_BIT),T.stencilBuffer&&T.resolveStencilBuffer&&(K|=i.STENCIL_BUFFER_BIT)),q){i.framebufferRenderbuffer(i.READ_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.RENDERBUFFER,oe.__webglColorRenderbuffer[re]);let ye=n.get(x[re]).__webglTexture;i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0,i.TEXTURE_2D,ye,0)}i.blitFramebuffer(0,0,U,Q,0,0,U,Q,K,i.NEAREST),l===!0&&(hn.length=0,hn.push(i.COLOR_ATTACHMENT0+re),T.depthBuffer&&T.storeMultisampledDepthBuffer===!1&&hn.push(ie),i.invalidateFramebuffer(i.READ_FRAMEBUFFER,hn))}if(t.bindFramebuffer(i.READ_FRAMEBUFFER,null),t.bindFramebuffer(i.DRAW_FRAMEBUFFER,null),q)for(let re=0;re<x.length;re++){t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglMultisampledFramebuffer),i.framebufferRenderbuffer(i.FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.RENDERBUFFER,oe.__webglColorRenderbuffer[re]);let ye=n.get(x[re]).__webglTexture;t.bindFramebuffer(i.FRAMEBUFFER,oe.__webglFramebuffer),i.framebufferTexture2D(i.DRAW_FRAMEBUFFER,i.COLOR_ATTACHMENT0+re,i.TEXTURE_2D,ye,0)}t.bindFramebuffer(i.DRAW_FRAMEBUFFER,oe.__webglMultisampledFramebuffer)}else if(T.depthBuffer&&T.storeMultisampledDepthBuffer===!1&&l){let x=T.stencilBuffer?i.DEPTH_STENCIL_ATTACHMENT:i.DEPTH_ATTACHMENT;i.invalidateFramebuffer(i.DRAW_FRAMEBUFFER,[x])}}}function ht(T){return Math.min(r.maxSamples,T.samples)}function se(T){let x=n.get(T);return T.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&x.__useRenderToTexture!==!1}function vt(T){let x=o.render.frame;h.get(T)!==x&&(h.set(T,x),T.update())}function Pe(T,x){let U=T.colorSpace,Q=T.format,K=T.type;return T.isCompressedTexture===!0||T.isVideoTexture===!0||U!==Vi&&U!==ai&&(Ge.getTransfer(U)===Je?(Q!==Ut||K!==tn)&&Re("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):De("WebGLTextures: Unsupported texture color space:",U)),x}function Oe(T){return typeof HTMLImageElement<"u"&&T instanceof HTMLImageElement?(c.width=T.naturalWidth||T.width,c.height=T.naturalHeight||T.height):typeof VideoFrame<"u"&&T instanceof VideoFrame?(c.width=T.displayWidth,c.height=T.displayHeight):(c.width=T.width,c.height=T.height),c}this.allocateTextureUnit=We,this.resetTextureUnits=j,this.getTextureUnits=ve,this.setTextureUnits=xe,this.setTexture2D=pe,this.setTexture2DArray=be,this.setTexture3D=Ce,this.setTextureCube=me,this.rebindTextures=ln,this.setupRenderTarget=cn,this.updateRenderTargetMipmap=D,this.updateMultisampleRenderTarget=ct,this.setupDepthRenderbuffer=Yt,this.setupFrameBufferTexture=lt,this.useMultisampledRTT=se,this.dispose=W}function cw(i,e){function t(n,r=ai){let s,o=Ge.getTransfer(r);if(n===tn)return i.UNSIGNED_BYTE;if(n===va)return i.UNSIGNED_SHORT_4_4_4_4;if(n===_a)return i.UNSIGNED_SHORT_5_5_5_1;if(n===ph)return i.UNSIGNED_INT_5_9_9_9_REV;if(n===mh)return i.UNSIGNED_INT_10F_11F_11F_REV;if(n===dh)return i.BYTE;if(n===fh)return i.SHORT;if(n===Mr)return i.UNSIGNED_SHORT;if(n===ga)return i.INT;if(n===Cn)return i.UNSIGNED_INT;if(n===gt)return i.FLOAT;if(n===nn)return i.HALF_FLOAT;if(n===gh)return i.ALPHA;if(n===vh)return i.RGB;if(n===Ut)return i.RGBA;if(n===pn)return i.DEPTH_COMPONENT;if(n===kn)return i.DEPTH_STENCIL;if(n===zn)return i.RED;if(n===xa)return i.RED_INTEGER;if(n===yi)return i.RG;if(n===ya)return i.RG_INTEGER;if(n===ba)return i.RGBA_INTEGER;if(n===Ss||n===Ms||n===Ts||n===As)if(o===Je)if(s=e.get("WEBGL_compressed_texture_s3tc_srgb"),s!==null){if(n===Ss)return s.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===Ms)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===Ts)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===As)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(s=e.get("WEBGL_compressed_texture_s3tc"),s!==null){if(n===Ss)return s.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===Ms)return s.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===Ts)return s.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===As)return s.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===wa||n===Sa||n===Ma||n===Ta)if(s=e.get("WEBGL_compressed_texture_pvrtc"),s!==null){if(n===wa)return s.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===Sa)return s.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===Ma)return s.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===Ta)return s.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===Aa||n===Ea||n===Ca||n===Ra||n===Ia||n===Es||n===Pa)if(s=e.get("WEBGL_compressed_texture_etc"),s!==null){if(n===Aa||n===Ea)return o===Je?s.COMPRESSED_SRGB8_ETC2:s.COMPRESSED_RGB8_ETC2;if(n===Ca)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:s.COMPRESSED_RGBA8_ETC2_EAC;if(n===Ra)return s.COMPRESSED_R11_EAC;if(n===Ia)return s.COMPRESSED_SIGNED_R11_EAC;if(n===Es)return s.COMPRESSED_RG11_EAC;if(n===Pa)return s.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===La||n===Da||n===Na||n===Oa||n===Ua||n===Fa||n===Ba||n===Va||n===ka||n===za||n===Ga||n===Wa||n===Ha||n===Xa)if(s=e.get("WEBGL_compressed_texture_astc"),s!==null){if(n===La)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:s.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===Da)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:s.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===Na)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:s.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===Oa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:s.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===Ua)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:s.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===Fa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:s.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===Ba)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:s.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===Va)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:s.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===ka)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:s.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===za)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:s.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Ga)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:s.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Wa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:s.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===Ha)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:s.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===Xa)return o===Je?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:s.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===qa||n===Ya||n===$a)if(s=e.get("EXT_texture_compression_bptc"),s!==null){if(n===qa)return o===Je?s.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:s.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Ya)return s.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===$a)return s.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Ka||n===Za||n===Cs||n===Ja)if(s=e.get("EXT_texture_compression_rgtc"),s!==null){if(n===Ka)return s.COMPRESSED_RED_RGTC1_EXT;if(n===Za)return s.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Cs)return s.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Ja)return s.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===Xi?i.UNSIGNED_INT_24_8:i[n]!==void 0?i[n]:null}return{convert:t}}var hw=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,uw=`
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

}`,Vh=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new ps(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new Un({vertexShader:hw,fragmentShader:uw,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new Xt(new ms(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},kh=class extends Nn{constructor(e,t){super();let n=this,r=null,s=1,o=null,a="local-floor",l=1,c=null,h=null,u=null,d=null,f=null,p=null,v=typeof XRWebGLBinding<"u",m=new Vh,g={},b=t.getContextAttributes(),A=null,M=null,E=[],S=[],_=new $e,w=null,N=null,I=new jt;I.viewport=new He;let O=new jt;O.viewport=new He;let z=[I,O],L=new da,V=null,W=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function($){let pe=E[$];return pe===void 0&&(pe=new xr,E[$]=pe),pe.getTargetRaySpace()},this.getControllerGrip=function($){let pe=E[$];return pe===void 0&&(pe=new xr,E[$]=pe),pe.getGripSpace()},this.getHand=function($){let pe=E[$];return pe===void 0&&(pe=new xr,E[$]=pe),pe.getHandSpace()};function Z($){let pe=S.indexOf($.inputSource);if(pe===-1)return;let be=E[pe];be!==void 0&&(be.update($.inputSource,$.frame,c||o),be.dispatchEvent({type:$.type,data:$.inputSource}))}function k(){r.removeEventListener("select",Z),r.removeEventListener("selectstart",Z),r.removeEventListener("selectend",Z),r.removeEventListener("squeeze",Z),r.removeEventListener("squeezestart",Z),r.removeEventListener("squeezeend",Z),r.removeEventListener("end",k),r.removeEventListener("inputsourceschange",J);for(let $=0;$<E.length;$++){let pe=S[$];pe!==null&&(S[$]=null,E[$].disconnect(pe))}V=null,W=null,m.reset();for(let $ in g)delete g[$];if(e.setRenderTarget(A),f=null,d=null,u=null,r=null,M=null,We.stop(),n.isPresenting=!1,e.setPixelRatio(w),e.setSize(_.width,_.height,!1),N!==null){let $=N.camera;$.fov=N.fov,$.zoom=N.zoom,$.updateProjectionMatrix(),N=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function($){s=$,n.isPresenting===!0&&Re("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function($){a=$,n.isPresenting===!0&&Re("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function($){c=$},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return u===null&&v&&(u=new XRWebGLBinding(r,t)),u},this.getFrame=function(){return p},this.getSession=function(){return r},this.setSession=async function($){if(r=$,r!==null){if(A=e.getRenderTarget(),r.addEventListener("select",Z),r.addEventListener("selectstart",Z),r.addEventListener("selectend",Z),r.addEventListener("squeeze",Z),r.addEventListener("squeezestart",Z),r.addEventListener("squeezeend",Z),r.addEventListener("end",k),r.addEventListener("inputsourceschange",J),b.xrCompatible!==!0&&await t.makeXRCompatible(),w=e.getPixelRatio(),e.getSize(_),v&&"createProjectionLayer"in XRWebGLBinding.prototype){let be=null,Ce=null,me=null;b.depth&&(me=b.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,be=b.stencil?kn:pn,Ce=b.stencil?Xi:Cn);let Ue={colorFormat:t.RGBA8,depthFormat:me,scaleFactor:s};u=this.getBinding(),d=u.createProjectionLayer(Ue),r.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),M=new et(d.textureWidth,d.textureHeight,{format:Ut,type:tn,depthTexture:new En(d.textureWidth,d.textureHeight,Ce,void 0,void 0,void 0,void 0,void 0,void 0,be),stencilBuffer:b.stencil,colorSpace:e.outputColorSpace,samples:b.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let be={antialias:b.antialias,alpha:!0,depth:b.depth,stencil:b.stencil,framebufferScaleFactor:s};f=new XRWebGLLayer(r,t,be),r.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),M=new et(f.framebufferWidth,f.framebufferHeight,{format:Ut,type:tn,colorSpace:e.outputColorSpace,stencilBuffer:b.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}M.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await r.requestReferenceSpace(a),We.setContext(r),We.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return m.getDepthTexture()};function J($){for(let pe=0;pe<$.removed.length;pe++){let be=$.removed[pe],Ce=S.indexOf(be);Ce>=0&&(S[Ce]=null,E[Ce].disconnect(be))}for(let pe=0;pe<$.added.length;pe++){let be=$.added[pe],Ce=S.indexOf(be);if(Ce===-1){for(let Ue=0;Ue<E.length;Ue++)if(Ue>=S.length){S.push(be),Ce=Ue;break}else if(S[Ue]===null){S[Ue]=be,Ce=Ue;break}if(Ce===-1)break}let me=E[Ce];me&&me.connect(be)}}function H($,pe){pe===null?$.matrixWorld.copy($.matrix):$.matrixWorld.multiplyMatrices(pe.matrixWorld,$.matrix),$.matrixWorldInverse.copy($.matrixWorld).invert()}this.updateCamera=function($){if(r===null)return;let pe=$.near,be=$.far;m.texture!==null&&(m.depthNear>0&&(pe=m.depthNear),m.depthFar>0&&(be=m.depthFar)),L.near=O.near=I.near=pe,L.far=O.far=I.far=be,(V!==L.near||W!==L.far)&&(r.updateRenderState({depthNear:L.near,depthFar:L.far}),V=L.near,W=L.far),L.layers.mask=$.layers.mask|6,I.layers.mask=L.layers.mask&-5,O.layers.mask=L.layers.mask&-3;let Ce=$.parent,me=L.cameras;H(L,Ce);for(let Ue=0;Ue<me.length;Ue++)H(me[Ue],Ce);L.projectionMatrix.copy(I.projectionMatrix),L.projectionMatrixInverse.copy(I.projectionMatrixInverse),N===null&&$.isPerspectiveCamera&&(N={camera:$,fov:$.fov,zoom:$.zoom}),j($,L,Ce)};function j($,pe,be){be===null?$.matrix.copy(pe.matrixWorld):($.matrix.copy(be.matrixWorld),$.matrix.invert(),$.matrix.multiply(pe.matrixWorld)),$.matrix.decompose($.position,$.quaternion,$.scale),$.updateMatrixWorld(!0),$.projectionMatrix.copy(pe.projectionMatrix),$.projectionMatrixInverse.copy(pe.projectionMatrixInverse),$.isPerspectiveCamera&&($.fov=vr*2*Math.atan(1/$.projectionMatrix.elements[5]),$.zoom=1)}this.getCamera=function(){return L},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function($){l=$,d!==null&&(d.fixedFoveation=$),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=$)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(L)},this.getCameraTexture=function($){return g[$]};let ve=null;function xe($,pe){if(h=pe.getViewerPose(c||o),p=pe,h!==null){let be=h.views;f!==null&&(e.setRenderTargetFramebuffer(M,f.framebuffer),e.setRenderTarget(M));let Ce=!1;be.length!==L.cameras.length&&(L.cameras.length=0,Ce=!0);for(let Ie=0;Ie<be.length;Ie++){let je=be[Ie],at=null;if(f!==null)at=f.getViewport(je);else{let St=u.getViewSubImage(d,je);at=St.viewport,Ie===0&&(e.setRenderTargetTextures(M,St.colorTexture,St.depthStencilTexture),e.setRenderTarget(M))}let qe=z[Ie];qe===void 0&&(qe=new jt,qe.layers.enable(Ie),qe.viewport=new He,z[Ie]=qe),qe.matrix.fromArray(je.transform.matrix),qe.matrix.decompose(qe.position,qe.quaternion,qe.scale),qe.projectionMatrix.fromArray(je.projectionMatrix),qe.projectionMatrixInverse.copy(qe.projectionMatrix).invert(),qe.viewport.set(at.x,at.y,at.width,at.height),Ie===0&&(L.matrix.copy(qe.matrix),L.matrix.decompose(L.position,L.quaternion,L.scale)),Ce===!0&&L.cameras.push(qe)}let me=r.enabledFeatures;if(me&&me.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&v){u=n.getBinding();let Ie=u.getDepthInformation(be[0]);Ie&&Ie.isValid&&Ie.texture&&m.init(Ie,r.renderState)}if(me&&me.includes("camera-access")&&v){e.state.unbindTexture(),u=n.getBinding();for(let Ie=0;Ie<be.length;Ie++){let je=be[Ie].camera;if(je){let at=g[je];at||(at=new ps,g[je]=at);let qe=u.getCameraImage(je);at.sourceTexture=qe}}}}for(let be=0;be<E.length;be++){let Ce=S[be],me=E[be];Ce!==null&&me!==void 0&&me.update(Ce,pe,c||o)}ve&&ve($,pe),pe.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:pe}),p=null}let We=new Yf;We.setAnimationLoop(xe),this.setAnimationLoop=function($){ve=$},this.dispose=function(){}}},dw=new _e,ip=new Me;ip.set(-1,0,0,0,1,0,0,0,1);function fw(i,e){function t(m,g){m.matrixAutoUpdate===!0&&m.updateMatrix(),g.value.copy(m.matrix)}function n(m,g){g.color.getRGB(m.fogColor.value,Ah(i)),g.isFog?(m.fogNear.value=g.near,m.fogFar.value=g.far):g.isFogExp2&&(m.fogDensity.value=g.density)}function r(m,g,b,A,M){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?s(m,g):g.isMeshLambertMaterial?(s(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(s(m,g),u(m,g)):g.isMeshPhongMaterial?(s(m,g),h(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(s(m,g),d(m,g),g.isMeshPhysicalMaterial&&f(m,g,M)):g.isMeshMatcapMaterial?(s(m,g),p(m,g)):g.isMeshDepthMaterial?s(m,g):g.isMeshDistanceMaterial?(s(m,g),v(m,g)):g.isMeshNormalMaterial?s(m,g):g.isLineBasicMaterial?(o(m,g),g.isLineDashedMaterial&&a(m,g)):g.isPointsMaterial?l(m,g,b,A):g.isSpriteMaterial?c(m,g):g.isShadowMaterial?(m.color.value.copy(g.color),m.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function s(m,g){m.opacity.value=g.opacity,g.color&&m.diffuse.value.copy(g.color),g.emissive&&m.emissive.value.copy(g.emissive).multiplyScalar(g.emissiveIntensity),g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.bumpMap&&(m.bumpMap.value=g.bumpMap,t(g.bumpMap,m.bumpMapTransform),m.bumpScale.value=g.bumpScale,g.side===Ot&&(m.bumpScale.value*=-1)),g.normalMap&&(m.normalMap.value=g.normalMap,t(g.normalMap,m.normalMapTransform),m.normalScale.value.copy(g.normalScale),g.side===Ot&&m.normalScale.value.negate()),g.displacementMap&&(m.displacementMap.value=g.displacementMap,t(g.displacementMap,m.displacementMapTransform),m.displacementScale.value=g.displacementScale,m.displacementBias.value=g.displacementBias),g.emissiveMap&&(m.emissiveMap.value=g.emissiveMap,t(g.emissiveMap,m.emissiveMapTransform)),g.specularMap&&(m.specularMap.value=g.specularMap,t(g.specularMap,m.specularMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest);let b=e.get(g),A=b.envMap,M=b.envMapRotation;A&&(m.envMap.value=A,m.envMapRotation.value.setFromMatrix4(dw.makeRotationFromEuler(M)).transpose(),A.isCubeTexture&&A.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(ip),m.reflectivity.value=g.reflectivity,m.ior.value=g.ior,m.refractionRatio.value=g.refractionRatio),g.lightMap&&(m.lightMap.value=g.lightMap,m.lightMapIntensity.value=g.lightMapIntensity,t(g.lightMap,m.lightMapTransform)),g.aoMap&&(m.aoMap.value=g.aoMap,m.aoMapIntensity.value=g.aoMapIntensity,t(g.aoMap,m.aoMapTransform))}function o(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform))}function a(m,g){m.dashSize.value=g.dashSize,m.totalSize.value=g.dashSize+g.gapSize,m.scale.value=g.scale}function l(m,g,b,A){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.size.value=g.size*b,m.scale.value=A*.5,g.map&&(m.map.value=g.map,t(g.map,m.uvTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function c(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.rotation.value=g.rotation,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function h(m,g){m.specular.value.copy(g.specular),m.shininess.value=Math.max(g.shininess,1e-4)}function u(m,g){g.gradientMap&&(m.gradientMap.value=g.gradientMap)}function d(m,g){m.metalness.value=g.metalness,g.metalnessMap&&(m.metalnessMap.value=g.metalnessMap,t(g.metalnessMap,m.metalnessMapTransform)),m.roughness.value=g.roughness,g.roughnessMap&&(m.roughnessMap.value=g.roughnessMap,t(g.roughnessMap,m.roughnessMapTransform)),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)}function f(m,g,b){m.ior.value=g.ior,g.diffuseRoughness>0&&(m.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&(m.diffuseRoughnessMap.value=g.diffuseRoughnessMap,t(g.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),g.sheen>0&&(m.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),m.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(m.sheenColorMap.value=g.sheenColorMap,t(g.sheenColorMap,m.sheenColorMapTransform)),g.sheenRoughnessMap&&(m.sheenRoughnessMap.value=g.sheenRoughnessMap,t(g.sheenRoughnessMap,m.sheenRoughnessMapTransform))),g.clearcoat>0&&(m.clearcoat.value=g.clearcoat,m.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(m.clearcoatMap.value=g.clearcoatMap,t(g.clearcoatMap,m.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,t(g.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(m.clearcoatNormalMap.value=g.clearcoatNormalMap,t(g.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===Ot&&m.clearcoatNormalScale.value.negate())),g.dispersion>0&&(m.dispersion.value=g.dispersion),g.retroreflectivity>0&&(m.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(m.iridescence.value=g.iridescence,m.iridescenceIOR.value=g.iridescenceIOR,m.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(m.iridescenceMap.value=g.iridescenceMap,t(g.iridescenceMap,m.iridescenceMapTransform)),g.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=g.iridescenceThicknessMap,t(g.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),g.transmission>0&&(m.transmission.value=g.transmission,m.transmissionSamplerMap.value=b.texture,m.transmissionSamplerSize.value.set(b.width,b.height),g.transmissionMap&&(m.transmissionMap.value=g.transmissionMap,t(g.transmissionMap,m.transmissionMapTransform)),m.thickness.value=g.thickness,g.thicknessMap&&(m.thicknessMap.value=g.thicknessMap,t(g.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=g.attenuationDistance,m.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(m.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(m.anisotropyMap.value=g.anisotropyMap,t(g.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=g.specularIntensity,m.specularColor.value.copy(g.specularColor),g.specularColorMap&&(m.specularColorMap.value=g.specularColorMap,t(g.specularColorMap,m.specularColorMapTransform)),g.specularIntensityMap&&(m.specularIntensityMap.value=g.specularIntensityMap,t(g.specularIntensityMap,m.specularIntensityMapTransform))}function p(m,g){g.matcap&&(m.matcap.value=g.matcap)}function v(m,g){let b=e.get(g).light;m.referencePosition.value.setFromMatrixPosition(b.matrixWorld),m.nearDistance.value=b.shadow.camera.near,m.farDistance.value=b.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:r}}function pw(i,e,t,n){let r={},s={};function o(b,A){let M=A.program;n.uniformBlockBinding(b,M,r[b.id])}function a(b,A){let M=r[b.id];M===void 0&&(p(b),M=l(b),r[b.id]=M,b.addEventListener("dispose",m));let E=A.program;n.updateUBOMapping(b,E);let S=e.render.frame;s[b.id]!==S&&(c(b),s[b.id]=S)}function l(b){let A=i.createBuffer(),M=b.__size,E=b.usage;return i.bindBuffer(i.UNIFORM_BUFFER,A),i.bufferData(i.UNIFORM_BUFFER,M,E),i.bindBuffer(i.UNIFORM_BUFFER,null),A}function c(b){let A=r[b.id],M=b.uniforms,E=b.__cache;i.bindBuffer(i.UNIFORM_BUFFER,A);for(let S=0,_=M.length;S<_;S++){let w=M[S];if(Array.isArray(w))for(let N=0,I=w.length;N<I;N++)h(w[N],S,N,E);else h(w,S,0,E)}i.bindBuffer(i.UNIFORM_BUFFER,null)}function h(b,A,M,E){if(d(b,A,M,E)===!0){let S=b.__offset,_=b.value;if(Array.isArray(_)){let w=0;for(let N=0;N<_.length;N++){let I=_[N],O=v(I,!0);u(I,b.__data,w),w+=O.storage/Float32Array.BYTES_PER_ELEMENT}}else u(_,b.__data,0);i.bufferSubData(i.UNIFORM_BUFFER,S,b.__data)}}function u(b,A,M){typeof b=="number"||typeof b=="boolean"?A[M]=b:b.isMatrix3?(A[M]=b.elements[0],A[M+1]=b.elements[1],A[M+2]=b.elements[2],A[M+3]=0,A[M+4]=b.elements[3],A[M+5]=b.elements[4],A[M+6]=b.elements[5],A[M+7]=0,A[M+8]=b.elements[6],A[M+9]=b.elements[7],A[M+10]=b.elements[8],A[M+11]=0):ArrayBuffer.isView(b)?A.set(b.subarray(0,A.length-M),M):b.toArray(A,M)}function d(b,A,M,E){let S=b.value,_=A+"_"+M;if(Array.isArray(S)){E[_]===void 0&&(E[_]=[]);let w=E[_],N=!1;for(let I=0;I<S.length;I++)f(S[I],w,I)===!0&&(N=!0);return N}return f(S,E,_)}function f(b,A,M){if(A[M]===void 0)return typeof b=="number"||typeof b=="boolean"?A[M]=b:ArrayBuffer.isView(b)?A[M]=b.slice():A[M]=b.clone(),!0;{let E=A[M];if(typeof b=="number"||typeof b=="boolean"){if(E!==b)return A[M]=b,!0}else{if(ArrayBuffer.isView(b))return!0;if(E.equals(b)===!1)return E.copy(b),!0}}return!1}function p(b){let A=b.uniforms,M=0,E=16;for(let _=0,w=A.length;_<w;_++){let N=Array.isArray(A[_])?A[_]:[A[_]];for(let I=0,O=N.length;I<O;I++){let z=N[I],L=Array.isArray(z.value)?z.value:[z.value],V=Array.isArray(A[_])||Array.isArray(z.value),W=M;for(let k=0,J=L.length;k<J;k++){let H=L[k],j=v(H,V),ve=M%E,xe=ve%j.boundary,We=ve+xe;M+=xe,We!==0&&E-We<j.storage&&(M+=E-We),k===0&&(W=M),M+=j.storage}let Z=z.type==="int"?Int32Array:z.type==="uint"?Uint32Array:Float32Array;z.__data=new Z((M-W)/Float32Array.BYTES_PER_ELEMENT),z.__offset=W}}let S=M%E;return S>0&&(M+=E-S),b.__size=M,b.__cache={},this}function v(b,A){let M={boundary:0,storage:0};return typeof b=="number"||typeof b=="boolean"?(M.boundary=4,M.storage=4):b.isVector2?(M.boundary=8,M.storage=8):b.isVector3||b.isColor?(M.boundary=16,M.storage=12):b.isVector4?(M.boundary=16,M.storage=16):b.isMatrix3?(M.boundary=16,M.storage=48):b.isMatrix4?(M.boundary=16,M.storage=64):b.isTexture?Re("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(b)?(M.boundary=16,M.storage=b.byteLength):Re("WebGLRenderer: Unsupported uniform value type.",b),A===!0&&(M.boundary=16,M.storage=Math.ceil(M.storage/16)*16),M}function m(b){let A=b.target;A.removeEventListener("dispose",m),i.deleteBuffer(r[A.id]),delete r[A.id],delete s[A.id]}function g(){for(let b in r)i.deleteBuffer(r[b]);r={},s={}}return{bind:o,update:a,dispose:g}}var mw=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Gn=null;function gw(){return Gn===null&&(Gn=new An(mw,16,16,yi,nn),Gn.name="DFG_LUT",Gn.minFilter=Nt,Gn.magFilter=Nt,Gn.wrapS=dn,Gn.wrapT=dn,Gn.generateMipmaps=!1,Gn.needsUpdate=!0),Gn}var il=class{constructor(e={}){let{canvas:t=gf(),context:n=null,depth:r=!0,stencil:s=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:u=!1,reversedDepthBuffer:d=!1,outputBufferType:f=tn}=e;this.isWebGLRenderer=!0;let p;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");p=n.getContextAttributes().alpha}else p=o;let v=f,m=new Set([ba,ya,xa]),g=new Set([tn,Cn,Mr,Xi,va,_a]),b=new Uint32Array(4),A=new Int32Array(4),M={textures:[],min:[],max:[],resolution:[],intensity:[]},E=null,S=null,_=[],w=[],N=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Vn,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let I=this,O=!1,z=null,L=null,V=null,W=null;this._outputColorSpace=Zt;let Z=0,k=0,J=null,H=-1,j=null,ve=new He,xe=new He,We=null,$=new Xe(0),pe=0,be=t.width,Ce=t.height,me=1,Ue=null,ft=null,Ie=new He(0,0,be,Ce),je=new He(0,0,be,Ce),at=!1,qe=new zi,St=new Yo,ut=!1,an=!1,lt=new _e,xn=new R,Mt=new He,Yt={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},ln=!1;function cn(){return J===null?me:1}let D=n;function hn(y,P){return t.getContext(y,P)}let ct,ht,se,vt,Pe,Oe,T,x,U,Q,K,ie,oe,q,Y,re,ye,C,X,ee,ne,he,ue;try{let y={alpha:!0,depth:r,stencil:s,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:u};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Be,!1),t.addEventListener("webglcontextrestored",Ae,!1),t.addEventListener("webglcontextcreationerror",de,!1),D===null){let P="webgl2";if(D=hn(P,y),D===null)throw hn(P)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Le()}catch(y){throw t.removeEventListener("webglcontextlost",Be,!1),t.removeEventListener("webglcontextrestored",Ae,!1),t.removeEventListener("webglcontextcreationerror",de,!1),De("WebGLRenderer: "+y.message),y}function Le(){ct=new Ey(D),ct.init(),ne=new cw(D,ct),ht=new gy(D,ct,e,ne),se=new aw(D,ct),ht.reversedDepthBuffer&&d&&se.buffers.depth.setReversed(!0),L=D.createFramebuffer(),V=D.createFramebuffer(),W=D.createFramebuffer(),vt=new Iy(D),Pe=new Yb,Oe=new lw(D,ct,se,Pe,ht,ne,vt),T=new Ay(I),x=new R_(D),he=new py(D,x),U=new Cy(D,x,vt,he),Q=new Ly(D,U,x,he,vt),C=new Py(D,ht,Oe),Y=new vy(Pe),K=new qb(I,T,ct,ht,he,Y),ie=new fw(I,Pe),oe=new Kb,q=new tw(ct),ye=new fy(I,T,se,Q,p,l),re=new ow(I,Q,ht),ue=new pw(D,vt,ht,se),X=new my(D,ct,vt),ee=new Ry(D,ct,vt),vt.programs=K.programs,I.capabilities=ht,I.extensions=ct,I.properties=Pe,I.renderLists=oe,I.shadowMap=re,I.state=se,I.info=vt}v!==tn&&(N=new Ny(v,t.width,t.height,a,r,s));let te=new kh(I,D);this.xr=te,this.getContext=function(){return D},this.getContextAttributes=function(){return D.getContextAttributes()},this.forceContextLoss=function(){let y=ct.get("WEBGL_lose_context");y&&y.loseContext()},this.forceContextRestore=function(){let y=ct.get("WEBGL_lose_context");y&&y.restoreContext()},this.getPixelRatio=function(){return me},this.setPixelRatio=function(y){y===void 0||y===me||(me=y,this.setSize(be,Ce,!1))},this.getSize=function(y){return y.set(be,Ce)},this.setSize=function(y,P,G=!0){if(te.isPresenting){Re("WebGLRenderer: Can't change size while VR device is presenting.");return}be=y,Ce=P,t.width=Math.floor(y*me),t.height=Math.floor(P*me),G===!0&&(t.style.width=y+"px",t.style.height=P+"px"),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,y,P)},this.getDrawingBufferSize=function(y){return y.set(be*me,Ce*me).floor()},this.setDrawingBufferSize=function(y,P,G){be=y,Ce=P,me=G,t.width=Math.floor(y*G),t.height=Math.floor(P*G),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,y,P)},this.setEffects=function(y){if(v===tn){De("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(y){for(let P=0;P<y.length;P++)if(y[P].isOutputPass===!0){Re("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}N.setEffects(y||[])},this.getCurrentViewport=function(y){return y.copy(ve)},this.getViewport=function(y){return y.copy(Ie)},this.setViewport=function(y,P,G,F){y.isVector4?Ie.set(y.x,y.y,y.z,y.w):Ie.set(y,P,G,F),se.viewport(ve.copy(Ie).multiplyScalar(cn()).round())},this.getScissor=function(y){return y.copy(je)},this.setScissor=function(y,P,G,F){y.isVector4?je.set(y.x,y.y,y.z,y.w):je.set(y,P,G,F),se.scissor(xe.copy(je).multiplyScalar(cn()).round())},this.getScissorTest=function(){return at},this.setScissorTest=function(y){se.setScissorTest(at=y)},this.setOpaqueSort=function(y){Ue=y},this.setTransparentSort=function(y){ft=y},this.getClearColor=function(y){return y.copy(ye.getClearColor())},this.setClearColor=function(){ye.setClearColor(...arguments)},this.getClearAlpha=function(){return ye.getClearAlpha()},this.setClearAlpha=function(){ye.setClearAlpha(...arguments)},this.clear=function(y=!0,P=!0,G=!0){let F=0;if(y){let B=!1;if(J!==null){let ae=J.texture.format;B=m.has(ae)}if(B){let ae=J.texture.type,we=g.has(ae),le=ye.getClearColor(),ge=ye.getClearAlpha(),Ee=le.r,Ne=le.g,Ye=le.b;we?(b[0]=Ee,b[1]=Ne,b[2]=Ye,b[3]=ge,D.clearBufferuiv(D.COLOR,0,b)):(A[0]=Ee,A[1]=Ne,A[2]=Ye,A[3]=ge,D.clearBufferiv(D.COLOR,0,A))}else F|=D.COLOR_BUFFER_BIT}P&&(F|=D.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),G&&(F|=D.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),F!==0&&D.clear(F)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(y){y.setRenderer(this),z=y},this.dispose=function(){t.removeEventListener("webglcontextlost",Be,!1),t.removeEventListener("webglcontextrestored",Ae,!1),t.removeEventListener("webglcontextcreationerror",de,!1),N!==null&&N.dispose(),ye.dispose(),oe.dispose(),q.dispose(),Oe.dispose(),Pe.dispose(),T.dispose(),Q.dispose(),U.dispose(),he.dispose(),ue.dispose(),K.dispose(),te.dispose(),te.removeEventListener("sessionstart",Vu),te.removeEventListener("sessionend",ku),Ri.stop()};function Be(y){y.preventDefault(),Sh("WebGLRenderer: Context Lost."),O=!0}function Ae(){Sh("WebGLRenderer: Context Restored."),O=!1;let y=vt.autoReset,P=re.enabled,G=re.autoUpdate,F=re.needsUpdate,B=re.type;Le(),vt.autoReset=y,re.enabled=P,re.autoUpdate=G,re.needsUpdate=F,re.type=B}function de(y){De("WebGLRenderer: A WebGL context could not be created. Reason: ",y.statusMessage)}function Ve(y){let P=y.target;P.removeEventListener("dispose",Ve),pt(P)}function pt(y){yn(y),Pe.remove(y)}function yn(y){let P=Pe.get(y).programs;P!==void 0&&(P.forEach(function(G){K.releaseProgram(G)}),(y.isShaderMaterial||y.isNodeMaterial)&&K.releaseShaderCache(y))}this.renderBufferDirect=function(y,P,G,F,B,ae){P===null&&(P=Yt);let we=B.isMesh&&B.matrixWorld.determinantAffine()<0,le=ov(y,P,G,F,B);se.setMaterial(F,we);let ge=G.index,Ee=1;if(F.wireframe===!0){if(ge=U.getWireframeAttribute(G),ge===void 0)return;Ee=2}let Ne=G.drawRange,Ye=G.attributes.position,Te=Ne.start*Ee,ze=(Ne.start+Ne.count)*Ee;ae!==null&&(Te=Math.max(Te,ae.start*Ee),ze=Math.min(ze,(ae.start+ae.count)*Ee)),ge!==null?(Te=Math.max(Te,0),ze=Math.min(ze,ge.count)):Ye!=null&&(Te=Math.max(Te,0),ze=Math.min(ze,Ye.count));let dt=ze-Te;if(dt<0||dt===1/0)return;he.setup(B,F,le,G,ge);let nt,Qe=X;if(ge!==null&&(nt=x.get(ge),Qe=ee,Qe.setIndex(nt)),B.isMesh)F.wireframe===!0?(se.setLineWidth(F.wireframeLinewidth*cn()),Qe.setMode(D.LINES)):Qe.setMode(D.TRIANGLES);else if(B.isLine){let Tt=F.linewidth;Tt===void 0&&(Tt=1),se.setLineWidth(Tt*cn()),B.isLineSegments?Qe.setMode(D.LINES):B.isLineLoop?Qe.setMode(D.LINE_LOOP):Qe.setMode(D.LINE_STRIP)}else B.isPoints?Qe.setMode(D.POINTS):B.isSprite&&Qe.setMode(D.TRIANGLES);if(B.isBatchedMesh)if(ct.get("WEBGL_multi_draw"))Qe.renderMultiDraw(B._multiDrawStarts,B._multiDrawCounts,B._multiDrawCount);else{let Tt=B._multiDrawStarts,Se=B._multiDrawCounts,Lt=B._multiDrawCount,Ze=ge?x.get(ge).bytesPerElement:1,Ii=Pe.get(F).currentProgram.getUniforms();for(let At=0;At<Lt;At++)Ii.setValue(D,"_gl_DrawID",At),Qe.render(Tt[At]/Ze,Se[At])}else if(B.isInstancedMesh)Qe.renderInstances(Te,dt,B.count);else if(G.isInstancedBufferGeometry){let Tt=G._maxInstanceCount!==void 0?G._maxInstanceCount:1/0,Se=Math.min(G.instanceCount,Tt);Qe.renderInstances(Te,dt,Se)}else Qe.render(Te,dt)};function Bu(y,P,G,F){z!==null&&y.isNodeMaterial&&z.setObject(F,y),ut===!0&&Y.setState(y,G,!1),y.transparent===!0&&y.side===gn&&y.forceSinglePass===!1?(y.side=Ot,y.needsUpdate=!0,Gr(y,P,F),y.side=_i,y.needsUpdate=!0,Gr(y,P,F),y.side=gn):Gr(y,P,F)}this.compile=function(y,P,G=null){G===null&&(G=y),z!==null&&z.renderStart(y,P,G),S=q.get(G),S.init(P),w.push(S),G.traverseVisible(function(B){B.isLight&&B.layers.test(P.layers)&&(S.pushLight(B),B.castShadow&&S.pushShadow(B))}),y!==G&&y.traverseVisible(function(B){B.isLight&&B.layers.test(P.layers)&&(S.pushLight(B),B.castShadow&&S.pushShadow(B))}),S.setupLights(),z!==null&&z.updateLights(S.state.lightsArray),an=this.localClippingEnabled,ut=Y.init(this.clippingPlanes,an),ut===!0&&Y.setGlobalState(this.clippingPlanes,P),z!==null&&re.render(S.state.shadowsArray,G,P);let F=new Set;return y.traverse(function(B){if(!(B.isMesh||B.isPoints||B.isLine||B.isSprite))return;let ae=B.material;if(ae)if(Array.isArray(ae))for(let we=0;we<ae.length;we++){let le=ae[we];Bu(le,G,P,B),F.add(le)}else Bu(ae,G,P,B),F.add(ae)}),S=w.pop(),z!==null&&z.renderEnd(),F},this.compileAsync=function(y,P,G=null){let F=this.compile(y,P,G);return new Promise(B=>{function ae(){if(F.forEach(function(we){let ge=Pe.get(we).currentProgram;(ge===void 0||ge.isReady())&&F.delete(we)}),F.size===0){B(y);return}setTimeout(ae,10)}ct.get("KHR_parallel_shader_compile")!==null?ae():setTimeout(ae,10)})};let pc=null;function rv(y){pc&&pc(y)}function Vu(){Ri.stop()}function ku(){Ri.start()}let Ri=new Yf;Ri.setAnimationLoop(rv),typeof self<"u"&&Ri.setContext(self),this.setAnimationLoop=function(y){pc=y,te.setAnimationLoop(y),y===null?Ri.stop():Ri.start()},te.addEventListener("sessionstart",Vu),te.addEventListener("sessionend",ku),this.render=function(y,P){if(P!==void 0&&P.isCamera!==!0){De("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(O===!0)return;z!==null&&z.renderStart(y,P);let G=te.enabled===!0&&te.isPresenting===!0,F=N!==null&&(J===null||G)&&N.begin(I,J);if(y.matrixWorldAutoUpdate===!0&&y.updateMatrixWorld(),P.parent===null&&P.matrixWorldAutoUpdate===!0&&P.updateMatrixWorld(),te.enabled===!0&&te.isPresenting===!0&&(N===null||N.isCompositing()===!1)&&(te.cameraAutoUpdate===!0&&te.updateCamera(P),P=te.getCamera()),y.isScene===!0&&y.onBeforeRender(I,y,P,J),S=q.get(y,w.length),S.init(P),S.state.textureUnits=Oe.getTextureUnits(),w.push(S),lt.multiplyMatrices(P.projectionMatrix,P.matrixWorldInverse),P.isArrayCamera?St.setFromArrayCamera(P):qe.setFromProjectionMatrix(lt,fn,P.reversedDepth),an=this.localClippingEnabled,ut=Y.init(this.clippingPlanes,an),E=oe.get(y,_.length),E.init(),_.push(E),this.info.render.frame++,te.enabled===!0&&te.isPresenting===!0){let we=I.xr.getDepthSensingMesh();we!==null&&mc(we,P,-1/0,I.sortObjects)}mc(y,P,0,I.sortObjects),E.finish(),z!==null&&z.updateLights(S.state.lightsArray),I.sortObjects===!0&&E.sort(Ue,ft),ln=te.enabled===!1||te.isPresenting===!1||te.hasDepthSensing()===!1,ln&&ye.addToRenderList(E,y),this.info.autoReset===!0&&this.info.reset(),ut===!0&&Y.beginShadows();let B=S.state.shadowsArray;if(re.render(B,y,P),ut===!0&&Y.endShadows(),(F&&N.hasRenderPass())===!1){let we=E.opaque,le=E.transmissive;if(S.setupLights(),P.isArrayCamera){let ge=P.cameras;if(le.length>0)for(let Ee=0,Ne=ge.length;Ee<Ne;Ee++){let Ye=ge[Ee];Gu(we,le,y,Ye)}ln&&ye.render(y);for(let Ee=0,Ne=ge.length;Ee<Ne;Ee++){let Ye=ge[Ee];zu(E,y,Ye,Ye.viewport)}}else le.length>0&&Gu(we,le,y,P),ln&&ye.render(y),zu(E,y,P)}J!==null&&k===0&&(Oe.updateMultisampleRenderTarget(J),Oe.updateRenderTargetMipmap(J)),F&&N.end(I),y.isScene===!0&&y.onAfterRender(I,y,P),he.resetDefaultState(),H=-1,j=null,w.pop(),w.length>0?(S=w[w.length-1],Oe.setTextureUnits(S.state.textureUnits),ut===!0&&Y.setGlobalState(I.clippingPlanes,S.state.camera)):S=null,_.pop(),_.length>0?E=_[_.length-1]:E=null,z!==null&&z.renderEnd()};function mc(y,P,G,F){if(y.visible===!1)return;if(y.layers.test(P.layers)){if(y.isGroup)G=y.renderOrder;else if(y.isLOD)y.autoUpdate===!0&&y.update(P);else if(y.isLight)S.pushLight(y),y.castShadow&&S.pushShadow(y);else if(y.isSprite){let we=P.isArrayCamera?St:qe;if(!y.frustumCulled||y.intersectsFrustum(we)){F&&Mt.setFromMatrixPosition(y.matrixWorld).applyMatrix4(lt);let le=Q.update(y),ge=y.material;ge.visible&&E.push(y,le,ge,G,Mt.z,null,P)}}else if(y.isMesh||y.isLine||y.isPoints){let we=P.isArrayCamera?St:qe;if(!y.frustumCulled||y.intersectsFrustum(we)){let le=Q.update(y),ge=y.material;if(F&&(y.boundingSphere!==void 0?(y.boundingSphere===null&&y.computeBoundingSphere(),Mt.copy(y.boundingSphere.center)):(le.boundingSphere===null&&le.computeBoundingSphere(),Mt.copy(le.boundingSphere.center)),Mt.applyMatrix4(y.matrixWorld).applyMatrix4(lt)),Array.isArray(ge)){let Ee=le.groups;for(let Ne=0,Ye=Ee.length;Ne<Ye;Ne++){let Te=Ee[Ne],ze=ge[Te.materialIndex];ze&&ze.visible&&E.push(y,le,ze,G,Mt.z,Te,P)}}else ge.visible&&E.push(y,le,ge,G,Mt.z,null,P)}}}let ae=y.children;for(let we=0,le=ae.length;we<le;we++)mc(ae[we],P,G,F)}function zu(y,P,G,F){let{opaque:B,transmissive:ae,transparent:we}=y;S.setupLightsView(G),ut===!0&&Y.setGlobalState(I.clippingPlanes,G),F&&se.viewport(ve.copy(F)),B.length>0&&Zs(B,P,G),ae.length>0&&Zs(ae,P,G),we.length>0&&Zs(we,P,G),se.buffers.depth.setTest(!0),se.buffers.depth.setMask(!0),se.buffers.color.setMask(!0),se.setPolygonOffset(!1)}function Gu(y,P,G,F){if((G.isScene===!0?G.overrideMaterial:null)!==null)return;if(S.state.transmissionRenderTarget[F.id]===void 0){let Te=ct.has("EXT_color_buffer_half_float")||ct.has("EXT_color_buffer_float");S.state.transmissionRenderTarget[F.id]=new et(1,1,{generateMipmaps:!0,type:Te?nn:tn,minFilter:Hi,samples:Math.max(4,ht.samples),stencilBuffer:s,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:Ge.workingColorSpace})}let ae=S.state.transmissionRenderTarget[F.id],we=F.viewport||ve;ae.setSize(we.z*I.transmissionResolutionScale,we.w*I.transmissionResolutionScale);let le=I.getRenderTarget(),ge=I.getActiveCubeFace(),Ee=I.getActiveMipmapLevel();I.setRenderTarget(ae),I.getClearColor($),pe=I.getClearAlpha(),pe<1&&I.setClearColor(16777215,.5),I.clear(),ln&&ye.render(G);let Ne=I.toneMapping;I.toneMapping=Vn;let Ye=F.viewport;if(F.viewport!==void 0&&(F.viewport=void 0),S.setupLightsView(F),ut===!0&&Y.setGlobalState(I.clippingPlanes,F),Zs(y,G,F),Oe.updateMultisampleRenderTarget(ae),Oe.updateRenderTargetMipmap(ae),ct.has("WEBGL_multisampled_render_to_texture")===!1){let Te=!1;for(let ze=0,dt=P.length;ze<dt;ze++){let nt=P[ze],{object:Qe,geometry:Tt,material:Se,group:Lt}=nt;if(Se.side===gn&&Qe.layers.test(F.layers)){let Ze=Se.side;Se.side=Ot,Se.needsUpdate=!0,Wu(Qe,G,F,Tt,Se,Lt),Se.side=Ze,Se.needsUpdate=!0,Te=!0}}Te===!0&&(Oe.updateMultisampleRenderTarget(ae),Oe.updateRenderTargetMipmap(ae))}I.setRenderTarget(le,ge,Ee),I.setClearColor($,pe),Ye!==void 0&&(F.viewport=Ye),I.toneMapping=Ne}function Zs(y,P,G){let F=P.isScene===!0?P.overrideMaterial:null;for(let B=0,ae=y.length;B<ae;B++){let we=y[B],{object:le,geometry:ge,group:Ee}=we,Ne=we.material;Ne.allowOverride===!0&&F!==null&&(Ne=F),le.layers.test(G.layers)&&Wu(le,P,G,ge,Ne,Ee)}}function Wu(y,P,G,F,B,ae){z!==null&&B.isNodeMaterial&&z.setObject(y,B),y.onBeforeRender(I,P,G,F,B,ae),y.modelViewMatrix.multiplyMatrices(G.matrixWorldInverse,y.matrixWorld),y.normalMatrix.getNormalMatrix(y.modelViewMatrix),B.onBeforeRender(I,P,G,F,y,ae),B.transparent===!0&&B.side===gn&&B.forceSinglePass===!1?(B.side=Ot,B.needsUpdate=!0,I.renderBufferDirect(G,P,F,B,y,ae),B.side=_i,B.needsUpdate=!0,I.renderBufferDirect(G,P,F,B,y,ae),B.side=gn):I.renderBufferDirect(G,P,F,B,y,ae),y.onAfterRender(I,P,G,F,B,ae)}function Hu(y){let P=0;for(let G of y)G.texture!==null&&P++;return P}function Gr(y,P,G){P.isScene!==!0&&(P=Yt);let F=Pe.get(y),B=S.state.lights,ae=S.state.shadowsArray,we=B.state.version,le=K.getParameters(y,B.state,ae,P,G,S.state.lightProbeGridArray),ge=K.getProgramCacheKey(le),Ee=F.programs;F.environment=y.isMeshStandardMaterial||y.isMeshLambertMaterial||y.isMeshPhongMaterial?P.environment:null,F.fog=P.fog;let Ne=y.isMeshStandardMaterial||y.isMeshLambertMaterial&&!y.envMap||y.isMeshPhongMaterial&&!y.envMap;F.envMap=T.get(y.envMap||F.environment,Ne),F.envMapRotation=F.environment!==null&&y.envMap===null?P.environmentRotation:y.envMapRotation,Ee===void 0&&(y.addEventListener("dispose",Ve),Ee=new Map,F.programs=Ee,F.programVariants=new Map);let Ye=Ee.get(ge);if(Ye!==void 0){if(F.currentProgram===Ye&&F.lightsStateVersion===we)return qu(y,le),Ye}else le.uniforms=K.getUniforms(y),z!==null&&y.isNodeMaterial&&z.build(y,G,le),y.onBeforeCompile(le,I),Ye=K.acquireProgram(le,ge),Ee.set(ge,Ye),F.uniforms=le.uniforms;let Te=F.uniforms;return(!y.isShaderMaterial&&!y.isRawShaderMaterial||y.clipping===!0)&&(Te.clippingPlanes=Y.uniform),qu(y,le),F.needsLights=lv(y),F.lightsStateVersion=we,F.needsLights&&(Te.ambientLightColor.value=B.state.ambient,Te.sunLights.value=B.state.sun,Te.sunLightShadows.value=B.state.sunShadow,Te.directionalLights.value=B.state.directional,Te.directionalLightShadows.value=B.state.directionalShadow,Te.spotLights.value=B.state.spot,Te.spotLightShadows.value=B.state.spotShadow,Te.rectAreaLights.value=B.state.rectArea,Te.ltc_1.value=B.state.rectAreaLTC1,Te.ltc_2.value=B.state.rectAreaLTC2,Te.pointLights.value=B.state.point,Te.pointLightShadows.value=B.state.pointShadow,Te.hemisphereLights.value=B.state.hemi,Te.sunShadowMatrix.value=B.state.sunShadowMatrix,Te.sunShadowCascade.value=B.state.sunShadowCascade,Te.directionalShadowMatrix.value=B.state.directionalShadowMatrix,Te.spotLightMatrix.value=B.state.spotLightMatrix,Te.spotLightMap.value=B.state.spotLightMap,Te.pointShadowMatrix.value=B.state.pointShadowMatrix),F.numLightProbeGrids=Hu(S.state.lightProbeGridArray),F.currentProgram=Ye,F.uniformsList=null,Ye}function sv(y,P,G,F,B){let ae=Pe.get(y),we=ae.currentProgram.id+","+F+","+B,le=ae.programVariants.get(we);return le===void 0?(le=Gr(y,P,G),ae.programVariants.set(we,le)):(ae.currentProgram=le,ae.uniformsList=null,ae.outputColorSpace=F,ae.toneMapping=B),le}function Xu(y){if(y.uniformsList===null){let P=y.currentProgram.getUniforms();y.uniformsList=Ar.seqWithValue(P.seq,y.uniforms)}return y.uniformsList}function qu(y,P){let G=Pe.get(y);G.outputColorSpace=P.outputColorSpace,G.batching=P.batching,G.batchingColor=P.batchingColor,G.instancing=P.instancing,G.instancingColor=P.instancingColor,G.instancingMorph=P.instancingMorph,G.skinning=P.skinning,G.morphTargets=P.morphTargets,G.morphNormals=P.morphNormals,G.morphColors=P.morphColors,G.morphTargetsCount=P.morphTargetsCount,G.numClippingPlanes=P.numClippingPlanes,G.numIntersection=P.numClipIntersection,G.vertexAlphas=P.vertexAlphas,G.vertexTangents=P.vertexTangents,G.toneMapping=P.toneMapping}function ov(y,P,G,F,B){P.isScene!==!0&&(P=Yt),Oe.resetTextureUnits();let ae=P.fog,we=F.isMeshStandardMaterial||F.isMeshLambertMaterial||F.isMeshPhongMaterial?P.environment:null,le=J===null?I.outputColorSpace:J.isXRRenderTarget===!0?J.texture.colorSpace:Ge.workingColorSpace,ge=F.isMeshStandardMaterial||F.isMeshLambertMaterial&&!F.envMap||F.isMeshPhongMaterial&&!F.envMap,Ee=T.get(F.envMap||we,ge),Ne=F.vertexColors===!0&&!!G.attributes.color&&G.attributes.color.itemSize===4,Ye=!!G.attributes.tangent&&(!!F.normalMap||F.anisotropy>0),Te=!!G.morphAttributes.position,ze=!!G.morphAttributes.normal,dt=!!G.morphAttributes.color,nt=Vn;F.toneMapped&&(J===null||J.isXRRenderTarget===!0)&&(nt=I.toneMapping);let Qe=G.morphAttributes.position||G.morphAttributes.normal||G.morphAttributes.color,Tt=Qe!==void 0?Qe.length:0,Se=Pe.get(F),Lt=S.state.lights;if(ut===!0&&(an===!0||y!==j)){let st=y===j&&F.id===H;Y.setState(F,y,st)}let Ze=!1,Ii=!1;F.version===Se.__version?Se.needsLights&&Se.lightsStateVersion!==Lt.state.version||B.isBatchedMesh&&Se.batching===!1||!B.isBatchedMesh&&Se.batching===!0||B.isBatchedMesh&&Se.batchingColor===!0&&B._colorsTexture===null||B.isBatchedMesh&&Se.batchingColor===!1&&B._colorsTexture!==null||B.isInstancedMesh&&Se.instancing===!1||!B.isInstancedMesh&&Se.instancing===!0||B.isSkinnedMesh&&Se.skinning===!1||!B.isSkinnedMesh&&Se.skinning===!0||B.isInstancedMesh&&Se.instancingColor===!0&&B.instanceColor===null||B.isInstancedMesh&&Se.instancingColor===!1&&B.instanceColor!==null||B.isInstancedMesh&&Se.instancingMorph===!0&&B.morphTexture===null||B.isInstancedMesh&&Se.instancingMorph===!1&&B.morphTexture!==null||Se.envMap!==Ee||F.fog===!0&&Se.fog!==ae||Se.numClippingPlanes!==void 0&&(Se.numClippingPlanes!==Y.numPlanes||Se.numIntersection!==Y.numIntersection)||Se.vertexAlphas!==Ne||Se.vertexTangents!==Ye||Se.morphTargets!==Te||Se.morphNormals!==ze||Se.morphColors!==dt||Se.morphTargetsCount!==Tt||Se.numLightProbeGrids!==Hu(S.state.lightProbeGridArray)?Ze=!0:(Se.outputColorSpace!==le||Se.toneMapping!==nt)&&(Ii=!0):(Ze=!0,Se.__version=F.version);let At=Se.currentProgram;(Ze===!0||Ii===!0)&&(At=Ii===!0?sv(F,P,B,le,nt):Gr(F,P,B),z&&F.isNodeMaterial&&z.onUpdateProgram(F,At,Se));let Js=!1,ci=!1,Pi=!1,Ke=At.getUniforms(),bt=Se.uniforms;if(se.useProgram(At.program)&&(Js=!0,ci=!0,Pi=!0),F.id!==H&&(H=F.id,ci=!0),Js||j!==y){se.buffers.depth.getReversed()&&y.reversedDepth!==!0&&(y._reversedDepth=!0,y.updateProjectionMatrix()),Ke.setValue(D,"projectionMatrix",y.projectionMatrix),Ke.setValue(D,"viewMatrix",y.matrixWorldInverse);let _t=Ke.map.cameraPosition;_t!==void 0&&_t.setValue(D,xn.setFromMatrixPosition(y.matrixWorld)),ht.logarithmicDepthBuffer&&Ke.setValue(D,"logDepthBufFC",2/(Math.log(y.far+1)/Math.LN2)),(F.isMeshPhongMaterial||F.isMeshToonMaterial||F.isMeshLambertMaterial||F.isMeshBasicMaterial||F.isMeshStandardMaterial||F.isShaderMaterial)&&Ke.setValue(D,"isOrthographic",y.isOrthographicCamera===!0),j!==y&&(j=y,ci=!0,Pi=!0)}if(Se.needsLights&&(Lt.state.sunShadowMap.length>0&&Ke.setValue(D,"sunShadowMap",Lt.state.sunShadowMap,Oe),Lt.state.directionalShadowMap.length>0&&Ke.setValue(D,"directionalShadowMap",Lt.state.directionalShadowMap,Oe),Lt.state.spotShadowMap.length>0&&Ke.setValue(D,"spotShadowMap",Lt.state.spotShadowMap,Oe),Lt.state.pointShadowMap.length>0&&Ke.setValue(D,"pointShadowMap",Lt.state.pointShadowMap,Oe)),B.isSkinnedMesh){Ke.setOptional(D,B,"bindMatrix"),Ke.setOptional(D,B,"bindMatrixInverse");let st=B.skeleton;st&&(st.boneTexture===null&&st.computeBoneTexture(),Ke.setValue(D,"boneTexture",st.boneTexture,Oe))}B.isBatchedMesh&&(Ke.setOptional(D,B,"batchingTexture"),Ke.setValue(D,"batchingTexture",B._matricesTexture,Oe),Ke.setOptional(D,B,"batchingIdTexture"),Ke.setValue(D,"batchingIdTexture",B._indirectTexture,Oe),Ke.setOptional(D,B,"batchingColorTexture"),B._colorsTexture!==null&&Ke.setValue(D,"batchingColorTexture",B._colorsTexture,Oe));let bn=G.morphAttributes;if((bn.position!==void 0||bn.normal!==void 0||bn.color!==void 0)&&C.update(B,G,At),(ci||Se.receiveShadow!==B.receiveShadow)&&(Se.receiveShadow=B.receiveShadow,Ke.setValue(D,"receiveShadow",B.receiveShadow)),(F.isMeshStandardMaterial||F.isMeshLambertMaterial||F.isMeshPhongMaterial)&&F.envMap===null&&P.environment!==null&&(bt.envMapIntensity.value=P.environmentIntensity),bt.dfgLUT!==void 0&&(bt.dfgLUT.value=gw()),ci){if(Ke.setValue(D,"toneMappingExposure",I.toneMappingExposure),Se.needsLights&&av(bt,Pi),ae&&F.fog===!0&&ie.refreshFogUniforms(bt,ae),ie.refreshMaterialUniforms(bt,F,me,Ce,S.state.transmissionRenderTarget[y.id]),Se.needsLights&&Se.numLightProbeGrids>0){let st=M,_t=0;for(let In of S.state.lightProbeGridArray)In.texture!==null&&(st.textures[_t]=In.texture,st.min[_t]=In.boundingBox.min,st.max[_t]=In.boundingBox.max,st.resolution[_t]=In.resolution,st.intensity[_t]=In.intensity,_t++);for(let In in st)st[In].length=_t;bt.probesSH.value=st.textures,bt.probesMin.value=st.min,bt.probesMax.value=st.max,bt.probesResolution.value=st.resolution,bt.probesIntensity.value=st.intensity}Ar.upload(D,Xu(Se),bt,Oe)}if(F.isShaderMaterial&&F.uniformsNeedUpdate===!0&&(Ar.upload(D,Xu(Se),bt,Oe),F.uniformsNeedUpdate=!1),F.isSpriteMaterial&&Ke.setValue(D,"center",B.center),Ke.setValue(D,"modelViewMatrix",B.modelViewMatrix),Ke.setValue(D,"normalMatrix",B.normalMatrix),Ke.setValue(D,"modelMatrix",B.matrixWorld),F.uniformsGroups!==void 0){let st=F.uniformsGroups;for(let _t=0,In=st.length;_t<In;_t++){let $u=st[_t];ue.update($u,At),ue.bind($u,At)}}return At}function av(y,P){y.ambientLightColor.needsUpdate=P,y.sunLights.needsUpdate=P,y.sunLightShadows.needsUpdate=P,y.directionalLights.needsUpdate=P,y.directionalLightShadows.needsUpdate=P,y.pointLights.needsUpdate=P,y.pointLightShadows.needsUpdate=P,y.spotLights.needsUpdate=P,y.spotLightShadows.needsUpdate=P,y.rectAreaLights.needsUpdate=P,y.hemisphereLights.needsUpdate=P}function lv(y){return y.isMeshLambertMaterial||y.isMeshToonMaterial||y.isMeshPhongMaterial||y.isMeshStandardMaterial||y.isShadowMaterial||y.isShaderMaterial&&y.lights===!0}this.getActiveCubeFace=function(){return Z},this.getActiveMipmapLevel=function(){return k},this.getRenderTarget=function(){return J},this.setRenderTargetTextures=function(y,P,G){let F=Pe.get(y);F.__autoAllocateDepthBuffer=y.resolveDepthBuffer===!1,F.__autoAllocateDepthBuffer===!1&&(F.__useRenderToTexture=!1),Pe.get(y.texture).__webglTexture=P,Pe.get(y.depthTexture).__webglTexture=F.__autoAllocateDepthBuffer?void 0:G,F.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(y,P){let G=Pe.get(y);G.__webglFramebuffer=P,G.__useDefaultFramebuffer=P===void 0},this.setRenderTarget=function(y,P=0,G=0){J=y,Z=P,k=G;let F=null,B=!1,ae=!1;if(y){let le=Pe.get(y);if(le.__useDefaultFramebuffer!==void 0){se.bindFramebuffer(D.FRAMEBUFFER,le.__webglFramebuffer),ve.copy(y.viewport),xe.copy(y.scissor),We=y.scissorTest,se.viewport(ve),se.scissor(xe),se.setScissorTest(We),H=-1;return}else if(le.__webglFramebuffer===void 0)Oe.setupRenderTarget(y);else if(le.__hasExternalTextures)Oe.rebindTextures(y,Pe.get(y.texture).__webglTexture,Pe.get(y.depthTexture).__webglTexture);else if(y.depthBuffer){let Ne=y.depthTexture;if(le.__boundDepthTexture!==Ne){if(Ne!==null&&Pe.has(Ne)&&(y.width!==Ne.image.width||y.height!==Ne.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Oe.setupDepthRenderbuffer(y)}}let ge=y.texture;(ge.isData3DTexture||ge.isDataArrayTexture||ge.isCompressedArrayTexture)&&(ae=!0);let Ee=Pe.get(y).__webglFramebuffer;y.isWebGLCubeRenderTarget?(Array.isArray(Ee[P])?F=Ee[P][G]:F=Ee[P],B=!0):y.samples>0&&Oe.useMultisampledRTT(y)===!1?F=Pe.get(y).__webglMultisampledFramebuffer:Array.isArray(Ee)?F=Ee[G]:F=Ee,ve.copy(y.viewport),xe.copy(y.scissor),We=y.scissorTest}else ve.copy(Ie).multiplyScalar(me).round(),xe.copy(je).multiplyScalar(me).round(),We=at;if(G!==0&&(F=L),se.bindFramebuffer(D.FRAMEBUFFER,F)&&se.drawBuffers(y,F),se.viewport(ve),se.scissor(xe),se.setScissorTest(We),B){let le=Pe.get(y.texture);D.framebufferTexture2D(D.FRAMEBUFFER,D.COLOR_ATTACHMENT0,D.TEXTURE_CUBE_MAP_POSITIVE_X+P,le.__webglTexture,G)}else if(ae){let le=P;for(let ge=0;ge<y.textures.length;ge++){let Ee=Pe.get(y.textures[ge]);D.framebufferTextureLayer(D.FRAMEBUFFER,D.COLOR_ATTACHMENT0+ge,Ee.__webglTexture,G,le)}}else if(y!==null&&G!==0){let le=Pe.get(y.texture);D.framebufferTexture2D(D.FRAMEBUFFER,D.COLOR_ATTACHMENT0,D.TEXTURE_2D,le.__webglTexture,G)}H=-1};function Yu(y){let P=Pe.get(y);return(P.__readFormat!==y.format||P.__readType!==y.type)&&(P.__readFormat=y.format,P.__readType=y.type,P.__formatReadable=ht.textureFormatReadable(y.format),P.__typeReadable=ht.textureTypeReadable(y.type)),P}this.readRenderTargetPixels=function(y,P,G,F,B,ae,we,le=0){if(!(y&&y.isWebGLRenderTarget)){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let ge=Pe.get(y).__webglFramebuffer;if(y.isWebGLCubeRenderTarget&&we!==void 0&&(ge=ge[we]),Array.isArray(ge)&&(ge=ge[0]),ge){let Ee=se.getBoundFramebuffer(D.READ_FRAMEBUFFER);se.bindFramebuffer(D.READ_FRAMEBUFFER,ge);try{let Ne=y.textures[le],Ye=Ne.format,Te=Ne.type;y.textures.length>1&&D.readBuffer(D.COLOR_ATTACHMENT0+le);let ze=Yu(Ne);if(ze.__formatReadable===!1){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(ze.__typeReadable===!1){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}P>=0&&P<=y.width-F&&G>=0&&G<=y.height-B&&D.readPixels(P,G,F,B,ne.convert(Ye),ne.convert(Te),ae)}finally{se.bindFramebuffer(D.READ_FRAMEBUFFER,Ee)}}},this.readRenderTargetPixelsAsync=async function(y,P,G,F,B,ae,we,le=0){if(!(y&&y.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let ge=Pe.get(y).__webglFramebuffer;if(y.isWebGLCubeRenderTarget&&we!==void 0&&(ge=ge[we]),Array.isArray(ge)&&(ge=ge[0]),ge)if(P>=0&&P<=y.width-F&&G>=0&&G<=y.height-B){let Ee=se.getBoundFramebuffer(D.READ_FRAMEBUFFER);se.bindFramebuffer(D.READ_FRAMEBUFFER,ge);let Ne=y.textures[le],Ye=Ne.format,Te=Ne.type;y.textures.length>1&&D.readBuffer(D.COLOR_ATTACHMENT0+le);let ze=Yu(Ne);if(ze.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(ze.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let dt=D.createBuffer();D.bindBuffer(D.PIXEL_PACK_BUFFER,dt),D.bufferData(D.PIXEL_PACK_BUFFER,ae.byteLength,D.STREAM_READ),D.readPixels(P,G,F,B,ne.convert(Ye),ne.convert(Te),0),D.bindBuffer(D.PIXEL_PACK_BUFFER,null),se.bindFramebuffer(D.READ_FRAMEBUFFER,Ee);let nt=D.fenceSync(D.SYNC_GPU_COMMANDS_COMPLETE,0);return D.flush(),await _f(D,nt,4),D.bindBuffer(D.PIXEL_PACK_BUFFER,dt),D.getBufferSubData(D.PIXEL_PACK_BUFFER,0,ae),D.bindBuffer(D.PIXEL_PACK_BUFFER,null),D.deleteBuffer(dt),D.deleteSync(nt),ae}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(y,P=null,G=0){let F=Math.pow(2,-G),B=Math.floor(y.image.width*F),ae=Math.floor(y.image.height*F),we=P!==null?P.x:0,le=P!==null?P.y:0;Oe.setTexture2D(y,0),se.activeTexture(D.TEXTURE0),D.copyTexSubImage2D(D.TEXTURE_2D,G,0,0,we,le,B,ae),se.unbindTexture()},this.copyTextureToTexture=function(y,P,G=null,F=null,B=0,ae=0){let we,le,ge,Ee,Ne,Ye,Te,ze,dt,nt=y.isCompressedTexture?y.mipmaps[ae]:y.image;if(G!==null)we=G.max.x-G.min.x,le=G.max.y-G.min.y,ge=G.isBox3?G.max.z-G.min.z:1,Ee=G.min.x,Ne=G.min.y,Ye=G.isBox3?G.min.z:0;else{let Ke=Math.pow(2,-B);we=Math.floor(y.width*Ke),le=Math.floor(y.height*Ke),y.isDataArrayTexture?ge=nt.depth:y.isData3DTexture?ge=Math.floor(nt.depth*Ke):ge=1,Ee=0,Ne=0,Ye=0}F!==null?(Te=F.x,ze=F.y,dt=F.z):(Te=0,ze=0,dt=0);let Qe=ne.convert(P.format),Tt=ne.convert(P.type),Se;P.isData3DTexture?(Oe.setTexture3D(P,0),Se=D.TEXTURE_3D):P.isDataArrayTexture||P.isCompressedArrayTexture?(Oe.setTexture2DArray(P,0),Se=D.TEXTURE_2D_ARRAY):(Oe.setTexture2D(P,0),Se=D.TEXTURE_2D),se.activeTexture(D.TEXTURE0),se.pixelStorei(D.UNPACK_FLIP_Y_WEBGL,P.flipY),se.pixelStorei(D.UNPACK_PREMULTIPLY_ALPHA_WEBGL,P.premultiplyAlpha),se.pixelStorei(D.UNPACK_ALIGNMENT,P.unpackAlignment);let Lt=se.getParameter(D.UNPACK_ROW_LENGTH),Ze=se.getParameter(D.UNPACK_IMAGE_HEIGHT),Ii=se.getParameter(D.UNPACK_SKIP_PIXELS),At=se.getParameter(D.UNPACK_SKIP_ROWS),Js=se.getParameter(D.UNPACK_SKIP_IMAGES);se.pixelStorei(D.UNPACK_ROW_LENGTH,nt.width),se.pixelStorei(D.UNPACK_IMAGE_HEIGHT,nt.height),se.pixelStorei(D.UNPACK_SKIP_PIXELS,Ee),se.pixelStorei(D.UNPACK_SKIP_ROWS,Ne),se.pixelStorei(D.UNPACK_SKIP_IMAGES,Ye);let ci=y.isDataArrayTexture||y.isData3DTexture,Pi=P.isDataArrayTexture||P.isData3DTexture;if(y.isDepthTexture){let Ke=Pe.get(y),bt=Pe.get(P),bn=Pe.get(Ke.__renderTarget),st=Pe.get(bt.__renderTarget);se.bindFramebuffer(D.READ_FRAMEBUFFER,bn.__webglFramebuffer),se.bindFramebuffer(D.DRAW_FRAMEBUFFER,st.__webglFramebuffer);for(let _t=0;_t<ge;_t++)ci&&(D.framebufferTextureLayer(D.READ_FRAMEBUFFER,D.COLOR_ATTACHMENT0,Pe.get(y).__webglTexture,B,Ye+_t),D.framebufferTextureLayer(D.DRAW_FRAMEBUFFER,D.COLOR_ATTACHMENT0,Pe.get(P).__webglTexture,ae,dt+_t)),D.blitFramebuffer(Ee,Ne,Ee+we,Ne+le,Te,ze,Te+we,ze+le,D.DEPTH_BUFFER_BIT,D.NEAREST);se.bindFramebuffer(D.READ_FRAMEBUFFER,null),se.bindFramebuffer(D.DRAW_FRAMEBUFFER,null)}else if(B!==0||y.isRenderTargetTexture||Pe.has(y)){let Ke=Pe.get(y),bt=Pe.get(P);se.bindFramebuffer(D.READ_FRAMEBUFFER,V),se.bindFramebuffer(D.DRAW_FRAMEBUFFER,W);for(let bn=0;bn<ge;bn++)ci?D.framebufferTextureLayer(D.READ_FRAMEBUFFER,D.COLOR_ATTACHMENT0,Ke.__webglTexture,B,Ye+bn):D.framebufferTexture2D(D.READ_FRAMEBUFFER,D.COLOR_ATTACHMENT0,D.TEXTURE_2D,Ke.__webglTexture,B),Pi?D.framebufferTextureLayer(D.DRAW_FRAMEBUFFER,D.COLOR_ATTACHMENT0,bt.__webglTexture,ae,dt+bn):D.framebufferTexture2D(D.DRAW_FRAMEBUFFER,D.COLOR_ATTACHMENT0,D.TEXTURE_2D,bt.__webglTexture,ae),B!==0?D.blitFramebuffer(Ee,Ne,Ee+we,Ne+le,Te,ze,Te+we,ze+le,D.COLOR_BUFFER_BIT,D.NEAREST):Pi?D.copyTexSubImage3D(Se,ae,Te,ze,dt+bn,Ee,Ne,we,le):D.copyTexSubImage2D(Se,ae,Te,ze,Ee,Ne,we,le);se.bindFramebuffer(D.READ_FRAMEBUFFER,null),se.bindFramebuffer(D.DRAW_FRAMEBUFFER,null)}else Pi?y.isDataTexture||y.isData3DTexture?D.texSubImage3D(Se,ae,Te,ze,dt,we,le,ge,Qe,Tt,nt.data):P.isCompressedArrayTexture?D.compressedTexSubImage3D(Se,ae,Te,ze,dt,nt.width,nt.height,ge,Qe,nt.data):D.texSubImage3D(Se,ae,Te,ze,dt,we,le,ge,Qe,Tt,nt):y.isDataTexture?D.texSubImage2D(D.TEXTURE_2D,ae,Te,ze,we,le,Qe,Tt,nt.data):y.isCompressedTexture?D.compressedTexSubImage2D(D.TEXTURE_2D,ae,Te,ze,nt.width,nt.height,Qe,nt.data):D.texSubImage2D(D.TEXTURE_2D,ae,Te,ze,we,le,Qe,Tt,nt);se.pixelStorei(D.UNPACK_ROW_LENGTH,Lt),se.pixelStorei(D.UNPACK_IMAGE_HEIGHT,Ze),se.pixelStorei(D.UNPACK_SKIP_PIXELS,Ii),se.pixelStorei(D.UNPACK_SKIP_ROWS,At),se.pixelStorei(D.UNPACK_SKIP_IMAGES,Js),ae===0&&P.generateMipmaps===!0&&P.mipmapsAutoUpdate===!0&&D.generateMipmap(Se),se.unbindTexture()},this.initRenderTarget=function(y){Pe.get(y).__webglFramebuffer===void 0&&Oe.setupRenderTarget(y)},this.initTexture=function(y){y.isCubeTexture?Oe.setTextureCube(y,0):y.isData3DTexture?Oe.setTexture3D(y,0):y.isDataArrayTexture||y.isCompressedArrayTexture?Oe.setTexture2DArray(y,0):Oe.setTexture2D(y,0),se.unbindTexture()},this.resetState=function(){Z=0,k=0,J=null,se.reset(),he.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return fn}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=Ge._getDrawingBufferColorSpace(e),t.unpackColorSpace=Ge._getUnpackColorSpace()}};var Hn={rim:2,gap:6,clearance:3,leading:1.2,tall:1.5,baseline:.346,transparent:.5},rp=1e-5,sp=3,zh=.008,op=1e3,Gh=1e3,Ds=256,Wh=.015625,ap=4194304,lp=.05,cp=2,Hh=.007,hp=89.9,Xh={maxElevation:89.99999,minCosineAlongZ:.999},up=1,dp=2,bi=["color","opacity","normal","emission","specular","metallic","roughness","occlusion","transmission","specular_strength"],fp=["colorMap","opacityMap","normalMap","emissionMap","specularMap","metallicMap","roughnessMap","occlusionMap","transmissionMap","specularStrengthMap"],qh={perspective:1e3,orthographic:100},pp=6,mp=.25,Ft={lights:4,size:1024,lift:2,alpha:.5,widest:60,margin:1.02,depthRatio:2e3,sky:4e-6,flat:.001,up:[.37,.9,.23]},gp=["uvs","uvs2","normal","position","reflection"],vp=[null,"neutral","aces","reinhard"],Bt={margin:12,width:12,font:11,line:14,row:17,tick:4,gap:7,tallest:220,smallest:150,percent:50},Xn={color:[.42,.65,.92],keyDirection:[-.45,.6,.66],key:[.53,.515,.485],fill:[.205,.215,.235],fillGradient:[.04,.05,.12],ambientFill:.16,scalarShading:.4,specular:.5,fullShininess:24,gloss:.16,glossShininess:36,sheen:.075,terminator:4,knee:.84,ceiling:.98,physicalKey:.62,physicalFill:.55,occlusionTile:4,occlusionDirections:4,occlusionSteps:6,occlusionMinRadius:.003,occlusionRadius:.25,occlusionThickness:.2,occlusionBias:.06,occlusionStrength:.85,scalarOcclusion:.35,blurSlope:6,flatBlurRadius:.022,flatBlurPairs:8,flatBlurBend:.15,eyeDomeSamples:16,eyeDomeRadius:.006,eyeDomeSlope:4,eyeDomeStrength:.5,pointRelief:.7,depthCue:.35,pointMinBrightness:.42,groundMargin:.01,groundSize:128,groundExtent:1.9,groundHeights:[.03,.15,.5,2],groundBlurs:[.025,.07,.16,.3],groundBlurTexels:27,groundDarkness:[.2,.22,.2,.15],groundBorder:.12,maxFloorThickness:.01,gridExtent:4,gridCells:4,gridColor:[.5,.52,.56,.55]},_p={Kind:Int32Array,width:3,vec4s:0,at:{parent:0,rank:1,node:2},read:(i,e)=>({parent:i[e+0],rank:i[e+1],node:i[e+2]})},rn={Kind:Float64Array,width:21,vec4s:0,at:{localMatrix:0,visible:12,shape:13,light:14,captions:15,draggable:16,billboard:17},read:(i,e)=>({localMatrix:[i[e+0],i[e+1],i[e+2],i[e+3],i[e+4],i[e+5],i[e+6],i[e+7],i[e+8],i[e+9],i[e+10],i[e+11]],visible:i[e+12]>0,shape:i[e+13],light:i[e+14],captions:i[e+15],draggable:i[e+16]>0,billboard:[i[e+17],i[e+18],i[e+19],i[e+20]]})},xp={Kind:Float32Array,width:34,vec4s:0,at:{geometry:0,material:1,backMaterial:2,edgeMaterial:3,edgeAngle:4,isolineMaterial:5,outlineMaterial:6,shader:7,coloring:8,hasScalars:9,hasColorbar:10,drawMode:11,normalMode:12,shading:13,cullBackFaces:14,castsShadow:15,convex:16,skin:17,hasSkin:18,hasMorphWeights:19,lineWidth:20,pointSize:21,pointRadius:22,pointFractions:23,hasPointStyle:24,instances:25,mapBits:26,alphaSource:28,isGouraud:30,mayCastShadow:32},read:(i,e)=>({geometry:i[e+0],material:i[e+1],backMaterial:i[e+2],edgeMaterial:i[e+3],edgeAngle:i[e+4],isolineMaterial:i[e+5],outlineMaterial:i[e+6],shader:i[e+7],coloring:i[e+8],hasScalars:i[e+9]>0,hasColorbar:i[e+10]>0,drawMode:["solid","wireframe","points"][i[e+11]],normalMode:["auto","vertex","face"][i[e+12]],shading:["phong","gouraud"][i[e+13]],cullBackFaces:i[e+14]>0,castsShadow:i[e+15]>0,convex:i[e+16]>0,skin:i[e+17],hasSkin:i[e+18]>0,hasMorphWeights:i[e+19]>0,lineWidth:i[e+20],pointSize:i[e+21],pointRadius:i[e+22],pointFractions:i[e+23],hasPointStyle:i[e+24]>0,instances:i[e+25],mapBits:[i[e+26],i[e+27]],alphaSource:[i[e+28],i[e+29]],isGouraud:[i[e+30],i[e+31]],mayCastShadow:[i[e+32],i[e+33]]})},Rr={Kind:Float64Array,width:13,vec4s:0,at:{values:0,colormap:1,numbers:2,names:3,levels:4,linearValues:5,isLog:6,per:7,scale:8,start:10,range:11,hasAlpha:12},read:(i,e)=>({values:i[e+0],colormap:i[e+1],numbers:i[e+2],names:i[e+3],levels:i[e+4],linearValues:i[e+5],isLog:i[e+6]>0,per:["vertex","face","copy"][i[e+7]],scale:[i[e+8],i[e+9]],start:i[e+10],range:i[e+11],hasAlpha:i[e+12]>0})},yp={Kind:Float64Array,width:6,vec4s:0,at:{matrices:0,colors:1,origin:2,hasAlpha:5},read:(i,e)=>({matrices:i[e+0],colors:i[e+1],origin:[i[e+2],i[e+3],i[e+4]],hasAlpha:i[e+5]>0})},bp={Kind:Int32Array,width:5,vec4s:0,at:{mesh:0,colors:1,hasUvSets:2,hasAlpha:4},read:(i,e)=>({mesh:i[e+0],colors:i[e+1],hasUvSets:[i[e+2],i[e+3]],hasAlpha:i[e+4]>0})},qn={Kind:Float32Array,width:57,vec4s:7,at:{ambient:0,shininess:3,diffuse:4,opacity:7,specular:8,lit:11,emission:12,tintsDiffuse:15,vertexAmbient:16,cutoff:17,normalScale:18,physical:19,metallic:20,roughness:21,transmission:22,occlusionStrength:23,emissionStrength:24,specularStrength:25,maskedOpacity:26,colorMap:28,opacityMap:29,normalMap:30,emissionMap:31,specularMap:32,metallicMap:33,roughnessMap:34,occlusionMap:35,transmissionMap:36,specularStrengthMap:37,isUncolored:38,alphaMode:39,alphaCutoff:40,blendOpacity:41,isVisible:42,isOpaque:45,isBlended:48,blocksLight:51,needsAlphaTest:54},read:(i,e)=>({ambient:[i[e+0],i[e+1],i[e+2]],shininess:i[e+3],diffuse:[i[e+4],i[e+5],i[e+6]],opacity:i[e+7],specular:[i[e+8],i[e+9],i[e+10]],lit:i[e+11]>0,emission:[i[e+12],i[e+13],i[e+14]],tintsDiffuse:i[e+15]>0,vertexAmbient:i[e+16],cutoff:i[e+17],normalScale:i[e+18],physical:i[e+19]>0,metallic:i[e+20],roughness:i[e+21],transmission:i[e+22],occlusionStrength:i[e+23],emissionStrength:i[e+24],specularStrength:i[e+25],maskedOpacity:i[e+26],colorMap:i[e+28],opacityMap:i[e+29],normalMap:i[e+30],emissionMap:i[e+31],specularMap:i[e+32],metallicMap:i[e+33],roughnessMap:i[e+34],occlusionMap:i[e+35],transmissionMap:i[e+36],specularStrengthMap:i[e+37],isUncolored:i[e+38]>0,alphaMode:["blend","mask","opaque"][i[e+39]],alphaCutoff:i[e+40],blendOpacity:i[e+41]>0,isVisible:[i[e+42],i[e+43],i[e+44]],isOpaque:[i[e+45],i[e+46],i[e+47]],isBlended:[i[e+48],i[e+49],i[e+50]],blocksLight:[i[e+51],i[e+52],i[e+53]],needsAlphaTest:[i[e+54],i[e+55],i[e+56]]}),compute(i,e){i[e+17]=+(i[e+39]===0)?-1:+(i[e+39]===1)?i[e+40]*(+(i[e+41]>0)?i[e+7]:1):0,i[e+26]=+(i[e+41]>0)?i[e+7]:1,i[e+42]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>0),i[e+43]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>0),i[e+44]=1,i[e+45]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>=.998)&+(i[e+22]===0),i[e+46]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>=.998)&+(i[e+22]===0),i[e+47]=1&+(i[e+22]===0),i[e+48]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>0)&(0|1-(+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>=.998)&+(i[e+22]===0))),i[e+49]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>0)&(+(i[e+17]<0)|1-(+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>=.998)&+(i[e+22]===0))),i[e+50]=1&(1|1-(1&+(i[e+22]===0))),i[e+51]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>=.5)&+(i[e+22]<=.5)&+(i[e+11]>0),i[e+52]=+((+(i[e+17]<0)?i[e+7]:i[e+26]*+(i[e+7]>=i[e+17]))>=.5)&+(i[e+22]<=.5)&+(i[e+11]>0),i[e+53]=1&+(i[e+22]<=.5)&+(i[e+11]>0),i[e+54]=0,i[e+55]=+(i[e+17]!==0),i[e+56]=1}},wp={Kind:Float64Array,width:12,vec4s:0,at:{image:0,wrapU:1,wrapV:2,nearest:3,coordinates:4,toU:5,toV:8,hasAlpha:11},read:(i,e)=>({image:i[e+0],wrapU:["repeat","clamp","mirror"][i[e+1]],wrapV:["repeat","clamp","mirror"][i[e+2]],nearest:i[e+3]>0,coordinates:["uvs","uvs2","normal","position","reflection"][i[e+4]],toU:[i[e+5],i[e+6],i[e+7]],toV:[i[e+8],i[e+9],i[e+10]],hasAlpha:i[e+11]>0})},sn={Kind:Float64Array,width:42,vec4s:8,at:{position:0,ambient:4,spotExponent:7,diffuse:8,spotCutoff:11,specular:12,spotCosCutoff:15,spotDirection:16,beamWidth:19,attenuation:20,radius:23,radiance:24,equation:27,unit:28,scope:29,shadow:31,on:32,scoped:33,shadows:34,intensity:35,diffuseColor:36,specularColor:39},read:(i,e)=>({position:[i[e+0],i[e+1],i[e+2],i[e+3]],ambient:[i[e+4],i[e+5],i[e+6]],spotExponent:i[e+7],diffuse:[i[e+8],i[e+9],i[e+10]],spotCutoff:i[e+11],specular:[i[e+12],i[e+13],i[e+14]],spotCosCutoff:i[e+15],spotDirection:[i[e+16],i[e+17],i[e+18]],beamWidth:i[e+19],attenuation:[i[e+20],i[e+21],i[e+22]],radius:i[e+23],radiance:[i[e+24],i[e+25],i[e+26]],equation:["opengl","x3d","gltf"][i[e+27]],unit:i[e+28],scope:[i[e+29],i[e+30]],shadow:i[e+31],on:i[e+32]>0,scoped:i[e+33]>0,shadows:i[e+34]>0,intensity:i[e+35],diffuseColor:[i[e+36],i[e+37],i[e+38]],specularColor:[i[e+39],i[e+40],i[e+41]]}),compute(i,e){i[e+8]=i[e+35]*i[e+36],i[e+9]=i[e+35]*i[e+37],i[e+10]=i[e+35]*i[e+38],i[e+12]=i[e+35]*i[e+39],i[e+13]=i[e+35]*i[e+40],i[e+14]=i[e+35]*i[e+41],i[e+24]=i[e+35]*(+(i[e+27]===1)?i[e+36]:3.141592653589793*(+(i[e+36]<=.04045)?i[e+36]/12.92:((Math.abs(i[e+36])+.055)/1.055)**2.4)),i[e+25]=i[e+35]*(+(i[e+27]===1)?i[e+37]:3.141592653589793*(+(i[e+37]<=.04045)?i[e+37]/12.92:((Math.abs(i[e+37])+.055)/1.055)**2.4)),i[e+26]=i[e+35]*(+(i[e+27]===1)?i[e+38]:3.141592653589793*(+(i[e+38]<=.04045)?i[e+38]/12.92:((Math.abs(i[e+38])+.055)/1.055)**2.4)),i[e+15]=Math.cos(i[e+11]*.017453292519943295)}},Yh={Kind:Float64Array,width:13,vec4s:0,at:{positions:0,normals:1,uvs:2,colors:3,uvs2:4,triangles:5,lines:6,points:7,faceOfTriangle:8,creaseAngle:9,origin:10},read:(i,e)=>({positions:i[e+0],normals:i[e+1],uvs:i[e+2],colors:i[e+3],uvs2:i[e+4],triangles:i[e+5],lines:i[e+6],points:i[e+7],faceOfTriangle:i[e+8],creaseAngle:i[e+9],origin:[i[e+10],i[e+11],i[e+12]]})};var Sp=["eye","target","up"];function Ns(i,e){let{field:t}=e.rule,n=Number(e.value);if(t==="fovy")return{...i,fovy:n};let r=Sp.find(a=>a===t),s=r?{...i,[r]:$n(i[r],e)}:{...i,eye:vw(i,{...Tp(i),[t]:n})};return s.up.some(Boolean)&&s.eye.some((a,l)=>a!==s.target[l])?s:void 0}function Mp(i,e){for(let[t,n]of Object.entries({...Tp(e),fovy:e.fovy}))Li({target:i,field:t,index:null},n);for(let t of Sp)for(let[n,r]of e[t].entries())Li({target:i,field:t,index:n},r)}function Tp({eye:i,target:e,up:t}){let n=new R(...i).sub(new R(...e)),[r,s,o]=Ap(t).map(a=>a.dot(n));return{azimuth:rt.radToDeg(Math.atan2(r,o)),elevation:rt.radToDeg(Math.atan2(s,Math.hypot(r,o))),distance:n.length()}}function vw({target:i,up:e},t){let{maxElevation:n}=Xh,r=rt.degToRad(t.azimuth),s=rt.degToRad(rt.clamp(t.elevation,-n,n)),[o,a,l]=Ap(e);return new R(...i).addScaledVector(o,t.distance*Math.sin(r)*Math.cos(s)).addScaledVector(a,t.distance*Math.sin(s)).addScaledVector(l,t.distance*Math.cos(r)*Math.cos(s)).toArray()}function Ap(i){let e=new R(...i).normalize(),n=Math.abs(e.z)>=Xh.minCosineAlongZ?new R(0,-e.z,0):new R(0,0,1);return n.projectOnPlane(e).normalize(),[e.clone().cross(n),e,n]}function Cp(i,e,t){let n=t?_w(i,e):[];if(n.length>=3)return n;let r=Ep(i,e,6);return r.length>2?r:Ep(i,e,8)}function Ep(i,e,t){let n=+`1e${ol((e-i)/t)}`,s=[1,2,5,10,20].map(c=>c*n).find(c=>(e-i)/c<=t)??e-i,o=ol(Math.max(Math.abs(i),Math.abs(e))),a=Math.floor(Math.log10(s)+1e-9),l=a>=-4&&o<=6;return Rp(Math.ceil(i/s-1e-9),Math.floor(e/s+1e-9)).map(c=>{let h=c*s;return l?[h,h.toFixed(Math.max(-a,0))]:[h,xw(h,o-a+1)]})}function _w(i,e){let t=(o,a)=>Rp(ol(i),Math.ceil(Math.log10(e))).filter(l=>l%o===0).flatMap(l=>a.map(c=>+`${c}e${l}`)).filter(l=>i*.999999999<=l&&l<=e*1.000000001),n=t(1,[1]).length,r=n<3?t(1,[1,2,5]):t(Math.ceil(n/8),[1]),s=r.every(o=>Math.abs(ol(o))<=4);return r.map(o=>[o,s?String(o):o.toExponential(0).replace("+","")])}function xw(i,e){let t=Math.min(Math.max(e,1),100),[n,r]=i.toExponential(t-1).split("e"),s=Number(r),o=a=>a.includes(".")?a.replace(/\.?0*$/,""):a;return s>=-4&&s<t?o(i.toFixed(t-1-s)):`${o(n)}e${r[0]}${r.slice(1).padStart(2,"0")}`}function ol(i){return Math.floor(Math.log10(i))}function Rp(i,e){return Array.from({length:Math.max(e-i+1,0)},(t,n)=>i+n)}function al(i,e,t){let n=i.limits[e];for(let r of t){if(r.rule.kind!=="limits"||r.rule.target!==e)continue;let s=Math.abs(Number(r.value));n=i.norm==="symmetric"?[-s,s]:$n(n,r)}return n}function $h({norm:i},[e,t]){return e<t&&(i!=="log"||e>0)}function Kh(i,e){let n=e.some(({rule:r})=>r.kind==="limits"&&r.target in i.limits)?Zh(i,e):void 0;return n&&$h(i,n)?n:void 0}function Os({norm:i},e){return i==="log"?Math.log10(e):e}function Ip(i,e,t){let n=e.flatMap(r=>r.scales);return i.flatMap(r=>{let s=new Map;e.some(({keptBars:o})=>o.includes(r.key))&&s.set("",r);for(let o of n.filter(a=>a.bars.includes(r.key))){let a=Kh(o,t);!a||`${a}`==`${Zh(o,[])}`?s.set("",r):s.set(`${a}`,yw(r,o,a))}return s.size?[...s.values()]:[r]})}function Zh(i,e){let t=Object.keys(i.limits).map(n=>al(i,n,e));return[Math.min(...t.map(([n])=>n)),Math.max(...t.map(([,n])=>n))]}function yw(i,e,t){let[n,r]=Zh(e,[]).map(c=>Os(e,c)),[s,o]=t.map(c=>Os(e,c)),a=c=>(c-s)/(o-s),l=Cp(...t,e.norm==="log");return{...i,ticks:l.map(([c,h])=>[a(Os(e,c)),h]),isolines:i.isolines.map(c=>a(n+c*(r-n))).filter(c=>c>=0&&c<=1)}}function jh(i,e,t){let n={...i};for(let{rule:r,value:s}of t)r.kind==="transform"&&(n.carrier=e.carrier),r.kind==="lens"&&(r.field==="projection"?n.orthographic=s==="orthographic":n[r.field]=s===Ki?null:Number(s));return n}function Pp({near:i,far:e,orthographic:t}){return i!==null&&e!==null&&i>=e?!1:t||[i,e].every(n=>n===null||n>0)}function Lp(i,e,t){let n={...i};for(let r of t){let{rule:s,value:o}=r;if(s.kind==="plane")n.clipPlanes=n.clipPlanes.map(([a,l,c,h],u)=>[a,l,c,u===s.index?-Number(o)*Math.hypot(a,l,c):h]);else if(s.kind==="switch"&&!o){let a=e.lights[s.target];n.activeLights=n.activeLights.filter(([l])=>l!==a)}else if(s.kind==="switch"){let a=i.unlitLights?.filter(([l])=>l===e.lights[s.target]);n.activeLights=[...n.activeLights,...a??[]].sort((l,c)=>+(l[1]<0)-+(c[1]<0))}else s.kind==="scene"&&s.field==="ambient"?n.ambient=$n(n.ambient,r):s.kind==="scene"&&(n.exposure=Number(o))}return n}function Dp(i,e,t){let n=i;for(let r of t){let{rule:s}=r;if(s.kind!=="uniform")continue;let o=e.shaders[s.target],a=n[o],[l,...c]=s.uniform.split(/[.[\]]+/).filter(Boolean);if(!a||!(l in a.uniforms))continue;let h={...a.uniforms,[l]:Jh(a.uniforms[l],c,r)};n=n.with(o,{...a,uniforms:h})}return n}function Jh(i,[e,...t],n){return typeof i=="number"?Wr(n.value)[0]:Array.isArray(i)?e===void 0?$n(i,n):i:i&&"elements"in i?{elements:i.elements.map((s,o)=>o===Number(e)?Jh(s,t,n):s)}:i&&"fields"in i&&e in i.fields?{fields:{...i.fields,[e]:Jh(i.fields[e],t,n)}}:i}function Np(i,e){let t=i.get("_targets");if(!t)return[];let n=[],r=new Map;for(let s of e){let{rule:o}=s;if(o.kind==="row"){let a=Up(o,s);n.push({preview:s,table:o.table,row:t[o.table][o.target],cells:()=>a})}else if(o.kind==="transform"){let a=i.get(`_transform_${o.target}`),l=r.get(o.target)??a??o.parts,c=o.field,h={...l,[c]:$n(l[c],s)};r.set(o.target,h),n.push({preview:s,row:t.nodes[o.target],part:c,parts:ww(h)})}}return[...n,...bw(i,e)]}function Op(i,e,t,n){let r=new Map(Up(i,e)),s=o=>r.get(o)??t.numbers[n*t.format.width+o];return i.nonzero.length>0&&i.nonzero.every(o=>s(o)===0)}function Up({writes:i,constants:e},{value:t}){let n=Wr(t);return[...i.map(([r,s])=>[r,n[s]]),...e]}function bw(i,e){return(i.get("_scales")?.scales??[]).flatMap(t=>{let n=Kh(t,e),r=e.findLast(({rule:l})=>l.kind==="limits"&&l.target in t.limits);if(!n||!r)return[];let[s,o]=n.map(l=>Os(t,l)),a=l=>{let[c,h]=Rr.read(l,0).scale;return[[Rr.at.start,(s-c)/h],[Rr.at.range,(o-s)/h]]};return t.rows.map(l=>({preview:r,table:"colorings",row:l,cells:a}))})}function ww({translation:i,rotation:e,scaling:t,shear:n}){let[r,s,o]=e.map(rt.degToRad),a=new Wt().setFromEuler(new On(r,s,o,"ZYX"));return[...i,...a.toArray(),...t,...n]}var Fp={_camera:jh,_lighting:Lp,_shaders:Dp},Ir=class i{constructor(e,t,n,r,s,o){this.kernelModel=e;this.orbit=t;this.drawList=n;this.isKernelLost=r;this.onChange=s;this.model=Object.create(e,{get:{value:a=>this.get(a)}}),to(this,o),this.update()}kernelModel;orbit;drawList;isKernelLost;onChange;model;previews=[];results=new Map;get isActive(){return this.previews.length>0}get tableEdits(){return this.isActive?Np(this.kernelModel,this.previews):[]}update(){let t=(this.isKernelLost()?[]:Yr()).filter(({rule:r})=>this.hasTarget(r));return t.length===this.previews.length&&t.every((r,s)=>r===this.previews[s])?!1:(this.previews=t,this.results=new Map,this.orbit.setPreviews(t.filter(({rule:r})=>r.kind==="pose")),!0)}onPreview(){this.update()&&this.onChange()}onReset(e){e===this.kernelModel.get("_targets")?.camera&&this.orbit.reset()}refuses(e){let{kernelModel:t}=this,{rule:n}=e,r=t.get("_targets");if(!r||!this.hasTarget(n))return!1;let o=[...this.previews.filter(a=>Dt(a.rule)!==Dt(n)),e];switch(n.kind){case"pose":return!Ns(this.orbit.pose,e);case"lens":return!Pp(jh(t.get("_camera"),r,o));case"limits":return this.scalesOf(n.target).some(a=>!$h(a,al(a,n.target,o)));case"row":return Op(n,e,this.drawList[n.table],r[n.table][n.target]);default:return!1}}withFieldOfView(e){let t=this.previews.find(({rule:n})=>n.kind==="pose"&&n.field==="fovy");return e&&t?Ns(e,t):e}get colorbars(){return i.colorbarsOf(this.kernelModel.get("_colorbars"),[this])}reportValues({near:e,far:t,orthographic:n}){let r=this.kernelModel.get("_targets")?.camera,s=n?"orthographic":"perspective";for(let[o,a]of Object.entries({near:e,far:t,projection:s}))r&&Li({target:r,field:o,index:null},a);for(let{rule:o}of this.previews.filter(({rule:a})=>a.kind==="limits"))for(let a of this.scalesOf(o.target)){let l=al(a,o.target,this.previews);for(let[c,h]of l.entries())Li({...o,index:c},h)}}static colorbarsOf(e,t){let n=t.flatMap(s=>s.previews);if(!n.some(({rule:s})=>s.kind==="limits"))return e;let r=t.flatMap(s=>s.kernelModel.get("_scales")??[]);return Ip(e,r,n)}get(e){let t=this.kernelModel.get(e),n=this.isActive&&e in Fp&&this.kernelModel.get("_targets");return n?(this.results.get(e)?.kernel!==t&&this.results.set(e,{kernel:t,result:Fp[e](t,n,this.previews)}),this.results.get(e)?.result):t}scalesOf(e){return(this.kernelModel.get("_scales")?.scales??[]).filter(({limits:n})=>e in n)}hasTarget(e){let t=this.kernelModel.get("_targets");if(!t)return!1;switch(e.kind){case"row":return e.target in t[e.table];case"switch":return e.target in t.lights;case"transform":return e.target in t.nodes;case"uniform":return e.target in t.shaders;case"limits":return this.scalesOf(e.target).length>0;case"plane":case"scene":return e.target===t.scene;default:return e.target===t.camera}}};function Pr(i,e,t){let n=i.clone().sub(e).normalize(),r=t.clone().normalize().cross(n);return r.lengthSq()<1e-20&&(Math.abs(n.x)<.9?r.set(1,0,0):r.set(0,1,0),r.projectOnPlane(n)),r.normalize(),[r,n.clone().cross(r),n]}function Us(i,e,t){let n=Math.max(t,i.room?.aspect??i.pageAspect??0),r=Math.tan(rt.degToRad(e.fovy)/2);return(i.widen?r/Math.min(n,1):r)*(n/t)}function Lr(i,e,t){return Math.min(e,t)<Bt.smallest?0:Math.min(i,Math.floor(e*Bt.percent/100))}function Qh(i,e,t){return i.room?[0,0,1-Lr(i.room.width,e,t)/Math.max(e,1),1]:i.viewport}function Fs(i,e,t,n,r){let s=[-e,e,t,-t,n,r];return i?new _e().makeOrthographic(...s):new _e().makePerspective(...s)}function ll(i,e,t,n,r,s=()=>!1,o=globalThis.devicePixelRatio??1){let{orthographic:a}=i,l=t.placements[i.carrier]?.world??new _e().fromArray(i.parent),c=new R(...e.eye).applyMatrix4(l),h=new R(...e.target).applyMatrix4(l),u=new R(...e.up).applyMatrix3(new Me().setFromMatrix4(l)),d=Pr(c,h,u),f=new _e().makeBasis(...d);f.setPosition(c).invert();let p=c.distanceTo(h)||1;t.turnBillboards(f);let{items:v}=t,m=Ew(i,Tw(v,f),p),g=v.some(L=>L.placement.visible&&s(L)),[b,A]=g?Cw(i,m,p):m,[M,E]=n.map(L=>Math.round(L/o)),S=Sw(Qh(i,M,E),n),_=S[2]/S[3],w=Us(i,e,_)*(a?p:b),N=Fs(a,w*_,w,b,A),I=f.clone().invert().transpose(),O=r.map(([L,V,W,Z])=>{let k=rp*p*Math.hypot(L,V,W);return new He(L,V,W,Z+k).applyMatrix4(I)}),z={view:f,projection:N,viewport:S,distance:p,near:b,far:A,clipPlanes:O,orthographic:a};return Mw(v,z),z}function Sw([i,e,t,n],r){let s=Math.round(i*r[0]),o=Math.round(e*r[1]),a=Math.round((i+t)*r[0]),l=Math.round((e+n)*r[1]);return[s,o,Math.max(a-s,1),Math.max(l-o,1)]}function Mw(i,e){let{projection:t,viewport:n,orthographic:r,distance:s}=e,o=sp*2/(t.elements[5]*n[3]),a=r?new _e().makeTranslation(0,0,Math.min(o,zh*s)):new _e().scale(new R().setScalar(1-Math.min(o,zh)));for(let l of i)l.isEdges&&l.modelView.premultiply(a)}function Tw(i,e){let t=1/0,n=-1/0;for(let r of i){if(!r.placement.visible)continue;let{box:s,originMatrix:o}=r.instances??r.meshData;r.modelView.multiplyMatrices(e,r.placement.world),o&&r.modelView.multiply(o);let a=r.modelView.elements,l=Aw(r)+Math.abs(a[2]*s[3])+Math.abs(a[6]*s[4])+Math.abs(a[10]*s[5]);r.centerDepth=-(a[2]*s[0]+a[6]*s[1]+a[10]*s[2]+a[14]),r.nearestDepth=r.centerDepth-l,t=Math.min(t,r.nearestDepth),n=Math.max(n,r.centerDepth+l)}return t<=n?[t,n]:null}function Aw({shape:i,modelView:e}){if(!i.pointRadius)return 0;let t=new R().setFromMatrixScale(e).toArray().filter(Boolean),n=e.elements,r=Math.abs(n[2])+Math.abs(n[6])+Math.abs(n[10]);return i.pointRadius*Math.max(r/Math.min(...t),1)}function Ew(i,e,t){let[n,r]=e??[t/100,t*100],s=Math.max(r-n,t)/100,o=i.far??Math.max(r,i.near??0,t/100)+s;if(i.near!==null)return[i.near,o];if(i.orthographic)return[Math.min(n,o)-s,o];let a=rt.clamp(t/100,o*1e-6,o*.001);return[Math.min(Math.max(n-s,a),o*.99),o]}function Cw(i,[e,t],n){let r=i.orthographic?qh.orthographic:qh.perspective,s=Math.max(t-e,n)*r,o=i.orthographic?e-s:Math.min(e,n/100);return[i.near??o,i.far??t+s]}var Rw='"DejaVu Sans", Verdana, sans-serif',Iw={left:0,center:.5,right:1};function Vp(i,e,t,n,r){let[s,o,a,l]=n.viewport.map(h=>h/devicePixelRatio);i.save(),i.scale(devicePixelRatio,devicePixelRatio);let c=[];for(let{visible:h,node:u,world:d}of t.captioned){if(!h)continue;let f=t.nodes.get(u).captions;for(let p of e[f]){let v=new He(...p.position,1).applyMatrix4(d).applyMatrix4(n.view),{x:m,y:g,w:b}=v.clone().applyMatrix4(n.projection);if(Math.max(Math.abs(m),Math.abs(g))>=b||n.clipPlanes.some(S=>S.dot(v)<0))continue;let M=s+(1+m/b)*a/2,E=o+(1-g/b)*l/2;c.push({caption:p,lines:Pw(i,p,M,E)})}}for(let{caption:h,lines:u}of Lw(c)){Bs(i,h.size,r,h.color);for(let{line:d,left:f,centerY:p,size:v}of u)eu(i,d,f,p,v)}i.restore()}function Bs(i,e,t,n=null){i.font=cl(e),i.textBaseline="middle",i.fillStyle=n?Bp(n):Nw(i.canvas,t),i.strokeStyle=Wp(t)?"transparent":Bp(t),i.lineWidth=2*Hn.rim,i.lineJoin="round"}function kp(i,e,t,n){i.strokeText(e,t,n),i.fillText(e,t,n)}function zp(i,e,t){i.save();let n=e.reduce((r,s)=>r+Gp(i,s,t),0);return i.restore(),n}function eu(i,e,t,n,r,s="left"){let o=t-Iw[s]*zp(i,e,r),a=n+Hn.baseline*r;i.save(),i.textBaseline="alphabetic",i.textAlign="center";for(let l of["strokeText","fillText"]){let c=o;for(let h of e){let u=Gp(i,h,r);if(typeof h=="string")i.font=cl(r),i[l](h,c+u/2,a);else for(let d of h.runs)i.font=cl(r*d.size,d.italic,d.bold),i[l](d.text,c+d.x*r,a-d.y*r);c+=u}}i.restore()}function Gp(i,e,t){return typeof e!="string"?e.width*t:(i.font=cl(t),i.measureText(e).width)}function Pw(i,{lines:e,side:t,size:n},r,s){let[o,a]=t,l=e.flat().some(u=>typeof u!="string"),c=n*(l?Hn.tall:Hn.leading),h=s+a*Hn.gap+(a-1)*e.length*c/2;return e.map((u,d)=>{let f=zp(i,u,n),p=r+o*Hn.gap+(o-1)*f/2;return{line:u,left:p,centerY:h+(d+.5)*c,width:f,size:n}})}function Lw(i){let e=i.filter(({caption:s})=>s.priority===null),t=i.filter(({caption:s})=>s.priority!==null);t.sort((s,o)=>(o.caption.priority??0)-(s.caption.priority??0));let n=e.flatMap(({lines:s})=>s),r=[];for(let s of t)s.lines.some(o=>n.some(a=>Dw(o,a)))||(n.push(...s.lines),r.push(s));return[...r,...e]}function Dw(i,e){return Math.abs(i.centerY-e.centerY)<(i.size+e.size)/2&&i.left<e.left+e.width+Hn.clearance&&e.left<i.left+i.width+Hn.clearance}function Wp(i){return i[3]<Hn.transparent}function Nw(i,e){return(Wp(e)?Ow(i):!Hp(e))?"#eee":"#111"}function Ow(i){let e=getComputedStyle(i).color.match(/[\d.]+/g)??[];return Hp(e.map(t=>Number(t)/255))}function Hp([i,e,t]){return(2*i+5*e+t)/8>.5}function cl(i,e=!1,t=!1){return`${e?"italic":"normal"} ${t?"bold":"normal"} ${i}px ${Rw}`}function Bp(i){return`rgb(${i.slice(0,3).map(e=>Math.round(255*e))})`}var Yi=class{constructor(e,t,n){this.context=e;this.size=t;this.formulas=n}context;size;formulas;write(e,t,n,r,s=1/0){let{context:o,formulas:a}=this;Object.hasOwn(a,e)?eu(o,a[e],t,n-1,this.size,r):(o.textAlign=r,kp(o,this.ellipsize(e,s),t,n))}writeUpwards(e,t,n,r){this.context.save(),this.context.transform(0,-1,1,0,t,n),this.write(e,0,0,"center",r),this.context.restore()}ellipsize(e,t){let n=s=>this.context.measureText(s).width<=t;if(!e||n(e))return e;let r=[...e].slice(0,t);for(;r.length&&!n(`${r.join("")}\u2026`);)r.pop();return`${r.join("")}\u2026`}};var Uw="#111";function hl(i){return tu(i.map(e=>e.width))}function ul(i,e,t,n){let r=Math.round(i.canvas.width/devicePixelRatio),s=Math.round(i.canvas.height/devicePixelRatio),o=Lr(hl(e),r,s);if(!o)return;let{widths:a,zoom:l}=Fw(e,o);i.save(),i.scale(devicePixelRatio*l,devicePixelRatio*l),Bs(i,Bt.font,n),i.imageSmoothingEnabled=!1;let c=Math.round(s/l),h=(r-o)/l;e.forEach((u,d)=>{let f=h+a[d]-Bt.margin,p=t.resource(u.colormap)?.bitmap;u.is_legend?Vw(i,u,p,Math.round(h),f,c):Bw(i,u,p,Math.round(f),c),h+=a[d]}),i.restore()}function Fw(i,e){let t=hl(i)-e,n=tu(i.map(o=>o.width-o.min_width)),r=n?Math.min(t/n,1):0,s=i.map(o=>o.width-r*(o.width-o.min_width));return{widths:s,zoom:t>n?e/tu(s):1}}function Bw(i,e,t,n,r){let{margin:s,tick:o,line:a,width:l}=Bt,c=e.is_title_beside,h=Math.min(Bt.tallest,r-8*s),u=Math.floor((r-h)/2)+(c?0:s),d=n-(c?e.title_lines.length*a:0),f=new Yi(i,Bt.font,e.formulas);e.title_lines.forEach((g,b)=>{if(c){let A=d+o+(b+.5)*a+1;f.writeUpwards(g,A,u+h/2,r-s)}else f.write(g,d,u-s-o,"right")});let p=g=>u+Math.round((1-g)*(h-1)),v=d-l,m=1/0;for(let[g,b]of e.ticks){let A=p(g);Math.abs(g-m)*h>=Bt.font&&(f.write(b,v-Bt.gap,A+1,"right"),m=g),i.fillRect(v-o,A,o,1)}Xp(i,v,u,l,h);for(let g of e.isolines)i.fillRect(d,p(g),o-1,1);i.save(),t&&(i.save(),i.transform(0,-1,1,0,v,u+h),i.drawImage(t,0,0,t.width,1,0,0,h,l),i.restore()),i.fillStyle=Uw;for(let g of e.isolines)i.fillRect(v,p(g),l,1);i.restore()}function Vw(i,{ticks:e,title_lines:t,formulas:n},r,s,o,a){let{margin:l,tick:c,line:h,row:u,width:d,gap:f}=Bt,p=t.length*h+c,v=Math.max(Math.floor((a-4*l-p)/u),2),m=e.length<=v?e:e.slice(0,v-1),g=Math.floor((a-p-Math.min(e.length,v)*u)/2),b=o-s+c,A=new Yi(i,Bt.font,n);t.forEach((S,_)=>{let w=g+(_+.5)*h+1;A.write(S,s,w,"left",b)});let M=g+p+Math.floor(u/2);for(let[S,_]of m){let w=[s+1,M-d/2,d,d];if(Xp(i,...w),r){let N=Math.min(Math.floor(S*r.width),r.width-1);i.drawImage(r,N,0,1,1,...w)}A.write(_,s+d+f,M+1,"left",b-d-f),M+=u}let E=e.length-m.length;E&&A.write(`+${E} more`,s,M+1,"left")}function Xp(i,e,t,n,r){for(let s of[t-1,t+r])i.fillRect(e-1,s,n+2,1);for(let s of[e-1,e+n])i.fillRect(s,t,1,r)}function tu(i){return i.reduce((e,t)=>e+t,0)}var qp=rt.degToRad(hp),kw=200,Yp=1e5,Dr=class{constructor(e,t){this.model=e;this.viewId=t;this.kernelCamera=e.get("_camera"),this.pose=this.basePose=this.kernelCamera.pose}model;viewId;pose;isDragging=!1;basePose;previews=[];absorbed=new WeakSet;isAheadOfSliders=!1;kernelCamera;reportCount=0;pendingReport;endTimer=0;listeners=new Set;onChange(e,t){this.listeners.add(e),t.addEventListener("abort",()=>this.listeners.delete(e))}syncFromKernel(){let e=this.kernelCamera,t=this.model.get("_camera");this.kernelCamera=t;let n=t.origin?.view===this.viewId,r=n&&t.origin?.serial===this.reportCount,s=n&&t.isFromDrag,o=JSON.stringify(t.pose)!==JSON.stringify(e.pose),a=r||o&&!s&&!this.isAheadOfSliders,l=t.id!==e.id;(l||r)&&(this.isAheadOfSliders=!1),!(!(l||a&&!this.isDragging)||JSON.stringify(t.pose)===JSON.stringify(this.basePose))&&(this.basePose=t.pose,this.applyPreviews(this.basePose,this.previews))}setPreviews(e){let t=this.previews;this.previews=e;let n=e.map(({rule:o})=>Dt(o)),r=t.some(({rule:o})=>!n.includes(Dt(o))),s=e.filter(o=>!t.includes(o));r?this.applyPreviews(this.basePose,e):this.applyPreviews(this.pose,s)}turn(e,t){let{eye:n,target:r,up:s}=this.poseVectors(),[o,,a]=Pr(n,r,s),l=Math.asin(rt.clamp(a.dot(s),-1,1)),c=rt.clamp(l+t,-qp,qp)-l;n.sub(r).applyAxisAngle(o,-c).applyAxisAngle(s,e).add(r),this.move({eye:n.toArray()},"direction")}zoom(e){let{eye:t,target:n}=this.poseVectors(),r=this.kernelCamera.home,s=new R(...r.eye).distanceTo(new R(...r.target)),o=t.distanceTo(n);(e<1?o>s/Yp:o<s*Yp)&&this.move({eye:t.sub(n).multiplyScalar(e).add(n).toArray()},"distance")}pan(e,t,n,r){let{eye:s,target:o,up:a}=this.poseVectors(),[l,c]=Pr(s,o,a),h=Qh(this.kernelCamera,n,r),u=h[2]*n,d=h[3]*r,f=Us(this.kernelCamera,this.pose,u/d)*s.distanceTo(o),p=l.multiplyScalar(-e).addScaledVector(c,t);p.multiplyScalar(2*f/d),this.move({eye:s.add(p).toArray(),target:o.add(p).toArray()},"target")}reset(){let e=this.model.get("_targets")?.camera;this.absorbPreviews(),e&&_c(e),this.move(this.kernelCamera.home,"all"),this.endMove()}endDrag(){this.isDragging&&this.move({}),this.isDragging=!1,this.endMove()}endMove(){this.isDragging||(clearTimeout(this.endTimer),this.pendingReport&&this.model.send({type:"orbit",...this.pendingReport}),this.pendingReport=void 0)}setPose(e){let t=JSON.stringify(e)!==JSON.stringify(this.pose);if(this.pose=e,!t)return;for(let r of this.listeners)r();let n=this.model.get("_targets")?.camera;n&&Mp(n,e)}applyPreviews(e,t){let n=t.filter(r=>!this.absorbed.has(r));this.setPose(n.reduce((r,s)=>Ns(r,s)??r,e))}absorbPreviews(){for(let e of this.previews)this.absorbed.add(e);this.isAheadOfSliders||=this.previews.length>0,this.basePose=this.pose}poseVectors(){let{eye:e,target:t,up:n}=this.pose;return{eye:new R(...e),target:new R(...t),up:new R(...n).normalize()}}move(e,...t){this.absorbPreviews(),this.basePose={...this.pose,...e},this.setPose(this.basePose);let n={view:this.viewId,serial:++this.reportCount},r=[...new Set([...this.pendingReport?.moved??[],...t])];this.pendingReport={camera:this.kernelCamera.id,pose:this.pose,moved:r,origin:n},this.model.set("_drag",this.pendingReport),this.model.save_changes(),clearTimeout(this.endTimer),this.endTimer=setTimeout(()=>this.endMove(),kw)}};var zw=1e3,Gw=8<<20,Nr=class{constructor(e,t,n,r){this.model=e;this.canvas=t;this.maySend=n;this.paintOver=r}model;canvas;maySend;paintOver;timer=0;countAtLastSend=-1;isWaitingForKernel=!1;lastPng=new Uint8Array;schedule(){this.cancel(),this.timer=setTimeout(()=>this.send(),zw)}cancel(){this.isWaitingForKernel=!1,clearTimeout(this.timer)}syncFromKernel(){this.model.get("_still")==="fresh"&&(this.lastPng=new Uint8Array);let t=this.countAtLastSend!==this.model.get("_stills");this.isWaitingForKernel&&t&&this.schedule()}send(){let{canvas:e,model:t}=this,{clientWidth:n,clientHeight:r}=e;if(this.isWaitingForKernel=this.countAtLastSend===t.get("_stills"),this.isWaitingForKernel||!n||!r||!this.maySend())return;let s=Object.assign(ce("canvas"),{width:n,height:r}),o=s.getContext("2d");o&&(o.drawImage(e,0,0,n,r),this.paintOver?.(o),s.toBlob(async a=>{if(!a||a.size>Gw)return;let l=new Uint8Array(await a.arrayBuffer());!this.maySend()||Ww(l,this.lastPng)||(this.lastPng=l,this.countAtLastSend=t.get("_stills"),t.send({type:"rest"},void 0,[l.slice().buffer]))}))}};function Ww(i,e){return i.length===e.length&&i.every((t,n)=>t===e[n])}var dl=class{epoch=-1;time=0;paused=!1;speed=1;lastFrameMs;syncFromKernel(e){if(e.epoch===this.epoch)return!1;let{lastSet:t}=e;return e.time!==null?this.time=e.time:t&&t.epoch>this.epoch&&(this.time=t.time),this.epoch=e.epoch,this.paused=e.paused,this.speed=e.speed,e.time===null&&e.paused}tick(e){let t=(e-(this.lastFrameMs??e))/1e3,n=this.speed*Math.min(t,mp);return this.time+=n,this.lastFrameMs=e,n}suspend(){this.lastFrameMs=void 0}};var Hw=1e-12,fl=class{constructor(e){this.model=e}model;playheads=[];selectedId=-1;kernelPlayheads;get current(){let{playheads:e,selectedId:t}=this;return e.find(({id:r})=>r===t)??e.find(wi)??e[0]}get isRunning(){return this.playheads.some(wi)}get hasTriggers(){return this.playheads.some(e=>this.clipOf(e)?.triggers.length)}syncFromKernel(){let e=this.model.get("_playheads")??[];if(e===this.kernelPlayheads)return!1;this.kernelPlayheads=e;let t=this.playheads,n=[],r=[];this.playheads=e.map(s=>{let o=t.find(({id:l})=>l===s.id),a=Xw(s,o);return o&&o.kernel.playing!==s.playing&&(s.playing?n.push(a):r.push(a)),a});for(let s of n){this.selectedId=s.id;for(let o of this.conflictsWith(s))o.playing||Kp(o)}return r.some(({time:s,kernel:o})=>s!==o.time)}advance(e){let t=this.playheads.filter(wi),n=this.current;for(let r of t)$p(r,r.time+e*r.speed);return n&&t.includes(n)&&!wi(n)&&(this.selectedId=n.id),!t.every(wi)}scrub(e){let t=this.current,{duration:n}=t,r=e>n*(1-Hw)?n:e,s=(r-t.time)/(t.speed||1);for(let o of this.playheads.filter(({playing:a})=>a))$p(o,o.time+s*o.speed),o.moved=!0;return t.time=r,this.select(t),s}playExclusively(e){let t=this.playheads.find(n=>n.id===e);for(let n of this.conflictsWith(t))Kp(n);t.playing=!0,t.chosen=!0,wi(t)||(t.time=t.speed<0?t.duration:0),this.select(t)}restart(e){e.time=0,e.playing=!0,this.select(e)}triggeredBy(e){let t=n=>this.clipOf(n)?.triggers.some(r=>e.includes(r));return this.playheads.filter(n=>!wi(n)&&t(n))}clipTimes(e){let t=this.playheads.filter(({start:s})=>s);t.sort((s,o)=>(s.start?.order??0)-(o.start?.order??0));let n=this.playheads.filter(({start:s})=>!s),r=[];for(let s of[...t,...n]){let{moved:o,start:a,time:l,kernel:c}=s,h=o||!!a||l!==c.time,u=!e&&wi(s),d=this.clipOf(s);d&&(h||u)&&r.push([d,l])}return r}report(){let e={};for(let{id:t,serial:n,time:r,playing:s,chosen:o,moved:a,kernel:l}of this.playheads){let c=s!==l.playing;e[t]={serial:n,time:r,playing:s,chosen:o&&c&&s,switched:c,moved:a,selected:t===this.selectedId}}return e}select(e){this.selectedId=e.id,e.moved=!0,e.start=void 0}clipOf(e){return this.model.get("_clips")?.find(({id:t})=>t===e.id)}conflictsWith(e){let t=new Set(this.targetsOf(e));return this.playheads.filter(n=>n!==e&&this.targetsOf(n).some(r=>t.has(r)))}targetsOf(e){return this.clipOf(e)?.channels.map(({table:t,row:n})=>`${t} ${n}`)??[]}};function pl({time:i,speed:e,duration:t}){return(e<0?t-i:i)/Math.abs(e)}function Xw(i,e){let t={...i,kernel:i,chosen:!1,moved:!1};return i.start&&(t.time=i.start.time),e?.serial===i.serial&&((e.moved||e.time!==e.kernel.time)&&(t.time=e.time),t.moved=e.moved&&e.kernel.pose===i.pose),e?.kernel.playing===i.playing&&(t.playing=e.playing,t.chosen=e.chosen),t}function wi({playing:i,loop:e,time:t,speed:n,duration:r}){let s=n<0?t>0:t<r;return i&&r>0&&(e||s)}function $p(i,e){let{loop:t,duration:n}=i;t&&n>0?i.time=rt.euclideanModulo(e,n):i.time=rt.clamp(e,0,n),i.start=void 0}function Kp(i){i.playing=!1,i.time=i.kernel.time,i.moved=!1,i.start=void 0}var ml=class{constructor(e,t,n){this.model=e;this.isEndless=t;this.onChange=n;this.player=new fl(e)}model;isEndless;onChange;clock=new dl;player;author=Math.random();reportSerial=0;lastUserSerial=0;hasPlayed=!1;get isRunning(){return!this.clock.paused&&(this.isEndless()||this.player.isRunning)}get clockReport(){return{epoch:this.clock.epoch,time:this.clock.time,clips:this.player.report()}}get timelineState(){let{clock:e,player:t}=this,{current:n}=t;if(!(!n&&!this.isEndless()))return{isPlaying:this.isRunning,time:n?.time??e.time,duration:n?.duration,speed:e.speed,clips:t.playheads,clipId:n?.id}}syncFromKernel(){let e=this.model.get("_clock");e.answers?.author===this.author&&e.answers.serial<this.lastUserSerial&&(this.clock.epoch=e.epoch);let n=this.clock.syncFromKernel(e),r=this.player.syncFromKernel();(n||r)&&this.report()}pauseForReducedMotion(){this.hasPlayed||!this.isRunning||(this.hasPlayed=!0,this.clock.paused=matchMedia("(prefers-reduced-motion: reduce)").matches,this.clock.paused&&this.report({byUser:!0}))}tick(e,t){let{clock:n,model:r,player:s}=this;s.advance(n.tick(e))&&this.report(),t&&(r.set("_tick",this.clockReport),r.save_changes())}togglePlaying(){let{clock:e,player:t}=this;e.paused=this.isRunning;let{current:n}=t;if(!e.paused&&!t.isRunning&&n){let r=n.time;t.playExclusively(n.id),n.time!==r&&n.isOnClock&&!this.isEndless()&&(e.time=pl(n))}this.reportUserChange()}scrub(e){let{clock:t,player:n}=this,{current:r}=n,s=r?t.time+n.scrub(e):e;t.time=r?.isOnClock?pl(r):Math.max(s,0),t.paused=!0,this.reportUserChange({scrubbed:!0})}setSpeed(e){this.clock.speed=e,this.reportUserChange()}playClip(e){let{clock:t,player:n}=this;n.playExclusively(e);let{current:r}=n;r?.isOnClock&&(t.time=pl(r)),t.paused=!1,this.reportUserChange({scrubbed:r?.isOnClock})}triggerClips(e){let t=this.player.triggeredBy(e);if(t.length){for(let n of t)this.player.restart(n);this.clock.paused=!1,this.reportUserChange()}}reportUserChange({scrubbed:e=!1}={}){this.hasPlayed=!0,this.report({byUser:!0,scrubbed:e}),this.onChange()}report({byUser:e=!1,scrubbed:t=!1}={}){let{paused:n,speed:r}=this.clock,s={author:this.author,serial:++this.reportSerial};e&&(this.lastUserSerial=s.serial),this.model.set("_pause",{...this.clockReport,paused:n,speed:r,byUser:e,scrubbed:t,id:s}),this.model.save_changes()}};function Si(i){return i.buffer.slice(i.byteOffset,i.byteOffset+i.byteLength)}var Vt=class{constructor(e,t){this.name=e;this.format=t;this.numbers=new t.Kind(new ArrayBuffer(0))}name;format;numbers;count=0;baseBytes;recentPatch;patchCount=0;get(e){return this.format.read(this.numbers,e*this.format.width)}update(e){let t=`_${this.name}`,n=e.get(t),r=e.get(`${t}_recent`),s=e.get(`${t}_patches`);if(n!==this.baseBytes)this.numbers=new this.format.Kind(Si(n)),this.count=this.numbers.length/this.format.width,this.patchCount=0;else if(r===this.recentPatch&&s===this.patchCount)return!1;for(let o=this.patchCount;o<s;o++)this.applyPatch(e.get(`${t}_${o}`));return this.applyPatch(r),this.baseBytes=n,this.recentPatch=r,this.patchCount=s,!0}applyPatch(e){let{Kind:t,width:n}=this.format,r=new t(Si(e));for(let s=0;s<r.length;s+=n+1){let o=r[s];if(this.count=Math.max(this.count,o+1),this.count*n>this.numbers.length){let a=new t(new ArrayBuffer(2*this.count*n*r.BYTES_PER_ELEMENT));a.fill(-1).set(this.numbers),this.numbers=a}this.numbers.set(r.subarray(s+1,s+1+n),o*n)}}};var Zp={imageOrientation:"flipY",premultiplyAlpha:"none",colorSpaceConversion:"none"},gl=5,Vs=class i{constructor(e,t,n){this.id=e;this.flags=t;this.bytes=n}id;flags;bytes;static maxImageSide=()=>1/0;fullSize;bitmap;decoding;get isTranslucent(){return(this.flags&dp)!==0}get needsDecoding(){return(this.flags&up)!==0&&this.bitmap===void 0}asArray(e){return new e(this.bytes.buffer,this.bytes.byteOffset,this.bytes.length/4)}decode(){return this.decoding??=createImageBitmap(new Blob([this.bytes]),Zp).then(e=>this.shrinkToLimit(e)).catch(()=>null).then(e=>{this.bitmap=e}),this.decoding}async shrinkToLimit(e){let{width:t,height:n}=e,r=i.maxImageSide();return t<=r&&n<=r?e:(this.fullSize=[t,n],e.close(),createImageBitmap(new Blob([this.bytes]),{...Zp,resizeWidth:Math.min(t,r),resizeHeight:Math.min(n,r),resizeQuality:"high"}))}};function jp(i,e){let t=new Uint32Array(gl+e.length);return t.set([i,0,0,e.byteLength,e.byteLength]),new Float32Array(t.buffer).set(e,gl),new DataView(t.buffer)}var Jp=new WeakMap,vl=class i{constructor(e){this.source=e}source;resources=new Map;pieced=new Map;packs=[];static of(e){let t=Jp.get(e)??new i(e);return Jp.set(e,t),t}get(e){return this.resources.get(e)}update(){let e=new Set,t=[],n=this.source.get("_packs")??0;for(let r=0;r<n;r++){let s=this.source.get(`_pack${r}`);if(!(!s||s===this.packs[r]?.bytes)){for(let o of this.packs[r]?.ids??[])e.add(o);this.packs[r]={bytes:s,ids:this.readPack(s)},t.push(this.packs[r].ids)}}for(let r of t.flat())e.delete(r);for(let r of e)this.resources.delete(r),this.pieced.delete(r)}readPack(e){let t=e.byteOffset%4===0,n=t?e.buffer:Si(e),r=new Uint32Array(n,t?e.byteOffset:0,e.byteLength/4),s=[],o=0;for(;o<r.length;){let[a,l,c,h,u]=r.subarray(o,o+gl);o+=gl;let d=new Uint8Array(n,r.byteOffset+4*o,h);o+=Math.ceil(h/4),s.push(a);let f=h===u?d:this.addPiece(a,d,c,u);if(!f)continue;let p=this.resources.get(a);p?p.bytes=f:this.resources.set(a,new Vs(a,l,f))}return s}addPiece(e,t,n,r){let s=this.pieced.get(e)??{bytes:new Uint8Array(r),pieceLengths:new Map};return this.pieced.set(e,s),s.bytes.set(t,n),s.pieceLengths.set(n,t.length),[...s.pieceLengths.values()].reduce((a,l)=>a+l)===r?s.bytes:void 0}};var _l=`#define VW_PI 3.14159265

uniform mat3 vw_toSky;  // the rotation from eye space to the panorama's

// Return where an eye-space unit vector is in an equirectangular image: across, and down.
vec2 vw_panoramaUv(vec3 direction) {
  direction = vw_toSky * direction;
  float longitude = atan(direction.x, 1e-20 - direction.z);
  float colatitude = acos(clamp(direction.y, -1.0, 1.0));
  return vec2(0.5 + longitude / (2.0 * VW_PI), colatitude / VW_PI);
}
`;var Yw=[-1,-1,1,3,-1,1,-1,3,1],$w=`
in vec4 position;
out vec2 ndc;
void main() {
  gl_Position = position;
  ndc = position.xy;
}`,Kw=`
precision highp float;
uniform highp sampler2D map;
in vec2 ndc;
out vec4 color;
`,$i=class extends Xt{constructor(e,t=[]){let n=new wt(new Float32Array(Yw),3),r=["map",...t];super(new Qt().setAttribute("position",n),new ri({glslVersion:"300 es",vertexShader:$w,fragmentShader:Kw+e,uniforms:Object.fromEntries(r.map(s=>[s,{value:null}])),blending:si,depthTest:!1})),this.frustumCulled=!1}setUniforms(e){for(let[t,n]of Object.entries(e))this.material.uniforms[t].value=n;return this}};function Qp(){return new $i("void main() { color = texelFetch(map, ivec2(gl_FragCoord), 0); }")}function em(){let i=new $i("void main() { color = vec4(1.0); }");return i.material.setValues({depthTest:!0,depthFunc:pi,depthWrite:!1,blending:Fn,blendSrc:Bn,blendDst:vn,blendSrcAlpha:vn,blendDstAlpha:Bn}),i}function tm(){let i=`${_l}
    uniform vec2 tanHalfFov;  // half the picture's width and height at unit distance
    void main() {
      vec2 uv = vw_panoramaUv(normalize(vec3(ndc * tanHalfFov, -1.0)));
      color = vec4(textureLod(map, vec2(uv.x, 1.0 - uv.y), 0.0).rgb, 1.0);
    }`;return new $i(i,["tanHalfFov","vw_toSky"])}var kt={textureSize:2048,pictureSize:2048,pointSize:1},xl=3e6;function nm(i){kt.textureSize=i.getParameter(i.MAX_TEXTURE_SIZE),kt.pictureSize=Math.min(kt.textureSize,i.getParameter(i.MAX_RENDERBUFFER_SIZE),...i.getParameter(i.MAX_VIEWPORT_DIMS)),kt.pointSize=i.getParameter(i.ALIASED_POINT_SIZE_RANGE)[1]}function Or(){return kt.textureSize<4096?11:12}function ks(i,e,t){return`${i} of ${e.join(" \xD7 ")} is too large for this graphics card, so it is reduced to ${t.join(" \xD7 ")}. view.snapshot() draws it in full.`}function yl(i){return`This graphics card cannot hold so many ${i}, so shapes are missing. view.snapshot() draws them all.`}function nu(i){let e=i.getError();if(!e||i.isContextLost())return;for(;i.getError()&&!i.isContextLost(););return`This graphics card ${e===i.OUT_OF_MEMORY?"ran out of memory":`gave WebGL error 0x${e.toString(16)}`}, so parts of the picture may be missing. view.snapshot() draws the scene without the card.`}Ge.enabled=!1;var Zw=500,im=192,on=[0,0,0,0],wl=new Set,bl;Vs.maxImageSide=()=>Ur.get()?kt.textureSize:1/0;var Ur=class i{renderer=new il({alpha:!0,antialias:!1});isSoftware=Jw(this.gl);skyMesh=tm();opaqueAlphaMesh=em();peelTargets=[zs(),zs(),zs()];countTarget=new et(im,im,{depthBuffer:!1});surfaceTarget=new et;occlusionTargets=[0,1].map(()=>new et(1,1,{format:zn,depthBuffer:!1}));multisampleTarget=new et(1,1,{samples:4,resolveDepthBuffer:!1});singleSampleTarget=new et;copyTarget=new et(1,1,{depthBuffer:!1});copyMesh=Qp();linkErrors=new WeakMap;scene=new ls;viewport=[0,0,1,1];static get(){bl?.gl.isContextLost()&&(bl=void 0);try{bl??=new i}catch{return}return bl}constructor(){let{renderer:e}=this;nm(this.gl),e.sortObjects=!1,e.outputColorSpace=Vi,e.debug.onShaderError=(t,n,r,s)=>{let a=[t.getProgramInfoLog(n),t.getShaderInfoLog(r),t.getShaderInfoLog(s)].join(`
`).replaceAll("\0","").trim();this.linkErrors.set(n,`This graphics card could not link a shader, so shapes are missing: ${a}`)},e.domElement.addEventListener("webglcontextlost",()=>{e.dispose();for(let t of wl)setTimeout(t,Zw)})}get gl(){return this.renderer.getContext()}linkErrorOf(e){let{currentProgram:t}=this.renderer.properties.get(e);return t&&this.linkErrors.get(t.program)}beginPicture([e,t],n,{antialias:r,isReadBack:s}){let o=this.renderer.domElement;(o.width!==e||o.height!==t)&&this.renderer.setSize(e,t,!1);let[a,l,c,h]=n;return this.viewport=[a,t-l-h,c,h],this.renderer.setViewport(...this.viewport),r?this.fitToPicture(this.multisampleTarget):s?this.fitToPicture(this.singleSampleTarget):null}fitToPicture(e){return e.setSize(this.renderer.domElement.width,this.renderer.domElement.height),e.viewport.set(...this.viewport),e}render(e,t,n,r){let{renderer:s,scene:o}=this;s.setRenderTarget(n),s.autoClear=r!==void 0,r&&s.setClearColor(new Xe().fromArray(r),r[3]),o.children=e,s.render(o,t),o.children=[]}copyPicture(e){return this.copyTarget.setSize(e.width,e.height),this.blit(e,this.copyTarget),this.copyTarget.texture}endPicture(e,t){let n=this.renderer.domElement;e&&(this.renderer.setViewport(0,0,n.width,n.height),this.blit(e,null));let{width:r,height:s}=t.canvas;t.clearRect(0,0,r,s),t.drawImage(n,0,0,r,s)}readFloats(e,[t,n,r,s]){let o=new Uint8Array(4*r*s);return this.renderer.readRenderTargetPixels(e,t,n,r,s,o),new Float32Array(o.map(a=>~a).buffer)}blit(e,t){this.render([this.copyMesh.setUniforms({map:e.texture})],new qt,t)}};function Jw(i){let e=i.getExtension("WEBGL_debug_renderer_info"),t=i.getParameter(e?.UNMASKED_RENDERER_WEBGL??i.RENDERER);return/swiftshader|llvmpipe|basic render/i.test(t)}function zs(i=1){return new et(i,i,{format:zn,depthTexture:new En(i,i,gt)})}function Fr(i){return i.ambientOcclusion||i.isStudio}var jw={software:1e5,hardware:3e6},Qw=300,eS=800,tS=50;function rm(i){let{look:e,antialias:t,isSoftware:n,primitiveCount:r,idleMs:s,isRefining:o}=i,a=r>jw[n?"software":"hardware"],l=s===1/0,c=a||n&&s<Qw,u=(Fr(e)||e.ground!==null||t&&n)&&!o&&(c||l);return[{antialias:t&&!(u&&n),isDraft:u,isDense:a,isFirst:l},c?eS:tS]}var Gs=4*sn.vec4s,nS=180;function sm(i,{activeLights:e,headlightScale:t},n,r){let s=new Float32Array(r*Gs),o=0;return e.forEach(([a,l,c,h],u)=>{let d=i.lights.get(a),f=s.subarray(u*Gs),p=a*sn.width;f.set(i.lights.numbers.subarray(p,p+Gs));let v=i.placements[l]?.world,m=v?n.clone().multiply(v):new _e;if(!v){let S=d.radiance.map(_=>_*t);f.set(S,sn.at.radiance)}let g=new He().fromArray(d.position).applyMatrix4(m);g.divideScalar(g.w||g.length()||1).toArray(f,sn.at.position);let b=new Me().setFromMatrix4(m);new R().fromArray(d.spotDirection).applyMatrix3(b).normalize().toArray(f,sn.at.spotDirection);let M=d.equation==="x3d"?Math.cbrt(Math.abs(b.determinant())):1;f[sn.at.unit]=M||1;let E=i.placements[c];f.set([E.index,E.subtreeEnd],sn.at.scope),f[sn.at.shadow]=h?o++:-1}),s}function Ws([,,,i]){return i}function om(i,e){let{position:t,spotCutoff:n}=i.lights.get(e);return t[3]===0&&n===nS}function Sl(i,e,t){let{elements:n}=i;for(let r=0;r<3;r++)for(let s=0;s<4;s++)n[4*s+r]=e[t+4*r+s]}function Br({elements:i},e,t){for(let n=0;n<3;n++)for(let r=0;r<4;r++)e[t+4*n+r]=i[4*r+n]}function am({attributes:i,indices:e,vertexCount:t},n){let r=(f,p)=>!Object.is(n(f),n(p)),s=[],o=[],a=(f,p)=>(o.push(p),t+s.push(f)-1),l=[];for(let f=0;f<e.triangles.length;f+=3){let p=e.triangles[f],v=e.triangles[f+1],m=e.triangles[f+2];if(!r(p,v)&&!r(v,m)){l.push(p,v,m);continue}let g=[p,v,m],b=g.map((M,E)=>{let S=g[(E+1)%3];return r(M,S)?[M,S]:[M]}),A=b.filter(M=>M.length===2).flat();g.forEach((M,E)=>{let S=[b[E],A,b[(E+2)%3]],[_,w,N]=S.map(I=>a(M,I));l.push(M,_,w,M,w,N)})}let c=[];for(let f=0;f<e.lines.length;f+=2){let p=e.lines[f],v=e.lines[f+1];r(p,v)?c.push(p,a(p,[p,v]),v,a(v,[p,v])):c.push(p,v)}let{position:h,normal:u,size:d}=i;return{attributes:{position:iu(h,3,o),normal:u&&iu(u,3,o),size:d&&iu(d,1,o)},indices:{...e,triangles:new Uint32Array(l),lines:new Uint32Array(c)},copiedFrom:s}}function iu(i,e,t){let n=new Float32Array(i.length+e*t.length);return n.set(i),t.forEach((r,s)=>{for(let o=0;o<e;o++){let a=0;for(let l of r)a+=i[e*l+o];n[i.length+e*s+o]=a/r.length}}),n}var li={position:3,normal:3,uv:2,color:4,uv2:2,size:1},Hs=["triangles","lines","points"],zt=new Uint32Array,iS=0;function Rn(){return iS++}function Mi([i,e,t]=[]){return i||e||t?new _e().makeTranslation(i,e,t):void 0}function Ml({attributes:i,indices:e},t,n){let r=(h,u)=>{if(!n.length)return h;let d=new Float32Array(h.length+u*n.length);d.set(h);let f=h.length;for(let p=0;p<n.length;p++)for(let v=0;v<u;v++)d[f++]=h[u*n[p]+v];return d},{position:s,normal:o,uv:a,color:l,uv2:c}=i;return{attributes:{position:r(s,li.position),normal:o&&r(o,li.normal),uv:a&&r(a,li.uv),color:l&&r(l,li.color),uv2:c&&r(c,li.uv2)},indices:{...e,triangles:t},copiedFrom:n}}function ru({attributes:i,indices:e}){let t=new Uint8Array(i.position.length/3);for(let n of Hs){let r=e[n];for(let s=0;s<r.length;s++)t[r[s]]=1}return t}function Tl(i){let e=ru(i),{position:t}=i.attributes,n=[];for(let r=0;r<3;r++){let s=1/0,o=-1/0;for(let a=0;a<e.length;a++)e[a]&&(s=Math.min(s,t[3*a+r]),o=Math.max(o,t[3*a+r]));n[r]=(s+o)/2,n[r+3]=(o-s)/2}return n}function su({start:i,range:e,names:t},n,r){let s=new Float32Array(2*n);for(let o=0;o<n;o++){let l=((t?r(o)%Ds:r(o))-i)/e;if(Number.isNaN(l))s[2*o+1]=op;else{let c=Math.max(Math.min(l,Gh),-Gh);s[2*o]=rS(c)}}return s}function rS(i){let e=Math.round(i*Ds);return Math.abs(i*Ds-e)<Wh?(e+Wh)/Ds:i}function lm(i,e){let t=e.per==="face"?sS(i):i,n=oS(i,e),{copiedFrom:r}=i;if(e.names&&e.per==="vertex"){let h=n,u=i.vertexCount,d=am(i,h);t=d,r=d.copiedFrom,n=f=>h(f<u?f:d.copiedFrom[f-u])}let{attributes:s,indices:o}=t,a=s.position.length/3,l=su(e,a,n),c=new Float32Array(4*a).fill(1);return{...i,id:Rn(),attributes:{...s,uv:l,color:c},indices:o,copiedFrom:r,vertexCount:a}}function sS({attributes:i,indices:e,vertexCount:t}){let{position:n,normal:r}=i,s=e.triangles.map((a,l)=>t+l);return Ml({attributes:{position:n,normal:r},indices:e},s,e.triangles)}function oS({vertexCount:i,copiedFrom:e},{values:t,per:n}){return n==="copy"?()=>0:n==="face"?r=>t[Math.floor((r-i)/3)]??Number.NaN:r=>t[r<t.length?r:e[r-t.length]]}var cm=64,_n=class{texture=new An;floats=new Float32Array(0);get fitsOnCard(){return this.texture.image.height<=kt.textureSize}allocate(e){let t=Math.ceil(e/(4*cm)),n=Math.max(t*cm,1),r=1<<Or(),s=Math.min(n,r),o=Math.ceil(n/r);return this.floats.length!==4*s*o&&(this.texture.dispose(),this.floats=new Float32Array(4*s*o),this.texture=new An(this.floats,s,o,Ut,gt)),this.texture.needsUpdate=!0,this.floats}dispose(){this.texture.dispose()}};var aS=4096,hm=16,Ti={NONE:0,RGBA:1,COLORMAP_UV:2};function um({meshData:i,instances:e}){let t=Math.floor(aS/i.vertexCount);return Math.max(Math.min(t,e?.count??1),1)}function Al({instances:i,coloring:e,isEdges:t,culledSide:n}){if(e)return e.per==="copy"?Ti.COLORMAP_UV:Ti.NONE;let r=!t&&n!=="front";return i?.colors&&r?Ti.RGBA:Ti.NONE}function dm({matrices:i,colors:e,count:t},n){let r=new _n,s=r.allocate(hm*t),o=n?.per==="copy"?su(n,t,a=>n.values[a]):void 0;for(let a=0;a<t;a++){let l=hm*a;for(let h=0;h<12;h++)s[l+h]=i[12*a+h];let c=l+12;if(o)for(let h=0;h<2;h++)s[c+h]=o[2*a+h];else for(let h=0;h<4;h++)s[c+h]=e?.[4*a+h]??1}return r}var lS=2048;function Cl(i){let e=[],t=new Map;for(let{item:n,drawState:r}of i){if(!pm(n)){e.push(El(r,[n.meshData],[n]));continue}let s=t.get(r.key)??{drawState:r,itemsByMesh:new Map};t.set(r.key,s);let o=s.itemsByMesh.get(n.meshData);o?o.push(n):s.itemsByMesh.set(n.meshData,[n])}for(let{drawState:n,itemsByMesh:r}of t.values()){let s=[];for(let[a,l]of r)l.length===1&&a.vertexCount<=lS&&!a.isDeforming?s.push(l[0]):e.push(El(n,[a],l));let o=s.map(a=>a.meshData);s.length&&e.push(El(n,o,s))}return e}function fm(i){let e=i.filter(({item:n})=>n.placement.visible);e.sort((n,r)=>r.item.centerDepth-n.item.centerDepth);let t=[];for(let{item:n,drawState:r}of e){let s=t.at(-1);pm(n)&&s?.meshes[0]===n.meshData&&s.drawState.key===r.key?s.items.push(n):t.push(El(r,[n.meshData],[n]))}return t}function ou(i){return i.meshes.length>1&&!i.drawState.variant.copies?i:{...i,items:i.items.filter(t=>t.placement.visible)}}function pm({instances:i,shaderAttributes:e}){return!i&&!e}function El(i,e,t){let n=`${i.primitive} ${e.map(({id:o})=>o)}`;if(!t[0].instances)return{drawState:i,meshes:e,geometryKey:n,items:t};let r=um(t[0]),s=Array(r).fill(e[0]);return{drawState:i,meshes:s,geometryKey:`${n} times ${r}`,items:t}}var cS={wrapU:"clamp",wrapV:"clamp",nearest:!0,coordinates:"uvs",toU:[1,0,0],toV:[0,1,0]},hS=bi.indexOf("color"),uS=["triangles"];function au(i,e,t){let{meshData:n,shape:r}=i,s=e.materials.get(r.material),{alphaSource:o,isGouraud:a,mayCastShadow:l}=i.side,c=s.isOpaque[o],h=s.blocksLight[o],u=mm(c)||mm(h),d=s.needsAlphaTest[o]>0||u;if(!{shadow:l&&h>0,opaque:c>0,blend:s.isBlended[o]>0||u,pick:d}[t])return[];let p=dS(i,s,e);return(t==="shadow"?uS:Hs).filter(m=>n.indices[m].length>0).map(m=>{let g=m==="points"&&r.pointRadius>0,b=g?r.pointRadius:r.pointSize,A={triangles:0,lines:r.lineWidth,points:b}[m],M={triangles:m==="triangles",points:m==="points",round:m==="points"||A>1,spheres:g,sizedPoints:m==="points"&&n.attributes.size!==void 0,silhouettes:n.opposites!==void 0,copies:i.instances!==void 0,physical:s.physical,glass:s.transmission>0,gouraud:a,discards:d||t==="blend"||i.culledSide!=="none",blendPass:t==="blend",shadowPass:t==="shadow",pickPass:t==="pick",maps:bi.filter((_,w)=>p[w])},E=p.map(_=>_?.key);return{key:`${m} ${Object.values(M)} ${r.shader} ${E} ${A}`,primitive:m,variant:M,shader:r.shader,width:A,maps:p}})}function dS(i,e,t){if(i.coloring){let n=i.coloring.colormap,r=[];return n?.bitmap&&(r[hS]={...cS,image:n,key:`scalars ${n.id}`}),r}return fp.map((n,r)=>{if(!(i.side.mapBits>>r&1))return;let o=t.textures.get(e[n]),a=t.resource(o.image);return a?.bitmap?{...o,image:a,key:`${e[n]}`}:void 0})}function mm(i){return i>0&&i<1}var fS=1e3,Rl=class{message;checkedContext;checkedKey="";checkedAtMs=-1/0;lastClockTime=0;watch(e,t,n,r){let o=n!==this.lastClockTime&&performance.now()<this.checkedAtMs+fS;if(this.lastClockTime=n,e===this.checkedContext&&(t===this.checkedKey||o)){r();return}this.checkedAtMs=performance.now(),nu(e.gl),r(),this.message=nu(e.gl),this.checkedContext=e,this.checkedKey=t}};var Yn=class{unused=new Map;used=new Map;get(e,t){let n=this.used.get(e)??this.unused.get(e)??t();return this.unused.delete(e),this.used.set(e,n),n}retain(e){let t=this.unused.get(e);t&&this.get(e,()=>t)}sweep(){for(let e of this.unused.values())e.dispose();this.unused=this.used,this.used=new Map}sweepIfOver(e){this.used.size>e&&this.sweep()}dispose(){this.sweep(),this.sweep()}};var Vr=`// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.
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
`;var gm=`// Functions that every shader has. The browser and the NumPy renderer both run this one text.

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
`;var lu=`// Measures where a user's vertex shader puts each item, for passes/shader-bounds.ts. Every vertex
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
`;var vm=`// Declarations for both stages of every shader. Everything is in eye space.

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
`;var Il=`// Return the share of a colour that fog leaves at a distance. \`density\` is 1 / the fog's distance,
// which is negated if the fog is exponential.
float vw_fogVisibility(float distance, float density) {
  float visibility = max(1.0 - distance * abs(density), 0.0);
  // This is X3D's exponential fog. The floor keeps the division finite where the fog is total.
  return density < 0.0 ? exp((visibility - 1.0) / max(visibility, 0.02)) : visibility;
}
`;var _m=`// The fragment stage: the standard colour, and a main that calls vw_main and finishes each pass.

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
`;var yS=/struct Light \{([^}]*)/,bS=/(\w+) (\w+);/g,wS=/^\w+ \w+\(Light light,.*?^\}$/gms;function xm(){return[...(yS.exec(Vr)?.[1]??"").matchAll(bS)].map(([,t,n])=>SS(t,n)).join(`
`)}function ym(i){return i.replace(wS,e=>`${e.replace("Light light","int light").replace(/\blight\.(\w+)/g,(n,r)=>`${bm(r)}(light)`)}
#ifdef VW_CUSTOM
${e}
#endif`)}function SS(i,e){let t=sn.at[e],n=i.startsWith("vec")?Number(i.slice(-1)):1,r=[];for(let s=t;s<t+n;s++)r.push(`VW_LIGHT_VEC4(${Math.floor(s/4)}).${"xyzw"[s%4]}`);return`${i} ${bm(e)}(int i) { return ${i}(${r.join(", ")}); }`}function bm(i){return`vw_light${i[0].toUpperCase()}${i.slice(1)}`}var wm=`// Reads a material's maps, as render/shading/fragments.py does. shader-source.ts defines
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
`;var Sm=`// Evaluate OpenGL 1.1's lighting equation. A zero normal is unlit.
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
`;var Mm=`// glTF's metallic-roughness model, of which pipeline/physical.py is a version made for reading.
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
`;var Tm=`// The main of the vertex stage, for a plain vertex, or for a corner of a line's or a point's quad.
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
`;var Am=`// Reads the shadow maps, as render/passes/shadow.py reads its own.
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
`;var cu=16,Ai={CULL_BACK:1,CULL_FRONT:2,MIRRORED:4,VERTEX_COLORS:8,SCALARS:16,UNCOLORED:32};function Em(i,e,t){e.forEach((n,r)=>{let s=r*cu;Br(n.modelView,i,s);let o=RS(i,s),a=s+12;i[a]=n.shape.material,i[a+1]=IS(n,t),i[a+2]=n.placement.index,i[a+3]=n.placement.visible&&o>0?1/o:0})}function RS(i,e){let t=0;for(let n=e;n<e+12;n+=4)for(let r=0;r<3;r++)t=Math.max(t,Math.abs(i[n+r]));return t}function IS(i,{materials:e}){let{culledSide:t,coloring:n,modelView:r,meshData:s}=i,o=s.attributes.color!==void 0&&t!=="front",a=0;t==="back"&&(a|=Ai.CULL_BACK),t==="front"&&(a|=Ai.CULL_FRONT),r.determinant()<0&&(a|=Ai.MIRRORED),(o||Al(i)!==Ti.NONE)&&(a|=Ai.VERTEX_COLORS),n&&(a|=Ai.SCALARS);let l=i.shape.material*qn.width;return e.numbers[l+qn.at.isUncolored]>0&&(a|=Ai.UNCOLORED),a}var hu=`// Points that are drawn as spheres: each is a quad that faces the eye, whose fragments cast rays.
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
`;var Cm=`// How the studio look lights a Material, as in render/shading/studio.py.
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
`;var Rm=`// The work that is done for each vertex. primitives.glsl sets these inputs and calls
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
`;var Im=`precision highp float;
precision highp int;`,NS=ym(`${vm}
${Am}`.replace("#include lightAccessors",xm()).replace("#include shared",gm)),OS=[...Object.entries(Ai).map(([i,e])=>`VW_${i} ${e}`),...Object.entries(Ti).map(([i,e])=>`VW_COPY_COLOR_${i} ${e}`)],US={vertex:{wrapper:[Rm,hu,Tm].join(`
`),standardMain:"void vw_main() {}",varying:"out"},fragment:{wrapper:["#define VW_FRAGMENT_STAGE",hu,_l,Il,wm,Mm,_m].join(`
`),standardMain:"void vw_main() { fragColor = standardColor(vPosition, surfaceNormal); }",varying:"in"}},FS=`#define VW_VERTEX
#define vw_main vw_usersMain
flat out float vw_extent;`;function Xs(i,e,t,n){if(e.boundsPass&&i==="fragment")return[Im,"flat in float vw_extent;",lu].join(`
`);let{wrapper:r,standardMain:s,varying:o}=US[i],a=n?.[i]?.replace(/\bgl_PointCoord\b/g,"vw_pointCoord")??s,l=!n&&VS(e),{maps:c=[],...h}=l?kS(e):e,u={...h,textured:c.length>0,custom:n!==void 0,setsDepth:/\bgl_FragDepth\b/.test(a)},f=[`MAX_LIGHTS ${t}`,`VW_LOG2_TEXTURE_WIDTH ${Or()}`,`VW_VARYING ${o}`,...Object.entries(u).filter(([,p])=>p).map(([p])=>Pm(p)),...OS].map(p=>`#define ${p}`);return f.push(Im,Vr,NS,Cm,Sm),i==="fragment"&&f.push(...BS(c)),f.push(r),e.boundsPass?f.push(FS,a,lu):f.push(a),f.join(`
`)}function uu(i){return i==="color"?"map":`vw_${i}Map`}function Pm(i){return`VW_${i.replace(/[A-Z]/g,"_$&").toUpperCase()}`}function BS(i){return bi.flatMap((e,t)=>{let n=Pm(e),r=uu(e),s=`uniform sampler2D ${r};`;return i.includes(e)?[s,`#define ${n}_MAP`,`#define ${n}_TEXEL texture(${r}, vw_mapUv(${t}))`]:[s,`#define ${n}_TEXEL vec4(1.0)`]})}function VS(i){let{shadowPass:e,countPass:t,peelPass:n,pickPass:r,surfacePass:s}=i;return!!(e||t||n||r||s)}function kS(i){return{...i,alphaOnly:!0,gouraud:!1,physical:!1,glass:!1,studio:!1,shadows:!1,fog:!1,environment:!1,onlyDistantLights:!1,maps:i.maps?.filter(e=>e==="color"||e==="opacity")}}var qs=new An(new Uint8Array(4).fill(255));qs.needsUpdate=!0;var Lm={repeat:pr,clamp:dn,mirror:mr},Pl=class extends Yn{problems=new Set;sweep(){this.problems.clear(),super.sweep()}forImage(e,{wrapU:t,wrapV:n,nearest:r},s=!1){if(e.fullSize&&e.bitmap){let{width:o,height:a}=e.bitmap;this.problems.add(ks("A texture",e.fullSize,[o,a]))}return this.get([e.id,t,n,r,s].join(),()=>{let o=new Rt(e.bitmap);return o.wrapS=Lm[t],o.wrapT=Lm[n],o.flipY=!1,r&&(o.minFilter=it,o.magFilter=it),s&&(o.internalFormat="SRGB8_ALPHA8"),o.needsUpdate=!0,o})}forTable(e,t){let[n,r]=t.map(o=>Math.min(o,kt.textureSize)),s=n===t[0]&&r===t[1];return s||this.problems.add(ks("A shader's table",t,[n,r])),this.get(e.id,()=>{let o=e.asArray(Float32Array),a=s?o:zS(o,t,[n,r]),l=new An(a,n,r,zn,gt);return l.needsUpdate=!0,l})}forHalfFloats({id:e,bytes:t}){return this.get(e,()=>{let n=new Uint16Array(t.buffer,t.byteOffset,t.length/2),r=1<<Or(),s=Math.floor(n.length/4/r),o=new An(n,r,s,Ut,nn);return o.needsUpdate=!0,o})}};function zS(i,[e,t],[n,r]){let s=new Float32Array(n*r);for(let o=0;o<r;o++){let a=Math.floor((o+.5)*t/r)*e;for(let l=0;l<n;l++)s[o*n+l]=i[a+Math.floor((l+.5)*e/n)]}return s}var GS=16,WS=["color","emission","specular"],Dm=8,Nm={blending:Fn,blendSrc:vn,blendDst:vn},du=class extends ri{dispose(){}},Ll=class{constructor(e,t){this.userShaders=e;this.drawList=t}userShaders;drawList;textures=new Pl;frameMaterials=new Yn;pickMaterials=new Yn;sharedUniforms={};setSharedUniforms(e){for(let[t,n]of Object.entries(e))this.sharedUniforms[t]??={value:n},this.sharedUniforms[t].value=n}get(e,t,n){let r={...e.variant,...n},s=this.userShaders.lastCompiled(e.shader),o=r.pickPass?this.pickMaterials:this.frameMaterials,a=JSON.stringify(n),l=`${e.key} ${t} ${a} ${s?.serial}`,c=o.get(l,()=>this.create(r,t,s));r.pickPass&&o.sweepIfOver(GS);let h=!!r.physical&&!s;this.bindMaps(c,e,h);for(let[u,d]of Object.entries(s?.uniforms??{}))c.uniforms[u]={value:this.uniformValue(d)};return c}sweep(){this.frameMaterials.sweep(),this.textures.sweep()}dispose(){for(let e of[this.frameMaterials,this.pickMaterials,this.textures])e.dispose()}create(e,t,n){let r={glslVersion:"300 es",vertexShader:Xs("vertex",e,t,n),fragmentShader:Xs("fragment",e,t,n),uniforms:{...this.sharedUniforms},side:gn,...HS(e)};return n?new ri(r):new du(r)}bindMaps(e,t,n){let r=new Float32Array(Dm*bi.length);e.uniforms.vw_mapRows={value:r},bi.forEach((s,o)=>{let a=t.maps[o],l=n&&WS.includes(s),c=a?this.textures.forImage(a.image,a,l):qs;if(e.uniforms[uu(s)]={value:c},!a)return;let h=gp.indexOf(a.coordinates),u=Number(a.image.isTranslucent);r.set([...a.toU,h,...a.toV,u],Dm*o)})}uniformValue(e){if(e===null||typeof e=="number"||Array.isArray(e))return e;if("elements"in e)return e.elements.map(n=>this.uniformValue(n));if("fields"in e){let n=Object.entries(e.fields);return Object.fromEntries(n.map(([r,s])=>[r,this.uniformValue(s)]))}if("image"in e){let n=this.drawList.resource(e.image);return n?this.textures.forImage(n,e):qs}let t=this.drawList.resource(e.table);return t?this.textures.forTable(t,e.size):qs}};function HS(i){return i.countPass?{...Nm,depthTest:!1}:i.peelPass||i.shadowPass?{colorWrite:!1}:i.pickPass||i.surfacePass?{}:i.blendPass?{transparent:!0,depthWrite:!1}:i.points?{...Nm,alphaToCoverage:!0,blendDst:Bn,blendEquationAlpha:fa}:{}}var XS=[...Object.keys(li),"slot"],qS=[0,1,2,0,2,3],Dl=class extends vs{vertexTexture=new _n;attributeStarts=[];constructor(e,t,n){super(),this.boundingSphere=new Ht;let{attributes:r,indices:s,opposites:o}=e.length>1?ZS(e,t):KS(e[0],t);if(n){this.packVertices(r),this.buildQuads(t==="points"?$S(s):s),o&&this.setAttribute("vw_opposites",YS(o));return}for(let{name:a,size:l,values:c}of r)this.setAttribute(`vw_${a}`,new wt(c,l));this.setIndex(new wt(s,1))}dispose(){this.vertexTexture.dispose(),super.dispose()}packVertices(e){let t=e[0].values.length/3,n=this.vertexTexture.allocate(4*t*e.length);e.forEach(({size:r,values:s},o)=>{for(let a=0;a<t;a++){let l=o*t+a;for(let c=0;c<r;c++)n[4*l+c]=s[r*a+c]}});for(let r of XS){let s=e.findIndex(o=>o.name===r);this.attributeStarts.push(s<0?-1:s*t)}}buildQuads(e){let t=e.length/2,n=new Int32Array(8*t),r=new Uint32Array(6*t);for(let s=0;s<t;s++){for(let o=0;o<4;o++){let a=o<2?0:1;n[8*s+2*o]=e[2*s+a],n[8*s+2*o+1]=e[2*s+1-a]}for(let o=0;o<6;o++)r[6*s+o]=4*s+qS[o]}this.setAttribute("vw_ends",new wt(n,2)),this.setIndex(new wt(r,1))}};function YS(i){let e=new Int32Array(4*i.length);for(let t=0;t<e.length;t++)e[t]=i[2*(t>>3)+(t&1)];return new wt(e,2)}function $S(i){return new Uint32Array(2*i.length).map((e,t)=>i[t>>1])}function KS(i,e){let t=[];for(let[n,r]of Object.entries(li)){let s=i.attributes[n];s&&t.push({name:n,size:r,values:s})}return{attributes:t,indices:i.indices[e],opposites:i.opposites}}function ZS(i,e){let t=[],n=0,r=0;for(let h of i)t.push(n),n+=h.vertexCount,r+=h.indices[e].length;let s=[];for(let[h,u]of Object.entries(li)){let d=i.map(p=>p.attributes[h]);if(!d.some(Boolean))continue;let f=new Float32Array(n*u);for(let[p,v]of d.entries())v&&f.set(v,t[p]*u);s.push({name:h,size:u,values:f})}let o=new Float32Array(n),a=new Uint32Array(r),l=i[0].opposites&&new Uint32Array(r),c=0;return i.forEach((h,u)=>{let d=t[u];o.fill(u,d,d+h.vertexCount),l&&h.opposites&&l.set(h.opposites.map(f=>d+f),c);for(let f of h.indices[e])a[c++]=d+f}),s.push({name:"slot",size:1,values:o}),{attributes:s,indices:a,opposites:l}}var fu=4*qn.vec4s;function pu(i,e){let t=e*qn.width;return i.materials.numbers.subarray(t,t+fu)}var Nl=class{constructor(e,t){this.materials=e;this.drawList=t}materials;drawList;slotTexture=new _n;materialTexture=new _n;lightTexture=new _n;get fitsOnCard(){return this.slotTexture.fitsOnCard&&this.materialTexture.fitsOnCard}uploadSlots(e){let t=e.flatMap(s=>s.items);Em(this.slotTexture.allocate(cu*t.length),t,this.drawList),this.materials.setSharedUniforms({vw_slots:this.slotTexture.texture});let n=new Map,r=0;for(let s of e)n.set(s,r),r+=s.items.length;return n}uploadMaterials(){let{count:e}=this.drawList.materials,t=this.materialTexture.allocate(fu*e);for(let n=0;n<e;n++)t.set(pu(this.drawList,n),n*fu);this.materials.setSharedUniforms({vw_materials:this.materialTexture.texture})}uploadLighting(e,t,n){let{fog:r,environment:s}=e,o=sm(this.drawList,e,t.view,n);this.lightTexture.allocate(Gs*n).set(o);let a=new Float32Array(4*pp);a.set(t.clipPlanes.flatMap(c=>c.toArray()));let l=s&&this.drawList.resource(s.texels);this.materials.setSharedUniforms({vw_clipPlanes:a,vw_lights:o,vw_lightTexels:this.lightTexture.texture,vw_lightCount:e.activeLights.length,vw_localViewer:e.localViewer,vw_orthographic:t.orthographic,vw_environment:l&&this.materials.textures.forHalfFloats(l),vw_levels:s?JS(s.widths):void 0,vw_exposure:e.exposure,vw_toneMapping:vp.indexOf(e.toneMapping),vw_fog:r&&[...r.color.slice(0,3),Ys(r)],sceneAmbient:e.ambient.slice(0,3)})}dispose(){this.slotTexture.dispose(),this.materialTexture.dispose(),this.lightTexture.dispose()}};function JS(i){let e=[],t=0;for(let n of i)e.push(t,n),t+=n*n/2;return e}function Ys(i){return i?(i.falloff==="linear"?1:-1)/i.distance:0}function Om(i,e){let{shaderAttributes:t,uncolored:n,meshData:r}=i,s=4*e,o=new _n,a=o.allocate(s*r.vertexCount);t&&a.set(t.asArray(Float32Array).slice(0,a.length));for(let{copiedFrom:l,vertexCount:c}of new Set([n,r])){let h=c-l.length;for(let u=0;u<l.length;u++){let d=s*l[u];a.copyWithin(s*(h+u),d,d+s)}}return o}var QS=8,eM={triangles:Xt,lines:us,points:Gi},Ol=class{constructor(e,t){this.materials=e;this.drawList=t}materials;drawList;usedMaterials=new Set;problems=new Set;geometries=new Yn;floatTextures=new Yn;build(e,t,n){let{geometryKey:r,drawState:s,meshes:o,items:a}=e;if(!a.length){for(let w of[!1,!0])this.geometries.retain(`${r} ${w}`);return[]}let{primitive:l}=s,c=l==="points"?2*.7072:1,h=Math.max(s.width*t.pixelRatio,c),u=this.needsRibbons(e,h,t.near),d=this.geometries.get(`${r} ${u}`,()=>new Dl(o,l,u)),[f]=a,p=this.materials.userShaders.lastCompiled(s.shader)?.attributes??0,v=this.copyTextureOf(f),m=this.attributeTextureOf(f,p);if(!(this.fitsOrReport(d.vertexTexture,"lines or points")&&this.fitsOrReport(v,"copies")&&this.fitsOrReport(m,"vertices with data")))return[];let b={vw_firstSlot:t.firstSlots.get(e),vw_sharesMaterial:a.every(({shape:w})=>w.material===f.shape.material),vw_material:pu(this.drawList,f.shape.material),vw_stroke:[s.variant.spheres?s.width:h,t.antialias?1:0],vw_vertices:d.vertexTexture.texture,vw_attributeStarts:d.attributeStarts,vw_userAttributes:m?.texture??null,vw_userAttributeSize:[f.meshData.vertexCount,p],vw_copyTexels:v?.texture,vw_copies:[f.instances?.count,o.length,Al(f)]};this.materials.setSharedUniforms(b);let A={...n,ribbons:u},M=this.materials.get(s,t.lightCapacity,A);this.usedMaterials.add(M);let E=eM[u?"triangles":l],S=Math.ceil((f.instances?.count??a.length)/o.length),_=Math.ceil((d.index?.count??0)/xl);return Array.from({length:_},(w,N)=>{let I=new E(d,M);return I.frustumCulled=!1,I.onBeforeRender=()=>{d.setDrawRange(N*xl,xl),d.instanceCount=S,this.materials.setSharedUniforms(b),M.uniformsNeedUpdate=!0},I})}sweep(){this.usedMaterials.clear(),this.problems.clear();for(let e of[this.geometries,this.floatTextures,this.materials])e.sweep()}dispose(){for(let e of[this.geometries,this.floatTextures,this.materials])e.dispose()}needsRibbons({drawState:e,items:t},n,r){let{primitive:s,width:o,shader:a}=e;if(s==="triangles")return!1;let{silhouettes:l,spheres:c,sizedPoints:h}=e.variant;return l||c||h?!0:s==="points"?o>QS||n+1>kt.pointSize||this.materials.userShaders.setsPointSize(a):n>1||o>1?!0:a>=0||t.some(({nearestDepth:u})=>u<r)}copyTextureOf({instances:e,coloring:t}){if(!e)return;let n=`copies ${e.id} ${t?.key}`;return this.floatTextures.get(n,()=>dm(e,t))}attributeTextureOf(e,t){if(!e.shaderAttributes||t===0)return;let n=`attributes ${e.shaderAttributes.id} ${e.meshData.id}`;return this.floatTextures.get(n,()=>Om(e,t))}fitsOrReport(e,t){return!e||e.fitsOnCard?!0:(this.problems.add(yl(t)),!1)}};var tM={wrapU:"repeat",wrapV:"clamp",nearest:!1},Ul=class{draw({context:e,drawList:t,lighting:n,materials:r,picture:s,tanHalfFov:o,eyeToSky:a}){let l=t.resource(n.panorama);if(!l?.bitmap)return;let c=r.textures.forImage(l,tM);s.add([e.skyMesh.setUniforms({map:c,tanHalfFov:o,vw_toSky:a})])}};var nM=32,Um={software:1e6,hardware:1e8},mu=-1,Fl=class{draw(e){let t=e.calls.blend;if(!t.length)return;let n=Math.min(rM(e,t),sM(e,t));iM(e,t,Math.max(n,1))}};function iM(i,e,t){let{context:n,camera:r,materials:s,picture:o}=i,a=e.some(({drawState:g})=>g.variant.glass),l=!!o.target?.samples,c=l?2:1,h=l&&t>1?t:t-1,u=0,d=g=>n.peelTargets[g%(c+1)],f=g=>g>=0&&g<u?d(g).depthTexture:null,p=(g,b=mu,A=mu)=>{let M=g>=0,E=g<t-2;s.setSharedUniforms({vw_previousPeel:f(g),vw_currentPeel:f(b),vw_nextPeel:f(A),vw_bandHasEnds:[Number(M),Number(E)]})};s.setSharedUniforms({vw_endsMidway:l,vw_behind:null}),p(mu);let v=i.buildObjects(e,{banded:!0,peelPass:!0}),m=i.buildObjects(e,{banded:!0,peelPass:!1});for(let g=0;g<t;g++){for(;u<Math.min(g+c,h);)p(u-1),n.render(v,r,n.fitToPicture(d(u)),on),u++;a&&o.target&&(o.flush(),s.setSharedUniforms({vw_behind:n.copyPicture(o.target)})),p(g-1,g,g+1),o.add(m),o.flush()}}function rM({context:i,camera:e,buildObjects:t},n){let{countTarget:r,renderer:s}=i,{width:o,height:a}=r;i.render(t(n,{countPass:!0}),e,r,on);let l=new Uint8Array(4*o*a);return s.readRenderTargetPixels(r,0,0,o,a,l),l.reduce((c,h)=>Math.max(c,h))}function sM({context:i},e){let t=0;for(let{drawState:r,meshes:s,items:o}of e){let a=o[0].instances?.count??o.length;t+=s[0].indices[r.primitive].length*a}let n=i.isSoftware?Um.software:Um.hardware;return Math.min(Math.floor(n/(t/3)),nM)}var oM=1<<20;function Bm(i,e,t){let n=new It,r={width:-1,height:0},s=new _e,o=new R;for(let c of i){let{box:h,originMatrix:u}=c.instances??c.meshData;s.multiplyMatrices(e,c.placement.world),u&&s.multiply(u);let d=c.shape.pointRadius*c.placement.world.getMaxScaleOnAxis(),f=km(h).applyMatrix4(s).expandByScalar(d);f.getSize(o);let p=Math.max(o.x,o.z);p>r.width&&Object.assign(r,{width:p,height:o.y}),d?n.union(f):n.containsBox(f)||aM(n,c,s,f)}n.getSize(o);let a=Math.max(o.x,o.z,o.y/2)/2;if(!(a>0&&a<1/0))return;let l=n.getCenter(new R);return l.y=Math.min(n.min.y,t??1/0),{toGround:e.clone().setPosition(l.negate()),radius:a,hasFloor:r.height<=Xn.maxFloorThickness*r.width}}function Vm({radius:i}){let e=i/Xn.gridCells,t=10**Math.floor(Math.log10(e)+1e-6);return t*([5,2].find(n=>n*t<=e*(1+1e-5))??1)}function km(i){let e=new R().fromArray(i),t=new R().fromArray(i,3);return new It(e.clone().sub(t),e.add(t))}function aM(i,e,t,n){let{instances:r,meshData:s}=e,o=(r?.count??0)*s.vertexCount>oM;if(lM(t)&&(!r||o))i.union(n);else if(!r)Fm(i,s,t);else{let a=km(s.box);for(let l=0;l<r.matrices.length;l+=12){let c=[...r.matrices.subarray(l,l+12),0,0,0,1],h=new _e().fromArray(c).transpose().premultiply(t),u=a.clone().applyMatrix4(h);o?i.union(u):i.containsBox(u)||Fm(i,s,h)}}}function lM({elements:i}){let e=t=>[0,4,8].filter(n=>i[t+n]).length;return[0,1,2].every(t=>e(t)<=1)}function Fm(i,{attributes:e,indices:t},n){let r=new Uint8Array(e.position.length/3),s=new R;for(let o of Hs)for(let a of t[o])r[a]||(r[a]=1,i.expandByPoint(s.fromArray(e.position,3*a).applyMatrix4(n)))}var zm=`// The ground's shadow and grid, as in render/passes/ground.py. Lengths are in the ground's radii.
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
`;function Bl(i,e,t){return Array.from({length:e},(n,r)=>{let s=[`#define STAGE ${r}`,Vr,Il,i];return new $i(s.join(`
`),t)})}var gu=[-Xn.groundMargin,Math.max(...Xn.groundHeights)],hM=new _e().makeRotationX(-Math.PI/2),uM=["heightRange","eyeToGround","halfSize","isPerspective","fogDensity","middleDistance","grid"],[Gm,Wm,vu]=Bl(zm,3,uM);vu.material.setValues({blending:Fn,blendSrc:vn,blendDst:ys});var Vl=class{heights=zs(Xn.groundSize);layers=Xm();shadow=Xm();ground;lastDrawn;draw(e){let{context:t,drawList:n,lighting:r}=e;if(!e.hasGround)return;let s=e.calls.shadow.filter(({drawState:f})=>f.shader<0),o=e.buildObjects(s,{}),{transformVersion:a,version:l}=n,{look:c,toSky:h,clipPlanes:u}=r,d=JSON.stringify([a,l,c,h,u]);if(d!==this.lastDrawn?.key||t!==this.lastDrawn.context){if(e.isDraft&&e.isDense)return;let f=s.flatMap(({items:p})=>p).filter(Hm);this.fitAndDrawShadow(e,f,o),this.lastDrawn={key:d,context:t}}this.ground&&this.queueGround(e,this.ground)}dispose(){for(let e of[this.heights,this.layers,this.shadow])e.dispose()}fitAndDrawShadow(e,t,n){let{context:r,drawList:s,lighting:o}=e;if(this.ground=void 0,!t.length&&o.look.ground!=="grid")return;let a=new _e().setFromMatrix3(new Me().fromArray(o.toSky)),l=t.length?t:s.items.filter(Hm);if(this.ground=Bm(l,a,o.look.maxGroundHeight),!this.ground)return;let{radius:c,toGround:h,hasFloor:u}=this.ground,d=Xn.groundExtent*c,[f,p]=gu.map(m=>m*c),v=e.camera.clone();v.projectionMatrix=Fs(!0,d,d,f,p).multiply(hM).multiply(h.clone().multiply(e.eyeToWorld)),r.render(u?[]:n,v,this.heights,on),Gm.setUniforms({map:this.heights.depthTexture,heightRange:gu}),r.render([Gm],new qt,this.layers),Wm.setUniforms({map:this.layers.texture,heightRange:gu}),r.render([Wm],new qt,this.shadow)}queueGround({lens:e,lighting:t,eyeToWorld:n,picture:r,pixelRatio:s},o){let{radius:a,toGround:l}=o,c=l.clone().multiply(n),h=new R().setFromMatrixPosition(c);c.setPosition(h.clone().divideScalar(a));let u=e.orthographic?a:1,{elements:d}=e.projection,f=Vm(o),{x:p,z:v}=new R().setFromMatrixPosition(l),m=[p,v].map(b=>rt.euclideanModulo(b/f,1)),g=t.look.ground==="grid"?a/f:0;vu.setUniforms({map:this.shadow.texture,eyeToGround:c,halfSize:[1/(d[0]*u),1/(d[5]*u)],isPerspective:!e.orthographic,fogDensity:Ys(t.fog),middleDistance:h.length(),grid:[...m,g,s]}),r.add([vu])}};function Hm({placement:i}){return i.visible}function Xm(){return new et(Xn.groundSize,Xn.groundSize,{depthBuffer:!1})}var qm=`// Shading from the surface buffer, as in render/occlusion/. Pixels are counted from the top left.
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
`;var fM=["surfaces","viewport","pixelSize","isPerspective","sceneDistances","fogDensity","shadedKinds"],[pM,mM,gM,Ym]=Bl(qm,4,fM);vM(Ym);var kl=class{draw(e){let{context:t,lens:n,picture:r,lighting:s,viewport:o}=e,{look:a}=s,l=e.calls.opaque.filter(({drawState:m})=>m.primitive!=="lines"),c=l.some(({drawState:m})=>m.shader<0);if(e.isDraft||!Fr(a)||!c)return;let h=t.fitToPicture(t.surfaceTarget),u=e.buildObjects(l,{surfacePass:!0});t.render(u,e.camera,h,on);let d={surfaces:h.texture,viewport:o,pixelSize:2/(n.projection.elements[5]*o[3]),isPerspective:!n.orthographic,sceneDistances:_M(e.drawList.items,n),fogDensity:Ys(s.fog),shadedKinds:[Number(a.ambientOcclusion),Number(a.isStudio)]},[f,p]=t.occlusionTargets.map(m=>t.fitToPicture(m)),v=new qt;t.render([pM.setUniforms(d)],v,f),t.render([mM.setUniforms({...d,map:f.texture})],v,p),t.render([gM.setUniforms({...d,map:p.texture})],v,f),r.add([Ym.setUniforms({...d,map:f.texture})])}};function vM(i){i.material.setValues({depthTest:!0,depthFunc:pi,depthWrite:!1,blending:Fn,blendSrc:Bn,blendDst:pa,blendSrcAlpha:Bn,blendDstAlpha:vn})}function _M(i,{near:e,far:t}){let n=1/0,r=-1/0;for(let{placement:s,nearestDepth:o,centerDepth:a}of i)s.visible&&(n=Math.min(n,o),r=Math.max(r,2*a-o));return[Math.max(n,e),Math.min(r,t)]}var zl=class{draw({context:e,lighting:t,picture:n,buildObjects:r,calls:s}){let o=s.opaque.filter(l=>!$m(l,t.look));n.add(r(o,{})),s.opaque.some(({drawState:l})=>l.variant.points)&&n.target?.samples&&t.background[3]<1&&n.add([e.opaqueAlphaMesh])}},Gl=class{draw({lighting:e,picture:t,buildObjects:n,calls:r}){let s=r.opaque.filter(o=>$m(o,e.look));t.add(n(s,{}))}};function $m({drawState:i},e){return i.primitive==="lines"&&Fr(e)}var Wl=class{constructor(e,t,n,r){this.context=e;this.camera=t;this.target=n;this.background=r}context;camera;target;background;queue=[];isCleared=!1;add(e){this.queue=this.queue.concat(e)}flush(){if(this.isCleared&&!this.queue.length)return;let e=this.isCleared?void 0:this.background;this.context.render(this.queue,this.camera,this.target,e),this.queue=[],this.isCleared=!0}};function Km({context:i,camera:e},t,n,[r,s],o){let a=Math.floor(r),l=n.height-1-Math.floor(s),c=Math.max(a-o,0),h=Math.max(l-o,0),u=Math.min(a+o+1,n.width)-c,d=Math.min(l+o+1,n.height)-h;if(u<=0||d<=0)return null;n.scissor.set(c,h,u,d),n.scissorTest=!0,i.render(t,e,n,on),n.scissorTest=!1;let f=i.readFloats(n,[c,h,u,d]).filter(Number.isFinite);return f.length?Math.max(...f):null}var Hl=class{draw({context:e,picture:t,output:n}){t.flush(),e.endPicture(t.target,n)}};var jm=["orthographic","perspective","cube"],xM=1e-6,yM=1e-20,bM=.01;function Qm(i,e){let t=i.filter(wM).map(o=>{let a=e.get(o);return a?SM(a):MM(o)});if(!t.length)return;let n=t.reduce((o,a)=>a.radius>o.radius?a:o),s=n.canBeFloor&&t.length>1?t.filter(o=>o!==n):t;return{scene:Zm(t),casters:Zm(s)}}function eg(i,e,{scene:t,casters:n}){let{x:r,y:s,z:o,w:a}=new He().fromArray(i.position).applyMatrix4(e);if(a===0){let b=Jm(n.center,new R(r,s,o).negate()),A=-t.center.clone().applyMatrix4(b).z,M=A-t.radius,E=A+t.radius;return{view:b,kind:"orthographic",halfWidth:n.radius,near:M,far:E}}let c=new R(r,s,o).divideScalar(a),h=c.distanceTo(t.center),u=h+t.radius,d=Math.max(h-t.radius,u/Ft.depthRatio),f=c.distanceTo(n.center),v=f>n.radius?rt.radToDeg(Math.asin(n.radius/f)):180,m=n.center.clone().sub(c);if(i.spotCutoff<v&&(v=Math.max(i.spotCutoff,bM),m.fromArray(i.spotDirection).applyMatrix3(new Me().setFromMatrix4(e))),v>Ft.widest)return{view:new _e().makeTranslation(c.negate()),kind:"cube",halfWidth:Ft.margin,near:d,far:u};let g=Math.tan(rt.degToRad(v))*Ft.margin;return{view:Jm(c,m),kind:"perspective",halfWidth:g,near:d,far:u}}function tg({kind:i,halfWidth:e,near:t,far:n}){let r=i==="orthographic",s=r?e:e*t,o=Fs(r,s,s,t,n);if(i!=="cube")return[o];let a=l=>new R().setComponent(l%3,1);return[0,1,2].flatMap(l=>[1,-1].map(c=>{let h=a(l).multiplyScalar(-c),u=new _e().makeBasis(a(l+1),a(l+2),h);return o.clone().multiply(u.transpose())}))}function wM({placement:i,meshData:e,culledSide:t}){return i.visible&&e.indices.triangles.length>0&&t!=="front"}function SM(i){let e=i.getSize(new R),t=Math.min(...e)<=Ft.flat*Math.max(...e);return{worldBox:i,radius:e.length()/2,canBeFloor:t}}function MM({instances:i,meshData:e,placement:t,shape:n}){let{box:r,originMatrix:s}=i??e,o=s?t.world.clone().multiply(s):t.world,a=new R().fromArray(r),l=new R().fromArray(r,3),c=new It(a.clone().sub(l),a.add(l)),h=[0,1,2].map(d=>new R().setFromMatrixColumn(o,d).length()*r[3+d]),u=Math.min(...h)<=xM*Math.max(...h);return{worldBox:c.applyMatrix4(o),radius:Math.hypot(...h),canBeFloor:u||n.convex&&!i}}function Zm(i){let e=new It;for(let{worldBox:n}of i)e.union(n);let t=e.min.distanceTo(e.max)/2*Ft.margin;return new Ht(e.getCenter(new R),Math.max(t,yM))}function Jm(i,e){let t=Pr(new R,e,new R().fromArray(Ft.up));return new _e().makeBasis(...t).setPosition(i).invert()}var Xl=class{layers;target=new et(Ft.size,Ft.size,{format:zn,depthBuffer:!1});get texture(){return this.layers}targetFor({renderer:e,gl:t},n,r){this.layers?.image.depth!==r&&(this.layers?.dispose(),this.layers=new ki(null,Ft.size,Ft.size,r),Object.assign(this.layers,{format:pn,internalFormat:"DEPTH_COMPONENT32F",type:gt,needsUpdate:!0}),this.layers.source.dataReady=!1),e.initTexture(this.layers),e.setRenderTarget(this.target);let{__webglTexture:s}=e.properties.get(this.layers);return t.framebufferTextureLayer(t.FRAMEBUFFER,t.DEPTH_ATTACHMENT,s,0,n),this.target}dispose(){this.layers?.dispose(),this.target.dispose()}};var TM=1024,_u=[-1,1].flatMap(i=>[0,1,2].map(e=>({sign:i,axis:e}))),ql=class{target=new et;measure(e,t){let n=new Map,r=t.flatMap(c=>c.items.map((h,u)=>({item:h,slot:(e.firstSlots.get(c)??0)+u})));if(!r.length)return n;let s=r.reduce((c,{slot:h})=>Math.max(c,h+1),0),o=Math.min(s,TM),a=Math.ceil(s/o),l=this.renderExtents(e,t,o,a);for(let{item:c,slot:h}of r){let u=_u.map(({sign:p},v)=>p*l[v*o*a+h]);if(!u.every(Number.isFinite))continue;let d=new R().setFromMatrixPosition(c.modelView),f=new It(new R().fromArray(u),new R().fromArray(u,3));n.set(c,f.translate(d.applyMatrix4(e.eyeToWorld)))}return n}dispose(){this.target.dispose()}renderExtents(e,t,n,r){let{context:s,camera:o,materials:a}=e;a.setSharedUniforms({vw_inverseProjection:o.projectionMatrix.clone().invert(),vw_boundsGrid:[n,r,e.distance],vw_direction:new R});let l={boundsPass:!0,shadowPass:!1,shadows:!1},c=e.buildObjects(t,l).map(AM);return this.target.setSize(n,_u.length*r),_u.forEach(({sign:h,axis:u},d)=>{let f=new R().setComponent(u,h);f.transformDirection(o.matrixWorldInverse),a.setSharedUniforms({vw_direction:f}),this.target.viewport.set(0,d*r,n,r),s.render(c,o,this.target,d===0?on:void 0)}),s.readFloats(this.target,[0,0,n,this.target.height])}};function AM(i){let e=new Gi(i.geometry,i.material);return e.frustumCulled=!1,e.onBeforeRender=i.onBeforeRender,e}var xu=16,Yl=class{constructor(e){this.userShaders=e}userShaders;maps=new Xl;shaderBounds=new ql;cameras=[];lastDrawn;draw(e){let{context:t,drawList:n,lighting:r,calls:s}=e,o=r.activeLights.filter(Ws);if(!o.length)return;let a={shadows:!1,environment:!1,fog:!1},l=e.buildObjects(s.shadow,a),c=JSON.stringify([n.transformVersion,n.version,o,o.map(([p])=>n.lights.get(p)),r.clipPlanes]),u=s.shadow.some(({drawState:p})=>p.shader>=0)||c!==this.lastDrawn?.key||t!==this.lastDrawn.context;u&&(this.cameras=this.fitCameras(e,o),this.lastDrawn={key:c,context:t});let{packedCameras:d,layerMatrices:f}=EM(this.cameras,e.eyeToWorld);u&&this.drawMaps(e,l,f),e.materials.setSharedUniforms({vw_shadowCameras:d,vw_shadowMaps:f.length?this.maps.texture:null})}dispose(){this.maps.dispose(),this.shaderBounds.dispose()}fitCameras(e,t){let{drawList:n,calls:r}=e,s=r.shadow.filter(({drawState:a})=>this.userShaders.movesVertices(a.shader)),o=Qm(n.items,this.shaderBounds.measure(e,s));return o?t.map(([a,l])=>eg(n.lights.get(a),n.placements[l].world,o)):[]}drawMaps(e,t,n){let r=e.camera.clone();n.forEach((s,o)=>{r.projectionMatrix.copy(s);let a=this.maps.targetFor(e.context,o,n.length);e.context.render(t,r,a,on)})}};function EM(i,e){let t=new Float32Array(xu*Ft.lights),n=[];return i.forEach((r,s)=>{let{view:o,kind:a,halfWidth:l,near:c,far:h}=r,u=o.clone().multiply(e),d=4*n.length+jm.indexOf(a);Br(u,t,xu*s),t.set([d,l,c,h],xu*s+12);for(let f of tg(r))n.push(f.multiply(u))}),{packedCameras:t,layerMatrices:n}}var CM={triangles:!0,maps:["color"],discards:!0},RM=8,IM=/\0|\bu_|ERROR: \S+ /g,$l=class{refusals={};states=[];compiledById=new Map;isOutdated(e){return e!==this.states&&(e.length>0||this.states.length>0)}update(e,t){let n=this.refusals,r=this.compiledById;this.states=t,this.refusals={},this.compiledById=new Map;for(let s of t){if(!s||!e)continue;let{id:o,serial:a}=s,[l,c]=n[o]??[void 0,[]],u=l===a||r.get(o)?.serial===a?c:PM(e,s);u.length&&(this.refusals[o]=[a,u]),this.compiledById.set(o,u.length?r.get(o):s)}}lastCompiled(e){return this.compiledById.get(this.states[e]?.id??-1)}movesVertices(e){return e>=0&&!!this.lastCompiled(e)?.movesVertices}setsPointSize(e){return/\bgl_PointSize\b/.test(this.lastCompiled(e)?.vertex??"")}get errors(){let e=this.states.flatMap(n=>n?.errors??[]),t=Object.values(this.refusals).flatMap(([,n])=>n);return[...new Set([...e,...t])]}get isAnimated(){return[...this.compiledById.values()].some(e=>e?.animated)}};function PM(i,e){let t=i.createProgram(),n=[];for(let o of["vertex","fragment"]){let a=i.createShader(o==="vertex"?i.VERTEX_SHADER:i.FRAGMENT_SHADER);if(!a)continue;let l=Xs(o,CM,RM,e);i.shaderSource(a,`#version 300 es
${l}`),i.compileShader(a),i.attachShader(t,a),n.push(i.getShaderInfoLog(a)),i.deleteShader(a)}i.linkProgram(t);let r=i.getProgramParameter(t,i.LINK_STATUS);return n.push(i.getProgramInfoLog(t)),i.deleteProgram(t),r||i.isContextLost()?[]:[`This graphics card refuses a shader: ${n.join(`
`).replace(IM,"").trim()}`]}var Kl=class{constructor(e,t){this.model=e;this.drawList=t;this.materials=new Ll(this.userShaders,t),this.objectBuilder=new Ol(this.materials,t),this.uniforms=new Nl(this.materials,t)}model;drawList;userShaders=new $l;problems=[];passes=[new Yl(this.userShaders),new Ul,new Vl,new zl,new kl,new Gl,new Fl,new Hl];materials;objectBuilder;uniforms;errorPoller=new Rl;passLists;draw(e,t,n,r,s){let{model:o,drawList:a}=this,{clipPlanes:l,activeLights:c}=o.get("_lighting"),h=[t.canvas.width,t.canvas.height],u=ll(o.get("_camera"),n,a,h,l,g=>this.userShaders.movesVertices(g.shape.shader)),d=DM(h,u.viewport),{size:f,viewport:p,scale:v}=d,m=`${a.version} ${f} ${JSON.stringify(s)} ${c}`;return this.errorPoller.watch(e,m,r,()=>{let g=this.beginFrame(e,t,n,u,d,s);this.materials.setSharedUniforms({vw_inverseView:g.eyeToWorld,vw_toSky:g.eyeToSky,vw_viewport:p.slice(2),resolution:f,time:r});for(let b of this.passes)b.draw(g);u.probeDepth=this.createDepthProbe(g,d)}),this.problems=this.collectProblems(e),v<1&&this.problems.push(ks("A picture",h,f)),this.objectBuilder.sweep(),u}dispose(){this.objectBuilder.dispose(),this.uniforms.dispose();for(let e of this.passes)e.dispose?.()}beginFrame(e,t,n,r,{size:s,viewport:o,scale:a},{antialias:l,isDraft:c,isDense:h,isFirst:u}){let{model:d,drawList:f,materials:p}=this,v=d.get("_lighting"),m=v.look.ground!==null&&!(u&&c),g=this.updatePassLists(m||v.activeLights.some(Ws)),b=g.shadow.map(ou),A=g.opaque.map(ou),M=fm(g.blend),E=this.uniforms.uploadSlots([...A,...b,...M]),S=Math.min(f.lightCount,32)+1;this.uniforms.uploadLighting(v,r,S);let _=devicePixelRatio*a,w={firstSlots:E,lightCapacity:S,near:r.near,antialias:l,pixelRatio:_},N=NM(f,v),I=OM(r),O=r.view.clone().invert(),z=new Me().fromArray(v.toSky),L=r.viewport[2]/r.viewport[3],V=Us(d.get("_camera"),n,L),W=M.some(({drawState:k})=>k.variant.glass),Z=e.beginPicture(s,o,{antialias:l,isReadBack:W});return{context:e,camera:I,lens:r,viewport:o,pixelRatio:_,isDraft:c,isDense:h,hasGround:m,materials:p,drawList:f,lighting:v,picture:new Wl(e,I,Z,v.background),output:t,calls:{shadow:b,opaque:A,blend:M},firstSlots:E,distance:r.distance,eyeToWorld:O,eyeToSky:z.multiply(new Me().setFromMatrix4(O)),tanHalfFov:[V*L,V],buildObjects:(k,J)=>k.flatMap(H=>this.objectBuilder.build(H,w,{...N,...J}))}}updatePassLists(e){let{drawList:t}=this,n=`${t.version} ${e}`;if(this.passLists?.key===n)return this.passLists;this.uniforms.uploadMaterials();let r=s=>t.items.flatMap(o=>au(o,t,s).map(a=>({item:o,drawState:a})));return this.passLists={key:n,shadow:e?Cl(r("shadow")):[],opaque:Cl(r("opaque")),blend:r("blend")},this.passLists}collectProblems(e){let{objectBuilder:t,materials:n,errorPoller:r}=this,s=new Set([...t.problems,...n.textures.problems]);for(let o of t.usedMaterials){let a=e.linkErrorOf(o);a&&s.add(a)}return this.uniforms.fitsOnCard||s.add(yl("shapes")),r.message&&s.add(r.message),[...s]}createDepthProbe(e,{size:t,viewport:n,scale:r}){let{context:s,firstSlots:o}=e;return(a,l,c,h)=>{let d=au(a,this.drawList,"pick").find(g=>g.primitive===l);if(!d||s.gl.isContextLost())return;let[f]=Cl([{item:a,drawState:d}]);this.uniforms.uploadSlots([f]),o.set(f,0);let p=e.buildObjects([f],{});o.delete(f);let v=s.beginPicture(t,n,{antialias:!1,isReadBack:!0}),m=c.map(g=>g*r);return v?Km(e,p,v,m,h):void 0}}};function DM(i,e){let t=Math.min(kt.pictureSize/Math.max(...i),1);return{size:i.map(n=>Math.max(Math.round(n*t),1)),viewport:e.map(n=>Math.round(n*t)),scale:t}}function NM(i,e){let{activeLights:t,clipPlanes:n,fog:r,environment:s}=e;return{studio:e.look.isStudio,shadows:t.some(Ws),clipped:n.length>0,fog:!!r,environment:!!s,onlyDistantLights:i.lightCount===0&&t.every(([o])=>om(i,o))}}function OM({projection:i,view:e}){let t=new qt;return t.matrixWorldAutoUpdate=!1,t.projectionMatrix.copy(i),t.matrixWorldInverse.copy(e),t}function ig(i,e,t,n,r){if(i.fixed)return Float32Array.from(i.fixed);let s=t[i.binds??-1]?.asArray(Float32Array);if(!s)return;let o=Mi(e)??new _e,a=n.clone().multiply(o).invert(),l=new Float32Array(12*i.joints.length),c=new _e;return i.joints.forEach((h,u)=>{c.fromArray(s,16*u).transpose(),c.multiply(o).premultiply(r(h)).premultiply(a),Br(c,l,12*u)}),l}function rg(i,e,t,n,r){let s=u=>r[u??-1]?.asArray(Float32Array),{attributes:o}=i,a=ng(o.position,s(e.morphs),t),l=o.normal&&ng(o.normal,s(e.morphNormals),t),c=r[e.indices??-1]?.asArray(Uint32Array),h=s(e.shares);return n&&c&&h&&UM(a,l,n,c,h),l&&FM(l),{...i,attributes:{...o,position:a,normal:l}}}function ng(i,e,t){let n=i.slice();if(!e)return n;let r=Math.min(t.length,e.length/n.length);for(let s=0;s<r;s++){let o=t[s];if(!o)continue;let a=s*n.length;for(let l=0;l<n.length;l++)n[l]+=o*e[a+l]}return n}function UM(i,e,t,n,r){let s=i.length/3,o=r.length/s,a=new Float64Array(12);for(let l=0;l<s;l++){let c=0;for(let p=0;p<12;p++)a[p]=0;for(let p=l*o;p<(l+1)*o;p++){let v=r[p];if(!v)continue;let m=12*n[p];for(let g=0;g<12;g++)a[g]+=v*t[m+g];c+=v}if(!c)continue;let h=3*l,u=i[h],d=i[h+1],f=i[h+2];for(let p=0;p<3;p++)i[h+p]=a[4*p]*u+a[4*p+1]*d+a[4*p+2]*f+a[4*p+3];if(e){u=e[h],d=e[h+1],f=e[h+2];for(let p=0;p<3;p++){let v=4*((p+1)%3),m=4*((p+2)%3);e[h+p]=u*(a[v+1]*a[m+2]-a[v+2]*a[m+1])+d*(a[v+2]*a[m]-a[v]*a[m+2])+f*(a[v]*a[m+1]-a[v+1]*a[m])}}}}function FM(i){for(let e=0;e<i.length;e+=3){let t=Math.sqrt(i[e]**2+i[e+1]**2+i[e+2]**2)||1;for(let n=0;n<3;n++)i[e+n]/=t}}var Zl=class{constructor(e,t){this.source=e;this.overrides=t}source;overrides;cacheByShape=new Map;rigOf(e){return this.source.get("_rigs")?.[e]}animatedGeometries(){let t=(this.source.get("_clips")??[]).flatMap(n=>n.channels);return new Set(t.filter(({table:n})=>n==="geometries").map(({row:n})=>n))}clearCache(){this.cacheByShape.clear()}deform(e,t,n,r){let s=this.rigOf(t.shape),o=this.overrides.attributes.get(t.geometry),a=this.overrides.morphWeights.get(t.shape)??s?.weights??[],l=s&&ig(s,e.origin,n,r(t.node),r),c=[e,s,o],h=`${a} ${l}`,u=this.cacheByShape.get(t.shape);if(u?.poseKey===h&&c.every((v,m)=>v===u.inputs[m]))return u.mesh;let d={...e.attributes,...o},f={...e,attributes:d,isDeforming:!0},p=s?rg(f,s,a,l,n):f;return this.cacheByShape.set(t.shape,{inputs:c,poseKey:h,mesh:p}),p}};var BM={inTangent:0,value:1,outTangent:2};function sg(i,e,t){let{start:n,keys:r,width:s,base:o,interpolation:a}=i,l=a==="cubic",c=(p,v)=>{let m=l?3*p+BM[v]:p,g=n+r+m*s;return e.subarray(g,g+s)},h=e.subarray(n,n+r),u=VM(h,Math.fround(t)),d=Math.max(u-1,0),f=Float64Array.from(c(d,"value"));if(u>0&&u<r&&a!=="step"){let p=h[u]-h[d],v=Math.max(t-h[d],0)/p,m=c(u,"value");if(l){let g=c(d,"outTangent"),b=c(u,"inTangent");for(let A=0;A<s;A++){let M=p*v*(1-v)*((1-v)*g[A]-v*b[A]);f[A]+=(m[A]-f[A])*v*v*(3-2*v)+M}}else if(i.part==="rotation")kM(f,m,v);else for(let g=0;g<s;g++)f[g]+=(m[g]-f[g])*v}return o?f.map((p,v)=>p+o[v]):f}function VM(i,e){let t=0,n=i.length;for(;t<n;){let r=t+n>>1;i[r]<=e?t=r+1:n=r}return t}function kM(i,e,t){let n=i.reduce((a,l,c)=>a+l*e[c],0),r=Math.max(Math.acos(Math.min(Math.abs(n),1)),1e-9),s=Math.sin((1-t)*r),o=n<0?-Math.sin(t*r):Math.sin(t*r);for(let a=0;a<4;a++)i[a]=(i[a]*s+e[a]*o)/r}var $s={translation:0,rotation:3,scaling:7,shear:10},zM=Array.from({length:12},(i,e)=>rn.at.localMatrix+e),Jl=class{constructor(e,t){this.source=e;this.tables=t}source;tables;morphWeights=new Map;attributes=new Map;cameraPose;changedTables=new Set;writtenTables=new Set;undoLog=[];clipTimesKey="";edits=[];clipTimesAtPreview=new WeakMap;undo(){for(let[e,t,n]of this.undoLog.reverse())e[t]=n;this.undoLog=[]}apply(e,t,n=[]){let r=this.writtenTables,s=this.attributes;this.writtenTables=new Set,this.attributes=new Map,this.morphWeights=new Map,this.cameraPose=void 0;let o=new Map;for(let l of n)this.applyEdit(l,o);for(let[l,c]of e){let h=t[l.numbers]?.asArray(Float32Array);if(h)for(let u of l.channels)this.applyChannel(u,sg(u,h,c),o)}let a=e.map(([l,c])=>[t[l.numbers]?.id,c]).join();e.length&&this.applyEditsOverClips(n,a,o);for(let l of n)"table"in l&&this.compute(l.table,l.row);for(let[l,c]of o)this.write("nodes",l,zM,WM(c));a===this.clipTimesKey?(this.attributes=s,this.changedTables=new Set):this.changedTables=new Set([...r,...this.writtenTables]),this.clipTimesKey=a,this.noteChangedEdits(n)}applyEdit(e,t){if(this.clipTimesAtPreview.has(e.preview)||this.clipTimesAtPreview.set(e.preview,this.clipTimesKey),"parts"in e){t.set(e.row,[...e.parts]);return}let{numbers:n,format:r}=this.tables[e.table];for(let[s,o]of e.cells(n.subarray(e.row*r.width)))this.write(e.table,e.row,[s],[o])}applyEditsOverClips(e,t,n){for(let r of e)if(this.clipTimesAtPreview.get(r.preview)===t)if("parts"in r){let s=$s[r.part],o=r.parts.slice(s,s+(r.part==="rotation"?4:3));n.get(r.row)?.splice(s,o.length,...o)}else this.applyEdit(r,n)}noteChangedEdits(e){let t=r=>s=>!r.some(({preview:o})=>o===s.preview),n=[...e.filter(t(this.edits)),...this.edits.filter(t(e))];for(let r of n)this.changedTables.add("table"in r?r.table:"nodes");this.edits=e}compute(e,t){let{numbers:n,format:r}=this.tables[e],s=n.slice(t*r.width,(t+1)*r.width);r.compute?.(s,0),this.write(e,t,[...s.keys()],s)}applyChannel({table:e,part:t,row:n},r,s){if(this.writtenTables.add(t==="weights"?t:e),typeof t!="string")this.write(e,n,t,r);else if(e==="camera")this.cameraPose=GM([...r]);else if(e==="shapes")this.morphWeights.set(n,r);else if(e==="geometries")this.attributes.set(n,{...this.attributes.get(n),[t]:Float32Array.from(r)});else{let o=this.source.get("_parts")?.[n];if(!o)return;let a=s.get(n)??[...o];a.splice($s[t],r.length,...r),s.set(n,a)}}write(e,t,n,r){let{numbers:s,format:o}=this.tables[e];n.forEach((a,l)=>{let c=t*o.width+a;this.undoLog.push([s,c,s[c]]),s[c]=r[l]})}};function GM(i){let[e,t,n]=[0,3,6].map(r=>i.slice(r,r+3));return{eye:e,target:t,up:n,fovy:i[9]}}function WM(i){let e=new Wt().fromArray(i,$s.rotation).normalize(),[t,n,r]=i.slice($s.shear),s=new _e(1,t,n,0,0,1,r,0,0,0,1,0,0,0,0,1);return new _e().makeRotationFromQuaternion(e).multiply(s).scale(new R().fromArray(i,$s.scaling)).setPosition(i[0],i[1],i[2]).transpose().elements}function ag(i,e,t){let n=i.clone().invert().multiply(t),r=new R().setFromMatrixColumn(n,1),s=new R().setFromMatrixPosition(n).normalize(),o=new R().fromArray(e).normalize(),a=new _e;if(o.lengthSq()>0){let c=og(o,new R(0,0,1));a.multiplyMatrices(og(o,s),c.transpose())}else{let c=r.cross(s).normalize();a.makeBasis(c,s.clone().cross(c),s)}a.determinant()>.5&&i.multiply(a)}function og(i,e){let t=i.clone().cross(e).normalize();return new _e().makeBasis(t,i,t.clone().cross(i))}var jl=4,HM=[73856093,19349663,83492791];function lg(i,e){let t=XM(i),n=u=>{for(let d=0;d<e.length;d+=3){let f=t[e[d]],p=t[e[d+1]],v=t[e[d+2]];f===p||p===v||v===f||(u(Math.min(f,p),Math.max(f,p),v),u(Math.min(p,v),Math.max(p,v),f),u(Math.min(v,f),Math.max(v,f),p))}},r=new Uint32Array(t.length+2);n(u=>r[u+2]++);for(let u=2;u<r.length;u++)r[u]+=r[u-1];let s=new Uint32Array(e.length),o=new Uint32Array(e.length);n((u,d,f)=>{let p=r[u+1]++;s[p]=d,o[p]=f});let a=new Uint32Array(jl*e.length),l=new Int32Array(t.length).fill(-1),c=[],h=0;for(let u=0;u<t.length;u++){let d=h;for(let f=r[u];f<r[u+1];f++){let p=o[f],v=l[s[f]];v<d?(l[s[f]]=h,a[h++]=u,a[h++]=s[f],a[h++]=p,a[h++]=p):a[v+2]===a[v+3]?a[v+3]=p:p!==a[v+2]&&p!==a[v+3]&&c.push(v)}}for(let u of c)a[u+3]=a[u+2];return a.slice(0,h)}function yu(i,e,t){let n=(a,l)=>i[3*e[t+a]+l]-i[3*e[t]+l],r=0,s=0,o=0;for(let a=0;a<3;a++){let l=(a+1)%3,c=n(1,a)*n(2,l)-n(1,l)*n(2,a),h=n(3,a)*n(1,l)-n(3,l)*n(1,a);r+=c*h,s+=c*c,o+=h*h}return r/Math.sqrt(s*o)}function XM(i){let e=0;for(let l=0;l<i.length;l++)e=Math.max(e,Math.abs(i[l]));let t=e/ap||1,n=new Int32Array(i.length);for(let l=0;l<n.length;l++)n[l]=Math.floor(i[l]/t+.5);let r=(l,c)=>n[3*l]===n[3*c]&&n[3*l+1]===n[3*c+1]&&n[3*l+2]===n[3*c+2],s=new Uint32Array(i.length/3),o=Math.clz32(s.length)-1,a=new Int32Array(2**(32-o)).fill(-1);for(let l=0;l<s.length;l++){let c=0;for(let u=0;u<3;u++)c=Math.imul(c^c>>>15^n[3*l+u],HM[u]);let h=c>>>o;for(;a[h]>=0&&!r(a[h],l);)h=(h+1)%a.length;a[h]<0&&(a[h]=l),s[l]=a[h]}return s}function cg(i,e){let t=new Map,n=Uint32Array.from({length:i.length/3},(o,a)=>{let l=i.subarray(3*a,3*a+3).join();return t.has(l)||t.set(l,a),t.get(l)}),r=e.map(o=>n[o]),s=dg(r,Su(i,r),i.length/3);return s.map((o,a)=>s[3*n[Math.floor(a/3)]+a%3])}function hg(i,e){let t=Su(i,e).normals,n=new Float32Array(i.length+3*e.length);for(let s=0;s<e.length;s++){let o=wu(s);for(let a=0;a<3;a++)n[i.length+3*s+a]=t[o+a]}let r=e.map((s,o)=>i.length/3+o);return{normals:n,triangles:r,sources:e}}function ug(i,e,t){let n=i.length/3,r=Su(i,e),s=dg(e,r,n),o=t*Math.PI/180,a=qM(e,r,s,o);if(!a.includes(1))return{normals:s,triangles:e,sources:[]};let l=e.slice(),c=[],h=[],{fanStarts:u,fanCorners:d}=YM(a,e),f=Math.cos(o)-1e-6;for(let v=0;v<n;v++){if(!a[v])continue;let m=d.subarray(u[v],u[v+1]),g=KM(m,r,f);for(let b=0;b<3;b++)s[3*v+b]=g[b];for(let b=1;b<m.length;b++){let A=m.length>128?-1:ZM(g,b);A>=0?l[m[b]]=l[m[A]]:(l[m[b]]=n+h.length,h.push(v),c.push(g[3*b],g[3*b+1],g[3*b+2]))}}let p=new Float32Array(s.length+c.length);return p.set(s),p.set(c,s.length),{normals:p,triangles:l,sources:h}}function Su(i,e){let t=ec(Float32Array,e.length),n=ec(Float32Array,e.length);for(let r=0;r<e.length;r+=3){let s=3*e[r],o=3*e[r+1],a=3*e[r+2],l=i[o]-i[s],c=i[o+1]-i[s+1],h=i[o+2]-i[s+2],u=i[a]-i[s],d=i[a+1]-i[s+1],f=i[a+2]-i[s+2],p=c*f-h*d,v=h*u-l*f,m=l*d-c*u,g=Math.sqrt(p*p+v*v+m*m),b=l*l+c*c+h*h,A=u*u+d*d+f*f;if(!(g>1e-7*Math.max(b,A)))continue;let E=l*u+c*d+h*f;t[r]=p/g,t[r+1]=v/g,t[r+2]=m/g,n[r]=Math.atan2(g,E),n[r+1]=Math.atan2(g,b-E),n[r+2]=Math.max(Math.PI-n[r]-n[r+1],0)}return{normals:t,angles:n}}function dg(i,{normals:e,angles:t},n){let r=new Float32Array(3*n);for(let s=0;s<i.length;s+=3)for(let o=s;o<s+3;o++){let a=3*i[o];r[a]+=e[s]*t[o],r[a+1]+=e[s+1]*t[o],r[a+2]+=e[s+2]*t[o]}for(let s=0;s<r.length;s+=3)fg(r,s);return r}function qM(i,{normals:e},t,n){let r=Math.max(Math.cos(n/2),1e-9),s=new Uint8Array(t.length/3);for(let o=0;o<i.length;o+=3)if(kr(e,o,e,o)!==0)for(let l=o;l<o+3;l++){let c=i[l];kr(t,3*c,e,o)>=r||(s[c]=1)}return s}function YM(i,e){let t=ec(Uint32Array,i.length+2);for(let r=0;r<e.length;r++)t[e[r]+2]+=i[e[r]];for(let r=2;r<t.length;r++)t[r]+=t[r-1];let n=ec(Uint32Array,t[t.length-1]);for(let r=0;r<e.length;r++){let s=e[r];i[s]&&(n[t[s+1]++]=r)}return{fanStarts:t,fanCorners:n}}var $M=new Float32Array(384);function KM(i,{normals:e,angles:t},n){let r=i.length<=128,s=r?$M:new Float32Array(3*i.length);for(let o=0;o<i.length;o++){let a=wu(i[o]),l=r?0:o,c=r?i.length:o+1;for(let h=0;h<2;h++){for(let u=0;u<3;u++)s[3*o+u]=0;for(let u=l;u<c;u++){let d=wu(i[u]),f=kr(e,a,e,d),p=f<n||h>0&&f<=.01;if(!(u!==o&&p))for(let v=0;v<3;v++)s[3*o+v]+=e[d+v]*t[i[u]]}if(kr(s,3*o,s,3*o)>1e-10)break}fg(s,3*o)}return s}function ZM(i,e){for(let t=0;t<e;t++)if(kr(i,3*e,i,3*t)>1-1e-6)return t;return-1}function wu(i){return i-i%3}function kr(i,e,t,n){return i[e]*t[n]+i[e+1]*t[n+1]+i[e+2]*t[n+2]}function fg(i,e){let t=kr(i,e,i,e),n=t>1e-10?1/Math.sqrt(t):0;for(let r=e;r<e+3;r++)i[r]*=n}var bu=new ArrayBuffer(0),Ql=0;function ec(i,e){let t=4*e;if(t>262144)return new i(new ArrayBuffer(t),0,e);Ql+t>bu.byteLength&&(bu=new ArrayBuffer(262144),Ql=0);let n=new i(bu,Ql,e);return Ql+=t,n}function mg(i,e,t){return vg(i,JM(i,e,t),t)}function gg(i,e){let t={...i,attributes:{position:i.attributes.position},indices:{...i.indices,lines:zt,points:zt}};return vg(t,t,e)}function Mu({shading:i,shader:e,drawMode:t}){return i==="gouraud"||e>=0||t!=="solid"}function vg(i,e,t){let{attributes:n}=e;return{id:Rn(),originMatrix:Mi(i.origin),faceOfTriangle:i.faceOfTriangle,isDeforming:i.isDeforming,copiedFrom:e.copiedFrom??zt,attributes:n,indices:jM(i,e,t),vertexCount:n.position.length/3,box:Tl(i)}}function JM(i,e,t){let{attributes:n,indices:r}=i,{position:s}=n,{triangles:o}=r;return!o.length||t.normalMode==="auto"&&n.normal?i:t.normalMode==="vertex"?{indices:r,attributes:{...n,normal:cg(s,o)}}:t.normalMode==="auto"&&e?pg(i,ug(s,o,e)):Mu(t)?pg(i,hg(s,o)):{indices:r,attributes:{...n,normal:void 0}}}function pg(i,e){let t={...i,attributes:{...i.attributes,normal:void 0}},n=Ml(t,e.triangles,e.sources);return n.attributes.normal=e.normals,n}function jM(i,e,{drawMode:t}){let{attributes:n,indices:r}=e;if(t==="solid")return r;if(t==="wireframe"){let a=n.position.length/3,l=eT(r.triangles,a,QM(i)),c=new Uint32Array(l.length+r.lines.length);return c.set(l),c.set(r.lines,l.length),{...r,triangles:zt,lines:c}}let s=ru(e),o=Uint32Array.from(s.keys()).filter(a=>s[a]);return{triangles:zt,lines:zt,points:o}}function _g(i,e){return Float64Array.from(i,(t,n)=>{let r=i[n%3===0?n+2:n-1];return Math.min(r,t)*e+Math.max(r,t)})}function QM({attributes:i,indices:e,faceOfTriangle:t}){let n=new Uint8Array(e.triangles.length);if(!t)return n;let r=new Map;return _g(e.triangles,i.position.length/3).forEach((s,o)=>{o%3===0&&t[o/3]!==t[o/3-1]&&r.clear();let l=r.get(s);l===void 0?r.set(s,o):(n[l]=1,n[o]=1)}),n}function eT(i,e,t){let n=_g(i,e).filter((o,a)=>!t[a]);n.sort();let r=n.filter((o,a)=>o!==n[a-1]),s=new Uint32Array(2*r.length);for(let o=0;o<r.length;o++)s[2*o]=Math.floor(r[o]/e),s[2*o+1]=r[o]%e;return s}function xg(i,e,{box:t,originMatrix:n},r){let o=n!==void 0||r.length>0?i.matrices.slice():i.matrices;for(let{copy:l,translation:c}of r)for(let h=0;h<3;h++)o[12*l+4*h+3]+=c[h];let a=n?tT(o,n):[0,0,0];return{id:Rn(),count:o.length/12,matrices:o,colors:i.colors,box:nT(o,t),originMatrix:Mi(e.map((l,c)=>l+a[c]))}}function tT(i,e){let t=e.elements.slice(12,15),n=[0,1,2].map(r=>Tu(i,4*r,t));for(let r=0;r<3;r++)for(let s=4*r;s<i.length;s+=12)i[s+3]+=Tu(i,s,t)-n[r];return n}function nT(i,e){let t=[];for(let n=0;n<3;n++){let r=1/0,s=-1/0;for(let o=4*n;o<i.length;o+=12){let a=Tu(i,o,e)+i[o+3],l=0;for(let c=0;c<3;c++)l+=Math.abs(i[o+c])*e[3+c];r=Math.min(r,a-l),s=Math.max(s,a+l)}t[n]=(r+s)/2,t[n+3]=(s-r)/2}return t}function Tu(i,e,t){return i[e]*t[0]+i[e+1]*t[1]+i[e+2]*t[2]}function yg(i,e,t){let{position:n}=i.attributes,r=Math.cos(Math.min(t+lp,180)*Math.PI/180),s=[];for(let o=0;o<e.length;o+=jl)if(!(!(e[o+2]===e[o+3])&&!(yu(n,e,o)<r)))for(let l=o;l<o+2;l++)for(let c=0;c<3;c++)s.push(n[3*e[l]+c]);return Sg(i,s)}function bg(i,e){let{position:t}=i.attributes,n=new Uint32Array(e.length/2),r=new Uint32Array(e.length/2),s=0;for(let a=0;a<e.length;a+=jl)if(Number.isFinite(yu(t,e,a)))for(let l=0;l<2;l++,s++)n[s]=e[a+l],r[s]=e[a+2+l];return{...Mg(i,t,n.subarray(0,s)),opposites:r.subarray(0,s)}}function wg(i,e,t){let{position:n}=i.attributes,{triangles:r}=i.indices,s=[],o=(l,c,h)=>{let u=(l-e[c])/(e[h]-e[c]);for(let d=0;d<3;d++)s.push((1-u)*n[3*c+d]+u*n[3*h+d])},a=e.map(l=>iT(t,l));for(let l=0;l<r.length;l+=3){let c=r[l],h=r[l+1],u=r[l+2];if(a[c]===a[h]&&a[h]===a[u]||!Number.isFinite(e[c]+e[h]+e[u]))continue;let[d,f,p]=[c,h,u].sort((v,m)=>e[v]-e[m]);for(let v of t.subarray(a[d],a[p]))o(v,d,p),v<=e[f]?o(v,d,f):o(v,f,p)}return Sg(i,s)}function iT(i,e){let t=0;for(;t<i.length&&i[t]<=e;)t++;return t}function Sg(i,e){let t=new Uint32Array(e.length/3).map((n,r)=>r);return Mg(i,new Float32Array(e),t)}function Mg(i,e,t){return{id:Rn(),originMatrix:Mi(i.origin),isDeforming:i.isDeforming,copiedFrom:zt,attributes:{position:e},indices:{triangles:zt,lines:t,points:zt},vertexCount:e.length/3,box:Tl(i)}}var{creaseAngle:O3,origin:U3,...rT}=Yh.at,sT=Object.keys(rT),oT={mapBits:0,alphaSource:0,isGouraud:!1,mayCastShadow:!1},nc=class{tables={shapes:new Vt("shapes",xp),colorings:new Vt("colorings",Rr),instances:new Vt("instances",yp),geometries:new Vt("geometries",bp),meshes:new Vt("meshes",Yh)};resources=[];cache=new Map;previousCache=new Map;perMesh=new WeakMap;rebuild(e,t){this.resources=e,this.previousCache=this.cache,this.cache=new Map,t(),this.previousCache=new Map}build(e,t,n,r,s){let o=this.withPointSizes(this.styledMesh(n,t),t),a=t.instances>=0,l=a?this.instancesOf(t,o,r):void 0;if(a&&!l)return[];let c=this.coloringOf(t),h=c?this.cachedFor(o,[c.key],()=>lm(o,c)):o,u=t.backMaterial>=0,d={placement:e,shape:t,side:Tg(t,"front"),meshData:h,uncolored:o,coloring:c,instances:l,shaderAttributes:s,culledSide:t.cullBackFaces||u?"back":"none",modelView:new _e,centerDepth:0,nearestDepth:0},f=[d];return u&&!t.cullBackFaces&&f.push(aT(d)),t.drawMode==="solid"&&f.push(...this.lineItems(d,n)),f}unstyledMesh(e){let t=this.meshRowOf(e),n=sT.map(r=>this.resources[t[r]]?.id);return this.cached([...n,...t.origin],()=>this.readMesh(t))}readMesh(e){let t=this.floats(e.positions),n=this.integers(e.triangles)??zt,r=this.integers(e.lines)??zt,s=this.integers(e.points)??zt;if(!(!t||n.length+r.length+s.length===0))return{attributes:{position:t,normal:this.floats(e.normals),uv:this.floats(e.uvs),color:this.floats(e.colors),uv2:this.floats(e.uvs2)},indices:{triangles:n,lines:r,points:s},faceOfTriangle:this.integers(e.faceOfTriangle),origin:e.origin}}lineItems(e,t){let{shape:n,coloring:r}=e,{edgeMaterial:s,edgeAngle:o,isolineMaterial:a,outlineMaterial:l}=n,c=[];if(s>=0&&o<0){let h={...n,drawMode:"wireframe"},u=this.cachedFor(t,["edges"],()=>gg(t,h));c.push(tc(e,u,s))}else if(s>=0){let h=this.adjacentEdgesOf(t),u=["creases",o],d=this.cachedFor(t,u,()=>yg(t,h,o));c.push(tc(e,d,s))}if(a>=0&&r?.levels){let h=r.levels.asArray(Float32Array),u=["isolines",r.key,r.levels.id],d=this.cachedFor(t,u,()=>wg(t,r.values,h));c.push(tc(e,d,a))}if(l>=0){let h=this.adjacentEdgesOf(t),u=this.cachedFor(t,["outline"],()=>bg(t,h));c.push(tc(e,u,l,cp*n.lineWidth))}return c}adjacentEdgesOf(e){let{attributes:t,indices:n}=e;return this.cachedFor(e,["adjacency"],()=>lg(t.position,n.triangles))}styledMesh(e,t){let{creaseAngle:n}=this.meshRowOf(t),r=[n,t.drawMode,t.normalMode,Mu(t)];return this.cachedFor(e,r,()=>mg(e,n,t))}withPointSizes(e,t){let n=this.resources[t.pointFractions];return n?this.cachedFor(e,["sizes",n.id],()=>{let r=n.asArray(Float32Array),s=new Float32Array(e.vertexCount).map((o,a)=>r[a]??r[e.copiedFrom[a-r.length]]);return{...e,id:Rn(),attributes:{...e.attributes,size:s}}}):e}instancesOf(e,t,n){let r=this.tables.instances.get(e.instances),s=this.floats(r.matrices);if(!s)return;let o=this.floats(r.colors),l=["instances",[this.resources[r.matrices]?.id,this.resources[r.colors]?.id],r.origin,JSON.stringify(n)];return this.cachedFor(t,l,()=>xg({matrices:s,colors:o},r.origin,t,n))}coloringOf(e){if(e.coloring<0)return;let t=this.tables.colorings.get(e.coloring),n=this.resources[t.values];if(!n)return;let r=this.resources[t.names];return{...t,key:["coloring",n.id,r?.id,t.per,t.start,t.range].join(),values:n.asArray(Float32Array),colormap:this.resources[t.colormap],numbers:this.integers(t.numbers),names:r&&this.cached(["names",r.id],()=>lT(r)),levels:this.resources[t.levels],linearValues:this.floats(t.linearValues)}}meshRowOf(e){let{geometries:t,meshes:n}=this.tables;return n.get(t.get(e.geometry).mesh)}floats(e){return this.resources[e]?.asArray(Float32Array)}integers(e){return this.resources[e]?.asArray(Uint32Array)}cached(e,t){let n=e.join(),r=this.cache.get(n)??this.previousCache.get(n)??t();return this.cache.set(n,r),r}cachedFor(e,t,n){let r=this.perMesh.get(e)??{id:Rn(),cache:new Map};if(this.perMesh.set(e,r),!e.isDeforming)return this.cached([r.id,...t],n);let s=t.join();return r.cache.has(s)||r.cache.set(s,n()),r.cache.get(s)}};function aT(i){return{...i,shape:{...i.shape,material:i.shape.backMaterial},side:Tg(i.shape,"back"),meshData:i.uncolored,coloring:void 0,culledSide:"front",modelView:new _e}}function tc(i,e,t,n=i.shape.lineWidth){return{...i,shape:{...i.shape,material:t,lineWidth:n,drawMode:"wireframe",shader:-1,shading:"phong",cullBackFaces:!1},side:oT,meshData:e,uncolored:e,coloring:void 0,culledSide:"none",isEdges:!0,modelView:new _e}}function lT(i){return JSON.parse(new TextDecoder().decode(new Uint8Array(i.asArray(Uint32Array))))}function Tg(i,e){let t=e==="front"?0:1;return{mapBits:i.mapBits[t],alphaSource:i.alphaSource[t],isGouraud:i.isGouraud[t]>0,mayCastShadow:i.mayCastShadow[t]>0}}var ic=class{constructor(e,t,n,r){this.index=e;this.row=t;this.parent=n;this.node=r;this.subtreeEnd=e+1}index;row;parent;node;world=new _e;visible=!0;subtreeEnd};var cT={Kind:Int32Array,width:1,read:(i,e)=>i[e]},hT=["_rigs","_clips","_data"],uT=rn.at.billboard+3,dT=12,rc=class{constructor(e,t,n){this.source=e;this.store=t;this.onDecoded=n;let{nodes:r,materials:s,lights:o,textures:a}=this,{shapes:l,colorings:c}=this.builder.tables;this.overrides=new Jl(e,{nodes:r,materials:s,lights:o,textures:a,shapes:l,colorings:c}),this.deformer=new Zl(e,this.overrides)}source;store;onDecoded;placements=[];items=[];captioned=[];hasDraggables=!1;lightCount=0;primitiveCount=0;version=0;transformVersion=0;materials=new Vt("materials",qn);textures=new Vt("textures",wp);lights=new Vt("lights",sn);nodes=new Vt("nodes",rn);overrides;builder=new nc;structure={placements:new Vt("placements",_p),textures:this.textures,resources:new Vt("resources",cT),...this.builder.tables};deformer;depthFirst=[];firstPlacements=[];deformables=[];dragOffsets=[];resources=[];itemState=[];hasAllResources=!1;hasBillboards=!1;update(e=[],t=[],n=[]){let{source:r,overrides:s}=this;s.undo();let o=Object.values(this.structure).filter(m=>m.update(r)),a=this.nodes.update(r),l=this.materials.update(r);this.lights.update(r);let c=JSON.stringify(e)!==JSON.stringify(this.dragOffsets),h=c&&[...e,...this.dragOffsets].some(({copy:m})=>m>=0);this.dragOffsets=e;let u=hT.map(m=>r.get(m)),d=u.some((m,g)=>m!==this.itemState[g]);this.itemState=u;let f=o.length>0||h||d||!this.hasAllResources;if(f&&(this.hasAllResources=this.resolveResources()),!this.hasAllResources)return!1;s.apply(t,this.resources,n);let p=s.changedTables,v=f||p.has("shapes")||p.has("colorings");return v&&this.builder.rebuild(this.resources,()=>this.rebuild()),(v||l||p.has("materials")||p.has("textures"))&&this.version++,(v||a||c||p.size>0)&&(this.updatePlacements(),this.updateDeformables()),!0}canHit({placement:e,isEdges:t,shape:n,side:r}){if(!e.visible||t)return!1;let s=qn.at.isVisible+r.alphaSource;return this.materials.numbers[n.material*qn.width+s]>0}turnBillboards(e){this.hasBillboards&&this.updatePlacements(e.clone().invert())}resource(e){return this.resources[e]}resolveResources(){let e=this.structure.resources,t=Array.from(e.numbers.subarray(0,e.count));this.store.update(),this.resources=t.map(r=>this.store.get(r));let n=this.resources.filter(r=>r?.needsDecoding);return n.length?(Promise.all(n.map(r=>r?.decode())).then(this.onDecoded),!1):t.every((r,s)=>r<=0||this.resources[s])}rebuild(){this.buildPlacements(),this.items=[],this.deformables=[],this.lightCount=0,this.primitiveCount=0,this.deformer.clearCache();let e=this.deformer.animatedGeometries(),{numbers:t}=this.nodes;for(let n of this.depthFirst){let r=n.node*rn.width;t[r+rn.at.light]>=0&&this.lightCount++;let s=t[r+rn.at.shape];s>=0&&this.addShape(n,s,e)}}buildPlacements(){let e=this.structure.placements,t=Array.from({length:e.count},(s,o)=>e.get(o)),n=[];for(let s=1;s<t.length;s++){let{parent:o,node:a}=t[s];a<0||(n[o]??=[],n[o].push(s))}this.placements=[],this.depthFirst=[],this.firstPlacements=[];let r=[0];for(;r.length;){let s=r.pop(),{parent:o,node:a}=t[s],l=new ic(this.depthFirst.length,s,this.placements[o],a);this.depthFirst.push(l),this.placements[s]=l,this.firstPlacements[a]??=l;let c=n[s]?.sort((h,u)=>t[u].rank-t[h].rank)??[];for(let h of c)r.push(h)}for(let{parent:s,subtreeEnd:o}of this.depthFirst.toReversed())s&&(s.subtreeEnd=Math.max(s.subtreeEnd,o))}addShape(e,t,n){let r=this.builder.tables.shapes.get(t),s=this.builder.unstyledMesh(r);if(!s)return;let o=this.dragOffsets.filter(({node:l,copy:c})=>l===e.node&&c>=0);(this.deformer.rigOf(t)||n.has(r.geometry))&&this.deformables.push({placement:e,shapeIndex:t,shape:r,restMesh:s,currentMesh:s,dragOffsets:o,firstItem:this.items.length});let a=this.shaderAttributesOf(t);for(let l of this.builder.build(e,r,s,o,a))this.items.push(l),this.primitiveCount+=fT(l)}shaderAttributesOf(e){let t=this.source.get("_data");return this.resources[t?.[e]]}updateDeformables(){let e=t=>this.firstPlacements[t].world;for(let t of this.deformables){let{placement:n,shapeIndex:r,shape:s,restMesh:o,dragOffsets:a,firstItem:l}=t,c={shape:r,geometry:s.geometry,node:n.node},h=this.deformer.deform(o,c,this.resources,e);if(h===t.currentMesh)continue;let u=this.shaderAttributesOf(r),d=this.builder.build(n,s,h,a,u);this.items.splice(l,d.length,...d),t.currentMesh=h,this.version++}}updatePlacements(e){this.transformVersion++,this.captioned=[],this.hasDraggables=!1,this.hasBillboards=!1;let{numbers:t}=this.nodes;for(let n of this.depthFirst){let{world:r,parent:s}=n,o=n.node*rn.width;Sl(r,t,o+rn.at.localMatrix);for(let{node:a,copy:l,translation:c}of this.dragOffsets)if(!(a!==n.node||l>=0))for(let h=0;h<3;h++)r.elements[dT+h]+=c[h];s&&r.premultiply(s.world),t[o+uT]>0&&(this.hasBillboards=!0,e&&ag(r,this.nodes.get(n.node).billboard,e)),n.visible=t[o+rn.at.visible]>0&&(s?.visible??!0),t[o+rn.at.captions]>=0&&this.captioned.push(n),t[o+rn.at.draggable]>0&&(this.hasDraggables=!0)}}};function fT({meshData:i,instances:e}){let{triangles:t,lines:n,points:r}=i.indices;return(t.length/3+n.length/2+r.length)*(e?.count??1)}var pT={pause:"M5.5 3v10M10.5 3v10",play:"M5 3l8 5-8 5z",reset:"M3 8a5 5 0 1 0 1.6-3.7M4 1.5v3.2h3.2",fullScreen:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"};function Ks(i,e,t){let n=ce("button");return n.type="button",n.onclick=t,Au(n,i,e),n}function Au(i,e,t){let n=`<path d="${pT[e]}"/>`;i.innerHTML=`<svg viewBox="0 0 16 16" aria-hidden="true">${n}</svg>`,i.title=t}var Ag=`.vw-widget.jupyter-widgets-disconnected:before,.vw-widget .jupyter-widgets-disconnected:before{display:none}.vw-view{color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif)}.vw-stage{position:relative;width:var(--vw-width);max-width:100%;max-height:var(--vw-height);aspect-ratio:var(--vw-aspect)}.vw-stage canvas{position:absolute;width:100%;height:100%;outline:none;cursor:grab;touch-action:pan-y}.vw-stage:fullscreen canvas{touch-action:none}.vw-stage canvas:focus{outline:2px solid var(--jp-brand-color1, #1976d2);outline-offset:-2px}.vw-stage canvas:active{cursor:grabbing}.vw-buttons{position:absolute;top:8px;right:8px;display:flex;gap:4px;opacity:.55}.vw-buttons:hover,.vw-buttons:focus-within{opacity:1}.vw-buttons button{width:26px;height:26px;padding:5px;border:0;border-radius:4px;background:#10141ccc;color:#fff;cursor:pointer}.vw-buttons svg,.vw-timeline svg{display:block;fill:none;stroke:currentColor;stroke-width:1.6;stroke-linecap:round;stroke-linejoin:round}.vw-hint{position:absolute;bottom:6px;left:6px;margin-right:6px;padding:1px 7px;border-radius:4px;background:#10141ccc;color:#dfe4ec;font-size:11px;opacity:0;pointer-events:none}.vw-stage canvas:hover:not(:active)~.vw-hint{opacity:.85;transition:opacity .2s .6s}.vw-message:not(:empty){position:absolute;inset:0;display:grid;place-items:center;padding:2em;border:1px solid var(--jp-border-color1, #888);background:var(--jp-layout-color2, Canvas);font-size:14px;text-align:center}.vw-note{margin-top:3px;color:var(--jp-ui-font-color2, inherit);overflow-wrap:anywhere}.vw-below pre{margin:4px 0 0;padding:4px 8px;font:12px / 1.4 var(--jp-code-font-family, monospace);white-space:pre-wrap;overflow-wrap:anywhere}.vw-error{border-left:3px solid var(--jp-error-color1, #d32f2f);background:#d32f2f22}.vw-explanation{position:relative;margin-top:4px;padding:6px 28px 2px 8px;border:1px solid var(--jp-border-color2, #888)}.vw-explanation button{padding:0;border:0;background:none;color:inherit;cursor:pointer}.vw-explanation .vw-paint{font:inherit;text-decoration:underline dotted}.vw-explanation .vw-paint[aria-pressed=true]{background:var(--jp-brand-color1, #1976d2);color:#fff}.vw-explanation .vw-close{position:absolute;top:2px;right:8px;font-size:18px}.vw-stage progress{position:absolute;top:50%;left:25%;width:50%}.vw-displayed{margin-top:4px;max-width:100%;overflow:auto}.vw-widget:has(>.vw-fills){flex-grow:1}.vw-with-controls{display:flex;flex-flow:row wrap;align-items:flex-start;align-content:flex-start;gap:4px 12px}.vw-with-controls>.vw-view{min-width:0}.vw-with-controls>.vw-fills{flex:1 1 360px}.vw-tip{position:absolute;top:8px;left:8px;display:none;padding:2px 8px;border-radius:4px;background:#10141ccc;color:#fff;white-space:pre;pointer-events:none}.vw-stage canvas:is(:hover,:focus):not(:active)~.vw-tip:not(:empty){display:block}.vw-timeline:not([hidden]){display:flex;align-items:center;gap:8px;box-sizing:border-box;width:var(--vw-width);max-width:100%;height:30px;contain:strict;padding:3px 6px 3px 2px;background:var(--jp-layout-color2, Canvas)}.vw-stage .vw-timeline{position:absolute;bottom:0;width:100%}.vw-timeline button{flex:none;width:24px;height:24px;padding:4px;border:0;background:none;color:inherit;cursor:pointer}.vw-timeline input{flex:1;min-width:30px;margin:0;accent-color:var(--jp-brand-color1, #1976d2)}.vw-timeline select{min-width:0;max-width:30%;border:1px solid var(--jp-border-color1, #888);border-radius:3px;background:var(--jp-layout-color1, Canvas);color:inherit;font:inherit}.vw-time{font-variant-numeric:tabular-nums;white-space:nowrap}.vw-figure{position:relative;display:grid;grid-template-columns:repeat(var(--vw-columns),minmax(0,1fr));box-sizing:border-box;max-width:100%}.vw-backdrop{position:absolute;width:100%;height:100%}.vw-figure-panel{position:relative;padding-top:var(--vw-title-height)}.vw-figure-panel .vw-stage{min-height:min(150px,var(--vw-height))}.vw-figure-panel .vw-below{display:flow-root;background:var(--jp-layout-color0, Canvas)}.vw-figure-panel:not(:hover,:focus-within) .vw-buttons{opacity:0}.vw-figure-panel .vw-hint{max-width:calc(100% - 26px);overflow:hidden;text-overflow:ellipsis;white-space:nowrap}@media(pointer:coarse){.vw-stage .vw-buttons{right:auto;left:8px}.vw-stage:not(:focus-within,:fullscreen) .vw-buttons{opacity:0;pointer-events:none}.vw-stage .vw-buttons button{width:34px;height:34px;padding:8px}.vw-stage .vw-hint{display:none}.vw-view .vw-timeline:not([hidden]){height:38px}.vw-view .vw-timeline :is(button,input,select){min-width:32px;height:32px}}.vw-stage canvas,.vw-backdrop{color:var(--jp-ui-font-color0, inherit);transition:color 1ms}
`;var Eg="Drag to orbit \xB7 right-drag to zoom \xB7 Shift-drag to pan",gT="Arrow keys orbit, Shift and arrow keys pan, and plus and minus zoom.",vT="This view has no kernel. Run its cell to make it live.",_T="You can turn this view. Any controls and programmed responses that it has need Python, which this page does not run.",xT='script[type="application/vnd.jupyter.widget-state+json"]',yT=3,Cg=2,sc=class{constructor(e,t){this.actions=e;let{root:n,stage:r,canvas:s}=this;s.tabIndex=0,s.role="application",s.ariaRoleDescription="3D view",s.setAttribute("aria-description",gT),this.tooltip.role="status",this.hint.ariaHidden="true",this.progressBar.ariaLabel="Loading the scene",s.dataset.jpSuppressContextMenu="";let o=ce("div",{className:"vw-buttons"});o.append(Ks("reset","Reset view",e.resetView)),document.fullscreenEnabled&&o.append(Ks("fullScreen","Full screen",()=>this.toggleFullScreen())),r.append(s,this.problemBox,this.tooltip,this.hint,o),n.append(ce("style",{text:Ag}),r,t,this.messageList,this.stillStyle),r.onfullscreenchange=()=>{r.matches(":fullscreen")?r.append(t):r.after(t)}}actions;root=ce("div",{className:"vw-view tex2jax_ignore mathjax_ignore"});stage=ce("div",{className:"vw-stage"});canvas=ce("canvas");problemBox=ce("div",{className:"vw-message"});progressBar=ce("progress");tooltip=ce("div",{className:"vw-tip"});hint=ce("div",{className:"vw-hint"});messageList=ce("div",{className:"vw-below"});stillStyle=ce("style");statusKey="";sizeKey="";resize({size:e,fill:t,description:n}){let r=`${e} ${t} ${n}`;if(r===this.sizeKey)return;this.sizeKey=r,this.canvas.ariaLabel=n;let[s,o]=e;this.root.classList.toggle("vw-fills",t),this.root.style.setProperty("--vw-width",t?"100%":`${s}px`),this.root.style.setProperty("--vw-height",`${o}px`),this.root.style.setProperty("--vw-aspect",`${s} / ${o}`)}showProgress(e){let{progressBar:t}=this;e===void 0?t.remove():t.parentNode||this.stage.append(t),e&&e<1?t.value=e:t.removeAttribute("value")}showTooltip(e){this.tooltip.textContent=e}showStatus(e,t,n,r){let s=JSON.stringify([e,t,n,r]);if(s===this.statusKey)return;this.statusKey=s,this.problemBox.textContent=n;let o=e.keys?" \xB7 Esc gives the keys back":"";this.hint.textContent=r==="live"?`${Eg} \xB7 Alt-click to explain${o}`:Eg,this.stillStyle.textContent=n?"":bT(e.stillClass);let l=[...e.errors,...t].map(c=>ce("pre",{className:"vw-error",text:c}));if(e.printed&&l.push(ce("pre",{className:"vw-printed",text:e.printed})),l.push(...e.displayed.map(ST)),e.explanation&&l.push(this.explanationElement(e.explanation)),r==="lost"){let c=document.querySelector(xT)?_T:vT;l.push(ce("div",{className:"vw-note",text:c}))}this.messageList.replaceChildren(...l,...wT(e.notes))}explanationElement(e){let t=ce("div",{className:"vw-explanation"});t.innerHTML=e;for(let r of t.querySelectorAll(".vw-paint")){let{name:s="",line:o}=r.dataset;r.onclick=()=>this.actions.watchVariable(s,Number(o))}let n=ce("button",{className:"vw-close",text:"\xD7"});return n.title="Close the explanation",n.ariaLabel=n.title,n.onclick=this.actions.closeExplanation,t.append(n),t}toggleFullScreen(){document.fullscreenElement?document.exitFullscreen():this.stage.requestFullscreen().then(()=>this.canvas.focus())}};function bT(i){let e=`.${CSS.escape(i)}`,t=`.jp-OutputArea-child:has(${e}):not(:has(.jp-OutputArea-child))`;return`${e}, ${t} { display: none !important }`}function wT(i){let e=i.map(r=>ce("div",{className:"vw-note",text:r}));if(i.length<=yT)return e;let t=e.slice(Cg),n=ce("details",{className:"vw-note"});return n.append(ce("summary",{text:`${t.length} more notes`}),...t),[...e.slice(0,Cg),n]}function ST({type:i,data:e}){if(i.startsWith("text/")&&i!=="text/html")return ce("pre",{className:"vw-printed",text:e});let t=ce("div",{className:"vw-displayed jp-RenderedHTMLCommon"});return i==="text/html"?t.innerHTML=e:t.append(Object.assign(ce("img"),{src:`data:${i};base64,${e}`})),t}var oc=0;function Rg(){return oc>100}function Ig(i){let e=performance.now();oc===0&&setTimeout(()=>{oc=0}),i(),oc+=Math.max(performance.now()-e,.01)}var MT=4,TT=.005,AT=.0015,ET=30,Pg=200,Lg=0,CT=2,RT=4;function Dg(i,e,t,n){let r=new Cu(i,e,t),s={signal:n,passive:!1};i.addEventListener("pointerdown",h=>r.onDown(h),s),i.addEventListener("pointermove",h=>r.onMove(h),s),i.addEventListener("pointerup",h=>r.onUpOrCancel(h),s),i.addEventListener("pointercancel",h=>r.onUpOrCancel(h),s),i.addEventListener("wheel",h=>r.onWheel(h),s),i.addEventListener("touchstart",h=>r.onTouchStart(h),s);let o=h=>{h.composedPath()[0]!==i&&(r.takesWheel=!1)};window.addEventListener("wheel",o,{signal:n,capture:!0,passive:!0});let a=()=>{r.takesWheel=!0};i.addEventListener("focus",a,s);let l=h=>{e.endMove(),h.pointerType!=="touch"&&t.hideTooltip()};i.addEventListener("blur",l,s),i.addEventListener("pointerleave",l,s),n.addEventListener("abort",()=>t.hideTooltip());let c=h=>{h.preventDefault(),h.stopPropagation()};for(let h of["mousedown","contextmenu","dblclick"])i.addEventListener(h,c,s)}var Cu=class{constructor(e,t,n){this.canvas=e;this.orbit=t;this.scenePointer=n}canvas;orbit;scenePointer;takesWheel=!1;positions=new Map;startNodeDrag;nodeDrag;lastMove;onDown(e){if(this.nodeDrag)return;let{canvas:t,positions:n,scenePointer:r}=this;r.hideTooltip();let s=!n.size&&e.button===Lg&&!e.shiftKey&&!e.altKey;this.startNodeDrag=s?r.prepareDrag(e):void 0,t.setPointerCapture(e.pointerId),t.focus({preventScroll:!0}),this.takesWheel=!0,n.set(e.pointerId,{x:e.clientX,y:e.clientY})}onTouchStart(e){(this.positions.size>1||this.startNodeDrag!==void 0)&&e.cancelable&&e.preventDefault()}onMove(e){let t=this.positions.get(e.pointerId);if(!t){e.buttons||this.scenePointer.hover(e);return}let n={x:e.clientX,y:e.clientY},r=this.orbit.isDragging||this.nodeDrag!==void 0;!r&&Eu(t,n)<MT||!r&&this.mayScroll(e,t,n)||(this.nodeDrag??=this.startNodeDrag?.(),this.lastMove=e,this.nodeDrag?this.nodeDrag(e,{ended:!1}):this.moveCamera(e,t,n))}onUpOrCancel(e){let{orbit:t,positions:n,scenePointer:r}=this;if(!n.delete(e.pointerId)||n.size>0)return;let o=e.type==="pointerup",a=o&&!this.nodeDrag&&!t.isDragging;if(this.nodeDrag){let l=o?e:this.lastMove;this.nodeDrag(l??e,{ended:!0})}else a&&e.button===Lg&&r.click(e);this.startNodeDrag=void 0,this.nodeDrag=void 0,t.endDrag(),o&&(a||e.pointerType!=="touch")&&r.scheduleTooltip(e)}onWheel(e){if(!this.canvas.matches(":focus")||!this.takesWheel||this.nodeDrag)return;e.preventDefault();let n=e.deltaMode===e.DOM_DELTA_PIXEL?e.deltaY:e.deltaY*ET,r=rt.clamp(n,-Pg,Pg);this.orbit.zoom(Math.exp(r*AT))}mayScroll(e,t,n){return e.pointerType!=="touch"||this.positions.size>1||this.startNodeDrag?!1:Math.abs(n.y-t.y)>Math.abs(n.x-t.x)&&getComputedStyle(this.canvas).touchAction!=="none"}moveCamera(e,t,n){let{orbit:r,positions:s}=this,{clientWidth:o,clientHeight:a}=this.canvas,l=n.x-t.x,c=n.y-t.y,h=[...s.values()].find(u=>u!==t);if(s.set(e.pointerId,n),r.isDragging=!0,h){let u=Math.max(Eu(t,h),1),d=Math.max(Eu(n,h),1);r.zoom(u/d),r.pan(l/2,c/2,o,a)}else e.buttons&RT||e.shiftKey?r.pan(l,c,o,a):e.buttons&CT?r.zoom(Math.exp(c*TT)):r.turn(-l*Hh,c*Hh)}};function Eu(i,e){return Math.hypot(i.x-e.x,i.y-e.y)}var ac=Math.PI/24,Ru=.9,Ng={ArrowLeft:i=>i.turn(ac,0),ArrowRight:i=>i.turn(-ac,0),ArrowUp:i=>i.turn(0,-ac),ArrowDown:i=>i.turn(0,ac),"+":i=>i.zoom(Ru),"=":i=>i.zoom(Ru),"-":i=>i.zoom(1/Ru)},IT={ArrowLeft:[-20,0],ArrowRight:[20,0],ArrowUp:[0,-20],ArrowDown:[0,20]};function PT({key:i,ctrlKey:e,metaKey:t,altKey:n,shiftKey:r}){return e||t||n||/^(Tab|F\d+)$/.test(i)||i==="Enter"&&r}function Og(i,e,t,n){let r=new Map,s=(l,c)=>{let h=r.get(l);h&&e.send({type:"release",key:h,shift:c}),r.delete(l)},o=()=>{for(let l of r.keys())s(l,!1)},a=l=>{if(l.composedPath()[0]!==i||PT(l)||i.closest(".vw-page")&&!(l.key in Ng))return;l.preventDefault(),l.stopPropagation();let c=l.key.length===1?l.key.toLowerCase():l.key;if(c==="Escape")i.blur(),i.closest(".jp-Cell")?.focus({preventScroll:!0});else if(e.get("_status").keys)r.has(l.code)?(e.set("_repeat",{key:c,shift:l.shiftKey,time:l.timeStamp}),e.save_changes()):(r.set(l.code,c),e.send({type:"press",key:c,shift:l.shiftKey}));else{let h=l.shiftKey?IT[c]:void 0;h?t.pan(...h,i.clientWidth,i.clientHeight):Ng[c]?.(t)}};window.addEventListener("keydown",a,{capture:!0,signal:n}),i.addEventListener("keyup",l=>s(l.code,l.shiftKey),{signal:n}),i.addEventListener("blur",o,{signal:n})}var LT=2**-23,Iu=4,Ug=15;function Lu(i){let{faceOfTriangle:e,indices:t}=i.item.uncolored,{corners:n}=i;if(e&&i.triangle>=0){let o=e[i.triangle],a=e.indexOf(o),l=e.lastIndexOf(o);n=[...t.triangles.subarray(3*a,3*l+3)]}let r=o=>kg(i,o).distanceTo(i.point),s=n.reduce((o,a)=>r(a)<r(o)?a:o);return Nu(i,s)}function Fg(i,e){let{corners:t,weights:n,meshToEye:r}=i,s=i.item.uncolored.attributes.normal,o=new R;return s&&t.forEach((a,l)=>{o.addScaledVector(new R().fromArray(s,3*a),n[l])}),o.applyNormalMatrix(new Me().getNormalMatrix(r)),!o.lengthSq()&&t.length===3&&new ti(...t.map(a=>kg(i,a))).getNormal(o),o.dot(e)>0?o.negate():o}function Du(i){let{coloring:e}=i.item;if(!e||e.per==="face"&&i.triangle<0)return;let{values:t,scale:n,names:r,isLog:s,linearValues:o}=e;if(r)return NT(i,e);let[a,l]=n,c=a+l*Pu(i,e,t);return s?Number.isNaN(c)&&o?Pu(i,e,o):10**c:c}function DT(i,e,t){let{names:n,isLog:r,range:s,scale:o}=t;if(n)return n[i]??"missing";if(!r)return`${OT(i,e,t)}`;let a=Iu+Math.max(-Math.log10(s*o[1]),0);return`${Number(i.toPrecision(Math.min(a,Ug)))}`}function Pu(i,{per:e},t){return e==="vertex"?Ou(Vg(i,t)):t[e==="copy"?i.copy:i.triangle]}function NT(i,e){if(e.per!=="vertex")return Pu(i,e,e.values);let t=i.corners.map(r=>e.values[Nu(i,r)]),n=r=>Ou(i.weights.filter((s,o)=>Object.is(t[o],r)));return t.reduce((r,s)=>n(s)>n(r)?s:r)}function Bg(i){let{coloring:e,uncolored:t}=i.item,n=Du(i);if(n===void 0||!e)return"";let r=DT(n,i,e),s=l=>e.numbers?.[l]??l;if(e.per==="copy")return`${r}  (index ${s(i.copy)})`;let o=s(Lu(i));if(i.triangle<0)return`${r}  (vertex ${o})`;let a=t.faceOfTriangle?.[i.triangle]??i.triangle;return`${r}  (face ${a}, vertex ${o})`}function OT(i,e,{values:t,per:n,range:r,scale:s}){if(!Number.isFinite(i))return i;let[o,a]=s,l=n==="vertex"?Vg(e,t).map(f=>a*Math.abs(f)):[Math.abs(i-o)],c=LT*Ou(l),h=Math.abs(i);if(h<=c)return 0;let u=Math.max(Math.log10(h/(r*a))+Iu,Iu),d=Math.max(Math.log10(h/c),1);return Number(i.toPrecision(Math.min(u,d,Ug)))}function Vg(i,e){return i.corners.map((t,n)=>i.weights[n]*e[Nu(i,t)])}function Nu({item:i},e){let{copiedFrom:t,vertexCount:n}=i.uncolored,r=n-t.length;return e<r?e:t[e-r]}function kg({item:i,meshToEye:e},t){let{position:n}=i.uncolored.attributes;return new R().fromArray(n,3*t).applyMatrix4(e)}function Ou(i){return i.reduce((e,t)=>e+t,0)}var zg=2;function Fu({projection:i,viewport:e,orthographic:t},n,r){let[s,o,a,l]=e,c=new R(2*(n-s)/a-1,1-2*(r-o)/l,-1);return c.applyMatrix4(i.clone().invert()),new ii(c,t?new R(0,0,-1):c.clone().normalize())}function Gg(i,e,t,n){let[r,s,o,a]=e.viewport;if(t<r||n<s||t>r+o||n>s+a)return;let l=new Uu(e,Fu(e,t,n));for(let c of i)l.intersectItem(c);return UT(l.hits,e,[t,n])}function UT(i,{probeDepth:e},t){let n=i.reverse().sort((s,o)=>o.point.z-s.point.z),r=new Set;for(;n.length&&!r.has(n[0]);){let{item:s,primitive:o}=n[0],a=o==="triangles"?0:Math.ceil((zg+1)*devicePixelRatio),l=e?.(s,o,t,a);if(l===void 0)break;let c=h=>h.item===s&&h.primitive===o;if(l!==null){let h=u=>Math.abs(u.point.z-l);r.add(n.filter(c).reduce((u,d)=>h(d)<h(u)?d:u))}n=n.filter(h=>!c(h)||r.has(h))}return n[0]}var Uu=class{constructor(e,t){this.lens=e;this.ray=t}lens;ray;hits=[];localRay=new ii;eyeToMesh=new _e;copyMatrix=new _e;copyToEye=new _e;triangle=new ti;point=new R;intersectItem(e){let{instances:t,uncolored:n,modelView:r}=e;if(!this.passesNear(e,(t??n).box,r))return;if(!t){this.intersectMesh(e,-1,r);return}let{copyMatrix:s,copyToEye:o}=this;for(let a=0;a<t.count;a++)Sl(s,t.matrices,12*a),o.multiplyMatrices(r,s),this.passesNear(e,n.box,o)&&this.intersectMesh(e,a,o)}passesNear({shape:e},t,n){let r=this.point.fromArray(t).applyMatrix4(n),s=n.elements,o=0;for(let a=0;a<3;a++)o+=t[3+a]*Math.sqrt(s[4*a]**2+s[4*a+1]**2+s[4*a+2]**2);return o+=this.pickRadius(Math.max(e.lineWidth,e.pointSize),o-r.z),o+=e.pointRadius,this.ray.distanceSqToPoint(r)<=o*o}pickRadius(e,t){let{projection:n,viewport:r,orthographic:s}=this.lens,a=2*(s?1:Math.abs(t))/(n.elements[5]*r[3]);return(e/2+zg)*devicePixelRatio*a}intersectMesh(e,t,n){let{triangles:r,lines:s,points:o}=e.uncolored.indices;r.length&&this.intersectTriangles(e,t,n),e.culledSide!=="front"&&(s.length&&this.intersectLinesOrPoints(e,t,n,"lines"),o.length&&this.intersectLinesOrPoints(e,t,n,"points"))}intersectTriangles(e,t,n){let{localRay:r,point:s}=this,{a:o,b:a,c:l}=this.triangle,{position:c}=e.uncolored.attributes,{triangles:h}=e.uncolored.indices,u=n.determinant()===0;r.copy(this.ray),u||r.applyMatrix4(this.eyeToMesh.copy(n).invert());let[d,f]=e.culledSide==="front"?[l,a]:[a,l],p=e.culledSide!=="none";for(let v=0;v<h.length;v+=3){if(o.fromArray(c,3*h[v]),a.fromArray(c,3*h[v+1]),l.fromArray(c,3*h[v+2]),u)for(let m of[o,a,l])m.applyMatrix4(n);r.intersectTriangle(o,d,f,p,s)&&this.addUnlessClipped({item:e,primitive:"triangles",copy:t,triangle:v/3,corners:[...h.subarray(v,v+3)],weights:this.triangle.getBarycoord(s,new R)?.toArray()??[1,0,0],meshToEye:n.clone(),point:u?s.clone():s.clone().applyMatrix4(n)})}}intersectLinesOrPoints(e,t,n,r){let{ray:s,point:o}=this,{a,b:l}=this.triangle,{position:c,size:h}=e.uncolored.attributes,u=e.uncolored.indices[r],d=r==="lines"?2:1,f=r==="lines"?e.shape.lineWidth:e.shape.pointSize;for(let p=0;p<u.length;p+=d){let v=u[p],m=u[p+d-1];a.fromArray(c,3*v).applyMatrix4(n),l.fromArray(c,3*m).applyMatrix4(n);let g=a.equals(l),b=g?s.distanceSqToPoint(o.copy(a)):s.distanceSqToSegment(a,l,void 0,o),A=r==="points"?h?.[v]??1:1,M=r==="points"?e.shape.pointRadius*A:0,E=b<M**2;E&&s.intersectSphere(new Ht(a,M),o);let S=this.pickRadius(f*A,o.z);if(!A||!E&&b>S**2)continue;let _=g?0:new _s(a,l).closestPointToPointParameter(o,!0);this.addUnlessClipped({item:e,primitive:r,copy:t,triangle:-1,corners:[v,m],weights:[1-_,_],meshToEye:n.clone(),point:o.clone()})}}addUnlessClipped(e){let{clipPlanes:t,near:n,far:r}=this.lens,s=-e.point.z;s<n||s>r||t.some(o=>o.dot(new He(...e.point,1))<0)||this.hits.push(e)}};var Wg=-1,lc=class{constructor(e,t,n,r){this.model=e;this.viewId=t;this.drawList=n;this.onChange=r}model;viewId;drawList;onChange;pending=[];dragCount=0;get isEnabled(){return this.drawList.hasDraggables||this.hasDragHandler}get hasDragHandler(){return this.model.get("_status").drags}canDrag(e){return this.drawList.hasDraggables?this.draggableAncestor(e)!==void 0:this.hasDragHandler}begin(e,t,n,r){let s=t.view.clone().invert(),o=(v,m)=>Fu(t,v*devicePixelRatio,m*devicePixelRatio),a=new Jt(new R(0,0,1),-e.point.z),l=(v,m)=>o(v,m).intersectPlane(a,new R)??e.point.clone(),c=e.point.clone().sub(l(n,r)),h=e.point.clone().applyMatrix4(s).toArray(),u=Fg(e,o(n,r).direction).transformDirection(s),d={x:Math.floor(n),y:Math.floor(r),point:h,copy:e.copy,triangle:e.triangle,placement:e.item.placement.row,node:e.item.placement.node,normal:u.toArray(),vertex:Lu(e),value:Du(e)?.toString()??null},p={report:{...{view:this.viewId,serial:++this.dragCount},press:d,x:n,y:r,point:h,ended:!1},kernelPoint:h,target:this.targetOf(e)};return this.pending.push(p),(v,m,g)=>{let b=l(v,m).add(c).applyMatrix4(s).toArray();p.report={...p.report,x:Math.floor(v),y:Math.floor(m),point:b,ended:g},this.send(p.report),this.onChange()}}updateOffsets(){return this.syncFromKernel(),this.pending.flatMap(({report:e,kernelPoint:t,target:n})=>{if(!n)return[];let s=new R(...e.point).sub(new R(...t)).applyMatrix3(n.worldToLocal).toArray();return{node:n.node,copy:n.copy,translation:s}})}syncFromKernel(){let e=this.model.get("_grabbed")?.[this.viewId];if(!e)return;let t=e.ended?e.serial+1:e.serial;this.pending=this.pending.filter(({report:r})=>r.serial>=t);let n=this.pending[0];n?.report.serial===e.serial&&(n.kernelPoint=e.point)}send(e){e.ended?this.model.send({type:"drop",...e}):(this.model.set("_grab",e),this.model.save_changes())}draggableAncestor(e){let t=e.placement;for(;t&&!this.drawList.nodes.get(t.node).draggable;)t=t.parent;return t}targetOf(e){let t=this.draggableAncestor(e.item);if(!t)return;let n=t===e.item.placement?e.copy:Wg,r=n===Wg?t.parent:t,s=new Me;return r&&s.setFromMatrix4(r.world).invert(),{node:t.node,copy:n,worldToLocal:s}}};var FT="#ffb020",BT=2,Hg=[1,2,4];function Xg(i,e,t,n){if(!e)return;let r=t.placements[e.placement];if(!r?.visible)return;let s=n.projection.clone().multiply(n.view.clone().multiply(r.world)),[o,a]=e.box,l=Array.from({length:8},(p,v)=>{let[m,g,b]=Hg.map((A,M)=>v&A?a[M]:o[M]);return new He(m,g,b,1).applyMatrix4(s)}),[c,h,u,d]=n.viewport,f=({x:p,y:v,w:m})=>[c+(1+p/m)*u/2,h+(1-v/m)*d/2];i.beginPath(),l.forEach((p,v)=>{for(let m of Hg){if(v&m)continue;let g=l[v|m];p.w<=0||g.w<=0||(i.moveTo(...f(p)),i.lineTo(...f(g)))}}),i.strokeStyle=FT,i.lineWidth=BT*devicePixelRatio,i.stroke()}var VT=.2,cc=class{constructor(e,t,n,r,s,o){this.model=e;this.kernelLink=t;this.chrome=n;this.drawList=r;this.nodeDrags=s;this.playback=o}model;kernelLink;chrome;drawList;nodeDrags;playback;lens;hoverEvent;tooltipTimer=0;nextPickAtMs=0;click(e){let{model:t,playback:n}=this;if(e.altKey){t.send({type:"explain",...this.reportOf(e)});return}t.get("_status").clicks&&t.send({type:"click",...this.reportOf(e)}),n.player.hasTriggers&&n.triggerClips(qg(this.pickAt(e)))}hover(e){this.scheduleTooltip(e),!(!this.model.get("_status").hovers||!this.kernelLink?.comm_live)&&(this.model.set("_hover",this.reportOf(e)),this.model.save_changes())}setLens(e){this.lens=e,this.hoverEvent?this.scheduleTooltip(this.hoverEvent):this.hideTooltip()}scheduleTooltip(e){this.hoverEvent=e,clearTimeout(this.tooltipTimer);let t=this.nextPickAtMs-performance.now();this.tooltipTimer=setTimeout(()=>this.updateTooltipAndCursor(e),t)}hideTooltip(){this.hoverEvent=void 0,clearTimeout(this.tooltipTimer),this.chrome.showTooltip("")}prepareDrag(e){let{lens:t,nodeDrags:n}=this;if(!t||!n.isEnabled)return;let r=this.pickAt(e);if(!(!r||!n.canDrag(r.item)))return()=>{let s=n.begin(r,t,...this.positionOf(e));return(o,{ended:a})=>s(...this.positionOf(o),a)}}updateTooltipAndCursor(e){let t=performance.now(),n=this.drawList.items.some(({coloring:l})=>l),r=this.nodeDrags.isEnabled||this.playback.player.hasTriggers,s=n||r?this.pickAt(e,{withScalars:!0}):void 0;this.chrome.showTooltip(s?Bg(s):"");let a=r&&s&&!this.blocksPress(s.item)?this.pickAt(e):s;this.chrome.canvas.style.cursor=this.cursorFor(a),this.nextPickAtMs=t+(performance.now()-t)/VT}cursorFor(e){return e&&this.nodeDrags.canDrag(e.item)?"move":this.playback.player.triggeredBy(qg(e)).length?"pointer":""}blocksPress(e){return e.uncolored.indices.triangles.length>0||this.nodeDrags.canDrag(e)}pickAt(e,{withScalars:t=!1}={}){let{drawList:n,lens:r}=this;if(!r)return;let s=c=>this.blocksPress(c)||t&&c.coloring,o=n.items.filter(c=>n.canHit(c)&&s(c)),[a,l]=this.positionOf(e);return Gg(o,r,a*devicePixelRatio,l*devicePixelRatio)}positionOf(e){let t=this.chrome.canvas.getBoundingClientRect();return[e.clientX-t.left,e.clientY-t.top]}reportOf(e){let t=this.chrome.canvas.getBoundingClientRect(),n=[Math.round(t.width),Math.round(t.height)],[r,s]=this.positionOf(e).map((o,a)=>Math.min(Math.max(Math.floor(o),0),n[a]-1));return{x:r,y:s,size:n,...this.playback.clockReport}}};function qg(i){let e=[];for(let t=i?.item.placement;t;t=t.parent)e.push(t.node);return e}var kT=[.1,.25,.5,1,2,4],zT={ArrowRight:1/30,ArrowUp:1/30,ArrowLeft:-1/30,ArrowDown:-1/30,PageUp:1,PageDown:-1},Yg=10,hc=class{root=ce("div",{className:"vw-timeline"});playButton;slider=Object.assign(ce("input"),{type:"range",step:"any"});readout=ce("span",{className:"vw-time"});speedMenu=ce("select");clipMenu=ce("select");constructor(e){let{slider:t,speedMenu:n,clipMenu:r,root:s}=this;this.playButton=Ks("pause","Pause",()=>e.togglePlaying()),t.ariaLabel="Time",t.oninput=()=>e.scrub(t.valueAsNumber),t.onkeydown=o=>{let a=zT[o.key];a&&(o.preventDefault(),t.valueAsNumber+=a,e.scrub(t.valueAsNumber))},n.ariaLabel="Speed",n.onchange=()=>e.setSpeed(Number(n.value)),r.ariaLabel="Animation",r.onchange=()=>e.playClip(Number(r.value)),s.dataset.lmSuppressShortcuts="",s.append(this.playButton,t,this.readout,n,r),s.hidden=!0}show(e){let t=e===void 0;if(this.root.hidden!==t&&(this.root.hidden=t),!e)return;let{isPlaying:n,speed:r,clips:s,clipId:o}=e,a=n?"Pause":"Play";this.playButton.title!==a&&Au(this.playButton,n?"pause":"play",a),this.showTime(e);let c=[...new Set([...kT,r])].sort((u,d)=>u-d).map(u=>({value:`${u}`,label:`${u}\xD7`}));xc(this.speedMenu,c,`${r}`);let h=s.map(({id:u,name:d})=>({value:`${u}`,label:d}));xc(this.clipMenu,h,`${o}`)}showTime({time:e,duration:t}){let{slider:n,readout:r}=this,s=Yg*Math.max(Math.ceil(e/Yg),1),o=t??Math.max(Number(n.max),s);n.max=`${o}`,n.value=`${e}`;let a=o<10?2:1,l=t===void 0?"":` / ${t.toFixed(a)}`;r.textContent=`${e.toFixed(a)}${l} s`,n.ariaValueText=r.textContent}};var GT="This browser has no WebGL 2, or has it switched off, so the live view cannot be drawn. view.snapshot() draws the scene without it.",WT="The graphics card could not draw this scene. It may be too large.",$g=3,HT=4,XT=["_still","_stills","_grab","_hover","_drag","_tick","_repeat","_pause","_compiled"],zr=class{constructor(e,t,n,r){this.model=e;this.kernelLink=n;let{signal:s}=this.lifetime;this.orbit=r??new Dr(e,this.id),this.drawList=new rc(e,vl.of(n??e),this.invalidate);let o=()=>this.kernelState==="lost";this.previews=new Ir(e,this.orbit,this.drawList,o,this.invalidate,s),this.renderer=new Kl(this.previews.model,this.drawList);let a=()=>this.kernelWantsFrames||this.renderer.userShaders.isAnimated;this.playback=new ml(e,a,()=>{this.needsRedraw=!0,this.refresh()}),this.timeline=new hc(this.playback),this.chrome=new sc({resetView:()=>{this.orbit.reset(),e.send({type:"reset"})},closeExplanation:()=>e.send({type:"dismiss"}),watchVariable:(p,v)=>e.send({type:"paint",name:p,line:v})},this.timeline.root);let{canvas:l,root:c}=this.chrome;this.output=l.getContext("2d"),this.stillSender=new Nr(e,l,()=>this.kernelState==="live"&&!this.previews.isActive),t.append(c),n?.comm_live&&e.get("_status").keys&&e.send({type:"open"}),this.nodeDrags=new lc(e,this.id,this.drawList,this.invalidate);let{chrome:h,drawList:u,nodeDrags:d,playback:f}=this;this.scenePointer=new cc(e,n,h,u,d,f),Dg(l,this.orbit,this.scenePointer,s),Og(l,e,this.orbit,s),this.orbit.onChange(this.invalidate,s),f.syncFromKernel(),this.watchPage(),this.watchKernel(),this.refresh()}model;kernelLink;id=$r();lifetime=new AbortController;chrome;output;orbit;drawList;previews;renderer;playback;timeline;stillSender;nodeDrags;scenePointer;onOutdated;needsRedraw=!0;isOnScreen=!1;isWaitingForStore=!1;frameRequest=0;refineTimer=0;problem="";contextLosses=0;primitivesAtLoss=0;lastDrawnAtMs=-1/0;framesWaited=0;dispose(){this.lifetime.abort(),cancelAnimationFrame(this.frameRequest),clearTimeout(this.refineTimer),this.stillSender.cancel(),this.renderer.dispose(),this.chrome.root.remove()}get canvas(){return this.chrome.canvas}get pose(){return this.orbit.pose}lensFor(e){if(!this.updateDrawList())return;let t=this.previews.model.get("_camera"),n=ll(t,this.drawnPose,this.drawList,e,[],void 0,1);return this.previews.reportValues(n),n}drawIfOutdated(){this.needsRedraw&&this.draw({allowDraft:!1})}get drawnPose(){return this.previews.withFieldOfView(this.drawList.overrides.cameraPose)??this.orbit.pose}get kernelState(){return this.kernelLink?this.kernelLink.comm_live?"live":"lost":"none"}get kernelWantsFrames(){return this.model.get("_status").frames&&this.kernelState==="live"}get haveShadersChanged(){return this.renderer.userShaders.isOutdated(this.previews.model.get("_shaders"))}watchPage(){let{stage:e}=this.chrome,{signal:t}=this.lifetime,n=new ResizeObserver(()=>{let{top:s,bottom:o,width:a}=e.getBoundingClientRect();this.needsRedraw=!0,a&&o>0&&s<innerHeight&&this.drawWithinBudget(),this.refresh()}),r=new IntersectionObserver(s=>{this.isOnScreen=s[s.length-1].isIntersecting,this.scheduleFrame()});n.observe(e),r.observe(e),wl.add(this.invalidate),window.addEventListener("resize",this.invalidate,{signal:t}),this.chrome.canvas.addEventListener("transitionend",this.invalidate,{signal:t}),t.addEventListener("abort",()=>{n.disconnect(),r.disconnect(),wl.delete(this.invalidate)})}watchKernel(){let{model:e,kernelLink:t}=this,n=s=>{let o=Object.keys(s?.changed??{});this.stillSender.syncFromKernel(),!(o.length&&o.every(a=>XT.includes(a)))&&(this.orbit.syncFromKernel(),this.playback.syncFromKernel(),this.needsRedraw=!0,this.refresh())},r=()=>{this.isWaitingForStore&&(this.needsRedraw=!0),(this.isWaitingForStore||e.get("_loading"))&&this.refresh()};e.on("change",n),t?.on("change",r),t?.on("comm_live_update",this.refresh),this.lifetime.signal.addEventListener("abort",()=>{e.off("change",n),t?.off("change",r),t?.off("comm_live_update",this.refresh)})}invalidate=()=>{this.needsRedraw=!0,this.scheduleFrame()};refresh=()=>{let{model:e,kernelLink:t,renderer:n,chrome:r}=this;this.previews.update()&&(this.needsRedraw=!0);let s=e.get("_status"),o=[...n.userShaders.errors,...n.problems];r.resize(e.get("_settings")),r.showStatus(s,o,s.refusal||this.problem,this.kernelState);let a=(t??e).get("_arrived")??1;r.showProgress(e.get("_loading")?a:void 0),this.playback.pauseForReducedMotion(),this.timeline.show(this.playback.timelineState),this.scheduleFrame()};scheduleFrame(){let e=this.playback.isRunning;if((this.needsRedraw||e)&&this.onOutdated?.(),(!e||!this.isOnScreen)&&this.playback.clock.suspend(),this.frameRequest||this.lifetime.signal.aborted)return;(this.isOnScreen?this.needsRedraw||e:this.haveShadersChanged)&&(this.frameRequest=requestAnimationFrame(n=>this.onFrame(n,e)))}onFrame(e,t){let{playback:n,renderer:r}=this;this.frameRequest=0,t&&this.isOnScreen&&n.isRunning&&((r.userShaders.isAnimated||n.player.isRunning)&&(this.needsRedraw=!0),n.tick(e,this.kernelWantsFrames)),this.needsRedraw&&this.isOnScreen?this.drawWithinBudget():this.haveShadersChanged&&this.compileShaders(),this.refresh()}compileShaders(){let{model:e}=this,{userShaders:t}=this.renderer;t.update(Ur.get()?.gl,this.previews.model.get("_shaders")),JSON.stringify(t.refusals)!==JSON.stringify(e.get("_compiled"))&&(e.set("_compiled",t.refusals),e.save_changes())}drawWithinBudget(){if(Rg()&&this.framesWaited<HT){this.framesWaited++;return}this.framesWaited=0,Ig(()=>this.draw())}draw({allowDraft:e=!0}={}){let{model:t,drawList:n}=this;this.needsRedraw=!1,this.haveShadersChanged&&this.compileShaders();let r=t.get("_picture");if(r){this.showPng(r);return}let s=this.updateDrawList();if(this.isWaitingForStore=!s,n.primitiveCount<this.primitivesAtLoss&&(this.contextLosses=0),!s||t.get("_status").refusal||this.contextLosses>=$g)return;let o=Ur.get();this.problem=o?"":GT,o&&this.drawScene(o,e)}updateDrawList(){let{clock:e,player:t}=this.playback;return this.drawList.update(this.nodeDrags.updateOffsets(),t.clipTimes(e.paused),this.previews.tableEdits)}drawScene(e,t){let{drawList:n}=this;this.fitCanvas();let[r,s]=rm({look:this.model.get("_lighting").look,antialias:this.model.get("_settings").antialias,isSoftware:e.isSoftware,primitiveCount:n.primitiveCount,idleMs:performance.now()-this.lastDrawnAtMs,isRefining:!t});clearTimeout(this.refineTimer),r.isDraft&&(this.refineTimer=setTimeout(()=>this.draw({allowDraft:!1}),s));let{time:o}=this.playback.clock,a=this.renderer.draw(e,this.output,this.drawnPose,o,r);this.countContextLoss(e),this.drawOverlays(a),this.scenePointer.setLens(a),this.previews.reportValues(a),this.lastDrawnAtMs=performance.now(),this.announcePicture(r)}countContextLoss(e){let t=e.gl.isContextLost();this.contextLosses=t?this.contextLosses+1:0,this.primitivesAtLoss=t?this.drawList.primitiveCount:0,this.contextLosses>=$g&&(this.problem=WT)}drawOverlays(e){let{model:t,output:n,drawList:r}=this,{background:s}=t.get("_lighting");Xg(n,t.get("_settings").outline,r,e),Vp(n,t.get("_captions"),r,e,s),ul(n,this.previews.colorbars,r,s)}async showPng(e){let t=await createImageBitmap(new Blob([Si(e)]));if(e!==this.model.get("_picture"))return;this.fitCanvas();let{width:n,height:r}=this.chrome.canvas;this.output.imageSmoothingEnabled=!1,this.output.drawImage(t,0,0,n,r),this.announcePicture({isDraft:!1})}fitCanvas(){let{canvas:e,stage:t}=this.chrome;if(!t.clientWidth)return;let n=Math.max(Math.round(t.clientWidth*devicePixelRatio),1),r=Math.max(Math.round(t.clientHeight*devicePixelRatio),1);n===e.width&&r===e.height||(e.width=n,e.height=r)}announcePicture({isDraft:e}){e?this.stillSender.cancel():this.model.get("_still")==="stale"&&this.kernelState==="live"&&this.stillSender.schedule(),this.chrome.canvas.dispatchEvent(new Event("vwnotebook:drawn",{bubbles:!0}))}};var qT=4,YT=1.2,$T=170,uc=class{constructor(e,t,n){this.model=e;this.kernelLink=n;this.state=e.get("_figure"),this.firstPanelModel=gc(e,0),this.stillSender=new Nr(this.firstPanelModel,this.backdrop,()=>!!n?.comm_live&&!this.panels.some(({view:r})=>r.previews.isActive),r=>this.paintPanels(r)),this.root.append(this.backdrop),t.append(this.root),this.createPanels(),this.layOut(),this.root.addEventListener("vwnotebook:drawn",()=>{JSON.stringify(this.colorbars)!==this.drawnBars&&this.drawBackdrop(),this.scheduleStill()}),this.backdrop.addEventListener("transitionend",()=>this.requestLayout()),this.resizeObserver.observe(this.root),e.on("change",this.onStateChange)}model;kernelLink;root=ce("div",{className:"vw-figure"});backdrop=ce("canvas",{className:"vw-backdrop"});resizeObserver=new ResizeObserver(()=>this.requestLayout());firstPanelModel;stillSender;panels=[];state;layoutRequest=0;drawnBars="";dispose(){this.model.off("change",this.onStateChange),this.resizeObserver.disconnect(),cancelAnimationFrame(this.layoutRequest),this.stillSender.cancel(),this.removePanels(),this.root.remove()}createPanels(){let e=new Map;this.panels=this.state.cameraOwners.map((t,n)=>{let r=gc(this.model,n,{_still:"none"});t===n&&e.set(n,new Dr(r,$r()));let s=ce("div",{className:"vw-figure-panel"});return s.setAttribute("role","figure"),this.root.append(s),{cell:s,view:new zr(r,s,this.kernelLink,e.get(t))}})}removePanels(){for(let{cell:e,view:t}of this.panels)t.dispose(),e.remove()}onStateChange=()=>{this.stillSender.syncFromKernel();let e=this.state;this.state=this.model.get("_figure"),this.state!==e&&(`${this.state.cameraOwners}`!=`${e.cameraOwners}`&&(this.removePanels(),this.createPanels()),this.layOut(),this.scheduleStill())};requestLayout(){cancelAnimationFrame(this.layoutRequest),this.layoutRequest=requestAnimationFrame(()=>this.layOut())}layOut(){let{root:e,state:t}=this;e.classList.toggle("vw-fills",t.width===null),e.style.width=t.width===null?"100%":`${t.width}px`,e.style.setProperty("--vw-title-height",`${t.titleHeight}px`),e.role="group",e.ariaLabel=t.description,this.panels.forEach(({cell:u},d)=>{u.setAttribute("aria-label",t.titles[d])});let{clientWidth:n,clientHeight:r}=e,s=Lr(hl(t.colorbars),n,r),[o,a]=this.firstPanelModel.get("_settings").size,l=this.columnsIn(n-s,o);e.style.setProperty("--vw-columns",`${l}`),e.style.paddingRight=`${s+(n-s)%l}px`;let c=(n-s)/l*(a/o),h=Math.max(YT*c,Bt.smallest);e.style.setProperty("--vw-max-row-height",`${Math.ceil(h)+t.titleHeight}px`),this.drawBackdrop()}columnsIn(e,t){let{columns:n}=this.state,r=!this.kernelLink&&n>=this.panels.length&&e>0,s=Math.floor(e/Math.min($T,t/2));return r?Math.max(Math.min(n,s),1):n}drawBackdrop(){let{root:e,backdrop:t,state:n}=this;t.width=Math.round(e.clientWidth*devicePixelRatio),t.height=Math.round(e.clientHeight*devicePixelRatio);let r=t.getContext("2d"),[s,o,a,l]=n.background;r.save(),r.scale(devicePixelRatio,devicePixelRatio),r.fillStyle=`rgb(${255*s} ${255*o} ${255*a} / ${l})`,r.fillRect(0,0,e.clientWidth+1,e.clientHeight+1),Bs(r,n.titleFontSize,n.background);let c=new Yi(r,n.titleFontSize,n.formulas);this.panels.forEach(({cell:d,view:f},p)=>{let v=this.boxOf(f),m=v[2]-Lr(n.panelBarWidths[p],v[2],v[3]),g=d.offsetLeft+m/2,b=d.offsetTop+n.titleHeight/2;c.write(n.titles[p],g,b+1,"center",m-2*qT),l<1&&r.clearRect(...v)}),r.restore();let h=d=>({bitmap:KT(n.palettes[d])}),{colorbars:u}=this;ul(r,u,{resource:h},n.background),this.drawnBars=JSON.stringify(u)}get colorbars(){let e=this.panels.map(({view:t})=>t.previews);return Ir.colorbarsOf(this.state.colorbars,e)}boxOf(e){let t=this.root.getBoundingClientRect(),{left:n,top:r,width:s,height:o}=e.canvas.getBoundingClientRect();return[n-t.left,r-t.top,s,o]}scheduleStill(){this.firstPanelModel.get("_still")==="stale"&&this.kernelLink?.comm_live&&this.stillSender.schedule()}paintPanels(e){for(let{view:t}of this.panels)t.drawIfOutdated(),e.drawImage(t.canvas,...this.boxOf(t))}};function KT(i){let e=Uint8ClampedArray.from(i.match(/../g)??[],r=>Number.parseInt(r,16)),t=new ImageData(e,e.length/4),n=Object.assign(ce("canvas"),{width:t.width,height:1});return n.getContext("2d")?.putImageData(t,0,0),n}function dc(i,e,t){let n=i;return n.get("_figure")?new uc(n,e,t):new zr(i,e,t)}function Ei(i,e){let t={...i},n=s=>{t._options_labels?t.index=Number(s):t.value=s,typeof s=="number"&&i.max!==void 0&&(t.min=Math.min(t.min,s),t.max=Math.max(t.max,s)),r.update?.(t,!1)},r=no(t,({value:s,text:o})=>{let a=o===void 0?s:ZT(o,t);a!==void 0?n(a):r.update?.(t,!1),(a!==void 0||o===void 0)&&e(a??!0)});return r.update?.(t,!1),{root:r.root,setValue:n}}function ZT(i,{kind:e,min:t,max:n}){let r=i.trim()?Number(i.replace("\u2212","-")):Number.NaN;if(Number.isFinite(r))return Math.min(Math.max(e==="counter"?Math.round(r):r,t),n)}function Kg(i,e){let{view:t,states:n}=i,r=i.children.map(c=>e.draw(c)),s=i.index??0,o=()=>{for(let[c,h]of r.entries())h.hidden=c!==s},a=Ei({...i,kind:"menu"},c=>{if(n&&t!==void 0){let{pose:h}=e.viewOf(t);n[s]._camera={...n[s]._camera,pose:h},e.modelOf(t).update(JT(n[Number(c)],e.state))}s=Number(c),o()});o();let l=ce("div",{className:"vw-chooser"});return l.append(...r.length>1?[a.root]:[],...r),l}function JT(i,e){let t=Object.entries(i).map(([n,r])=>{let s=r?._buffer;return[n,s?e[s]:r]});return Object.fromEntries(t)}var jT=1e4,QT=2**30;function Jg(i,e){let t=ce("div",{className:"vw-matrices"}),[n,r]=["View matrix","Projection matrix"].map(s=>{let o=ce("div",{className:"vw-matrix"}),a=Object.assign(ce("div"),{role:"group",ariaLabel:s});return a.append(ce("b",{text:s}),o),t.append(a),o});return e.afterMount(()=>{let s=e.viewOf(i.inside),o=tA(e.modelOf(i.outside),i.resource),a="",l=!1,c=()=>{l=!1;let h=e.signal.aborted?void 0:s.lensFor(i.size),u=h&&`${h.view.elements} ${h.projection.elements}`;!h||!u||u===a||(a=u,n.textContent=Zg(h.view),r.textContent=Zg(h.projection),o(eA(i,h)))};s.onOutdated=()=>{l||queueMicrotask(c),l=!0},c()}),t}function eA({endpoints:i,toLines:e,size:t},n){let r=n.projection.clone();r.elements[0]=r.elements[5]*t[1]/t[0];let s=r.invert(),o=new _e().fromArray(e).multiply(n.view.clone().invert());return Float32Array.from(i.flatMap(a=>(a?new R(...a).applyMatrix4(s):new R).applyMatrix4(o).toArray()))}function tA(i,e){let t=i.get("_packs");return n=>{let r=new Int32Array(Si(i.get("_resources")));r[e]=QT++,i.update({_packs:t+1,[`_pack${t}`]:jp(r[e],n),_resources:new DataView(r.buffer)})}}function Zg({elements:i}){let e=[0,1,2,3],t=e.map(n=>{let r=i.slice(4*n,4*n+4).map(nA),s=Math.max(...r.map(o=>o.length));return r.map(o=>o.padStart(s))});return e.map(n=>t.map(r=>r[n]).join("  ")).join(`
`)}function nA(i){let e=Math.abs(i)>=jT?7:4;return String(Number(Number(i.toFixed(6)).toPrecision(e)))}function Ci(i,{signal:e}){let{rule:t,_options_labels:n}=i;if(!t)return rA(i);if(t.kind==="lens"&&i.kind==="checkbox")return iA(i,t,e);let r=n?i.index??0:i.value,s=Ei(i,a=>{eo(t,n?n[Number(a)]:a)?r=a:s.setValue(r)}),o=a=>{a!==Ki&&(r=n?n.indexOf(String(a)):a,s.setValue(r))};return i.kind!=="button"&&vc(t,o,e),s.root}function iA(i,e,t){let n=i.distance??0,r=()=>{let a=Yr().find(l=>Dt(l.rule)===Dt(e));s.setValue(a?a.value===Ki:i.value)},s=Ei(i,a=>{eo(e,a?Ki:n),r()});return vc(e,a=>{typeof a=="number"&&(n=a)},t),to({refuses:()=>!1,onPreview:r,onReset:r},t),r(),s.root}function rA(i){let{root:e}=Ei(i,()=>{});for(let t of[e,...e.children])"disabled"in t&&(t.disabled=!0);return e.classList.add("vw-needs-python"),e.title="This needs Python, which this page does not run.",e}var jg=`.vw-page .vw-states{display:flex;flex:1 1 300px;flex-direction:column;min-width:0}.vw-page .vw-inputs{display:flex;flex-flow:row wrap;gap:0 20px;padding-bottom:4px;font-size:13px}.vw-page .vw-inputs .vw-control{gap:8px;max-width:min(100%,480px);min-height:28px}.vw-page .vw-inputs .vw-steps{flex:1 1 auto;flex-wrap:wrap;row-gap:0}.vw-page .vw-inputs .vw-steps>[type=range]{flex:1 1 180px;width:180px}.vw-page .vw-inputs .vw-control>span{flex:0 0 auto;max-width:100%;overflow-wrap:anywhere}.vw-page .vw-inputs .vw-control>.vw-step{width:var(--vw-readout-width);min-width:0}.vw-page .vw-inputs .vw-control>select{width:auto;min-width:0}.vw-page .vw-failure:not(:empty){margin-top:4px;padding:4px 8px;border-left:3px solid #d9534f;background:#d9534f22;font-size:13px;overflow-wrap:anywhere}.vw-page .vw-failed .vw-stage canvas{opacity:.3}.vw-page.vw-window>.vw-states{--vw-inputs-height: 40px;min-height:100vh;>.vw-inputs,>.vw-note{padding:4px 12px}>.vw-holder,>.vw-holder>.vw-view{display:flex;flex:1;flex-direction:column}>.vw-holder .vw-stage{flex:1 1 0;width:100%;min-height:160px;max-height:none;aspect-ratio:auto}>.vw-holder .vw-timeline{width:100%}>.vw-holder .vw-below:not(:empty){padding:2px 12px 6px}}
`;var Qg=2;function ev(i,e){let{inputs:t,failures:n}=i,r=t.map(m=>m._options_labels?.length??2),s=t.map(m=>Number(m.index??m.value)),o=r.reduce((m,g)=>m*g,1),a=oA(i,e.state[i.buffer],o),l=ce("div",{className:"vw-states"}),c=ce("div",{className:"vw-failure"});c.role="status";let h=e.modelOf(i.view),u={},d=()=>{let m=s.reduce((A,M,E)=>A*r[E]+M,0);if(c.textContent=n[m]??"",l.classList.toggle("vw-failed",m in n),m in n)return;let g=Object.entries(a(m)).filter(([A,M])=>M!==u[A]);Object.assign(u,Object.fromEntries(g));let b={_placements_recent:new DataView(new ArrayBuffer(0))};g.length&&h.update({...Object.fromEntries(g),...b})},f=ce("div",{className:"vw-inputs"});for(let[m,g]of t.entries()){let{root:b}=Ei(g,M=>{s[m]=Number(M),d()}),A=Math.max(...(g._options_labels??[""]).map(M=>M.length));b.style.setProperty("--vw-readout-width",`${A+1}ch`),f.append(b)}d();let p=i.notes.map(m=>ce("div",{className:"vw-note",text:m})),v=ce("style",{text:jg});return l.append(v,f,e.draw(i.body),c,...p),l}function oA({columns:i},e,t){let n=e.byteOffset+i.length*t*Qg,r=o=>(n+=o,new DataView(e.buffer,n-o,o)),s=i.map(({values:o,lengths:a=[]})=>o??a.map(r));return o=>{let a=i.map(({key:l},c)=>{let h=e.getUint16((c*t+o)*Qg,!0);return[l,s[c][h]]});return Object.fromEntries(a)}}var tv=`.vw-page{container:vw-page / inline-size;width:100%;color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif);text-align:left;transition:color 1ms}.vw-page .vw-box,.vw-page .vw-holder{min-width:0;max-width:100%}.vw-page .vw-box>.vw-holder:has(>.vw-fills){flex-grow:1}.vw-page .vw-box[style*=wrap]>.vw-holder:has(>.vw-fills){flex-basis:300px}.vw-page .vw-text{font-size:13px;white-space:pre-line;overflow-wrap:anywhere}.vw-page .vw-note{margin-top:3px;overflow-wrap:anywhere}.vw-page .vw-needs-python>span{opacity:.6}.vw-page .vw-listing{box-sizing:border-box;max-height:420px;margin:0 0 4px;padding:4px 6px;border:1px solid #8886;background:none;color:inherit;font:12px / 17px var(--jp-code-font-family, monospace);tab-size:2;overflow:auto}.vw-page .vw-picture{max-width:100%;image-rendering:pixelated}.vw-page .vw-matrix{width:fit-content;padding:0 5px;border:solid #888;border-width:0 1px;border-radius:5px;font:11px/1.3 monospace;white-space:pre}.vw-page .vw-beside{flex-flow:row wrap;align-items:flex-start;gap:4px 12px}.vw-page .vw-beside>:first-child{position:sticky;top:0;z-index:1}.vw-page .vw-beside>.vw-holder:has(>.vw-fills){flex:1 1 360px}.vw-page .vw-sidebar{flex:0 0 310px;flex-flow:column;gap:4px}.vw-window>.vw-box:not(.vw-beside){box-sizing:border-box;padding:8px}.vw-window>.vw-holder,:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder{flex:1 1 360px;height:calc(100vh - var(--vw-inputs-height, 0px))}.vw-window>.vw-holder .vw-stage canvas{touch-action:none}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-sidebar{padding:8px 12px 8px 0}.vw-window>.vw-holder,:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder{.vw-view{display:flex;flex-direction:column;height:100%}.vw-stage{flex:1;width:100%;min-height:0;max-height:none;aspect-ratio:auto}.vw-timeline{width:100%}.vw-below:not(:empty){padding:2px 8px 6px}.vw-figure{min-width:100%;height:100%;grid-auto-rows:minmax(0,var(--vw-max-row-height));align-content:center}}@container vw-page (max-width: 693px){.vw-page .vw-sidebar{flex:1 1 100%}.vw-page .vw-panel{flex-grow:1;min-width:100%}.vw-page .vw-pinned{position:sticky;top:0;z-index:1}.vw-page .vw-pinned,.vw-page .vw-beside>:first-child{background:var(--jp-layout-color0, Canvas)}.vw-page .vw-beside>:first-child .vw-stage{max-height:min(var(--vw-height),45vh)}.vw-page .vw-pinned .vw-stage:not(:focus-within) .vw-buttons{opacity:0}.vw-page :is(.vw-sidebar,.vw-pinned+*) :is(input,select,button){scroll-margin-top:60vh}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder{height:auto}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder .vw-view>.vw-stage{flex:none;aspect-ratio:var(--vw-aspect)}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-sidebar{padding:4px 12px 12px}}
`;function nv(i,e,t){let n=()=>{e.style.colorScheme=lA(getComputedStyle(i).color)?"dark":"light"};i.addEventListener("transitionend",({target:s})=>s===i&&n(),{signal:t});let r=new IntersectionObserver(n);r.observe(i),t.addEventListener("abort",()=>r.disconnect()),n()}function lA(i){let e=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});if(!e)return!1;e.fillStyle=i,e.fillRect(0,0,1,1);let[t,n,r]=e.getImageData(0,0,1,1).data;return .299*t+.587*n+.114*r>140}var cA="Greyed-out controls need Python, which this page does not run.",hA={box:uA,states:ev,view:(i,e)=>e.drawView(i.view),note:({value:i})=>ce("div",{className:"vw-note",text:`${i}`}),text:({value:i})=>ce("div",{className:"vw-text",text:`${i}`}),code:dA,picture:fA,chooser:Kg,frustum:Jg,slider:Ci,counter:Ci,steps:Ci,checkbox:Ci,color:Ci,menu:Ci,button:Ci},fc=class{constructor(e,t){this.state=e;let n=e._page??{kind:"view",view:0},r=this.draw(n);r.classList.add("vw-sheet"),this.root.classList.toggle("vw-window",t===document.body),this.root.append(ce("style",{text:ld+tv}),r),t.append(this.root),this.explainDisabledControls(r),nv(this.root,r,this.signal);for(let s of this.mountJobs)s()}state;root=ce("div",{className:"vw-page tex2jax_ignore mathjax_ignore"});lifetime=new AbortController;signal=this.lifetime.signal;models=new Map;views=new Map;mountJobs=[];dispose(){this.lifetime.abort();for(let e of this.views.values())e.dispose();this.root.remove()}draw(e){let n=(hA[e.kind]??pA)(e,this);return od(n,e),n}modelOf(e){let t=this.state._page?`_view${e}:`:"",n=this.models.get(e)??new Qs(this.state,t);return this.models.set(e,n),n}viewOf(e){return this.views.get(e)}afterMount(e){this.mountJobs.push(e)}drawView(e){let t=ce("div",{className:"vw-holder"});return this.afterMount(()=>this.views.set(e,dc(this.modelOf(e),t,null))),t}explainDisabledControls(e){let t=e.querySelector(".vw-needs-python"),n=ce("div",{className:"vw-note",text:cA});t&&(t.closest(".vw-sidebar")??this.root).append(n)}};function uA({children:i=[]},e){let t=ce("div",{className:"vw-box"});return t.append(...i.map(n=>e.draw(n))),t}function dA({value:i,description:e}){let t=ce("pre",{className:"vw-listing",text:`${i}`});return Object.assign(t,{tabIndex:0,role:"group",ariaLabel:e})}function fA({value:i,description:e}){let t=ce("img",{className:"vw-picture"});return Object.assign(t,{src:`data:image/png;base64,${i}`,alt:e})}function pA(i){let e=no(i,()=>{});return e.update?.(i,!1),e.root}function iv(i,e){let t=i.get("_controls"),n=i.widget_manager,r,s=!1,o=new ResizeObserver(async()=>{!e.isConnected||!t||(o.disconnect(),!e.closest(".vw-beside")&&(r??=await n?.create_view?.(await n.get_model(t.replace("IPY_MODEL_",""))),s?r?.remove():e.isConnected?r&&mA(r,e):o.observe(e)))});return t&&n?.create_view&&o.observe(e),()=>{s=!0,o.disconnect(),r?.remove()}}function mA(i,e){let t=i.luminoWidget??i.pWidget,{dispose:n}=t;t.dispose=()=>{t.clearFlag(2),n.call(t)},e.classList.add("vw-with-controls"),t.constructor.attach(t,e)}function gA(i,e,t){let n=dc(i,e,t),r=iv(i,e);return()=>{r(),n.dispose()}}async function $N(i,e){let t=new fc(await ju(i),e);return()=>t.dispose()}var KN={render({model:i,el:e}){return Ku(i),gA(i,e,{get:r=>i.get(r),comm_live:!0,on(){},off(){}})}};export{KN as default,$N as renderOffline,gA as renderView};
/*! Bundled license information:

three/build/three.core.js:
three/build/three.module.js:
  (**
   * @license
   * Copyright 2010-2026 Three.js Authors
   * SPDX-License-Identifier: MIT
   *)
*/
