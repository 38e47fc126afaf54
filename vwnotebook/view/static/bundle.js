var rx={content:{data:{method:"vwnotebook:probe"}}};async function sx(n){let e=n.get("_id");if(typeof e!="string")return;let t=await n.widget_manager?.get_model?.(e);if(!(!t?.comm||!t._handle_comm_msg))try{await t._handle_comm_msg(rx)}catch{let i=Object.getPrototypeOf(Object.getPrototypeOf(t));t._handle_comm_msg=i._handle_comm_msg.bind(t),t.comm.on_msg(t._handle_comm_msg),t.comm.send({method:"request_state"})}}function Ff(n){sx(n).catch(e=>console.warn("vwnotebook:",e))}var Uf="_panel",ox=["_drag","_grab","_hover","_repeat","_pause","_tick","_compiled"];function Wo(n,e){return`${Uf}${n}${e}`}function Fh(n,e,t={}){let i=Wo(e,"_"),r=a=>n.get(a)??{},s=new Map;return{get(a){return a in t?t[a]:ox.includes(a)?r(a)[e]??{}:n.get(Wo(e,a))??n.get(a)},set:(a,l)=>n.set(a,{...r(a),[e]:l}),save_changes:()=>n.save_changes(),send:(a,l,c)=>n.send({...a,panel:e},l,c),on(a,l){let c=h=>{let u=Object.keys(h?.changed??{}),d=u.map(f=>f.replace(i,"_")).filter(f=>!f.startsWith(Uf)&&f!=="_figure");u.length&&!d.length||l({changed:Object.fromEntries(d.map(f=>[f,!0]))})};s.set(l,c),n.on(a,c)},off(a,l){let c=s.get(l);c&&n.off(a,c),s.delete(l)}}}var zn={rim:2,gap:6,clearance:3,leading:1.2,tall:1.5,baseline:.346,transparent:.5},Vf=1e-5,Bf=3,Uh=.008,kf=1e3,Vh=1e3,_s=256,Bh=.015625,zf=4194304,Wf=.05,Gf=.01,kh=8,Go={front:[0,0],back:[180,0],left:[-90,0],right:[90,0],top:[0,90],bottom:[0,-90]},oi={tolerance:1e-6,layerDepth:5e-4,maxLayerShare:.005,maxLayer:12,sizeTolerance:5e-4,maxCopies:2e3},Hf=2,zh=.007,Xf=89.9,xs={maxElevation:89.99999,minCosineAlongZ:.999},qf=1,Yf=2,$f=0,ai=["color","opacity","normal","metallic","roughness","emission","transmission","occlusion","specular","specular_strength","thickness","sheen_color","clearcoat","iridescence","iridescence_thickness","anisotropy","clearcoat_normal","clearcoat_roughness","sheen_roughness"],Kf=["color","emission","specular","sheen_color"],Zf=["colorMap","opacityMap","normalMap","metallicMap","roughnessMap","emissionMap","transmissionMap","occlusionMap","specularMap","specularStrengthMap","thicknessMap","sheenColorMap","clearcoatMap","iridescenceMap","iridescenceThicknessMap","anisotropyMap","clearcoatNormalMap","clearcoatRoughnessMap","sheenRoughnessMap"],Wh={perspective:1e3,orthographic:100},jf=6,Jf=.25,Xt={lights:4,size:1024,lift:2,alpha:.5,widest:60,margin:1.02,depthRatio:2e3,sky:4e-6,flat:.001,up:[.37,.9,.23]},Qf=["uvs","uvs2","normal","position","reflection"],ep=[null,"neutral","aces","reinhard"],qt={margin:12,width:12,font:11,line:14,row:17,tick:4,gap:7,tallest:220,smallest:150,percent:50},Wn={color:[.42,.65,.92],keyDirection:[-.45,.6,.66],key:[.53,.515,.485],fill:[.205,.215,.235],fillGradient:[.04,.05,.12],ambientFill:.16,scalarShading:.4,specular:.5,fullShininess:24,gloss:.16,glossShininess:36,sheen:.075,terminator:4,knee:.84,ceiling:.98,physicalKey:.62,physicalFill:.55,occlusionTile:4,occlusionDirections:4,occlusionSteps:6,occlusionMinRadius:.003,occlusionRadius:.25,occlusionThickness:.2,occlusionBias:.06,occlusionStrength:.85,scalarOcclusion:.35,blurSlope:6,flatBlurRadius:.022,flatBlurPairs:8,flatBlurBend:.15,eyeDomeSamples:16,eyeDomeRadius:.006,eyeDomeSlope:4,eyeDomeStrength:.5,pointRelief:.7,depthCue:.35,pointMinBrightness:.42,groundMargin:.01,groundSize:128,groundExtent:1.9,groundHeights:[.03,.15,.5,2],groundBlurs:[.025,.07,.16,.3],groundBlurTexels:27,groundDarkness:[.2,.22,.2,.15],groundBorder:.12,maxFloorThickness:.01,gridExtent:4,gridCells:4,gridColor:[.5,.52,.56,.55]},tp={4:{edges:[[0,1],[0,2],[0,3],[1,2],[1,3],[2,3]],polygons:[[],[[0,1,2]],[[0,4,3]],[[1,2,4,3]],[[1,3,5]],[[0,3,5,2]],[[0,4,5,1]],[[2,4,5]],[[2,5,4]],[[0,1,5,4]],[[0,2,5,3]],[[1,5,3]],[[1,3,4,2]],[[0,3,4]],[[0,2,1]],[]]},8:{edges:[[0,1],[0,3],[0,4],[1,2],[1,5],[2,3],[2,6],[3,7],[4,5],[4,7],[5,6],[6,7]],polygons:[[],[[0,1,2]],[[0,4,3]],[[1,2,4,3]],[[3,6,5]],[[0,1,2],[3,6,5]],[[0,4,6,5]],[[1,2,4,6,5]],[[1,5,7]],[[0,5,7,2]],[[0,4,3],[1,5,7]],[[2,4,3,5,7]],[[1,3,6,7]],[[0,3,6,7,2]],[[0,4,6,7,1]],[[2,4,6,7]],[[2,9,8]],[[0,1,9,8]],[[0,4,3],[2,9,8]],[[1,9,8,4,3]],[[2,9,8],[3,6,5]],[[0,1,9,8],[3,6,5]],[[0,4,6,5],[2,9,8]],[[1,9,8,4,6,5]],[[1,5,7],[2,9,8]],[[0,5,7,9,8]],[[0,4,3],[1,5,7],[2,9,8]],[[3,5,7,9,8,4]],[[1,3,6,7],[2,9,8]],[[0,3,6,7,9,8]],[[0,4,6,7,1],[2,9,8]],[[4,6,7,9,8]],[[4,8,10]],[[0,1,2],[4,8,10]],[[0,8,10,3]],[[1,2,8,10,3]],[[3,6,5],[4,8,10]],[[0,1,2],[3,6,5],[4,8,10]],[[0,8,10,6,5]],[[1,2,8,10,6,5]],[[1,5,7],[4,8,10]],[[0,5,7,2],[4,8,10]],[[0,8,10,3],[1,5,7]],[[2,8,10,3,5,7]],[[1,3,6,7],[4,8,10]],[[0,3,6,7,2],[4,8,10]],[[0,8,10,6,7,1]],[[2,8,10,6,7]],[[2,9,10,4]],[[0,1,9,10,4]],[[0,2,9,10,3]],[[1,9,10,3]],[[2,9,10,4],[3,6,5]],[[0,1,9,10,4],[3,6,5]],[[0,2,9,10,6,5]],[[1,9,10,6,5]],[[1,5,7],[2,9,10,4]],[[0,5,7,9,10,4]],[[0,2,9,10,3],[1,5,7]],[[3,5,7,9,10]],[[1,3,6,7],[2,9,10,4]],[[0,3,6,7,9,10,4]],[[0,2,9,10,6,7,1]],[[6,7,9,10]],[[6,10,11]],[[0,1,2],[6,10,11]],[[0,4,3],[6,10,11]],[[1,2,4,3],[6,10,11]],[[3,10,11,5]],[[0,1,2],[3,10,11,5]],[[0,4,10,11,5]],[[1,2,4,10,11,5]],[[1,5,7],[6,10,11]],[[0,5,7,2],[6,10,11]],[[0,4,3],[1,5,7],[6,10,11]],[[2,4,3,5,7],[6,10,11]],[[1,3,10,11,7]],[[0,3,10,11,7,2]],[[0,4,10,11,7,1]],[[2,4,10,11,7]],[[2,9,8],[6,10,11]],[[0,1,9,8],[6,10,11]],[[0,4,3],[2,9,8],[6,10,11]],[[1,9,8,4,3],[6,10,11]],[[2,9,8],[3,10,11,5]],[[0,1,9,8],[3,10,11,5]],[[0,4,10,11,5],[2,9,8]],[[1,9,8,4,10,11,5]],[[1,5,7],[2,9,8],[6,10,11]],[[0,5,7,9,8],[6,10,11]],[[0,4,3],[1,5,7],[2,9,8],[6,10,11]],[[3,5,7,9,8,4],[6,10,11]],[[1,3,10,11,7],[2,9,8]],[[0,3,10,11,7,9,8]],[[0,4,10,11,7,1],[2,9,8]],[[4,10,11,7,9,8]],[[4,8,11,6]],[[0,1,2],[4,8,11,6]],[[0,8,11,6,3]],[[1,2,8,11,6,3]],[[3,4,8,11,5]],[[0,1,2],[3,4,8,11,5]],[[0,8,11,5]],[[1,2,8,11,5]],[[1,5,7],[4,8,11,6]],[[0,5,7,2],[4,8,11,6]],[[0,8,11,6,3],[1,5,7]],[[2,8,11,6,3,5,7]],[[1,3,4,8,11,7]],[[3,4,8,11,7,2,0]],[[0,8,11,7,1]],[[2,8,11,7]],[[2,9,11,6,4]],[[0,1,9,11,6,4]],[[0,2,9,11,6,3]],[[1,9,11,6,3]],[[2,9,11,5,3,4]],[[9,11,5,3,4,0,1]],[[0,2,9,11,5]],[[1,9,11,5]],[[1,5,7],[2,9,11,6,4]],[[0,5,7,9,11,6,4]],[[0,2,9,11,6,3],[1,5,7]],[[3,5,7,9,11,6]],[[3,4,2,9,11,7,1]],[[0,3,4],[7,9,11]],[[0,2,9,11,7,1]],[[7,9,11]],[[7,11,9]],[[0,1,2],[7,11,9]],[[0,4,3],[7,11,9]],[[1,2,4,3],[7,11,9]],[[3,6,5],[7,11,9]],[[0,1,2],[3,6,5],[7,11,9]],[[0,4,6,5],[7,11,9]],[[1,2,4,6,5],[7,11,9]],[[1,5,11,9]],[[0,5,11,9,2]],[[0,4,3],[1,5,11,9]],[[2,4,3,5,11,9]],[[1,3,6,11,9]],[[0,3,6,11,9,2]],[[0,4,6,11,9,1]],[[2,4,6,11,9]],[[2,7,11,8]],[[0,1,7,11,8]],[[0,4,3],[2,7,11,8]],[[1,7,11,8,4,3]],[[2,7,11,8],[3,6,5]],[[0,1,7,11,8],[3,6,5]],[[0,4,6,5],[2,7,11,8]],[[1,7,11,8,4,6,5]],[[1,5,11,8,2]],[[0,5,11,8]],[[0,4,3],[1,5,11,8,2]],[[3,5,11,8,4]],[[1,3,6,11,8,2]],[[0,3,6,11,8]],[[6,11,8,2,1,0,4]],[[4,6,11,8]],[[4,8,10],[7,11,9]],[[0,1,2],[4,8,10],[7,11,9]],[[0,8,10,3],[7,11,9]],[[1,2,8,10,3],[7,11,9]],[[3,6,5],[4,8,10],[7,11,9]],[[0,1,2],[3,6,5],[4,8,10],[7,11,9]],[[0,8,10,6,5],[7,11,9]],[[1,2,8,10,6,5],[7,11,9]],[[1,5,11,9],[4,8,10]],[[0,5,11,9,2],[4,8,10]],[[0,8,10,3],[1,5,11,9]],[[2,8,10,3,5,11,9]],[[1,3,6,11,9],[4,8,10]],[[0,3,6,11,9,2],[4,8,10]],[[0,8,10,6,11,9,1]],[[2,8,10,6,11,9]],[[2,7,11,10,4]],[[0,1,7,11,10,4]],[[0,2,7,11,10,3]],[[1,7,11,10,3]],[[2,7,11,10,4],[3,6,5]],[[0,1,7,11,10,4],[3,6,5]],[[0,2,7,11,10,6,5]],[[1,7,11,10,6,5]],[[1,5,11,10,4,2]],[[0,5,11,10,4]],[[2,1,5,11,10,3,0]],[[3,5,11,10]],[[1,3,6,11,10,4,2]],[[0,3,6,11,10,4]],[[0,2,1],[6,11,10]],[[6,11,10]],[[6,10,9,7]],[[0,1,2],[6,10,9,7]],[[0,4,3],[6,10,9,7]],[[1,2,4,3],[6,10,9,7]],[[3,10,9,7,5]],[[0,1,2],[3,10,9,7,5]],[[0,4,10,9,7,5]],[[4,10,9,7,5,1,2]],[[1,5,6,10,9]],[[0,5,6,10,9,2]],[[0,4,3],[1,5,6,10,9]],[[2,4,3,5,6,10,9]],[[1,3,10,9]],[[0,3,10,9,2]],[[0,4,10,9,1]],[[2,4,10,9]],[[2,7,6,10,8]],[[0,1,7,6,10,8]],[[0,4,3],[2,7,6,10,8]],[[1,7,6,10,8,4,3]],[[2,7,5,3,10,8]],[[7,5,3,10,8,0,1]],[[10,8,2,7,5,0,4]],[[1,7,5],[4,10,8]],[[1,5,6,10,8,2]],[[0,5,6,10,8]],[[0,4,3],[1,5,6,10,8,2]],[[5,6,10,8,4,3]],[[1,3,10,8,2]],[[0,3,10,8]],[[10,8,2,1,0,4]],[[4,10,8]],[[4,8,9,7,6]],[[0,1,2],[4,8,9,7,6]],[[0,8,9,7,6,3]],[[8,9,7,6,3,1,2]],[[3,4,8,9,7,5]],[[0,1,2],[3,4,8,9,7,5]],[[0,8,9,7,5]],[[8,9,7,5,1,2]],[[1,5,6,4,8,9]],[[5,6,4,8,9,2,0]],[[8,9,1,5,6,3,0]],[[2,8,9],[3,5,6]],[[1,3,4,8,9]],[[3,4,8,9,2,0]],[[0,8,9,1]],[[2,8,9]],[[2,7,6,4]],[[0,1,7,6,4]],[[0,2,7,6,3]],[[1,7,6,3]],[[2,7,5,3,4]],[[7,5,3,4,0,1]],[[0,2,7,5]],[[1,7,5]],[[1,5,6,4,2]],[[0,5,6,4]],[[2,1,5,6,3,0]],[[3,5,6]],[[1,3,4,2]],[[0,3,4]],[[0,2,1]],[]]}},np={Kind:Int32Array,width:3,vec4s:0,at:{parent:0,rank:1,node:2},read:(n,e)=>({parent:n[e+0],rank:n[e+1],node:n[e+2]})},At={Kind:Float64Array,width:24,vec4s:0,at:{localMatrix:0,visible:12,shape:13,light:14,splats:15,captions:16,draggable:17,billboard:18,shownFrame:22,frameNumber:23},read:(n,e)=>({localMatrix:[n[e+0],n[e+1],n[e+2],n[e+3],n[e+4],n[e+5],n[e+6],n[e+7],n[e+8],n[e+9],n[e+10],n[e+11]],visible:n[e+12]>0,shape:n[e+13],light:n[e+14],splats:n[e+15],captions:n[e+16],draggable:n[e+17]>0,billboard:[n[e+18],n[e+19],n[e+20],n[e+21]],shownFrame:n[e+22],frameNumber:n[e+23]})},ip={Kind:Float32Array,width:35,vec4s:0,at:{geometry:0,material:1,backMaterial:2,hasVariants:3,edgeMaterial:4,edgeAngle:5,isolineMaterial:6,outlineMaterial:7,shader:8,coloring:9,hasScalars:10,hasColorbar:11,drawMode:12,normalMode:13,shading:14,cullBackFaces:15,castsShadow:16,convex:17,skin:18,hasSkin:19,hasMorphWeights:20,lineWidth:21,pointSize:22,pointRadius:23,pointFractions:24,hasPointStyle:25,instances:26,mapBits:27,alphaSource:29,isGouraud:31,mayCastShadow:33},read:(n,e)=>({geometry:n[e+0],material:n[e+1],backMaterial:n[e+2],hasVariants:n[e+3]>0,edgeMaterial:n[e+4],edgeAngle:n[e+5],isolineMaterial:n[e+6],outlineMaterial:n[e+7],shader:n[e+8],coloring:n[e+9],hasScalars:n[e+10]>0,hasColorbar:n[e+11]>0,drawMode:["solid","wireframe","points"][n[e+12]],normalMode:["auto","vertex","face"][n[e+13]],shading:["phong","gouraud"][n[e+14]],cullBackFaces:n[e+15]>0,castsShadow:n[e+16]>0,convex:n[e+17]>0,skin:n[e+18],hasSkin:n[e+19]>0,hasMorphWeights:n[e+20]>0,lineWidth:n[e+21],pointSize:n[e+22],pointRadius:n[e+23],pointFractions:n[e+24],hasPointStyle:n[e+25]>0,instances:n[e+26],mapBits:[n[e+27],n[e+28]],alphaSource:[n[e+29],n[e+30]],isGouraud:[n[e+31],n[e+32]],mayCastShadow:[n[e+33],n[e+34]]})},rp={Kind:Float64Array,width:12,vec4s:0,at:{positions:0,texels:1,origin:2,low:5,high:8,antialiased:11},read:(n,e)=>({positions:n[e+0],texels:n[e+1],origin:[n[e+2],n[e+3],n[e+4]],low:[n[e+5],n[e+6],n[e+7]],high:[n[e+8],n[e+9],n[e+10]],antialiased:n[e+11]>0})},vr={Kind:Float64Array,width:14,vec4s:0,at:{values:0,colormap:1,numbers:2,names:3,levels:4,linearValues:5,cellValues:6,isLog:7,per:8,scale:9,start:11,range:12,hasAlpha:13},read:(n,e)=>({values:n[e+0],colormap:n[e+1],numbers:n[e+2],names:n[e+3],levels:n[e+4],linearValues:n[e+5],cellValues:n[e+6],isLog:n[e+7]>0,per:["vertex","face","copy"][n[e+8]],scale:[n[e+9],n[e+10]],start:n[e+11],range:n[e+12],hasAlpha:n[e+13]>0})},sp={Kind:Float64Array,width:6,vec4s:0,at:{matrices:0,colors:1,origin:2,hasAlpha:5},read:(n,e)=>({matrices:n[e+0],colors:n[e+1],origin:[n[e+2],n[e+3],n[e+4]],hasAlpha:n[e+5]>0})},op={Kind:Int32Array,width:5,vec4s:0,at:{mesh:0,colors:1,hasUvSets:2,hasAlpha:4},read:(n,e)=>({mesh:n[e+0],colors:n[e+1],hasUvSets:[n[e+2],n[e+3]],hasAlpha:n[e+4]>0})},Gn={Kind:Float32Array,width:87,vec4s:7,at:{ambient:0,shininess:3,diffuse:4,opacity:7,specular:8,lit:11,emission:12,tintsDiffuse:15,vertexAmbient:16,cutoff:17,normalScale:18,physical:19,metallic:20,roughness:21,transmission:22,occlusionStrength:23,emissionStrength:24,specularStrength:25,maskedOpacity:26,ior:28,thickness:29,attenuationColor:30,attenuationDistance:33,dispersion:34,clearcoat:35,clearcoatRoughness:36,clearcoatNormalScale:37,sheenColor:38,sheenRoughness:41,anisotropy:42,anisotropyRotation:43,iridescence:44,iridescenceIor:45,iridescenceThickness:46,iridescenceThicknessMin:47,refracts:48,colorMap:49,opacityMap:50,normalMap:51,metallicMap:52,roughnessMap:53,emissionMap:54,transmissionMap:55,occlusionMap:56,specularMap:57,specularStrengthMap:58,thicknessMap:59,sheenColorMap:60,clearcoatMap:61,iridescenceMap:62,iridescenceThicknessMap:63,anisotropyMap:64,clearcoatNormalMap:65,clearcoatRoughnessMap:66,sheenRoughnessMap:67,isUncolored:68,alphaMode:69,alphaCutoff:70,blendOpacity:71,isVisible:72,isOpaque:75,isBlended:78,blocksLight:81,needsAlphaTest:84},read:(n,e)=>({ambient:[n[e+0],n[e+1],n[e+2]],shininess:n[e+3],diffuse:[n[e+4],n[e+5],n[e+6]],opacity:n[e+7],specular:[n[e+8],n[e+9],n[e+10]],lit:n[e+11]>0,emission:[n[e+12],n[e+13],n[e+14]],tintsDiffuse:n[e+15]>0,vertexAmbient:n[e+16],cutoff:n[e+17],normalScale:n[e+18],physical:n[e+19]>0,metallic:n[e+20],roughness:n[e+21],transmission:n[e+22],occlusionStrength:n[e+23],emissionStrength:n[e+24],specularStrength:n[e+25],maskedOpacity:n[e+26],ior:n[e+28],thickness:n[e+29],attenuationColor:[n[e+30],n[e+31],n[e+32]],attenuationDistance:n[e+33],dispersion:n[e+34],clearcoat:n[e+35],clearcoatRoughness:n[e+36],clearcoatNormalScale:n[e+37],sheenColor:[n[e+38],n[e+39],n[e+40]],sheenRoughness:n[e+41],anisotropy:n[e+42],anisotropyRotation:n[e+43],iridescence:n[e+44],iridescenceIor:n[e+45],iridescenceThickness:n[e+46],iridescenceThicknessMin:n[e+47],refracts:n[e+48]>0,colorMap:n[e+49],opacityMap:n[e+50],normalMap:n[e+51],metallicMap:n[e+52],roughnessMap:n[e+53],emissionMap:n[e+54],transmissionMap:n[e+55],occlusionMap:n[e+56],specularMap:n[e+57],specularStrengthMap:n[e+58],thicknessMap:n[e+59],sheenColorMap:n[e+60],clearcoatMap:n[e+61],iridescenceMap:n[e+62],iridescenceThicknessMap:n[e+63],anisotropyMap:n[e+64],clearcoatNormalMap:n[e+65],clearcoatRoughnessMap:n[e+66],sheenRoughnessMap:n[e+67],isUncolored:n[e+68]>0,alphaMode:["blend","mask","opaque"][n[e+69]],alphaCutoff:n[e+70],blendOpacity:n[e+71]>0,isVisible:[n[e+72],n[e+73],n[e+74]],isOpaque:[n[e+75],n[e+76],n[e+77]],isBlended:[n[e+78],n[e+79],n[e+80]],blocksLight:[n[e+81],n[e+82],n[e+83]],needsAlphaTest:[n[e+84],n[e+85],n[e+86]]}),compute(n,e){n[e+17]=+(n[e+69]===0)?-1:+(n[e+69]===1)?n[e+70]*(+(n[e+71]>0)?n[e+7]:1):0,n[e+26]=+(n[e+71]>0)?n[e+7]:1,n[e+48]=+(n[e+22]>0)&+(n[e+11]>0)&(+(n[e+29]>0)&+(n[e+28]>1)|+(n[e+21]*Math.min(2*n[e+28]-2,1)>.100001)),n[e+72]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>0),n[e+73]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>0),n[e+74]=1,n[e+75]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>=.998)&+(n[e+22]===0),n[e+76]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>=.998)&+(n[e+22]===0),n[e+77]=1&+(n[e+22]===0),n[e+78]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>0)&(0|1-(+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>=.998)&+(n[e+22]===0))),n[e+79]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>0)&(+(n[e+17]<0)|1-(+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>=.998)&+(n[e+22]===0))),n[e+80]=1&(1|1-(1&+(n[e+22]===0))),n[e+81]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>=.5)&+(n[e+22]<=.5)&+(n[e+11]>0),n[e+82]=+((+(n[e+17]<0)?n[e+7]:n[e+26]*+(n[e+7]>=n[e+17]))>=.5)&+(n[e+22]<=.5)&+(n[e+11]>0),n[e+83]=1&+(n[e+22]<=.5)&+(n[e+11]>0),n[e+84]=0,n[e+85]=+(n[e+17]!==0),n[e+86]=1}},ap={Kind:Float64Array,width:12,vec4s:0,at:{image:0,wrapU:1,wrapV:2,nearest:3,coordinates:4,toU:5,toV:8,hasAlpha:11},read:(n,e)=>({image:n[e+0],wrapU:["repeat","clamp","mirror"][n[e+1]],wrapV:["repeat","clamp","mirror"][n[e+2]],nearest:n[e+3]>0,coordinates:["uvs","uvs2","normal","position","reflection"][n[e+4]],toU:[n[e+5],n[e+6],n[e+7]],toV:[n[e+8],n[e+9],n[e+10]],hasAlpha:n[e+11]>0})},rn={Kind:Float64Array,width:42,vec4s:8,at:{position:0,ambient:4,spotExponent:7,diffuse:8,spotCutoff:11,specular:12,spotCosCutoff:15,spotDirection:16,beamWidth:19,attenuation:20,radius:23,radiance:24,equation:27,unit:28,scope:29,shadow:31,on:32,scoped:33,shadows:34,intensity:35,diffuseColor:36,specularColor:39},read:(n,e)=>({position:[n[e+0],n[e+1],n[e+2],n[e+3]],ambient:[n[e+4],n[e+5],n[e+6]],spotExponent:n[e+7],diffuse:[n[e+8],n[e+9],n[e+10]],spotCutoff:n[e+11],specular:[n[e+12],n[e+13],n[e+14]],spotCosCutoff:n[e+15],spotDirection:[n[e+16],n[e+17],n[e+18]],beamWidth:n[e+19],attenuation:[n[e+20],n[e+21],n[e+22]],radius:n[e+23],radiance:[n[e+24],n[e+25],n[e+26]],equation:["opengl","x3d","gltf"][n[e+27]],unit:n[e+28],scope:[n[e+29],n[e+30]],shadow:n[e+31],on:n[e+32]>0,scoped:n[e+33]>0,shadows:n[e+34]>0,intensity:n[e+35],diffuseColor:[n[e+36],n[e+37],n[e+38]],specularColor:[n[e+39],n[e+40],n[e+41]]}),compute(n,e){n[e+8]=n[e+35]*n[e+36],n[e+9]=n[e+35]*n[e+37],n[e+10]=n[e+35]*n[e+38],n[e+12]=n[e+35]*n[e+39],n[e+13]=n[e+35]*n[e+40],n[e+14]=n[e+35]*n[e+41],n[e+24]=n[e+35]*(+(n[e+27]===1)?n[e+36]:3.141592653589793*(+(n[e+36]<=.04045)?n[e+36]/12.92:((Math.abs(n[e+36])+.055)/1.055)**2.4)),n[e+25]=n[e+35]*(+(n[e+27]===1)?n[e+37]:3.141592653589793*(+(n[e+37]<=.04045)?n[e+37]/12.92:((Math.abs(n[e+37])+.055)/1.055)**2.4)),n[e+26]=n[e+35]*(+(n[e+27]===1)?n[e+38]:3.141592653589793*(+(n[e+38]<=.04045)?n[e+38]/12.92:((Math.abs(n[e+38])+.055)/1.055)**2.4)),n[e+15]=Math.cos(n[e+11]*.017453292519943295)}},Gh={Kind:Float64Array,width:16,vec4s:0,at:{positions:0,normals:1,uvs:2,colors:3,uvs2:4,tangents:5,triangles:6,lines:7,points:8,faceOfTriangle:9,cells:10,cellSize:11,creaseAngle:12,origin:13},read:(n,e)=>({positions:n[e+0],normals:n[e+1],uvs:n[e+2],colors:n[e+3],uvs2:n[e+4],tangents:n[e+5],triangles:n[e+6],lines:n[e+7],points:n[e+8],faceOfTriangle:n[e+9],cells:n[e+10],cellSize:n[e+11],creaseAngle:n[e+12],origin:[n[e+13],n[e+14],n[e+15]]})};var ax=12;function lp(n){return n.byteLength>0&&n.getUint32(0,!0)===$f}function Hh(n){let e=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate"));return new Response(e).arrayBuffer()}async function cp(n){let e=n.getUint32(4,!0),t=n.getUint32(8,!0),i=new Uint8Array(n.buffer,n.byteOffset,n.byteLength),r=new Uint8Array(await Hh(i.subarray(ax))),s=Math.ceil(t/e),o=new Int32Array(s*e);for(let a=0;a<e;a++){let l=0;for(let c=0;c<s;c++){let h=4*a*s+c,u=r[h]|r[h+s]<<8|r[h+2*s]<<16|r[h+3*s]<<24;l=l+(u>>>1^-(u&1))|0,o[c*e+a]=l}}return new DataView(o.buffer,0,4*t)}var lx={notes:[],errors:[],printed:"",displayed:[],explanation:"",refusal:"",keys:!1,clicks:!1,hovers:!1,drags:!1,frames:!1,stillClass:"vw-still"},hp=4;async function up(n){let e=atob(n),t=new Uint8Array(e.length).map((a,l)=>e.charCodeAt(l)),i=await Hh(t),r=hp+new DataView(i).getUint32(0,!0),s=JSON.parse(new TextDecoder().decode(i.slice(hp,r))),o=s.values;for(let[a,l]of Object.entries(s.buffers))o[a]=new DataView(i,r,l),r+=l;return o}function Xo(n,e){let t=Object.entries(n).map(([i,r])=>{let s=r?._buffer;return[i,s?e(s):r]});return Object.fromEntries(t)}var Ho=class{constructor(e,t=""){this.state=e;this.prefix=t;this.completeState()}state;prefix;changes={};listeners=new Set;get(e){return e in this.changes?this.changes[e]:this.state[this.prefix+e]??this.state[e]}update(e){Object.assign(this.changes,e),this.completeState();for(let t of[...this.listeners])t({changed:e})}asViewModel(){return this}on(e,t){e==="change"&&this.listeners.add(t)}off(e,t){this.listeners.delete(t)}set(){}save_changes(){}send(){}completeState(){let e=this.get("_figure");for(let t of e?e.titles.map((i,r)=>Wo(r,"")):[""]){let i=this.get(`${t}_status`);this.changes[`${t}_status`]={...lx,...i};let r=this.get(`${t}_camera`),[s,o]=this.get(`${t}_settings`).size,[,,a,l]=r.viewport;r.pageAspect=s*a/(o*l)}}};var _r="fitted";function Yt({target:n,field:e,index:t}){return`${n} ${e} ${t}`}function ys(n){return typeof n!="string"?[Number(n)]:[1,3,5].map(e=>Number.parseInt(n.slice(e,e+2),16)/255)}function Hn(n,{rule:e,value:t}){let i=ys(t);return n.map((r,s)=>i[s-(e.index??0)]??r)}var cx=1e-9,dp=globalThis;dp.vwnotebookPreviews??={previews:new Map,values:new Map,watchers:new Map,views:new Set};var{previews:bs,values:Ss,watchers:ws,views:xr}=dp.vwnotebookPreviews;function qo(n,e){if(n.kind==="reset")return hx(n.target),!0;let t=Yt(n),i={rule:n,value:e};if([...xr].some(r=>r.refuses(i))){let r=Ss.get(t);if(r!==void 0)for(let s of ws.get(t)??[])s(r);return!1}bs.delete(t),bs.set(t,i),$i(n,e);for(let r of xr)r.onPreview(n.target);return!0}function fp(n){if(bs.delete(Yt(n)))for(let e of xr)e.onPreview(n.target)}function Xh(n,e,t){let i=Yt(n),r=ws.get(i)??new Set;ws.set(i,r.add(e));let s=Ss.get(i)??bs.get(i)?.value;s!==void 0&&e(s),t.addEventListener("abort",()=>{r.delete(e),!r.size&&(ws.delete(i),Ss.delete(i))})}function $i(n,e){let t=Yt(n),i=ws.get(t);if(!(!i||ux(Ss.get(t),e))){Ss.set(t,e);for(let r of i)r(e)}}function hx(n){qh(n);for(let e of xr)e.onReset(n)}function qh(n){for(let{rule:e}of Ms())e.target===n&&fp(e)}function Ms(){return[...bs.values()]}function Yo(n,e){xr.add(n),e.addEventListener("abort",()=>xr.delete(n))}function ux(n,e){return typeof n!="number"||typeof e!="number"?n===e:Math.abs(n-e)<=cx*Math.max(Math.abs(n),Math.abs(e))}function As(){return Math.random().toString(36).slice(2)}function ne(n,{className:e="",text:t=""}={}){return Object.assign(document.createElement(n),{className:e,textContent:t})}function Ts(n,e,t){let i=JSON.stringify([e,t]);n.dataset.state!==i&&(n.dataset.state=i,n.replaceChildren(...e.map(({value:r,label:s})=>new Option(s,r))),n.value=t,n.hidden=e.length<2)}function $o([n,e,t,i]){return`rgb(${255*n} ${255*e} ${255*t} / ${i})`}var dx={ArrowRight:1,ArrowUp:1,ArrowLeft:-1,ArrowDown:-1,PageUp:10,PageDown:-10},pp="vw-log",fx=1e-11;function Yh(n,e,t,i,r=!1){if(r){let c=Yh(n,Math.log10(e),Math.log10(t),Math.log10(i));return c===void 0?void 0:Math.min(Math.max(10**c,t),i)}let s=dx[n.key];if(!s||n.ctrlKey||n.altKey||n.metaKey)return;let o=10**(Math.floor(Math.log10(i-t))-2),a=n.shiftKey?10*s:s,l=(Math.round(e/o)+a)*o;return Math.min(Math.max(Number(l.toPrecision(15)),t),i)}function mp(n,e,t){return Math.min(Math.max(e**(1-n)*t**n,e),t)}function gp(n,e,t){return Math.log(n/e)/Math.log(t/e)}function vp(n,e,t){return Math.abs(n)<fx*Math.max(Math.abs(e),Math.abs(t))}function _p(n){let e=ne("button",{className:"vw-more",text:"more"});e.type="button",e.ariaLabel=`more of ${n}`,e.ariaExpanded="false",e.onclick=()=>{let i=e.closest(".vw-panel")?.toggleAttribute("data-unfolded");e.ariaExpanded=String(!!i)},e.setAttribute("data-lm-suppress-shortcuts","true");let t=ne("div",{className:"vw-title"});return t.append(ne("b",{text:n}),e),t}var px=["vw-panel","vw-folded","vw-beside","vw-sidebar","vw-pinned"];function xp(n,{style:e,_dom_classes:t}){if(e!==void 0&&(n.style.cssText=e),!!t)for(let i of px)n.classList.toggle(i,t.includes(i))}function Ko(n,e){switch(n.kind){case"box":return{root:ne("div",{className:"vw-box"})};case"button":return mx(n,e);case"markup":return gx();case"heading":return vx(n);case"menu":return yx(n,e);case"slider":case"counter":return bx(n,e);case"steps":return wx(n,e);case"entry":return xx(n,e);case"checkbox":case"color":return _x(n,e)}}function mx({description:n},e){let t=ne("button",{className:"vw-button",text:n});return t.type="button",t.onclick=()=>e({}),{root:t}}function gx(){let n=ne("div");return{root:n,update:({value:t})=>{n.innerHTML=String(t)}}}function vx({description:n}){let e=ne("div"),t=ne("div",{className:"vw-refusal"});return e.append(_p(n),t),{root:e,update:({value:r})=>{t.textContent=String(r)}}}function _x(n,e){let t=n.kind==="checkbox",i=ne("input");i.type=n.kind,i.oninput=()=>e({value:t?i.checked:i.value});let r=({value:s},o)=>{o||(t?i.checked=!!s:i.value=String(s))};return{root:Es(n,i),update:r}}function xx(n,e){let t=ne("input",{className:"vw-entry"});t.oninput=()=>e({text:t.value});let i=({value:r},s)=>{!s&&!t.matches(":focus")&&(t.value=String(r))};return{root:Es(n,t),update:i}}function yx(n,e){let t=ne("select");t.ariaLabel=n.description,t.onchange=()=>e({value:t.selectedIndex});let i=({_options_labels:r,index:s},o)=>{let a=[...t.options].map(l=>l.text);r.join()!==a.join()&&t.replaceChildren(...r.map(l=>ne("option",{text:l}))),o||(t.selectedIndex=s??-1)};return{root:Es(n,t),update:i}}function wx(n,e){let t=Object.assign(ne("input"),{type:"range",ariaLabel:n.description}),i=ne("span",{className:"vw-step"});t.oninput=()=>e({value:t.valueAsNumber});let r=({_options_labels:s,index:o},a)=>{t.max=String(s.length-1),a||(t.value=String(o??0)),i.textContent=s[t.valueAsNumber],t.ariaValueText=i.textContent};return{root:Es(n,t,i),update:r}}function bx(n,e){let t=ne("input");t.type="range",t.ariaLabel=n.description;let i=ne("input",{className:"vw-readout"});i.ariaLabel=`${n.description} value`;let r=!1,s=!1,o,{min:a,max:l}=n,c=!1,h=m=>String(c?gp(m,a,l):m),u=()=>c?mp(t.valueAsNumber,a,l):t.valueAsNumber,d=()=>{o!==void 0&&!r&&(t.value=o)},f=()=>{r=!1,d()},p=()=>{o=void 0,e({value:u()})};t.onpointerdown=()=>{r=!0},t.onpointerup=f,t.onpointercancel=f,t.oninput=p,t.onkeydown=m=>{let g=Yh(m,u(),a,l,c);g===void 0||t.step!=="any"||(m.preventDefault(),t.value=h(g),p())},i.onchange=()=>{s=!1,e({text:i.value})},i.oninput=()=>{s=!0},i.onblur=()=>{s=!1};let v=(m,g)=>{({min:a,max:l}=m),c=yp(m),t.min=h(a),t.max=h(l),t.step=String(m.step??"any"),o=g?void 0:h(Number(m.value)),d(),t.ariaValueText=Sx(m),s||(i.value=t.ariaValueText)};return{root:Es(n,t,i),update:v}}function yp({min:n,_dom_classes:e}){return n>0&&!!e?.includes(pp)}function Sx(n){let{value:e,min:t,max:i,readout_format:r}=n,s=Number(e),o=Number(r.match(/\d+/)?.[0]??0);return r.endsWith("e")?!yp(n)&&vp(s,t,i)?"0":s.toExponential(o):Number(s.toFixed(o)).toFixed(o)}function Es({kind:n,description:e},...t){let i=ne("label",{className:`vw-control vw-${n}`});return i.append(ne("span",{text:e}),...t),i}var wp=`.vw-widget.jupyter-widgets-disconnected:before,.vw-widget .jupyter-widgets-disconnected:before{display:none}.vw-panel{--jp-widgets-inline-height: 20px;--jp-widgets-font-size: 12px;font-size:12px;align-content:flex-start}.vw-panel>*{flex-shrink:0}.vw-panel .widget-inline-hbox .widget-readout{flex:none;min-width:52px;max-width:110px}.vw-panel .widget-inline-hbox .widget-label{margin-right:4px}.vw-panel .widget-hslider .slider-container{margin-left:10px}.vw-panel .widget-dropdown>select{background-image:linear-gradient(45deg,transparent 50%,currentColor 50%),linear-gradient(-45deg,transparent 50%,currentColor 50%);background-position:right 11px center,right 7px center;background-size:4px 4px}.vw-title{display:flex;align-items:baseline;justify-content:space-between;gap:8px}.vw-title button.vw-more{display:none;padding:0 4px;border:0;background:none;color:var(--jp-content-link-color, inherit);font:inherit;cursor:pointer}.vw-more:after{content:"";display:inline-block;margin:0 0 2px 5px;padding:2px;border:solid;border-width:0 1px 1px 0;transform:rotate(45deg)}.vw-more[aria-expanded=true]:after{margin-bottom:0;transform:rotate(-135deg)}.vw-title button.vw-more:focus-visible{outline:2px solid var(--jp-brand-color1, Highlight);outline-offset:-2px}.vw-panel:has(>.vw-folded) .vw-title button.vw-more{display:block}.vw-panel:not([data-unfolded])>.vw-folded{display:none}.vw-subheading{margin-top:2px;border-bottom:1px solid #8884;line-height:17px}.vw-panel .widget-colorpicker.concise input{flex:none;width:26px;min-width:0}.vw-panel .widget-checkbox label{display:flex;align-items:center;gap:4px}.vw-panel .widget-checkbox input{margin:0}.vw-panel .widget-checkbox span:not(:empty){min-width:42px}.vw-panel .jupyter-button{line-height:20px}.vw-panel.jupyter-widgets-disconnected:not(.vw-panel *){opacity:.5;pointer-events:none}.vw-panel,.vw-tree,.vw-footer,.vw-upload,.vw-sheet{color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif)}.vw-refusal{color:var(--jp-error-color1, #d32f2f)}.vw-alert{margin-bottom:4px;padding:6px 10px;border-left:3px solid var(--jp-error-color1, #d32f2f);background:#d32f2f22;font-size:14px;line-height:1.4}.vw-upload,.vw-footer{display:flex;align-items:center;gap:8px;margin:2px 0 4px}.vw-upload span,.vw-footer span{opacity:.75}.vw-upload button,.vw-footer button,.vw-footer select,.vw-sheet .vw-button,.vw-control select,.vw-entry,.vw-readout{padding:1px 10px;border:1px solid #8886;border-radius:3px;background:#8882;color:inherit;font:inherit;white-space:nowrap}.vw-footer{flex-wrap:wrap;gap:2px 8px;margin-top:4px}.vw-footer b{flex:1 0 64px}.vw-footer span{flex:0 0 100%;overflow-wrap:anywhere}.vw-footer select{width:176px;padding:1px 4px}.vw-footer option{background:var(--jp-layout-color1, Canvas)}.vw-footer.vw-attention span{box-sizing:border-box;padding:2px 6px;border-left:3px solid var(--jp-warn-color1, #f57c00);background:#f57c0022;opacity:1}.vw-code{position:relative;display:flex;border:1px solid var(--jp-border-color1, #888)}.vw-code textarea,.vw-code pre.vw-numbers{box-sizing:border-box;margin:0;padding:4px 6px;border:0;border-radius:0;font:12px / 17px var(--jp-code-font-family, monospace)}.vw-code textarea{flex:1;margin-left:36px;background:var(--jp-layout-color1, transparent);color:var(--jp-ui-font-color0, inherit);tab-size:2;resize:vertical}.vw-code pre.vw-numbers{position:absolute;width:36px;height:100%;padding-bottom:24px;background:#8882;color:var(--jp-ui-font-color2, #888);text-align:right;overflow:hidden}.vw-box,.vw-control{display:flex}.vw-control{align-items:center;gap:4px}.vw-control span{flex:0 1 92px;text-align:right}.vw-checkbox{flex-direction:row-reverse;justify-content:flex-end}.vw-checkbox span{flex:none}.vw-control [type=range],.vw-control select{flex:1;width:60px}.vw-control [type=color]{width:26px;height:20px;padding:0}.vw-box[hidden]{display:none}.vw-readout{width:56px;padding:0 2px}.vw-control .vw-step{flex:0 0 auto;min-width:62px;font-variant-numeric:tabular-nums;text-align:left}.vw-control{margin:0;font-weight:inherit}.vw-control input{accent-color:var(--jp-brand-color1, #1976d2)}.vw-control [type=range]{touch-action:pan-y}.vw-control option{background:Canvas;color:CanvasText}.vw-sheet .vw-button:disabled,.vw-control :is(select,.vw-readout):disabled{opacity:.6}@media(pointer:coarse){.vw-panel{--jp-widgets-inline-height: 30px;--jp-widgets-slider-handle-size: 22px}.vw-panel :is(.widget-inline-hbox,.jupyter-button),.vw-title button.vw-more,.vw-sheet .vw-button,.vw-control,.vw-control :is(select,[type=range]){min-height:30px}.vw-control [type=checkbox]{width:20px;height:20px}.vw-control [type=color],.vw-control .vw-readout{height:26px}}.vw-tree{position:relative;box-sizing:border-box;height:200px;border:1px solid var(--jp-border-color2, #888);overflow:auto}.vw-row{position:absolute;right:0;left:0;display:flex;align-items:center;gap:2px;height:22px;white-space:nowrap;cursor:pointer}.vw-row:hover{background:var(--jp-layout-color2, #8882)}.vw-row[aria-selected=true]{background:#ffb02055}.vw-row button{flex:0 0 16px;padding:0;border:0;background:none;color:inherit;cursor:pointer}.vw-name{overflow:hidden;text-overflow:ellipsis}.vw-kind{margin:0 6px 0 auto;opacity:.6}
`;var rm=0,Eu=1,sm=2;var to=1,om=2,Yr=3,Ni=0,Kt=1,tn=2,vi=0,$r=1,Cu=2,Ru=3,Iu=4,jn=5;var ar=100,am=101,lm=102,cm=103,al=104,Jn=200,Mn=201,ll=202,hm=203,Pu=204,no=205,um=206,dm=207,fm=208,pm=209,mm=210,gm=211,vm=212,_m=213,xm=214,Ia=0,Pa=1,La=2,Fr=3,Da=4,Na=5,Ri=6,Oa=7,Lu=0,ym=1,wm=2,Qn=0,Du=1,Nu=2,Ou=3,Fu=4,Uu=5,Vu=6,Bu=7;var ku=300,_i=301,Oi=302,io=303,ro=304,Ur=1e3,yn=1001,Vr=1002,rt=1003,cl=1004;var zu=1005;var $t=1006,bm=1007;var xi=1008;var dn=1009,Wu=1010,Gu=1011,Kr=1012,hl=1013,fn=1014,bt=1015,Zt=1016,ul=1017,dl=1018,lr=1020,Hu=35902,Xu=35899,qu=1021,Yu=1022,Nt=1023,bn=1026,ei=1027,ti=1028,Zr=1029,Fi=1030,fl=1031;var pl=1033,so=33776,oo=33777,ao=33778,lo=33779,ml=35840,gl=35841,vl=35842,_l=35843,xl=36196,yl=37492,wl=37496,bl=37488,Sl=37489,co=37490,Ml=37491,Al=37808,Tl=37809,El=37810,Cl=37811,Rl=37812,Il=37813,Pl=37814,Ll=37815,Dl=37816,Nl=37817,Ol=37818,Fl=37819,Ul=37820,Vl=37821,Bl=36492,kl=36494,zl=36495,Wl=36283,Gl=36284,ho=36285,Hl=36286;var Fs=2300,Fa=2301,Ca=2302,vu=2303,_u=2400,xu=2401,yu=2402;var Sm=3200;var $u=0,Mm=1,yi="",an="srgb",tr="srgb-linear",Us="linear",Qe="srgb";var Ra=7680;var Am=519,Tm=512,Em=513,Cm=514,Ku=515,Rm=516,Im=517,Zu=518,ju=519,Pm=35044;var Ju="300 es",wn=2e3,Vs=2001;function Ax(n){for(let e=n.length-1;e>=0;--e)if(n[e]>=65535)return!0;return!1}var Tx={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(Tx.Float16Array=Float16Array);function Ex(n){return ArrayBuffer.isView(n)&&!(n instanceof DataView)}function Bs(n){return document.createElementNS("http://www.w3.org/1999/xhtml",n)}function Lm(){let n=Bs("canvas");return n.style.display="block",n}var bp={},Br=null;function Qu(...n){let e="THREE."+n.shift();Br?Br("log",e,...n):console.log(e,...n)}function Dm(n){let e=n[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=n[1];t&&t.isStackTrace?n[0]+=" "+t.getLocation():n[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return n}function Ce(...n){n=Dm(n);let e="THREE."+n.shift();if(Br)Br("warn",e,...n);else{let t=n[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...n)}}function De(...n){n=Dm(n);let e="THREE."+n.shift();if(Br)Br("error",e,...n);else{let t=n[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...n)}}function Yn(...n){let e=n.join(" ");e in bp||(bp[e]=!0,Ce(...n))}function Nm(n,e,t){return new Promise(function(i,r){function s(){switch(n.clientWaitSync(e,n.SYNC_FLUSH_COMMANDS_BIT,0)){case n.WAIT_FAILED:r();break;case n.TIMEOUT_EXPIRED:setTimeout(s,t);break;default:i()}}setTimeout(s,t)})}var Om={[Ia]:Ia,[La]:Ri,[Da]:Da,[Fr]:Na,[Pa]:Pa,[Ri]:La,[Oa]:Oa,[Na]:Fr},$n=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let i=this._listeners;i[e]===void 0&&(i[e]=[]),i[e].indexOf(t)===-1&&i[e].push(t)}hasEventListener(e,t){let i=this._listeners;return i===void 0?!1:i[e]!==void 0&&i[e].indexOf(t)!==-1}removeEventListener(e,t){let i=this._listeners;if(i===void 0)return;let r=i[e];if(r!==void 0){let s=r.indexOf(t);s!==-1&&r.splice(s,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let i=t[e.type];if(i!==void 0){e.target=this;let r=i.slice(0);for(let s=0,o=r.length;s<o;s++)r[s].call(this,e);e.target=null}}},Ut=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],Sp=1234567,Ns=Math.PI/180,kr=180/Math.PI;function jr(){let n=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,i=Math.random()*4294967295|0;return(Ut[n&255]+Ut[n>>8&255]+Ut[n>>16&255]+Ut[n>>24&255]+"-"+Ut[e&255]+Ut[e>>8&255]+"-"+Ut[e>>16&15|64]+Ut[e>>24&255]+"-"+Ut[t&63|128]+Ut[t>>8&255]+"-"+Ut[t>>16&255]+Ut[t>>24&255]+Ut[i&255]+Ut[i>>8&255]+Ut[i>>16&255]+Ut[i>>24&255]).toLowerCase()}function Ve(n,e,t){return Math.max(e,Math.min(t,n))}function ed(n,e){return(n%e+e)%e}function Cx(n,e,t,i,r){return i+(n-e)*(r-i)/(t-e)}function Rx(n,e,t){return n!==e?(t-n)/(e-n):0}function Os(n,e,t){return(1-t)*n+t*e}function Ix(n,e,t,i){return Os(n,e,1-Math.exp(-t*i))}function Px(n,e=1){return e-Math.abs(ed(n,e*2)-e)}function Lx(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*(3-2*n))}function Dx(n,e,t){return n<=e?0:n>=t?1:(n=(n-e)/(t-e),n*n*n*(n*(n*6-15)+10))}function Nx(n,e){return n+Math.floor(Math.random()*(e-n+1))}function Ox(n,e){return n+Math.random()*(e-n)}function Fx(n){return n*(.5-Math.random())}function Ux(n){n!==void 0&&(Sp=n);let e=Sp+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function Vx(n){return n*Ns}function Bx(n){return n*kr}function kx(n){return n>0&&Number.isInteger(n)&&2**Math.round(Math.log2(n))===n}function zx(n){return Math.pow(2,Math.ceil(Math.log2(n)))}function uo(n){return Math.pow(2,Math.floor(Math.log2(n)))}function Wx(n,e,t,i,r){let s=Math.cos,o=Math.sin,a=s(t/2),l=o(t/2),c=s((e+i)/2),h=o((e+i)/2),u=s((e-i)/2),d=o((e-i)/2),f=s((i-e)/2),p=o((i-e)/2);switch(r){case"XYX":n.set(a*h,l*u,l*d,a*c);break;case"YZY":n.set(l*d,a*h,l*u,a*c);break;case"ZXZ":n.set(l*u,l*d,a*h,a*c);break;case"XZX":n.set(a*h,l*p,l*f,a*c);break;case"YXY":n.set(l*f,a*h,l*p,a*c);break;case"ZYZ":n.set(l*p,l*f,a*h,a*c);break;default:Ce("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+r)}}function td(n){switch(n.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function Fm(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=td(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(n/t,-1)}function Um(n,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return n;let t=td(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(n*t)}var Je={DEG2RAD:Ns,RAD2DEG:kr,generateUUID:jr,clamp:Ve,euclideanModulo:ed,mapLinear:Cx,inverseLerp:Rx,lerp:Os,damp:Ix,pingpong:Px,smoothstep:Lx,smootherstep:Dx,randInt:Nx,randFloat:Ox,randFloatSpread:Fx,seededRandom:Ux,degToRad:Vx,radToDeg:Bx,isPowerOfTwo:kx,ceilPowerOfTwo:zx,floorPowerOfTwo:uo,setQuaternionFromProperEuler:Wx,normalize:Um,denormalize:Fm},Oe=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,i=this.y,r=e.elements;return this.x=r[0]*t+r[3]*i+r[6],this.y=r[1]*t+r[4]*i+r[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Ve(this.x,e.x,t.x),this.y=Ve(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Ve(this.x,e,t),this.y=Ve(this.y,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Ve(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(Ve(i,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y;return t*t+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let i=Math.cos(t),r=Math.sin(t),s=this.x-e.x,o=this.y-e.y;return this.x=s*i-o*r+e.x,this.y=s*r+o*i+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Qt=class{constructor(e=0,t=0,i=0,r=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=i,this._w=r}static slerpFlat(e,t,i,r,s,o,a){let l=i[r+0],c=i[r+1],h=i[r+2],u=i[r+3],d=s[o+0],f=s[o+1],p=s[o+2],v=s[o+3];if(u!==v||l!==d||c!==f||h!==p){let m=l*d+c*f+h*p+u*v;m<0&&(d=-d,f=-f,p=-p,v=-v,m=-m);let g=1-a;if(m<.9995){let x=Math.acos(m),S=Math.sin(x);g=Math.sin(g*x)/S,a=Math.sin(a*x)/S,l=l*g+d*a,c=c*g+f*a,h=h*g+p*a,u=u*g+v*a}else{l=l*g+d*a,c=c*g+f*a,h=h*g+p*a,u=u*g+v*a;let x=1/Math.sqrt(l*l+c*c+h*h+u*u);l*=x,c*=x,h*=x,u*=x}}e[t]=l,e[t+1]=c,e[t+2]=h,e[t+3]=u}static multiplyQuaternionsFlat(e,t,i,r,s,o){let a=i[r],l=i[r+1],c=i[r+2],h=i[r+3],u=s[o],d=s[o+1],f=s[o+2],p=s[o+3];return e[t]=a*p+h*u+l*f-c*d,e[t+1]=l*p+h*d+c*u-a*f,e[t+2]=c*p+h*f+a*d-l*u,e[t+3]=h*p-a*u-l*d-c*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,i,r){return this._x=e,this._y=t,this._z=i,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let i=e._x,r=e._y,s=e._z,o=e._order,a=Math.cos,l=Math.sin,c=a(i/2),h=a(r/2),u=a(s/2),d=l(i/2),f=l(r/2),p=l(s/2);switch(o){case"XYZ":this._x=d*h*u+c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u-d*f*p;break;case"YXZ":this._x=d*h*u+c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u+d*f*p;break;case"ZXY":this._x=d*h*u-c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u-d*f*p;break;case"ZYX":this._x=d*h*u-c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u+d*f*p;break;case"YZX":this._x=d*h*u+c*f*p,this._y=c*f*u+d*h*p,this._z=c*h*p-d*f*u,this._w=c*h*u-d*f*p;break;case"XZY":this._x=d*h*u-c*f*p,this._y=c*f*u-d*h*p,this._z=c*h*p+d*f*u,this._w=c*h*u+d*f*p;break;default:Ce("Quaternion: .setFromEuler() encountered an unknown order: "+o)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let i=t/2,r=Math.sin(i);return this._x=e.x*r,this._y=e.y*r,this._z=e.z*r,this._w=Math.cos(i),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,i=t[0],r=t[4],s=t[8],o=t[1],a=t[5],l=t[9],c=t[2],h=t[6],u=t[10],d=i+a+u;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(h-l)*f,this._y=(s-c)*f,this._z=(o-r)*f}else if(i>a&&i>u){let f=2*Math.sqrt(1+i-a-u);this._w=(h-l)/f,this._x=.25*f,this._y=(r+o)/f,this._z=(s+c)/f}else if(a>u){let f=2*Math.sqrt(1+a-i-u);this._w=(s-c)/f,this._x=(r+o)/f,this._y=.25*f,this._z=(l+h)/f}else{let f=2*Math.sqrt(1+u-i-a);this._w=(o-r)/f,this._x=(s+c)/f,this._y=(l+h)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let i=e.dot(t)+1;return i<1e-8?(i=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=i):(this._x=0,this._y=-e.z,this._z=e.y,this._w=i)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=i),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(Ve(this.dot(e),-1,1)))}rotateTowards(e,t){let i=this.angleTo(e);if(i===0)return this;let r=Math.min(1,t/i);return this.slerp(e,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let i=e._x,r=e._y,s=e._z,o=e._w,a=t._x,l=t._y,c=t._z,h=t._w;return this._x=i*h+o*a+r*c-s*l,this._y=r*h+o*l+s*a-i*c,this._z=s*h+o*c+i*l-r*a,this._w=o*h-i*a-r*l-s*c,this._onChangeCallback(),this}slerp(e,t){let i=e._x,r=e._y,s=e._z,o=e._w,a=this.dot(e);a<0&&(i=-i,r=-r,s=-s,o=-o,a=-a);let l=1-t;if(a<.9995){let c=Math.acos(a),h=Math.sin(c);l=Math.sin(l*c)/h,t=Math.sin(t*c)/h,this._x=this._x*l+i*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this._onChangeCallback()}else this._x=this._x*l+i*t,this._y=this._y*l+r*t,this._z=this._z*l+s*t,this._w=this._w*l+o*t,this.normalize();return this}slerpQuaternions(e,t,i){return this.copy(e).slerp(t,i)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),i=Math.random(),r=Math.sqrt(1-i),s=Math.sqrt(i);return this.set(r*Math.sin(e),r*Math.cos(e),s*Math.sin(t),s*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},C=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,i=0){this.x=e,this.y=t,this.z=i}set(e,t,i){return i===void 0&&(i=this.z),this.x=e,this.y=t,this.z=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(Mp.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(Mp.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,i=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[3]*i+s[6]*r,this.y=s[1]*t+s[4]*i+s[7]*r,this.z=s[2]*t+s[5]*i+s[8]*r,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,i=this.y,r=this.z,s=e.elements,o=1/(s[3]*t+s[7]*i+s[11]*r+s[15]);return this.x=(s[0]*t+s[4]*i+s[8]*r+s[12])*o,this.y=(s[1]*t+s[5]*i+s[9]*r+s[13])*o,this.z=(s[2]*t+s[6]*i+s[10]*r+s[14])*o,this}applyQuaternion(e){let t=this.x,i=this.y,r=this.z,s=e.x,o=e.y,a=e.z,l=e.w,c=2*(o*r-a*i),h=2*(a*t-s*r),u=2*(s*i-o*t);return this.x=t+l*c+o*u-a*h,this.y=i+l*h+a*c-s*u,this.z=r+l*u+s*h-o*c,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,i=this.y,r=this.z,s=e.elements;return this.x=s[0]*t+s[4]*i+s[8]*r,this.y=s[1]*t+s[5]*i+s[9]*r,this.z=s[2]*t+s[6]*i+s[10]*r,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Ve(this.x,e.x,t.x),this.y=Ve(this.y,e.y,t.y),this.z=Ve(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Ve(this.x,e,t),this.y=Ve(this.y,e,t),this.z=Ve(this.z,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Ve(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let i=e.x,r=e.y,s=e.z,o=t.x,a=t.y,l=t.z;return this.x=r*l-s*a,this.y=s*o-i*l,this.z=i*a-r*o,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let i=e.dot(this)/t;return this.copy(e).multiplyScalar(i)}projectOnPlane(e){return $h.copy(this).projectOnVector(e),this.sub($h)}reflect(e){return this.sub($h.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let i=this.dot(e)/t;return Math.acos(Ve(i,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,i=this.y-e.y,r=this.z-e.z;return t*t+i*i+r*r}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,i){let r=Math.sin(t)*e;return this.x=r*Math.sin(i),this.y=Math.cos(t)*e,this.z=r*Math.cos(i),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,i){return this.x=e*Math.sin(t),this.y=i,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),i=this.setFromMatrixColumn(e,1).length(),r=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=i,this.z=r,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,i=Math.sqrt(1-t*t);return this.x=i*Math.cos(e),this.y=t,this.z=i*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},$h=new C,Mp=new Qt,ye=class{static{this.prototype.isMatrix3=!0}constructor(e,t,i,r,s,o,a,l,c){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,i,r,s,o,a,l,c)}set(e,t,i,r,s,o,a,l,c){let h=this.elements;return h[0]=e,h[1]=r,h[2]=a,h[3]=t,h[4]=s,h[5]=l,h[6]=i,h[7]=o,h[8]=c,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],this}extractBasis(e,t,i){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),i.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let i=e.elements,r=t.elements,s=this.elements,o=i[0],a=i[3],l=i[6],c=i[1],h=i[4],u=i[7],d=i[2],f=i[5],p=i[8],v=r[0],m=r[3],g=r[6],x=r[1],S=r[4],w=r[7],E=r[2],M=r[5],_=r[8];return s[0]=o*v+a*x+l*E,s[3]=o*m+a*S+l*M,s[6]=o*g+a*w+l*_,s[1]=c*v+h*x+u*E,s[4]=c*m+h*S+u*M,s[7]=c*g+h*w+u*_,s[2]=d*v+f*x+p*E,s[5]=d*m+f*S+p*M,s[8]=d*g+f*w+p*_,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],i=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8];return t*o*h-t*a*c-i*s*h+i*a*l+r*s*c-r*o*l}invert(){let e=this.elements,t=e[0],i=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],u=h*o-a*c,d=a*l-h*s,f=c*s-o*l,p=t*u+i*d+r*f;if(p===0)return this.set(0,0,0,0,0,0,0,0,0);let v=1/p;return e[0]=u*v,e[1]=(r*c-h*i)*v,e[2]=(a*i-r*o)*v,e[3]=d*v,e[4]=(h*t-r*l)*v,e[5]=(r*s-a*t)*v,e[6]=f*v,e[7]=(i*l-c*t)*v,e[8]=(o*t-i*s)*v,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,i,r,s,o,a){let l=Math.cos(s),c=Math.sin(s);return this.set(i*l,i*c,-i*(l*o+c*a)+o+e,-r*c,r*l,-r*(-c*o+l*a)+a+t,0,0,1),this}scale(e,t){return Yn("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Kh.makeScale(e,t)),this}rotate(e){return Yn("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Kh.makeRotation(-e)),this}translate(e,t){return Yn("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Kh.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,i,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,i=e.elements;for(let r=0;r<9;r++)if(t[r]!==i[r])return!1;return!0}fromArray(e,t=0){for(let i=0;i<9;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e}clone(){return new this.constructor().fromArray(this.elements)}},Kh=new ye,Ap=new ye().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),Tp=new ye().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function Gx(){let n={enabled:!0,workingColorSpace:tr,spaces:{},convert:function(r,s,o){return this.enabled===!1||s===o||!s||!o||(this.spaces[s].transfer===Qe&&(r.r=pi(r.r),r.g=pi(r.g),r.b=pi(r.b)),this.spaces[s].primaries!==this.spaces[o].primaries&&(r.applyMatrix3(this.spaces[s].toXYZ),r.applyMatrix3(this.spaces[o].fromXYZ)),this.spaces[o].transfer===Qe&&(r.r=Or(r.r),r.g=Or(r.g),r.b=Or(r.b))),r},workingToColorSpace:function(r,s){return this.convert(r,this.workingColorSpace,s)},colorSpaceToWorking:function(r,s){return this.convert(r,s,this.workingColorSpace)},getPrimaries:function(r){return this.spaces[r].primaries},getTransfer:function(r){return r===yi?Us:this.spaces[r].transfer},getToneMappingMode:function(r){return this.spaces[r].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(r,s=this.workingColorSpace){return r.fromArray(this.spaces[s].luminanceCoefficients)},define:function(r){Object.assign(this.spaces,r)},_getMatrix:function(r,s,o){return r.copy(this.spaces[o].fromXYZ).multiply(this.spaces[s].toXYZ)},_getDrawingBufferColorSpace:function(r){return this.spaces[r].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(r=this.workingColorSpace){return this.spaces[r].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],i=[.3127,.329];return n.define({[tr]:{primaries:e,whitePoint:i,transfer:Us,toXYZ:Ap,fromXYZ:Tp,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:an},outputColorSpaceConfig:{drawingBufferColorSpace:an}},[an]:{primaries:e,whitePoint:i,transfer:Qe,toXYZ:Ap,fromXYZ:Tp,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:an}}}),n}var Xe=Gx();function pi(n){return n<.04045?n*.0773993808:Math.pow(n*.9478672986+.0521327014,2.4)}function Or(n){return n<.0031308?n*12.92:1.055*Math.pow(n,.41666)-.055}var yr,Ua=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let i;if(e instanceof HTMLCanvasElement)i=e;else{yr===void 0&&(yr=Bs("canvas")),yr.width=e.width,yr.height=e.height;let r=yr.getContext("2d");e instanceof ImageData?r.putImageData(e,0,0):r.drawImage(e,0,0,e.width,e.height),i=yr}return i.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=Bs("canvas");t.width=e.width,t.height=e.height;let i=t.getContext("2d");i.drawImage(e,0,0,e.width,e.height);let r=i.getImageData(0,0,e.width,e.height),s=r.data;for(let o=0;o<s.length;o++)s[o]=pi(s[o]/255)*255;return i.putImageData(r,0,0),t}else if(e.data){let t=e.data.slice(0);for(let i=0;i<t.length;i++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[i]=Math.floor(pi(t[i]/255)*255):t[i]=pi(t[i]);return{data:t,width:e.width,height:e.height}}else return Ce("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},Hx=0,zr=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:Hx++}),this.uuid=jr(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let i={uuid:this.uuid,url:""},r=this.data;if(r!==null){let s;if(Array.isArray(r)){s=[];for(let o=0,a=r.length;o<a;o++)r[o].isDataTexture?s.push(Zh(r[o].image)):s.push(Zh(r[o]))}else s=Zh(r);i.url=s}return t||(e.images[this.uuid]=i),i}};function Zh(n){return typeof HTMLImageElement<"u"&&n instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&n instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&n instanceof ImageBitmap?Ua.getDataURL(n):n.data?{data:Array.from(n.data),width:n.width,height:n.height,type:n.data.constructor.name}:(Ce("Texture: Unable to serialize Texture."),{})}var Xx=0,jh=new C,Bt=class n extends $n{constructor(e=n.DEFAULT_IMAGE,t=n.DEFAULT_MAPPING,i=yn,r=yn,s=$t,o=xi,a=Nt,l=dn,c=n.DEFAULT_ANISOTROPY,h=yi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Xx++}),this.uuid=jr(),this.name="",this.source=new zr(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=i,this.wrapT=r,this.magFilter=s,this.minFilter=o,this.anisotropy=c,this.format=a,this.internalFormat=null,this.type=l,this.offset=new Oe(0,0),this.repeat=new Oe(1,1),this.center=new Oe(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new ye,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=h,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(jh).x}get height(){return this.source.getSize(jh).y}get depth(){return this.source.getSize(jh).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let i=e[t];if(i===void 0){Ce(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Ce(`Texture.setValues(): property '${t}' does not exist.`);continue}r&&i&&r.isVector2&&i.isVector2||r&&i&&r.isVector3&&i.isVector3||r&&i&&r.isMatrix3&&i.isMatrix3?r.copy(i):this[t]=i}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let i={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(i.userData=this.userData),t||(e.textures[this.uuid]=i),i}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==ku)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case Ur:e.x=e.x-Math.floor(e.x);break;case yn:e.x=e.x<0?0:1;break;case Vr:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case Ur:e.y=e.y-Math.floor(e.y);break;case yn:e.y=e.y<0?0:1;break;case Vr:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Bt.DEFAULT_IMAGE=null;Bt.DEFAULT_MAPPING=ku;Bt.DEFAULT_ANISOTROPY=1;var Fe=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,i=0,r=1){this.x=e,this.y=t,this.z=i,this.w=r}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,i,r){return this.x=e,this.y=t,this.z=i,this.w=r,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,i=this.y,r=this.z,s=this.w,o=e.elements;return this.x=o[0]*t+o[4]*i+o[8]*r+o[12]*s,this.y=o[1]*t+o[5]*i+o[9]*r+o[13]*s,this.z=o[2]*t+o[6]*i+o[10]*r+o[14]*s,this.w=o[3]*t+o[7]*i+o[11]*r+o[15]*s,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Ve(e.w,-1,1);this.w=2*Math.acos(t);let i=Math.sqrt(1-t*t);return i<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/i,this.y=e.y/i,this.z=e.z/i),this}setAxisAngleFromRotationMatrix(e){let t,i,r,s,l=e.elements,c=l[0],h=l[4],u=l[8],d=l[1],f=l[5],p=l[9],v=l[2],m=l[6],g=l[10];if(Math.abs(h-d)<.01&&Math.abs(u-v)<.01&&Math.abs(p-m)<.01){if(Math.abs(h+d)<.1&&Math.abs(u+v)<.1&&Math.abs(p+m)<.1&&Math.abs(c+f+g-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let S=(c+1)/2,w=(f+1)/2,E=(g+1)/2,M=(h+d)/4,_=(u+v)/4,A=(p+m)/4;return S>w&&S>E?S<.01?(i=0,r=.707106781,s=.707106781):(i=Math.sqrt(S),r=M/i,s=_/i):w>E?w<.01?(i=.707106781,r=0,s=.707106781):(r=Math.sqrt(w),i=M/r,s=A/r):E<.01?(i=.707106781,r=.707106781,s=0):(s=Math.sqrt(E),i=_/s,r=A/s),this.set(i,r,s,t),this}let x=Math.sqrt((m-p)*(m-p)+(u-v)*(u-v)+(d-h)*(d-h));return Math.abs(x)<.001&&(x=1),this.x=(m-p)/x,this.y=(u-v)/x,this.z=(d-h)/x,this.w=Math.acos((c+f+g-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Ve(this.x,e.x,t.x),this.y=Ve(this.y,e.y,t.y),this.z=Ve(this.z,e.z,t.z),this.w=Ve(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Ve(this.x,e,t),this.y=Ve(this.y,e,t),this.z=Ve(this.z,e,t),this.w=Ve(this.w,e,t),this}clampLength(e,t){let i=this.length();return this.divideScalar(i||1).multiplyScalar(Ve(i,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,i){return this.x=e.x+(t.x-e.x)*i,this.y=e.y+(t.y-e.y)*i,this.z=e.z+(t.z-e.z)*i,this.w=e.w+(t.w-e.w)*i,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Va=class extends $n{constructor(e=1,t=1,i={}){super(),i=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:$t,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},i),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=i.depth,this.scissor=new Fe(0,0,e,t),this.scissorTest=!1,this.viewport=new Fe(0,0,e,t),this.textures=[];let r=i.count;for(let s=0;s<r;s++)this.textures[s]=new Bt({width:e,height:t,depth:i.depth}),this.textures[s].isRenderTargetTexture=!0,this.textures[s].renderTarget=this;this._setTextureOptions(i),this.depthBuffer=i.depthBuffer,this.stencilBuffer=i.stencilBuffer,this.resolveColorBuffer=i.resolveColorBuffer,this.resolveDepthBuffer=i.resolveDepthBuffer,this.resolveStencilBuffer=i.resolveStencilBuffer,this.storeMultisampledColorBuffer=i.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=i.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=i.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=i.depthTexture,this.samples=i.samples,this.multiview=i.multiview,this.useArrayDepthTexture=i.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:$t,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let i=0;i<this.textures.length;i++)this.textures[i].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,i=1){if(this.width!==e||this.height!==t||this.depth!==i){this.width=e,this.height=t,this.depth=i;for(let s=0,o=this.textures.length;s<o;s++){let a=this.textures[s],l=a.images?a.images[0]:a.image;l.width=e,l.height=t,l.depth=i,a.isData3DTexture!==!0&&(a.isArrayTexture=l.depth>1)}let r=this._depthTexture;this.textures.length===0&&r!==null&&r.renderTarget===this&&(r.image.width=e,r.image.height=t,r.image.depth=i),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,i=e.textures.length;t<i;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let r=Object.assign({},e.textures[t].image);this.textures[t].source=new zr(r)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},et=class extends Va{constructor(e=1,t=1,i={}){super(e,t,i),this.isWebGLRenderTarget=!0}},nr=class extends Bt{constructor(e=null,t=1,i=1,r=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:i,depth:r},this.magFilter=rt,this.minFilter=rt,this.wrapR=yn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Ba=class extends Bt{constructor(e=null,t=1,i=1,r=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:i,depth:r},this.magFilter=rt,this.minFilter=rt,this.wrapR=yn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var de=class n{static{this.prototype.isMatrix4=!0}constructor(e,t,i,r,s,o,a,l,c,h,u,d,f,p,v,m){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,i,r,s,o,a,l,c,h,u,d,f,p,v,m)}set(e,t,i,r,s,o,a,l,c,h,u,d,f,p,v,m){let g=this.elements;return g[0]=e,g[4]=t,g[8]=i,g[12]=r,g[1]=s,g[5]=o,g[9]=a,g[13]=l,g[2]=c,g[6]=h,g[10]=u,g[14]=d,g[3]=f,g[7]=p,g[11]=v,g[15]=m,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new n().fromArray(this.elements)}copy(e){let t=this.elements,i=e.elements;return t[0]=i[0],t[1]=i[1],t[2]=i[2],t[3]=i[3],t[4]=i[4],t[5]=i[5],t[6]=i[6],t[7]=i[7],t[8]=i[8],t[9]=i[9],t[10]=i[10],t[11]=i[11],t[12]=i[12],t[13]=i[13],t[14]=i[14],t[15]=i[15],this}copyPosition(e){let t=this.elements,i=e.elements;return t[12]=i[12],t[13]=i[13],t[14]=i[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,i){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),i.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),i.setFromMatrixColumn(this,2),this)}makeBasis(e,t,i){return this.set(e.x,t.x,i.x,0,e.y,t.y,i.y,0,e.z,t.z,i.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,i=e.elements,r=1/wr.setFromMatrixColumn(e,0).length(),s=1/wr.setFromMatrixColumn(e,1).length(),o=1/wr.setFromMatrixColumn(e,2).length();return t[0]=i[0]*r,t[1]=i[1]*r,t[2]=i[2]*r,t[3]=0,t[4]=i[4]*s,t[5]=i[5]*s,t[6]=i[6]*s,t[7]=0,t[8]=i[8]*o,t[9]=i[9]*o,t[10]=i[10]*o,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,i=e.x,r=e.y,s=e.z,o=Math.cos(i),a=Math.sin(i),l=Math.cos(r),c=Math.sin(r),h=Math.cos(s),u=Math.sin(s);if(e.order==="XYZ"){let d=o*h,f=o*u,p=a*h,v=a*u;t[0]=l*h,t[4]=-l*u,t[8]=c,t[1]=f+p*c,t[5]=d-v*c,t[9]=-a*l,t[2]=v-d*c,t[6]=p+f*c,t[10]=o*l}else if(e.order==="YXZ"){let d=l*h,f=l*u,p=c*h,v=c*u;t[0]=d+v*a,t[4]=p*a-f,t[8]=o*c,t[1]=o*u,t[5]=o*h,t[9]=-a,t[2]=f*a-p,t[6]=v+d*a,t[10]=o*l}else if(e.order==="ZXY"){let d=l*h,f=l*u,p=c*h,v=c*u;t[0]=d-v*a,t[4]=-o*u,t[8]=p+f*a,t[1]=f+p*a,t[5]=o*h,t[9]=v-d*a,t[2]=-o*c,t[6]=a,t[10]=o*l}else if(e.order==="ZYX"){let d=o*h,f=o*u,p=a*h,v=a*u;t[0]=l*h,t[4]=p*c-f,t[8]=d*c+v,t[1]=l*u,t[5]=v*c+d,t[9]=f*c-p,t[2]=-c,t[6]=a*l,t[10]=o*l}else if(e.order==="YZX"){let d=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=v-d*u,t[8]=p*u+f,t[1]=u,t[5]=o*h,t[9]=-a*h,t[2]=-c*h,t[6]=f*u+p,t[10]=d-v*u}else if(e.order==="XZY"){let d=o*l,f=o*c,p=a*l,v=a*c;t[0]=l*h,t[4]=-u,t[8]=c*h,t[1]=d*u+v,t[5]=o*h,t[9]=f*u-p,t[2]=p*u-f,t[6]=a*h,t[10]=v*u+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(qx,e,Yx)}lookAt(e,t,i){let r=this.elements;return sn.subVectors(e,t),sn.lengthSq()===0&&(sn.z=1),sn.normalize(),Ai.crossVectors(i,sn),Ai.lengthSq()===0&&(Math.abs(i.z)===1?sn.x+=1e-4:sn.z+=1e-4,sn.normalize(),Ai.crossVectors(i,sn)),Ai.normalize(),Zo.crossVectors(sn,Ai),r[0]=Ai.x,r[4]=Zo.x,r[8]=sn.x,r[1]=Ai.y,r[5]=Zo.y,r[9]=sn.y,r[2]=Ai.z,r[6]=Zo.z,r[10]=sn.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let i=e.elements,r=t.elements,s=this.elements,o=i[0],a=i[4],l=i[8],c=i[12],h=i[1],u=i[5],d=i[9],f=i[13],p=i[2],v=i[6],m=i[10],g=i[14],x=i[3],S=i[7],w=i[11],E=i[15],M=r[0],_=r[4],A=r[8],N=r[12],I=r[1],O=r[5],z=r[9],D=r[13],V=r[2],H=r[6],Z=r[10],k=r[14],J=r[3],G=r[7],q=r[11],ue=r[15];return s[0]=o*M+a*I+l*V+c*J,s[4]=o*_+a*O+l*H+c*G,s[8]=o*A+a*z+l*Z+c*q,s[12]=o*N+a*D+l*k+c*ue,s[1]=h*M+u*I+d*V+f*J,s[5]=h*_+u*O+d*H+f*G,s[9]=h*A+u*z+d*Z+f*q,s[13]=h*N+u*D+d*k+f*ue,s[2]=p*M+v*I+m*V+g*J,s[6]=p*_+v*O+m*H+g*G,s[10]=p*A+v*z+m*Z+g*q,s[14]=p*N+v*D+m*k+g*ue,s[3]=x*M+S*I+w*V+E*J,s[7]=x*_+S*O+w*H+E*G,s[11]=x*A+S*z+w*Z+E*q,s[15]=x*N+S*D+w*k+E*ue,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],i=e[4],r=e[8],s=e[12],o=e[1],a=e[5],l=e[9],c=e[13],h=e[2],u=e[6],d=e[10],f=e[14],p=e[3],v=e[7],m=e[11],g=e[15],x=l*f-c*d,S=a*f-c*u,w=a*d-l*u,E=o*f-c*h,M=o*d-l*h,_=o*u-a*h;return t*(v*x-m*S+g*w)-i*(p*x-m*E+g*M)+r*(p*S-v*E+g*_)-s*(p*w-v*M+m*_)}determinantAffine(){let e=this.elements,t=e[0],i=e[4],r=e[8],s=e[1],o=e[5],a=e[9],l=e[2],c=e[6],h=e[10];return t*(o*h-a*c)-i*(s*h-a*l)+r*(s*c-o*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,i){let r=this.elements;return e.isVector3?(r[12]=e.x,r[13]=e.y,r[14]=e.z):(r[12]=e,r[13]=t,r[14]=i),this}invert(){let e=this.elements,t=e[0],i=e[1],r=e[2],s=e[3],o=e[4],a=e[5],l=e[6],c=e[7],h=e[8],u=e[9],d=e[10],f=e[11],p=e[12],v=e[13],m=e[14],g=e[15],x=t*a-i*o,S=t*l-r*o,w=t*c-s*o,E=i*l-r*a,M=i*c-s*a,_=r*c-s*l,A=h*v-u*p,N=h*m-d*p,I=h*g-f*p,O=u*m-d*v,z=u*g-f*v,D=d*g-f*m,V=x*D-S*z+w*O+E*I-M*N+_*A;if(V===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let H=1/V;return e[0]=(a*D-l*z+c*O)*H,e[1]=(r*z-i*D-s*O)*H,e[2]=(v*_-m*M+g*E)*H,e[3]=(d*M-u*_-f*E)*H,e[4]=(l*I-o*D-c*N)*H,e[5]=(t*D-r*I+s*N)*H,e[6]=(m*w-p*_-g*S)*H,e[7]=(h*_-d*w+f*S)*H,e[8]=(o*z-a*I+c*A)*H,e[9]=(i*I-t*z-s*A)*H,e[10]=(p*M-v*w+g*x)*H,e[11]=(u*w-h*M-f*x)*H,e[12]=(a*N-o*O-l*A)*H,e[13]=(t*O-i*N+r*A)*H,e[14]=(v*S-p*E-m*x)*H,e[15]=(h*E-u*S+d*x)*H,this}scale(e){let t=this.elements,i=e.x,r=e.y,s=e.z;return t[0]*=i,t[4]*=r,t[8]*=s,t[1]*=i,t[5]*=r,t[9]*=s,t[2]*=i,t[6]*=r,t[10]*=s,t[3]*=i,t[7]*=r,t[11]*=s,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],i=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],r=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,i,r))}makeTranslation(e,t,i){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,i,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),i=Math.sin(e);return this.set(1,0,0,0,0,t,-i,0,0,i,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,0,i,0,0,1,0,0,-i,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),i=Math.sin(e);return this.set(t,-i,0,0,i,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let i=Math.cos(t),r=Math.sin(t),s=1-i,o=e.x,a=e.y,l=e.z,c=s*o,h=s*a;return this.set(c*o+i,c*a-r*l,c*l+r*a,0,c*a+r*l,h*a+i,h*l-r*o,0,c*l-r*a,h*l+r*o,s*l*l+i,0,0,0,0,1),this}makeScale(e,t,i){return this.set(e,0,0,0,0,t,0,0,0,0,i,0,0,0,0,1),this}makeShear(e,t,i,r,s,o){return this.set(1,i,s,0,e,1,o,0,t,r,1,0,0,0,0,1),this}compose(e,t,i){let r=this.elements,s=t._x,o=t._y,a=t._z,l=t._w,c=s+s,h=o+o,u=a+a,d=s*c,f=s*h,p=s*u,v=o*h,m=o*u,g=a*u,x=l*c,S=l*h,w=l*u,E=i.x,M=i.y,_=i.z;return r[0]=(1-(v+g))*E,r[1]=(f+w)*E,r[2]=(p-S)*E,r[3]=0,r[4]=(f-w)*M,r[5]=(1-(d+g))*M,r[6]=(m+x)*M,r[7]=0,r[8]=(p+S)*_,r[9]=(m-x)*_,r[10]=(1-(d+v))*_,r[11]=0,r[12]=e.x,r[13]=e.y,r[14]=e.z,r[15]=1,this}decompose(e,t,i){let r=this.elements;e.x=r[12],e.y=r[13],e.z=r[14];let s=this.determinantAffine();if(s===0)return i.set(1,1,1),t.identity(),this;let o=wr.set(r[0],r[1],r[2]).length(),a=wr.set(r[4],r[5],r[6]).length(),l=wr.set(r[8],r[9],r[10]).length();s<0&&(o=-o),In.copy(this);let c=1/o,h=1/a,u=1/l;return In.elements[0]*=c,In.elements[1]*=c,In.elements[2]*=c,In.elements[4]*=h,In.elements[5]*=h,In.elements[6]*=h,In.elements[8]*=u,In.elements[9]*=u,In.elements[10]*=u,t.setFromRotationMatrix(In),i.x=o,i.y=a,i.z=l,this}makePerspective(e,t,i,r,s,o,a=wn,l=!1){let c=this.elements,h=2*s/(t-e),u=2*s/(i-r),d=(t+e)/(t-e),f=(i+r)/(i-r),p,v;if(l)p=s/(o-s),v=o*s/(o-s);else if(a===wn)p=-(o+s)/(o-s),v=-2*o*s/(o-s);else if(a===Vs)p=-o/(o-s),v=-o*s/(o-s);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=d,c[12]=0,c[1]=0,c[5]=u,c[9]=f,c[13]=0,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(e,t,i,r,s,o,a=wn,l=!1){let c=this.elements,h=2/(t-e),u=2/(i-r),d=-(t+e)/(t-e),f=-(i+r)/(i-r),p,v;if(l)p=1/(o-s),v=o/(o-s);else if(a===wn)p=-2/(o-s),v=-(o+s)/(o-s);else if(a===Vs)p=-1/(o-s),v=-s/(o-s);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+a);return c[0]=h,c[4]=0,c[8]=0,c[12]=d,c[1]=0,c[5]=u,c[9]=0,c[13]=f,c[2]=0,c[6]=0,c[10]=p,c[14]=v,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(e){let t=this.elements,i=e.elements;for(let r=0;r<16;r++)if(t[r]!==i[r])return!1;return!0}fromArray(e,t=0){for(let i=0;i<16;i++)this.elements[i]=e[i+t];return this}toArray(e=[],t=0){let i=this.elements;return e[t]=i[0],e[t+1]=i[1],e[t+2]=i[2],e[t+3]=i[3],e[t+4]=i[4],e[t+5]=i[5],e[t+6]=i[6],e[t+7]=i[7],e[t+8]=i[8],e[t+9]=i[9],e[t+10]=i[10],e[t+11]=i[11],e[t+12]=i[12],e[t+13]=i[13],e[t+14]=i[14],e[t+15]=i[15],e}},wr=new C,In=new de,qx=new C(0,0,0),Yx=new C(1,1,1),Ai=new C,Zo=new C,sn=new C,Ep=new de,Cp=new Qt,Kn=class n{constructor(e=0,t=0,i=0,r=n.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=i,this._order=r}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,i,r=this._order){return this._x=e,this._y=t,this._z=i,this._order=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,i=!0){let r=e.elements,s=r[0],o=r[4],a=r[8],l=r[1],c=r[5],h=r[9],u=r[2],d=r[6],f=r[10];switch(t){case"XYZ":this._y=Math.asin(Ve(a,-1,1)),Math.abs(a)<.9999999?(this._x=Math.atan2(-h,f),this._z=Math.atan2(-o,s)):(this._x=Math.atan2(d,c),this._z=0);break;case"YXZ":this._x=Math.asin(-Ve(h,-1,1)),Math.abs(h)<.9999999?(this._y=Math.atan2(a,f),this._z=Math.atan2(l,c)):(this._y=Math.atan2(-u,s),this._z=0);break;case"ZXY":this._x=Math.asin(Ve(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-u,f),this._z=Math.atan2(-o,c)):(this._y=0,this._z=Math.atan2(l,s));break;case"ZYX":this._y=Math.asin(-Ve(u,-1,1)),Math.abs(u)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,s)):(this._x=0,this._z=Math.atan2(-o,c));break;case"YZX":this._z=Math.asin(Ve(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-h,c),this._y=Math.atan2(-u,s)):(this._x=0,this._y=Math.atan2(a,f));break;case"XZY":this._z=Math.asin(-Ve(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(d,c),this._y=Math.atan2(a,s)):(this._x=Math.atan2(-h,f),this._y=0);break;default:Ce("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,i===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,i){return Ep.makeRotationFromQuaternion(e),this.setFromRotationMatrix(Ep,t,i)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return Cp.setFromEuler(this),this.setFromQuaternion(Cp,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Kn.DEFAULT_ORDER="XYZ";var ks=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},$x=0,Rp=new C,br=new Qt,li=new de,jo=new C,Cs=new C,Kx=new C,Zx=new Qt,Ip=new C(1,0,0),Pp=new C(0,1,0),Lp=new C(0,0,1),Dp={type:"added"},jx={type:"removed"},Sr={type:"childadded",child:null},Jh={type:"childremoved",child:null},Qh=!0,eu=!0,Sn=class n extends $n{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:$x++}),this.uuid=jr(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=n.DEFAULT_UP.clone();let e=new C,t=new Kn,i=new Qt,r=new C(1,1,1);function s(){i.setFromEuler(t,!1)}function o(){t.setFromQuaternion(i,void 0,!1)}t._onChange(s),i._onChange(o),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:i},scale:{configurable:!0,enumerable:!0,value:r},modelViewMatrix:{value:new de},normalMatrix:{value:new ye}}),this.matrix=new de,this.matrixWorld=new de,this.matrixAutoUpdate=Qh,this.matrixWorldAutoUpdate=eu,this.matrixWorldNeedsUpdate=!1,this.layers=new ks,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return br.setFromAxisAngle(e,t),this.quaternion.multiply(br),this}rotateOnWorldAxis(e,t){return br.setFromAxisAngle(e,t),this.quaternion.premultiply(br),this}rotateX(e){return this.rotateOnAxis(Ip,e)}rotateY(e){return this.rotateOnAxis(Pp,e)}rotateZ(e){return this.rotateOnAxis(Lp,e)}translateOnAxis(e,t){return Rp.copy(e).applyQuaternion(this.quaternion),this.position.add(Rp.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(Ip,e)}translateY(e){return this.translateOnAxis(Pp,e)}translateZ(e){return this.translateOnAxis(Lp,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(li.copy(this.matrixWorld).invert())}lookAt(e,t,i){e.isVector3?jo.copy(e):jo.set(e,t,i);let r=this.parent;this.updateWorldMatrix(!0,!1),Cs.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?li.lookAt(Cs,jo,this.up):li.lookAt(jo,Cs,this.up),this.quaternion.setFromRotationMatrix(li),r&&(li.extractRotation(r.matrixWorld),br.setFromRotationMatrix(li),this.quaternion.premultiply(br.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(De("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(Dp),Sr.child=e,this.dispatchEvent(Sr),Sr.child=null):De("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let i=0;i<arguments.length;i++)this.remove(arguments[i]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(jx),Jh.child=e,this.dispatchEvent(Jh),Jh.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),li.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),li.multiply(e.parent.matrixWorld)),e.applyMatrix4(li),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(Dp),Sr.child=e,this.dispatchEvent(Sr),Sr.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let i=0,r=this.children.length;i<r;i++){let o=this.children[i].getObjectByProperty(e,t);if(o!==void 0)return o}}getObjectsByProperty(e,t,i=[]){this[e]===t&&i.push(this);let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].getObjectsByProperty(e,t,i);return i}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Cs,e,Kx),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Cs,Zx,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let i=0,r=t.length;i<r;i++)t[i].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let i=0,r=t.length;i<r;i++)t[i].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,i=e.y,r=e.z,s=this.matrix.elements;s[12]+=t-s[0]*t-s[4]*i-s[8]*r,s[13]+=i-s[1]*t-s[5]*i-s[9]*r,s[14]+=r-s[2]*t-s[6]*i-s[10]*r}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let i=0,r=t.length;i<r;i++)t[i].updateMatrixWorld(e)}updateWorldMatrix(e,t,i=!1){let r=this.parent;if(e===!0&&r!==null&&r.updateWorldMatrix(!0,!1)===!0&&(i=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||i)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,i=!0),t===!0){let s=this.children;for(let o=0,a=s.length;o<a;o++)s[o].updateWorldMatrix(!1,!0,i)}return i}toJSON(e){let t=e===void 0||typeof e=="string",i={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},i.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let r={};r.uuid=this.uuid,r.type=this.type,r.name=this.name,r.castShadow=this.castShadow,r.receiveShadow=this.receiveShadow,r.visible=this.visible,r.frustumCulled=this.frustumCulled,r.renderOrder=this.renderOrder,r.static=this.static,r.matrixAutoUpdate=this.matrixAutoUpdate,r.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(r.userData=this.userData),r.layers=this.layers.mask,r.matrix=this.matrix.toArray(),r.up=this.up.toArray(),this.pivot!==null&&(r.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(r.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(r.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(r.count=this.count),this.isInstancedMesh&&(r.type="InstancedMesh",r.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(r.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(r.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(r.type="BatchedMesh",r.perObjectFrustumCulled=this.perObjectFrustumCulled,r.sortObjects=this.sortObjects,r.drawRanges=this._drawRanges,r.reservedRanges=this._reservedRanges,r.geometryInfo=this._geometryInfo.map(a=>({...a,boundingBox:a.boundingBox?a.boundingBox.toJSON():void 0,boundingSphere:a.boundingSphere?a.boundingSphere.toJSON():void 0})),r.instanceInfo=this._instanceInfo.map(a=>({...a})),r.availableInstanceIds=this._availableInstanceIds.slice(),r.availableGeometryIds=this._availableGeometryIds.slice(),r.nextIndexStart=this._nextIndexStart,r.nextVertexStart=this._nextVertexStart,r.geometryCount=this._geometryCount,r.maxInstanceCount=this._maxInstanceCount,r.maxVertexCount=this._maxVertexCount,r.maxIndexCount=this._maxIndexCount,r.geometryInitialized=this._geometryInitialized,r.matricesTexture=this._matricesTexture.toJSON(e),r.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(r.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(r.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(r.boundingBox=this.boundingBox.toJSON()));function s(a,l){return a[l.uuid]===void 0&&(a[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?r.background=this.background.toJSON():this.background.isTexture&&(r.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(r.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){r.geometry=s(e.geometries,this.geometry);let a=this.geometry.parameters;if(a!==void 0&&a.shapes!==void 0){let l=a.shapes;if(Array.isArray(l))for(let c=0,h=l.length;c<h;c++){let u=l[c];s(e.shapes,u)}else s(e.shapes,l)}}if(this.isSkinnedMesh&&(r.bindMode=this.bindMode,r.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(s(e.skeletons,this.skeleton),r.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let a=[];for(let l=0,c=this.material.length;l<c;l++)a.push(s(e.materials,this.material[l]));r.material=a}else r.material=s(e.materials,this.material);if(this.children.length>0){r.children=[];for(let a=0;a<this.children.length;a++)r.children.push(this.children[a].toJSON(e).object)}if(this.animations.length>0){r.animations=[];for(let a=0;a<this.animations.length;a++){let l=this.animations[a];r.animations.push(s(e.animations,l))}}if(t){let a=o(e.geometries),l=o(e.materials),c=o(e.textures),h=o(e.images),u=o(e.shapes),d=o(e.skeletons),f=o(e.animations),p=o(e.nodes);a.length>0&&(i.geometries=a),l.length>0&&(i.materials=l),c.length>0&&(i.textures=c),h.length>0&&(i.images=h),u.length>0&&(i.shapes=u),d.length>0&&(i.skeletons=d),f.length>0&&(i.animations=f),p.length>0&&(i.nodes=p)}return i.object=r,i;function o(a){let l=[];for(let c in a){let h=a[c];delete h.metadata,l.push(h)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let i=0;i<e.children.length;i++){let r=e.children[i];this.add(r.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Yn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Qh}static set DEFAULT_MATRIX_AUTO_UPDATE(e){Yn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Qh=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Yn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),eu}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){Yn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),eu=e}};Sn.DEFAULT_UP=new C(0,1,0);var er=class extends Sn{constructor(){super(),this.isGroup=!0,this.type="Group"}},Jx={type:"move"},Wr=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new er,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new er,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new C,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new C),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new er,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new C,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new C,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let i of e.hand.values())this._getHandJoint(t,i)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,i){let r=null,s=null,o=null,a=this._targetRay,l=this._grip,c=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(c&&e.hand){o=!0;for(let v of e.hand.values()){let m=t.getJointPose(v,i),g=this._getHandJoint(c,v);m!==null&&(g.matrix.fromArray(m.transform.matrix),g.matrix.decompose(g.position,g.quaternion,g.scale),g.matrixWorldNeedsUpdate=!0,g.jointRadius=m.radius),g.visible=m!==null}let h=c.joints["index-finger-tip"],u=c.joints["thumb-tip"],d=h.position.distanceTo(u.position),f=.02,p=.005;c.inputState.pinching&&d>f+p?(c.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!c.inputState.pinching&&d<=f-p&&(c.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(s=t.getPose(e.gripSpace,i),s!==null&&(l.matrix.fromArray(s.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,s.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(s.linearVelocity)):l.hasLinearVelocity=!1,s.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(s.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));a!==null&&(r=t.getPose(e.targetRaySpace,i),r===null&&s!==null&&(r=s),r!==null&&(a.matrix.fromArray(r.transform.matrix),a.matrix.decompose(a.position,a.quaternion,a.scale),a.matrixWorldNeedsUpdate=!0,r.linearVelocity?(a.hasLinearVelocity=!0,a.linearVelocity.copy(r.linearVelocity)):a.hasLinearVelocity=!1,r.angularVelocity?(a.hasAngularVelocity=!0,a.angularVelocity.copy(r.angularVelocity)):a.hasAngularVelocity=!1,this.dispatchEvent(Jx)))}return a!==null&&(a.visible=r!==null),l!==null&&(l.visible=s!==null),c!==null&&(c.visible=o!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let i=new er;i.matrixAutoUpdate=!1,i.visible=!1,e.joints[t.jointName]=i,e.add(i)}return e.joints[t.jointName]}},Vm={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Pn={h:0,s:0,l:0},Ki={h:0,s:0,l:0};function tu(n,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?n+(e-n)*6*t:t<1/2?e:t<2/3?n+(e-n)*6*(2/3-t):n}var qe=class{constructor(e,t,i){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,i)}set(e,t,i){if(t===void 0&&i===void 0){let r=e;r&&r.isColor?this.copy(r):typeof r=="number"?this.setHex(r):typeof r=="string"&&this.setStyle(r)}else this.setRGB(e,t,i);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=an){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,Xe.colorSpaceToWorking(this,t),this}setRGB(e,t,i,r=Xe.workingColorSpace){return this.r=e,this.g=t,this.b=i,Xe.colorSpaceToWorking(this,r),this}setHSL(e,t,i,r=Xe.workingColorSpace){if(e=ed(e,1),t=Ve(t,0,1),i=Ve(i,0,1),t===0)this.r=this.g=this.b=i;else{let s=i<=.5?i*(1+t):i+t-i*t,o=2*i-s;this.r=tu(o,s,e+1/3),this.g=tu(o,s,e),this.b=tu(o,s,e-1/3)}return Xe.colorSpaceToWorking(this,r),this}setStyle(e,t=an){function i(s){s!==void 0&&parseFloat(s)<1&&Ce("Color: Alpha component of "+e+" will be ignored.")}let r;if(r=/^(\w+)\(([^\)]*)\)/.exec(e)){let s,o=r[1],a=r[2];switch(o){case"rgb":case"rgba":if(s=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setRGB(Math.min(255,parseInt(s[1],10))/255,Math.min(255,parseInt(s[2],10))/255,Math.min(255,parseInt(s[3],10))/255,t);if(s=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setRGB(Math.min(100,parseFloat(s[1]))/100,Math.min(100,parseFloat(s[2]))/100,Math.min(100,parseFloat(s[3]))/100,t);break;case"hsl":case"hsla":if(s=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(a))return i(s[4]),this.setHSL(parseFloat(s[1])/360,parseFloat(s[2])/100,parseFloat(s[3])/100,t);break;default:Ce("Color: Unknown color model "+e)}}else if(r=/^\#([A-Fa-f\d]+)$/.exec(e)){let s=r[1],o=s.length;if(o===3)return this.setRGB(parseInt(s.charAt(0),16)/15,parseInt(s.charAt(1),16)/15,parseInt(s.charAt(2),16)/15,t);if(o===6)return this.setHex(parseInt(s,16),t);Ce("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=an){let i=Vm[e.toLowerCase()];return i!==void 0?this.setHex(i,t):Ce("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=pi(e.r),this.g=pi(e.g),this.b=pi(e.b),this}copyLinearToSRGB(e){return this.r=Or(e.r),this.g=Or(e.g),this.b=Or(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=an){return Xe.workingToColorSpace(Vt.copy(this),e),Math.round(Ve(Vt.r*255,0,255))*65536+Math.round(Ve(Vt.g*255,0,255))*256+Math.round(Ve(Vt.b*255,0,255))}getHexString(e=an){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=Xe.workingColorSpace){Xe.workingToColorSpace(Vt.copy(this),t);let i=Vt.r,r=Vt.g,s=Vt.b,o=Math.max(i,r,s),a=Math.min(i,r,s),l,c,h=(a+o)/2;if(a===o)l=0,c=0;else{let u=o-a;switch(c=h<=.5?u/(o+a):u/(2-o-a),o){case i:l=(r-s)/u+(r<s?6:0);break;case r:l=(s-i)/u+2;break;case s:l=(i-r)/u+4;break}l/=6}return e.h=l,e.s=c,e.l=h,e}getRGB(e,t=Xe.workingColorSpace){return Xe.workingToColorSpace(Vt.copy(this),t),e.r=Vt.r,e.g=Vt.g,e.b=Vt.b,e}getStyle(e=an){Xe.workingToColorSpace(Vt.copy(this),e);let t=Vt.r,i=Vt.g,r=Vt.b;return e!==an?`color(${e} ${t.toFixed(3)} ${i.toFixed(3)} ${r.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(i*255)},${Math.round(r*255)})`}offsetHSL(e,t,i){return this.getHSL(Pn),this.setHSL(Pn.h+e,Pn.s+t,Pn.l+i)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,i){return this.r=e.r+(t.r-e.r)*i,this.g=e.g+(t.g-e.g)*i,this.b=e.b+(t.b-e.b)*i,this}lerpHSL(e,t){this.getHSL(Pn),e.getHSL(Ki),Pn.s===0&&(Pn.h=Ki.h),Ki.s===0&&(Ki.h=Pn.h);let i=Os(Pn.h,Ki.h,t),r=Os(Pn.s,Ki.s,t),s=Os(Pn.l,Ki.l,t);return this.setHSL(i,r,s),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,i=this.g,r=this.b,s=e.elements;return this.r=s[0]*t+s[3]*i+s[6]*r,this.g=s[1]*t+s[4]*i+s[7]*r,this.b=s[2]*t+s[5]*i+s[8]*r,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Vt=new qe;qe.NAMES=Vm;var zs=class extends Sn{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Kn,this.environmentIntensity=1,this.environmentRotation=new Kn,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Ln=new C,ci=new C,nu=new C,hi=new C,Mr=new C,Ar=new C,Np=new C,iu=new C,ru=new C,su=new C,ou=new Fe,au=new Fe,lu=new Fe,Nn=class n{constructor(e=new C,t=new C,i=new C){this.a=e,this.b=t,this.c=i}static getNormal(e,t,i,r){r.subVectors(i,t),Ln.subVectors(e,t),r.cross(Ln);let s=r.lengthSq();return s>0?r.multiplyScalar(1/Math.sqrt(s)):r.set(0,0,0)}static getBarycoord(e,t,i,r,s){Ln.subVectors(r,t),ci.subVectors(i,t),nu.subVectors(e,t);let o=Ln.dot(Ln),a=Ln.dot(ci),l=Ln.dot(nu),c=ci.dot(ci),h=ci.dot(nu),u=o*c-a*a;if(u===0)return s.set(0,0,0),null;let d=1/u,f=(c*l-a*h)*d,p=(o*h-a*l)*d;return s.set(1-f-p,p,f)}static containsPoint(e,t,i,r){return this.getBarycoord(e,t,i,r,hi)===null?!1:hi.x>=0&&hi.y>=0&&hi.x+hi.y<=1}static getInterpolation(e,t,i,r,s,o,a,l){return this.getBarycoord(e,t,i,r,hi)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(s,hi.x),l.addScaledVector(o,hi.y),l.addScaledVector(a,hi.z),l)}static getInterpolatedAttribute(e,t,i,r,s,o){return ou.setScalar(0),au.setScalar(0),lu.setScalar(0),ou.fromBufferAttribute(e,t),au.fromBufferAttribute(e,i),lu.fromBufferAttribute(e,r),o.setScalar(0),o.addScaledVector(ou,s.x),o.addScaledVector(au,s.y),o.addScaledVector(lu,s.z),o}static isFrontFacing(e,t,i,r){return Ln.subVectors(i,t),ci.subVectors(e,t),Ln.cross(ci).dot(r)<0}set(e,t,i){return this.a.copy(e),this.b.copy(t),this.c.copy(i),this}setFromPointsAndIndices(e,t,i,r){return this.a.copy(e[t]),this.b.copy(e[i]),this.c.copy(e[r]),this}setFromAttributeAndIndices(e,t,i,r){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,i),this.c.fromBufferAttribute(e,r),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Ln.subVectors(this.c,this.b),ci.subVectors(this.a,this.b),Ln.cross(ci).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return n.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return n.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,i,r,s){return n.getInterpolation(e,this.a,this.b,this.c,t,i,r,s)}containsPoint(e){return n.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return n.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let i=this.a,r=this.b,s=this.c,o,a;Mr.subVectors(r,i),Ar.subVectors(s,i),iu.subVectors(e,i);let l=Mr.dot(iu),c=Ar.dot(iu);if(l<=0&&c<=0)return t.copy(i);ru.subVectors(e,r);let h=Mr.dot(ru),u=Ar.dot(ru);if(h>=0&&u<=h)return t.copy(r);let d=l*u-h*c;if(d<=0&&l>=0&&h<=0&&l-h>0)return o=l/(l-h),t.copy(i).addScaledVector(Mr,o);su.subVectors(e,s);let f=Mr.dot(su),p=Ar.dot(su);if(p>=0&&f<=p)return t.copy(s);let v=f*c-l*p;if(v<=0&&c>=0&&p<=0)return a=c/(c-p),t.copy(i).addScaledVector(Ar,a);let m=h*p-f*u;if(m<=0&&u-h>=0&&f-p>=0)return Np.subVectors(s,r),a=(u-h)/(u-h+(f-p)),t.copy(r).addScaledVector(Np,a);let g=1/(m+v+d);return o=v*g,a=d*g,t.copy(i).addScaledVector(Mr,o).addScaledVector(Ar,a)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},Rt=class{constructor(e=new C(1/0,1/0,1/0),t=new C(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t+=3)this.expandByPoint(Dn.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,i=e.count;t<i;t++)this.expandByPoint(Dn.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let i=Dn.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(i),this.max.copy(e).add(i),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let i=e.geometry;if(i!==void 0){let s=i.getAttribute("position");if(t===!0&&s!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let o=0,a=s.count;o<a;o++)e.isMesh===!0?e.getVertexPosition(o,Dn):Dn.fromBufferAttribute(s,o),Dn.applyMatrix4(e.matrixWorld),this.expandByPoint(Dn);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),Jo.copy(e.boundingBox)):(i.boundingBox===null&&i.computeBoundingBox(),Jo.copy(i.boundingBox)),Jo.applyMatrix4(e.matrixWorld),this.union(Jo)}let r=e.children;for(let s=0,o=r.length;s<o;s++)this.expandByObject(r[s],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,Dn),Dn.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,i;return e.normal.x>0?(t=e.normal.x*this.min.x,i=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,i=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,i+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,i+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,i+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,i+=e.normal.z*this.min.z),t<=-e.constant&&i>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(Rs),Qo.subVectors(this.max,Rs),Tr.subVectors(e.a,Rs),Er.subVectors(e.b,Rs),Cr.subVectors(e.c,Rs),!cu(Qx,Tr,Er,Cr,Qo)))return!1;Ti.subVectors(Er,Tr),Ei.subVectors(Cr,Er),Zi.subVectors(Tr,Cr);let t=[0,-Ti.z,Ti.y,0,-Ei.z,Ei.y,0,-Zi.z,Zi.y,Ti.z,0,-Ti.x,Ei.z,0,-Ei.x,Zi.z,0,-Zi.x,-Ti.y,Ti.x,0,-Ei.y,Ei.x,0,-Zi.y,Zi.x,0];return cu(t,Tr,Er,Cr,Qo)?(ea.crossVectors(Ti,Ei),t=[ea.x,ea.y,ea.z],cu(t,Tr,Er,Cr,Qo)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,Dn).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(Dn).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(ui[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),ui[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),ui[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),ui[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),ui[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),ui[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),ui[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),ui[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(ui),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},ui=[new C,new C,new C,new C,new C,new C,new C,new C],Dn=new C,Jo=new Rt,Tr=new C,Er=new C,Cr=new C,Ti=new C,Ei=new C,Zi=new C,Rs=new C,Qo=new C,ea=new C,ji=new C,Qx=[1,0,0,0,1,0,0,0,1];function cu(n,e,t,i,r){for(let s=0,o=n.length-3;s<=o;s+=3){ji.fromArray(n,s);let a=r.x*Math.abs(ji.x)+r.y*Math.abs(ji.y)+r.z*Math.abs(ji.z),l=e.dot(ji),c=t.dot(ji),h=i.dot(ji);if(Math.max(-Math.max(l,c,h),Math.min(l,c,h))>a)return!1}return!0}var yt=new C,ta=new Oe,ey=0,wt=class extends $n{constructor(e,t,i=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:ey++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=i,this.usage=Pm,this.updateRanges=[],this.gpuType=bt,this.version=0,this._normalizationScale=e!==void 0?td(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,i){e*=this.itemSize,i*=t.itemSize;for(let r=0,s=this.itemSize;r<s;r++)this.array[e+r]=t.array[i+r];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,i=this.count;t<i;t++)ta.fromBufferAttribute(this,t),ta.applyMatrix3(e),this.setXY(t,ta.x,ta.y);else if(this.itemSize===3)for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.applyMatrix3(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}applyMatrix4(e){for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.applyMatrix4(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}applyNormalMatrix(e){for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.applyNormalMatrix(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}transformDirection(e){for(let t=0,i=this.count;t<i;t++)yt.fromBufferAttribute(this,t),yt.transformDirection(e),this.setXYZ(t,yt.x,yt.y,yt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let i=this.array[e*this.itemSize+t];return this.normalized&&(i=this._denormalize(i)),i}setComponent(e,t,i){return this.normalized&&(i=this._normalize(i)),this.array[e*this.itemSize+t]=i,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=i,this}setXYZ(e,t,i,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=r,this}setXYZW(e,t,i,r,s){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),i=this._normalize(i),r=this._normalize(r),s=this._normalize(s)),this.array[e+0]=t,this.array[e+1]=i,this.array[e+2]=r,this.array[e+3]=s,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):Fm(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Um(e,this.array)}};var Ws=class extends wt{constructor(e,t,i){super(new Uint16Array(e),t,i)}};var Gs=class extends wt{constructor(e,t,i){super(new Uint32Array(e),t,i)}};var Jt=class extends wt{constructor(e,t,i){super(new Float32Array(e),t,i)}},ty=new Rt,Is=new C,hu=new C,kt=class{constructor(e=new C,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let i=this.center;t!==void 0?i.copy(t):ty.setFromPoints(e).getCenter(i);let r=0;for(let s=0,o=e.length;s<o;s++)r=Math.max(r,i.distanceToSquared(e[s]));return this.radius=Math.sqrt(r),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let i=this.center.distanceToSquared(e);return t.copy(e),i>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;Is.subVectors(e,this.center);let t=Is.lengthSq();if(t>this.radius*this.radius){let i=Math.sqrt(t),r=(i-this.radius)*.5;this.center.addScaledVector(Is,r/i),this.radius+=r}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(hu.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(Is.copy(e.center).add(hu)),this.expandByPoint(Is.copy(e.center).sub(hu))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},ny=0,xn=new de,uu=new Sn,Rr=new C,on=new Rt,Ps=new Rt,Xn=new C,na=new C,ia=new C,hn=class n extends $n{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:ny++}),this.uuid=jr(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(Ax(e)?Gs:Ws)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,i=0){this.groups.push({start:e,count:t,materialIndex:i})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let i=this.attributes.normal;if(i!==void 0){let s=new ye().getNormalMatrix(e);i.applyNormalMatrix(s),i.needsUpdate=!0}let r=this.attributes.tangent;return r!==void 0&&(r.transformDirection(e),r.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return xn.makeRotationFromQuaternion(e),this.applyMatrix4(xn),this}rotateX(e){return xn.makeRotationX(e),this.applyMatrix4(xn),this}rotateY(e){return xn.makeRotationY(e),this.applyMatrix4(xn),this}rotateZ(e){return xn.makeRotationZ(e),this.applyMatrix4(xn),this}translate(e,t,i){return xn.makeTranslation(e,t,i),this.applyMatrix4(xn),this}scale(e,t,i){return xn.makeScale(e,t,i),this.applyMatrix4(xn),this}lookAt(e){return uu.lookAt(e),uu.updateMatrix(),this.applyMatrix4(uu.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Rr).negate(),this.translate(Rr.x,Rr.y,Rr.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let i=[];for(let r=0,s=e.length;r<s;r++){let o=e[r];i.push(o.x,o.y,o.z||0)}this.setAttribute("position",new Jt(i,3))}else{let i=Math.min(e.length,t.count);for(let r=0;r<i;r++){let s=e[r];t.setXYZ(r,s.x,s.y,s.z||0)}e.length>t.count&&Ce("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Rt);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){De("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new C(-1/0,-1/0,-1/0),new C(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let i=0,r=t.length;i<r;i++){let s=t[i];on.setFromBufferAttribute(s),this.morphTargetsRelative?(na.addVectors(this.boundingBox.min,on.min),ia.addVectors(this.boundingBox.max,on.max),this.boundingBox.expandByPoint(na),this.boundingBox.expandByPoint(ia)):(this.boundingBox.expandByPoint(on.min),this.boundingBox.expandByPoint(on.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&De('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new kt);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){De("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new C,1/0);return}if(e){let i=this.boundingSphere.center;if(on.setFromBufferAttribute(e),t)for(let s=0,o=t.length;s<o;s++){let a=t[s];Ps.setFromBufferAttribute(a),this.morphTargetsRelative?(na.addVectors(on.min,Ps.min),ia.addVectors(on.max,Ps.max),on.expandByPoint(na),on.expandByPoint(ia)):(on.expandByPoint(Ps.min),on.expandByPoint(Ps.max))}on.getCenter(i);let r=0;for(let s=0,o=e.count;s<o;s++)Xn.fromBufferAttribute(e,s),r=Math.max(r,i.distanceToSquared(Xn));if(t)for(let s=0,o=t.length;s<o;s++){let a=t[s],l=this.morphTargetsRelative;for(let c=0,h=a.count;c<h;c++)Xn.fromBufferAttribute(a,c),l&&(Rr.fromBufferAttribute(e,c),Xn.add(Rr)),r=Math.max(r,i.distanceToSquared(Xn))}this.boundingSphere.radius=Math.sqrt(r),isNaN(this.boundingSphere.radius)&&De('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){De("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let i=t.position,r=t.normal,s=t.uv,o=this.getAttribute("tangent");(o===void 0||o.count!==i.count)&&(o=new wt(new Float32Array(4*i.count),4),this.setAttribute("tangent",o));let a=[],l=[],c=new Uint8Array(i.count);for(let N=0;N<i.count;N++)a[N]=new C,l[N]=new C;let h=new C,u=new C,d=new C,f=new Oe,p=new Oe,v=new Oe,m=new C,g=new C;function x(N,I,O){c[N]=c[I]=c[O]=1,h.fromBufferAttribute(i,N),u.fromBufferAttribute(i,I),d.fromBufferAttribute(i,O),f.fromBufferAttribute(s,N),p.fromBufferAttribute(s,I),v.fromBufferAttribute(s,O),u.sub(h),d.sub(h),p.sub(f),v.sub(f);let z=1/(p.x*v.y-v.x*p.y);isFinite(z)&&(m.copy(u).multiplyScalar(v.y).addScaledVector(d,-p.y).multiplyScalar(z),g.copy(d).multiplyScalar(p.x).addScaledVector(u,-v.x).multiplyScalar(z),a[N].add(m),a[I].add(m),a[O].add(m),l[N].add(g),l[I].add(g),l[O].add(g))}let S=this.groups;S.length===0&&(S=[{start:0,count:e.count}]);for(let N=0,I=S.length;N<I;++N){let O=S[N],z=O.start,D=O.count;for(let V=z,H=Math.min(e.count,z+D);V<H;V+=3)x(e.getX(V+0),e.getX(V+1),e.getX(V+2))}let w=new C,E=new C,M=new C,_=new C;function A(N){M.fromBufferAttribute(r,N),_.copy(M);let I=a[N];w.copy(I),w.sub(M.multiplyScalar(M.dot(I))).normalize(),w.lengthSq()===0&&(Math.abs(_.x)<.9?w.set(1,0,0):w.set(0,1,0),w.crossVectors(_,w).normalize()),E.crossVectors(_,I);let z=E.dot(l[N])<0?-1:1;o.setXYZW(N,w.x,w.y,w.z,z)}for(let N=0,I=i.count;N<I;++N)c[N]&&A(N);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let i=this.getAttribute("normal");if(i===void 0||i.count!==t.count)i=new wt(new Float32Array(t.count*3),3),this.setAttribute("normal",i);else for(let d=0,f=i.count;d<f;d++)i.setXYZ(d,0,0,0);let r=new C,s=new C,o=new C,a=new C,l=new C,c=new C,h=new C,u=new C;if(e)for(let d=0,f=e.count;d<f;d+=3){let p=e.getX(d+0),v=e.getX(d+1),m=e.getX(d+2);r.fromBufferAttribute(t,p),s.fromBufferAttribute(t,v),o.fromBufferAttribute(t,m),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),a.fromBufferAttribute(i,p),l.fromBufferAttribute(i,v),c.fromBufferAttribute(i,m),a.add(h),l.add(h),c.add(h),i.setXYZ(p,a.x,a.y,a.z),i.setXYZ(v,l.x,l.y,l.z),i.setXYZ(m,c.x,c.y,c.z)}else for(let d=0,f=t.count;d<f;d+=3)r.fromBufferAttribute(t,d+0),s.fromBufferAttribute(t,d+1),o.fromBufferAttribute(t,d+2),h.subVectors(o,s),u.subVectors(r,s),h.cross(u),i.setXYZ(d+0,h.x,h.y,h.z),i.setXYZ(d+1,h.x,h.y,h.z),i.setXYZ(d+2,h.x,h.y,h.z);this.normalizeNormals(),i.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,i=e.count;t<i;t++)Xn.fromBufferAttribute(e,t),Xn.normalize(),e.setXYZ(t,Xn.x,Xn.y,Xn.z)}toNonIndexed(){function e(a,l){let c=a.array,h=a.itemSize,u=a.normalized,d=new c.constructor(l.length*h),f=0,p=0;for(let v=0,m=l.length;v<m;v++){a.isInterleavedBufferAttribute?f=l[v]*a.data.stride+a.offset:f=l[v]*h;for(let g=0;g<h;g++)d[p++]=c[f++]}return new wt(d,h,u)}if(this.index===null)return Ce("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new n,i=this.index.array,r=this.attributes;for(let a in r){let l=r[a],c=e(l,i);t.setAttribute(a,c)}let s=this.morphAttributes;for(let a in s){let l=[],c=s[a];for(let h=0,u=c.length;h<u;h++){let d=c[h],f=e(d,i);l.push(f)}t.morphAttributes[a]=l}t.morphTargetsRelative=this.morphTargetsRelative;let o=this.groups;for(let a=0,l=o.length;a<l;a++){let c=o[a];t.addGroup(c.start,c.count,c.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let c in l)l[c]!==void 0&&(e[c]=l[c]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let i=this.attributes;for(let l in i){let c=i[l];e.data.attributes[l]=c.toJSON(e.data)}let r={},s=!1;for(let l in this.morphAttributes){let c=this.morphAttributes[l],h=[];for(let u=0,d=c.length;u<d;u++){let f=c[u];h.push(f.toJSON(e.data))}h.length>0&&(r[l]=h,s=!0)}s&&(e.data.morphAttributes=r,e.data.morphTargetsRelative=this.morphTargetsRelative);let o=this.groups;o.length>0&&(e.data.groups=JSON.parse(JSON.stringify(o)));let a=this.boundingSphere;return a!==null&&(e.data.boundingSphere=a.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let i=e.index;i!==null&&this.setIndex(i.clone());let r=e.attributes;for(let c in r){let h=r[c];this.setAttribute(c,h.clone(t))}let s=e.morphAttributes;for(let c in s){let h=[],u=s[c];for(let d=0,f=u.length;d<f;d++)h.push(u[d].clone(t));this.morphAttributes[c]=h}this.morphTargetsRelative=e.morphTargetsRelative;let o=e.groups;for(let c=0,h=o.length;c<h;c++){let u=o[c];this.addGroup(u.start,u.count,u.materialIndex)}let a=e.boundingBox;a!==null&&(this.boundingBox=a.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}};var du=new C,iy=new C,ry=new ye,ln=class{constructor(e=new C(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,i,r){return this.normal.set(e,t,i),this.constant=r,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,i){let r=du.subVectors(i,t).cross(iy.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(r,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,i=!0){let r=e.delta(du),s=this.normal.dot(r);if(s===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let o=-(e.start.dot(this.normal)+this.constant)/s;return i===!0&&(o<0||o>1)?null:t.copy(e.start).addScaledVector(r,o)}intersectsLine(e){let t=this.distanceToPoint(e.start),i=this.distanceToPoint(e.end);return t<0&&i>0||i<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let i=t||ry.getNormalMatrix(e),r=this.coplanarPoint(du).applyMatrix4(e),s=this.normal.applyMatrix3(i).normalize();return this.constant=-r.dot(s),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},sy=0,mi=class extends $n{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:sy++}),this.uuid=jr(),this.name="",this.type="Material",this.blending=$r,this.side=Ni,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Pu,this.blendDst=no,this.blendEquation=ar,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new qe(0,0,0),this.blendAlpha=0,this.depthFunc=Fr,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=Am,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Ra,this.stencilZFail=Ra,this.stencilZPass=Ra,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let i=e[t];if(i===void 0){Ce(`Material: parameter '${t}' has value of undefined.`);continue}let r=this[t];if(r===void 0){Ce(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}r&&r.isColor?r.set(i):r&&r.isVector2&&i&&i.isVector2||r&&r.isEuler&&i&&i.isEuler||r&&r.isVector3&&i&&i.isVector3?r.copy(i):this[t]=i}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let i={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};i.uuid=this.uuid,i.type=this.type,i.blending=this.blending,i.side=this.side,i.shadowSide=this.shadowSide,i.vertexColors=this.vertexColors,i.opacity=this.opacity,i.transparent=this.transparent,i.blendSrc=this.blendSrc,i.blendDst=this.blendDst,i.blendEquation=this.blendEquation,i.blendSrcAlpha=this.blendSrcAlpha,i.blendDstAlpha=this.blendDstAlpha,i.blendEquationAlpha=this.blendEquationAlpha,i.blendColor=this.blendColor.getHex(),i.blendAlpha=this.blendAlpha,i.depthFunc=this.depthFunc,i.depthTest=this.depthTest,i.depthWrite=this.depthWrite,i.colorWrite=this.colorWrite,i.clipIntersection=this.clipIntersection,i.clipShadows=this.clipShadows,i.stencilWriteMask=this.stencilWriteMask,i.stencilFunc=this.stencilFunc,i.stencilRef=this.stencilRef,i.stencilFuncMask=this.stencilFuncMask,i.stencilFail=this.stencilFail,i.stencilZFail=this.stencilZFail,i.stencilZPass=this.stencilZPass,i.stencilWrite=this.stencilWrite,i.polygonOffset=this.polygonOffset,i.polygonOffsetFactor=this.polygonOffsetFactor,i.polygonOffsetUnits=this.polygonOffsetUnits,i.dithering=this.dithering,i.alphaTest=this.alphaTest,i.alphaHash=this.alphaHash,i.alphaToCoverage=this.alphaToCoverage,i.premultipliedAlpha=this.premultipliedAlpha,i.forceSinglePass=this.forceSinglePass,i.allowOverride=this.allowOverride,i.visible=this.visible,i.toneMapped=this.toneMapped,i.name=this.name,this.color&&this.color.isColor&&(i.color=this.color.getHex()),this.roughness!==void 0&&(i.roughness=this.roughness),this.metalness!==void 0&&(i.metalness=this.metalness),this.sheen!==void 0&&(i.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(i.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(i.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(i.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(i.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(i.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(i.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(i.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(i.shininess=this.shininess),this.clearcoat!==void 0&&(i.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(i.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(i.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(i.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(i.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(i.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(i.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,i.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(i.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(i.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(i.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(i.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(i.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(i.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(i.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(i.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(i.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(i.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(i.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(i.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(i.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(i.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(i.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(i.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(i.lightMap=this.lightMap.toJSON(e).uuid,i.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(i.aoMap=this.aoMap.toJSON(e).uuid,i.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(i.bumpMap=this.bumpMap.toJSON(e).uuid,i.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(i.normalMap=this.normalMap.toJSON(e).uuid,i.normalMapType=this.normalMapType,i.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(i.displacementMap=this.displacementMap.toJSON(e).uuid,i.displacementScale=this.displacementScale,i.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(i.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(i.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(i.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(i.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(i.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(i.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(i.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(i.combine=this.combine)),this.envMapRotation!==void 0&&(i.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(i.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(i.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(i.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(i.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(i.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(i.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(i.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(i.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(i.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(i.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(i.size=this.size),this.sizeAttenuation!==void 0&&(i.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(i.clippingPlanes=this.clippingPlanes.map(s=>s.toJSON())),this.rotation!==void 0&&(i.rotation=this.rotation),this.depthPacking!==void 0&&(i.depthPacking=this.depthPacking),this.linewidth!==void 0&&(i.linewidth=this.linewidth),this.linecap!==void 0&&(i.linecap=this.linecap),this.linejoin!==void 0&&(i.linejoin=this.linejoin),this.dashSize!==void 0&&(i.dashSize=this.dashSize),this.gapSize!==void 0&&(i.gapSize=this.gapSize),this.scale!==void 0&&(i.scale=this.scale),this.wireframe!==void 0&&(i.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(i.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(i.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(i.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(i.flatShading=this.flatShading),this.fog!==void 0&&(i.fog=this.fog),Object.keys(this.userData).length>0&&(i.userData=this.userData);function r(s){let o=[];for(let a in s){let l=s[a];delete l.metadata,o.push(l)}return o}if(t){let s=r(e.textures),o=r(e.images);s.length>0&&(i.textures=s),o.length>0&&(i.images=o)}return i}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new qe().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(i=>new ln().fromJSON(i))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let i=e.normalScale;Array.isArray(i)===!1&&(i=[i,i]),this.normalScale=new Oe().fromArray(i)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Oe().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,i=null;if(t!==null){let r=t.length;i=new Array(r);for(let s=0;s!==r;++s)i[s]=t[s].clone()}return this.clippingPlanes=i,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var di=new C,fu=new C,ra=new C,sa=new C,gi=class{constructor(e=new C,t=new C(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,di)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let i=t.dot(this.direction);return i<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,i)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=di.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(di.copy(this.origin).addScaledVector(this.direction,t),di.distanceToSquared(e))}distanceSqToSegment(e,t,i,r){fu.copy(e).add(t).multiplyScalar(.5),ra.copy(t).sub(e).normalize(),sa.copy(this.origin).sub(fu);let s=e.distanceTo(t)*.5,o=-this.direction.dot(ra),a=sa.dot(this.direction),l=-sa.dot(ra),c=sa.lengthSq(),h=Math.abs(1-o*o),u,d,f,p;if(h>0)if(u=o*l-a,d=o*a-l,p=s*h,u>=0)if(d>=-p)if(d<=p){let v=1/h;u*=v,d*=v,f=u*(u+o*d+2*a)+d*(o*u+d+2*l)+c}else d=s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d=-s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;else d<=-p?(u=Math.max(0,-(-o*s+a)),d=u>0?-s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c):d<=p?(u=0,d=Math.min(Math.max(-s,-l),s),f=d*(d+2*l)+c):(u=Math.max(0,-(o*s+a)),d=u>0?s:Math.min(Math.max(-s,-l),s),f=-u*u+d*(d+2*l)+c);else d=o>0?-s:s,u=Math.max(0,-(o*d+a)),f=-u*u+d*(d+2*l)+c;return i&&i.copy(this.origin).addScaledVector(this.direction,u),r&&r.copy(fu).addScaledVector(ra,d),f}intersectSphere(e,t){if(e.radius<0)return null;di.subVectors(e.center,this.origin);let i=di.dot(this.direction),r=di.dot(di)-i*i,s=e.radius*e.radius;if(r>s)return null;let o=Math.sqrt(s-r),a=i-o,l=i+o;return l<0?null:a<0?this.at(l,t):this.at(a,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let i=-(this.origin.dot(e.normal)+e.constant)/t;return i>=0?i:null}intersectPlane(e,t){let i=this.distanceToPlane(e);return i===null?null:this.at(i,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let i,r,s,o,a,l,c=1/this.direction.x,h=1/this.direction.y,u=1/this.direction.z,d=this.origin;return c>=0?(i=(e.min.x-d.x)*c,r=(e.max.x-d.x)*c):(i=(e.max.x-d.x)*c,r=(e.min.x-d.x)*c),h>=0?(s=(e.min.y-d.y)*h,o=(e.max.y-d.y)*h):(s=(e.max.y-d.y)*h,o=(e.min.y-d.y)*h),i>o||s>r||((s>i||isNaN(i))&&(i=s),(o<r||isNaN(r))&&(r=o),u>=0?(a=(e.min.z-d.z)*u,l=(e.max.z-d.z)*u):(a=(e.max.z-d.z)*u,l=(e.min.z-d.z)*u),i>l||a>r)||((a>i||i!==i)&&(i=a),(l<r||r!==r)&&(r=l),r<0)?null:this.at(i>=0?i:r,t)}intersectsBox(e){return this.intersectBox(e,di)!==null}intersectTriangle(e,t,i,r,s){let o=this.origin,a=this.direction,l=a.x,c=a.y,h=a.z,u=e.x-o.x,d=e.y-o.y,f=e.z-o.z,p=t.x-o.x,v=t.y-o.y,m=t.z-o.z,g=i.x-o.x,x=i.y-o.y,S=i.z-o.z,w=Math.abs(l),E=Math.abs(c),M=Math.abs(h),_,A,N,I,O,z,D,V,H,Z,k,J;if(w>=E&&w>=M?(N=l,z=u,H=p,J=g,l>=0?(_=c,A=h,I=d,O=f,D=v,V=m,Z=x,k=S):(_=h,A=c,I=f,O=d,D=m,V=v,Z=S,k=x)):E>=M?(N=c,z=d,H=v,J=x,c>=0?(_=h,A=l,I=f,O=u,D=m,V=p,Z=S,k=g):(_=l,A=h,I=u,O=f,D=p,V=m,Z=g,k=S)):(N=h,z=f,H=m,J=S,h>=0?(_=l,A=c,I=u,O=d,D=p,V=v,Z=g,k=x):(_=c,A=l,I=d,O=u,D=v,V=p,Z=x,k=g)),N===0)return null;let G=_/N,q=A/N,ue=1/N,xe=I-G*z,Ge=O-q*z,K=D-G*H,ge=V-q*H,be=Z-G*J,Re=k-q*J,ve=be*ge-Re*K,Be=xe*Re-Ge*be,_t=K*Ge-ge*xe;if(r){if(ve<0||Be<0||_t<0)return null}else if((ve<0||Be<0||_t<0)&&(ve>0||Be>0||_t>0))return null;let Ie=ve+Be+_t;if(Ie===0)return null;let tt=ue*(ve*z+Be*H+_t*J);return(Ie>0?tt<0:tt>0)?null:this.at(tt/Ie,s)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},ka=class extends mi{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new qe(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Kn,this.combine=Lu,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},Op=new de,Ji=new gi,oa=new kt,Fp=new C,aa=new C,la=new C,ca=new C,Up=new C,Vp=new C,Bp=new C,ha=new Oe,ua=new Oe,da=new Oe,pu=new Fe,fa=new Fe,kp=new C,pa=new C,Lt=class extends Sn{constructor(e=new hn,t=new ka){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,i=Object.keys(t);if(i.length>0){let r=t[i[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,i){let r=this.geometry,s=r.attributes[e],o=r.morphAttributes[e],a=r.morphTargetsRelative;i.fromBufferAttribute(s,t);let l=this.morphTargetInfluences;if(o&&l){fa.setScalar(0);for(let c=0,h=o.length;c<h;c++){let u=l[c];u!==0&&(pu.fromBufferAttribute(o[c],t),a?fa.addScaledVector(pu,u):fa.addScaledVector(pu.sub(i),u))}i.add(fa)}return i}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,r=this.material,s=this.matrixWorld;r!==void 0&&(i.boundingSphere===null&&i.computeBoundingSphere(),oa.copy(i.boundingSphere),oa.applyMatrix4(s),Ji.copy(e.ray).recast(e.near),!(oa.containsPoint(Ji.origin)===!1&&(Ji.intersectSphere(oa,Fp)===null||Ji.origin.distanceToSquared(Fp)>(e.far-e.near)**2))&&(Op.copy(s).invert(),Ji.copy(e.ray).applyMatrix4(Op),!(i.boundingBox!==null&&Ji.intersectsBox(i.boundingBox)===!1)&&this._computeIntersections(e,t,Ji)))}_computeIntersections(e,t,i){let r,s=this.geometry,o=this.material,a=s.index,l=s.attributes.position,c=s.attributes.uv,h=s.attributes.uv1,u=s.attributes.normal,d=s.groups,f=s.drawRange;if(a!==null)if(Array.isArray(o))for(let p=0,v=d.length;p<v;p++){let m=d[p],g=o[m.materialIndex],x=Math.max(m.start,f.start),S=Math.min(a.count,Math.min(m.start+m.count,f.start+f.count));for(let w=x,E=S;w<E;w+=3){let M=a.getX(w),_=a.getX(w+1),A=a.getX(w+2);r=ma(this,g,e,i,c,h,u,M,_,A),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=m.materialIndex,t.push(r))}}else{let p=Math.max(0,f.start),v=Math.min(a.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let x=a.getX(m),S=a.getX(m+1),w=a.getX(m+2);r=ma(this,o,e,i,c,h,u,x,S,w),r&&(r.faceIndex=Math.floor(m/3),t.push(r))}}else if(l!==void 0)if(Array.isArray(o))for(let p=0,v=d.length;p<v;p++){let m=d[p],g=o[m.materialIndex],x=Math.max(m.start,f.start),S=Math.min(l.count,Math.min(m.start+m.count,f.start+f.count));for(let w=x,E=S;w<E;w+=3){let M=w,_=w+1,A=w+2;r=ma(this,g,e,i,c,h,u,M,_,A),r&&(r.faceIndex=Math.floor(w/3),r.face.materialIndex=m.materialIndex,t.push(r))}}else{let p=Math.max(0,f.start),v=Math.min(l.count,f.start+f.count);for(let m=p,g=v;m<g;m+=3){let x=m,S=m+1,w=m+2;r=ma(this,o,e,i,c,h,u,x,S,w),r&&(r.faceIndex=Math.floor(m/3),t.push(r))}}}};function oy(n,e,t,i,r,s,o,a){let l;if(e.side===Kt?l=i.intersectTriangle(o,s,r,!0,a):l=i.intersectTriangle(r,s,o,e.side===Ni,a),l===null)return null;pa.copy(a),pa.applyMatrix4(n.matrixWorld);let c=t.ray.origin.distanceTo(pa);return c<t.near||c>t.far?null:{distance:c,point:pa.clone(),object:n}}function ma(n,e,t,i,r,s,o,a,l,c){n.getVertexAttribute("position",a,aa),n.getVertexAttribute("position",l,la),n.getVertexAttribute("position",c,ca);let h=oy(n,e,t,i,aa,la,ca,kp);if(h){let u=new C;Nn.getBarycoord(kp,aa,la,ca,u),r&&(n.getVertexAttribute("uv",a,ha),n.getVertexAttribute("uv",l,ua),n.getVertexAttribute("uv",c,da),h.uv=new Oe().addScaledVector(ha,u.x).addScaledVector(ua,u.y).addScaledVector(da,u.z)),s&&(n.getVertexAttribute("uv1",a,ha),n.getVertexAttribute("uv1",l,ua),n.getVertexAttribute("uv1",c,da),h.uv1=new Oe().addScaledVector(ha,u.x).addScaledVector(ua,u.y).addScaledVector(da,u.z)),o&&(n.getVertexAttribute("normal",a,Up),n.getVertexAttribute("normal",l,Vp),n.getVertexAttribute("normal",c,Bp),h.normal=new C().addScaledVector(Up,u.x).addScaledVector(Vp,u.y).addScaledVector(Bp,u.z),h.normal.dot(i.direction)>0&&h.normal.multiplyScalar(-1));let d={a,b:l,c,normal:new C,materialIndex:0};Nn.getNormal(aa,la,ca,d.normal),h.face=d,h.barycoord=u}return h}var en=class extends Bt{constructor(e=null,t=1,i=1,r,s,o,a,l,c=rt,h=rt,u,d){super(null,o,a,l,c,h,r,s,u,d),this.isDataTexture=!0,this.image={data:e,width:t,height:i},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}};var Qi=new kt,ay=new Oe(.5,.5),ga=new C,ir=class{constructor(e=new ln,t=new ln,i=new ln,r=new ln,s=new ln,o=new ln){this.planes=[e,t,i,r,s,o]}set(e,t,i,r,s,o){let a=this.planes;return a[0].copy(e),a[1].copy(t),a[2].copy(i),a[3].copy(r),a[4].copy(s),a[5].copy(o),this}copy(e){let t=this.planes;for(let i=0;i<6;i++)t[i].copy(e.planes[i]);return this}setFromProjectionMatrix(e,t=wn,i=!1){let r=this.planes,s=e.elements,o=s[0],a=s[1],l=s[2],c=s[3],h=s[4],u=s[5],d=s[6],f=s[7],p=s[8],v=s[9],m=s[10],g=s[11],x=s[12],S=s[13],w=s[14],E=s[15];if(r[0].setComponents(c-o,f-h,g-p,E-x).normalize(),r[1].setComponents(c+o,f+h,g+p,E+x).normalize(),r[2].setComponents(c+a,f+u,g+v,E+S).normalize(),r[3].setComponents(c-a,f-u,g-v,E-S).normalize(),i)r[4].setComponents(l,d,m,w).normalize(),r[5].setComponents(c-l,f-d,g-m,E-w).normalize();else if(r[4].setComponents(c-l,f-d,g-m,E-w).normalize(),t===wn)r[5].setComponents(c+l,f+d,g+m,E+w).normalize();else if(t===Vs)r[5].setComponents(l,d,m,w).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),Qi.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),Qi.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(Qi)}intersectsSprite(e){Qi.center.set(0,0,0);let t=ay.distanceTo(e.center);return Qi.radius=.7071067811865476+t,Qi.applyMatrix4(e.matrixWorld),this.intersectsSphere(Qi)}intersectsSphere(e){let t=this.planes,i=e.center,r=-e.radius;for(let s=0;s<6;s++)if(t[s].distanceToPoint(i)<r)return!1;return!0}intersectsBox(e){let t=this.planes;for(let i=0;i<6;i++){let r=t[i];if(ga.x=r.normal.x>0?e.max.x:e.min.x,ga.y=r.normal.y>0?e.max.y:e.min.y,ga.z=r.normal.z>0?e.max.z:e.min.z,r.distanceToPoint(ga)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let i=0;i<6;i++)if(t[i].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},zp=new de,za=class n{constructor(){this.coordinateSystem=wn,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,i=this._frustums;for(let r=0;r<t.length;r++){let s=t[r];zp.multiplyMatrices(s.projectionMatrix,s.matrixWorldInverse),i[r]===void 0&&(i[r]=new ir),i[r].setFromProjectionMatrix(zp,s.coordinateSystem,s.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let i=0;i<this._count;i++)if(t[i].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,i=e._frustums;for(let r=0;r<e._count;r++)t[r]===void 0&&(t[r]=new ir),t[r].copy(i[r]);return this._count=e._count,this}clone(){return new n().copy(this)}};var Wa=class extends mi{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new qe(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},Ga=new C,Ha=new C,Wp=new de,Ls=new gi,va=new kt,mu=new C,Gp=new C,Xa=class extends Sn{constructor(e=new hn,t=new Wa){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,i=[0];for(let r=1,s=t.count;r<s;r++)Ga.fromBufferAttribute(t,r-1),Ha.fromBufferAttribute(t,r),i[r]=i[r-1],i[r]+=Ga.distanceTo(Ha);e.setAttribute("lineDistance",new Jt(i,1))}else Ce("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,r=this.matrixWorld,s=e.params.Line.threshold,o=i.drawRange;if(i.boundingSphere===null&&i.computeBoundingSphere(),va.copy(i.boundingSphere),va.applyMatrix4(r),va.radius+=s,e.ray.intersectsSphere(va)===!1)return;Wp.copy(r).invert(),Ls.copy(e.ray).applyMatrix4(Wp);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=this.isLineSegments?2:1,h=i.index,d=i.attributes.position;if(h!==null){let f=Math.max(0,o.start),p=Math.min(h.count,o.start+o.count);for(let v=f,m=p-1;v<m;v+=c){let g=h.getX(v),x=h.getX(v+1),S=_a(this,e,Ls,l,g,x,v);S&&t.push(S)}if(this.isLineLoop){let v=h.getX(p-1),m=h.getX(f),g=_a(this,e,Ls,l,v,m,p-1);g&&t.push(g)}}else{let f=Math.max(0,o.start),p=Math.min(d.count,o.start+o.count);for(let v=f,m=p-1;v<m;v+=c){let g=_a(this,e,Ls,l,v,v+1,v);g&&t.push(g)}if(this.isLineLoop){let v=_a(this,e,Ls,l,p-1,f,p-1);v&&t.push(v)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,i=Object.keys(t);if(i.length>0){let r=t[i[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function _a(n,e,t,i,r,s,o){let a=n.geometry.attributes.position;if(Ga.fromBufferAttribute(a,r),Ha.fromBufferAttribute(a,s),t.distanceSqToSegment(Ga,Ha,mu,Gp)>i)return;mu.applyMatrix4(n.matrixWorld);let c=e.ray.origin.distanceTo(mu);if(!(c<e.near||c>e.far))return{distance:c,point:Gp.clone().applyMatrix4(n.matrixWorld),index:o,face:null,faceIndex:null,barycoord:null,object:n}}var Hp=new C,Xp=new C,Hs=class extends Xa{constructor(e,t){super(e,t),this.isLineSegments=!0,this.type="LineSegments"}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,i=[];for(let r=0,s=t.count;r<s;r+=2)Hp.fromBufferAttribute(t,r),Xp.fromBufferAttribute(t,r+1),i[r]=r===0?0:i[r-1],i[r+1]=i[r]+Hp.distanceTo(Xp);e.setAttribute("lineDistance",new Jt(i,1))}else Ce("LineSegments.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}};var qa=class extends mi{constructor(e){super(),this.isPointsMaterial=!0,this.type="PointsMaterial",this.color=new qe(16777215),this.map=null,this.alphaMap=null,this.size=1,this.sizeAttenuation=!0,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.alphaMap=e.alphaMap,this.size=e.size,this.sizeAttenuation=e.sizeAttenuation,this.fog=e.fog,this}},qp=new de,wu=new gi,xa=new kt,ya=new C,rr=class extends Sn{constructor(e=new hn,t=new qa){super(),this.isPoints=!0,this.type="Points",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let i=this.geometry,r=this.matrixWorld,s=e.params.Points.threshold,o=i.drawRange;if(i.boundingSphere===null&&i.computeBoundingSphere(),xa.copy(i.boundingSphere),xa.applyMatrix4(r),xa.radius+=s,e.ray.intersectsSphere(xa)===!1)return;qp.copy(r).invert(),wu.copy(e.ray).applyMatrix4(qp);let a=s/r.getMaxScaleOnAxis(),l=a*a,c=i.index,u=i.attributes.position;if(c!==null){let d=Math.max(0,o.start),f=Math.min(c.count,o.start+o.count);for(let p=d,v=f;p<v;p++){let m=c.getX(p);ya.fromBufferAttribute(u,m),Yp(ya,m,l,r,e,t,this)}}else{let d=Math.max(0,o.start),f=Math.min(u.count,o.start+o.count);for(let p=d,v=f;p<v;p++)ya.fromBufferAttribute(u,p),Yp(ya,p,l,r,e,t,this)}}updateMorphTargets(){let t=this.geometry.morphAttributes,i=Object.keys(t);if(i.length>0){let r=t[i[0]];if(r!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let s=0,o=r.length;s<o;s++){let a=r[s].name||String(s);this.morphTargetInfluences.push(0),this.morphTargetDictionary[a]=s}}}}};function Yp(n,e,t,i,r,s,o){let a=wu.distanceSqToPoint(n);if(a<t){let l=new C;wu.closestPointToPoint(n,l),l.applyMatrix4(i);let c=r.ray.origin.distanceTo(l);if(c<r.near||c>r.far)return;s.push({distance:c,distanceToRay:Math.sqrt(a),point:l,index:e,face:null,faceIndex:null,barycoord:null,object:o})}}var Xs=class extends Bt{constructor(e=[],t=_i,i,r,s,o,a,l,c,h){super(e,t,i,r,s,o,a,l,c,h),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var On=class extends Bt{constructor(e,t,i=fn,r,s,o,a=rt,l=rt,c,h=bn,u=1){if(h!==bn&&h!==ei)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:u};super(d,r,s,o,a,l,h,i,c),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new zr(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},qs=class extends On{constructor(e,t=fn,i=_i,r,s,o=rt,a=rt,l,c=bn){let h={width:e,height:e,depth:1},u=[h,h,h,h,h,h];super(e,e,t,i,r,s,o,a,l,c),this.image=u,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},Ys=class extends Bt{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Gr=class n extends hn{constructor(e=1,t=1,i=1,r=1,s=1,o=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:i,widthSegments:r,heightSegments:s,depthSegments:o};let a=this;r=Math.floor(r),s=Math.floor(s),o=Math.floor(o);let l=[],c=[],h=[],u=[],d=0,f=0;p("z","y","x",-1,-1,i,t,e,o,s,0),p("z","y","x",1,-1,i,t,-e,o,s,1),p("x","z","y",1,1,e,i,t,r,o,2),p("x","z","y",1,-1,e,i,-t,r,o,3),p("x","y","z",1,-1,e,t,i,r,s,4),p("x","y","z",-1,-1,e,t,-i,r,s,5),this.setIndex(l),this.setAttribute("position",new Jt(c,3)),this.setAttribute("normal",new Jt(h,3)),this.setAttribute("uv",new Jt(u,2));function p(v,m,g,x,S,w,E,M,_,A,N){let I=w/_,O=E/A,z=w/2,D=E/2,V=M/2,H=_+1,Z=A+1,k=0,J=0,G=new C;for(let q=0;q<Z;q++){let ue=q*O-D;for(let xe=0;xe<H;xe++){let Ge=xe*I-z;G[v]=Ge*x,G[m]=ue*S,G[g]=V,c.push(G.x,G.y,G.z),G[v]=0,G[m]=0,G[g]=M>0?1:-1,h.push(G.x,G.y,G.z),u.push(xe/_),u.push(1-q/A),k+=1}}for(let q=0;q<A;q++)for(let ue=0;ue<_;ue++){let xe=d+ue+H*q,Ge=d+ue+H*(q+1),K=d+(ue+1)+H*(q+1),ge=d+(ue+1)+H*q;l.push(xe,Ge,ge),l.push(Ge,K,ge),J+=6}a.addGroup(f,J,N),f+=J,d+=k}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};function ly(n,e,t=2){let i=e&&e.length,r=i?e[0]*t:n.length,s=Bm(n,0,r,t,!0),o=[];if(!s||s.next===s.prev)return o;let a,l,c;if(i&&(s=fy(n,e,s,t)),n.length>80*t){a=n[0],l=n[1];let h=a,u=l;for(let d=t;d<r;d+=t){let f=n[d],p=n[d+1];f<a&&(a=f),p<l&&(l=p),f>h&&(h=f),p>u&&(u=p)}c=Math.max(h-a,u-l),c=c!==0?32767/c:0}return $s(s,o,t,a,l,c,0),o}function Bm(n,e,t,i,r){let s;if(r===My(n,e,t,i)>0)for(let o=e;o<t;o+=i)s=$p(o/i|0,n[o],n[o+1],s);else for(let o=t-i;o>=e;o-=i)s=$p(o/i|0,n[o],n[o+1],s);return s&&Hr(s,s.next)&&(Zs(s),s=s.next),s}function sr(n,e){if(!n)return n;e||(e=n);let t=n,i;do if(i=!1,!t.steiner&&(Hr(t,t.next)||dt(t.prev,t,t.next)===0)){if(Zs(t),t=e=t.prev,t===t.next)break;i=!0}else t=t.next;while(i||t!==e);return e}function $s(n,e,t,i,r,s,o){if(!n)return;!o&&s&&_y(n,i,r,s);let a=n;for(;n.prev!==n.next;){let l=n.prev,c=n.next;if(s?hy(n,i,r,s):cy(n)){e.push(l.i,n.i,c.i),Zs(n),n=c.next,a=c.next;continue}if(n=c,n===a){o?o===1?(n=uy(sr(n),e),$s(n,e,t,i,r,s,2)):o===2&&dy(n,e,t,i,r,s):$s(sr(n),e,t,i,r,s,1);break}}}function cy(n){let e=n.prev,t=n,i=n.next;if(dt(e,t,i)>=0)return!1;let r=e.x,s=t.x,o=i.x,a=e.y,l=t.y,c=i.y,h=Math.min(r,s,o),u=Math.min(a,l,c),d=Math.max(r,s,o),f=Math.max(a,l,c),p=i.next;for(;p!==e;){if(p.x>=h&&p.x<=d&&p.y>=u&&p.y<=f&&Ds(r,a,s,l,o,c,p.x,p.y)&&dt(p.prev,p,p.next)>=0)return!1;p=p.next}return!0}function hy(n,e,t,i){let r=n.prev,s=n,o=n.next;if(dt(r,s,o)>=0)return!1;let a=r.x,l=s.x,c=o.x,h=r.y,u=s.y,d=o.y,f=Math.min(a,l,c),p=Math.min(h,u,d),v=Math.max(a,l,c),m=Math.max(h,u,d),g=bu(f,p,e,t,i),x=bu(v,m,e,t,i),S=n.prevZ,w=n.nextZ;for(;S&&S.z>=g&&w&&w.z<=x;){if(S.x>=f&&S.x<=v&&S.y>=p&&S.y<=m&&S!==r&&S!==o&&Ds(a,h,l,u,c,d,S.x,S.y)&&dt(S.prev,S,S.next)>=0||(S=S.prevZ,w.x>=f&&w.x<=v&&w.y>=p&&w.y<=m&&w!==r&&w!==o&&Ds(a,h,l,u,c,d,w.x,w.y)&&dt(w.prev,w,w.next)>=0))return!1;w=w.nextZ}for(;S&&S.z>=g;){if(S.x>=f&&S.x<=v&&S.y>=p&&S.y<=m&&S!==r&&S!==o&&Ds(a,h,l,u,c,d,S.x,S.y)&&dt(S.prev,S,S.next)>=0)return!1;S=S.prevZ}for(;w&&w.z<=x;){if(w.x>=f&&w.x<=v&&w.y>=p&&w.y<=m&&w!==r&&w!==o&&Ds(a,h,l,u,c,d,w.x,w.y)&&dt(w.prev,w,w.next)>=0)return!1;w=w.nextZ}return!0}function uy(n,e){let t=n;do{let i=t.prev,r=t.next.next;!Hr(i,r)&&zm(i,t,t.next,r)&&Ks(i,r)&&Ks(r,i)&&(e.push(i.i,t.i,r.i),Zs(t),Zs(t.next),t=n=r),t=t.next}while(t!==n);return sr(t)}function dy(n,e,t,i,r,s){let o=n;do{let a=o.next.next;for(;a!==o.prev;){if(o.i!==a.i&&wy(o,a)){let l=Wm(o,a);o=sr(o,o.next),l=sr(l,l.next),$s(o,e,t,i,r,s,0),$s(l,e,t,i,r,s,0);return}a=a.next}o=o.next}while(o!==n)}function fy(n,e,t,i){let r=[];for(let s=0,o=e.length;s<o;s++){let a=e[s]*i,l=s<o-1?e[s+1]*i:n.length,c=Bm(n,a,l,i,!1);c===c.next&&(c.steiner=!0),r.push(yy(c))}r.sort(py);for(let s=0;s<r.length;s++)t=my(r[s],t);return t}function py(n,e){let t=n.x-e.x;if(t===0&&(t=n.y-e.y,t===0)){let i=(n.next.y-n.y)/(n.next.x-n.x),r=(e.next.y-e.y)/(e.next.x-e.x);t=i-r}return t}function my(n,e){let t=gy(n,e);if(!t)return e;let i=Wm(t,n);return sr(i,i.next),sr(t,t.next)}function gy(n,e){let t=e,i=n.x,r=n.y,s=-1/0,o;if(Hr(n,t))return t;do{if(Hr(n,t.next))return t.next;if(r<=t.y&&r>=t.next.y&&t.next.y!==t.y){let u=t.x+(r-t.y)*(t.next.x-t.x)/(t.next.y-t.y);if(u<=i&&u>s&&(s=u,o=t.x<t.next.x?t:t.next,u===i))return o}t=t.next}while(t!==e);if(!o)return null;let a=o,l=o.x,c=o.y,h=1/0;t=o;do{if(i>=t.x&&t.x>=l&&i!==t.x&&km(r<c?i:s,r,l,c,r<c?s:i,r,t.x,t.y)){let u=Math.abs(r-t.y)/(i-t.x);Ks(t,n)&&(u<h||u===h&&(t.x>o.x||t.x===o.x&&vy(o,t)))&&(o=t,h=u)}t=t.next}while(t!==a);return o}function vy(n,e){return dt(n.prev,n,e.prev)<0&&dt(e.next,n,n.next)<0}function _y(n,e,t,i){let r=n;do r.z===0&&(r.z=bu(r.x,r.y,e,t,i)),r.prevZ=r.prev,r.nextZ=r.next,r=r.next;while(r!==n);r.prevZ.nextZ=null,r.prevZ=null,xy(r)}function xy(n){let e,t=1;do{let i=n,r;n=null;let s=null;for(e=0;i;){e++;let o=i,a=0;for(let c=0;c<t&&(a++,o=o.nextZ,!!o);c++);let l=t;for(;a>0||l>0&&o;)a!==0&&(l===0||!o||i.z<=o.z)?(r=i,i=i.nextZ,a--):(r=o,o=o.nextZ,l--),s?s.nextZ=r:n=r,r.prevZ=s,s=r;i=o}s.nextZ=null,t*=2}while(e>1);return n}function bu(n,e,t,i,r){return n=(n-t)*r|0,e=(e-i)*r|0,n=(n|n<<8)&16711935,n=(n|n<<4)&252645135,n=(n|n<<2)&858993459,n=(n|n<<1)&1431655765,e=(e|e<<8)&16711935,e=(e|e<<4)&252645135,e=(e|e<<2)&858993459,e=(e|e<<1)&1431655765,n|e<<1}function yy(n){let e=n,t=n;do(e.x<t.x||e.x===t.x&&e.y<t.y)&&(t=e),e=e.next;while(e!==n);return t}function km(n,e,t,i,r,s,o,a){return(r-o)*(e-a)>=(n-o)*(s-a)&&(n-o)*(i-a)>=(t-o)*(e-a)&&(t-o)*(s-a)>=(r-o)*(i-a)}function Ds(n,e,t,i,r,s,o,a){return!(n===o&&e===a)&&km(n,e,t,i,r,s,o,a)}function wy(n,e){return n.next.i!==e.i&&n.prev.i!==e.i&&!by(n,e)&&(Ks(n,e)&&Ks(e,n)&&Sy(n,e)&&(dt(n.prev,n,e.prev)||dt(n,e.prev,e))||Hr(n,e)&&dt(n.prev,n,n.next)>0&&dt(e.prev,e,e.next)>0)}function dt(n,e,t){return(e.y-n.y)*(t.x-e.x)-(e.x-n.x)*(t.y-e.y)}function Hr(n,e){return n.x===e.x&&n.y===e.y}function zm(n,e,t,i){let r=ba(dt(n,e,t)),s=ba(dt(n,e,i)),o=ba(dt(t,i,n)),a=ba(dt(t,i,e));return!!(r!==s&&o!==a||r===0&&wa(n,t,e)||s===0&&wa(n,i,e)||o===0&&wa(t,n,i)||a===0&&wa(t,e,i))}function wa(n,e,t){return e.x<=Math.max(n.x,t.x)&&e.x>=Math.min(n.x,t.x)&&e.y<=Math.max(n.y,t.y)&&e.y>=Math.min(n.y,t.y)}function ba(n){return n>0?1:n<0?-1:0}function by(n,e){let t=n;do{if(t.i!==n.i&&t.next.i!==n.i&&t.i!==e.i&&t.next.i!==e.i&&zm(t,t.next,n,e))return!0;t=t.next}while(t!==n);return!1}function Ks(n,e){return dt(n.prev,n,n.next)<0?dt(n,e,n.next)>=0&&dt(n,n.prev,e)>=0:dt(n,e,n.prev)<0||dt(n,n.next,e)<0}function Sy(n,e){let t=n,i=!1,r=(n.x+e.x)/2,s=(n.y+e.y)/2;do t.y>s!=t.next.y>s&&t.next.y!==t.y&&r<(t.next.x-t.x)*(s-t.y)/(t.next.y-t.y)+t.x&&(i=!i),t=t.next;while(t!==n);return i}function Wm(n,e){let t=Su(n.i,n.x,n.y),i=Su(e.i,e.x,e.y),r=n.next,s=e.prev;return n.next=e,e.prev=n,t.next=r,r.prev=t,i.next=t,t.prev=i,s.next=i,i.prev=s,i}function $p(n,e,t,i){let r=Su(n,e,t);return i?(r.next=i.next,r.prev=i,i.next.prev=r,i.next=r):(r.prev=r,r.next=r),r}function Zs(n){n.next.prev=n.prev,n.prev.next=n.next,n.prevZ&&(n.prevZ.nextZ=n.nextZ),n.nextZ&&(n.nextZ.prevZ=n.prevZ)}function Su(n,e,t){return{i:n,x:e,y:t,prev:null,next:null,z:0,prevZ:null,nextZ:null,steiner:!1}}function My(n,e,t,i){let r=0;for(let s=e,o=t-i;s<t;s+=i)r+=(n[o]-n[s])*(n[s+1]+n[o+1]),o=s;return r}var Mu=class{static triangulate(e,t,i=2){return ly(e,t,i)}},js=class n{static area(e){let t=e.length,i=0;for(let r=t-1,s=0;s<t;r=s++)i+=e[r].x*e[s].y-e[s].x*e[r].y;return i*.5}static isClockWise(e){return n.area(e)<0}static triangulateShape(e,t){let i=[],r=[],s=[];Kp(e),Zp(i,e);let o=e.length;t.forEach(Kp);for(let l=0;l<t.length;l++)r.push(o),o+=t[l].length,Zp(i,t[l]);let a=Mu.triangulate(i,r);for(let l=0;l<a.length;l+=3)s.push(a.slice(l,l+3));return s}};function Kp(n){let e=n.length;e>2&&n[e-1].equals(n[0])&&n.pop()}function Zp(n,e){for(let t=0;t<e.length;t++)n.push(e[t].x),n.push(e[t].y)}var Js=class n extends hn{constructor(e=1,t=1,i=1,r=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:i,heightSegments:r};let s=e/2,o=t/2,a=Math.floor(i),l=Math.floor(r),c=a+1,h=l+1,u=e/a,d=t/l,f=[],p=[],v=[],m=[];for(let g=0;g<h;g++){let x=g*d-o;for(let S=0;S<c;S++){let w=S*u-s;p.push(w,-x,0),v.push(0,0,1),m.push(S/a),m.push(1-g/l)}}for(let g=0;g<l;g++)for(let x=0;x<a;x++){let S=x+c*g,w=x+c*(g+1),E=x+1+c*(g+1),M=x+1+c*g;f.push(S,w,M),f.push(w,E,M)}this.setIndex(f),this.setAttribute("position",new Jt(p,3)),this.setAttribute("normal",new Jt(v,3)),this.setAttribute("uv",new Jt(m,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new n(e.width,e.height,e.widthSegments,e.heightSegments)}};function cr(n){let e={};for(let t in n){e[t]={};for(let i in n[t]){let r=n[t][i];if(jp(r))r.isRenderTargetTexture?(Ce("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][i]=null):e[t][i]=r.clone();else if(Array.isArray(r))if(jp(r[0])){let s=[];for(let o=0,a=r.length;o<a;o++)s[o]=r[o].clone();e[t][i]=s}else e[t][i]=r.slice();else e[t][i]=r}}return e}function zt(n){let e={};for(let t=0;t<n.length;t++){let i=cr(n[t]);for(let r in i)e[r]=i[r]}return e}function jp(n){return n&&(n.isColor||n.isMatrix3||n.isMatrix4||n.isVector2||n.isVector3||n.isVector4||n.isTexture||n.isQuaternion)}function Ay(n){let e=[];for(let t=0;t<n.length;t++)e.push(n[t].clone());return e}function nd(n){let e=n.getRenderTarget();return e===null?n.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:Xe.workingColorSpace}var Gm={clone:cr,merge:zt},Ty=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,Ey=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Zn=class extends mi{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=Ty,this.fragmentShader=Ey,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=cr(e.uniforms),this.uniformsGroups=Ay(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let r in this.uniforms){let o=this.uniforms[r].value;o&&o.isTexture?t.uniforms[r]={type:"t",value:o.toJSON(e).uuid}:o&&o.isColor?t.uniforms[r]={type:"c",value:o.getHex()}:o&&o.isVector2?t.uniforms[r]={type:"v2",value:o.toArray()}:o&&o.isVector3?t.uniforms[r]={type:"v3",value:o.toArray()}:o&&o.isVector4?t.uniforms[r]={type:"v4",value:o.toArray()}:o&&o.isMatrix3?t.uniforms[r]={type:"m3",value:o.toArray()}:o&&o.isMatrix4?t.uniforms[r]={type:"m4",value:o.toArray()}:t.uniforms[r]={value:o}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let i={};for(let r in this.extensions)this.extensions[r]===!0&&(i[r]=!0);return Object.keys(i).length>0&&(t.extensions=i),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let i in e.uniforms){let r=e.uniforms[i];switch(this.uniforms[i]={},r.type){case"t":this.uniforms[i].value=t[r.value]||null;break;case"c":this.uniforms[i].value=new qe().setHex(r.value);break;case"v2":this.uniforms[i].value=new Oe().fromArray(r.value);break;case"v3":this.uniforms[i].value=new C().fromArray(r.value);break;case"v4":this.uniforms[i].value=new Fe().fromArray(r.value);break;case"m3":this.uniforms[i].value=new ye().fromArray(r.value);break;case"m4":this.uniforms[i].value=new de().fromArray(r.value);break;default:this.uniforms[i].value=r.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let i in e.extensions)this.extensions[i]=e.extensions[i];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},Fn=class extends Zn{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Ya=class extends mi{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=Sm,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},$a=class extends mi{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function Ir(n,e){return!n||n.constructor===e?n:typeof e.BYTES_PER_ELEMENT=="number"?new e(n):Array.prototype.slice.call(n)}function Sa(n){return n!==void 0&&n.inTangents!==void 0&&n.outTangents!==void 0}var Ii=class{constructor(e,t,i,r){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=r!==void 0?r:new t.constructor(i),this.sampleValues=t,this.valueSize=i,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,i=this._cachedIndex,r=t[i],s=t[i-1];n:{e:{let o;t:{i:if(!(e<r)){for(let a=i+2;;){if(r===void 0){if(e<s)break i;return i=t.length,this._cachedIndex=i,this.copySampleValue_(i-1)}if(i===a)break;if(s=r,r=t[++i],e<r)break e}o=t.length;break t}if(!(e>=s)){let a=t[1];e<a&&(i=2,s=a);for(let l=i-2;;){if(s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===l)break;if(r=s,s=t[--i-1],e>=s)break e}o=i,i=0;break t}break n}for(;i<o;){let a=i+o>>>1;e<t[a]?o=a:i=a+1}if(r=t[i],s=t[i-1],s===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(r===void 0)return i=t.length,this._cachedIndex=i,this.copySampleValue_(i-1)}this._cachedIndex=i,this.intervalChanged_(i,s,r)}return this.interpolate_(i,s,e,r)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,i=this.sampleValues,r=this.valueSize,s=e*r;for(let o=0;o!==r;++o)t[o]=i[s+o];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Ka=class extends Ii{constructor(e,t,i,r){super(e,t,i,r),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:_u,endingEnd:_u}}intervalChanged_(e,t,i){let r=this.parameterPositions,s=e-2,o=e+1,a=r[s],l=r[o];if(a===void 0)switch(this.getSettings_().endingStart){case xu:s=e,a=2*t-i;break;case yu:s=r.length-2,a=t+r[s]-r[s+1];break;default:s=e,a=i}if(l===void 0)switch(this.getSettings_().endingEnd){case xu:o=e,l=2*i-t;break;case yu:o=1,l=i+r[1]-r[0];break;default:o=e-1,l=t}let c=(i-t)*.5,h=this.valueSize;this._weightPrev=c/(t-a),this._weightNext=c/(l-i),this._offsetPrev=s*h,this._offsetNext=o*h}interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this._offsetPrev,u=this._offsetNext,d=this._weightPrev,f=this._weightNext,p=(i-t)/(r-t),v=p*p,m=v*p,g=-d*m+2*d*v-d*p,x=(1+d)*m+(-1.5-2*d)*v+(-.5+d)*p+1,S=(-1-f)*m+(1.5+f)*v+.5*p,w=f*m-f*v;for(let E=0;E!==a;++E)s[E]=g*o[h+E]+x*o[c+E]+S*o[l+E]+w*o[u+E];return s}},Za=class extends Ii{constructor(e,t,i,r){super(e,t,i,r)}interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=(i-t)/(r-t),u=1-h;for(let d=0;d!==a;++d)s[d]=o[c+d]*u+o[l+d]*h;return s}},ja=class extends Ii{constructor(e,t,i,r){super(e,t,i,r)}interpolate_(e){return this.copySampleValue_(e-1)}},Ja=class extends Ii{interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=e*a,c=l-a,h=this.inTangents,u=this.outTangents;if(!h||!u){let p=(i-t)/(r-t),v=1-p;for(let m=0;m!==a;++m)s[m]=o[c+m]*v+o[l+m]*p;return s}let d=a*2,f=e-1;for(let p=0;p!==a;++p){let v=o[c+p],m=o[l+p],g=f*d+p*2,x=u[g],S=u[g+1],w=e*d+p*2,E=h[w],M=h[w+1],_=Ry(i,t,x,E,r);s[p]=Hm(_,v,S,M,m)}return s}};function Hm(n,e,t,i,r){let s=1-n;return s*s*s*e+3*s*s*n*t+3*s*n*n*i+n*n*n*r}function Cy(n,e,t,i,r){let s=1-n;return 3*s*s*(t-e)+6*s*n*(i-t)+3*n*n*(r-i)}function Ry(n,e,t,i,r){let s=(n-e)/(r-e);for(let o=0;o<8;o++){let a=Hm(s,e,t,i,r)-n;if(Math.abs(a)<1e-10)break;let l=Cy(s,e,t,i,r);if(Math.abs(l)<1e-10)break;s=Math.max(0,Math.min(1,s-a/l))}return s}var un=class{constructor(e,t,i,r){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=Ir(t,this.TimeBufferType),this.values=Ir(i,this.ValueBufferType),this.setInterpolation(r||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,i;if(t.toJSON!==this.toJSON)i=t.toJSON(e);else{i={name:e.name,times:Ir(e.times,Array),values:Ir(e.values,Array)};let r=e.getInterpolation();r!==e.DefaultInterpolation&&(i.interpolation=r),Sa(e.settings)&&(i.settings={inTangents:Ir(e.settings.inTangents,Array),outTangents:Ir(e.settings.outTangents,Array)})}return i.type=e.ValueTypeName,i}InterpolantFactoryMethodDiscrete(e){return new ja(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new Za(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new Ka(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new Ja(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case Fs:t=this.InterpolantFactoryMethodDiscrete;break;case Fa:t=this.InterpolantFactoryMethodLinear;break;case Ca:t=this.InterpolantFactoryMethodSmooth;break;case vu:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let i="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(i);return Ce("KeyframeTrack:",i),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return Fs;case this.InterpolantFactoryMethodLinear:return Fa;case this.InterpolantFactoryMethodSmooth:return Ca;case this.InterpolantFactoryMethodBezier:return vu}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let i=0,r=t.length;i!==r;++i)t[i]+=e;Sa(this.settings)&&(Jp(this.settings.inTangents,e),Jp(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let i=0,r=t.length;i!==r;++i)t[i]*=e;Sa(this.settings)&&(Qp(this.settings.inTangents,e),Qp(this.settings.outTangents,e))}return this}trim(e,t){let i=this.times,r=i.length,s=0,o=r-1;for(;s!==r&&i[s]<e;)++s;for(;o!==-1&&i[o]>t;)--o;if(++o,s!==0||o!==r){s>=o&&(o=Math.max(o,1),s=o-1);let a=this.getValueSize();this.times=i.slice(s,o),this.values=this.values.slice(s*a,o*a)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(De("KeyframeTrack: Invalid value size in track.",this),e=!1);let i=this.times,r=this.values,s=i.length;s===0&&(De("KeyframeTrack: Track is empty.",this),e=!1);let o=null;for(let a=0;a!==s;a++){let l=i[a];if(typeof l=="number"&&isNaN(l)){De("KeyframeTrack: Time is not a valid number.",this,a,l),e=!1;break}if(o!==null&&o>l){De("KeyframeTrack: Out of order keys.",this,a,l,o),e=!1;break}o=l}if(r!==void 0&&Ex(r))for(let a=0,l=r.length;a!==l;++a){let c=r[a];if(isNaN(c)){De("KeyframeTrack: Value is not a valid number.",this,a,c),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),i=this.getValueSize(),r=this.getInterpolation()===Ca,s=e.length-1,o=1;for(let a=1;a<s;++a){let l=!1,c=e[a],h=e[a+1];if(c!==h&&(a!==1||c!==e[0]))if(r)l=!0;else{let u=a*i,d=u-i,f=u+i;for(let p=0;p!==i;++p){let v=t[u+p];if(v!==t[d+p]||v!==t[f+p]){l=!0;break}}}if(l){if(a!==o){e[o]=e[a];let u=a*i,d=o*i;for(let f=0;f!==i;++f)t[d+f]=t[u+f]}++o}}if(s>0){e[o]=e[s];for(let a=s*i,l=o*i,c=0;c!==i;++c)t[l+c]=t[a+c];++o}return o!==e.length?(this.times=e.slice(0,o),this.values=t.slice(0,o*i)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),i=this.constructor,r=new i(this.name,e,t);return r.createInterpolant=this.createInterpolant,Sa(this.settings)&&(r.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),r}};function Jp(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]+=e}function Qp(n,e){for(let t=0,i=n.length;t!==i;t+=2)n[t]*=e}un.prototype.ValueTypeName="";un.prototype.TimeBufferType=Float32Array;un.prototype.ValueBufferType=Float32Array;un.prototype.DefaultInterpolation=Fa;var Pi=class extends un{constructor(e,t,i){super(e,t,i)}};Pi.prototype.ValueTypeName="bool";Pi.prototype.ValueBufferType=Array;Pi.prototype.DefaultInterpolation=Fs;Pi.prototype.InterpolantFactoryMethodLinear=void 0;Pi.prototype.InterpolantFactoryMethodSmooth=void 0;var Qa=class extends un{constructor(e,t,i,r){super(e,t,i,r)}};Qa.prototype.ValueTypeName="color";var el=class extends un{constructor(e,t,i,r){super(e,t,i,r)}};el.prototype.ValueTypeName="number";var tl=class extends Ii{constructor(e,t,i,r){super(e,t,i,r)}interpolate_(e,t,i,r){let s=this.resultBuffer,o=this.sampleValues,a=this.valueSize,l=(i-t)/(r-t),c=e*a;for(let h=c+a;c!==h;c+=4)Qt.slerpFlat(s,0,o,c-a,o,c,l);return s}},Qs=class extends un{constructor(e,t,i,r){super(e,t,i,r)}InterpolantFactoryMethodLinear(e){return new tl(this.times,this.values,this.getValueSize(),e)}};Qs.prototype.ValueTypeName="quaternion";Qs.prototype.InterpolantFactoryMethodSmooth=void 0;var Li=class extends un{constructor(e,t,i){super(e,t,i)}};Li.prototype.ValueTypeName="string";Li.prototype.ValueBufferType=Array;Li.prototype.DefaultInterpolation=Fs;Li.prototype.InterpolantFactoryMethodLinear=void 0;Li.prototype.InterpolantFactoryMethodSmooth=void 0;var nl=class extends un{constructor(e,t,i,r){super(e,t,i,r)}};nl.prototype.ValueTypeName="vector";var il=class{constructor(e,t,i){let r=this,s=!1,o=0,a=0,l,c=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=i,this._abortController=null,this.itemStart=function(h){a++,s===!1&&r.onStart!==void 0&&r.onStart(h,o,a),s=!0},this.itemEnd=function(h){o++,r.onProgress!==void 0&&r.onProgress(h,o,a),o===a&&(s=!1,r.onLoad!==void 0&&r.onLoad())},this.itemError=function(h){r.onError!==void 0&&r.onError(h)},this.resolveURL=function(h){return h=h.normalize("NFC"),l?l(h):h},this.setURLModifier=function(h){return l=h,this},this.addHandler=function(h,u){return c.push(h,u),this},this.removeHandler=function(h){let u=c.indexOf(h);return u!==-1&&c.splice(u,2),this},this.getHandler=function(h){for(let u=0,d=c.length;u<d;u+=2){let f=c[u],p=c[u+1];if(f.global&&(f.lastIndex=0),f.test(h))return p}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},Xm=new il,rl=class{constructor(e){this.manager=e!==void 0?e:Xm,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let i=this;return new Promise(function(r,s){i.load(e,r,t,s)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};rl.DEFAULT_MATERIAL_NAME="__DEFAULT";var Ma=new C,Aa=new Qt,qn=new C,Dt=class extends Sn{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new de,this.projectionMatrix=new de,this.projectionMatrixInverse=new de,this.coordinateSystem=wn,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(Ma,Aa,qn),qn.x===1&&qn.y===1&&qn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Ma,Aa,qn.set(1,1,1)).invert()}updateWorldMatrix(e,t,i=!1){let r=super.updateWorldMatrix(e,t,i);return this.matrixWorld.decompose(Ma,Aa,qn),qn.x===1&&qn.y===1&&qn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(Ma,Aa,qn.set(1,1,1)).invert(),r}clone(){return new this.constructor().copy(this)}},Ci=new C,em=new Oe,tm=new Oe,cn=class extends Dt{constructor(e=50,t=1,i=.1,r=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=i,this.far=r,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=kr*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(Ns*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return kr*2*Math.atan(Math.tan(Ns*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,i){Ci.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(Ci.x,Ci.y).multiplyScalar(-e/Ci.z),Ci.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),i.set(Ci.x,Ci.y).multiplyScalar(-e/Ci.z)}getViewSize(e,t){return this.getViewBounds(e,em,tm),t.subVectors(tm,em)}setViewOffset(e,t,i,r,s,o){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(Ns*.5*this.fov)/this.zoom,i=2*t,r=this.aspect*i,s=-.5*r,o=this.view;if(this.view!==null&&this.view.enabled){let l=o.fullWidth,c=o.fullHeight;s+=o.offsetX*r/l,t-=o.offsetY*i/c,r*=o.width/l,i*=o.height/c}let a=this.filmOffset;a!==0&&(s+=e*a/this.getFilmWidth()),this.projectionMatrix.makePerspective(s,s+r,t,t-i,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var sl=class extends Dt{constructor(e=-1,t=1,i=1,r=-1,s=.1,o=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=i,this.bottom=r,this.near=s,this.far=o,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,i,r,s,o){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=i,this.view.offsetY=r,this.view.width=s,this.view.height=o,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),i=(this.right+this.left)/2,r=(this.top+this.bottom)/2,s=i-e,o=i+e,a=r+t,l=r-t;if(this.view!==null&&this.view.enabled){let c=(this.right-this.left)/this.view.fullWidth/this.zoom,h=(this.top-this.bottom)/this.view.fullHeight/this.zoom;s+=c*this.view.offsetX,o=s+c*this.view.width,a-=h*this.view.offsetY,l=a-h*this.view.height}this.projectionMatrix.makeOrthographic(s,o,a,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}};var or=class extends hn{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}};var Pr=-90,Lr=1,Xr=class extends Sn{constructor(e,t,i){super(),this.type="CubeCamera",this.renderTarget=i,this.coordinateSystem=null,this.activeMipmapLevel=0;let r=new cn(Pr,Lr,e,t);r.layers=this.layers,this.add(r);let s=new cn(Pr,Lr,e,t);s.layers=this.layers,this.add(s);let o=new cn(Pr,Lr,e,t);o.layers=this.layers,this.add(o);let a=new cn(Pr,Lr,e,t);a.layers=this.layers,this.add(a);let l=new cn(Pr,Lr,e,t);l.layers=this.layers,this.add(l);let c=new cn(Pr,Lr,e,t);c.layers=this.layers,this.add(c)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[i,r,s,o,a,l]=t;for(let c of t)this.remove(c);if(e===wn)i.up.set(0,1,0),i.lookAt(1,0,0),r.up.set(0,1,0),r.lookAt(-1,0,0),s.up.set(0,0,-1),s.lookAt(0,1,0),o.up.set(0,0,1),o.lookAt(0,-1,0),a.up.set(0,1,0),a.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===Vs)i.up.set(0,-1,0),i.lookAt(-1,0,0),r.up.set(0,-1,0),r.lookAt(1,0,0),s.up.set(0,0,1),s.lookAt(0,1,0),o.up.set(0,0,-1),o.lookAt(0,-1,0),a.up.set(0,-1,0),a.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let c of t)this.add(c),c.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:i,activeMipmapLevel:r}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[s,o,a,l,c,h]=this.children,u=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),p=e.xr.enabled;e.xr.enabled=!1;let v=i.texture.mipmapsAutoUpdate;i.texture.mipmapsAutoUpdate=!1;let m=!1;e.isWebGLRenderer===!0?m=e.state.buffers.depth.getReversed():m=e.reversedDepthBuffer,e.setRenderTarget(i,0,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(i,1,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(i,2,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,a),e.setRenderTarget(i,3,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(i,4,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),i.texture.mipmapsAutoUpdate=v,e.setRenderTarget(i,5,r),m&&e.autoClear===!1&&e.clearDepth(),e.render(t,h),e.setRenderTarget(u,d,f),e.xr.enabled=p,i.texture.needsPMREMUpdate=!0}},ol=class extends cn{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var id="\\[\\]\\.:\\/",Iy=new RegExp("["+id+"]","g"),rd="[^"+id+"]",Py="[^"+id.replace("\\.","")+"]",Ly=/((?:WC+[\/:])*)/.source.replace("WC",rd),Dy=/(WCOD+)?/.source.replace("WCOD",Py),Ny=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",rd),Oy=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",rd),Fy=new RegExp("^"+Ly+Dy+Ny+Oy+"$"),Uy=["material","materials","bones","map"],Ta=["__proto__","constructor","prototype"],Au=class{constructor(e,t,i){let r=i||at.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,r)}getValue(e,t){this.bind();let i=this._targetGroup.nCachedObjects_,r=this._bindings[i];r!==void 0&&r.getValue(e,t)}setValue(e,t){let i=this._bindings;for(let r=this._targetGroup.nCachedObjects_,s=i.length;r!==s;++r)i[r].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,i=e.length;t!==i;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,i=e.length;t!==i;++t)e[t].unbind()}},at=class n{constructor(e,t,i){this.path=t,this.parsedPath=i||n.parseTrackName(t),this.node=n.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,i){return e&&e.isAnimationObjectGroup?new n.Composite(e,t,i):new n(e,t,i)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(Iy,"")}static parseTrackName(e){let t=Fy.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let i={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},r=i.nodeName&&i.nodeName.lastIndexOf(".");if(r!==void 0&&r!==-1){let s=i.nodeName.substring(r+1);Uy.indexOf(s)!==-1&&(i.nodeName=i.nodeName.substring(0,r),i.objectName=s)}if(i.propertyName===null||i.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return i}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let i=e.skeleton.getBoneByName(t);if(i!==void 0)return i}if(e.children){let i=function(s){for(let o=0;o<s.length;o++){let a=s[o];if(a.name===t||a.uuid===t)return a;let l=i(a.children);if(l)return l}return null},r=i(e.children);if(r)return r}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)e[t++]=i[r]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let i=this.resolvedProperty;for(let r=0,s=i.length;r!==s;++r)i[r]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,i=t.objectName,r=t.propertyName,s=t.propertyIndex;if(e||(e=n.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Ce("PropertyBinding: No target node found for track: "+this.path+".");return}if(Ta.includes(i)||Ta.includes(t.objectIndex)||Ta.includes(r)||Ta.includes(s)){De("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(i){let c=t.objectIndex;switch(i){case"materials":if(!e.material){De("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){De("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){De("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let h=0;h<e.length;h++)if(e[h].name===c){c=h;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){De("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){De("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[i]===void 0){De("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[i]}if(c!==void 0){if(e[c]===void 0){De("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[c]}}let o=e[r];if(o===void 0){let c=t.nodeName;De("PropertyBinding: Trying to update property for track: "+c+"."+r+" but it wasn't found.",e);return}let a=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?a=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(a=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(s!==void 0){if(r==="morphTargetInfluences"){if(!e.geometry){De("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){De("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[s]!==void 0&&(s=e.morphTargetDictionary[s])}if(o[s]===void 0){De("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=o,this.propertyIndex=s}else o.fromArray!==void 0&&o.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=o):Array.isArray(o)?(l=this.BindingType.EntireArray,this.resolvedProperty=o):this.propertyName=r;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][a]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};at.Composite=Au;at.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};at.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};at.prototype.GetterByBindingType=[at.prototype._getValue_direct,at.prototype._getValue_array,at.prototype._getValue_arrayElement,at.prototype._getValue_toArray];at.prototype.SetterByBindingTypeAndVersioning=[[at.prototype._setValue_direct,at.prototype._setValue_direct_setNeedsUpdate,at.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[at.prototype._setValue_array,at.prototype._setValue_array_setNeedsUpdate,at.prototype._setValue_array_setMatrixWorldNeedsUpdate],[at.prototype._setValue_arrayElement,at.prototype._setValue_arrayElement_setNeedsUpdate,at.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[at.prototype._setValue_fromArray,at.prototype._setValue_fromArray_setNeedsUpdate,at.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var B3=new Float32Array(1);var Tu=class{static{this.prototype.isMatrix2=!0}constructor(e,t,i,r){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,i,r)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let i=0;i<4;i++)this.elements[i]=e[i+t];return this}set(e,t,i,r){let s=this.elements;return s[0]=e,s[2]=t,s[1]=i,s[3]=r,this}},nm=new Oe,Di=class{constructor(e=new Oe(1/0,1/0),t=new Oe(-1/0,-1/0)){this.isBox2=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromPoints(e){this.makeEmpty();for(let t=0,i=e.length;t<i;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let i=nm.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(i),this.max.copy(e).add(i),this}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=1/0,this.max.x=this.max.y=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y}getCenter(e){return this.isEmpty()?e.set(0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,nm).distanceTo(e)}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}},im=new C,Ea=new C,Dr=new C,Nr=new C,gu=new C,Vy=new C,By=new C,eo=class{constructor(e=new C,t=new C){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){im.subVectors(e,this.start),Ea.subVectors(this.end,this.start);let i=Ea.dot(Ea);if(i===0)return 0;let s=Ea.dot(im)/i;return t&&(s=Ve(s,0,1)),s}closestPointToPoint(e,t,i){let r=this.closestPointToPointParameter(e,t);return this.delta(i).multiplyScalar(r).add(this.start)}distanceSqToLine3(e,t=Vy,i=By){let r=10000000000000001e-32,s,o,a=this.start,l=e.start,c=this.end,h=e.end;Dr.subVectors(c,a),Nr.subVectors(h,l),gu.subVectors(a,l);let u=Dr.dot(Dr),d=Nr.dot(Nr),f=Nr.dot(gu);if(u<=r&&d<=r)return t.copy(a),i.copy(l),t.distanceToSquared(i);if(u<=r)s=0,o=f/d,o=Ve(o,0,1);else{let p=Dr.dot(gu);if(d<=r)o=0,s=Ve(-p/u,0,1);else{let v=Dr.dot(Nr),m=u*d-v*v;m!==0?s=Ve((v*f-p*d)/m,0,1):s=0,o=(v*s+f)/d,o<0?(o=0,s=Ve(-p/u,0,1)):o>1&&(o=1,s=Ve((v-p)/u,0,1))}}return t.copy(a).addScaledVector(Dr,s),i.copy(l).addScaledVector(Nr,o),t.distanceToSquared(i)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};var fi=ky();function ky(){let n=new ArrayBuffer(4),e=new Float32Array(n),t=new Uint32Array(n),i=new Uint32Array(512),r=new Uint32Array(512);for(let l=0;l<256;++l){let c=l-127;c<-27?(i[l]=0,i[l|256]=32768,r[l]=24,r[l|256]=24):c<-14?(i[l]=1024>>-c-14,i[l|256]=1024>>-c-14|32768,r[l]=-c-1,r[l|256]=-c-1):c<=15?(i[l]=c+15<<10,i[l|256]=c+15<<10|32768,r[l]=13,r[l|256]=13):c<128?(i[l]=31744,i[l|256]=64512,r[l]=24,r[l|256]=24):(i[l]=31744,i[l|256]=64512,r[l]=13,r[l|256]=13)}let s=new Uint32Array(2048),o=new Uint32Array(64),a=new Uint32Array(64);for(let l=1;l<1024;++l){let c=l<<13,h=0;for(;(c&8388608)===0;)c<<=1,h-=8388608;c&=-8388609,h+=947912704,s[l]=c|h}for(let l=1024;l<2048;++l)s[l]=939524096+(l-1024<<13);for(let l=1;l<31;++l)o[l]=l<<23;o[31]=1199570944,o[32]=2147483648;for(let l=33;l<63;++l)o[l]=2147483648+(l-32<<23);o[63]=3347054592;for(let l=1;l<64;++l)l!==32&&(a[l]=1024);return{floatView:e,uint32View:t,baseTable:i,shiftTable:r,mantissaTable:s,exponentTable:o,offsetTable:a}}function zy(n){Math.abs(n)>65504&&Ce("DataUtils.toHalfFloat(): Value out of range."),n=Ve(n,-65504,65504),fi.floatView[0]=n;let e=fi.uint32View[0],t=e>>23&511;return fi.baseTable[t]+((e&8388607)>>fi.shiftTable[t])}function Wy(n){let e=n>>10;return fi.uint32View[0]=fi.mantissaTable[fi.offsetTable[e]+(n&1023)]+fi.exponentTable[e],fi.floatView[0]}var qr=class{static toHalfFloat(e){return zy(e)}static fromHalfFloat(e){return Wy(e)}};function sd(n,e,t,i){let r=Gy(i);switch(t){case qu:return n*e;case ti:return n*e/r.components*r.byteLength;case Zr:return n*e/r.components*r.byteLength;case Fi:return n*e*2/r.components*r.byteLength;case fl:return n*e*2/r.components*r.byteLength;case Yu:return n*e*3/r.components*r.byteLength;case Nt:return n*e*4/r.components*r.byteLength;case pl:return n*e*4/r.components*r.byteLength;case so:case oo:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case ao:case lo:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case gl:case _l:return Math.max(n,16)*Math.max(e,8)/4;case ml:case vl:return Math.max(n,8)*Math.max(e,8)/2;case xl:case yl:case bl:case Sl:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*8;case wl:case co:case Ml:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Al:return Math.floor((n+3)/4)*Math.floor((e+3)/4)*16;case Tl:return Math.floor((n+4)/5)*Math.floor((e+3)/4)*16;case El:return Math.floor((n+4)/5)*Math.floor((e+4)/5)*16;case Cl:return Math.floor((n+5)/6)*Math.floor((e+4)/5)*16;case Rl:return Math.floor((n+5)/6)*Math.floor((e+5)/6)*16;case Il:return Math.floor((n+7)/8)*Math.floor((e+4)/5)*16;case Pl:return Math.floor((n+7)/8)*Math.floor((e+5)/6)*16;case Ll:return Math.floor((n+7)/8)*Math.floor((e+7)/8)*16;case Dl:return Math.floor((n+9)/10)*Math.floor((e+4)/5)*16;case Nl:return Math.floor((n+9)/10)*Math.floor((e+5)/6)*16;case Ol:return Math.floor((n+9)/10)*Math.floor((e+7)/8)*16;case Fl:return Math.floor((n+9)/10)*Math.floor((e+9)/10)*16;case Ul:return Math.floor((n+11)/12)*Math.floor((e+9)/10)*16;case Vl:return Math.floor((n+11)/12)*Math.floor((e+11)/12)*16;case Bl:case kl:case zl:return Math.ceil(n/4)*Math.ceil(e/4)*16;case Wl:case Gl:return Math.ceil(n/4)*Math.ceil(e/4)*8;case ho:case Hl:return Math.ceil(n/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function Gy(n){switch(n){case dn:case Wu:return{byteLength:1,components:1};case Kr:case Gu:case Zt:return{byteLength:2,components:1};case ul:case dl:return{byteLength:2,components:4};case fn:case hl:case bt:return{byteLength:4,components:1};case Hu:case Xu:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${n}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Ce("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function fg(){let n=null,e=!1,t=null,i=null;function r(s,o){i=n.requestAnimationFrame(r),t(s,o)}return{start:function(){e!==!0&&t!==null&&n!==null&&(i=n.requestAnimationFrame(r),e=!0)},stop:function(){n!==null&&n.cancelAnimationFrame(i),e=!1},setAnimationLoop:function(s){t=s},setContext:function(s){n=s}}}function Xy(n){let e=new WeakMap;function t(l,c){let h=l.array,u=l.usage,d=h.byteLength,f=n.createBuffer();n.bindBuffer(c,f),n.bufferData(c,h,u),l.onUploadCallback();let p;if(h instanceof Float32Array)p=n.FLOAT;else if(typeof Float16Array<"u"&&h instanceof Float16Array)p=n.HALF_FLOAT;else if(h instanceof Uint16Array)p=n.UNSIGNED_SHORT;else if(h instanceof Int16Array)p=n.SHORT;else if(h instanceof Uint32Array)p=n.UNSIGNED_INT;else if(h instanceof Int32Array)p=n.INT;else if(h instanceof Int8Array)p=n.BYTE;else if(h instanceof Uint8Array)p=n.UNSIGNED_BYTE;else if(h instanceof Uint8ClampedArray)p=n.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+h);return{buffer:f,type:p,bytesPerElement:h.BYTES_PER_ELEMENT,version:l.version,size:d}}function i(l,c,h){let u=c.array,d=c.updateRanges;if(n.bindBuffer(h,l),d.length===0)n.bufferSubData(h,0,u);else{d.sort(r);let f=0;for(let p=1;p<d.length;p++){let v=d[f],m=d[p];m.start<=v.start+v.count+1?v.count=Math.max(v.count,m.start+m.count-v.start):(++f,d[f]=m)}d.length=f+1;for(let p=0,v=d.length;p<v;p++){let m=d[p];n.bufferSubData(h,m.start*u.BYTES_PER_ELEMENT,u,m.start,m.count)}c.clearUpdateRanges()}c.onUploadCallback()}function r(l,c){return l.start-c.start}function s(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function o(l){l.isInterleavedBufferAttribute&&(l=l.data);let c=e.get(l);c&&(n.deleteBuffer(c.buffer),e.delete(l))}function a(l,c){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let u=e.get(l);(!u||u.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let h=e.get(l);if(h===void 0)e.set(l,t(l,c));else if(h.version<l.version){if(h.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");i(h.buffer,l,c),h.version=l.version}}return{get:s,remove:o,update:a}}var qy=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,Yy=`#ifdef USE_ALPHAHASH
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
#endif`,$y=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,Ky=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Zy=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,jy=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,Jy=`#ifdef USE_AOMAP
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
#endif`,Qy=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,ew=`#ifdef USE_BATCHING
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
#endif`,tw=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,nw=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,iw=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,rw=`float G_BlinnPhong_Implicit( ) {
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
} // validated`,sw=`#ifdef USE_IRIDESCENCE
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
#endif`,ow=`#ifdef USE_BUMPMAP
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
#endif`,aw=`#if NUM_CLIPPING_PLANES > 0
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
#endif`,lw=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,cw=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,hw=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,uw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,dw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,fw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,pw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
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
#endif`,mw=`#define PI 3.141592653589793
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
} // validated`,gw=`vec3 transformedNormal = objectNormal;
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
#endif`,vw=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,_w=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,xw=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,yw=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,ww="gl_FragColor = linearToOutputTexel( gl_FragColor );",bw=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,Sw=`#ifdef USE_ENVMAP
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
#endif`,Mw=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,Aw=`#ifdef USE_ENVMAP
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
#endif`,Tw=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,Ew=`#ifdef USE_ENVMAP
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
#endif`,Cw=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,Rw=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,Iw=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,Pw=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,Lw=`#ifdef USE_GRADIENTMAP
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
}`,Dw=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,Nw=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,Ow=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,Fw=`uniform bool receiveShadow;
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
#include <lightprobes_pars_fragment>`,Uw=`#ifdef USE_ANISOTROPY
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
#endif`,Vw=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,Bw=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,kw=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,zw=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,Ww=`PhysicalMaterial material;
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
#endif`,Gw=`uniform sampler2D dfgLUT;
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
}`,Hw=`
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
#endif`,Xw=`#if defined( RE_IndirectDiffuse )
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
#endif`,qw=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,Yw=`#if NUM_LIGHT_PROBE_GRIDS > 0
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
#endif`,$w=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,Kw=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,Zw=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,jw=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,Jw=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,Qw=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,eb=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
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
#endif`,tb=`#if defined( USE_POINTS_UV )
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
#endif`,nb=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,ib=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,rb=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,sb=`#if defined( USE_MORPHCOLORS )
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
#endif`,ob=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,ab=`#ifdef USE_MORPHTARGETS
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
#endif`,lb=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,cb=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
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
vec3 nonPerturbedNormal = normal;`,hb=`#ifdef USE_NORMALMAP_OBJECTSPACE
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
#endif`,ub=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,db=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,fb=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,pb=`#ifdef USE_NORMALMAP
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
#endif`,mb=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,gb=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,vb=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,_b=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,xb=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,yb=`vec3 packNormalToRGB( const in vec3 normal ) {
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
}`,wb=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,bb=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,Sb=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,Mb=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,Ab=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,Tb=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,Eb=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,Cb=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,Rb=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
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
#endif`,Ib=`float getShadowMask() {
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
}`,Pb=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,Lb=`#ifdef USE_SKINNING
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
#endif`,Db=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,Nb=`#ifdef USE_SKINNING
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
#endif`,Ob=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,Fb=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,Ub=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,Vb=`#ifndef saturate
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
vec3 CustomToneMapping( vec3 color ) { return color; }`,Bb=`#ifdef USE_TRANSMISSION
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
#endif`,kb=`#ifdef USE_TRANSMISSION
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
#endif`,zb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,Wb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,Gb=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,Hb=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,Xb=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,qb=`uniform sampler2D t2D;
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
}`,Yb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,$b=`uniform float backgroundBlurriness;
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
}`,Kb=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,Zb=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,jb=`#include <common>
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
}`,Jb=`#if DEPTH_PACKING == 3200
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
}`,Qb=`#define DISTANCE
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
}`,eS=`#define DISTANCE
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
}`,tS=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,nS=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,iS=`uniform float scale;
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
}`,rS=`uniform vec3 diffuse;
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
}`,sS=`#include <common>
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
}`,oS=`uniform vec3 diffuse;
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
}`,aS=`#define LAMBERT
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
}`,lS=`#define LAMBERT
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
}`,cS=`#define MATCAP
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
}`,hS=`#define MATCAP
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
}`,uS=`#define NORMAL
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
}`,dS=`#define NORMAL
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
}`,fS=`#define PHONG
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
}`,pS=`#define PHONG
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
}`,mS=`#define STANDARD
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
}`,gS=`#define STANDARD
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
}`,vS=`#define TOON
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
}`,_S=`#define TOON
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
}`,xS=`uniform float size;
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
}`,yS=`uniform vec3 diffuse;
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
}`,wS=`#include <common>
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
}`,bS=`uniform vec3 color;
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
}`,SS=`uniform float rotation;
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
}`,MS=`uniform vec3 diffuse;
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
}`,We={alphahash_fragment:qy,alphahash_pars_fragment:Yy,alphamap_fragment:$y,alphamap_pars_fragment:Ky,alphatest_fragment:Zy,alphatest_pars_fragment:jy,aomap_fragment:Jy,aomap_pars_fragment:Qy,batching_pars_vertex:ew,batching_vertex:tw,begin_vertex:nw,beginnormal_vertex:iw,bsdfs:rw,iridescence_fragment:sw,bumpmap_pars_fragment:ow,clipping_planes_fragment:aw,clipping_planes_pars_fragment:lw,clipping_planes_pars_vertex:cw,clipping_planes_vertex:hw,color_fragment:uw,color_pars_fragment:dw,color_pars_vertex:fw,color_vertex:pw,common:mw,defaultnormal_vertex:gw,displacementmap_pars_vertex:vw,displacementmap_vertex:_w,emissivemap_fragment:xw,emissivemap_pars_fragment:yw,colorspace_fragment:ww,colorspace_pars_fragment:bw,envmap_fragment:Sw,envmap_common_pars_fragment:Mw,envmap_pars_fragment:Aw,envmap_pars_vertex:Tw,envmap_physical_pars_fragment:Uw,envmap_vertex:Ew,fog_vertex:Cw,fog_pars_vertex:Rw,fog_fragment:Iw,fog_pars_fragment:Pw,gradientmap_pars_fragment:Lw,lightmap_pars_fragment:Dw,lights_lambert_fragment:Nw,lights_lambert_pars_fragment:Ow,lights_pars_begin:Fw,lights_toon_fragment:Vw,lights_toon_pars_fragment:Bw,lights_phong_fragment:kw,lights_phong_pars_fragment:zw,lights_physical_fragment:Ww,lights_physical_pars_fragment:Gw,lights_fragment_begin:Hw,lights_fragment_maps:Xw,lights_fragment_end:qw,lightprobes_pars_fragment:Yw,logdepthbuf_fragment:$w,logdepthbuf_pars_fragment:Kw,logdepthbuf_pars_vertex:Zw,logdepthbuf_vertex:jw,map_fragment:Jw,map_pars_fragment:Qw,map_particle_fragment:eb,map_particle_pars_fragment:tb,metalnessmap_fragment:nb,metalnessmap_pars_fragment:ib,morphinstance_vertex:rb,morphcolor_vertex:sb,morphnormal_vertex:ob,morphtarget_pars_vertex:ab,morphtarget_vertex:lb,normal_fragment_begin:cb,normal_fragment_maps:hb,normal_pars_fragment:ub,normal_pars_vertex:db,normal_vertex:fb,normalmap_pars_fragment:pb,clearcoat_normal_fragment_begin:mb,clearcoat_normal_fragment_maps:gb,clearcoat_pars_fragment:vb,iridescence_pars_fragment:_b,opaque_fragment:xb,packing:yb,premultiplied_alpha_fragment:wb,project_vertex:bb,dithering_fragment:Sb,dithering_pars_fragment:Mb,roughnessmap_fragment:Ab,roughnessmap_pars_fragment:Tb,shadowmap_pars_fragment:Eb,shadowmap_pars_vertex:Cb,shadowmap_vertex:Rb,shadowmask_pars_fragment:Ib,skinbase_vertex:Pb,skinning_pars_vertex:Lb,skinning_vertex:Db,skinnormal_vertex:Nb,specularmap_fragment:Ob,specularmap_pars_fragment:Fb,tonemapping_fragment:Ub,tonemapping_pars_fragment:Vb,transmission_fragment:Bb,transmission_pars_fragment:kb,uv_pars_fragment:zb,uv_pars_vertex:Wb,uv_vertex:Gb,worldpos_vertex:Hb,background_vert:Xb,background_frag:qb,backgroundCube_vert:Yb,backgroundCube_frag:$b,cube_vert:Kb,cube_frag:Zb,depth_vert:jb,depth_frag:Jb,distance_vert:Qb,distance_frag:eS,equirect_vert:tS,equirect_frag:nS,linedashed_vert:iS,linedashed_frag:rS,meshbasic_vert:sS,meshbasic_frag:oS,meshlambert_vert:aS,meshlambert_frag:lS,meshmatcap_vert:cS,meshmatcap_frag:hS,meshnormal_vert:uS,meshnormal_frag:dS,meshphong_vert:fS,meshphong_frag:pS,meshphysical_vert:mS,meshphysical_frag:gS,meshtoon_vert:vS,meshtoon_frag:_S,points_vert:xS,points_frag:yS,shadow_vert:wS,shadow_frag:bS,sprite_vert:SS,sprite_frag:MS},mo=class extends et{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let i={width:e,height:e,depth:1},r=[i,i,i,i,i,i];this.texture=new Xs(r),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let i={uniforms:{tEquirect:{value:null}},vertexShader:`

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
			`},r=new Gr(5,5,5),s=new Zn({name:"CubemapFromEquirect",uniforms:cr(i.uniforms),vertexShader:i.vertexShader,fragmentShader:i.fragmentShader,side:Kt,blending:vi});s.uniforms.tEquirect.value=t;let o=new Lt(r,s),a=t.minFilter;return t.minFilter===xi&&(t.minFilter=$t),new Xr(1,10,this).update(e,o),t.minFilter=a,o.geometry.dispose(),o.material.dispose(),this}clear(e,t=!0,i=!0,r=!0){let s=e.getRenderTarget();for(let o=0;o<6;o++)e.setRenderTarget(this,o),e.clear(t,i,r);e.setRenderTarget(s)}},Yl=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new Xr(1,10,null),this._boxMesh=new Lt(new Gr(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let i;return e.mapping===_i||e.mapping===Oi?(this._cubemapMaterial===null&&(this._cubemapMaterial=Ym(this._name)),i=this._cubemapMaterial,i.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=qm(this._name)),i=this._equirectMaterial),i.uniforms.envMap.value=e,this.render(t,0,i),t}render(e,t,i){let r=this._boxMesh,s=this._cubeCamera;r.material=i,s.renderTarget=e,s.activeMipmapLevel=t;let o=e.width>>t;e.viewport.set(0,0,o,o),s.update(this._renderer,r),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=Ym(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=qm(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function $l(n,e,t){return new mo(n,{minFilter:xi,generateMipmaps:e,type:Zt,colorSpace:tr,depthBuffer:t})}function Qr(n,e,t){return new Zn({name:n,uniforms:e,vertexShader:We.cube_vert,fragmentShader:t,side:Kt,blending:vi,depthTest:!1,depthWrite:!1})}function qm(n){return Qr(n+"EquirectangularToCubemap",{envMap:{value:null}},`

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
	`)}function Ym(n){return Qr(n+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var AS=256,$m=256,TS=512,ld=class{constructor(e){this._cubeMapGenerator=new Yl(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,i=null){let r=t*9-1,s=(r<0?Math.max(r+1,0):Math.pow(2,r))/64,o=Math.min(Math.max(uo(6/s),16),AS),a=Math.min(2*o,$m),l=2/a,c=2/o,h=Math.max(Math.sqrt(Math.max(s*s-c*c/3-l*l/6,0)),.25*c);i!==null&&i.width!==o&&(i.dispose(),i=null),i===null&&(i=$l(o,!1,!1),i.texture.minFilter=$t);let u=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=ES());let d=this._blurMaterial.uniforms;return d.envMap.value=u.texture,d.falloff.value=-.5/(h*h),d.level.value=Math.log2(u.width/a),d.sourceSize.value=a,d.radius.value=o>16?Math.ceil(4*h/l):0,this._cubeMapGenerator.render(i,0,this._blurMaterial),i}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,r=e.mapping===_i||e.mapping===Oi?t[0].width||t[0].image.width:t.width/8,s=Math.min(Math.max(uo(r),$m),TS);return this._sourceTarget!==null&&this._sourceTarget.width!==s&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=$l(s,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function ES(){return Qr("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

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
	`)}var me={common:{diffuse:{value:new qe(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new ye},alphaMap:{value:null},alphaMapTransform:{value:new ye},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new ye}},envmap:{envMap:{value:null},envMapRotation:{value:new ye},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new ye}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new ye}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new ye},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new ye},normalScale:{value:new Oe(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new ye},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new ye}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new ye}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new ye}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new qe(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new qe(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new ye},alphaTest:{value:0},uvTransform:{value:new ye}},sprite:{diffuse:{value:new qe(16777215)},opacity:{value:1},center:{value:new Oe(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new ye},alphaMap:{value:null},alphaMapTransform:{value:new ye},alphaTest:{value:0}}},ii={basic:{uniforms:zt([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.fog]),vertexShader:We.meshbasic_vert,fragmentShader:We.meshbasic_frag},lambert:{uniforms:zt([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.fog,me.lights,{emissive:{value:new qe(0)},envMapIntensity:{value:1}}]),vertexShader:We.meshlambert_vert,fragmentShader:We.meshlambert_frag},phong:{uniforms:zt([me.common,me.specularmap,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.fog,me.lights,{emissive:{value:new qe(0)},specular:{value:new qe(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:We.meshphong_vert,fragmentShader:We.meshphong_frag},standard:{uniforms:zt([me.common,me.envmap,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.roughnessmap,me.metalnessmap,me.fog,me.lights,{emissive:{value:new qe(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:We.meshphysical_vert,fragmentShader:We.meshphysical_frag},toon:{uniforms:zt([me.common,me.aomap,me.lightmap,me.emissivemap,me.bumpmap,me.normalmap,me.displacementmap,me.gradientmap,me.fog,me.lights,{emissive:{value:new qe(0)}}]),vertexShader:We.meshtoon_vert,fragmentShader:We.meshtoon_frag},matcap:{uniforms:zt([me.common,me.bumpmap,me.normalmap,me.displacementmap,me.fog,{matcap:{value:null}}]),vertexShader:We.meshmatcap_vert,fragmentShader:We.meshmatcap_frag},points:{uniforms:zt([me.points,me.fog]),vertexShader:We.points_vert,fragmentShader:We.points_frag},dashed:{uniforms:zt([me.common,me.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:We.linedashed_vert,fragmentShader:We.linedashed_frag},depth:{uniforms:zt([me.common,me.displacementmap]),vertexShader:We.depth_vert,fragmentShader:We.depth_frag},normal:{uniforms:zt([me.common,me.bumpmap,me.normalmap,me.displacementmap,{opacity:{value:1}}]),vertexShader:We.meshnormal_vert,fragmentShader:We.meshnormal_frag},sprite:{uniforms:zt([me.sprite,me.fog]),vertexShader:We.sprite_vert,fragmentShader:We.sprite_frag},background:{uniforms:{uvTransform:{value:new ye},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:We.background_vert,fragmentShader:We.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new ye}},vertexShader:We.backgroundCube_vert,fragmentShader:We.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:We.cube_vert,fragmentShader:We.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:We.equirect_vert,fragmentShader:We.equirect_frag},distance:{uniforms:zt([me.common,me.displacementmap,{referencePosition:{value:new C},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:We.distance_vert,fragmentShader:We.distance_frag},shadow:{uniforms:zt([me.lights,me.fog,{color:{value:new qe(0)},opacity:{value:1}}]),vertexShader:We.shadow_vert,fragmentShader:We.shadow_frag}};ii.physical={uniforms:zt([ii.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new ye},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new ye},clearcoatNormalScale:{value:new Oe(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new ye},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new ye},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new ye},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new ye},sheen:{value:0},sheenColor:{value:new qe(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new ye},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new ye},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new ye},transmissionSamplerSize:{value:new Oe},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new ye},attenuationDistance:{value:0},attenuationColor:{value:new qe(0)},specularColor:{value:new qe(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new ye},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new ye},anisotropyVector:{value:new Oe},anisotropyMap:{value:null},anisotropyMapTransform:{value:new ye}}]),vertexShader:We.meshphysical_vert,fragmentShader:We.meshphysical_frag};var Xl={r:0,b:0,g:0},CS=new de,pg=new ye;pg.set(-1,0,0,0,1,0,0,0,1);function RS(n,e,t,i,r,s){let o=new qe(0),a=r===!0?0:1,l,c,h=null,u=0,d=null,f=new WeakMap,p=null;function v(E){let M=E.isScene===!0?E.background:null;if(M&&M.isTexture){let _=M.mapping;(_===_i||_===Oi||_===io||_===ro)&&E.backgroundBlurriness>0&&M.isPMREMTexture===!1?M=m(E):M=e.get(M)}return M}function m(E){let M=E.background,_=f.get(E);_===void 0&&(_={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){_.texture.removeEventListener("dispose",_.onTextureDispose),_.texture=null,_.renderTarget.dispose(),_.renderTarget=null}},f.set(E,_));let A=E.backgroundBlurriness;if(_.texture!==M||_.version!==M.pmremVersion||_.blurriness!==A){let N=M.image;if(!(N&&(M.isCubeTexture===!0?N.length===6&&N.includes(void 0)===!1:N.height>0)))return null;p===null&&(p=new ld(n)),_.renderTarget=p.fromTexture(M,A,_.renderTarget),_.texture!==M&&(_.texture!==null&&_.texture.removeEventListener("dispose",_.onTextureDispose),M.addEventListener("dispose",_.onTextureDispose),_.texture=M),_.version=M.pmremVersion,_.blurriness=A}return _.renderTarget.texture}function g(E){let M=!1,_=v(E);_===null?S(o,a):_&&_.isColor&&(S(_,1),M=!0);let A=n.xr.getEnvironmentBlendMode();A==="additive"?t.buffers.color.setClear(0,0,0,1,s):A==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,s),(n.autoClear||M)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),n.clear(n.autoClearColor,n.autoClearDepth,n.autoClearStencil))}function x(E,M){let _=v(M);_&&_.isCubeTexture?(c===void 0&&(c=new Lt(new Gr(1,1,1),new Zn({name:"BackgroundCubeMaterial",uniforms:cr(ii.backgroundCube.uniforms),vertexShader:ii.backgroundCube.vertexShader,fragmentShader:ii.backgroundCube.fragmentShader,side:Kt,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),c.geometry.deleteAttribute("normal"),c.geometry.deleteAttribute("uv"),c.onBeforeRender=function(A,N,I){this.matrixWorld.copyPosition(I.matrixWorld)},Object.defineProperty(c.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),i.update(c)),c.material.uniforms.envMap.value=_,c.material.uniforms.backgroundBlurriness.value=M.backgroundBlurriness,c.material.uniforms.backgroundIntensity.value=M.backgroundIntensity,c.material.uniforms.backgroundRotation.value.setFromMatrix4(CS.makeRotationFromEuler(M.backgroundRotation)).transpose(),_.isRenderTargetTexture===!1&&c.material.uniforms.backgroundRotation.value.premultiply(pg),c.material.toneMapped=Xe.getTransfer(_.colorSpace)!==Qe,(h!==_||u!==_.version||d!==n.toneMapping)&&(c.material.needsUpdate=!0,h=_,u=_.version,d=n.toneMapping),c.layers.enableAll(),E.unshift(c,c.geometry,c.material,0,0,null)):_&&_.isTexture&&(l===void 0&&(l=new Lt(new Js(2,2),new Zn({name:"BackgroundMaterial",uniforms:cr(ii.background.uniforms),vertexShader:ii.background.vertexShader,fragmentShader:ii.background.fragmentShader,side:Ni,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),i.update(l)),l.material.uniforms.t2D.value=_,l.material.uniforms.backgroundIntensity.value=M.backgroundIntensity,l.material.toneMapped=Xe.getTransfer(_.colorSpace)!==Qe,_.matrixAutoUpdate===!0&&_.updateMatrix(),l.material.uniforms.uvTransform.value.copy(_.matrix),(h!==_||u!==_.version||d!==n.toneMapping)&&(l.material.needsUpdate=!0,h=_,u=_.version,d=n.toneMapping),l.layers.enableAll(),E.unshift(l,l.geometry,l.material,0,0,null))}function S(E,M){E.getRGB(Xl,nd(n)),t.buffers.color.setClear(Xl.r,Xl.g,Xl.b,M,s)}function w(){c!==void 0&&(c.geometry.dispose(),c.material.dispose(),c=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,p!==null&&(p.dispose(),p=null)}return{getClearColor:function(){return o},setClearColor:function(E,M=1){o.set(E),a=M,S(o,a)},getClearAlpha:function(){return a},setClearAlpha:function(E){a=E,S(o,a)},render:g,addToRenderList:x,dispose:w}}function IS(n,e){let t=n.getParameter(n.MAX_VERTEX_ATTRIBS),i={},r=d(null),s=r,o=!1;function a(O,z,D,V,H){let Z=!1,k=u(O,V,D,z);s!==k&&(s=k,c(s.object)),Z=f(O,V,D,H),Z&&p(O,V,D,H),H!==null&&e.update(H,n.ELEMENT_ARRAY_BUFFER),(Z||o)&&(o=!1,w(O,z,D,V),H!==null&&n.bindBuffer(n.ELEMENT_ARRAY_BUFFER,e.get(H).buffer))}function l(){return n.createVertexArray()}function c(O){return n.bindVertexArray(O)}function h(O){return n.deleteVertexArray(O)}function u(O,z,D,V){let H=V.wireframe===!0,Z=i[z.id];Z===void 0&&(Z={},i[z.id]=Z);let k=O.isInstancedMesh===!0?O.id:0,J=Z[k];J===void 0&&(J={},Z[k]=J);let G=J[D.id];G===void 0&&(G={},J[D.id]=G);let q=G[H];return q===void 0&&(q=d(l()),G[H]=q),q}function d(O){let z=[],D=[],V=[];for(let H=0;H<t;H++)z[H]=0,D[H]=0,V[H]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:z,enabledAttributes:D,attributeDivisors:V,object:O,attributes:{},index:null}}function f(O,z,D,V){let H=s.attributes,Z=z.attributes,k=0,J=D.getAttributes();for(let G in J)if(J[G].location>=0){let ue=H[G],xe=Z[G];if(xe===void 0&&(G==="instanceMatrix"&&O.instanceMatrix&&(xe=O.instanceMatrix),G==="instanceColor"&&O.instanceColor&&(xe=O.instanceColor)),ue===void 0||ue.attribute!==xe||xe&&ue.data!==xe.data)return!0;k++}return s.attributesNum!==k||s.index!==V}function p(O,z,D,V){let H={},Z=z.attributes,k=0,J=D.getAttributes();for(let G in J)if(J[G].location>=0){let ue=Z[G];ue===void 0&&(G==="instanceMatrix"&&O.instanceMatrix&&(ue=O.instanceMatrix),G==="instanceColor"&&O.instanceColor&&(ue=O.instanceColor));let xe={};xe.attribute=ue,ue&&ue.data&&(xe.data=ue.data),H[G]=xe,k++}s.attributes=H,s.attributesNum=k,s.index=V}function v(){let O=s.newAttributes;for(let z=0,D=O.length;z<D;z++)O[z]=0}function m(O){g(O,0)}function g(O,z){let D=s.newAttributes,V=s.enabledAttributes,H=s.attributeDivisors;D[O]=1,V[O]===0&&(n.enableVertexAttribArray(O),V[O]=1),H[O]!==z&&(n.vertexAttribDivisor(O,z),H[O]=z)}function x(){let O=s.newAttributes,z=s.enabledAttributes;for(let D=0,V=z.length;D<V;D++)z[D]!==O[D]&&(n.disableVertexAttribArray(D),z[D]=0)}function S(O,z,D,V,H,Z,k){k===!0?n.vertexAttribIPointer(O,z,D,H,Z):n.vertexAttribPointer(O,z,D,V,H,Z)}function w(O,z,D,V){v();let H=V.attributes,Z=D.getAttributes(),k=z.defaultAttributeValues;for(let J in Z){let G=Z[J];if(G.location>=0){let q=H[J];if(q===void 0&&(J==="instanceMatrix"&&O.instanceMatrix&&(q=O.instanceMatrix),J==="instanceColor"&&O.instanceColor&&(q=O.instanceColor)),q!==void 0){let ue=q.normalized,xe=q.itemSize,Ge=e.get(q);if(Ge===void 0)continue;let K=Ge.buffer,ge=Ge.type,be=Ge.bytesPerElement,Re=ge===n.INT||ge===n.UNSIGNED_INT||q.gpuType===hl;if(q.isInterleavedBufferAttribute){let ve=q.data,Be=ve.isInterleavedBuffer===!0?ve.stride:ve.itemSize,_t=q.offset;if(ve.isInstancedInterleavedBuffer||ve.isInstancedBufferAttribute){for(let Ie=0;Ie<G.locationSize;Ie++)g(G.location+Ie,ve.meshPerAttribute);O.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=ve.meshPerAttribute*ve.count)}else for(let Ie=0;Ie<G.locationSize;Ie++)m(G.location+Ie);n.bindBuffer(n.ARRAY_BUFFER,K);for(let Ie=0;Ie<G.locationSize;Ie++)S(G.location+Ie,xe/G.locationSize,ge,ue,Be*be,(_t+xe/G.locationSize*Ie)*be,Re)}else{if(q.isInstancedBufferAttribute){for(let ve=0;ve<G.locationSize;ve++)g(G.location+ve,q.meshPerAttribute);O.isInstancedMesh!==!0&&V._maxInstanceCount===void 0&&(V._maxInstanceCount=q.meshPerAttribute*q.count)}else for(let ve=0;ve<G.locationSize;ve++)m(G.location+ve);n.bindBuffer(n.ARRAY_BUFFER,K);for(let ve=0;ve<G.locationSize;ve++)S(G.location+ve,xe/G.locationSize,ge,ue,xe*be,xe/G.locationSize*ve*be,Re)}}else if(k!==void 0){let ue=k[J];if(ue!==void 0)switch(ue.length){case 2:n.vertexAttrib2fv(G.location,ue);break;case 3:n.vertexAttrib3fv(G.location,ue);break;case 4:n.vertexAttrib4fv(G.location,ue);break;default:n.vertexAttrib1fv(G.location,ue)}}}}x()}function E(){N();for(let O in i){let z=i[O];for(let D in z){let V=z[D];for(let H in V){let Z=V[H];for(let k in Z)h(Z[k].object),delete Z[k];delete V[H]}}delete i[O]}}function M(O){if(i[O.id]===void 0)return;let z=i[O.id];for(let D in z){let V=z[D];for(let H in V){let Z=V[H];for(let k in Z)h(Z[k].object),delete Z[k];delete V[H]}}delete i[O.id]}function _(O){for(let z in i){let D=i[z];for(let V in D){let H=D[V];if(H[O.id]===void 0)continue;let Z=H[O.id];for(let k in Z)h(Z[k].object),delete Z[k];delete H[O.id]}}}function A(O){for(let z in i){let D=i[z],V=O.isInstancedMesh===!0?O.id:0,H=D[V];if(H!==void 0){for(let Z in H){let k=H[Z];for(let J in k)h(k[J].object),delete k[J];delete H[Z]}delete D[V],Object.keys(D).length===0&&delete i[z]}}}function N(){I(),o=!0,s!==r&&(s=r,c(s.object))}function I(){r.geometry=null,r.program=null,r.wireframe=!1}return{setup:a,reset:N,resetDefaultState:I,dispose:E,releaseStatesOfGeometry:M,releaseStatesOfObject:A,releaseStatesOfProgram:_,initAttributes:v,enableAttribute:m,disableUnusedAttributes:x}}function PS(n,e,t){let i;function r(l){i=l}function s(l,c){n.drawArrays(i,l,c),t.update(c,i,1)}function o(l,c,h){h!==0&&(n.drawArraysInstanced(i,l,c,h),t.update(c,i,h))}function a(l,c,h){if(h===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(i,l,0,c,0,h);let d=0;for(let f=0;f<h;f++)d+=c[f];t.update(d,i,1)}this.setMode=r,this.render=s,this.renderInstances=o,this.renderMultiDraw=a}function LS(n,e,t,i){let r;function s(){if(r!==void 0)return r;if(e.has("EXT_texture_filter_anisotropic")===!0){let _=e.get("EXT_texture_filter_anisotropic");r=n.getParameter(_.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else r=0;return r}function o(_){return!(_!==Nt&&i.convert(_)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_FORMAT))}function a(_){let A=_===Zt&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(_!==dn&&_!==bt&&!A&&i.convert(_)!==n.getParameter(n.IMPLEMENTATION_COLOR_READ_TYPE))}function l(_){if(_==="highp"){if(n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.HIGH_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.HIGH_FLOAT).precision>0)return"highp";_="mediump"}return _==="mediump"&&n.getShaderPrecisionFormat(n.VERTEX_SHADER,n.MEDIUM_FLOAT).precision>0&&n.getShaderPrecisionFormat(n.FRAGMENT_SHADER,n.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let c=t.precision!==void 0?t.precision:"highp",h=l(c);h!==c&&(Ce("WebGLRenderer:",c,"not supported, using",h,"instead."),c=h);let u=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&u===!1;t.reversedDepthBuffer===!0&&u===!1&&Ce("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&u===!0&&Ce("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=n.getParameter(n.MAX_TEXTURE_IMAGE_UNITS),p=n.getParameter(n.MAX_VERTEX_TEXTURE_IMAGE_UNITS),v=n.getParameter(n.MAX_TEXTURE_SIZE),m=n.getParameter(n.MAX_CUBE_MAP_TEXTURE_SIZE),g=n.getParameter(n.MAX_VERTEX_ATTRIBS),x=n.getParameter(n.MAX_VERTEX_UNIFORM_VECTORS),S=n.getParameter(n.MAX_VARYING_VECTORS),w=n.getParameter(n.MAX_FRAGMENT_UNIFORM_VECTORS),E=n.getParameter(n.MAX_SAMPLES),M=n.getParameter(n.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:s,getMaxPrecision:l,textureFormatReadable:o,textureTypeReadable:a,precision:c,logarithmicDepthBuffer:d,reversedDepthBuffer:u,maxTextures:f,maxVertexTextures:p,maxTextureSize:v,maxCubemapSize:m,maxAttributes:g,maxVertexUniforms:x,maxVaryings:S,maxFragmentUniforms:w,maxSamples:E,samples:M}}function DS(n){let e=this,t=null,i=0,r=!1,s=!1,o=new ln,a=new ye,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(u,d){let f=u.length!==0||d||i!==0||r;return r=d,i=u.length,f},this.beginShadows=function(){s=!0,h(null)},this.endShadows=function(){s=!1},this.setGlobalState=function(u,d){t=h(u,d,0)},this.setState=function(u,d,f){let p=u.clippingPlanes,v=u.clipIntersection,m=u.clipShadows,g=n.get(u);if(!r||p===null||p.length===0||s&&!m)s?h(null):c();else{let x=s?0:i,S=x*4,w=g.clippingState||null;l.value=w,w=h(p,d,S,f);for(let E=0;E!==S;++E)w[E]=t[E];g.clippingState=w,this.numIntersection=v?this.numPlanes:0,this.numPlanes+=x}};function c(){l.value!==t&&(l.value=t,l.needsUpdate=i>0),e.numPlanes=i,e.numIntersection=0}function h(u,d,f,p){let v=u!==null?u.length:0,m=null;if(v!==0){if(m=l.value,p!==!0||m===null){let g=f+v*4,x=d.matrixWorldInverse;a.getNormalMatrix(x),(m===null||m.length<g)&&(m=new Float32Array(g));for(let S=0,w=f;S!==v;++S,w+=4)o.copy(u[S]).applyMatrix4(x,a),o.normal.toArray(m,w),m[w+3]=o.constant}l.value=m,l.needsUpdate=!0}return e.numPlanes=v,e.numIntersection=0,m}}var Km=256,NS=3,OS=20,mg=256,gg=16,FS=3,US=new C,VS=new qe,Kl=class n{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Yl(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,i=.1,r=100,s={}){let{size:o=256,position:a=US}=s,l=this._renderer;this._setSize(o);let c=this._allocateTarget(),h=this._getSourceTarget(!0);t>0&&(h.texture.mipmapsAutoUpdate=!1);let u=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,p=l.autoClearStencil,v=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,v===null&&(e.background=l.getClearColor(VS));let m=new Xr(i,r,h);return m.position.copy(a),m.update(l,e),l.autoClear=u,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=p,e.background=v,t>0&&(h.texture.mipmapsAutoUpdate=!0,this._blur(c,t)),this._applyPMREM(c),c}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(Km,uo(e))}_fromTexture(e,t){e.mapping===_i||e.mapping===Oi?this._setSize(e.image.length===0?Km:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let i=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(i),i}_allocateTarget(){let e=this._cubeSize,t=$l(e,!1,!1),i=Math.log2(e)-NS;for(let r=0;r<=i;r++)t.texture.mipmaps.push({width:e>>r,height:e>>r});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,i=this._sourceTarget;return(i===null||i.width!==t||e&&i.depthBuffer===!1)&&(i!==null&&i.dispose(),this._sourceTarget=$l(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=BS(),this._integrationMaterial=kS());let t=this._cubeSize,i=e.texture.mipmaps.length-1,r=this._ggxMaterial.uniforms;r.envMap.value=this._sourceTarget.texture;let s=this._integrationMaterial.uniforms;s.envMap.value=this._sourceTarget.texture,s.sourceLod.value=Math.log2(t/gg);for(let o=0;o<=i;o++){let a=n.lodToRoughness(o,i);if(o>i-FS)s.roughness.value=a,this._cubeMapGenerator.render(e,o,this._integrationMaterial);else{let l=a>0?Math.log2(t)+.5*Math.log2(6/(mg*Math.pow(a,4)))+.5:0;r.roughness.value=a,r.lodBias.value=l,this._cubeMapGenerator.render(e,o,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=zS());let i=this._blurMaterial,r=i.uniforms,s=this._sourceTarget;r.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,r.envMap.value=s.texture,this._cubeMapGenerator.render(e,0,i),r.envMap.value=e.texture,this._cubeMapGenerator.render(s,0,i)}};function BS(){return Qr("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${mg}u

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
	`)}function kS(){return Qr("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:gg}},`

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
	`)}function zS(){return Qr("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${OS}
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
	`)}function WS(n){let e=new WeakMap,t=new WeakMap,i=null;function r(d,f=!1){return d==null?null:f?o(d):s(d)}function s(d){if(d&&d.isTexture){let f=d.mapping;if(f===io||f===ro)if(e.has(d)){let p=e.get(d).texture;return a(p,d.mapping)}else{let p=d.image;if(p&&p.height>0){let v=new mo(p.height);return v.fromEquirectangularTexture(n,d),e.set(d,v),d.addEventListener("dispose",c),a(v.texture,d.mapping)}else return null}}return d}function o(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,p=f===io||f===ro,v=f===_i||f===Oi;if(p||v){let m=t.get(d),g=m!==void 0?m.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==g)return i===null&&(i=new Kl(n)),m=p?i.fromEquirectangular(d,m):i.fromCubemap(d,m),m.texture.pmremVersion=d.pmremVersion,t.set(d,m),m.texture;if(m!==void 0)return m.texture;{let x=d.image;return p&&x&&x.height>0||v&&x&&l(x)?(i===null&&(i=new Kl(n)),m=p?i.fromEquirectangular(d):i.fromCubemap(d),m.texture.pmremVersion=d.pmremVersion,t.set(d,m),d.addEventListener("dispose",h),m.texture):null}}}return d}function a(d,f){return f===io?d.mapping=_i:f===ro&&(d.mapping=Oi),d}function l(d){let f=0,p=6;for(let v=0;v<p;v++)d[v]!==void 0&&f++;return f===p}function c(d){let f=d.target;f.removeEventListener("dispose",c);let p=e.get(f);p!==void 0&&(e.delete(f),p.dispose())}function h(d){let f=d.target;f.removeEventListener("dispose",h);let p=t.get(f);p!==void 0&&(t.delete(f),p.dispose())}function u(){e=new WeakMap,t=new WeakMap,i!==null&&(i.dispose(),i=null)}return{get:r,dispose:u}}function GS(n){let e={};function t(i){if(e[i]!==void 0)return e[i];let r=n.getExtension(i);return e[i]=r,r}return{has:function(i){return t(i)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(i){let r=t(i);return r===null&&Yn("WebGLRenderer: "+i+" extension not supported."),r}}}function HS(n,e,t,i){let r={},s=new WeakMap,o=new FinalizationRegistry(p=>delete r[p]);function a(p){l(p.target)}function l(p){p.index!==null&&e.remove(p.index);for(let m in p.attributes)e.remove(p.attributes[m]);p.removeEventListener("dispose",a),delete r[p.id],o.unregister(p);let v=s.get(p);v&&(e.remove(v),s.delete(p)),i.releaseStatesOfGeometry(p),p.isInstancedBufferGeometry===!0&&delete p._maxInstanceCount,t.memory.geometries--}function c(p,v){return r[v.id]!==void 0||(v.addEventListener("dispose",a),r[v.id]=new WeakRef(v),o.register(v,v.id,v),t.memory.geometries++),v}function h(p){let v=p.attributes;for(let m in v)e.update(v[m],n.ARRAY_BUFFER)}function u(p){let v=p.index,m=p.attributes.position,g=0;if(m===void 0)return;let x=v!==null?v.count:m.count-1,S=m.count>=65535?Gs:Ws,w=new S(Math.ceil(x/3)*6,1),E=w.array;if(v!==null){let _=v.array;g=v.version;for(let A=0,N=0;A<x;A+=3){let I=_[A+0],O=_[A+1],z=_[A+2];E[N++]=I,E[N++]=O,E[N++]=O,E[N++]=z,E[N++]=z,E[N++]=I}}else{g=m.version;for(let _=0,A=0;_<x;_+=3){let N=_+0,I=_+1,O=_+2;E[A++]=N,E[A++]=I,E[A++]=I,E[A++]=O,E[A++]=O,E[A++]=N}}w.version=g;let M=s.get(p);M&&e.remove(M),s.set(p,w)}function d(p){let v=s.get(p);if(v){let m=p.index;m!==null&&v.version<m.version&&u(p)}else u(p);return s.get(p)}function f(){for(let p in r){let v=r[p].deref();v!==void 0&&l(v)}}return{get:c,update:h,getWireframeAttribute:d,dispose:f}}function XS(n,e,t){let i;function r(u){i=u}let s,o;function a(u){s=u.type,o=u.bytesPerElement}function l(u,d){n.drawElements(i,d,s,u*o),t.update(d,i,1)}function c(u,d,f){f!==0&&(n.drawElementsInstanced(i,d,s,u*o,f),t.update(d,i,f))}function h(u,d,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(i,d,0,s,u,0,f);let v=0;for(let m=0;m<f;m++)v+=d[m];t.update(v,i,1)}this.setMode=r,this.setIndex=a,this.render=l,this.renderInstances=c,this.renderMultiDraw=h}function qS(n){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function i(s,o,a){switch(t.calls++,o){case n.TRIANGLES:t.triangles+=a*(s/3);break;case n.LINES:t.lines+=a*(s/2);break;case n.LINE_STRIP:t.lines+=a*(s-1);break;case n.LINE_LOOP:t.lines+=a*s;break;case n.POINTS:t.points+=a*s;break;default:De("WebGLInfo: Unknown draw mode:",o);break}}function r(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:r,update:i}}function YS(n,e,t){let i=new WeakMap,r=new Fe;function s(o,a,l){let c=o.morphTargetInfluences,h=a.morphAttributes.position||a.morphAttributes.normal||a.morphAttributes.color,u=h!==void 0?h.length:0,d=i.get(a);if(d===void 0||d.count!==u){let N=function(){_.dispose(),i.delete(a),a.removeEventListener("dispose",N)};d!==void 0&&d.texture.dispose();let f=a.morphAttributes.position!==void 0,p=a.morphAttributes.normal!==void 0,v=a.morphAttributes.color!==void 0,m=a.morphAttributes.position||[],g=a.morphAttributes.normal||[],x=a.morphAttributes.color||[],S=0;f===!0&&(S=1),p===!0&&(S=2),v===!0&&(S=3);let w=a.attributes.position.count*S,E=1;w>e.maxTextureSize&&(E=Math.ceil(w/e.maxTextureSize),w=e.maxTextureSize);let M=new Float32Array(w*E*4*u),_=new nr(M,w,E,u);_.type=bt,_.needsUpdate=!0;let A=S*4;for(let I=0;I<u;I++){let O=m[I],z=g[I],D=x[I],V=w*E*4*I;for(let H=0;H<O.count;H++){let Z=H*A;f===!0&&(r.fromBufferAttribute(O,H),M[V+Z+0]=r.x,M[V+Z+1]=r.y,M[V+Z+2]=r.z,M[V+Z+3]=0),p===!0&&(r.fromBufferAttribute(z,H),M[V+Z+4]=r.x,M[V+Z+5]=r.y,M[V+Z+6]=r.z,M[V+Z+7]=0),v===!0&&(r.fromBufferAttribute(D,H),M[V+Z+8]=r.x,M[V+Z+9]=r.y,M[V+Z+10]=r.z,M[V+Z+11]=D.itemSize===4?r.w:1)}}d={count:u,texture:_,size:new Oe(w,E)},i.set(a,d),a.addEventListener("dispose",N)}if(o.isInstancedMesh===!0&&o.morphTexture!==null)l.getUniforms().setValue(n,"morphTexture",o.morphTexture,t);else{let f=0;for(let v=0;v<c.length;v++)f+=c[v];let p=a.morphTargetsRelative?1:1-f;l.getUniforms().setValue(n,"morphTargetBaseInfluence",p),l.getUniforms().setValue(n,"morphTargetInfluences",c)}l.getUniforms().setValue(n,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(n,"morphTargetsTextureSize",d.size)}return{update:s}}function $S(n,e,t,i,r){let s=new WeakMap;function o(c){let h=r.render.frame,u=c.geometry,d=e.get(c,u);if(s.get(d)!==h&&(e.update(d),s.set(d,h)),c.isInstancedMesh&&(c.hasEventListener("dispose",l)===!1&&c.addEventListener("dispose",l),s.get(c)!==h&&(t.update(c.instanceMatrix,n.ARRAY_BUFFER),c.instanceColor!==null&&t.update(c.instanceColor,n.ARRAY_BUFFER),s.set(c,h))),c.isSkinnedMesh){let f=c.skeleton;s.get(f)!==h&&(f.update(),s.set(f,h))}return d}function a(){s=new WeakMap}function l(c){let h=c.target;h.removeEventListener("dispose",l),i.releaseStatesOfObject(h),t.remove(h.instanceMatrix),h.instanceColor!==null&&t.remove(h.instanceColor)}return{update:o,dispose:a}}var KS={[Du]:"LINEAR_TONE_MAPPING",[Nu]:"REINHARD_TONE_MAPPING",[Ou]:"CINEON_TONE_MAPPING",[Fu]:"ACES_FILMIC_TONE_MAPPING",[Vu]:"AGX_TONE_MAPPING",[Bu]:"NEUTRAL_TONE_MAPPING",[Uu]:"CUSTOM_TONE_MAPPING"};function ZS(n,e,t,i,r,s){let o=new et(e,t,{type:n,depthBuffer:r,stencilBuffer:s,samples:i?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),a=null,l=null,c=null,h=new hn;h.setAttribute("position",new Jt([-1,3,0,-1,-1,0,3,-1,0],3)),h.setAttribute("uv",new Jt([0,2,0,0,2,0],2));let u=new Fn({uniforms:{tDiffuse:{value:null}},vertexShader:`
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
			}`,depthTest:!1,depthWrite:!1}),d=new Lt(h,u),f=new sl(-1,1,1,-1,0,1),p=null,v=null,m=!1,g,x=null,S=[],w=!1,E=performance.now();this.setSize=function(M,_){o.setSize(M,_),a!==null&&a.setSize(M,_),l!==null&&l.setSize(M,_);for(let A=0;A<S.length;A++){let N=S[A];N.setSize&&N.setSize(M,_)}},this.setEffects=function(M){S=M,w=S.length>0&&S[0].isRenderPass===!0;let _=o.width,A=o.height;S.length>0&&a===null&&(a=new et(_,A,{type:Zt,depthBuffer:!1,stencilBuffer:!1}),l=new et(_,A,{type:Zt,depthBuffer:!1,stencilBuffer:!1}));let N=r===!0&&S.some(I=>I.needsDepthTexture===!0);N!==(o.depthTexture!==null)&&(N===!0&&c===null&&(c=new On(_,A),s===!0&&(c.format=ei,c.type=lr)),o.dispose(),o.depthTexture=N?c:null,o.resolveDepthBuffer=N,o.storeMultisampledDepthBuffer=N);for(let I=0;I<S.length;I++){let O=S[I];O.setSize&&O.setSize(_,A),N&&O.needsDepthTexture===!0&&O.setDepthTexture&&O.setDepthTexture(c)}},this.begin=function(M,_){if(m||M.toneMapping===Qn&&S.length===0)return!1;if(x=_,_!==null){let A=_.width,N=_.height;(o.width!==A||o.height!==N)&&this.setSize(A,N)}return w===!1&&M.setRenderTarget(o),g=M.toneMapping,M.toneMapping=Qn,!0},this.hasRenderPass=function(){return w},this.end=function(M){M.toneMapping=g,m=!0;let _=performance.now(),A=(_-E)/1e3;E=_;let N=o,I=a;for(let O=0;O<S.length;O++){let z=S[O];z.enabled!==!1&&(z.render(M,I,N,A),z.needsSwap!==!1&&(N=I,I=I===a?l:a))}if(p!==M.outputColorSpace||v!==M.toneMapping){p=M.outputColorSpace,v=M.toneMapping,u.defines={},Xe.getTransfer(p)===Qe&&(u.defines.SRGB_TRANSFER="");let O=KS[v];O&&(u.defines[O]=""),u.needsUpdate=!0}u.uniforms.tDiffuse.value=N.texture,M.setRenderTarget(x),M.render(d,f),x=null,m=!1},this.isCompositing=function(){return m},this.dispose=function(){o.dispose(),a!==null&&a.dispose(),l!==null&&l.dispose(),c!==null&&c.dispose(),h.dispose(),u.dispose()}}var vg=new Bt,_g=new On(1,1),xg=new qs(1),yg=new nr,wg=new Ba,bg=new Xs,Zm=[],jm=[],Jm=new Float32Array(16),Qm=new Float32Array(9),eg=new Float32Array(4);function es(n,e,t){let i=n[0];if(i<=0||i>0)return n;let r=e*t,s=Zm[r];if(s===void 0&&(s=new Float32Array(r),Zm[r]=s),e!==0){i.toArray(s,0);for(let o=1,a=0;o!==e;++o)a+=t,n[o].toArray(s,a)}return s}function Tt(n,e){if(n.length!==e.length)return!1;for(let t=0,i=n.length;t<i;t++)if(n[t]!==e[t])return!1;return!0}function Et(n,e){for(let t=0,i=e.length;t<i;t++)n[t]=e[t]}function jl(n,e){let t=jm[e];t===void 0&&(t=new Int32Array(e),jm[e]=t);for(let i=0;i!==e;++i)t[i]=n.allocateTextureUnit();return t}function jS(n,e){let t=this.cache;t[0]!==e&&(n.uniform1f(this.addr,e),t[0]=e)}function JS(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Tt(t,e))return;n.uniform2fv(this.addr,e),Et(t,e)}}function QS(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(n.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(Tt(t,e))return;n.uniform3fv(this.addr,e),Et(t,e)}}function eM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Tt(t,e))return;n.uniform4fv(this.addr,e),Et(t,e)}}function tM(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Tt(t,e))return;n.uniformMatrix2fv(this.addr,!1,e),Et(t,e)}else{if(Tt(t,i))return;eg.set(i),n.uniformMatrix2fv(this.addr,!1,eg),Et(t,i)}}function nM(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Tt(t,e))return;n.uniformMatrix3fv(this.addr,!1,e),Et(t,e)}else{if(Tt(t,i))return;Qm.set(i),n.uniformMatrix3fv(this.addr,!1,Qm),Et(t,i)}}function iM(n,e){let t=this.cache,i=e.elements;if(i===void 0){if(Tt(t,e))return;n.uniformMatrix4fv(this.addr,!1,e),Et(t,e)}else{if(Tt(t,i))return;Jm.set(i),n.uniformMatrix4fv(this.addr,!1,Jm),Et(t,i)}}function rM(n,e){let t=this.cache;e=Number(e),t[0]!==e&&(n.uniform1i(this.addr,e),t[0]=e)}function sM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Tt(t,e))return;n.uniform2iv(this.addr,e),Et(t,e)}}function oM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Tt(t,e))return;n.uniform3iv(this.addr,e),Et(t,e)}}function aM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Tt(t,e))return;n.uniform4iv(this.addr,e),Et(t,e)}}function lM(n,e){let t=this.cache;t[0]!==e&&(n.uniform1ui(this.addr,e),t[0]=e)}function cM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(n.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(Tt(t,e))return;n.uniform2uiv(this.addr,e),Et(t,e)}}function hM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(n.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(Tt(t,e))return;n.uniform3uiv(this.addr,e),Et(t,e)}}function uM(n,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(n.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(Tt(t,e))return;n.uniform4uiv(this.addr,e),Et(t,e)}}function Jl(n){return n.version===0&&(n.compareFunction=ju,n.needsUpdate=!0),n}function dM(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r);let s;this.type===n.SAMPLER_2D_SHADOW?s=Jl(_g):s=vg,t.setTexture2D(e||s,r)}function fM(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r),t.setTexture3D(e||wg,r)}function pM(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r);let s;this.type===n.SAMPLER_CUBE_SHADOW?s=Jl(xg):s=bg,t.setTextureCube(e||s,r)}function mM(n,e,t){let i=this.cache,r=t.allocateTextureUnit();i[0]!==r&&(n.uniform1i(this.addr,r),i[0]=r),t.setTexture2DArray(e||yg,r)}function gM(n){switch(n){case 5126:return jS;case 35664:return JS;case 35665:return QS;case 35666:return eM;case 35674:return tM;case 35675:return nM;case 35676:return iM;case 5124:case 35670:return rM;case 35667:case 35671:return sM;case 35668:case 35672:return oM;case 35669:case 35673:return aM;case 5125:return lM;case 36294:return cM;case 36295:return hM;case 36296:return uM;case 35678:case 36198:case 36298:case 36306:case 35682:return dM;case 35679:case 36299:case 36307:return fM;case 35680:case 36300:case 36308:case 36293:return pM;case 36289:case 36303:case 36311:case 36292:return mM}}function vM(n,e){n.uniform1fv(this.addr,e)}function _M(n,e){let t=es(e,this.size,2);n.uniform2fv(this.addr,t)}function xM(n,e){let t=es(e,this.size,3);n.uniform3fv(this.addr,t)}function yM(n,e){let t=es(e,this.size,4);n.uniform4fv(this.addr,t)}function wM(n,e){let t=es(e,this.size,4);n.uniformMatrix2fv(this.addr,!1,t)}function bM(n,e){let t=es(e,this.size,9);n.uniformMatrix3fv(this.addr,!1,t)}function SM(n,e){let t=es(e,this.size,16);n.uniformMatrix4fv(this.addr,!1,t)}function MM(n,e){n.uniform1iv(this.addr,e)}function AM(n,e){n.uniform2iv(this.addr,e)}function TM(n,e){n.uniform3iv(this.addr,e)}function EM(n,e){n.uniform4iv(this.addr,e)}function CM(n,e){n.uniform1uiv(this.addr,e)}function RM(n,e){n.uniform2uiv(this.addr,e)}function IM(n,e){n.uniform3uiv(this.addr,e)}function PM(n,e){n.uniform4uiv(this.addr,e)}function LM(n,e,t){let i=this.cache,r=e.length,s=jl(t,r);Tt(i,s)||(n.uniform1iv(this.addr,s),Et(i,s));let o;this.type===n.SAMPLER_2D_SHADOW?o=Jl(_g):o=vg;for(let a=0;a!==r;++a)t.setTexture2D(e[a]||o,s[a])}function DM(n,e,t){let i=this.cache,r=e.length,s=jl(t,r);Tt(i,s)||(n.uniform1iv(this.addr,s),Et(i,s));for(let o=0;o!==r;++o)t.setTexture3D(e[o]||wg,s[o])}function NM(n,e,t){let i=this.cache,r=e.length,s=jl(t,r);Tt(i,s)||(n.uniform1iv(this.addr,s),Et(i,s));let o;this.type===n.SAMPLER_CUBE_SHADOW?o=Jl(xg):o=bg;for(let a=0;a!==r;++a)t.setTextureCube(e[a]||o,s[a])}function OM(n,e,t){let i=this.cache,r=e.length,s=jl(t,r);Tt(i,s)||(n.uniform1iv(this.addr,s),Et(i,s));for(let o=0;o!==r;++o)t.setTexture2DArray(e[o]||yg,s[o])}function FM(n){switch(n){case 5126:return vM;case 35664:return _M;case 35665:return xM;case 35666:return yM;case 35674:return wM;case 35675:return bM;case 35676:return SM;case 5124:case 35670:return MM;case 35667:case 35671:return AM;case 35668:case 35672:return TM;case 35669:case 35673:return EM;case 5125:return CM;case 36294:return RM;case 36295:return IM;case 36296:return PM;case 35678:case 36198:case 36298:case 36306:case 35682:return LM;case 35679:case 36299:case 36307:return DM;case 35680:case 36300:case 36308:case 36293:return NM;case 36289:case 36303:case 36311:case 36292:return OM}}var cd=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.setValue=gM(t.type)}},hd=class{constructor(e,t,i){this.id=e,this.addr=i,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=FM(t.type)}},ud=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,i){let r=this.seq;for(let s=0,o=r.length;s!==o;++s){let a=r[s];a.setValue(e,t[a.id],i)}}},od=/(\w+)(\])?(\[|\.)?/g;function tg(n,e){n.seq.push(e),n.map[e.id]=e}function UM(n,e,t){let i=n.name,r=i.length;for(od.lastIndex=0;;){let s=od.exec(i),o=od.lastIndex,a=s[1],l=s[2]==="]",c=s[3];if(l&&(a=a|0),c===void 0||c==="["&&o+2===r){tg(t,c===void 0?new cd(a,n,e):new hd(a,n,e));break}else{let u=t.map[a];u===void 0&&(u=new ud(a),tg(t,u)),t=u}}}var Jr=class{constructor(e,t){this.seq=[],this.map={};let i=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let o=0;o<i;++o){let a=e.getActiveUniform(t,o),l=e.getUniformLocation(t,a.name);UM(a,l,this)}let r=[],s=[];for(let o of this.seq)o.type===e.SAMPLER_2D_SHADOW||o.type===e.SAMPLER_CUBE_SHADOW||o.type===e.SAMPLER_2D_ARRAY_SHADOW?r.push(o):s.push(o);r.length>0&&(this.seq=r.concat(s))}setValue(e,t,i,r){let s=this.map[t];s!==void 0&&s.setValue(e,i,r)}setOptional(e,t,i){let r=t[i];r!==void 0&&this.setValue(e,i,r)}static upload(e,t,i,r){for(let s=0,o=t.length;s!==o;++s){let a=t[s],l=i[a.id];l.needsUpdate!==!1&&a.setValue(e,l.value,r)}}static seqWithValue(e,t){let i=[];for(let r=0,s=e.length;r!==s;++r){let o=e[r];o.id in t&&i.push(o)}return i}};function ng(n,e,t){let i=n.createShader(e);return n.shaderSource(i,t),n.compileShader(i),i}var VM=37297,BM=0;function kM(n,e){let t=n.split(`
`),i=[],r=Math.max(e-6,0),s=Math.min(e+6,t.length);for(let o=r;o<s;o++){let a=o+1;i.push(`${a===e?">":" "} ${a}: ${t[o]}`)}return i.join(`
`)}var ig=new ye;function zM(n){Xe._getMatrix(ig,Xe.workingColorSpace,n);let e=`mat3( ${ig.elements.map(t=>t.toFixed(4))} )`;switch(Xe.getTransfer(n)){case Us:return[e,"LinearTransferOETF"];case Qe:return[e,"sRGBTransferOETF"];default:return Ce("WebGLProgram: Unsupported color space: ",n),[e,"LinearTransferOETF"]}}function rg(n,e,t){let i=n.getShaderParameter(e,n.COMPILE_STATUS),s=(n.getShaderInfoLog(e)||"").trim();if(i&&s==="")return"";let o=/ERROR: 0:(\d+)/.exec(s);if(o){let a=parseInt(o[1]);return t.toUpperCase()+`

`+s+`

`+kM(n.getShaderSource(e),a)}else return s}function WM(n,e){let t=zM(e);return[`vec4 ${n}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var GM={[Du]:"Linear",[Nu]:"Reinhard",[Ou]:"Cineon",[Fu]:"ACESFilmic",[Vu]:"AgX",[Bu]:"Neutral",[Uu]:"Custom"};function HM(n,e){let t=GM[e];return t===void 0?(Ce("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+n+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+n+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var ql=new C;function XM(){Xe.getLuminanceCoefficients(ql);let n=ql.x.toFixed(4),e=ql.y.toFixed(4),t=ql.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${n}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function qM(n){return[n.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",n.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(po).join(`
`)}function YM(n){let e=[];for(let t in n){let i=n[t];i!==!1&&e.push("#define "+t+" "+i)}return e.join(`
`)}function $M(n,e){let t={},i=n.getProgramParameter(e,n.ACTIVE_ATTRIBUTES);for(let r=0;r<i;r++){let s=n.getActiveAttrib(e,r),o=s.name,a=1;s.type===n.FLOAT_MAT2&&(a=2),s.type===n.FLOAT_MAT3&&(a=3),s.type===n.FLOAT_MAT4&&(a=4),t[o]={type:s.type,location:n.getAttribLocation(e,o),locationSize:a}}return t}function po(n){return n!==""}function sg(n,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return n.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function og(n,e){return n.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var KM=/^[ \t]*#include +<([\w\d./]+)>/gm;function dd(n){return n.replace(KM,ZM)}function ZM(n,e){let t=We[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return dd(t)}var jM=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function ag(n){return n.replace(jM,JM)}function JM(n,e,t,i){let r="";for(let s=parseInt(e);s<parseInt(t);s++)r+=i.replace(/\[\s*i\s*\]/g,"[ "+s+" ]").replace(/UNROLLED_LOOP_INDEX/g,s);return r}function lg(n){let e=`precision ${n.precision} float;
	precision ${n.precision} int;
	precision ${n.precision} sampler2D;
	precision ${n.precision} samplerCube;
	precision ${n.precision} sampler3D;
	precision ${n.precision} sampler2DArray;
	precision ${n.precision} sampler2DShadow;
	precision ${n.precision} samplerCubeShadow;
	precision ${n.precision} sampler2DArrayShadow;
	precision ${n.precision} isampler2D;
	precision ${n.precision} isampler3D;
	precision ${n.precision} isamplerCube;
	precision ${n.precision} isampler2DArray;
	precision ${n.precision} usampler2D;
	precision ${n.precision} usampler3D;
	precision ${n.precision} usamplerCube;
	precision ${n.precision} usampler2DArray;
	`;return n.precision==="highp"?e+=`
#define HIGH_PRECISION`:n.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:n.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var QM={[to]:"SHADOWMAP_TYPE_PCF",[Yr]:"SHADOWMAP_TYPE_VSM"};function e1(n){return QM[n.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var t1={[Oi]:"ENVMAP_MODE_REFRACTION"};function n1(n){return n.envMap===!1?"ENVMAP_MODE_REFLECTION":t1[n.envMapMode]||"ENVMAP_MODE_REFLECTION"}var i1={[Lu]:"ENVMAP_BLENDING_MULTIPLY",[ym]:"ENVMAP_BLENDING_MIX",[wm]:"ENVMAP_BLENDING_ADD"};function r1(n){return n.envMap===!1?"ENVMAP_BLENDING_NONE":i1[n.combine]||"ENVMAP_BLENDING_NONE"}function s1(n,e,t,i){let r=n.getContext(),s=t.defines,o=t.vertexShader,a=t.fragmentShader,l=e1(t),c=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",h=n1(t),u=r1(t),d=qM(t),f=YM(s),p=r.createProgram(),v,m,g=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(v=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(po).join(`
`),v.length>0&&(v+=`
`),m=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(po).join(`
`),m.length>0&&(m+=`
`)):(v=[lg(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+h:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(po).join(`
`),m=[lg(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMap?"#define "+u:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Qn?"#define TONE_MAPPING":"",t.toneMapping!==Qn?We.tonemapping_pars_fragment:"",t.toneMapping!==Qn?HM("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",We.colorspace_pars_fragment,WM("linearToOutputTexel",t.outputColorSpace),XM(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(po).join(`
`)),o=dd(o),o=sg(o,t),o=og(o,t),a=dd(a),a=sg(a,t),a=og(a,t),o=ag(o),a=ag(a),t.isRawShaderMaterial!==!0&&(g=`#version 300 es
`,v=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+v,m=["#define varying in",t.glslVersion===Ju?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Ju?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+m);let x=g+v+o,S=g+m+a,w=ng(r,r.VERTEX_SHADER,x),E=ng(r,r.FRAGMENT_SHADER,S);r.attachShader(p,w),r.attachShader(p,E),t.index0AttributeName!==void 0?r.bindAttribLocation(p,0,t.index0AttributeName):t.hasPositionAttribute===!0&&r.bindAttribLocation(p,0,"position"),r.linkProgram(p);function M(I){if(n.debug.checkShaderErrors){let O=r.getProgramInfoLog(p)||"",z=r.getShaderInfoLog(w)||"",D=r.getShaderInfoLog(E)||"",V=O.trim(),H=z.trim(),Z=D.trim(),k=!0,J=!0;if(r.getProgramParameter(p,r.LINK_STATUS)===!1)if(k=!1,typeof n.debug.onShaderError=="function")n.debug.onShaderError(r,p,w,E);else{let G=rg(r,w,"vertex"),q=rg(r,E,"fragment");De("WebGLProgram: Shader Error "+r.getError()+" - VALIDATE_STATUS "+r.getProgramParameter(p,r.VALIDATE_STATUS)+`

Material Name: `+I.name+`
Material Type: `+I.type+`

Program Info Log: `+V+`
`+G+`
`+q)}else V!==""?Ce("WebGLProgram: Program Info Log:",V):(H===""||Z==="")&&(J=!1);J&&(I.diagnostics={runnable:k,programLog:V,vertexShader:{log:H,prefix:v},fragmentShader:{log:Z,prefix:m}})}r.deleteShader(w),r.deleteShader(E),_=new Jr(r,p),A=$M(r,p)}let _;this.getUniforms=function(){return _===void 0&&M(this),_};let A;this.getAttributes=function(){return A===void 0&&M(this),A};let N=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return N===!1&&(N=r.getProgramParameter(p,VM)),N},this.destroy=function(){i.releaseStatesOfProgram(this),r.deleteProgram(p),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=BM++,this.cacheKey=e,this.usedTimes=1,this.program=p,this.vertexShader=w,this.fragmentShader=E,this}var o1=0,fd=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,i){let r=this._getShaderCacheForMaterial(e);return r.has(t)===!1&&(r.add(t),t.usedTimes++),r.has(i)===!1&&(r.add(i),i.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let i of t)i.usedTimes--,i.usedTimes===0&&this.shaderCache.delete(i.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,i=t.get(e);return i===void 0&&(i=new Set,t.set(e,i)),i}_getShaderStage(e){let t=this.shaderCache,i=t.get(e);return i===void 0&&(i=new pd(e),t.set(e,i)),i}},pd=class{constructor(e){this.id=o1++,this.code=e,this.usedTimes=0}};function a1(n){return n===Fi||n===co||n===ho}function l1(n,e,t,i,r,s){let o=new ks,a=new fd,l=new Set,c=[],h=new Map,u=i.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(_){return l.add(_),_===0?"uv":`uv${_}`}function p(_,A,N,I,O,z){let D=I.fog,V=O.geometry,H=_.isMeshStandardMaterial||_.isMeshLambertMaterial||_.isMeshPhongMaterial?I.environment:null,Z=_.isMeshStandardMaterial||_.isMeshLambertMaterial&&!_.envMap||_.isMeshPhongMaterial&&!_.envMap,k=e.get(_.envMap||H,Z),J=d[_.type],G=i.precision;_.precision!==null&&(G=i.getMaxPrecision(_.precision),G!==_.precision&&Ce("WebGLProgram.getParameters:",_.precision,"not supported, using",G,"instead."));let q=V.morphAttributes.position||V.morphAttributes.normal||V.morphAttributes.color,ue=q!==void 0?q.length:0,xe=0;V.morphAttributes.position!==void 0&&(xe=1),V.morphAttributes.normal!==void 0&&(xe=2),V.morphAttributes.color!==void 0&&(xe=3);let Ge,K,ge,be;if(J){let pe=ii[J];Ge=pe.vertexShader,K=pe.fragmentShader}else{Ge=_.vertexShader,K=_.fragmentShader;let pe=a.getVertexShaderStage(_),ze=a.getFragmentShaderStage(_);a.update(_,pe,ze),ge=pe.id,be=ze.id}let Re=n.getRenderTarget(),ve=n.state.buffers.depth.getReversed(),Be=O.isInstancedMesh===!0,_t=O.isBatchedMesh===!0,Ie=!!_.map,tt=!!_.matcap,lt=!!k,Ye=lt&&k.isPMREMTexture===!0,It=!!_.aoMap,mt=!!_.lightMap,mn=!!_.bumpMap&&_.wireframe===!1,ct=!!_.normalMap,En=!!_.displacementMap,Pt=!!_.emissiveMap,nn=!!_.metalnessMap,gn=!!_.roughnessMap,vn=_.anisotropy>0,L=_.clearcoat>0,_n=_.diffuseRoughness>0,ht=_.dispersion>0,ut=_.retroreflectivity>0,oe=_.iridescence>0,St=_.sheen>0,Pe=_.transmission>0,Ue=vn&&!!_.anisotropyMap,T=L&&!!_.clearcoatMap,y=L&&!!_.clearcoatNormalMap,F=L&&!!_.clearcoatRoughnessMap,Q=_n&&!!_.diffuseRoughnessMap,j=oe&&!!_.iridescenceMap,re=oe&&!!_.iridescenceThicknessMap,ae=St&&!!_.sheenColorMap,Y=St&&!!_.sheenRoughnessMap,$=!!_.specularMap,se=!!_.specularColorMap,we=!!_.specularIntensityMap,R=Pe&&!!_.transmissionMap,X=Pe&&!!_.thicknessMap,ee=!!_.gradientMap,ie=!!_.alphaMap,he=_.alphaTest>0,fe=!!_.alphaHash,Le=!!_.extensions,te=Qn;_.toneMapped&&(Re===null||Re.isXRRenderTarget===!0)&&(te=n.toneMapping);let ke=Ye?k.isCompressedCubeTexture?k.image[0].mipmaps:k.mipmaps:null,Te={shaderID:J,shaderType:_.type,shaderName:_.name,vertexShader:Ge,fragmentShader:K,defines:_.defines,customVertexShaderID:ge,customFragmentShaderID:be,isRawShaderMaterial:_.isRawShaderMaterial===!0,glslVersion:_.glslVersion,precision:G,batching:_t,batchingColor:_t&&O._colorsTexture!==null,instancing:Be,instancingColor:Be&&O.instanceColor!==null,instancingMorph:Be&&O.morphTexture!==null,outputColorSpace:Re===null?n.outputColorSpace:Re.isXRRenderTarget===!0?Re.texture.colorSpace:Xe.workingColorSpace,alphaToCoverage:!!_.alphaToCoverage,map:Ie,matcap:tt,envMap:lt,envMapMode:lt&&k.mapping,envMapPMREM:Ye,envMapMaxLod:Ye?ke.length-1:null,envMapSize:Ye?ke[0].width:null,aoMap:It,lightMap:mt,bumpMap:mn,normalMap:ct,displacementMap:En,emissiveMap:Pt,normalMapObjectSpace:ct&&_.normalMapType===Mm,normalMapTangentSpace:ct&&_.normalMapType===$u,packedNormalMap:ct&&_.normalMapType===$u&&a1(_.normalMap.format),metalnessMap:nn,roughnessMap:gn,anisotropy:vn,anisotropyMap:Ue,clearcoat:L,clearcoatMap:T,clearcoatNormalMap:y,clearcoatRoughnessMap:F,diffuseRoughness:_n,diffuseRoughnessMap:Q,dispersion:ht,retroreflection:ut,iridescence:oe,iridescenceMap:j,iridescenceThicknessMap:re,sheen:St,sheenColorMap:ae,sheenRoughnessMap:Y,specularMap:$,specularColorMap:se,specularIntensityMap:we,transmission:Pe,transmissionMap:R,thicknessMap:X,gradientMap:ee,opaque:_.transparent===!1&&_.blending===$r&&_.alphaToCoverage===!1,alphaMap:ie,alphaTest:he,alphaHash:fe,combine:_.combine,mapUv:Ie&&f(_.map.channel),aoMapUv:It&&f(_.aoMap.channel),lightMapUv:mt&&f(_.lightMap.channel),bumpMapUv:mn&&f(_.bumpMap.channel),normalMapUv:ct&&f(_.normalMap.channel),displacementMapUv:En&&f(_.displacementMap.channel),emissiveMapUv:Pt&&f(_.emissiveMap.channel),metalnessMapUv:nn&&f(_.metalnessMap.channel),roughnessMapUv:gn&&f(_.roughnessMap.channel),anisotropyMapUv:Ue&&f(_.anisotropyMap.channel),clearcoatMapUv:T&&f(_.clearcoatMap.channel),clearcoatNormalMapUv:y&&f(_.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:F&&f(_.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:Q&&f(_.diffuseRoughnessMap.channel),iridescenceMapUv:j&&f(_.iridescenceMap.channel),iridescenceThicknessMapUv:re&&f(_.iridescenceThicknessMap.channel),sheenColorMapUv:ae&&f(_.sheenColorMap.channel),sheenRoughnessMapUv:Y&&f(_.sheenRoughnessMap.channel),specularMapUv:$&&f(_.specularMap.channel),specularColorMapUv:se&&f(_.specularColorMap.channel),specularIntensityMapUv:we&&f(_.specularIntensityMap.channel),transmissionMapUv:R&&f(_.transmissionMap.channel),thicknessMapUv:X&&f(_.thicknessMap.channel),alphaMapUv:ie&&f(_.alphaMap.channel),vertexTangents:!!V.attributes.tangent&&(ct||vn),vertexNormals:!!V.attributes.normal,vertexColors:_.vertexColors,vertexAlphas:_.vertexColors===!0&&!!V.attributes.color&&V.attributes.color.itemSize===4,pointsUvs:O.isPoints===!0&&!!V.attributes.uv&&(Ie||ie),fog:!!D,useFog:_.fog===!0,fogExp2:!!D&&D.isFogExp2,flatShading:_.wireframe===!1&&(_.flatShading===!0||V.attributes.normal===void 0&&ct===!1&&(_.isMeshLambertMaterial||_.isMeshPhongMaterial||_.isMeshStandardMaterial||_.isMeshPhysicalMaterial)),sizeAttenuation:_.sizeAttenuation===!0,logarithmicDepthBuffer:u,reversedDepthBuffer:ve,skinning:O.isSkinnedMesh===!0,hasPositionAttribute:V.attributes.position!==void 0,morphTargets:V.morphAttributes.position!==void 0,morphNormals:V.morphAttributes.normal!==void 0,morphColors:V.morphAttributes.color!==void 0,morphTargetsCount:ue,morphTextureStride:xe,numSunLights:A.sun.length,numDirLights:A.directional.length,numPointLights:A.point.length,numSpotLights:A.spot.length,numSpotLightMaps:A.spotLightMap.length,numRectAreaLights:A.rectArea.length,numHemiLights:A.hemi.length,numSunLightShadows:A.sunShadowMap.length,numDirLightShadows:A.directionalShadowMap.length,numPointLightShadows:A.pointShadowMap.length,numSpotLightShadows:A.spotShadowMap.length,numSpotLightShadowsWithMaps:A.numSpotLightShadowsWithMaps,numLightProbeGrids:z.filter(pe=>pe.texture!==null).length,numClippingPlanes:s.numPlanes,numClipIntersection:s.numIntersection,dithering:_.dithering,shadowMapEnabled:n.shadowMap.enabled&&N.length>0,shadowMapType:n.shadowMap.type,toneMapping:te,decodeVideoTexture:Ie&&_.map.isVideoTexture===!0&&Xe.getTransfer(_.map.colorSpace)===Qe,decodeVideoTextureEmissive:Pt&&_.emissiveMap.isVideoTexture===!0&&Xe.getTransfer(_.emissiveMap.colorSpace)===Qe,premultipliedAlpha:_.premultipliedAlpha,doubleSided:_.side===tn,flipSided:_.side===Kt,useDepthPacking:_.depthPacking>=0,depthPacking:_.depthPacking||0,index0AttributeName:_.index0AttributeName,extensionClipCullDistance:Le&&_.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Le&&_.extensions.multiDraw===!0||_t)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:_.customProgramCacheKey()};return Te.vertexUv1s=l.has(1),Te.vertexUv2s=l.has(2),Te.vertexUv3s=l.has(3),l.clear(),Te}function v(_){let A=[];if(_.shaderID?A.push(_.shaderID):(A.push(_.customVertexShaderID),A.push(_.customFragmentShaderID)),_.defines!==void 0)for(let N in _.defines)A.push(N),A.push(_.defines[N]);return _.isRawShaderMaterial===!1&&(m(A,_),g(A,_)),A.push(_.customProgramCacheKey),A.join()}function m(_,A){_.push(A.precision),_.push(A.outputColorSpace),_.push(A.envMapMode),_.push(A.envMapPMREM),_.push(A.envMapMaxLod),_.push(A.envMapSize),_.push(A.mapUv),_.push(A.alphaMapUv),_.push(A.lightMapUv),_.push(A.aoMapUv),_.push(A.bumpMapUv),_.push(A.normalMapUv),_.push(A.displacementMapUv),_.push(A.emissiveMapUv),_.push(A.metalnessMapUv),_.push(A.roughnessMapUv),_.push(A.anisotropyMapUv),_.push(A.clearcoatMapUv),_.push(A.clearcoatNormalMapUv),_.push(A.clearcoatRoughnessMapUv),_.push(A.diffuseRoughnessMapUv),_.push(A.iridescenceMapUv),_.push(A.iridescenceThicknessMapUv),_.push(A.sheenColorMapUv),_.push(A.sheenRoughnessMapUv),_.push(A.specularMapUv),_.push(A.specularColorMapUv),_.push(A.specularIntensityMapUv),_.push(A.transmissionMapUv),_.push(A.thicknessMapUv),_.push(A.combine),_.push(A.fogExp2),_.push(A.sizeAttenuation),_.push(A.morphTargetsCount),_.push(A.numSunLights),_.push(A.numDirLights),_.push(A.numPointLights),_.push(A.numSpotLights),_.push(A.numSpotLightMaps),_.push(A.numHemiLights),_.push(A.numRectAreaLights),_.push(A.numSunLightShadows),_.push(A.numDirLightShadows),_.push(A.numPointLightShadows),_.push(A.numSpotLightShadows),_.push(A.numSpotLightShadowsWithMaps),_.push(A.numLightProbeGrids),_.push(A.shadowMapType),_.push(A.toneMapping),_.push(A.numClippingPlanes),_.push(A.numClipIntersection),_.push(A.depthPacking)}function g(_,A){o.disableAll(),A.instancing&&o.enable(0),A.instancingColor&&o.enable(1),A.instancingMorph&&o.enable(2),A.matcap&&o.enable(3),A.envMap&&o.enable(4),A.normalMapObjectSpace&&o.enable(5),A.normalMapTangentSpace&&o.enable(6),A.clearcoat&&o.enable(7),A.iridescence&&o.enable(8),A.alphaTest&&o.enable(9),A.vertexColors&&o.enable(10),A.vertexAlphas&&o.enable(11),A.vertexUv1s&&o.enable(12),A.vertexUv2s&&o.enable(13),A.vertexUv3s&&o.enable(14),A.vertexTangents&&o.enable(15),A.anisotropy&&o.enable(16),A.alphaHash&&o.enable(17),A.batching&&o.enable(18),A.dispersion&&o.enable(19),A.retroreflection&&o.enable(24),A.diffuseRoughness&&o.enable(25),A.batchingColor&&o.enable(20),A.gradientMap&&o.enable(21),A.packedNormalMap&&o.enable(22),A.vertexNormals&&o.enable(23),_.push(o.mask),o.disableAll(),A.fog&&o.enable(0),A.useFog&&o.enable(1),A.flatShading&&o.enable(2),A.logarithmicDepthBuffer&&o.enable(3),A.reversedDepthBuffer&&o.enable(4),A.skinning&&o.enable(5),A.morphTargets&&o.enable(6),A.morphNormals&&o.enable(7),A.morphColors&&o.enable(8),A.premultipliedAlpha&&o.enable(9),A.shadowMapEnabled&&o.enable(10),A.doubleSided&&o.enable(11),A.flipSided&&o.enable(12),A.useDepthPacking&&o.enable(13),A.dithering&&o.enable(14),A.transmission&&o.enable(15),A.sheen&&o.enable(16),A.opaque&&o.enable(17),A.pointsUvs&&o.enable(18),A.decodeVideoTexture&&o.enable(19),A.decodeVideoTextureEmissive&&o.enable(20),A.alphaToCoverage&&o.enable(21),A.numLightProbeGrids>0&&o.enable(22),A.hasPositionAttribute&&o.enable(23),_.push(o.mask)}function x(_){let A=d[_.type],N;if(A){let I=ii[A];N=Gm.clone(I.uniforms)}else N=_.uniforms;return N}function S(_,A){let N=h.get(A);return N!==void 0?++N.usedTimes:(N=new s1(n,A,_,r),c.push(N),h.set(A,N)),N}function w(_){if(--_.usedTimes===0){let A=c.indexOf(_);c[A]=c[c.length-1],c.pop(),h.delete(_.cacheKey),_.destroy()}}function E(_){a.remove(_)}function M(){a.dispose()}return{getParameters:p,getProgramCacheKey:v,getUniforms:x,acquireProgram:S,releaseProgram:w,releaseShaderCache:E,programs:c,dispose:M}}function c1(){let n=new WeakMap;function e(o){return n.has(o)}function t(o){let a=n.get(o);return a===void 0&&(a={},n.set(o,a)),a}function i(o){n.delete(o)}function r(o,a,l){n.get(o)[a]=l}function s(){n=new WeakMap}return{has:e,get:t,remove:i,update:r,dispose:s}}function h1(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.material.id!==e.material.id?n.material.id-e.material.id:n.materialVariant!==e.materialVariant?n.materialVariant-e.materialVariant:n.z!==e.z?n.z-e.z:n.id-e.id}function cg(n,e){return n.groupOrder!==e.groupOrder?n.groupOrder-e.groupOrder:n.renderOrder!==e.renderOrder?n.renderOrder-e.renderOrder:n.z!==e.z?e.z-n.z:n.id-e.id}function hg(){let n=[],e=0,t=[],i=[],r=[];function s(){e=0,t.length=0,i.length=0,r.length=0}function o(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function a(d,f,p,v,m,g){let x=n[e];return x===void 0?(x={id:d.id,object:d,geometry:f,material:p,materialVariant:o(d),groupOrder:v,renderOrder:d.renderOrder,z:m,group:g},n[e]=x):(x.id=d.id,x.object=d,x.geometry=f,x.material=p,x.materialVariant=o(d),x.groupOrder=v,x.renderOrder=d.renderOrder,x.z=m,x.group=g),e++,x}function l(d,f,p,v,m,g,x){x.reversedDepth===!0&&(m=-m);let S=a(d,f,p,v,m,g);p.transmission>0?i.push(S):p.transparent===!0?r.push(S):t.push(S)}function c(d,f,p,v,m,g){let x=a(d,f,p,v,m,g);p.transmission>0?i.unshift(x):p.transparent===!0?r.unshift(x):t.unshift(x)}function h(d,f){t.length>1&&t.sort(d||h1),i.length>1&&i.sort(f||cg),r.length>1&&r.sort(f||cg)}function u(){for(let d=e,f=n.length;d<f;d++){let p=n[d];if(p.id===null)break;p.id=null,p.object=null,p.geometry=null,p.material=null,p.group=null}}return{opaque:t,transmissive:i,transparent:r,init:s,push:l,unshift:c,finish:u,sort:h}}function u1(){let n=new WeakMap;function e(i,r){let s=n.get(i),o;return s===void 0?(o=new hg,n.set(i,[o])):r>=s.length?(o=new hg,s.push(o)):o=s[r],o}function t(){n=new WeakMap}return{get:e,dispose:t}}function d1(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new C,color:new qe};break;case"SpotLight":t={position:new C,direction:new C,color:new qe,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new C,color:new qe,distance:0,decay:0};break;case"HemisphereLight":t={direction:new C,skyColor:new qe,groundColor:new qe};break;case"RectAreaLight":t={color:new qe,position:new C,halfWidth:new C,halfHeight:new C};break}return n[e.id]=t,t}}}function f1(){let n={};return{get:function(e){if(n[e.id]!==void 0)return n[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Oe};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Oe};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Oe,shadowCameraNear:1,shadowCameraFar:1e3};break}return n[e.id]=t,t}}}var p1=0;function m1(n,e){return(e.castShadow?2:0)-(n.castShadow?2:0)+(e.map?1:0)-(n.map?1:0)}function g1(n){let e=new d1,t=f1(),i={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},r=new C,s=new de,o=new de;function a(c){let h=0,u=0,d=0,f=0,p=0,v=0,m=0,g=0,x=0,S=0,w=0,E=0,M=0,_=0,A=0,N=0;c.sort(m1);for(let O=0,z=c.length;O<z;O++){let D=c[O],V=D.color,H=D.intensity,Z=D.distance,k=null;if(D.shadow&&D.shadow.map&&(D.shadow.map.texture.format===Fi?k=D.shadow.map.texture:k=D.shadow.map.depthTexture||D.shadow.map.texture),D.isAmbientLight)h+=V.r*H,u+=V.g*H,d+=V.b*H;else if(D.isSunLight){let J=e.get(D);if(J.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let G=D.shadow,q=t.get(D);q.shadowIntensity=G.intensity,q.shadowBias=G.bias,q.shadowNormalBias=G.normalBias,q.shadowRadius=G.radius,q.shadowMapSize.copy(G.mapSize).multiply(G.getFrameExtents()),i.sunShadow[p]=q,i.sunShadowMap[p]=k;let ue=G.getViewportCount();for(let xe=0;xe<ue;xe++)i.sunShadowMatrix[v+xe]=G.getMatrix(xe),i.sunShadowCascade[v+xe]=G._cascadeData[xe];v+=ue,p++}i.sun[f]=J,f++}else if(D.isDirectionalLight){let J=e.get(D);if(J.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let G=D.shadow,q=t.get(D);q.shadowIntensity=G.intensity,q.shadowBias=G.bias,q.shadowNormalBias=G.normalBias,q.shadowRadius=G.radius,q.shadowMapSize=G.mapSize,i.directionalShadow[m]=q,i.directionalShadowMap[m]=k,i.directionalShadowMatrix[m]=D.shadow.matrix,E++}i.directional[m]=J,m++}else if(D.isSpotLight){let J=e.get(D);J.position.setFromMatrixPosition(D.matrixWorld),J.color.copy(V).multiplyScalar(H),J.distance=Z,J.coneCos=Math.cos(D.angle),J.penumbraCos=Math.cos(D.angle*(1-D.penumbra)),J.decay=D.decay,i.spot[x]=J;let G=D.shadow;if(D.map&&(i.spotLightMap[A]=D.map,A++,G.updateMatrices(D),D.castShadow&&N++),i.spotLightMatrix[x]=G.matrix,D.castShadow){let q=t.get(D);q.shadowIntensity=G.intensity,q.shadowBias=G.bias,q.shadowNormalBias=G.normalBias,q.shadowRadius=G.radius,q.shadowMapSize=G.mapSize,i.spotShadow[x]=q,i.spotShadowMap[x]=k,_++}x++}else if(D.isRectAreaLight){let J=e.get(D);J.color.copy(V).multiplyScalar(H),J.halfWidth.set(D.width*.5,0,0),J.halfHeight.set(0,D.height*.5,0),i.rectArea[S]=J,S++}else if(D.isPointLight){let J=e.get(D);if(J.color.copy(D.color).multiplyScalar(D.intensity),J.distance=D.distance,J.decay=D.decay,D.castShadow){let G=D.shadow,q=t.get(D);q.shadowIntensity=G.intensity,q.shadowBias=G.bias,q.shadowNormalBias=G.normalBias,q.shadowRadius=G.radius,q.shadowMapSize=G.mapSize,q.shadowCameraNear=G.camera.near,q.shadowCameraFar=G.camera.far,i.pointShadow[g]=q,i.pointShadowMap[g]=k,i.pointShadowMatrix[g]=D.shadow.matrix,M++}i.point[g]=J,g++}else if(D.isHemisphereLight){let J=e.get(D);J.skyColor.copy(D.color).multiplyScalar(H),J.groundColor.copy(D.groundColor).multiplyScalar(H),i.hemi[w]=J,w++}}S>0&&(n.has("OES_texture_float_linear")===!0?(i.rectAreaLTC1=me.LTC_FLOAT_1,i.rectAreaLTC2=me.LTC_FLOAT_2):(i.rectAreaLTC1=me.LTC_HALF_1,i.rectAreaLTC2=me.LTC_HALF_2)),i.ambient[0]=h,i.ambient[1]=u,i.ambient[2]=d;let I=i.hash;(I.sunLength!==f||I.directionalLength!==m||I.pointLength!==g||I.spotLength!==x||I.rectAreaLength!==S||I.hemiLength!==w||I.numSunShadows!==p||I.numDirectionalShadows!==E||I.numPointShadows!==M||I.numSpotShadows!==_||I.numSpotMaps!==A)&&(i.sun.length=f,i.directional.length=m,i.spot.length=x,i.rectArea.length=S,i.point.length=g,i.hemi.length=w,i.sunShadow.length=p,i.sunShadowMap.length=p,i.sunShadowMatrix.length=v,i.sunShadowCascade.length=v,i.directionalShadow.length=E,i.directionalShadowMap.length=E,i.directionalShadowMatrix.length=E,i.pointShadow.length=M,i.pointShadowMap.length=M,i.pointShadowMatrix.length=M,i.spotShadow.length=_,i.spotShadowMap.length=_,i.spotLightMatrix.length=_+A-N,i.spotLightMap.length=A,i.numSpotLightShadowsWithMaps=N,I.sunLength=f,I.directionalLength=m,I.pointLength=g,I.spotLength=x,I.rectAreaLength=S,I.hemiLength=w,I.numSunShadows=p,I.numDirectionalShadows=E,I.numPointShadows=M,I.numSpotShadows=_,I.numSpotMaps=A,i.version=p1++)}function l(c,h){let u=0,d=0,f=0,p=0,v=0,m=0,g=h.matrixWorldInverse;for(let x=0,S=c.length;x<S;x++){let w=c[x];if(w.isSunLight){let E=i.sun[u];E.direction.setFromMatrixPosition(w.matrixWorld),E.direction.transformDirection(g),u++}else if(w.isDirectionalLight){let E=i.directional[d];E.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),E.direction.sub(r),E.direction.transformDirection(g),d++}else if(w.isSpotLight){let E=i.spot[p];E.position.setFromMatrixPosition(w.matrixWorld),E.position.applyMatrix4(g),E.direction.setFromMatrixPosition(w.matrixWorld),r.setFromMatrixPosition(w.target.matrixWorld),E.direction.sub(r),E.direction.transformDirection(g),p++}else if(w.isRectAreaLight){let E=i.rectArea[v];E.position.setFromMatrixPosition(w.matrixWorld),E.position.applyMatrix4(g),o.identity(),s.copy(w.matrixWorld),s.premultiply(g),o.extractRotation(s),E.halfWidth.set(w.width*.5,0,0),E.halfHeight.set(0,w.height*.5,0),E.halfWidth.applyMatrix4(o),E.halfHeight.applyMatrix4(o),v++}else if(w.isPointLight){let E=i.point[f];E.position.setFromMatrixPosition(w.matrixWorld),E.position.applyMatrix4(g),f++}else if(w.isHemisphereLight){let E=i.hemi[m];E.direction.setFromMatrixPosition(w.matrixWorld),E.direction.transformDirection(g),m++}}}return{setup:a,setupView:l,state:i}}function ug(n){let e=new g1(n),t=[],i=[],r=[];function s(u){h.camera=u,t.length=0,i.length=0,r.length=0}function o(u){u.isLightProbeGrid?r.push(u):t.push(u)}function a(u){i.push(u)}function l(){e.setup(t),r.sort((u,d)=>u.priority-d.priority||u.id-d.id)}function c(u){e.setupView(t,u)}let h={lightsArray:t,shadowsArray:i,lightProbeGridArray:r,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:s,state:h,setupLights:l,setupLightsView:c,pushLight:o,pushShadow:a}}function v1(n){let e=new WeakMap;function t(r,s=0){let o=e.get(r),a;return o===void 0?(a=new ug(n),e.set(r,[a])):s>=o.length?(a=new ug(n),o.push(a)):a=o[s],a}function i(){e=new WeakMap}return{get:t,dispose:i}}var _1=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,x1=`uniform sampler2D shadow_pass;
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
}`,y1=[new C(1,0,0),new C(-1,0,0),new C(0,1,0),new C(0,-1,0),new C(0,0,1),new C(0,0,-1)],w1=[new C(0,-1,0),new C(0,-1,0),new C(0,0,1),new C(0,0,-1),new C(0,-1,0),new C(0,-1,0)],dg=new de,fo=new C,ad=new C;function b1(n,e,t){let i=new ir,r=new Oe,s=new Oe,o=new Fe,a=new Ya,l=new $a,c={},h=t.maxTextureSize,u={[Ni]:Kt,[Kt]:Ni,[tn]:tn},d=new Zn({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Oe},radius:{value:4}},vertexShader:_1,fragmentShader:x1}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let p=new hn;p.setAttribute("position",new wt(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let v=new Lt(p,d),m=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=to;let g=this.type;this.render=function(M,_,A){if(m.enabled===!1||m.autoUpdate===!1&&m.needsUpdate===!1||M.length===0)return;this.type===om&&(Ce("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=to);let N=n.getRenderTarget(),I=n.getActiveCubeFace(),O=n.getActiveMipmapLevel(),z=n.state;z.setBlending(vi),z.buffers.depth.getReversed()===!0?z.buffers.color.setClear(0,0,0,0):z.buffers.color.setClear(1,1,1,1),z.buffers.depth.setTest(!0),z.setScissorTest(!1);let D=g!==this.type;D&&_.traverse(function(V){V.material&&(Array.isArray(V.material)?V.material.forEach(H=>H.needsUpdate=!0):V.material.needsUpdate=!0)});for(let V=0,H=M.length;V<H;V++){let Z=M[V],k=Z.shadow;if(k===void 0){Ce("WebGLShadowMap:",Z,"has no shadow.");continue}if(k.autoUpdate===!1&&k.needsUpdate===!1)continue;r.copy(k.mapSize);let J=k.getFrameExtents();r.multiply(J),s.copy(k.mapSize),(r.x>h||r.y>h)&&(r.x>h&&(s.x=Math.floor(h/J.x),r.x=s.x*J.x,k.mapSize.x=s.x),r.y>h&&(s.y=Math.floor(h/J.y),r.y=s.y*J.y,k.mapSize.y=s.y));let G=n.state.buffers.depth.getReversed();if(k.camera._reversedDepth=G,k.map===null||D===!0){if(k.map!==null&&(k.map.depthTexture!==null&&(k.map.depthTexture.dispose(),k.map.depthTexture=null),k.map.dispose()),this.type===Yr){if(Z.isPointLight){Ce("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}k.map=new et(r.x,r.y,{format:Fi,type:Zt,minFilter:$t,magFilter:$t,generateMipmaps:!1}),k.map.texture.name=Z.name+".shadowMap",k.map.depthTexture=new On(r.x,r.y,bt),k.map.depthTexture.name=Z.name+".shadowMapDepth",k.map.depthTexture.format=bn,k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=rt,k.map.depthTexture.magFilter=rt}else Z.isPointLight?(k.map=new mo(r.x),k.map.depthTexture=new qs(r.x,fn)):(k.map=new et(r.x,r.y),k.map.depthTexture=new On(r.x,r.y,fn)),k.map.depthTexture.name=Z.name+".shadowMap",k.map.depthTexture.format=bn,this.type===to?(k.map.depthTexture.compareFunction=G?Zu:Ku,k.map.depthTexture.minFilter=$t,k.map.depthTexture.magFilter=$t):(k.map.depthTexture.compareFunction=null,k.map.depthTexture.minFilter=rt,k.map.depthTexture.magFilter=rt);k.camera.updateProjectionMatrix()}k.map.isWebGLCubeRenderTarget!==!0&&(k.map.width!==r.x||k.map.height!==r.y)&&k.map.setSize(r.x,r.y);let q=k.map.isWebGLCubeRenderTarget?6:k.getViewportCount();Z.isPointLight!==!0&&k.updateMatrices(Z,A);let ue=(k.camera.layers.mask&4294967294)!==0?k.camera.layers:A.layers;for(let xe=0;xe<q;xe++){let Ge=k.getCamera(xe);if(Z.isPointLight){let K=k.camera,ge=k.matrix,be=Z.distance||K.far;be!==K.far&&(K.far=be,K.updateProjectionMatrix()),fo.setFromMatrixPosition(Z.matrixWorld),K.position.copy(fo),ad.copy(K.position),ad.add(y1[xe]),K.up.copy(w1[xe]),K.lookAt(ad),K.updateMatrixWorld(),ge.makeTranslation(-fo.x,-fo.y,-fo.z),dg.multiplyMatrices(K.projectionMatrix,K.matrixWorldInverse),k._frustum.setFromProjectionMatrix(dg,K.coordinateSystem,K.reversedDepth)}if(k.map.isWebGLCubeRenderTarget)n.setRenderTarget(k.map,xe),n.clear();else{xe===0&&(n.setRenderTarget(k.map),n.clear());let K=k.getViewport(xe);o.set(s.x*K.x,s.y*K.y,s.x*K.z,s.y*K.w),z.viewport(o)}i=k.getFrustum(xe),w(_,A,Ge,Z,ue,this.type)}k.isPointLightShadow!==!0&&this.type===Yr&&x(k,A),k.needsUpdate=!1}g=this.type,m.needsUpdate=!1,n.setRenderTarget(N,I,O)};function x(M,_){let A=e.update(v);d.defines.VSM_SAMPLES!==M.blurSamples&&(d.defines.VSM_SAMPLES=M.blurSamples,f.defines.VSM_SAMPLES=M.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),M.mapPass===null?M.mapPass=new et(r.x,r.y,{format:Fi,type:Zt}):(M.mapPass.width!==M.map.width||M.mapPass.height!==M.map.height)&&M.mapPass.setSize(M.map.width,M.map.height),d.uniforms.shadow_pass.value=M.map.depthTexture,d.uniforms.resolution.value.set(M.map.width,M.map.height),d.uniforms.radius.value=M.radius,n.setRenderTarget(M.mapPass),n.clear(),n.renderBufferDirect(_,null,A,d,v,null),f.uniforms.shadow_pass.value=M.mapPass.texture,f.uniforms.resolution.value.set(M.map.width,M.map.height),f.uniforms.radius.value=M.radius,n.setRenderTarget(M.map),n.clear(),n.renderBufferDirect(_,null,A,f,v,null)}function S(M,_,A,N){let I=null,O=A.isPointLight===!0?M.customDistanceMaterial:M.customDepthMaterial;if(O!==void 0)I=O;else if(I=A.isPointLight===!0?l:a,n.localClippingEnabled&&_.clipShadows===!0&&Array.isArray(_.clippingPlanes)&&_.clippingPlanes.length!==0||_.displacementMap&&_.displacementScale!==0||_.alphaMap&&_.alphaTest>0||_.map&&_.alphaTest>0||_.alphaToCoverage===!0){let z=I.uuid,D=_.uuid,V=c[z];V===void 0&&(V={},c[z]=V);let H=V[D];H===void 0&&(H=I.clone(),V[D]=H,_.addEventListener("dispose",E)),I=H}if(I.visible=_.visible,I.wireframe=_.wireframe,N===Yr?I.side=_.shadowSide!==null?_.shadowSide:_.side:I.side=_.shadowSide!==null?_.shadowSide:u[_.side],I.alphaMap=_.alphaMap,I.alphaTest=_.alphaToCoverage===!0?.5:_.alphaTest,I.map=_.map,I.clipShadows=_.clipShadows,I.clippingPlanes=_.clippingPlanes,I.clipIntersection=_.clipIntersection,I.displacementMap=_.displacementMap,I.displacementScale=_.displacementScale,I.displacementBias=_.displacementBias,I.wireframeLinewidth=_.wireframeLinewidth,I.linewidth=_.linewidth,A.isPointLight===!0&&I.isMeshDistanceMaterial===!0){let z=n.properties.get(I);z.light=A}return I}function w(M,_,A,N,I,O){if(M.visible===!1)return;if(M.layers.test(I)&&(M.isMesh||M.isLine||M.isPoints)&&(M.castShadow||M.receiveShadow&&O===Yr)&&(!M.frustumCulled||M.intersectsFrustum(i))){M.modelViewMatrix.multiplyMatrices(A.matrixWorldInverse,M.matrixWorld);let V=e.update(M),H=M.material;if(Array.isArray(H)){let Z=V.groups;for(let k=0,J=Z.length;k<J;k++){let G=Z[k],q=H[G.materialIndex];if(q&&q.visible){let ue=S(M,q,N,O);M.onBeforeShadow(n,M,_,A,V,ue,G),n.renderBufferDirect(A,null,V,ue,M,G),M.onAfterShadow(n,M,_,A,V,ue,G)}}}else if(H.visible){let Z=S(M,H,N,O);M.onBeforeShadow(n,M,_,A,V,Z,null),n.renderBufferDirect(A,null,V,Z,M,null),M.onAfterShadow(n,M,_,A,V,Z,null)}}let D=M.children;for(let V=0,H=D.length;V<H;V++)w(D[V],_,A,N,I,O)}function E(M){M.target.removeEventListener("dispose",E);for(let A in c){let N=c[A],I=M.target.uuid;I in N&&(N[I].dispose(),delete N[I])}}}function S1(n,e){function t(){let R=!1,X=new Fe,ee=null,ie=new Fe(0,0,0,0);return{setMask:function(he){ee!==he&&!R&&(n.colorMask(he,he,he,he),ee=he)},setLocked:function(he){R=he},setClear:function(he,fe,Le,te,ke){ke===!0&&(he*=te,fe*=te,Le*=te),X.set(he,fe,Le,te),ie.equals(X)===!1&&(n.clearColor(he,fe,Le,te),ie.copy(X))},reset:function(){R=!1,ee=null,ie.set(-1,0,0,0)}}}function i(){let R=!1,X=!1,ee=null,ie=null,he=null;return{setReversed:function(fe){if(X!==fe){let Le=e.get("EXT_clip_control");fe?Le.clipControlEXT(Le.LOWER_LEFT_EXT,Le.ZERO_TO_ONE_EXT):Le.clipControlEXT(Le.LOWER_LEFT_EXT,Le.NEGATIVE_ONE_TO_ONE_EXT),X=fe;let te=he;he=null,this.setClear(te)}},getReversed:function(){return X},setTest:function(fe){fe?ve(n.DEPTH_TEST):Be(n.DEPTH_TEST)},setMask:function(fe){ee!==fe&&!R&&(n.depthMask(fe),ee=fe)},setFunc:function(fe){if(X&&(fe=Om[fe]),ie!==fe){switch(fe){case Ia:n.depthFunc(n.NEVER);break;case Pa:n.depthFunc(n.ALWAYS);break;case La:n.depthFunc(n.LESS);break;case Fr:n.depthFunc(n.LEQUAL);break;case Da:n.depthFunc(n.EQUAL);break;case Na:n.depthFunc(n.GEQUAL);break;case Ri:n.depthFunc(n.GREATER);break;case Oa:n.depthFunc(n.NOTEQUAL);break;default:n.depthFunc(n.LEQUAL)}ie=fe}},setLocked:function(fe){R=fe},setClear:function(fe){he!==fe&&(he=fe,X&&(fe=1-fe),n.clearDepth(fe))},reset:function(){R=!1,ee=null,ie=null,he=null,X=!1}}}function r(){let R=!1,X=null,ee=null,ie=null,he=null,fe=null,Le=null,te=null,ke=null;return{setTest:function(Te){R||(Te?ve(n.STENCIL_TEST):Be(n.STENCIL_TEST))},setMask:function(Te){X!==Te&&!R&&(n.stencilMask(Te),X=Te)},setFunc:function(Te,pe,ze){(ee!==Te||ie!==pe||he!==ze)&&(n.stencilFunc(Te,pe,ze),ee=Te,ie=pe,he=ze)},setOp:function(Te,pe,ze){(fe!==Te||Le!==pe||te!==ze)&&(n.stencilOp(Te,pe,ze),fe=Te,Le=pe,te=ze)},setLocked:function(Te){R=Te},setClear:function(Te){ke!==Te&&(n.clearStencil(Te),ke=Te)},reset:function(){R=!1,X=null,ee=null,ie=null,he=null,fe=null,Le=null,te=null,ke=null}}}let s=new t,o=new i,a=new r,l={},c=new WeakMap,h={},u={},d={},f=new WeakMap,p=[],v=null,m=!1,g=null,x=null,S=null,w=null,E=null,M=null,_=null,A=new qe(0,0,0),N=0,I=!1,O=null,z=null,D=null,V=null,H=null,Z=n.getParameter(n.MAX_COMBINED_TEXTURE_IMAGE_UNITS),k=!1,J=0,G=n.getParameter(n.VERSION);G.indexOf("WebGL")!==-1?(J=parseFloat(/^WebGL (\d)/.exec(G)[1]),k=J>=1):G.indexOf("OpenGL ES")!==-1&&(J=parseFloat(/^OpenGL ES (\d)/.exec(G)[1]),k=J>=2);let q=null,ue={},xe=n.getParameter(n.SCISSOR_BOX),Ge=n.getParameter(n.VIEWPORT),K=new Fe().fromArray(xe),ge=new Fe().fromArray(Ge);function be(R,X,ee,ie){let he=new Uint8Array(4),fe=n.createTexture();n.bindTexture(R,fe),n.texParameteri(R,n.TEXTURE_MIN_FILTER,n.NEAREST),n.texParameteri(R,n.TEXTURE_MAG_FILTER,n.NEAREST);for(let Le=0;Le<ee;Le++)R===n.TEXTURE_3D||R===n.TEXTURE_2D_ARRAY?n.texImage3D(X,0,n.RGBA,1,1,ie,0,n.RGBA,n.UNSIGNED_BYTE,he):n.texImage2D(X+Le,0,n.RGBA,1,1,0,n.RGBA,n.UNSIGNED_BYTE,he);return fe}let Re={};Re[n.TEXTURE_2D]=be(n.TEXTURE_2D,n.TEXTURE_2D,1),Re[n.TEXTURE_CUBE_MAP]=be(n.TEXTURE_CUBE_MAP,n.TEXTURE_CUBE_MAP_POSITIVE_X,6),Re[n.TEXTURE_2D_ARRAY]=be(n.TEXTURE_2D_ARRAY,n.TEXTURE_2D_ARRAY,1,1),Re[n.TEXTURE_3D]=be(n.TEXTURE_3D,n.TEXTURE_3D,1,1),s.setClear(0,0,0,1),o.setClear(1),a.setClear(0),ve(n.DEPTH_TEST),o.setFunc(Fr),ct(!1),En(Eu),ve(n.CULL_FACE),mt(vi);function ve(R){h[R]!==!0&&(n.enable(R),h[R]=!0)}function Be(R){h[R]!==!1&&(n.disable(R),h[R]=!1)}function _t(R,X){return R===n.FRAMEBUFFER?d[n.DRAW_FRAMEBUFFER]===X&&d[n.READ_FRAMEBUFFER]===X?!1:(n.bindFramebuffer(n.FRAMEBUFFER,X),d[n.DRAW_FRAMEBUFFER]=X,d[n.READ_FRAMEBUFFER]=X,!0):d[R]===X?!1:(n.bindFramebuffer(R,X),d[R]=X,!0)}function Ie(R){return R===n.FRAMEBUFFER&&(R=n.DRAW_FRAMEBUFFER),d[R]||null}function tt(R,X){let ee=p,ie=!1;if(R){ee=f.get(X),ee===void 0&&(ee=[],f.set(X,ee));let he=R.textures;if(ee.length!==he.length||ee[0]!==n.COLOR_ATTACHMENT0){for(let fe=0,Le=he.length;fe<Le;fe++)ee[fe]=n.COLOR_ATTACHMENT0+fe;ee.length=he.length,ie=!0}}else ee[0]!==n.BACK&&(ee[0]=n.BACK,ie=!0);ie&&n.drawBuffers(ee)}function lt(R){return v!==R?(n.useProgram(R),v=R,!0):!1}let Ye={[ar]:n.FUNC_ADD,[am]:n.FUNC_SUBTRACT,[lm]:n.FUNC_REVERSE_SUBTRACT};Ye[cm]=n.MIN,Ye[al]=n.MAX;let It={[Jn]:n.ZERO,[Mn]:n.ONE,[ll]:n.SRC_COLOR,[Pu]:n.SRC_ALPHA,[mm]:n.SRC_ALPHA_SATURATE,[fm]:n.DST_COLOR,[um]:n.DST_ALPHA,[hm]:n.ONE_MINUS_SRC_COLOR,[no]:n.ONE_MINUS_SRC_ALPHA,[pm]:n.ONE_MINUS_DST_COLOR,[dm]:n.ONE_MINUS_DST_ALPHA,[gm]:n.CONSTANT_COLOR,[vm]:n.ONE_MINUS_CONSTANT_COLOR,[_m]:n.CONSTANT_ALPHA,[xm]:n.ONE_MINUS_CONSTANT_ALPHA};function mt(R,X,ee,ie,he,fe,Le,te,ke,Te){if(R===vi){m===!0&&(Be(n.BLEND),m=!1);return}if(m===!1&&(ve(n.BLEND),m=!0),R!==jn){if(R!==g||Te!==I){if((x!==ar||E!==ar)&&(n.blendEquation(n.FUNC_ADD),x=ar,E=ar),Te)switch(R){case $r:n.blendFuncSeparate(n.ONE,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case Cu:n.blendFunc(n.ONE,n.ONE);break;case Ru:n.blendFuncSeparate(n.ZERO,n.ONE_MINUS_SRC_COLOR,n.ZERO,n.ONE);break;case Iu:n.blendFuncSeparate(n.DST_COLOR,n.ONE_MINUS_SRC_ALPHA,n.ZERO,n.ONE);break;default:De("WebGLState: Invalid blending: ",R);break}else switch(R){case $r:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE_MINUS_SRC_ALPHA,n.ONE,n.ONE_MINUS_SRC_ALPHA);break;case Cu:n.blendFuncSeparate(n.SRC_ALPHA,n.ONE,n.ONE,n.ONE);break;case Ru:De("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Iu:De("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:De("WebGLState: Invalid blending: ",R);break}S=null,w=null,M=null,_=null,A.set(0,0,0),N=0,g=R,I=Te}return}he=he||X,fe=fe||ee,Le=Le||ie,(X!==x||he!==E)&&(n.blendEquationSeparate(Ye[X],Ye[he]),x=X,E=he),(ee!==S||ie!==w||fe!==M||Le!==_)&&(n.blendFuncSeparate(It[ee],It[ie],It[fe],It[Le]),S=ee,w=ie,M=fe,_=Le),(te.equals(A)===!1||ke!==N)&&(n.blendColor(te.r,te.g,te.b,ke),A.copy(te),N=ke),g=R,I=!1}function mn(R,X){R.side===tn?Be(n.CULL_FACE):ve(n.CULL_FACE);let ee=R.side===Kt;X&&(ee=!ee),ct(ee),R.blending===$r&&R.transparent===!1?mt(vi):mt(R.blending,R.blendEquation,R.blendSrc,R.blendDst,R.blendEquationAlpha,R.blendSrcAlpha,R.blendDstAlpha,R.blendColor,R.blendAlpha,R.premultipliedAlpha),o.setFunc(R.depthFunc),o.setTest(R.depthTest),o.setMask(R.depthWrite),s.setMask(R.colorWrite);let ie=R.stencilWrite;a.setTest(ie),ie&&(a.setMask(R.stencilWriteMask),a.setFunc(R.stencilFunc,R.stencilRef,R.stencilFuncMask),a.setOp(R.stencilFail,R.stencilZFail,R.stencilZPass)),nn(R.polygonOffset,R.polygonOffsetFactor,R.polygonOffsetUnits),R.alphaToCoverage===!0?ve(n.SAMPLE_ALPHA_TO_COVERAGE):Be(n.SAMPLE_ALPHA_TO_COVERAGE)}function ct(R){O!==R&&(R?n.frontFace(n.CW):n.frontFace(n.CCW),O=R)}function En(R){R!==rm?(ve(n.CULL_FACE),R!==z&&(R===Eu?n.cullFace(n.BACK):R===sm?n.cullFace(n.FRONT):n.cullFace(n.FRONT_AND_BACK))):Be(n.CULL_FACE),z=R}function Pt(R){R!==D&&(k&&n.lineWidth(R),D=R)}function nn(R,X,ee){R?(ve(n.POLYGON_OFFSET_FILL),(V!==X||H!==ee)&&(V=X,H=ee,o.getReversed()&&(X=-X,ee=-ee),n.polygonOffset(X,ee))):Be(n.POLYGON_OFFSET_FILL)}function gn(R){R?ve(n.SCISSOR_TEST):Be(n.SCISSOR_TEST)}function vn(R){R===void 0&&(R=n.TEXTURE0+Z-1),q!==R&&(n.activeTexture(R),q=R)}function L(R,X,ee){ee===void 0&&(q===null?ee=n.TEXTURE0+Z-1:ee=q);let ie=ue[ee];ie===void 0&&(ie={type:void 0,texture:void 0},ue[ee]=ie),(ie.type!==R||ie.texture!==X)&&(q!==ee&&(n.activeTexture(ee),q=ee),n.bindTexture(R,X||Re[R]),ie.type=R,ie.texture=X)}function _n(){let R=ue[q];R!==void 0&&R.type!==void 0&&(n.bindTexture(R.type,null),R.type=void 0,R.texture=void 0)}function ht(){try{n.compressedTexImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function ut(){try{n.compressedTexImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function oe(){try{n.texSubImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function St(){try{n.texSubImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function Pe(){try{n.compressedTexSubImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function Ue(){try{n.compressedTexSubImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function T(){try{n.texStorage2D(...arguments)}catch(R){De("WebGLState:",R)}}function y(){try{n.texStorage3D(...arguments)}catch(R){De("WebGLState:",R)}}function F(){try{n.texImage2D(...arguments)}catch(R){De("WebGLState:",R)}}function Q(){try{n.texImage3D(...arguments)}catch(R){De("WebGLState:",R)}}function j(R){return u[R]!==void 0?u[R]:n.getParameter(R)}function re(R,X){u[R]!==X&&(n.pixelStorei(R,X),u[R]=X)}function ae(R){K.equals(R)===!1&&(n.scissor(R.x,R.y,R.z,R.w),K.copy(R))}function Y(R){ge.equals(R)===!1&&(n.viewport(R.x,R.y,R.z,R.w),ge.copy(R))}function $(R,X){let ee=c.get(X);ee===void 0&&(ee=new WeakMap,c.set(X,ee));let ie=ee.get(R);ie===void 0&&(ie=n.getUniformBlockIndex(X,R.name),n.uniformBlockBinding(X,ie,ie),ee.set(R,ie))}function se(R,X,ee){let he=c.get(X).get(R);l[he]!==ee&&(n.bindBufferBase(n.UNIFORM_BUFFER,he,ee),l[he]=ee)}function we(){n.disable(n.BLEND),n.disable(n.CULL_FACE),n.disable(n.DEPTH_TEST),n.disable(n.POLYGON_OFFSET_FILL),n.disable(n.SCISSOR_TEST),n.disable(n.STENCIL_TEST),n.disable(n.SAMPLE_ALPHA_TO_COVERAGE),n.blendEquation(n.FUNC_ADD),n.blendFunc(n.ONE,n.ZERO),n.blendFuncSeparate(n.ONE,n.ZERO,n.ONE,n.ZERO),n.blendColor(0,0,0,0),n.colorMask(!0,!0,!0,!0),n.clearColor(0,0,0,0),n.depthMask(!0),n.depthFunc(n.LESS),o.setReversed(!1),n.clearDepth(1),n.stencilMask(4294967295),n.stencilFunc(n.ALWAYS,0,4294967295),n.stencilOp(n.KEEP,n.KEEP,n.KEEP),n.clearStencil(0),n.cullFace(n.BACK),n.frontFace(n.CCW),n.polygonOffset(0,0),n.activeTexture(n.TEXTURE0),n.bindFramebuffer(n.FRAMEBUFFER,null),n.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),n.bindFramebuffer(n.READ_FRAMEBUFFER,null),n.useProgram(null),n.lineWidth(1),n.scissor(0,0,n.canvas.width,n.canvas.height),n.viewport(0,0,n.canvas.width,n.canvas.height),n.pixelStorei(n.PACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_ALIGNMENT,4),n.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,!1),n.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),n.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,n.BROWSER_DEFAULT_WEBGL),n.pixelStorei(n.PACK_ROW_LENGTH,0),n.pixelStorei(n.PACK_SKIP_PIXELS,0),n.pixelStorei(n.PACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_ROW_LENGTH,0),n.pixelStorei(n.UNPACK_IMAGE_HEIGHT,0),n.pixelStorei(n.UNPACK_SKIP_PIXELS,0),n.pixelStorei(n.UNPACK_SKIP_ROWS,0),n.pixelStorei(n.UNPACK_SKIP_IMAGES,0),h={},u={},q=null,ue={},d={},l={},f=new WeakMap,p=[],v=null,m=!1,g=null,x=null,S=null,w=null,E=null,M=null,_=null,A=new qe(0,0,0),N=0,I=!1,O=null,z=null,D=null,V=null,H=null,K.set(0,0,n.canvas.width,n.canvas.height),ge.set(0,0,n.canvas.width,n.canvas.height),s.reset(),o.reset(),a.reset()}return{buffers:{color:s,depth:o,stencil:a},enable:ve,disable:Be,bindFramebuffer:_t,getBoundFramebuffer:Ie,drawBuffers:tt,useProgram:lt,setBlending:mt,setMaterial:mn,setFlipSided:ct,setCullFace:En,setLineWidth:Pt,setPolygonOffset:nn,setScissorTest:gn,activeTexture:vn,bindTexture:L,unbindTexture:_n,compressedTexImage2D:ht,compressedTexImage3D:ut,texImage2D:F,texImage3D:Q,pixelStorei:re,getParameter:j,updateUBOMapping:$,uniformBlockBinding:se,texStorage2D:T,texStorage3D:y,texSubImage2D:oe,texSubImage3D:St,compressedTexSubImage2D:Pe,compressedTexSubImage3D:Ue,scissor:ae,viewport:Y,reset:we}}function M1(n,e,t,i,r,s,o){let a=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),c=new Oe,h=new WeakMap,u=new Set,d,f=new WeakMap,p=new Set,v=new FinalizationRegistry(T=>p.delete(T)),m=!1;try{m=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function g(T,y){return m?new OffscreenCanvas(T,y):Bs("canvas")}function x(T,y,F){let Q=1,j=Ue(T);if((j.width>F||j.height>F)&&(Q=F/Math.max(j.width,j.height)),Q<1)if(typeof HTMLImageElement<"u"&&T instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&T instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&T instanceof ImageBitmap||typeof VideoFrame<"u"&&T instanceof VideoFrame){let re=Math.floor(Q*j.width),ae=Math.floor(Q*j.height);d===void 0&&(d=g(re,ae));let Y=y?g(re,ae):d;return Y.width=re,Y.height=ae,Y.getContext("2d").drawImage(T,0,0,re,ae),Ce("WebGLRenderer: Texture has been resized from ("+j.width+"x"+j.height+") to ("+re+"x"+ae+")."),Y}else return"data"in T&&Ce("WebGLRenderer: Image in DataTexture is too big ("+j.width+"x"+j.height+")."),T;return T}function S(T){return T.type===bt&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:T.generateMipmaps}function w(T){n.generateMipmap(T)}function E(T){return T.isWebGLCubeRenderTarget?n.TEXTURE_CUBE_MAP:T.isWebGL3DRenderTarget?n.TEXTURE_3D:T.isWebGLArrayRenderTarget||T.isCompressedArrayTexture?n.TEXTURE_2D_ARRAY:n.TEXTURE_2D}function M(T,y,F,Q,j,re=!1){if(T!==null){if(n[T]!==void 0)return n[T];Ce("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+T+"'")}let ae;Q&&(ae=e.get("EXT_texture_norm16"),ae||Ce("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let Y=y;if(y===n.RED&&(F===n.FLOAT&&(Y=n.R32F),F===n.HALF_FLOAT&&(Y=n.R16F),F===n.UNSIGNED_BYTE&&(Y=n.R8),F===n.UNSIGNED_SHORT&&ae&&(Y=ae.R16_EXT),F===n.SHORT&&ae&&(Y=ae.R16_SNORM_EXT)),y===n.RED_INTEGER&&(F===n.UNSIGNED_BYTE&&(Y=n.R8UI),F===n.UNSIGNED_SHORT&&(Y=n.R16UI),F===n.UNSIGNED_INT&&(Y=n.R32UI),F===n.BYTE&&(Y=n.R8I),F===n.SHORT&&(Y=n.R16I),F===n.INT&&(Y=n.R32I)),y===n.RG&&(F===n.FLOAT&&(Y=n.RG32F),F===n.HALF_FLOAT&&(Y=n.RG16F),F===n.UNSIGNED_BYTE&&(Y=n.RG8),F===n.UNSIGNED_SHORT&&ae&&(Y=ae.RG16_EXT),F===n.SHORT&&ae&&(Y=ae.RG16_SNORM_EXT)),y===n.RG_INTEGER&&(F===n.UNSIGNED_BYTE&&(Y=n.RG8UI),F===n.UNSIGNED_SHORT&&(Y=n.RG16UI),F===n.UNSIGNED_INT&&(Y=n.RG32UI),F===n.BYTE&&(Y=n.RG8I),F===n.SHORT&&(Y=n.RG16I),F===n.INT&&(Y=n.RG32I)),y===n.RGB_INTEGER&&(F===n.UNSIGNED_BYTE&&(Y=n.RGB8UI),F===n.UNSIGNED_SHORT&&(Y=n.RGB16UI),F===n.UNSIGNED_INT&&(Y=n.RGB32UI),F===n.BYTE&&(Y=n.RGB8I),F===n.SHORT&&(Y=n.RGB16I),F===n.INT&&(Y=n.RGB32I)),y===n.RGBA_INTEGER&&(F===n.UNSIGNED_BYTE&&(Y=n.RGBA8UI),F===n.UNSIGNED_SHORT&&(Y=n.RGBA16UI),F===n.UNSIGNED_INT&&(Y=n.RGBA32UI),F===n.BYTE&&(Y=n.RGBA8I),F===n.SHORT&&(Y=n.RGBA16I),F===n.INT&&(Y=n.RGBA32I)),y===n.RGB&&(F===n.UNSIGNED_SHORT&&ae&&(Y=ae.RGB16_EXT),F===n.SHORT&&ae&&(Y=ae.RGB16_SNORM_EXT),F===n.UNSIGNED_INT_5_9_9_9_REV&&(Y=n.RGB9_E5),F===n.UNSIGNED_INT_10F_11F_11F_REV&&(Y=n.R11F_G11F_B10F)),y===n.RGBA){let $=re?Us:Xe.getTransfer(j);F===n.FLOAT&&(Y=n.RGBA32F),F===n.HALF_FLOAT&&(Y=n.RGBA16F),F===n.UNSIGNED_BYTE&&(Y=$===Qe?n.SRGB8_ALPHA8:n.RGBA8),F===n.UNSIGNED_SHORT&&ae&&(Y=ae.RGBA16_EXT),F===n.SHORT&&ae&&(Y=ae.RGBA16_SNORM_EXT),F===n.UNSIGNED_SHORT_4_4_4_4&&(Y=n.RGBA4),F===n.UNSIGNED_SHORT_5_5_5_1&&(Y=n.RGB5_A1)}return(Y===n.R16F||Y===n.R32F||Y===n.RG16F||Y===n.RG32F||Y===n.RGBA16F||Y===n.RGBA32F)&&e.get("EXT_color_buffer_float"),Y}function _(T,y){let F;return T?y===null||y===fn||y===lr?F=n.DEPTH24_STENCIL8:y===bt?F=n.DEPTH32F_STENCIL8:y===Kr&&(F=n.DEPTH24_STENCIL8,Ce("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):y===null||y===fn||y===lr?F=n.DEPTH_COMPONENT24:y===bt?F=n.DEPTH_COMPONENT32F:y===Kr&&(F=n.DEPTH_COMPONENT16),F}function A(T,y){return S(T)===!0||T.isFramebufferTexture&&T.minFilter!==rt&&T.minFilter!==$t?Math.log2(Math.max(y.width,y.height))+1:T.mipmaps.length>0?T.mipmaps.length:T.isCompressedTexture&&Array.isArray(T.image)?y.mipmaps.length:1}function N(T){let y=new WeakRef(T);i.get(T).__ref=y,p.add(y),v.register(T,y,y)}function I(T){let y=i.get(T).__ref;y!==void 0&&(p.delete(y),v.unregister(y))}function O(T){D(T.target)}function z(T){V(T.target)}function D(T){T.removeEventListener("dispose",O),I(T),Z(T),T.isVideoTexture&&h.delete(T),T.isHTMLTexture&&u.delete(T)}function V(T){T.removeEventListener("dispose",z),I(T),J(T)}function H(){for(let T of p){let y=T.deref();y!==void 0&&(y.isRenderTarget===!0?V(y):D(y))}p.clear(),u.clear()}function Z(T){let y=i.get(T);if(y.__webglInit===void 0)return;let F=T.source,Q=f.get(F);if(Q){let j=Q[y.__cacheKey];j.usedTimes--,j.usedTimes===0&&k(T),Object.keys(Q).length===0&&f.delete(F)}i.remove(T)}function k(T){let y=i.get(T);n.deleteTexture(y.__webglTexture);let F=T.source,Q=f.get(F);delete Q[y.__cacheKey],o.memory.textures--}function J(T){let y=i.get(T);y.__depthDisposeCallback&&y.__depthDisposeCallback();let F=T.depthTexture;if(F&&F.renderTarget===T&&D(F),T.isWebGLCubeRenderTarget)for(let j=0;j<6;j++){if(Array.isArray(y.__webglFramebuffer[j]))for(let re=0;re<y.__webglFramebuffer[j].length;re++)n.deleteFramebuffer(y.__webglFramebuffer[j][re]);else n.deleteFramebuffer(y.__webglFramebuffer[j]);y.__webglDepthbuffer&&n.deleteRenderbuffer(y.__webglDepthbuffer[j])}else{if(Array.isArray(y.__webglFramebuffer))for(let j=0;j<y.__webglFramebuffer.length;j++)n.deleteFramebuffer(y.__webglFramebuffer[j]);else n.deleteFramebuffer(y.__webglFramebuffer);if(y.__webglDepthbuffer&&n.deleteRenderbuffer(y.__webglDepthbuffer),y.__webglMultisampledFramebuffer&&n.deleteFramebuffer(y.__webglMultisampledFramebuffer),y.__webglColorRenderbuffer)for(let j=0;j<y.__webglColorRenderbuffer.length;j++)y.__webglColorRenderbuffer[j]&&n.deleteRenderbuffer(y.__webglColorRenderbuffer[j]);y.__webglDepthRenderbuffer&&n.deleteRenderbuffer(y.__webglDepthRenderbuffer)}let Q=T.textures;for(let j=0,re=Q.length;j<re;j++){let ae=i.get(Q[j]);ae.__webglTexture&&(n.deleteTexture(ae.__webglTexture),o.memory.textures--),i.remove(Q[j])}i.remove(T)}let G=0;function q(){G=0}function ue(){return G}function xe(T){G=T}function Ge(){let T=G;return T>=r.maxTextures&&Ce("WebGLTextures: Trying to use "+(T+1)+" texture units while this GPU supports only "+r.maxTextures),G+=1,T}function K(T){let y=[];return y.push(T.wrapS),y.push(T.wrapT),y.push(T.wrapR||0),y.push(T.magFilter),y.push(T.minFilter),y.push(T.anisotropy),y.push(T.internalFormat),y.push(T.format),y.push(T.type),y.push(T.generateMipmaps),y.push(T.mipmapsAutoUpdate),y.push(T.premultiplyAlpha),y.push(T.flipY),y.push(T.unpackAlignment),y.push(T.colorSpace),y.join()}function ge(T,y){let F=i.get(T);if(T.isVideoTexture&&St(T),T.isRenderTargetTexture===!1&&T.isExternalTexture!==!0&&T.version>0&&F.__version!==T.version){let Q=T.image;if(Q===null)Ce("WebGLRenderer: Texture marked for update but no image data found.");else if(Q.complete===!1)Ce("WebGLRenderer: Texture marked for update but image is incomplete");else{mt(F,T,y);return}}else T.isExternalTexture&&(F.__webglTexture=T.sourceTexture?T.sourceTexture:null);t.bindTexture(n.TEXTURE_2D,F.__webglTexture,n.TEXTURE0+y)}function be(T,y){let F=i.get(T);if(T.isRenderTargetTexture===!1&&T.version>0&&F.__version!==T.version){mt(F,T,y);return}else T.isExternalTexture&&(F.__webglTexture=T.sourceTexture?T.sourceTexture:null);t.bindTexture(n.TEXTURE_2D_ARRAY,F.__webglTexture,n.TEXTURE0+y)}function Re(T,y){let F=i.get(T);if(T.isRenderTargetTexture===!1&&T.version>0&&F.__version!==T.version){mt(F,T,y);return}t.bindTexture(n.TEXTURE_3D,F.__webglTexture,n.TEXTURE0+y)}function ve(T,y){let F=i.get(T);if(T.version>0&&F.__version!==T.version){mn(F,T,y);return}t.bindTexture(n.TEXTURE_CUBE_MAP,F.__webglTexture,n.TEXTURE0+y)}let Be={[Ur]:n.REPEAT,[yn]:n.CLAMP_TO_EDGE,[Vr]:n.MIRRORED_REPEAT},_t={[rt]:n.NEAREST,[cl]:n.NEAREST_MIPMAP_NEAREST,[zu]:n.NEAREST_MIPMAP_LINEAR,[$t]:n.LINEAR,[bm]:n.LINEAR_MIPMAP_NEAREST,[xi]:n.LINEAR_MIPMAP_LINEAR},Ie={[Tm]:n.NEVER,[ju]:n.ALWAYS,[Em]:n.LESS,[Ku]:n.LEQUAL,[Cm]:n.EQUAL,[Zu]:n.GEQUAL,[Rm]:n.GREATER,[Im]:n.NOTEQUAL};function tt(T,y){let F=y.magFilter,Q=y.minFilter;if(y.type===bt&&y.format!==bn&&y.format!==ei&&e.has("OES_texture_float_linear")===!1&&((F!==rt||Q!==rt&&Q!==cl)&&Yn("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),F=rt,Q=Q!==rt&&Q!==$t&&y.mipmaps.length>0?cl:rt),n.texParameteri(T,n.TEXTURE_WRAP_S,Be[y.wrapS]),n.texParameteri(T,n.TEXTURE_WRAP_T,Be[y.wrapT]),(T===n.TEXTURE_3D||T===n.TEXTURE_2D_ARRAY)&&n.texParameteri(T,n.TEXTURE_WRAP_R,Be[y.wrapR]),n.texParameteri(T,n.TEXTURE_MAG_FILTER,_t[F]),n.texParameteri(T,n.TEXTURE_MIN_FILTER,_t[Q]),y.compareFunction&&(n.texParameteri(T,n.TEXTURE_COMPARE_MODE,n.COMPARE_REF_TO_TEXTURE),n.texParameteri(T,n.TEXTURE_COMPARE_FUNC,Ie[y.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(y.magFilter===rt||y.minFilter!==zu&&y.minFilter!==xi||y.type===bt&&e.has("OES_texture_float_linear")===!1)return;if(y.anisotropy>1||i.get(y).__currentAnisotropy){let j=e.get("EXT_texture_filter_anisotropic");n.texParameterf(T,j.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(y.anisotropy,r.getMaxAnisotropy())),i.get(y).__currentAnisotropy=y.anisotropy}}}function lt(T,y){let F=!1;T.__webglInit===void 0&&(T.__webglInit=!0,y.addEventListener("dispose",O),N(y));let Q=y.source,j=f.get(Q);j===void 0&&(j={},f.set(Q,j));let re=K(y);if(re!==T.__cacheKey){j[re]===void 0&&(j[re]={texture:n.createTexture(),usedTimes:0},o.memory.textures++,F=!0),j[re].usedTimes++;let ae=j[T.__cacheKey];ae!==void 0&&(j[T.__cacheKey].usedTimes--,ae.usedTimes===0&&k(y)),T.__cacheKey=re,T.__webglTexture=j[re].texture}return F}function Ye(T,y,F){return Math.floor(Math.floor(T/F)/y)}function It(T,y,F,Q){let re=T.updateRanges;if(re.length===0)t.texSubImage2D(n.TEXTURE_2D,0,0,0,y.width,y.height,F,Q,y.data);else{re.sort((we,R)=>we.start-R.start);let ae=0;for(let we=1;we<re.length;we++){let R=re[ae],X=re[we],ee=R.start+R.count,ie=Ye(X.start,y.width,4),he=Ye(R.start,y.width,4);X.start<=ee+1&&ie===he&&Ye(X.start+X.count-1,y.width,4)===ie?R.count=Math.max(R.count,X.start+X.count-R.start):(++ae,re[ae]=X)}re.length=ae+1;let Y=t.getParameter(n.UNPACK_ROW_LENGTH),$=t.getParameter(n.UNPACK_SKIP_PIXELS),se=t.getParameter(n.UNPACK_SKIP_ROWS);t.pixelStorei(n.UNPACK_ROW_LENGTH,y.width);for(let we=0,R=re.length;we<R;we++){let X=re[we],ee=Math.floor(X.start/4),ie=Math.ceil(X.count/4),he=ee%y.width,fe=Math.floor(ee/y.width),Le=ie,te=1;t.pixelStorei(n.UNPACK_SKIP_PIXELS,he),t.pixelStorei(n.UNPACK_SKIP_ROWS,fe),t.texSubImage2D(n.TEXTURE_2D,0,he,fe,Le,te,F,Q,y.data)}T.clearUpdateRanges(),t.pixelStorei(n.UNPACK_ROW_LENGTH,Y),t.pixelStorei(n.UNPACK_SKIP_PIXELS,$),t.pixelStorei(n.UNPACK_SKIP_ROWS,se)}}function mt(T,y,F){let Q=n.TEXTURE_2D;(y.isDataArrayTexture||y.isCompressedArrayTexture)&&(Q=n.TEXTURE_2D_ARRAY),y.isData3DTexture&&(Q=n.TEXTURE_3D);let j=lt(T,y),re=y.source;t.bindTexture(Q,T.__webglTexture,n.TEXTURE0+F);let ae=i.get(re);if(re.version!==ae.__version||j===!0){if(t.activeTexture(n.TEXTURE0+F),(typeof ImageBitmap<"u"&&y.image instanceof ImageBitmap)===!1){let te=Xe.getPrimaries(Xe.workingColorSpace),ke=y.colorSpace===yi?null:Xe.getPrimaries(y.colorSpace),Te=y.colorSpace===yi||te===ke?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,y.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,y.premultiplyAlpha),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,Te)}t.pixelStorei(n.UNPACK_ALIGNMENT,y.unpackAlignment);let $=x(y.image,!1,r.maxTextureSize);$=Pe(y,$);let se=s.convert(y.format,y.colorSpace),we=s.convert(y.type),R=M(y.internalFormat,se,we,y.normalized,y.colorSpace,y.isVideoTexture);tt(Q,y);let X,ee=y.mipmaps,ie=y.isVideoTexture!==!0,he=ae.__version===void 0||j===!0,fe=re.dataReady,Le=A(y,$);if(y.isDepthTexture)R=_(y.format===ei,y.type),he&&(ie?t.texStorage2D(n.TEXTURE_2D,1,R,$.width,$.height):t.texImage2D(n.TEXTURE_2D,0,R,$.width,$.height,0,se,we,null));else if(y.isDataTexture)if(ee.length>0){ie&&he&&t.texStorage2D(n.TEXTURE_2D,Le,R,ee[0].width,ee[0].height);for(let te=0,ke=ee.length;te<ke;te++)X=ee[te],ie?fe&&t.texSubImage2D(n.TEXTURE_2D,te,0,0,X.width,X.height,se,we,X.data):t.texImage2D(n.TEXTURE_2D,te,R,X.width,X.height,0,se,we,X.data);y.generateMipmaps=!1}else ie?(he&&t.texStorage2D(n.TEXTURE_2D,Le,R,$.width,$.height),fe&&It(y,$,se,we)):t.texImage2D(n.TEXTURE_2D,0,R,$.width,$.height,0,se,we,$.data);else if(y.isCompressedTexture)if(y.isCompressedArrayTexture){ie&&he&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Le,R,ee[0].width,ee[0].height,$.depth);for(let te=0,ke=ee.length;te<ke;te++)if(X=ee[te],y.format!==Nt)if(se!==null)if(ie){if(fe)if(y.layerUpdates.size>0){let Te=sd(X.width,X.height,y.format,y.type);for(let pe of y.layerUpdates){let ze=X.data.subarray(pe*Te/X.data.BYTES_PER_ELEMENT,(pe+1)*Te/X.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,te,0,0,pe,X.width,X.height,1,se,ze)}}else t.compressedTexSubImage3D(n.TEXTURE_2D_ARRAY,te,0,0,0,X.width,X.height,$.depth,se,X.data)}else t.compressedTexImage3D(n.TEXTURE_2D_ARRAY,te,R,X.width,X.height,$.depth,0,X.data,0,0);else Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ie?fe&&t.texSubImage3D(n.TEXTURE_2D_ARRAY,te,0,0,0,X.width,X.height,$.depth,se,we,X.data):t.texImage3D(n.TEXTURE_2D_ARRAY,te,R,X.width,X.height,$.depth,0,se,we,X.data);y.layerUpdates.size>0&&y.clearLayerUpdates()}else{ie&&he&&t.texStorage2D(n.TEXTURE_2D,Le,R,ee[0].width,ee[0].height);for(let te=0,ke=ee.length;te<ke;te++)X=ee[te],y.format!==Nt?se!==null?ie?fe&&t.compressedTexSubImage2D(n.TEXTURE_2D,te,0,0,X.width,X.height,se,X.data):t.compressedTexImage2D(n.TEXTURE_2D,te,R,X.width,X.height,0,X.data):Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ie?fe&&t.texSubImage2D(n.TEXTURE_2D,te,0,0,X.width,X.height,se,we,X.data):t.texImage2D(n.TEXTURE_2D,te,R,X.width,X.height,0,se,we,X.data)}else if(y.isDataArrayTexture)if(ie){if(he&&t.texStorage3D(n.TEXTURE_2D_ARRAY,Le,R,$.width,$.height,$.depth),fe)if(y.layerUpdates.size>0){let te=sd($.width,$.height,y.format,y.type);for(let ke of y.layerUpdates){let Te=$.data.subarray(ke*te/$.data.BYTES_PER_ELEMENT,(ke+1)*te/$.data.BYTES_PER_ELEMENT);t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,ke,$.width,$.height,1,se,we,Te)}y.clearLayerUpdates()}else t.texSubImage3D(n.TEXTURE_2D_ARRAY,0,0,0,0,$.width,$.height,$.depth,se,we,$.data)}else t.texImage3D(n.TEXTURE_2D_ARRAY,0,R,$.width,$.height,$.depth,0,se,we,$.data);else if(y.isData3DTexture)ie?(he&&t.texStorage3D(n.TEXTURE_3D,Le,R,$.width,$.height,$.depth),fe&&t.texSubImage3D(n.TEXTURE_3D,0,0,0,0,$.width,$.height,$.depth,se,we,$.data)):t.texImage3D(n.TEXTURE_3D,0,R,$.width,$.height,$.depth,0,se,we,$.data);else if(y.isFramebufferTexture){if(he)if(ie)t.texStorage2D(n.TEXTURE_2D,Le,R,$.width,$.height);else{let te=$.width,ke=$.height;for(let Te=0;Te<Le;Te++)t.texImage2D(n.TEXTURE_2D,Te,R,te,ke,0,se,we,null),te>>=1,ke>>=1}}else if(y.isHTMLTexture){if(typeof n.texElementSubImage2D=="function"){let te=n.canvas;if(te.getAttribute("content")!=="drawable"&&te.setAttribute("content","drawable"),$.hasAttribute("drawable")||$.setAttribute("drawable",""),$.parentNode!==te){te.appendChild($),u.add(y),te.onpaint=ze=>{let xt=ze.changedElements;for(let Cn of u)xt.includes(Cn.image)&&(Cn.needsUpdate=!0)},te.requestPaint();return}let ke;try{ke=te.getElementImageDefaultSize($)}catch(ze){if(ze.name!=="InvalidStateError")throw ze;te.requestPaint();return}let Te=Math.ceil(ke.width),pe=Math.ceil(ke.height);if(Te===0||pe===0)return;(he||T.__width!==Te||T.__height!==pe)&&(t.texImage2D(n.TEXTURE_2D,0,n.RGBA8,Te,pe,0,n.RGBA,n.UNSIGNED_BYTE,null),T.__width=Te,T.__height=pe),n.texElementSubImage2D(n.TEXTURE_2D,0,0,0,$,{width:Te,height:pe}),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_MIN_FILTER,n.LINEAR),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_S,n.CLAMP_TO_EDGE),n.texParameteri(n.TEXTURE_2D,n.TEXTURE_WRAP_T,n.CLAMP_TO_EDGE)}}else if(ee.length>0){if(ie&&he){let te=Ue(ee[0]);t.texStorage2D(n.TEXTURE_2D,Le,R,te.width,te.height)}for(let te=0,ke=ee.length;te<ke;te++)X=ee[te],ie?fe&&t.texSubImage2D(n.TEXTURE_2D,te,0,0,se,we,X):t.texImage2D(n.TEXTURE_2D,te,R,se,we,X);y.generateMipmaps=!1}else if(ie){if(he){let te=Ue($);t.texStorage2D(n.TEXTURE_2D,Le,R,te.width,te.height)}fe&&t.texSubImage2D(n.TEXTURE_2D,0,0,0,se,we,$)}else t.texImage2D(n.TEXTURE_2D,0,R,se,we,$);S(y)&&y.mipmapsAutoUpdate===!0&&w(Q),ae.__version=re.version,y.onUpdate&&y.onUpdate(y)}T.__version=y.version}function mn(T,y,F){if(y.image.length!==6)return;let Q=lt(T,y),j=y.source;t.bindTexture(n.TEXTURE_CUBE_MAP,T.__webglTexture,n.TEXTURE0+F);let re=i.get(j);if(j.version!==re.__version||Q===!0){t.activeTexture(n.TEXTURE0+F);let ae=Xe.getPrimaries(Xe.workingColorSpace),Y=y.colorSpace===yi?null:Xe.getPrimaries(y.colorSpace),$=y.colorSpace===yi||ae===Y?n.NONE:n.BROWSER_DEFAULT_WEBGL;t.pixelStorei(n.UNPACK_FLIP_Y_WEBGL,y.flipY),t.pixelStorei(n.UNPACK_PREMULTIPLY_ALPHA_WEBGL,y.premultiplyAlpha),t.pixelStorei(n.UNPACK_ALIGNMENT,y.unpackAlignment),t.pixelStorei(n.UNPACK_COLORSPACE_CONVERSION_WEBGL,$);let se=y.isCompressedTexture||y.image[0].isCompressedTexture,we=y.image[0]&&y.image[0].isDataTexture,R=[];for(let pe=0;pe<6;pe++)!se&&!we?R[pe]=x(y.image[pe],!0,r.maxCubemapSize):R[pe]=we?y.image[pe].image:y.image[pe],R[pe]=Pe(y,R[pe]);let X=R[0],ee=s.convert(y.format,y.colorSpace),ie=s.convert(y.type),he=M(y.internalFormat,ee,ie,y.normalized,y.colorSpace),fe=y.isVideoTexture!==!0,Le=re.__version===void 0||Q===!0,te=j.dataReady,ke=A(y,X);tt(n.TEXTURE_CUBE_MAP,y);let Te;if(y.isDepthTexture){if(he=_(y.format===ei,y.type),Le)if(fe)t.texStorage2D(n.TEXTURE_CUBE_MAP,1,he,X.width,X.height);else for(let pe=0;pe<6;pe++)t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,he,X.width,X.height,0,ee,ie,null)}else if(se){fe&&Le&&t.texStorage2D(n.TEXTURE_CUBE_MAP,ke,he,X.width,X.height);for(let pe=0;pe<6;pe++){Te=R[pe].mipmaps;for(let ze=0;ze<Te.length;ze++){let xt=Te[ze];y.format!==Nt?ee!==null?fe?te&&t.compressedTexSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze,0,0,xt.width,xt.height,ee,xt.data):t.compressedTexImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze,he,xt.width,xt.height,0,xt.data):Ce("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):fe?te&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze,0,0,xt.width,xt.height,ee,ie,xt.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze,he,xt.width,xt.height,0,ee,ie,xt.data)}}}else{if(Te=y.mipmaps,fe&&Le){Te.length>0&&ke++;let pe=Ue(R[0]);t.texStorage2D(n.TEXTURE_CUBE_MAP,ke,he,pe.width,pe.height)}for(let pe=0;pe<6;pe++)if(we){fe?te&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,0,0,R[pe].width,R[pe].height,ee,ie,R[pe].data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,he,R[pe].width,R[pe].height,0,ee,ie,R[pe].data);for(let ze=0;ze<Te.length;ze++){let Cn=Te[ze].image[pe].image;fe?te&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze+1,0,0,Cn.width,Cn.height,ee,ie,Cn.data):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze+1,he,Cn.width,Cn.height,0,ee,ie,Cn.data)}}else{fe?te&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,0,0,ee,ie,R[pe]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,0,he,ee,ie,R[pe]);for(let ze=0;ze<Te.length;ze++){let xt=Te[ze];fe?te&&t.texSubImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze+1,0,0,ee,ie,xt.image[pe]):t.texImage2D(n.TEXTURE_CUBE_MAP_POSITIVE_X+pe,ze+1,he,ee,ie,xt.image[pe])}}}S(y)&&y.mipmapsAutoUpdate===!0&&w(n.TEXTURE_CUBE_MAP),re.__version=j.version,y.onUpdate&&y.onUpdate(y)}T.__version=y.version}function ct(T,y,F,Q,j,re){let ae=s.convert(F.format,F.colorSpace),Y=s.convert(F.type),$=M(F.internalFormat,ae,Y,F.normalized,F.colorSpace),se=i.get(y),we=i.get(F);if(we.__renderTarget=y,!se.__hasExternalTextures){let R=Math.max(1,y.width>>re),X=Math.max(1,y.height>>re);j===n.TEXTURE_3D||j===n.TEXTURE_2D_ARRAY?t.texImage3D(j,re,$,R,X,y.depth,0,ae,Y,null):t.texImage2D(j,re,$,R,X,0,ae,Y,null)}t.bindFramebuffer(n.FRAMEBUFFER,T),oe(y)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,Q,j,we.__webglTexture,0,ut(y)):(j===n.TEXTURE_2D||j>=n.TEXTURE_CUBE_MAP_POSITIVE_X&&j<=n.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&n.framebufferTexture2D(n.FRAMEBUFFER,Q,j,we.__webglTexture,re),t.bindFramebuffer(n.FRAMEBUFFER,null)}function En(T,y,F){if(n.bindRenderbuffer(n.RENDERBUFFER,T),y.depthBuffer){let Q=y.depthTexture,j=Q&&Q.isDepthTexture?Q.type:null,re=_(y.stencilBuffer,j),ae=y.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;oe(y)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,ut(y),re,y.width,y.height):F?n.renderbufferStorageMultisample(n.RENDERBUFFER,ut(y),re,y.width,y.height):n.renderbufferStorage(n.RENDERBUFFER,re,y.width,y.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,ae,n.RENDERBUFFER,T)}else{let Q=y.textures;for(let j=0;j<Q.length;j++){let re=Q[j],ae=s.convert(re.format,re.colorSpace),Y=s.convert(re.type),$=M(re.internalFormat,ae,Y,re.normalized,re.colorSpace);oe(y)?a.renderbufferStorageMultisampleEXT(n.RENDERBUFFER,ut(y),$,y.width,y.height):F?n.renderbufferStorageMultisample(n.RENDERBUFFER,ut(y),$,y.width,y.height):n.renderbufferStorage(n.RENDERBUFFER,$,y.width,y.height)}}n.bindRenderbuffer(n.RENDERBUFFER,null)}function Pt(T,y,F){let Q=y.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(n.FRAMEBUFFER,T),!(y.depthTexture&&y.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let j=i.get(y.depthTexture);j.__renderTarget=y;let re=Q?y.depthTexture.image[0]:y.depthTexture.image;(!j.__webglTexture||re.width!==y.width||re.height!==y.height)&&(re.width=y.width,re.height=y.height,y.depthTexture.needsUpdate=!0),Q?ve(y.depthTexture,0):ge(y.depthTexture,0);let ae=j.__webglTexture,Y=ut(y),$=Q?n.TEXTURE_CUBE_MAP_POSITIVE_X+F:n.TEXTURE_2D,se=y.depthTexture.format===ei?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;if(y.depthTexture.format===bn)oe(y)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,se,$,ae,0,Y):n.framebufferTexture2D(n.FRAMEBUFFER,se,$,ae,0);else if(y.depthTexture.format===ei)oe(y)?a.framebufferTexture2DMultisampleEXT(n.FRAMEBUFFER,se,$,ae,0,Y):n.framebufferTexture2D(n.FRAMEBUFFER,se,$,ae,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function nn(T){let y=i.get(T),F=T.isWebGLCubeRenderTarget===!0;if(y.__boundDepthTexture!==T.depthTexture){let Q=T.depthTexture;if(y.__depthDisposeCallback&&y.__depthDisposeCallback(),Q){let j=()=>{delete y.__boundDepthTexture,delete y.__depthDisposeCallback,Q.removeEventListener("dispose",j)};Q.addEventListener("dispose",j),y.__depthDisposeCallback=j}y.__boundDepthTexture=Q}if(T.depthTexture&&!y.__autoAllocateDepthBuffer)if(F)for(let Q=0;Q<6;Q++)Pt(y.__webglFramebuffer[Q],T,Q);else T.texture.mipmaps.length>0?Pt(y.__webglFramebuffer[0],T,0):Pt(y.__webglFramebuffer,T,0);else if(F){y.__webglDepthbuffer=[];for(let Q=0;Q<6;Q++)if(t.bindFramebuffer(n.FRAMEBUFFER,y.__webglFramebuffer[Q]),y.__webglDepthbuffer[Q]===void 0)y.__webglDepthbuffer[Q]=n.createRenderbuffer(),En(y.__webglDepthbuffer[Q],T,!1);else{let j=T.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,re=y.__webglDepthbuffer[Q];n.bindRenderbuffer(n.RENDERBUFFER,re),n.framebufferRenderbuffer(n.FRAMEBUFFER,j,n.RENDERBUFFER,re)}}else if(T.texture.mipmaps.length>0?t.bindFramebuffer(n.FRAMEBUFFER,y.__webglFramebuffer[0]):t.bindFramebuffer(n.FRAMEBUFFER,y.__webglFramebuffer),y.__webglDepthbuffer===void 0)y.__webglDepthbuffer=n.createRenderbuffer(),En(y.__webglDepthbuffer,T,!1);else{let j=T.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,re=y.__webglDepthbuffer;n.bindRenderbuffer(n.RENDERBUFFER,re),n.framebufferRenderbuffer(n.FRAMEBUFFER,j,n.RENDERBUFFER,re)}t.bindFramebuffer(n.FRAMEBUFFER,null)}function gn(T,y,F){let Q=i.get(T);y!==void 0&&ct(Q.__webglFramebuffer,T,T.texture,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,0),F!==void 0&&nn(T)}function vn(T){let y=T.texture,F=i.get(T),Q=i.get(y);T.addEventListener("dispose",z),N(T);let j=T.textures,re=T.isWebGLCubeRenderTarget===!0,ae=j.length>1;if(ae||(Q.__webglTexture===void 0&&(Q.__webglTexture=n.createTexture()),Q.__version=y.version,o.memory.textures++),re){F.__webglFramebuffer=[];for(let Y=0;Y<6;Y++)if(y.mipmaps.length>0){F.__webglFramebuffer[Y]=[];for(let $=0;$<y.mipmaps.length;$++)F.__webglFramebuffer[Y][$]=n.createFramebuffer()}else F.__webglFramebuffer[Y]=n.createFramebuffer()}else{if(y.mipmaps.length>0){F.__webglFramebuffer=[];for(let Y=0;Y<y.mipmaps.length;Y++)F.__webglFramebuffer[Y]=n.createFramebuffer()}else F.__webglFramebuffer=n.createFramebuffer();if(ae)for(let Y=0,$=j.length;Y<$;Y++){let se=i.get(j[Y]);se.__webglTexture===void 0&&(se.__webglTexture=n.createTexture(),o.memory.textures++)}if(T.samples>0&&oe(T)===!1){F.__webglMultisampledFramebuffer=n.createFramebuffer(),F.__webglColorRenderbuffer=[],t.bindFramebuffer(n.FRAMEBUFFER,F.__webglMultisampledFramebuffer);for(let Y=0;Y<j.length;Y++){let $=j[Y];F.__webglColorRenderbuffer[Y]=n.createRenderbuffer(),n.bindRenderbuffer(n.RENDERBUFFER,F.__webglColorRenderbuffer[Y]);let se=s.convert($.format,$.colorSpace),we=s.convert($.type),R=M($.internalFormat,se,we,$.normalized,$.colorSpace,T.isXRRenderTarget===!0),X=ut(T);n.renderbufferStorageMultisample(n.RENDERBUFFER,X,R,T.width,T.height),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+Y,n.RENDERBUFFER,F.__webglColorRenderbuffer[Y])}n.bindRenderbuffer(n.RENDERBUFFER,null),T.depthBuffer&&(F.__webglDepthRenderbuffer=n.createRenderbuffer(),En(F.__webglDepthRenderbuffer,T,!0)),t.bindFramebuffer(n.FRAMEBUFFER,null)}}if(re){t.bindTexture(n.TEXTURE_CUBE_MAP,Q.__webglTexture),tt(n.TEXTURE_CUBE_MAP,y);for(let Y=0;Y<6;Y++)if(y.mipmaps.length>0)for(let $=0;$<y.mipmaps.length;$++)ct(F.__webglFramebuffer[Y][$],T,y,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+Y,$);else ct(F.__webglFramebuffer[Y],T,y,n.COLOR_ATTACHMENT0,n.TEXTURE_CUBE_MAP_POSITIVE_X+Y,0);S(y)?w(n.TEXTURE_CUBE_MAP):y.mipmaps.length>0&&n.texParameteri(n.TEXTURE_CUBE_MAP,n.TEXTURE_MAX_LEVEL,y.mipmaps.length-1),t.unbindTexture()}else if(ae){for(let Y=0,$=j.length;Y<$;Y++){let se=j[Y],we=i.get(se),R=n.TEXTURE_2D;(T.isWebGL3DRenderTarget||T.isWebGLArrayRenderTarget)&&(R=T.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(R,we.__webglTexture),tt(R,se),ct(F.__webglFramebuffer,T,se,n.COLOR_ATTACHMENT0+Y,R,0),S(se)&&w(R)}t.unbindTexture()}else{let Y=n.TEXTURE_2D;if((T.isWebGL3DRenderTarget||T.isWebGLArrayRenderTarget)&&(Y=T.isWebGL3DRenderTarget?n.TEXTURE_3D:n.TEXTURE_2D_ARRAY),t.bindTexture(Y,Q.__webglTexture),tt(Y,y),y.mipmaps.length>0)for(let $=0;$<y.mipmaps.length;$++)ct(F.__webglFramebuffer[$],T,y,n.COLOR_ATTACHMENT0,Y,$);else ct(F.__webglFramebuffer,T,y,n.COLOR_ATTACHMENT0,Y,0);S(y)?w(Y):y.mipmaps.length>0&&n.texParameteri(Y,n.TEXTURE_MAX_LEVEL,y.mipmaps.length-1),t.unbindTexture()}T.depthBuffer&&nn(T)}function L(T){let y=T.textures;for(let F=0,Q=y.length;F<Q;F++){let j=y[F];if(S(j)&&j.mipmapsAutoUpdate===!0){let re=E(T),ae=i.get(j).__webglTexture;t.bindTexture(re,ae),w(re),t.unbindTexture()}}}let _n=[];function ht(T){if(T.samples>0){if(oe(T)===!1){let y=T.textures,F=T.width,Q=T.height,j=n.COLOR_BUFFER_BIT,re=T.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT,ae=i.get(T),Y=y.length>1;if(Y)for(let se=0;se<y.length;se++)t.bindFramebuffer(n.FRAMEBUFFER,ae.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+se,n.RENDERBUFFER,null),t.bindFramebuffer(n.FRAMEBUFFER,ae.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+se,n.TEXTURE_2D,null,0);t.bindFramebuffer(n.READ_FRAMEBUFFER,ae.__webglMultisampledFramebuffer),T.texture.mipmaps.length>0?t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ae.__webglFramebuffer[0]):t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ae.__webglFramebuffer);for(let se=0;se<y.length;se++){if(T.resolveDepthBuffer&&(T.depthBuffer&&(j|=n.DEPTH_BUFFER_BIT),T.stencilBuffer&&T.resolveStencilBuffer&&(j|=n.STENCIL_BUFFER_BIT)),Y){n.framebufferRenderbuffer(n.READ_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.RENDERBUFFER,ae.__webglColorRenderbuffer[se]);let we=i.get(y[se]).__webglTexture;n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0,n.TEXTURE_2D,we,0)}n.blitFramebuffer(0,0,F,Q,0,0,F,Q,j,n.NEAREST),l===!0&&(_n.length=0,_n.push(n.COLOR_ATTACHMENT0+se),T.depthBuffer&&T.storeMultisampledDepthBuffer===!1&&_n.push(re),n.invalidateFramebuffer(n.READ_FRAMEBUFFER,_n))}if(t.bindFramebuffer(n.READ_FRAMEBUFFER,null),t.bindFramebuffer(n.DRAW_FRAMEBUFFER,null),Y)for(let se=0;se<y.length;se++){t.bindFramebuffer(n.FRAMEBUFFER,ae.__webglMultisampledFramebuffer),n.framebufferRenderbuffer(n.FRAMEBUFFER,n.COLOR_ATTACHMENT0+se,n.RENDERBUFFER,ae.__webglColorRenderbuffer[se]);let we=i.get(y[se]).__webglTexture;t.bindFramebuffer(n.FRAMEBUFFER,ae.__webglFramebuffer),n.framebufferTexture2D(n.DRAW_FRAMEBUFFER,n.COLOR_ATTACHMENT0+se,n.TEXTURE_2D,we,0)}t.bindFramebuffer(n.DRAW_FRAMEBUFFER,ae.__webglMultisampledFramebuffer)}else if(T.depthBuffer&&T.storeMultisampledDepthBuffer===!1&&l){let y=T.stencilBuffer?n.DEPTH_STENCIL_ATTACHMENT:n.DEPTH_ATTACHMENT;n.invalidateFramebuffer(n.DRAW_FRAMEBUFFER,[y])}}}function ut(T){return Math.min(r.maxSamples,T.samples)}function oe(T){let y=i.get(T);return T.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&y.__useRenderToTexture!==!1}function St(T){let y=o.render.frame;h.get(T)!==y&&(h.set(T,y),T.update())}function Pe(T,y){let F=T.colorSpace,Q=T.format,j=T.type;return T.isCompressedTexture===!0||T.isVideoTexture===!0||F!==tr&&F!==yi&&(Xe.getTransfer(F)===Qe?(Q!==Nt||j!==dn)&&Ce("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):De("WebGLTextures: Unsupported texture color space:",F)),y}function Ue(T){return typeof HTMLImageElement<"u"&&T instanceof HTMLImageElement?(c.width=T.naturalWidth||T.width,c.height=T.naturalHeight||T.height):typeof VideoFrame<"u"&&T instanceof VideoFrame?(c.width=T.displayWidth,c.height=T.displayHeight):(c.width=T.width,c.height=T.height),c}this.allocateTextureUnit=Ge,this.resetTextureUnits=q,this.getTextureUnits=ue,this.setTextureUnits=xe,this.setTexture2D=ge,this.setTexture2DArray=be,this.setTexture3D=Re,this.setTextureCube=ve,this.rebindTextures=gn,this.setupRenderTarget=vn,this.updateRenderTargetMipmap=L,this.updateMultisampleRenderTarget=ht,this.setupDepthRenderbuffer=nn,this.setupFrameBufferTexture=ct,this.useMultisampledRTT=oe,this.dispose=H}function A1(n,e){function t(i,r=yi){let s,o=Xe.getTransfer(r);if(i===dn)return n.UNSIGNED_BYTE;if(i===ul)return n.UNSIGNED_SHORT_4_4_4_4;if(i===dl)return n.UNSIGNED_SHORT_5_5_5_1;if(i===Hu)return n.UNSIGNED_INT_5_9_9_9_REV;if(i===Xu)return n.UNSIGNED_INT_10F_11F_11F_REV;if(i===Wu)return n.BYTE;if(i===Gu)return n.SHORT;if(i===Kr)return n.UNSIGNED_SHORT;if(i===hl)return n.INT;if(i===fn)return n.UNSIGNED_INT;if(i===bt)return n.FLOAT;if(i===Zt)return n.HALF_FLOAT;if(i===qu)return n.ALPHA;if(i===Yu)return n.RGB;if(i===Nt)return n.RGBA;if(i===bn)return n.DEPTH_COMPONENT;if(i===ei)return n.DEPTH_STENCIL;if(i===ti)return n.RED;if(i===Zr)return n.RED_INTEGER;if(i===Fi)return n.RG;if(i===fl)return n.RG_INTEGER;if(i===pl)return n.RGBA_INTEGER;if(i===so||i===oo||i===ao||i===lo)if(o===Qe)if(s=e.get("WEBGL_compressed_texture_s3tc_srgb"),s!==null){if(i===so)return s.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(i===oo)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(i===ao)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(i===lo)return s.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(s=e.get("WEBGL_compressed_texture_s3tc"),s!==null){if(i===so)return s.COMPRESSED_RGB_S3TC_DXT1_EXT;if(i===oo)return s.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(i===ao)return s.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(i===lo)return s.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(i===ml||i===gl||i===vl||i===_l)if(s=e.get("WEBGL_compressed_texture_pvrtc"),s!==null){if(i===ml)return s.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(i===gl)return s.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(i===vl)return s.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(i===_l)return s.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(i===xl||i===yl||i===wl||i===bl||i===Sl||i===co||i===Ml)if(s=e.get("WEBGL_compressed_texture_etc"),s!==null){if(i===xl||i===yl)return o===Qe?s.COMPRESSED_SRGB8_ETC2:s.COMPRESSED_RGB8_ETC2;if(i===wl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:s.COMPRESSED_RGBA8_ETC2_EAC;if(i===bl)return s.COMPRESSED_R11_EAC;if(i===Sl)return s.COMPRESSED_SIGNED_R11_EAC;if(i===co)return s.COMPRESSED_RG11_EAC;if(i===Ml)return s.COMPRESSED_SIGNED_RG11_EAC}else return null;if(i===Al||i===Tl||i===El||i===Cl||i===Rl||i===Il||i===Pl||i===Ll||i===Dl||i===Nl||i===Ol||i===Fl||i===Ul||i===Vl)if(s=e.get("WEBGL_compressed_texture_astc"),s!==null){if(i===Al)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:s.COMPRESSED_RGBA_ASTC_4x4_KHR;if(i===Tl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:s.COMPRESSED_RGBA_ASTC_5x4_KHR;if(i===El)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:s.COMPRESSED_RGBA_ASTC_5x5_KHR;if(i===Cl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:s.COMPRESSED_RGBA_ASTC_6x5_KHR;if(i===Rl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:s.COMPRESSED_RGBA_ASTC_6x6_KHR;if(i===Il)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:s.COMPRESSED_RGBA_ASTC_8x5_KHR;if(i===Pl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:s.COMPRESSED_RGBA_ASTC_8x6_KHR;if(i===Ll)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:s.COMPRESSED_RGBA_ASTC_8x8_KHR;if(i===Dl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:s.COMPRESSED_RGBA_ASTC_10x5_KHR;if(i===Nl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:s.COMPRESSED_RGBA_ASTC_10x6_KHR;if(i===Ol)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:s.COMPRESSED_RGBA_ASTC_10x8_KHR;if(i===Fl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:s.COMPRESSED_RGBA_ASTC_10x10_KHR;if(i===Ul)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:s.COMPRESSED_RGBA_ASTC_12x10_KHR;if(i===Vl)return o===Qe?s.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:s.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(i===Bl||i===kl||i===zl)if(s=e.get("EXT_texture_compression_bptc"),s!==null){if(i===Bl)return o===Qe?s.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:s.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(i===kl)return s.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(i===zl)return s.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(i===Wl||i===Gl||i===ho||i===Hl)if(s=e.get("EXT_texture_compression_rgtc"),s!==null){if(i===Wl)return s.COMPRESSED_RED_RGTC1_EXT;if(i===Gl)return s.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(i===ho)return s.COMPRESSED_RED_GREEN_RGTC2_EXT;if(i===Hl)return s.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return i===lr?n.UNSIGNED_INT_24_8:n[i]!==void 0?n[i]:null}return{convert:t}}var T1=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,E1=`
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

}`,md=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let i=new Ys(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=i}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,i=new Zn({vertexShader:T1,fragmentShader:E1,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new Lt(new Js(20,20),i)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},gd=class extends $n{constructor(e,t){super();let i=this,r=null,s=1,o=null,a="local-floor",l=1,c=null,h=null,u=null,d=null,f=null,p=null,v=typeof XRWebGLBinding<"u",m=new md,g={},x=t.getContextAttributes(),S=null,w=null,E=[],M=[],_=new Oe,A=null,N=null,I=new cn;I.viewport=new Fe;let O=new cn;O.viewport=new Fe;let z=[I,O],D=new ol,V=null,H=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(K){let ge=E[K];return ge===void 0&&(ge=new Wr,E[K]=ge),ge.getTargetRaySpace()},this.getControllerGrip=function(K){let ge=E[K];return ge===void 0&&(ge=new Wr,E[K]=ge),ge.getGripSpace()},this.getHand=function(K){let ge=E[K];return ge===void 0&&(ge=new Wr,E[K]=ge),ge.getHandSpace()};function Z(K){let ge=M.indexOf(K.inputSource);if(ge===-1)return;let be=E[ge];be!==void 0&&(be.update(K.inputSource,K.frame,c||o),be.dispatchEvent({type:K.type,data:K.inputSource}))}function k(){r.removeEventListener("select",Z),r.removeEventListener("selectstart",Z),r.removeEventListener("selectend",Z),r.removeEventListener("squeeze",Z),r.removeEventListener("squeezestart",Z),r.removeEventListener("squeezeend",Z),r.removeEventListener("end",k),r.removeEventListener("inputsourceschange",J);for(let K=0;K<E.length;K++){let ge=M[K];ge!==null&&(M[K]=null,E[K].disconnect(ge))}V=null,H=null,m.reset();for(let K in g)delete g[K];if(e.setRenderTarget(S),f=null,d=null,u=null,r=null,w=null,Ge.stop(),i.isPresenting=!1,e.setPixelRatio(A),e.setSize(_.width,_.height,!1),N!==null){let K=N.camera;K.fov=N.fov,K.zoom=N.zoom,K.updateProjectionMatrix(),N=null}i.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(K){s=K,i.isPresenting===!0&&Ce("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(K){a=K,i.isPresenting===!0&&Ce("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return c||o},this.setReferenceSpace=function(K){c=K},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return u===null&&v&&(u=new XRWebGLBinding(r,t)),u},this.getFrame=function(){return p},this.getSession=function(){return r},this.setSession=async function(K){if(r=K,r!==null){if(S=e.getRenderTarget(),r.addEventListener("select",Z),r.addEventListener("selectstart",Z),r.addEventListener("selectend",Z),r.addEventListener("squeeze",Z),r.addEventListener("squeezestart",Z),r.addEventListener("squeezeend",Z),r.addEventListener("end",k),r.addEventListener("inputsourceschange",J),x.xrCompatible!==!0&&await t.makeXRCompatible(),A=e.getPixelRatio(),e.getSize(_),v&&"createProjectionLayer"in XRWebGLBinding.prototype){let be=null,Re=null,ve=null;x.depth&&(ve=x.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,be=x.stencil?ei:bn,Re=x.stencil?lr:fn);let Be={colorFormat:t.RGBA8,depthFormat:ve,scaleFactor:s};u=this.getBinding(),d=u.createProjectionLayer(Be),r.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),w=new et(d.textureWidth,d.textureHeight,{format:Nt,type:dn,depthTexture:new On(d.textureWidth,d.textureHeight,Re,void 0,void 0,void 0,void 0,void 0,void 0,be),stencilBuffer:x.stencil,colorSpace:e.outputColorSpace,samples:x.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let be={antialias:x.antialias,alpha:!0,depth:x.depth,stencil:x.stencil,framebufferScaleFactor:s};f=new XRWebGLLayer(r,t,be),r.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),w=new et(f.framebufferWidth,f.framebufferHeight,{format:Nt,type:dn,colorSpace:e.outputColorSpace,stencilBuffer:x.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}w.isXRRenderTarget=!0,this.setFoveation(l),c=null,o=await r.requestReferenceSpace(a),Ge.setContext(r),Ge.start(),i.isPresenting=!0,i.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(r!==null)return r.environmentBlendMode},this.getDepthTexture=function(){return m.getDepthTexture()};function J(K){for(let ge=0;ge<K.removed.length;ge++){let be=K.removed[ge],Re=M.indexOf(be);Re>=0&&(M[Re]=null,E[Re].disconnect(be))}for(let ge=0;ge<K.added.length;ge++){let be=K.added[ge],Re=M.indexOf(be);if(Re===-1){for(let Be=0;Be<E.length;Be++)if(Be>=M.length){M.push(be),Re=Be;break}else if(M[Be]===null){M[Be]=be,Re=Be;break}if(Re===-1)break}let ve=E[Re];ve&&ve.connect(be)}}function G(K,ge){ge===null?K.matrixWorld.copy(K.matrix):K.matrixWorld.multiplyMatrices(ge.matrixWorld,K.matrix),K.matrixWorldInverse.copy(K.matrixWorld).invert()}this.updateCamera=function(K){if(r===null)return;let ge=K.near,be=K.far;m.texture!==null&&(m.depthNear>0&&(ge=m.depthNear),m.depthFar>0&&(be=m.depthFar)),D.near=O.near=I.near=ge,D.far=O.far=I.far=be,(V!==D.near||H!==D.far)&&(r.updateRenderState({depthNear:D.near,depthFar:D.far}),V=D.near,H=D.far),D.layers.mask=K.layers.mask|6,I.layers.mask=D.layers.mask&-5,O.layers.mask=D.layers.mask&-3;let Re=K.parent,ve=D.cameras;G(D,Re);for(let Be=0;Be<ve.length;Be++)G(ve[Be],Re);D.projectionMatrix.copy(I.projectionMatrix),D.projectionMatrixInverse.copy(I.projectionMatrixInverse),N===null&&K.isPerspectiveCamera&&(N={camera:K,fov:K.fov,zoom:K.zoom}),q(K,D,Re)};function q(K,ge,be){be===null?K.matrix.copy(ge.matrixWorld):(K.matrix.copy(be.matrixWorld),K.matrix.invert(),K.matrix.multiply(ge.matrixWorld)),K.matrix.decompose(K.position,K.quaternion,K.scale),K.updateMatrixWorld(!0),K.projectionMatrix.copy(ge.projectionMatrix),K.projectionMatrixInverse.copy(ge.projectionMatrixInverse),K.isPerspectiveCamera&&(K.fov=kr*2*Math.atan(1/K.projectionMatrix.elements[5]),K.zoom=1)}this.getCamera=function(){return D},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(K){l=K,d!==null&&(d.fixedFoveation=K),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=K)},this.hasDepthSensing=function(){return m.texture!==null},this.getDepthSensingMesh=function(){return m.getMesh(D)},this.getCameraTexture=function(K){return g[K]};let ue=null;function xe(K,ge){if(h=ge.getViewerPose(c||o),p=ge,h!==null){let be=h.views;f!==null&&(e.setRenderTargetFramebuffer(w,f.framebuffer),e.setRenderTarget(w));let Re=!1;be.length!==D.cameras.length&&(D.cameras.length=0,Re=!0);for(let Ie=0;Ie<be.length;Ie++){let tt=be[Ie],lt=null;if(f!==null)lt=f.getViewport(tt);else{let It=u.getViewSubImage(d,tt);lt=It.viewport,Ie===0&&(e.setRenderTargetTextures(w,It.colorTexture,It.depthStencilTexture),e.setRenderTarget(w))}let Ye=z[Ie];Ye===void 0&&(Ye=new cn,Ye.layers.enable(Ie),Ye.viewport=new Fe,z[Ie]=Ye),Ye.matrix.fromArray(tt.transform.matrix),Ye.matrix.decompose(Ye.position,Ye.quaternion,Ye.scale),Ye.projectionMatrix.fromArray(tt.projectionMatrix),Ye.projectionMatrixInverse.copy(Ye.projectionMatrix).invert(),Ye.viewport.set(lt.x,lt.y,lt.width,lt.height),Ie===0&&(D.matrix.copy(Ye.matrix),D.matrix.decompose(D.position,D.quaternion,D.scale)),Re===!0&&D.cameras.push(Ye)}let ve=r.enabledFeatures;if(ve&&ve.includes("depth-sensing")&&r.depthUsage=="gpu-optimized"&&v){u=i.getBinding();let Ie=u.getDepthInformation(be[0]);Ie&&Ie.isValid&&Ie.texture&&m.init(Ie,r.renderState)}if(ve&&ve.includes("camera-access")&&v){e.state.unbindTexture(),u=i.getBinding();for(let Ie=0;Ie<be.length;Ie++){let tt=be[Ie].camera;if(tt){let lt=g[tt];lt||(lt=new Ys,g[tt]=lt);let Ye=u.getCameraImage(tt);lt.sourceTexture=Ye}}}}for(let be=0;be<E.length;be++){let Re=M[be],ve=E[be];Re!==null&&ve!==void 0&&ve.update(Re,ge,c||o)}ue&&ue(K,ge),ge.detectedPlanes&&i.dispatchEvent({type:"planesdetected",data:ge}),p=null}let Ge=new fg;Ge.setAnimationLoop(xe),this.setAnimationLoop=function(K){ue=K},this.dispose=function(){}}},C1=new de,Sg=new ye;Sg.set(-1,0,0,0,1,0,0,0,1);function R1(n,e){function t(m,g){m.matrixAutoUpdate===!0&&m.updateMatrix(),g.value.copy(m.matrix)}function i(m,g){g.color.getRGB(m.fogColor.value,nd(n)),g.isFog?(m.fogNear.value=g.near,m.fogFar.value=g.far):g.isFogExp2&&(m.fogDensity.value=g.density)}function r(m,g,x,S,w){g.isNodeMaterial?g.uniformsNeedUpdate=!1:g.isMeshBasicMaterial?s(m,g):g.isMeshLambertMaterial?(s(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshToonMaterial?(s(m,g),u(m,g)):g.isMeshPhongMaterial?(s(m,g),h(m,g),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)):g.isMeshStandardMaterial?(s(m,g),d(m,g),g.isMeshPhysicalMaterial&&f(m,g,w)):g.isMeshMatcapMaterial?(s(m,g),p(m,g)):g.isMeshDepthMaterial?s(m,g):g.isMeshDistanceMaterial?(s(m,g),v(m,g)):g.isMeshNormalMaterial?s(m,g):g.isLineBasicMaterial?(o(m,g),g.isLineDashedMaterial&&a(m,g)):g.isPointsMaterial?l(m,g,x,S):g.isSpriteMaterial?c(m,g):g.isShadowMaterial?(m.color.value.copy(g.color),m.opacity.value=g.opacity):g.isShaderMaterial&&(g.uniformsNeedUpdate=!1)}function s(m,g){m.opacity.value=g.opacity,g.color&&m.diffuse.value.copy(g.color),g.emissive&&m.emissive.value.copy(g.emissive).multiplyScalar(g.emissiveIntensity),g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.bumpMap&&(m.bumpMap.value=g.bumpMap,t(g.bumpMap,m.bumpMapTransform),m.bumpScale.value=g.bumpScale,g.side===Kt&&(m.bumpScale.value*=-1)),g.normalMap&&(m.normalMap.value=g.normalMap,t(g.normalMap,m.normalMapTransform),m.normalScale.value.copy(g.normalScale),g.side===Kt&&m.normalScale.value.negate()),g.displacementMap&&(m.displacementMap.value=g.displacementMap,t(g.displacementMap,m.displacementMapTransform),m.displacementScale.value=g.displacementScale,m.displacementBias.value=g.displacementBias),g.emissiveMap&&(m.emissiveMap.value=g.emissiveMap,t(g.emissiveMap,m.emissiveMapTransform)),g.specularMap&&(m.specularMap.value=g.specularMap,t(g.specularMap,m.specularMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest);let x=e.get(g),S=x.envMap,w=x.envMapRotation;S&&(m.envMap.value=S,m.envMapRotation.value.setFromMatrix4(C1.makeRotationFromEuler(w)).transpose(),S.isCubeTexture&&S.isRenderTargetTexture===!1&&m.envMapRotation.value.premultiply(Sg),m.reflectivity.value=g.reflectivity,m.ior.value=g.ior,m.refractionRatio.value=g.refractionRatio),g.lightMap&&(m.lightMap.value=g.lightMap,m.lightMapIntensity.value=g.lightMapIntensity,t(g.lightMap,m.lightMapTransform)),g.aoMap&&(m.aoMap.value=g.aoMap,m.aoMapIntensity.value=g.aoMapIntensity,t(g.aoMap,m.aoMapTransform))}function o(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform))}function a(m,g){m.dashSize.value=g.dashSize,m.totalSize.value=g.dashSize+g.gapSize,m.scale.value=g.scale}function l(m,g,x,S){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.size.value=g.size*x,m.scale.value=S*.5,g.map&&(m.map.value=g.map,t(g.map,m.uvTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function c(m,g){m.diffuse.value.copy(g.color),m.opacity.value=g.opacity,m.rotation.value=g.rotation,g.map&&(m.map.value=g.map,t(g.map,m.mapTransform)),g.alphaMap&&(m.alphaMap.value=g.alphaMap,t(g.alphaMap,m.alphaMapTransform)),g.alphaTest>0&&(m.alphaTest.value=g.alphaTest)}function h(m,g){m.specular.value.copy(g.specular),m.shininess.value=Math.max(g.shininess,1e-4)}function u(m,g){g.gradientMap&&(m.gradientMap.value=g.gradientMap)}function d(m,g){m.metalness.value=g.metalness,g.metalnessMap&&(m.metalnessMap.value=g.metalnessMap,t(g.metalnessMap,m.metalnessMapTransform)),m.roughness.value=g.roughness,g.roughnessMap&&(m.roughnessMap.value=g.roughnessMap,t(g.roughnessMap,m.roughnessMapTransform)),g.envMap&&(m.envMapIntensity.value=g.envMapIntensity)}function f(m,g,x){m.ior.value=g.ior,g.diffuseRoughness>0&&(m.diffuseRoughness.value=g.diffuseRoughness,g.diffuseRoughnessMap&&(m.diffuseRoughnessMap.value=g.diffuseRoughnessMap,t(g.diffuseRoughnessMap,m.diffuseRoughnessMapTransform))),g.sheen>0&&(m.sheenColor.value.copy(g.sheenColor).multiplyScalar(g.sheen),m.sheenRoughness.value=g.sheenRoughness,g.sheenColorMap&&(m.sheenColorMap.value=g.sheenColorMap,t(g.sheenColorMap,m.sheenColorMapTransform)),g.sheenRoughnessMap&&(m.sheenRoughnessMap.value=g.sheenRoughnessMap,t(g.sheenRoughnessMap,m.sheenRoughnessMapTransform))),g.clearcoat>0&&(m.clearcoat.value=g.clearcoat,m.clearcoatRoughness.value=g.clearcoatRoughness,g.clearcoatMap&&(m.clearcoatMap.value=g.clearcoatMap,t(g.clearcoatMap,m.clearcoatMapTransform)),g.clearcoatRoughnessMap&&(m.clearcoatRoughnessMap.value=g.clearcoatRoughnessMap,t(g.clearcoatRoughnessMap,m.clearcoatRoughnessMapTransform)),g.clearcoatNormalMap&&(m.clearcoatNormalMap.value=g.clearcoatNormalMap,t(g.clearcoatNormalMap,m.clearcoatNormalMapTransform),m.clearcoatNormalScale.value.copy(g.clearcoatNormalScale),g.side===Kt&&m.clearcoatNormalScale.value.negate())),g.dispersion>0&&(m.dispersion.value=g.dispersion),g.retroreflectivity>0&&(m.retroreflectivity.value=g.retroreflectivity),g.iridescence>0&&(m.iridescence.value=g.iridescence,m.iridescenceIOR.value=g.iridescenceIOR,m.iridescenceThicknessMinimum.value=g.iridescenceThicknessMinimum,m.iridescenceThicknessMaximum.value=g.iridescenceThicknessMaximum,g.iridescenceMap&&(m.iridescenceMap.value=g.iridescenceMap,t(g.iridescenceMap,m.iridescenceMapTransform)),g.iridescenceThicknessMap&&(m.iridescenceThicknessMap.value=g.iridescenceThicknessMap,t(g.iridescenceThicknessMap,m.iridescenceThicknessMapTransform))),g.transmission>0&&(m.transmission.value=g.transmission,m.transmissionSamplerMap.value=x.texture,m.transmissionSamplerSize.value.set(x.width,x.height),g.transmissionMap&&(m.transmissionMap.value=g.transmissionMap,t(g.transmissionMap,m.transmissionMapTransform)),m.thickness.value=g.thickness,g.thicknessMap&&(m.thicknessMap.value=g.thicknessMap,t(g.thicknessMap,m.thicknessMapTransform)),m.attenuationDistance.value=g.attenuationDistance,m.attenuationColor.value.copy(g.attenuationColor)),g.anisotropy>0&&(m.anisotropyVector.value.set(g.anisotropy*Math.cos(g.anisotropyRotation),g.anisotropy*Math.sin(g.anisotropyRotation)),g.anisotropyMap&&(m.anisotropyMap.value=g.anisotropyMap,t(g.anisotropyMap,m.anisotropyMapTransform))),m.specularIntensity.value=g.specularIntensity,m.specularColor.value.copy(g.specularColor),g.specularColorMap&&(m.specularColorMap.value=g.specularColorMap,t(g.specularColorMap,m.specularColorMapTransform)),g.specularIntensityMap&&(m.specularIntensityMap.value=g.specularIntensityMap,t(g.specularIntensityMap,m.specularIntensityMapTransform))}function p(m,g){g.matcap&&(m.matcap.value=g.matcap)}function v(m,g){let x=e.get(g).light;m.referencePosition.value.setFromMatrixPosition(x.matrixWorld),m.nearDistance.value=x.shadow.camera.near,m.farDistance.value=x.shadow.camera.far}return{refreshFogUniforms:i,refreshMaterialUniforms:r}}function I1(n,e,t,i){let r={},s={};function o(x,S){let w=S.program;i.uniformBlockBinding(x,w,r[x.id])}function a(x,S){let w=r[x.id];w===void 0&&(p(x),w=l(x),r[x.id]=w,x.addEventListener("dispose",m));let E=S.program;i.updateUBOMapping(x,E);let M=e.render.frame;s[x.id]!==M&&(c(x),s[x.id]=M)}function l(x){let S=n.createBuffer(),w=x.__size,E=x.usage;return n.bindBuffer(n.UNIFORM_BUFFER,S),n.bufferData(n.UNIFORM_BUFFER,w,E),n.bindBuffer(n.UNIFORM_BUFFER,null),S}function c(x){let S=r[x.id],w=x.uniforms,E=x.__cache;n.bindBuffer(n.UNIFORM_BUFFER,S);for(let M=0,_=w.length;M<_;M++){let A=w[M];if(Array.isArray(A))for(let N=0,I=A.length;N<I;N++)h(A[N],M,N,E);else h(A,M,0,E)}n.bindBuffer(n.UNIFORM_BUFFER,null)}function h(x,S,w,E){if(d(x,S,w,E)===!0){let M=x.__offset,_=x.value;if(Array.isArray(_)){let A=0;for(let N=0;N<_.length;N++){let I=_[N],O=v(I,!0);u(I,x.__data,A),A+=O.storage/Float32Array.BYTES_PER_ELEMENT}}else u(_,x.__data,0);n.bufferSubData(n.UNIFORM_BUFFER,M,x.__data)}}function u(x,S,w){typeof x=="number"||typeof x=="boolean"?S[w]=x:x.isMatrix3?(S[w]=x.elements[0],S[w+1]=x.elements[1],S[w+2]=x.elements[2],S[w+3]=0,S[w+4]=x.elements[3],S[w+5]=x.elements[4],S[w+6]=x.elements[5],S[w+7]=0,S[w+8]=x.elements[6],S[w+9]=x.elements[7],S[w+10]=x.elements[8],S[w+11]=0):ArrayBuffer.isView(x)?S.set(x.subarray(0,S.length-w),w):x.toArray(S,w)}function d(x,S,w,E){let M=x.value,_=S+"_"+w;if(Array.isArray(M)){E[_]===void 0&&(E[_]=[]);let A=E[_],N=!1;for(let I=0;I<M.length;I++)f(M[I],A,I)===!0&&(N=!0);return N}return f(M,E,_)}function f(x,S,w){if(S[w]===void 0)return typeof x=="number"||typeof x=="boolean"?S[w]=x:ArrayBuffer.isView(x)?S[w]=x.slice():S[w]=x.clone(),!0;{let E=S[w];if(typeof x=="number"||typeof x=="boolean"){if(E!==x)return S[w]=x,!0}else{if(ArrayBuffer.isView(x))return!0;if(E.equals(x)===!1)return E.copy(x),!0}}return!1}function p(x){let S=x.uniforms,w=0,E=16;for(let _=0,A=S.length;_<A;_++){let N=Array.isArray(S[_])?S[_]:[S[_]];for(let I=0,O=N.length;I<O;I++){let z=N[I],D=Array.isArray(z.value)?z.value:[z.value],V=Array.isArray(S[_])||Array.isArray(z.value),H=w;for(let k=0,J=D.length;k<J;k++){let G=D[k],q=v(G,V),ue=w%E,xe=ue%q.boundary,Ge=ue+xe;w+=xe,Ge!==0&&E-Ge<q.storage&&(w+=E-Ge),k===0&&(H=w),w+=q.storage}let Z=z.type==="int"?Int32Array:z.type==="uint"?Uint32Array:Float32Array;z.__data=new Z((w-H)/Float32Array.BYTES_PER_ELEMENT),z.__offset=H}}let M=w%E;return M>0&&(w+=E-M),x.__size=w,x.__cache={},this}function v(x,S){let w={boundary:0,storage:0};return typeof x=="number"||typeof x=="boolean"?(w.boundary=4,w.storage=4):x.isVector2?(w.boundary=8,w.storage=8):x.isVector3||x.isColor?(w.boundary=16,w.storage=12):x.isVector4?(w.boundary=16,w.storage=16):x.isMatrix3?(w.boundary=16,w.storage=48):x.isMatrix4?(w.boundary=16,w.storage=64):x.isTexture?Ce("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(x)?(w.boundary=16,w.storage=x.byteLength):Ce("WebGLRenderer: Unsupported uniform value type.",x),S===!0&&(w.boundary=16,w.storage=Math.ceil(w.storage/16)*16),w}function m(x){let S=x.target;S.removeEventListener("dispose",m),n.deleteBuffer(r[S.id]),delete r[S.id],delete s[S.id]}function g(){for(let x in r)n.deleteBuffer(r[x]);r={},s={}}return{bind:o,update:a,dispose:g}}var P1=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),ni=null;function L1(){return ni===null&&(ni=new en(P1,16,16,Fi,Zt),ni.name="DFG_LUT",ni.minFilter=$t,ni.magFilter=$t,ni.wrapS=yn,ni.wrapT=yn,ni.generateMipmaps=!1,ni.needsUpdate=!0),ni}var Zl=class{constructor(e={}){let{canvas:t=Lm(),context:i=null,depth:r=!0,stencil:s=!1,alpha:o=!1,antialias:a=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:c=!1,powerPreference:h="default",failIfMajorPerformanceCaveat:u=!1,reversedDepthBuffer:d=!1,outputBufferType:f=dn}=e;this.isWebGLRenderer=!0;let p;if(i!==null){if(typeof WebGLRenderingContext<"u"&&i instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");p=i.getContextAttributes().alpha}else p=o;let v=f,m=new Set([pl,fl,Zr]),g=new Set([dn,fn,Kr,lr,ul,dl]),x=new Uint32Array(4),S=new Int32Array(4),w={textures:[],min:[],max:[],resolution:[],intensity:[]},E=null,M=null,_=[],A=[],N=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Qn,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let I=this,O=!1,z=null,D=null,V=null,H=null;this._outputColorSpace=an;let Z=0,k=0,J=null,G=-1,q=null,ue=new Fe,xe=new Fe,Ge=null,K=new qe(0),ge=0,be=t.width,Re=t.height,ve=1,Be=null,_t=null,Ie=new Fe(0,0,be,Re),tt=new Fe(0,0,be,Re),lt=!1,Ye=new ir,It=new za,mt=!1,mn=!1,ct=new de,En=new C,Pt=new Fe,nn={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},gn=!1;function vn(){return J===null?ve:1}let L=i;function _n(b,P){return t.getContext(b,P)}let ht,ut,oe,St,Pe,Ue,T,y,F,Q,j,re,ae,Y,$,se,we,R,X,ee,ie,he,fe;try{let b={alpha:!0,depth:r,stencil:s,antialias:a,premultipliedAlpha:l,preserveDrawingBuffer:c,powerPreference:h,failIfMajorPerformanceCaveat:u};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",ke,!1),t.addEventListener("webglcontextrestored",Te,!1),t.addEventListener("webglcontextcreationerror",pe,!1),L===null){let P="webgl2";if(L=_n(P,b),L===null)throw _n(P)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Le()}catch(b){throw t.removeEventListener("webglcontextlost",ke,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",pe,!1),De("WebGLRenderer: "+b.message),b}function Le(){ht=new GS(L),ht.init(),ie=new A1(L,ht),ut=new LS(L,ht,e,ie),oe=new S1(L,ht),ut.reversedDepthBuffer&&d&&oe.buffers.depth.setReversed(!0),D=L.createFramebuffer(),V=L.createFramebuffer(),H=L.createFramebuffer(),St=new qS(L),Pe=new c1,Ue=new M1(L,ht,oe,Pe,ut,ie,St),T=new WS(I),y=new Xy(L),he=new IS(L,y),F=new HS(L,y,St,he),Q=new $S(L,F,y,he,St),R=new YS(L,ut,Ue),$=new DS(Pe),j=new l1(I,T,ht,ut,he,$),re=new R1(I,Pe),ae=new u1,Y=new v1(ht),we=new RS(I,T,oe,Q,p,l),se=new b1(I,Q,ut),fe=new I1(L,St,ut,oe),X=new PS(L,ht,St),ee=new XS(L,ht,St),St.programs=j.programs,I.capabilities=ut,I.extensions=ht,I.properties=Pe,I.renderLists=ae,I.shadowMap=se,I.state=oe,I.info=St}v!==dn&&(N=new ZS(v,t.width,t.height,a,r,s));let te=new gd(I,L);this.xr=te,this.getContext=function(){return L},this.getContextAttributes=function(){return L.getContextAttributes()},this.forceContextLoss=function(){let b=ht.get("WEBGL_lose_context");b&&b.loseContext()},this.forceContextRestore=function(){let b=ht.get("WEBGL_lose_context");b&&b.restoreContext()},this.getPixelRatio=function(){return ve},this.setPixelRatio=function(b){b===void 0||b===ve||(ve=b,this.setSize(be,Re,!1))},this.getSize=function(b){return b.set(be,Re)},this.setSize=function(b,P,W=!0){if(te.isPresenting){Ce("WebGLRenderer: Can't change size while VR device is presenting.");return}be=b,Re=P,t.width=Math.floor(b*ve),t.height=Math.floor(P*ve),W===!0&&(t.style.width=b+"px",t.style.height=P+"px"),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,b,P)},this.getDrawingBufferSize=function(b){return b.set(be*ve,Re*ve).floor()},this.setDrawingBufferSize=function(b,P,W){be=b,Re=P,ve=W,t.width=Math.floor(b*W),t.height=Math.floor(P*W),N!==null&&N.setSize(t.width,t.height),this.setViewport(0,0,b,P)},this.setEffects=function(b){if(v===dn){De("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(b){for(let P=0;P<b.length;P++)if(b[P].isOutputPass===!0){Ce("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}N.setEffects(b||[])},this.getCurrentViewport=function(b){return b.copy(ue)},this.getViewport=function(b){return b.copy(Ie)},this.setViewport=function(b,P,W,U){b.isVector4?Ie.set(b.x,b.y,b.z,b.w):Ie.set(b,P,W,U),oe.viewport(ue.copy(Ie).multiplyScalar(vn()).round())},this.getScissor=function(b){return b.copy(tt)},this.setScissor=function(b,P,W,U){b.isVector4?tt.set(b.x,b.y,b.z,b.w):tt.set(b,P,W,U),oe.scissor(xe.copy(tt).multiplyScalar(vn()).round())},this.getScissorTest=function(){return lt},this.setScissorTest=function(b){oe.setScissorTest(lt=b)},this.setOpaqueSort=function(b){Be=b},this.setTransparentSort=function(b){_t=b},this.getClearColor=function(b){return b.copy(we.getClearColor())},this.setClearColor=function(){we.setClearColor(...arguments)},this.getClearAlpha=function(){return we.getClearAlpha()},this.setClearAlpha=function(){we.setClearAlpha(...arguments)},this.clear=function(b=!0,P=!0,W=!0){let U=0;if(b){let B=!1;if(J!==null){let le=J.texture.format;B=m.has(le)}if(B){let le=J.texture.type,Se=g.has(le),ce=we.getClearColor(),_e=we.getClearAlpha(),Ee=ce.r,Ne=ce.g,$e=ce.b;Se?(x[0]=Ee,x[1]=Ne,x[2]=$e,x[3]=_e,L.clearBufferuiv(L.COLOR,0,x)):(S[0]=Ee,S[1]=Ne,S[2]=$e,S[3]=_e,L.clearBufferiv(L.COLOR,0,S))}else U|=L.COLOR_BUFFER_BIT}P&&(U|=L.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),W&&(U|=L.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),U!==0&&L.clear(U)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(b){b.setRenderer(this),z=b},this.dispose=function(){t.removeEventListener("webglcontextlost",ke,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",pe,!1),N!==null&&N.dispose(),we.dispose(),ae.dispose(),Y.dispose(),Ue.dispose(),Pe.dispose(),T.dispose(),Q.dispose(),F.dispose(),he.dispose(),fe.dispose(),j.dispose(),te.dispose(),te.removeEventListener("sessionstart",Tf),te.removeEventListener("sessionend",Ef),Xi.stop()};function ke(b){b.preventDefault(),Qu("WebGLRenderer: Context Lost."),O=!0}function Te(){Qu("WebGLRenderer: Context Restored."),O=!1;let b=St.autoReset,P=se.enabled,W=se.autoUpdate,U=se.needsUpdate,B=se.type;Le(),St.autoReset=b,se.enabled=P,se.autoUpdate=W,se.needsUpdate=U,se.type=B}function pe(b){De("WebGLRenderer: A WebGL context could not be created. Reason: ",b.statusMessage)}function ze(b){let P=b.target;P.removeEventListener("dispose",ze),xt(P)}function xt(b){Cn(b),Pe.remove(b)}function Cn(b){let P=Pe.get(b).programs;P!==void 0&&(P.forEach(function(W){j.releaseProgram(W)}),(b.isShaderMaterial||b.isNodeMaterial)&&j.releaseShaderCache(b))}this.renderBufferDirect=function(b,P,W,U,B,le){P===null&&(P=nn);let Se=B.isMesh&&B.matrixWorld.determinantAffine()<0,ce=tx(b,P,W,U,B);oe.setMaterial(U,Se);let _e=W.index,Ee=1;if(U.wireframe===!0){if(_e=F.getWireframeAttribute(W),_e===void 0)return;Ee=2}let Ne=W.drawRange,$e=W.attributes.position,Ae=Ne.start*Ee,He=(Ne.start+Ne.count)*Ee;le!==null&&(Ae=Math.max(Ae,le.start*Ee),He=Math.min(He,(le.start+le.count)*Ee)),_e!==null?(Ae=Math.max(Ae,0),He=Math.min(He,_e.count)):$e!=null&&(Ae=Math.max(Ae,0),He=Math.min(He,$e.count));let gt=He-Ae;if(gt<0||gt===1/0)return;he.setup(B,U,ce,W,_e);let it,nt=X;if(_e!==null&&(it=y.get(_e),nt=ee,nt.setIndex(it)),B.isMesh)U.wireframe===!0?(oe.setLineWidth(U.wireframeLinewidth*vn()),nt.setMode(L.LINES)):nt.setMode(L.TRIANGLES);else if(B.isLine){let Ot=U.linewidth;Ot===void 0&&(Ot=1),oe.setLineWidth(Ot*vn()),B.isLineSegments?nt.setMode(L.LINES):B.isLineLoop?nt.setMode(L.LINE_LOOP):nt.setMode(L.LINE_STRIP)}else B.isPoints?nt.setMode(L.POINTS):B.isSprite&&nt.setMode(L.TRIANGLES);if(B.isBatchedMesh)if(ht.get("WEBGL_multi_draw"))nt.renderMultiDraw(B._multiDrawStarts,B._multiDrawCounts,B._multiDrawCount);else{let Ot=B._multiDrawStarts,Me=B._multiDrawCounts,Ht=B._multiDrawCount,je=_e?y.get(_e).bytesPerElement:1,qi=Pe.get(U).currentProgram.getUniforms();for(let Ft=0;Ft<Ht;Ft++)qi.setValue(L,"_gl_DrawID",Ft),nt.render(Ot[Ft]/je,Me[Ft])}else if(B.isInstancedMesh)nt.renderInstances(Ae,gt,B.count);else if(W.isInstancedBufferGeometry){let Ot=W._maxInstanceCount!==void 0?W._maxInstanceCount:1/0,Me=Math.min(W.instanceCount,Ot);nt.renderInstances(Ae,gt,Me)}else nt.render(Ae,gt)};function Af(b,P,W,U){z!==null&&b.isNodeMaterial&&z.setObject(U,b),mt===!0&&$.setState(b,W,!1),b.transparent===!0&&b.side===tn&&b.forceSinglePass===!1?(b.side=Kt,b.needsUpdate=!0,vs(b,P,U),b.side=Ni,b.needsUpdate=!0,vs(b,P,U),b.side=tn):vs(b,P,U)}this.compile=function(b,P,W=null){W===null&&(W=b),z!==null&&z.renderStart(b,P,W),M=Y.get(W),M.init(P),A.push(M),W.traverseVisible(function(B){B.isLight&&B.layers.test(P.layers)&&(M.pushLight(B),B.castShadow&&M.pushShadow(B))}),b!==W&&b.traverseVisible(function(B){B.isLight&&B.layers.test(P.layers)&&(M.pushLight(B),B.castShadow&&M.pushShadow(B))}),M.setupLights(),z!==null&&z.updateLights(M.state.lightsArray),mn=this.localClippingEnabled,mt=$.init(this.clippingPlanes,mn),mt===!0&&$.setGlobalState(this.clippingPlanes,P),z!==null&&se.render(M.state.shadowsArray,W,P);let U=new Set;return b.traverse(function(B){if(!(B.isMesh||B.isPoints||B.isLine||B.isSprite))return;let le=B.material;if(le)if(Array.isArray(le))for(let Se=0;Se<le.length;Se++){let ce=le[Se];Af(ce,W,P,B),U.add(ce)}else Af(le,W,P,B),U.add(le)}),M=A.pop(),z!==null&&z.renderEnd(),U},this.compileAsync=function(b,P,W=null){let U=this.compile(b,P,W);return new Promise(B=>{function le(){if(U.forEach(function(Se){let _e=Pe.get(Se).currentProgram;(_e===void 0||_e.isReady())&&U.delete(Se)}),U.size===0){B(b);return}setTimeout(le,10)}ht.get("KHR_parallel_shader_compile")!==null?le():setTimeout(le,10)})};let Nh=null;function Q_(b){Nh&&Nh(b)}function Tf(){Xi.stop()}function Ef(){Xi.start()}let Xi=new fg;Xi.setAnimationLoop(Q_),typeof self<"u"&&Xi.setContext(self),this.setAnimationLoop=function(b){Nh=b,te.setAnimationLoop(b),b===null?Xi.stop():Xi.start()},te.addEventListener("sessionstart",Tf),te.addEventListener("sessionend",Ef),this.render=function(b,P){if(P!==void 0&&P.isCamera!==!0){De("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(O===!0)return;z!==null&&z.renderStart(b,P);let W=te.enabled===!0&&te.isPresenting===!0,U=N!==null&&(J===null||W)&&N.begin(I,J);if(b.matrixWorldAutoUpdate===!0&&b.updateMatrixWorld(),P.parent===null&&P.matrixWorldAutoUpdate===!0&&P.updateMatrixWorld(),te.enabled===!0&&te.isPresenting===!0&&(N===null||N.isCompositing()===!1)&&(te.cameraAutoUpdate===!0&&te.updateCamera(P),P=te.getCamera()),b.isScene===!0&&b.onBeforeRender(I,b,P,J),M=Y.get(b,A.length),M.init(P),M.state.textureUnits=Ue.getTextureUnits(),A.push(M),ct.multiplyMatrices(P.projectionMatrix,P.matrixWorldInverse),P.isArrayCamera?It.setFromArrayCamera(P):Ye.setFromProjectionMatrix(ct,wn,P.reversedDepth),mn=this.localClippingEnabled,mt=$.init(this.clippingPlanes,mn),E=ae.get(b,_.length),E.init(),_.push(E),this.info.render.frame++,te.enabled===!0&&te.isPresenting===!0){let Se=I.xr.getDepthSensingMesh();Se!==null&&Oh(Se,P,-1/0,I.sortObjects)}Oh(b,P,0,I.sortObjects),E.finish(),z!==null&&z.updateLights(M.state.lightsArray),I.sortObjects===!0&&E.sort(Be,_t),gn=te.enabled===!1||te.isPresenting===!1||te.hasDepthSensing()===!1,gn&&we.addToRenderList(E,b),this.info.autoReset===!0&&this.info.reset(),mt===!0&&$.beginShadows();let B=M.state.shadowsArray;if(se.render(B,b,P),mt===!0&&$.endShadows(),(U&&N.hasRenderPass())===!1){let Se=E.opaque,ce=E.transmissive;if(M.setupLights(),P.isArrayCamera){let _e=P.cameras;if(ce.length>0)for(let Ee=0,Ne=_e.length;Ee<Ne;Ee++){let $e=_e[Ee];Rf(Se,ce,b,$e)}gn&&we.render(b);for(let Ee=0,Ne=_e.length;Ee<Ne;Ee++){let $e=_e[Ee];Cf(E,b,$e,$e.viewport)}}else ce.length>0&&Rf(Se,ce,b,P),gn&&we.render(b),Cf(E,b,P)}J!==null&&k===0&&(Ue.updateMultisampleRenderTarget(J),Ue.updateRenderTargetMipmap(J)),U&&N.end(I),b.isScene===!0&&b.onAfterRender(I,b,P),he.resetDefaultState(),G=-1,q=null,A.pop(),A.length>0?(M=A[A.length-1],Ue.setTextureUnits(M.state.textureUnits),mt===!0&&$.setGlobalState(I.clippingPlanes,M.state.camera)):M=null,_.pop(),_.length>0?E=_[_.length-1]:E=null,z!==null&&z.renderEnd()};function Oh(b,P,W,U){if(b.visible===!1)return;if(b.layers.test(P.layers)){if(b.isGroup)W=b.renderOrder;else if(b.isLOD)b.autoUpdate===!0&&b.update(P);else if(b.isLight)M.pushLight(b),b.castShadow&&M.pushShadow(b);else if(b.isSprite){let Se=P.isArrayCamera?It:Ye;if(!b.frustumCulled||b.intersectsFrustum(Se)){U&&Pt.setFromMatrixPosition(b.matrixWorld).applyMatrix4(ct);let ce=Q.update(b),_e=b.material;_e.visible&&E.push(b,ce,_e,W,Pt.z,null,P)}}else if(b.isMesh||b.isLine||b.isPoints){let Se=P.isArrayCamera?It:Ye;if(!b.frustumCulled||b.intersectsFrustum(Se)){let ce=Q.update(b),_e=b.material;if(U&&(b.boundingSphere!==void 0?(b.boundingSphere===null&&b.computeBoundingSphere(),Pt.copy(b.boundingSphere.center)):(ce.boundingSphere===null&&ce.computeBoundingSphere(),Pt.copy(ce.boundingSphere.center)),Pt.applyMatrix4(b.matrixWorld).applyMatrix4(ct)),Array.isArray(_e)){let Ee=ce.groups;for(let Ne=0,$e=Ee.length;Ne<$e;Ne++){let Ae=Ee[Ne],He=_e[Ae.materialIndex];He&&He.visible&&E.push(b,ce,He,W,Pt.z,Ae,P)}}else _e.visible&&E.push(b,ce,_e,W,Pt.z,null,P)}}}let le=b.children;for(let Se=0,ce=le.length;Se<ce;Se++)Oh(le[Se],P,W,U)}function Cf(b,P,W,U){let{opaque:B,transmissive:le,transparent:Se}=b;M.setupLightsView(W),mt===!0&&$.setGlobalState(I.clippingPlanes,W),U&&oe.viewport(ue.copy(U)),B.length>0&&ko(B,P,W),le.length>0&&ko(le,P,W),Se.length>0&&ko(Se,P,W),oe.buffers.depth.setTest(!0),oe.buffers.depth.setMask(!0),oe.buffers.color.setMask(!0),oe.setPolygonOffset(!1)}function Rf(b,P,W,U){if((W.isScene===!0?W.overrideMaterial:null)!==null)return;if(M.state.transmissionRenderTarget[U.id]===void 0){let Ae=ht.has("EXT_color_buffer_half_float")||ht.has("EXT_color_buffer_float");M.state.transmissionRenderTarget[U.id]=new et(1,1,{generateMipmaps:!0,type:Ae?Zt:dn,minFilter:xi,samples:Math.max(4,ut.samples),stencilBuffer:s,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:Xe.workingColorSpace})}let le=M.state.transmissionRenderTarget[U.id],Se=U.viewport||ue;le.setSize(Se.z*I.transmissionResolutionScale,Se.w*I.transmissionResolutionScale);let ce=I.getRenderTarget(),_e=I.getActiveCubeFace(),Ee=I.getActiveMipmapLevel();I.setRenderTarget(le),I.getClearColor(K),ge=I.getClearAlpha(),ge<1&&I.setClearColor(16777215,.5),I.clear(),gn&&we.render(W);let Ne=I.toneMapping;I.toneMapping=Qn;let $e=U.viewport;if(U.viewport!==void 0&&(U.viewport=void 0),M.setupLightsView(U),mt===!0&&$.setGlobalState(I.clippingPlanes,U),ko(b,W,U),Ue.updateMultisampleRenderTarget(le),Ue.updateRenderTargetMipmap(le),ht.has("WEBGL_multisampled_render_to_texture")===!1){let Ae=!1;for(let He=0,gt=P.length;He<gt;He++){let it=P[He],{object:nt,geometry:Ot,material:Me,group:Ht}=it;if(Me.side===tn&&nt.layers.test(U.layers)){let je=Me.side;Me.side=Kt,Me.needsUpdate=!0,If(nt,W,U,Ot,Me,Ht),Me.side=je,Me.needsUpdate=!0,Ae=!0}}Ae===!0&&(Ue.updateMultisampleRenderTarget(le),Ue.updateRenderTargetMipmap(le))}I.setRenderTarget(ce,_e,Ee),I.setClearColor(K,ge),$e!==void 0&&(U.viewport=$e),I.toneMapping=Ne}function ko(b,P,W){let U=P.isScene===!0?P.overrideMaterial:null;for(let B=0,le=b.length;B<le;B++){let Se=b[B],{object:ce,geometry:_e,group:Ee}=Se,Ne=Se.material;Ne.allowOverride===!0&&U!==null&&(Ne=U),ce.layers.test(W.layers)&&If(ce,P,W,_e,Ne,Ee)}}function If(b,P,W,U,B,le){z!==null&&B.isNodeMaterial&&z.setObject(b,B),b.onBeforeRender(I,P,W,U,B,le),b.modelViewMatrix.multiplyMatrices(W.matrixWorldInverse,b.matrixWorld),b.normalMatrix.getNormalMatrix(b.modelViewMatrix),B.onBeforeRender(I,P,W,U,b,le),B.transparent===!0&&B.side===tn&&B.forceSinglePass===!1?(B.side=Kt,B.needsUpdate=!0,I.renderBufferDirect(W,P,U,B,b,le),B.side=Ni,B.needsUpdate=!0,I.renderBufferDirect(W,P,U,B,b,le),B.side=tn):I.renderBufferDirect(W,P,U,B,b,le),b.onAfterRender(I,P,W,U,B,le)}function Pf(b){let P=0;for(let W of b)W.texture!==null&&P++;return P}function vs(b,P,W){P.isScene!==!0&&(P=nn);let U=Pe.get(b),B=M.state.lights,le=M.state.shadowsArray,Se=B.state.version,ce=j.getParameters(b,B.state,le,P,W,M.state.lightProbeGridArray),_e=j.getProgramCacheKey(ce),Ee=U.programs;U.environment=b.isMeshStandardMaterial||b.isMeshLambertMaterial||b.isMeshPhongMaterial?P.environment:null,U.fog=P.fog;let Ne=b.isMeshStandardMaterial||b.isMeshLambertMaterial&&!b.envMap||b.isMeshPhongMaterial&&!b.envMap;U.envMap=T.get(b.envMap||U.environment,Ne),U.envMapRotation=U.environment!==null&&b.envMap===null?P.environmentRotation:b.envMapRotation,Ee===void 0&&(b.addEventListener("dispose",ze),Ee=new Map,U.programs=Ee,U.programVariants=new Map);let $e=Ee.get(_e);if($e!==void 0){if(U.currentProgram===$e&&U.lightsStateVersion===Se)return Df(b,ce),$e}else ce.uniforms=j.getUniforms(b),z!==null&&b.isNodeMaterial&&z.build(b,W,ce),b.onBeforeCompile(ce,I),$e=j.acquireProgram(ce,_e),Ee.set(_e,$e),U.uniforms=ce.uniforms;let Ae=U.uniforms;return(!b.isShaderMaterial&&!b.isRawShaderMaterial||b.clipping===!0)&&(Ae.clippingPlanes=$.uniform),Df(b,ce),U.needsLights=ix(b),U.lightsStateVersion=Se,U.needsLights&&(Ae.ambientLightColor.value=B.state.ambient,Ae.sunLights.value=B.state.sun,Ae.sunLightShadows.value=B.state.sunShadow,Ae.directionalLights.value=B.state.directional,Ae.directionalLightShadows.value=B.state.directionalShadow,Ae.spotLights.value=B.state.spot,Ae.spotLightShadows.value=B.state.spotShadow,Ae.rectAreaLights.value=B.state.rectArea,Ae.ltc_1.value=B.state.rectAreaLTC1,Ae.ltc_2.value=B.state.rectAreaLTC2,Ae.pointLights.value=B.state.point,Ae.pointLightShadows.value=B.state.pointShadow,Ae.hemisphereLights.value=B.state.hemi,Ae.sunShadowMatrix.value=B.state.sunShadowMatrix,Ae.sunShadowCascade.value=B.state.sunShadowCascade,Ae.directionalShadowMatrix.value=B.state.directionalShadowMatrix,Ae.spotLightMatrix.value=B.state.spotLightMatrix,Ae.spotLightMap.value=B.state.spotLightMap,Ae.pointShadowMatrix.value=B.state.pointShadowMatrix),U.numLightProbeGrids=Pf(M.state.lightProbeGridArray),U.currentProgram=$e,U.uniformsList=null,$e}function ex(b,P,W,U,B){let le=Pe.get(b),Se=le.currentProgram.id+","+U+","+B,ce=le.programVariants.get(Se);return ce===void 0?(ce=vs(b,P,W),le.programVariants.set(Se,ce)):(le.currentProgram=ce,le.uniformsList=null,le.outputColorSpace=U,le.toneMapping=B),ce}function Lf(b){if(b.uniformsList===null){let P=b.currentProgram.getUniforms();b.uniformsList=Jr.seqWithValue(P.seq,b.uniforms)}return b.uniformsList}function Df(b,P){let W=Pe.get(b);W.outputColorSpace=P.outputColorSpace,W.batching=P.batching,W.batchingColor=P.batchingColor,W.instancing=P.instancing,W.instancingColor=P.instancingColor,W.instancingMorph=P.instancingMorph,W.skinning=P.skinning,W.morphTargets=P.morphTargets,W.morphNormals=P.morphNormals,W.morphColors=P.morphColors,W.morphTargetsCount=P.morphTargetsCount,W.numClippingPlanes=P.numClippingPlanes,W.numIntersection=P.numClipIntersection,W.vertexAlphas=P.vertexAlphas,W.vertexTangents=P.vertexTangents,W.toneMapping=P.toneMapping}function tx(b,P,W,U,B){P.isScene!==!0&&(P=nn),Ue.resetTextureUnits();let le=P.fog,Se=U.isMeshStandardMaterial||U.isMeshLambertMaterial||U.isMeshPhongMaterial?P.environment:null,ce=J===null?I.outputColorSpace:J.isXRRenderTarget===!0?J.texture.colorSpace:Xe.workingColorSpace,_e=U.isMeshStandardMaterial||U.isMeshLambertMaterial&&!U.envMap||U.isMeshPhongMaterial&&!U.envMap,Ee=T.get(U.envMap||Se,_e),Ne=U.vertexColors===!0&&!!W.attributes.color&&W.attributes.color.itemSize===4,$e=!!W.attributes.tangent&&(!!U.normalMap||U.anisotropy>0),Ae=!!W.morphAttributes.position,He=!!W.morphAttributes.normal,gt=!!W.morphAttributes.color,it=Qn;U.toneMapped&&(J===null||J.isXRRenderTarget===!0)&&(it=I.toneMapping);let nt=W.morphAttributes.position||W.morphAttributes.normal||W.morphAttributes.color,Ot=nt!==void 0?nt.length:0,Me=Pe.get(U),Ht=M.state.lights;if(mt===!0&&(mn===!0||b!==q)){let ot=b===q&&U.id===G;$.setState(U,b,ot)}let je=!1,qi=!1;U.version===Me.__version?Me.needsLights&&Me.lightsStateVersion!==Ht.state.version||B.isBatchedMesh&&Me.batching===!1||!B.isBatchedMesh&&Me.batching===!0||B.isBatchedMesh&&Me.batchingColor===!0&&B._colorsTexture===null||B.isBatchedMesh&&Me.batchingColor===!1&&B._colorsTexture!==null||B.isInstancedMesh&&Me.instancing===!1||!B.isInstancedMesh&&Me.instancing===!0||B.isSkinnedMesh&&Me.skinning===!1||!B.isSkinnedMesh&&Me.skinning===!0||B.isInstancedMesh&&Me.instancingColor===!0&&B.instanceColor===null||B.isInstancedMesh&&Me.instancingColor===!1&&B.instanceColor!==null||B.isInstancedMesh&&Me.instancingMorph===!0&&B.morphTexture===null||B.isInstancedMesh&&Me.instancingMorph===!1&&B.morphTexture!==null||Me.envMap!==Ee||U.fog===!0&&Me.fog!==le||Me.numClippingPlanes!==void 0&&(Me.numClippingPlanes!==$.numPlanes||Me.numIntersection!==$.numIntersection)||Me.vertexAlphas!==Ne||Me.vertexTangents!==$e||Me.morphTargets!==Ae||Me.morphNormals!==He||Me.morphColors!==gt||Me.morphTargetsCount!==Ot||Me.numLightProbeGrids!==Pf(M.state.lightProbeGridArray)?je=!0:(Me.outputColorSpace!==ce||Me.toneMapping!==it)&&(qi=!0):(je=!0,Me.__version=U.version);let Ft=Me.currentProgram;(je===!0||qi===!0)&&(Ft=qi===!0?ex(U,P,B,ce,it):vs(U,P,B),z&&U.isNodeMaterial&&z.onUpdateProgram(U,Ft,Me));let zo=!1,Mi=!1,Yi=!1,Ze=Ft.getUniforms(),Ct=Me.uniforms;if(oe.useProgram(Ft.program)&&(zo=!0,Mi=!0,Yi=!0),U.id!==G&&(G=U.id,Mi=!0),zo||q!==b){oe.buffers.depth.getReversed()&&b.reversedDepth!==!0&&(b._reversedDepth=!0,b.updateProjectionMatrix()),Ze.setValue(L,"projectionMatrix",b.projectionMatrix),Ze.setValue(L,"viewMatrix",b.matrixWorldInverse);let Mt=Ze.map.cameraPosition;Mt!==void 0&&Mt.setValue(L,En.setFromMatrixPosition(b.matrixWorld)),ut.logarithmicDepthBuffer&&Ze.setValue(L,"logDepthBufFC",2/(Math.log(b.far+1)/Math.LN2)),(U.isMeshPhongMaterial||U.isMeshToonMaterial||U.isMeshLambertMaterial||U.isMeshBasicMaterial||U.isMeshStandardMaterial||U.isShaderMaterial)&&Ze.setValue(L,"isOrthographic",b.isOrthographicCamera===!0),q!==b&&(q=b,Mi=!0,Yi=!0)}if(Me.needsLights&&(Ht.state.sunShadowMap.length>0&&Ze.setValue(L,"sunShadowMap",Ht.state.sunShadowMap,Ue),Ht.state.directionalShadowMap.length>0&&Ze.setValue(L,"directionalShadowMap",Ht.state.directionalShadowMap,Ue),Ht.state.spotShadowMap.length>0&&Ze.setValue(L,"spotShadowMap",Ht.state.spotShadowMap,Ue),Ht.state.pointShadowMap.length>0&&Ze.setValue(L,"pointShadowMap",Ht.state.pointShadowMap,Ue)),B.isSkinnedMesh){Ze.setOptional(L,B,"bindMatrix"),Ze.setOptional(L,B,"bindMatrixInverse");let ot=B.skeleton;ot&&(ot.boneTexture===null&&ot.computeBoneTexture(),Ze.setValue(L,"boneTexture",ot.boneTexture,Ue))}B.isBatchedMesh&&(Ze.setOptional(L,B,"batchingTexture"),Ze.setValue(L,"batchingTexture",B._matricesTexture,Ue),Ze.setOptional(L,B,"batchingIdTexture"),Ze.setValue(L,"batchingIdTexture",B._indirectTexture,Ue),Ze.setOptional(L,B,"batchingColorTexture"),B._colorsTexture!==null&&Ze.setValue(L,"batchingColorTexture",B._colorsTexture,Ue));let Rn=W.morphAttributes;if((Rn.position!==void 0||Rn.normal!==void 0||Rn.color!==void 0)&&R.update(B,W,Ft),(Mi||Me.receiveShadow!==B.receiveShadow)&&(Me.receiveShadow=B.receiveShadow,Ze.setValue(L,"receiveShadow",B.receiveShadow)),(U.isMeshStandardMaterial||U.isMeshLambertMaterial||U.isMeshPhongMaterial)&&U.envMap===null&&P.environment!==null&&(Ct.envMapIntensity.value=P.environmentIntensity),Ct.dfgLUT!==void 0&&(Ct.dfgLUT.value=L1()),Mi){if(Ze.setValue(L,"toneMappingExposure",I.toneMappingExposure),Me.needsLights&&nx(Ct,Yi),le&&U.fog===!0&&re.refreshFogUniforms(Ct,le),re.refreshMaterialUniforms(Ct,U,ve,Re,M.state.transmissionRenderTarget[b.id]),Me.needsLights&&Me.numLightProbeGrids>0){let ot=w,Mt=0;for(let kn of M.state.lightProbeGridArray)kn.texture!==null&&(ot.textures[Mt]=kn.texture,ot.min[Mt]=kn.boundingBox.min,ot.max[Mt]=kn.boundingBox.max,ot.resolution[Mt]=kn.resolution,ot.intensity[Mt]=kn.intensity,Mt++);for(let kn in ot)ot[kn].length=Mt;Ct.probesSH.value=ot.textures,Ct.probesMin.value=ot.min,Ct.probesMax.value=ot.max,Ct.probesResolution.value=ot.resolution,Ct.probesIntensity.value=ot.intensity}Jr.upload(L,Lf(Me),Ct,Ue)}if(U.isShaderMaterial&&U.uniformsNeedUpdate===!0&&(Jr.upload(L,Lf(Me),Ct,Ue),U.uniformsNeedUpdate=!1),U.isSpriteMaterial&&Ze.setValue(L,"center",B.center),Ze.setValue(L,"modelViewMatrix",B.modelViewMatrix),Ze.setValue(L,"normalMatrix",B.normalMatrix),Ze.setValue(L,"modelMatrix",B.matrixWorld),U.uniformsGroups!==void 0){let ot=U.uniformsGroups;for(let Mt=0,kn=ot.length;Mt<kn;Mt++){let Of=ot[Mt];fe.update(Of,Ft),fe.bind(Of,Ft)}}return Ft}function nx(b,P){b.ambientLightColor.needsUpdate=P,b.sunLights.needsUpdate=P,b.sunLightShadows.needsUpdate=P,b.directionalLights.needsUpdate=P,b.directionalLightShadows.needsUpdate=P,b.pointLights.needsUpdate=P,b.pointLightShadows.needsUpdate=P,b.spotLights.needsUpdate=P,b.spotLightShadows.needsUpdate=P,b.rectAreaLights.needsUpdate=P,b.hemisphereLights.needsUpdate=P}function ix(b){return b.isMeshLambertMaterial||b.isMeshToonMaterial||b.isMeshPhongMaterial||b.isMeshStandardMaterial||b.isShadowMaterial||b.isShaderMaterial&&b.lights===!0}this.getActiveCubeFace=function(){return Z},this.getActiveMipmapLevel=function(){return k},this.getRenderTarget=function(){return J},this.setRenderTargetTextures=function(b,P,W){let U=Pe.get(b);U.__autoAllocateDepthBuffer=b.resolveDepthBuffer===!1,U.__autoAllocateDepthBuffer===!1&&(U.__useRenderToTexture=!1),Pe.get(b.texture).__webglTexture=P,Pe.get(b.depthTexture).__webglTexture=U.__autoAllocateDepthBuffer?void 0:W,U.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(b,P){let W=Pe.get(b);W.__webglFramebuffer=P,W.__useDefaultFramebuffer=P===void 0},this.setRenderTarget=function(b,P=0,W=0){J=b,Z=P,k=W;let U=null,B=!1,le=!1;if(b){let ce=Pe.get(b);if(ce.__useDefaultFramebuffer!==void 0){oe.bindFramebuffer(L.FRAMEBUFFER,ce.__webglFramebuffer),ue.copy(b.viewport),xe.copy(b.scissor),Ge=b.scissorTest,oe.viewport(ue),oe.scissor(xe),oe.setScissorTest(Ge),G=-1;return}else if(ce.__webglFramebuffer===void 0)Ue.setupRenderTarget(b);else if(ce.__hasExternalTextures)Ue.rebindTextures(b,Pe.get(b.texture).__webglTexture,Pe.get(b.depthTexture).__webglTexture);else if(b.depthBuffer){let Ne=b.depthTexture;if(ce.__boundDepthTexture!==Ne){if(Ne!==null&&Pe.has(Ne)&&(b.width!==Ne.image.width||b.height!==Ne.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Ue.setupDepthRenderbuffer(b)}}let _e=b.texture;(_e.isData3DTexture||_e.isDataArrayTexture||_e.isCompressedArrayTexture)&&(le=!0);let Ee=Pe.get(b).__webglFramebuffer;b.isWebGLCubeRenderTarget?(Array.isArray(Ee[P])?U=Ee[P][W]:U=Ee[P],B=!0):b.samples>0&&Ue.useMultisampledRTT(b)===!1?U=Pe.get(b).__webglMultisampledFramebuffer:Array.isArray(Ee)?U=Ee[W]:U=Ee,ue.copy(b.viewport),xe.copy(b.scissor),Ge=b.scissorTest}else ue.copy(Ie).multiplyScalar(ve).round(),xe.copy(tt).multiplyScalar(ve).round(),Ge=lt;if(W!==0&&(U=D),oe.bindFramebuffer(L.FRAMEBUFFER,U)&&oe.drawBuffers(b,U),oe.viewport(ue),oe.scissor(xe),oe.setScissorTest(Ge),B){let ce=Pe.get(b.texture);L.framebufferTexture2D(L.FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_CUBE_MAP_POSITIVE_X+P,ce.__webglTexture,W)}else if(le){let ce=P;for(let _e=0;_e<b.textures.length;_e++){let Ee=Pe.get(b.textures[_e]);L.framebufferTextureLayer(L.FRAMEBUFFER,L.COLOR_ATTACHMENT0+_e,Ee.__webglTexture,W,ce)}}else if(b!==null&&W!==0){let ce=Pe.get(b.texture);L.framebufferTexture2D(L.FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_2D,ce.__webglTexture,W)}G=-1};function Nf(b){let P=Pe.get(b);return(P.__readFormat!==b.format||P.__readType!==b.type)&&(P.__readFormat=b.format,P.__readType=b.type,P.__formatReadable=ut.textureFormatReadable(b.format),P.__typeReadable=ut.textureTypeReadable(b.type)),P}this.readRenderTargetPixels=function(b,P,W,U,B,le,Se,ce=0){if(!(b&&b.isWebGLRenderTarget)){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let _e=Pe.get(b).__webglFramebuffer;if(b.isWebGLCubeRenderTarget&&Se!==void 0&&(_e=_e[Se]),Array.isArray(_e)&&(_e=_e[0]),_e){let Ee=oe.getBoundFramebuffer(L.READ_FRAMEBUFFER);oe.bindFramebuffer(L.READ_FRAMEBUFFER,_e);try{let Ne=b.textures[ce],$e=Ne.format,Ae=Ne.type;b.textures.length>1&&L.readBuffer(L.COLOR_ATTACHMENT0+ce);let He=Nf(Ne);if(He.__formatReadable===!1){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(He.__typeReadable===!1){De("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}P>=0&&P<=b.width-U&&W>=0&&W<=b.height-B&&L.readPixels(P,W,U,B,ie.convert($e),ie.convert(Ae),le)}finally{oe.bindFramebuffer(L.READ_FRAMEBUFFER,Ee)}}},this.readRenderTargetPixelsAsync=async function(b,P,W,U,B,le,Se,ce=0){if(!(b&&b.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let _e=Pe.get(b).__webglFramebuffer;if(b.isWebGLCubeRenderTarget&&Se!==void 0&&(_e=_e[Se]),Array.isArray(_e)&&(_e=_e[0]),_e)if(P>=0&&P<=b.width-U&&W>=0&&W<=b.height-B){let Ee=oe.getBoundFramebuffer(L.READ_FRAMEBUFFER);oe.bindFramebuffer(L.READ_FRAMEBUFFER,_e);let Ne=b.textures[ce],$e=Ne.format,Ae=Ne.type;b.textures.length>1&&L.readBuffer(L.COLOR_ATTACHMENT0+ce);let He=Nf(Ne);if(He.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(He.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let gt=L.createBuffer();L.bindBuffer(L.PIXEL_PACK_BUFFER,gt),L.bufferData(L.PIXEL_PACK_BUFFER,le.byteLength,L.STREAM_READ),L.readPixels(P,W,U,B,ie.convert($e),ie.convert(Ae),0),L.bindBuffer(L.PIXEL_PACK_BUFFER,null),oe.bindFramebuffer(L.READ_FRAMEBUFFER,Ee);let it=L.fenceSync(L.SYNC_GPU_COMMANDS_COMPLETE,0);return L.flush(),await Nm(L,it,4),L.bindBuffer(L.PIXEL_PACK_BUFFER,gt),L.getBufferSubData(L.PIXEL_PACK_BUFFER,0,le),L.bindBuffer(L.PIXEL_PACK_BUFFER,null),L.deleteBuffer(gt),L.deleteSync(it),le}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(b,P=null,W=0){let U=Math.pow(2,-W),B=Math.floor(b.image.width*U),le=Math.floor(b.image.height*U),Se=P!==null?P.x:0,ce=P!==null?P.y:0;Ue.setTexture2D(b,0),oe.activeTexture(L.TEXTURE0),L.copyTexSubImage2D(L.TEXTURE_2D,W,0,0,Se,ce,B,le),oe.unbindTexture()},this.copyTextureToTexture=function(b,P,W=null,U=null,B=0,le=0){let Se,ce,_e,Ee,Ne,$e,Ae,He,gt,it=b.isCompressedTexture?b.mipmaps[le]:b.image;if(W!==null)Se=W.max.x-W.min.x,ce=W.max.y-W.min.y,_e=W.isBox3?W.max.z-W.min.z:1,Ee=W.min.x,Ne=W.min.y,$e=W.isBox3?W.min.z:0;else{let Ze=Math.pow(2,-B);Se=Math.floor(b.width*Ze),ce=Math.floor(b.height*Ze),b.isDataArrayTexture?_e=it.depth:b.isData3DTexture?_e=Math.floor(it.depth*Ze):_e=1,Ee=0,Ne=0,$e=0}U!==null?(Ae=U.x,He=U.y,gt=U.z):(Ae=0,He=0,gt=0);let nt=ie.convert(P.format),Ot=ie.convert(P.type),Me;P.isData3DTexture?(Ue.setTexture3D(P,0),Me=L.TEXTURE_3D):P.isDataArrayTexture||P.isCompressedArrayTexture?(Ue.setTexture2DArray(P,0),Me=L.TEXTURE_2D_ARRAY):(Ue.setTexture2D(P,0),Me=L.TEXTURE_2D),oe.activeTexture(L.TEXTURE0),oe.pixelStorei(L.UNPACK_FLIP_Y_WEBGL,P.flipY),oe.pixelStorei(L.UNPACK_PREMULTIPLY_ALPHA_WEBGL,P.premultiplyAlpha),oe.pixelStorei(L.UNPACK_ALIGNMENT,P.unpackAlignment);let Ht=oe.getParameter(L.UNPACK_ROW_LENGTH),je=oe.getParameter(L.UNPACK_IMAGE_HEIGHT),qi=oe.getParameter(L.UNPACK_SKIP_PIXELS),Ft=oe.getParameter(L.UNPACK_SKIP_ROWS),zo=oe.getParameter(L.UNPACK_SKIP_IMAGES);oe.pixelStorei(L.UNPACK_ROW_LENGTH,it.width),oe.pixelStorei(L.UNPACK_IMAGE_HEIGHT,it.height),oe.pixelStorei(L.UNPACK_SKIP_PIXELS,Ee),oe.pixelStorei(L.UNPACK_SKIP_ROWS,Ne),oe.pixelStorei(L.UNPACK_SKIP_IMAGES,$e);let Mi=b.isDataArrayTexture||b.isData3DTexture,Yi=P.isDataArrayTexture||P.isData3DTexture;if(b.isDepthTexture){let Ze=Pe.get(b),Ct=Pe.get(P),Rn=Pe.get(Ze.__renderTarget),ot=Pe.get(Ct.__renderTarget);oe.bindFramebuffer(L.READ_FRAMEBUFFER,Rn.__webglFramebuffer),oe.bindFramebuffer(L.DRAW_FRAMEBUFFER,ot.__webglFramebuffer);for(let Mt=0;Mt<_e;Mt++)Mi&&(L.framebufferTextureLayer(L.READ_FRAMEBUFFER,L.COLOR_ATTACHMENT0,Pe.get(b).__webglTexture,B,$e+Mt),L.framebufferTextureLayer(L.DRAW_FRAMEBUFFER,L.COLOR_ATTACHMENT0,Pe.get(P).__webglTexture,le,gt+Mt)),L.blitFramebuffer(Ee,Ne,Ee+Se,Ne+ce,Ae,He,Ae+Se,He+ce,L.DEPTH_BUFFER_BIT,L.NEAREST);oe.bindFramebuffer(L.READ_FRAMEBUFFER,null),oe.bindFramebuffer(L.DRAW_FRAMEBUFFER,null)}else if(B!==0||b.isRenderTargetTexture||Pe.has(b)){let Ze=Pe.get(b),Ct=Pe.get(P);oe.bindFramebuffer(L.READ_FRAMEBUFFER,V),oe.bindFramebuffer(L.DRAW_FRAMEBUFFER,H);for(let Rn=0;Rn<_e;Rn++)Mi?L.framebufferTextureLayer(L.READ_FRAMEBUFFER,L.COLOR_ATTACHMENT0,Ze.__webglTexture,B,$e+Rn):L.framebufferTexture2D(L.READ_FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_2D,Ze.__webglTexture,B),Yi?L.framebufferTextureLayer(L.DRAW_FRAMEBUFFER,L.COLOR_ATTACHMENT0,Ct.__webglTexture,le,gt+Rn):L.framebufferTexture2D(L.DRAW_FRAMEBUFFER,L.COLOR_ATTACHMENT0,L.TEXTURE_2D,Ct.__webglTexture,le),B!==0?L.blitFramebuffer(Ee,Ne,Ee+Se,Ne+ce,Ae,He,Ae+Se,He+ce,L.COLOR_BUFFER_BIT,L.NEAREST):Yi?L.copyTexSubImage3D(Me,le,Ae,He,gt+Rn,Ee,Ne,Se,ce):L.copyTexSubImage2D(Me,le,Ae,He,Ee,Ne,Se,ce);oe.bindFramebuffer(L.READ_FRAMEBUFFER,null),oe.bindFramebuffer(L.DRAW_FRAMEBUFFER,null)}else Yi?b.isDataTexture||b.isData3DTexture?L.texSubImage3D(Me,le,Ae,He,gt,Se,ce,_e,nt,Ot,it.data):P.isCompressedArrayTexture?L.compressedTexSubImage3D(Me,le,Ae,He,gt,it.width,it.height,_e,nt,it.data):L.texSubImage3D(Me,le,Ae,He,gt,Se,ce,_e,nt,Ot,it):b.isDataTexture?L.texSubImage2D(L.TEXTURE_2D,le,Ae,He,Se,ce,nt,Ot,it.data):b.isCompressedTexture?L.compressedTexSubImage2D(L.TEXTURE_2D,le,Ae,He,it.width,it.height,nt,it.data):L.texSubImage2D(L.TEXTURE_2D,le,Ae,He,Se,ce,nt,Ot,it);oe.pixelStorei(L.UNPACK_ROW_LENGTH,Ht),oe.pixelStorei(L.UNPACK_IMAGE_HEIGHT,je),oe.pixelStorei(L.UNPACK_SKIP_PIXELS,qi),oe.pixelStorei(L.UNPACK_SKIP_ROWS,Ft),oe.pixelStorei(L.UNPACK_SKIP_IMAGES,zo),le===0&&P.generateMipmaps===!0&&P.mipmapsAutoUpdate===!0&&L.generateMipmap(Me),oe.unbindTexture()},this.initRenderTarget=function(b){Pe.get(b).__webglFramebuffer===void 0&&Ue.setupRenderTarget(b)},this.initTexture=function(b){b.isCubeTexture?Ue.setTextureCube(b,0):b.isData3DTexture?Ue.setTexture3D(b,0):b.isDataArrayTexture||b.isCompressedArrayTexture?Ue.setTexture2DArray(b,0):Ue.setTexture2D(b,0),oe.unbindTexture()},this.resetState=function(){Z=0,k=0,J=null,oe.reset(),he.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return wn}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=Xe._getDrawingBufferColorSpace(e),t.unpackColorSpace=Xe._getUnpackColorSpace()}};var Mg=["eye","target","up"];function go(n,e){let{field:t}=e.rule,i=Number(e.value);if(t==="fovy")return{...n,fovy:i};let r=Mg.find(a=>a===t),s=r?{...n,[r]:Hn(n[r],e)}:{...n,eye:D1(n,{...Tg(n),[t]:i})};return s.up.some(Boolean)&&s.eye.some((a,l)=>a!==s.target[l])?s:void 0}function Ag(n,e){for(let[t,i]of Object.entries({...Tg(e),fovy:e.fovy}))$i({target:n,field:t,index:null},i);for(let t of Mg)for(let[i,r]of e[t].entries())$i({target:n,field:t,index:i},r)}function Tg({eye:n,target:e,up:t}){let i=new C(...n).sub(new C(...e)),[r,s,o]=Eg(t).map(a=>a.dot(i));return{azimuth:Je.radToDeg(Math.atan2(r,o)),elevation:Je.radToDeg(Math.atan2(s,Math.hypot(r,o))),distance:i.length()}}function D1({target:n,up:e},t){let{maxElevation:i}=xs,r=Je.degToRad(t.azimuth),s=Je.degToRad(Je.clamp(t.elevation,-i,i)),[o,a,l]=Eg(e);return new C(...n).addScaledVector(o,t.distance*Math.sin(r)*Math.cos(s)).addScaledVector(a,t.distance*Math.sin(s)).addScaledVector(l,t.distance*Math.cos(r)*Math.cos(s)).toArray()}function Eg(n){let e=new C(...n).normalize(),i=Math.abs(e.z)>=xs.minCosineAlongZ?new C(0,-e.z,0):new C(0,0,1);return i.projectOnPlane(e).normalize(),[e.clone().cross(i),e,i]}function Rg(n,e,t){let i=t?N1(n,e):[];if(i.length>=3)return i;let r=Cg(n,e,6);return r.length>2?r:Cg(n,e,8)}function Cg(n,e,t){let i=+`1e${Ql((e-n)/t)}`,s=[1,2,5,10,20].map(c=>c*i).find(c=>(e-n)/c<=t)??e-n,o=Ql(Math.max(Math.abs(n),Math.abs(e))),a=Math.floor(Math.log10(s)+1e-9),l=a>=-4&&o<=6;return Ig(Math.ceil(n/s-1e-9),Math.floor(e/s+1e-9)).map(c=>{let h=c*s;return l?[h,h.toFixed(Math.max(-a,0))]:[h,O1(h,o-a+1)]})}function N1(n,e){let t=(o,a)=>Ig(Ql(n),Math.ceil(Math.log10(e))).filter(l=>l%o===0).flatMap(l=>a.map(c=>+`${c}e${l}`)).filter(l=>n*.999999999<=l&&l<=e*1.000000001),i=t(1,[1]).length,r=i<3?t(1,[1,2,5]):t(Math.ceil(i/8),[1]),s=r.every(o=>Math.abs(Ql(o))<=4);return r.map(o=>[o,s?String(o):o.toExponential(0).replace("+","")])}function O1(n,e){let t=Math.min(Math.max(e,1),100),[i,r]=n.toExponential(t-1).split("e"),s=Number(r),o=a=>a.includes(".")?a.replace(/\.?0*$/,""):a;return s>=-4&&s<t?o(n.toFixed(t-1-s)):`${o(i)}e${r[0]}${r.slice(1).padStart(2,"0")}`}function Ql(n){return Math.floor(Math.log10(n))}function Ig(n,e){return Array.from({length:Math.max(e-n+1,0)},(t,i)=>n+i)}function ec(n,e,t){let i=n.limits[e];for(let r of t){if(r.rule.kind!=="limits"||r.rule.target!==e)continue;let s=Math.abs(Number(r.value));i=n.norm==="symmetric"?[-s,s]:Hn(i,r)}return i}function vd({norm:n},[e,t]){return e<t&&(n!=="log"||e>0)}function _d(n,e){let i=e.some(({rule:r})=>r.kind==="limits"&&r.target in n.limits)?xd(n,e):void 0;return i&&vd(n,i)?i:void 0}function vo({norm:n},e){return n==="log"?Math.log10(e):e}function Pg(n,e,t){let i=e.flatMap(r=>r.scales);return n.flatMap(r=>{let s=new Map;e.some(({keptBars:o})=>o.includes(r.key))&&s.set("",r);for(let o of i.filter(a=>a.bars.includes(r.key))){let a=_d(o,t);!a||`${a}`==`${xd(o,[])}`?s.set("",r):s.set(`${a}`,F1(r,o,a))}return s.size?[...s.values()]:[r]})}function xd(n,e){let t=Object.keys(n.limits).map(i=>ec(n,i,e));return[Math.min(...t.map(([i])=>i)),Math.max(...t.map(([,i])=>i))]}function F1(n,e,t){let[i,r]=xd(e,[]).map(c=>vo(e,c)),[s,o]=t.map(c=>vo(e,c)),a=c=>(c-s)/(o-s),l=Rg(...t,e.norm==="log");return{...n,ticks:l.map(([c,h])=>[a(vo(e,c)),h]),isolines:n.isolines.map(c=>a(i+c*(r-i))).filter(c=>c>=0&&c<=1)}}function wd(n,e,t){let i={...n};for(let r of t){let{rule:s,value:o}=r;s.kind==="transform"&&(i.carrier=e.carrier),s.kind==="lens"&&(s.field==="projection"?i.orthographic=o==="orthographic":s.field==="shift"?i.shift=Hn(i.shift,r):s.field==="pixel_aspect"?i.pixelAspect=Number(o):i[s.field]=o===_r?null:Number(o))}return i}function Lg({near:n,far:e,orthographic:t}){return n!==null&&e!==null&&n>=e?!1:t||[n,e].every(i=>i===null||i>0)}function Dg(n,e,t){let i={...n};for(let r of t){let{rule:s,value:o}=r;if(s.kind==="plane")i.clipPlanes=i.clipPlanes.map(([a,l,c,h],u)=>[a,l,c,u===s.index?-Number(o)*Math.hypot(a,l,c):h]);else if(s.kind==="switch"&&!o){let a=e.lights[s.target];i.activeLights=i.activeLights.filter(([l])=>l!==a)}else if(s.kind==="switch"){let a=n.unlitLights?.filter(([l])=>l===e.lights[s.target]);i.activeLights=[...i.activeLights,...a??[]].sort((l,c)=>+(l[1]<0)-+(c[1]<0))}else s.kind==="scene"&&s.field==="ambient"?i.ambient=Hn(i.ambient,r):s.kind==="scene"&&(i.exposure=Number(o))}return i}function Ng(n,e,t){let i=n;for(let r of t){let{rule:s}=r;if(s.kind!=="uniform")continue;let o=e.shaders[s.target],a=i[o],[l,...c]=s.uniform.split(/[.[\]]+/).filter(Boolean);if(!a||!(l in a.uniforms))continue;let h={...a.uniforms,[l]:yd(a.uniforms[l],c,r)};i=i.with(o,{...a,uniforms:h})}return i}function yd(n,[e,...t],i){return typeof n=="number"?ys(i.value)[0]:Array.isArray(n)?e===void 0?Hn(n,i):n:n&&"elements"in n?{elements:n.elements.map((s,o)=>o===Number(e)?yd(s,t,i):s)}:n&&"fields"in n&&e in n.fields?{fields:{...n.fields,[e]:yd(n.fields[e],t,i)}}:n}function Og(n,e){let t=n.get("_targets");if(!t)return[];let i=[],r=new Map;for(let s of e){let{rule:o}=s;if(o.kind==="row"){let a=Ug(o,s);i.push({preview:s,table:o.table,row:t[o.table][o.target],cells:()=>a})}else if(o.kind==="transform"){let a=n.get(`_transform_${o.target}`),l=r.get(o.target)??a??o.parts,c=o.field,h={...l,[c]:Hn(l[c],s)};r.set(o.target,h),i.push({preview:s,row:t.nodes[o.target],part:c,parts:V1(h)})}}return[...i,...U1(n,e)]}function Fg(n,e,t,i){let r=new Map(Ug(n,e)),s=o=>r.get(o)??t.numbers[i*t.format.width+o];return n.nonzero.length>0&&n.nonzero.every(o=>s(o)===0)}function Ug({writes:n,constants:e},{value:t}){let i=ys(t);return[...n.map(([r,s])=>[r,i[s]]),...e]}function U1(n,e){return(n.get("_scales")?.scales??[]).flatMap(t=>{let i=_d(t,e),r=e.findLast(({rule:l})=>l.kind==="limits"&&l.target in t.limits);if(!i||!r)return[];let[s,o]=i.map(l=>vo(t,l)),a=l=>{let[c,h]=vr.read(l,0).scale;return[[vr.at.start,(s-c)/h],[vr.at.range,(o-s)/h]]};return t.rows.map(l=>({preview:r,table:"colorings",row:l,cells:a}))})}function V1({translation:n,rotation:e,scaling:t,shear:i}){let[r,s,o]=e.map(Je.degToRad),a=new Qt().setFromEuler(new Kn(r,s,o,"ZYX"));return[...n,...a.toArray(),...t,...i]}var Vg={_camera:wd,_lighting:Dg,_shaders:Ng},ts=class n{constructor(e,t,i,r,s,o){this.kernelModel=e;this.orbit=t;this.drawList=i;this.isKernelLost=r;this.onChange=s;this.model=Object.create(e,{get:{value:a=>this.get(a)}}),Yo(this,o),this.update()}kernelModel;orbit;drawList;isKernelLost;onChange;model;previews=[];results=new Map;get isActive(){return this.previews.length>0}get tableEdits(){return this.isActive?Og(this.kernelModel,this.previews):[]}update(){let t=(this.isKernelLost()?[]:Ms()).filter(({rule:r})=>this.hasTarget(r));return t.length===this.previews.length&&t.every((r,s)=>r===this.previews[s])?!1:(this.previews=t,this.results=new Map,this.orbit.setPreviews(t.filter(({rule:r})=>r.kind==="pose")),!0)}onPreview(){this.update()&&this.onChange()}onReset(e){e===this.kernelModel.get("_targets")?.camera&&this.orbit.reset()}refuses(e){let{kernelModel:t}=this,{rule:i}=e,r=t.get("_targets");if(!r||!this.hasTarget(i))return!1;let o=[...this.previews.filter(a=>Yt(a.rule)!==Yt(i)),e];switch(i.kind){case"pose":return!go(this.orbit.pose,e);case"lens":return!Lg(wd(t.get("_camera"),r,o));case"limits":return this.scalesOf(i.target).some(a=>!vd(a,ec(a,i.target,o)));case"row":return Fg(i,e,this.drawList[i.table],r[i.table][i.target]);default:return!1}}withFieldOfView(e){let t=this.previews.find(({rule:i})=>i.kind==="pose"&&i.field==="fovy");return e&&t?go(e,t):e}get colorbars(){return n.colorbarsOf(this.kernelModel.get("_colorbars"),[this])}reportValues({near:e,far:t,orthographic:i}){let r=this.kernelModel.get("_targets")?.camera,s=i?"orthographic":"perspective";for(let[o,a]of Object.entries({near:e,far:t,projection:s}))r&&$i({target:r,field:o,index:null},a);for(let{rule:o}of this.previews.filter(({rule:a})=>a.kind==="limits"))for(let a of this.scalesOf(o.target)){let l=ec(a,o.target,this.previews);for(let[c,h]of l.entries())$i({...o,index:c},h)}}static colorbarsOf(e,t){let i=t.flatMap(s=>s.previews);if(!i.some(({rule:s})=>s.kind==="limits"))return e;let r=t.flatMap(s=>s.kernelModel.get("_scales")??[]);return Pg(e,r,i)}get(e){let t=this.kernelModel.get(e),i=this.isActive&&e in Vg&&this.kernelModel.get("_targets");return i?(this.results.get(e)?.kernel!==t&&this.results.set(e,{kernel:t,result:Vg[e](t,i,this.previews)}),this.results.get(e)?.result):t}scalesOf(e){return(this.kernelModel.get("_scales")?.scales??[]).filter(({limits:i})=>e in i)}hasTarget(e){let t=this.kernelModel.get("_targets");if(!t)return!1;switch(e.kind){case"row":return e.target in t[e.table];case"switch":return e.target in t.lights;case"transform":return e.target in t.nodes;case"uniform":return e.target in t.shaders;case"limits":return this.scalesOf(e.target).length>0;case"plane":case"scene":return e.target===t.scene;default:return e.target===t.camera}}};function Ui(n,e,t){let i=n.clone().sub(e).normalize(),r=t.clone().normalize().cross(i);return r.lengthSq()<1e-20&&(Math.abs(i.x)<.9?r.set(1,0,0):r.set(0,1,0),r.projectOnPlane(i)),r.normalize(),[r,i.clone().cross(r),i]}function tc(n){return Ui(n,new C,new C(0,1,0)).slice(0,2)}function bd({carrier:n,parent:e},t){return t.placements[n]?.world??new de().fromArray(e)}function Sd(n,e,t){let i=Math.max(t,n.room?.aspect??n.pageAspect??0),r=Math.tan(Je.degToRad(e.fovy)/2);return(n.widen?r/Math.min(i,1):r)*(i/t)}function B1(n,e,t){let i=Sd(n,e,t),r=i*n.pixelAspect,[s,o]=n.shift;return[2*s*r,2*o*i,t*r,i]}function ns(n,e,t){return Math.min(e,t)<qt.smallest?0:Math.min(n,Math.floor(e*qt.percent/100))}function Md(n,e,t){return n.room?[0,0,1-ns(n.room.width,e,t)/Math.max(e,1),1]:n.viewport}function nc(n,e,t,i,r){let s=[-e,e,t,-t,i,r];return n?new de().makeOrthographic(...s):new de().makePerspective(...s)}function ic(n,e,t,i,r,s=()=>!1,o=globalThis.devicePixelRatio??1){let{orthographic:a}=n,l=bd(n,t),c=new C(...e.eye).applyMatrix4(l),h=new C(...e.target).applyMatrix4(l),u=new C(...e.up).applyMatrix3(new ye().setFromMatrix4(l)),d=Ui(c,h,u),f=new de().makeBasis(...d);f.setPosition(c).invert();let p=c.distanceTo(h)||1;t.turnBillboards(f),r&&t.updateCuts(r,s);let{items:v}=t,m=t.splats.filter(({placement:q})=>q.visible).flatMap(q=>q.moveToEyeSpace(f)).concat(W1(v,f)??[]),g=[Math.min(...m),Math.max(...m)],x=H1(n,m.length?g:null,p),S=v.some(q=>q.placement.visible&&s(q)),[w,E]=S?X1(n,x,p):x,[M,_]=i.map(q=>Math.round(q/o)),A=k1(Md(n,M,_),i),N=A[2]/A[3],I=B1(n,e,N),[O,z,D,V]=I.map(q=>q*(a?p:w)),H=[O-D,O+D,z+V,z-V],Z=a?new de().makeOrthographic(...H,w,E):new de().makePerspective(...H,w,E),k=f.clone().invert().transpose(),J=(r?.clipPlanes??[]).map(([q,ue,xe,Ge])=>{let K=Vf*p*Math.hypot(q,ue,xe);return new Fe(q,ue,xe,Ge+K).applyMatrix4(k)}),G=z1(Z,A,a,p);for(let q of v)q.isEdges&&q.modelView.premultiply(G);return{view:f,projection:Z,imagePlane:I,viewport:A,distance:p,near:w,far:E,clipPlanes:J,orthographic:a,edgeLift:G}}function is({projection:n,viewport:e},t){let[i,r,s,o]=e,{x:a,y:l}=t.clone().applyMatrix4(n);return new Oe(i+(1+a)*s/2,r+(1-l)*o/2)}function rc(n,e,t){let i=s=>n.orthographic||s.z<=-n.near;if(!i(e)&&!i(t))return[];let r=()=>e.clone().lerp(t,(e.z+n.near)/(e.z-t.z));return[e,t].map(s=>is(n,i(s)?s:r()))}function k1([n,e,t,i],r){let s=Math.round(n*r[0]),o=Math.round(e*r[1]),a=Math.round((n+t)*r[0]),l=Math.round((e+i)*r[1]);return[s,o,Math.max(a-s,1),Math.max(l-o,1)]}function z1(n,e,t,i){let r=Bf*2/(n.elements[5]*e[3]);return t?new de().makeTranslation(0,0,Math.min(r,Uh*i)):new de().scale(new C().setScalar(1-Math.min(r,Uh)))}function W1(n,e){let t=1/0,i=-1/0;for(let r of n){if(!r.placement.visible)continue;let{box:s,originMatrix:o}=r.instances??r.meshData;r.modelView.multiplyMatrices(e,r.placement.world),o&&r.modelView.multiply(o);let a=r.modelView.elements,l=G1(r)+Math.abs(a[2]*s[3])+Math.abs(a[6]*s[4])+Math.abs(a[10]*s[5]);r.centerDepth=-(a[2]*s[0]+a[6]*s[1]+a[10]*s[2]+a[14]),r.nearestDepth=r.centerDepth-l,t=Math.min(t,r.nearestDepth),i=Math.max(i,r.centerDepth+l)}return t<=i?[t,i]:null}function G1({shape:n,modelView:e}){if(!n.pointRadius)return 0;let t=new C().setFromMatrixScale(e).toArray().filter(Boolean),i=e.elements,r=Math.abs(i[2])+Math.abs(i[6])+Math.abs(i[10]);return n.pointRadius*Math.max(r/Math.min(...t),1)}function H1(n,e,t){let[i,r]=e??[t/100,t*100],s=Math.max(r-i,t)/100,o=n.far??Math.max(r,n.near??0,t/100)+s;if(n.near!==null)return[n.near,o];if(n.orthographic)return[Math.min(i,o)-s,o];let a=Je.clamp(t/100,o*1e-6,o*.001);return[Math.min(Math.max(i-s,a),o*.99),o]}function X1(n,[e,t],i){let r=n.orthographic?Wh.orthographic:Wh.perspective,s=Math.max(t-e,i)*r,o=n.orthographic?e-s:Math.min(e,i/100);return[n.near??o,n.far??t+s]}var q1='"DejaVu Sans", Verdana, sans-serif',Y1={left:0,center:.5,right:1};function kg(n,e,t,i,r){let[s,o,a,l]=i.viewport.map(h=>h/devicePixelRatio);n.save(),n.scale(devicePixelRatio,devicePixelRatio);let c=[];for(let{visible:h,node:u,world:d}of t.captioned){if(!h)continue;let f=t.nodes.get(u).captions;for(let p of e[f]){let v=new Fe(...p.position,1).applyMatrix4(d).applyMatrix4(i.view),{x:m,y:g,w:x}=v.clone().applyMatrix4(i.projection);if(Math.max(Math.abs(m),Math.abs(g))>=x||i.clipPlanes.some(M=>M.dot(v)<0))continue;let w=s+(1+m/x)*a/2,E=o+(1-g/x)*l/2;c.push({caption:p,lines:$1(n,p,w,E)})}}for(let{caption:h,lines:u}of K1(c)){_o(n,h.size,r,h.color);for(let{line:d,left:f,centerY:p,size:v}of u)Ad(n,d,f,p,v)}n.restore()}function _o(n,e,t,i=null){n.font=sc(e),n.textBaseline="middle",n.fillStyle=i?Bg(i):j1(n.canvas,t),n.strokeStyle=Hg(t)?"transparent":Bg(t),n.lineWidth=2*zn.rim,n.lineJoin="round"}function zg(n,e,t,i){n.strokeText(e,t,i),n.fillText(e,t,i)}function Wg(n,e,t){n.save();let i=e.reduce((r,s)=>r+Gg(n,s,t),0);return n.restore(),i}function Ad(n,e,t,i,r,s="left"){let o=t-Y1[s]*Wg(n,e,r),a=i+zn.baseline*r;n.save(),n.textBaseline="alphabetic",n.textAlign="center";for(let l of["strokeText","fillText"]){let c=o;for(let h of e){let u=Gg(n,h,r);if(typeof h=="string")n.font=sc(r),n[l](h,c+u/2,a);else for(let d of h.runs)n.font=sc(r*d.size,d.italic,d.bold),n[l](d.text,c+d.x*r,a-d.y*r);c+=u}}n.restore()}function Gg(n,e,t){return typeof e!="string"?e.width*t:(n.font=sc(t),n.measureText(e).width)}function $1(n,{lines:e,side:t,size:i},r,s){let[o,a]=t,l=e.flat().some(u=>typeof u!="string"),c=i*(l?zn.tall:zn.leading),h=s+a*zn.gap+(a-1)*e.length*c/2;return e.map((u,d)=>{let f=Wg(n,u,i),p=r+o*zn.gap+(o-1)*f/2;return{line:u,left:p,centerY:h+(d+.5)*c,width:f,size:i}})}function K1(n){let e=n.filter(({caption:s})=>s.priority===null),t=n.filter(({caption:s})=>s.priority!==null);t.sort((s,o)=>(o.caption.priority??0)-(s.caption.priority??0));let i=e.flatMap(({lines:s})=>s),r=[];for(let s of t)s.lines.some(o=>i.some(a=>Z1(o,a)))||(i.push(...s.lines),r.push(s));return[...r,...e]}function Z1(n,e){return Math.abs(n.centerY-e.centerY)<(n.size+e.size)/2&&n.left<e.left+e.width+zn.clearance&&e.left<n.left+n.width+zn.clearance}function Hg(n){return n[3]<zn.transparent}function j1(n,e){return(Hg(e)?J1(n):!Xg(e))?"#eee":"#111"}function J1(n){let e=getComputedStyle(n).color.match(/[\d.]+/g)??[];return Xg(e.map(t=>Number(t)/255))}function Xg([n,e,t]){return(2*n+5*e+t)/8>.5}function sc(n,e=!1,t=!1){return`${e?"italic":"normal"} ${t?"bold":"normal"} ${n}px ${q1}`}function Bg(n){return`rgb(${n.slice(0,3).map(e=>Math.round(255*e))})`}var hr=class{constructor(e,t,i){this.context=e;this.size=t;this.formulas=i}context;size;formulas;write(e,t,i,r,s=1/0){let{context:o,formulas:a}=this;Object.hasOwn(a,e)?Ad(o,a[e],t,i-1,this.size,r):(o.textAlign=r,zg(o,this.ellipsize(e,s),t,i))}writeUpwards(e,t,i,r){this.context.save(),this.context.transform(0,-1,1,0,t,i),this.write(e,0,0,"center",r),this.context.restore()}ellipsize(e,t){let i=s=>this.context.measureText(s).width<=t;if(!e||i(e))return e;let r=[...e].slice(0,t);for(;r.length&&!i(`${r.join("")}\u2026`);)r.pop();return`${r.join("")}\u2026`}};var Q1="#111";function oc(n){return Td(n.map(e=>e.width))}function ac(n,e,t,i){let r=Math.round(n.canvas.width/devicePixelRatio),s=Math.round(n.canvas.height/devicePixelRatio),o=ns(oc(e),r,s);if(!o)return;let{widths:a,zoom:l}=eA(e,o);n.save(),n.scale(devicePixelRatio*l,devicePixelRatio*l),_o(n,qt.font,i),n.imageSmoothingEnabled=!1;let c=Math.round(s/l),h=(r-o)/l;e.forEach((u,d)=>{let f=h+a[d]-qt.margin,p=t.resource(u.colormap)?.bitmap;u.is_legend?nA(n,u,p,Math.round(h),f,c):tA(n,u,p,Math.round(f),c),h+=a[d]}),n.restore()}function eA(n,e){let t=oc(n)-e,i=Td(n.map(o=>o.width-o.min_width)),r=i?Math.min(t/i,1):0,s=n.map(o=>o.width-r*(o.width-o.min_width));return{widths:s,zoom:t>i?e/Td(s):1}}function tA(n,e,t,i,r){let{margin:s,tick:o,line:a,width:l}=qt,c=e.is_title_beside,h=Math.min(qt.tallest,r-8*s),u=Math.floor((r-h)/2)+(c?0:s),d=i-(c?e.title_lines.length*a:0),f=new hr(n,qt.font,e.formulas);e.title_lines.forEach((g,x)=>{if(c){let S=d+o+(x+.5)*a+1;f.writeUpwards(g,S,u+h/2,r-s)}else f.write(g,d,u-s-o,"right")});let p=g=>u+Math.round((1-g)*(h-1)),v=d-l,m=1/0;for(let[g,x]of e.ticks){let S=p(g);Math.abs(g-m)*h>=qt.font&&(f.write(x,v-qt.gap,S+1,"right"),m=g),n.fillRect(v-o,S,o,1)}qg(n,v,u,l,h);for(let g of e.isolines)n.fillRect(d,p(g),o-1,1);n.save(),t&&(n.save(),n.transform(0,-1,1,0,v,u+h),n.drawImage(t,0,0,t.width,1,0,0,h,l),n.restore()),n.fillStyle=Q1;for(let g of e.isolines)n.fillRect(v,p(g),l,1);n.restore()}function nA(n,{ticks:e,title_lines:t,formulas:i},r,s,o,a){let{margin:l,tick:c,line:h,row:u,width:d,gap:f}=qt,p=t.length*h+c,v=Math.max(Math.floor((a-4*l-p)/u),2),m=e.length<=v?e:e.slice(0,v-1),g=Math.floor((a-p-Math.min(e.length,v)*u)/2),x=o-s+c,S=new hr(n,qt.font,i);t.forEach((M,_)=>{let A=g+(_+.5)*h+1;S.write(M,s,A,"left",x)});let w=g+p+Math.floor(u/2);for(let[M,_]of m){let A=[s+1,w-d/2,d,d];if(qg(n,...A),r){let N=Math.min(Math.floor(M*r.width),r.width-1);n.drawImage(r,N,0,1,1,...A)}S.write(_,s+d+f,w+1,"left",x-d-f),w+=u}let E=e.length-m.length;E&&S.write(`+${E} more`,s,w+1,"left")}function qg(n,e,t,i,r){for(let s of[t-1,t+r])n.fillRect(e-1,s,i+2,1);for(let s of[e-1,e+i])n.fillRect(s,t,1,r)}function Td(n){return n.reduce((e,t)=>e+t,0)}var Yg=Je.degToRad(Xf),iA=200,$g=1e5,rs=class{constructor(e,t){this.model=e;this.viewId=t;this.kernelCamera=e.get("_camera"),this.pose=this.basePose=this.kernelCamera.pose}model;viewId;pose;isDragging=!1;basePose;previews=[];absorbed=new WeakSet;isAheadOfSliders=!1;kernelCamera;reportCount=0;pendingReport;endTimer=0;listeners=new Set;onChange(e,t){this.listeners.add(e),t.addEventListener("abort",()=>this.listeners.delete(e))}syncFromKernel(){let e=this.kernelCamera,t=this.model.get("_camera");this.kernelCamera=t;let i=t.origin?.view===this.viewId,r=i&&t.origin?.serial===this.reportCount,s=i&&t.isFromDrag,o=JSON.stringify(t.pose)!==JSON.stringify(e.pose),a=r||o&&!s&&!this.isAheadOfSliders,l=t.id!==e.id;(l||r)&&(this.isAheadOfSliders=!1),!(!(l||a&&!this.isDragging)||JSON.stringify(t.pose)===JSON.stringify(this.basePose))&&(this.basePose=t.pose,this.applyPreviews(this.basePose,this.previews))}setPreviews(e){let t=this.previews;this.previews=e;let i=e.map(({rule:o})=>Yt(o)),r=t.some(({rule:o})=>!i.includes(Yt(o))),s=e.filter(o=>!t.includes(o));r?this.applyPreviews(this.basePose,e):this.applyPreviews(this.pose,s)}turn(e,t){let{eye:i,target:r,up:s}=this.poseVectors(),[o,,a]=Ui(i,r,s),l=Math.asin(Je.clamp(a.dot(s),-1,1)),c=Je.clamp(l+t,-Yg,Yg)-l;i.sub(r).applyAxisAngle(o,-c).applyAxisAngle(s,e).add(r),this.move({eye:i.toArray()},"direction")}zoom(e){let{eye:t,target:i}=this.poseVectors(),r=this.kernelCamera.home,s=new C(...r.eye).distanceTo(new C(...r.target)),o=t.distanceTo(i);(e<1?o>s/$g:o<s*$g)&&this.move({eye:t.sub(i).multiplyScalar(e).add(i).toArray()},"distance")}pan(e,t,i,r){let{eye:s,target:o,up:a}=this.poseVectors(),[l,c]=Ui(s,o,a),h=Md(this.kernelCamera,i,r),u=h[2]*i,d=h[3]*r,f=Sd(this.kernelCamera,this.pose,u/d)*s.distanceTo(o),p=l.multiplyScalar(-e*this.kernelCamera.pixelAspect);p.addScaledVector(c,t),p.multiplyScalar(2*f/d),this.move({eye:s.add(p).toArray(),target:o.add(p).toArray()},"target")}lookFrom(e,t){let{eye:i,target:r}=this.poseVectors(),[s,o]=Go[e],{maxElevation:a}=xs,l=90-Je.clamp(o,-a,a),c=t.clone().invert(),h=new C().setFromSphericalCoords(1,Je.degToRad(l),Je.degToRad(s)).applyMatrix3(c).setLength(i.distanceTo(r)),u=new C(0,1,0).applyMatrix3(c).normalize();this.move({eye:r.add(h).toArray(),up:u.toArray()},"all"),this.endMove()}reset(){let e=this.model.get("_targets")?.camera;this.absorbPreviews(),e&&qh(e),this.move(this.kernelCamera.home,"all"),this.endMove()}endDrag(){this.isDragging&&this.move({}),this.isDragging=!1,this.endMove()}endMove(){this.isDragging||(clearTimeout(this.endTimer),this.pendingReport&&this.model.send({type:"orbit",...this.pendingReport}),this.pendingReport=void 0)}setPose(e){let t=JSON.stringify(e)!==JSON.stringify(this.pose);if(this.pose=e,!t)return;for(let r of this.listeners)r();let i=this.model.get("_targets")?.camera;i&&Ag(i,e)}applyPreviews(e,t){let i=t.filter(r=>!this.absorbed.has(r));this.setPose(i.reduce((r,s)=>go(r,s)??r,e))}absorbPreviews(){for(let e of this.previews)this.absorbed.add(e);this.isAheadOfSliders||=this.previews.length>0,this.basePose=this.pose}poseVectors(){let{eye:e,target:t,up:i}=this.pose;return{eye:new C(...e),target:new C(...t),up:new C(...i).normalize()}}move(e,...t){this.absorbPreviews(),this.basePose={...this.pose,...e},this.setPose(this.basePose);let i={view:this.viewId,serial:++this.reportCount},r=[...new Set([...this.pendingReport?.moved??[],...t])];this.pendingReport={camera:this.kernelCamera.id,pose:this.pose,moved:r,origin:i},this.model.set("_drag",this.pendingReport),this.model.save_changes(),clearTimeout(this.endTimer),this.endTimer=setTimeout(()=>this.endMove(),iA)}};var rA=1e3,sA=8<<20,ss=class{constructor(e,t,i,r){this.model=e;this.canvas=t;this.maySend=i;this.paintOver=r}model;canvas;maySend;paintOver;timer=0;countAtLastSend=-1;isWaitingForKernel=!1;lastPng=new Uint8Array;schedule(){this.cancel(),this.timer=setTimeout(()=>this.send(),rA)}cancel(){this.isWaitingForKernel=!1,clearTimeout(this.timer)}syncFromKernel(){this.model.get("_still")==="fresh"&&(this.lastPng=new Uint8Array);let t=this.countAtLastSend!==this.model.get("_stills");this.isWaitingForKernel&&t&&this.schedule()}send(){let{canvas:e,model:t}=this,{clientWidth:i,clientHeight:r}=e;if(this.isWaitingForKernel=this.countAtLastSend===t.get("_stills"),this.isWaitingForKernel||!i||!r||!this.maySend())return;let s=Object.assign(ne("canvas"),{width:i,height:r}),o=s.getContext("2d");if(o){if(o.drawImage(e,0,0,i,r),this.paintOver?.(o)===!1){this.schedule();return}s.toBlob(async a=>{if(!a||a.size>sA)return;let l=new Uint8Array(await a.arrayBuffer());!this.maySend()||oA(l,this.lastPng)||(this.lastPng=l,this.countAtLastSend=t.get("_stills"),t.send({type:"rest"},void 0,[l.slice().buffer]))})}}};function oA(n,e){return n.length===e.length&&n.every((t,i)=>t===e[i])}var lc=class{epoch=-1;time=0;paused=!1;speed=1;lastFrameMs;syncFromKernel(e){if(e.epoch===this.epoch)return!1;let{lastSet:t}=e;return e.time!==null?this.time=e.time:t&&t.epoch>this.epoch&&(this.time=t.time),this.epoch=e.epoch,this.paused=e.paused,this.speed=e.speed,e.time===null&&e.paused}tick(e){let t=(e-(this.lastFrameMs??e))/1e3,i=this.speed*Math.min(t,Jf);return this.time+=i,this.lastFrameMs=e,i}suspend(){this.lastFrameMs=void 0}};var aA=1e-12,cc=class{constructor(e){this.model=e}model;playheads=[];selectedId=-1;kernelPlayheads;get current(){let{playheads:e,selectedId:t}=this;return e.find(({id:r})=>r===t)??e.find(Vi)??e[0]}get isRunning(){return this.playheads.some(Vi)}get hasTriggers(){return this.playheads.some(e=>this.clipOf(e)?.triggers.length)}syncFromKernel(){let e=this.model.get("_playheads")??[];if(e===this.kernelPlayheads)return!1;this.kernelPlayheads=e;let t=this.playheads,i=[],r=[];this.playheads=e.map(s=>{let o=t.find(({id:l})=>l===s.id),a=lA(s,o);return o&&o.kernel.playing!==s.playing&&(s.playing?i.push(a):r.push(a)),a});for(let s of i){this.selectedId=s.id;for(let o of this.conflictsWith(s))o.playing||Zg(o)}return r.some(({time:s,kernel:o})=>s!==o.time)}advance(e){let t=this.playheads.filter(Vi),i=this.current;for(let r of t)Kg(r,r.time+e*r.speed);return i&&t.includes(i)&&!Vi(i)&&(this.selectedId=i.id),!t.every(Vi)}scrub(e){let t=this.current,{duration:i}=t,r=e>i*(1-aA)?i:e,s=(r-t.time)/(t.speed||1);for(let o of this.playheads.filter(({playing:a})=>a))Kg(o,o.time+s*o.speed),o.moved=!0;return t.time=r,this.select(t),s}playExclusively(e){let t=this.playheads.find(i=>i.id===e);for(let i of this.conflictsWith(t))Zg(i);t.playing=!0,t.chosen=!0,Vi(t)||(t.time=t.speed<0?t.duration:0),this.select(t)}restart(e){e.time=0,e.playing=!0,this.select(e)}triggeredBy(e){let t=i=>this.clipOf(i)?.triggers.some(r=>e.includes(r));return this.playheads.filter(i=>!Vi(i)&&t(i))}clipTimes(e){let t=this.playheads.filter(({start:s})=>s);t.sort((s,o)=>(s.start?.order??0)-(o.start?.order??0));let i=this.playheads.filter(({start:s})=>!s),r=[];for(let s of[...t,...i]){let{moved:o,start:a,time:l,kernel:c}=s,h=o||!!a||l!==c.time,u=!e&&Vi(s),d=this.clipOf(s);d&&(h||u)&&r.push([d,l])}return r}report(){let e={};for(let{id:t,serial:i,time:r,playing:s,chosen:o,moved:a,kernel:l}of this.playheads){let c=s!==l.playing;e[t]={serial:i,time:r,playing:s,chosen:o&&c&&s,switched:c,moved:a,selected:t===this.selectedId}}return e}select(e){this.selectedId=e.id,e.moved=!0,e.start=void 0}clipOf(e){return this.model.get("_clips")?.find(({id:t})=>t===e.id)}conflictsWith(e){let t=new Set(this.targetsOf(e));return this.playheads.filter(i=>i!==e&&this.targetsOf(i).some(r=>t.has(r)))}targetsOf(e){return this.clipOf(e)?.channels.map(({table:t,row:i})=>`${t} ${i}`)??[]}};function hc({time:n,speed:e,duration:t}){return(e<0?t-n:n)/Math.abs(e)}function lA(n,e){let t={...n,kernel:n,chosen:!1,moved:!1};return n.start&&(t.time=n.start.time),e?.serial===n.serial&&((e.moved||e.time!==e.kernel.time)&&(t.time=e.time),t.moved=e.moved&&e.kernel.pose===n.pose),e?.kernel.playing===n.playing&&(t.playing=e.playing,t.chosen=e.chosen),t}function Vi({playing:n,loop:e,time:t,speed:i,duration:r}){let s=i<0?t>0:t<r;return n&&r>0&&(e||s)}function Kg(n,e){let{loop:t,duration:i}=n;t&&i>0?n.time=Je.euclideanModulo(e,i):n.time=Je.clamp(e,0,i),n.start=void 0}function Zg(n){n.playing=!1,n.time=n.kernel.time,n.moved=!1,n.start=void 0}var uc=class{constructor(e,t,i){this.model=e;this.isEndless=t;this.onChange=i;this.player=new cc(e)}model;isEndless;onChange;clock=new lc;player;author=Math.random();reportSerial=0;lastUserSerial=0;hasPlayed=!1;get isRunning(){return!this.clock.paused&&(this.isEndless()||this.player.isRunning)}get clockReport(){return{epoch:this.clock.epoch,time:this.clock.time,clips:this.player.report()}}get timelineState(){let{clock:e,player:t}=this,{current:i}=t;if(!(!i&&!this.isEndless()))return{isPlaying:this.isRunning,time:i?.time??e.time,duration:i?.duration,fps:i?.fps??void 0,speed:e.speed,clips:t.playheads,clipId:i?.id}}syncFromKernel(){let e=this.model.get("_clock");e.answers?.author===this.author&&e.answers.serial<this.lastUserSerial&&(this.clock.epoch=e.epoch);let i=this.clock.syncFromKernel(e),r=this.player.syncFromKernel();(i||r)&&this.report()}pauseForReducedMotion(){this.hasPlayed||!this.isRunning||(this.hasPlayed=!0,this.clock.paused=matchMedia("(prefers-reduced-motion: reduce)").matches,this.clock.paused&&this.report({byUser:!0}))}tick(e,t){let{clock:i,model:r,player:s}=this;s.advance(i.tick(e))&&this.report(),t&&(r.set("_tick",this.clockReport),r.save_changes())}togglePlaying(){let{clock:e,player:t}=this;e.paused=this.isRunning;let{current:i}=t;if(!e.paused&&!t.isRunning&&i){let r=i.time;t.playExclusively(i.id),i.time!==r&&i.isOnClock&&!this.isEndless()&&(e.time=hc(i))}this.reportUserChange()}scrub(e){let{clock:t,player:i}=this,{current:r}=i,s=r?t.time+i.scrub(e):e;t.time=r?.isOnClock?hc(r):Math.max(s,0),t.paused=!0,this.reportUserChange({scrubbed:!0})}setSpeed(e){this.clock.speed=e,this.reportUserChange()}playClip(e){let{clock:t,player:i}=this;i.playExclusively(e);let{current:r}=i;r?.isOnClock&&(t.time=hc(r)),t.paused=!1,this.reportUserChange({scrubbed:r?.isOnClock})}triggerClips(e){let t=this.player.triggeredBy(e);if(t.length){for(let i of t)this.player.restart(i);this.clock.paused=!1,this.reportUserChange()}}reportUserChange({scrubbed:e=!1}={}){this.hasPlayed=!0,this.report({byUser:!0,scrubbed:e}),this.onChange()}report({byUser:e=!1,scrubbed:t=!1}={}){let{paused:i,speed:r}=this.clock,s={author:this.author,serial:++this.reportSerial};e&&(this.lastUserSerial=s.serial),this.model.set("_pause",{...this.clockReport,paused:i,speed:r,byUser:e,scrubbed:t,id:s}),this.model.save_changes()}};var dc=class{startMs;laterBytes=0;speed;record(e,t){let{startMs:i}=this;if(i===void 0){t<1&&(this.startMs=performance.now()),this.laterBytes=0;return}if(this.laterBytes+=e,t<1)return;let r=performance.now()-i;this.speed=r<300?null:1e3*this.laterBytes/r,this.startMs=void 0}reset(){this.startMs=void 0}takeSpeed(){let{speed:e}=this;return this.speed=void 0,e}};function An(n){return n.buffer.slice(n.byteOffset,n.byteOffset+n.byteLength)}var Wt=class{constructor(e,t){this.name=e;this.format=t;this.numbers=new t.Kind(new ArrayBuffer(0))}name;format;numbers;count=0;baseBytes;recentPatch;patchCount=0;get(e){return this.format.read(this.numbers,e*this.format.width)}update(e){let t=`_${this.name}`,i=e.get(t),r=e.get(`${t}_recent`),s=e.get(`${t}_patches`);if(i!==this.baseBytes)this.numbers=new this.format.Kind(An(i)),this.count=this.numbers.length/this.format.width,this.patchCount=0;else if(r===this.recentPatch&&s===this.patchCount)return!1;for(let o=this.patchCount;o<s;o++)this.applyPatch(e.get(`${t}_${o}`));return this.applyPatch(r),this.baseBytes=i,this.recentPatch=r,this.patchCount=s,!0}applyPatch(e){let{Kind:t,width:i}=this.format,r=new t(An(e));for(let s=0;s<r.length;s+=i+1){let o=r[s];if(this.count=Math.max(this.count,o+1),this.count*i>this.numbers.length){let a=new t(new ArrayBuffer(2*this.count*i*r.BYTES_PER_ELEMENT));a.fill(-1).set(this.numbers),this.numbers=a}this.numbers.set(r.subarray(s+1,s+1+i),o*i)}}};var jg={imageOrientation:"flipY",premultiplyAlpha:"none",colorSpaceConversion:"none"},fc=5,ur=class n{constructor(e,t,i){this.id=e;this.flags=t;this.bytes=i}id;flags;bytes;static maxImageSide=()=>1/0;fullSize;bitmap;decoding;lastArray;get isTranslucent(){return(this.flags&Yf)!==0}get needsDecoding(){return(this.flags&qf)!==0&&this.bitmap===void 0}asArray(e){let{bytes:t,lastArray:i}=this;if(i?.of===t&&i.array instanceof e)return i.array;let r=new e(t.buffer,t.byteOffset,t.length/4);return this.lastArray={of:t,array:r},r}decode(){return this.decoding??=createImageBitmap(new Blob([this.bytes]),jg).then(e=>this.shrinkToLimit(e)).catch(()=>null).then(e=>{this.bitmap=e}),this.decoding}async shrinkToLimit(e){let{width:t,height:i}=e,r=n.maxImageSide();return t<=r&&i<=r?e:(this.fullSize=[t,i],e.close(),createImageBitmap(new Blob([this.bytes]),{...jg,resizeWidth:Math.min(t,r),resizeHeight:Math.min(i,r),resizeQuality:"high"}))}};function Qg(n,e){let t=new Uint32Array(fc+e.length);return t.set([n,0,0,e.byteLength,e.byteLength]),new Float32Array(t.buffer).set(e,fc),new DataView(t.buffer)}var Jg=new WeakMap,pc=class n{constructor(e){this.source=e}source;decompressionListeners=new Set;linkMeter=new dc;resources=new Map;pieced=new Map;slots=[];removedIds=new Set;static of(e){let t=Jg.get(e)??new n(e);return Jg.set(e,t),t}get(e){return this.resources.get(e)}get isBusy(){return this.slots.some(e=>e.isDecompressing||e.isRequested)}get isStopped(){return this.slots.some(e=>e.absence==="stopped"&&!e.isRequested)}update(){let e=[],t=this.source.get("_packs")??0;for(let i=0;i<t;i++){let r=this.source.get(`_pack${i}`);if(!(!r||r===this.slots[i]?.value)){for(let s of this.slots[i]?.ids??[])this.removedIds.add(s);this.slots[i]={value:r,ids:[]},e.push(this.slots[i])}}this.measureLink(e);for(let i of e)typeof i.value=="string"?i.absence=i.value:lp(i.value)?this.decompressAndRead(i,i.value):i.ids=this.readPack(i.value);this.dropRemovedResources()}takeAbsentPacks(e){let t=[];return this.slots.forEach((i,r)=>{i.absence!==e||i.isRequested||(i.isRequested=!0,t.push(`_pack${r}`))}),t}measureLink(e){let t=e.map(({value:i})=>i);if(t.some(i=>typeof i=="string"))this.linkMeter.reset();else if(t.length){let i=t.reduce((r,s)=>r+s.byteLength,0);this.linkMeter.record(i,this.source.get("_arrived")??1)}}get isDecompressing(){return this.slots.some(e=>e.isDecompressing)}async decompressAndRead(e,t){e.isDecompressing=!0;try{let i=await cp(t);this.slots.includes(e)&&(e.ids=this.readPack(i))}catch{e.absence="stopped"}if(e.isDecompressing=!1,this.dropRemovedResources(),!this.isDecompressing)for(let i of this.decompressionListeners)i()}dropRemovedResources(){if(!this.isDecompressing){for(let e of this.removedIds)this.resources.delete(e),this.pieced.delete(e);this.removedIds.clear()}}readPack(e){let t=e.byteOffset%4===0,i=t?e.buffer:An(e),r=new Uint32Array(i,t?e.byteOffset:0,e.byteLength/4),s=[],o=0;for(;o<r.length;){let[a,l,c,h,u]=r.subarray(o,o+fc);o+=fc;let d=new Uint8Array(i,r.byteOffset+4*o,h);o+=Math.ceil(h/4),s.push(a),this.removedIds.delete(a);let f=h===u?d:this.addPiece(a,d,c,u);if(!f)continue;let p=this.resources.get(a);p?p.bytes=f:this.resources.set(a,new ur(a,l,f))}return s}addPiece(e,t,i,r){let s=this.pieced.get(e)??{bytes:new Uint8Array(r),pieceLengths:new Map};return this.pieced.set(e,s),s.bytes.set(t,i),s.pieceLengths.set(i,t.length),[...s.pieceLengths.values()].reduce((a,l)=>a+l)===r?s.bytes:void 0}};var mc=`#define VW_PI 3.14159265

uniform mat3 vw_toSky;  // the rotation from eye space to the panorama's

// Return where an eye-space unit vector is in an equirectangular image: across, and down.
vec2 vw_panoramaUv(vec3 direction) {
  direction = vw_toSky * direction;
  float longitude = atan(direction.x, 1e-20 - direction.z);
  float colatitude = acos(clamp(direction.y, -1.0, 1.0));
  return vec2(0.5 + longitude / (2.0 * VW_PI), colatitude / VW_PI);
}
`;var hA=[-1,-1,1,3,-1,1,-1,3,1],uA=`
in vec4 position;
out vec2 ndc;
void main() {
  gl_Position = position;
  ndc = position.xy;
}`,dA=`
precision highp float;
uniform highp sampler2D map;
in vec2 ndc;
out vec4 color;
`,Un=class extends Lt{constructor(e,t=[]){let i=new wt(new Float32Array(hA),3),r=["map",...t];super(new hn().setAttribute("position",i),new Fn({glslVersion:"300 es",vertexShader:uA,fragmentShader:dA+e,uniforms:Object.fromEntries(r.map(s=>[s,{value:null}])),blending:vi,depthTest:!1})),this.frustumCulled=!1}withUniforms(e){let{geometry:t,material:i}=this,r=new Lt(t,i);return r.frustumCulled=!1,r.onBeforeRender=()=>{for(let[s,o]of Object.entries(e))i.uniforms[s].value=o;i.uniformsNeedUpdate=!0},r}};function ev(){return new Un("void main() { color = texelFetch(map, ivec2(gl_FragCoord), 0); }")}function tv(){let n=new Un("void main() { color = vec4(1.0); }");return n.material.setValues({depthTest:!0,depthFunc:Ri,depthWrite:!1,blending:jn,blendSrc:Jn,blendDst:Mn,blendSrcAlpha:Mn,blendDstAlpha:Jn}),n}function nv(){let n=`${mc}
    uniform vec4 window;  // the picture's centre, and half its size, at unit distance
    void main() {
      vec2 uv = vw_panoramaUv(normalize(vec3(window.xy + ndc * window.zw, -1.0)));
      color = vec4(textureLod(map, vec2(uv.x, 1.0 - uv.y), 0.0).rgb, 1.0);
    }`;return new Un(n,["window","vw_toSky"])}var ft={textureSize:2048,pictureSize:2048,pointSize:1,textureUnits:16},iv=3e6;function rv(n){ft.textureSize=n.getParameter(n.MAX_TEXTURE_SIZE),ft.pictureSize=Math.min(ft.textureSize,n.getParameter(n.MAX_RENDERBUFFER_SIZE),...n.getParameter(n.MAX_VIEWPORT_DIMS)),ft.pointSize=n.getParameter(n.ALIASED_POINT_SIZE_RANGE)[1],ft.textureUnits=n.getParameter(n.MAX_TEXTURE_IMAGE_UNITS)}function ri(){return ft.textureSize<4096?11:12}function xo(n,e,t){return`${n} of ${e.join(" \xD7 ")} is too large for this graphics card, so it is reduced to ${t.join(" \xD7 ")}. view.snapshot() draws it in full.`}function os(n){return`This graphics card cannot hold so many ${n}, so shapes are missing. view.snapshot() draws them all.`}function Ed(n){let e=n.getError();if(!e||n.isContextLost())return;for(;n.getError()&&!n.isContextLost(););return`This graphics card ${e===n.OUT_OF_MEMORY?"ran out of memory":`gave WebGL error 0x${e.toString(16)}`}, so parts of the picture may be missing. view.snapshot() draws the scene without the card.`}var sv=192,as=class{multisample=new et(1,1,{samples:4,resolveDepthBuffer:!1});singleSample=new et;copy=new et(1,1,{depthBuffer:!1});saved=new et(1,1,{depthBuffer:!1});peels=[yo(),yo(),yo()];count=new et(sv,sv,{depthBuffer:!1});surface=new et;occlusion=[0,1].map(()=>new et(1,1,{format:ti,depthBuffer:!1}));dispose(){for(let e of Object.values(this).flat())e.dispose()}};function yo(n=1){return new et(n,n,{format:ti,depthTexture:new On(n,n,bt)})}Xe.enabled=!1;var fA=500,pn=[0,0,0,0],vc=new Set,gc;ur.maxImageSide=()=>ls.get()?ft.textureSize:1/0;var ls=class n{renderer=new Zl({alpha:!0,antialias:!1});isSoftware=pA(this.gl);skyMesh=nv();opaqueAlphaMesh=tv();targets=new as;copyMesh=ev();linkErrors=new WeakMap;scene=new zs;static get(){gc?.gl.isContextLost()&&(gc=void 0);try{gc??=new n}catch{return}return gc}constructor(){let{renderer:e}=this;rv(this.gl),e.sortObjects=!1,e.outputColorSpace=tr,e.debug.onShaderError=(t,i,r,s)=>{let a=[t.getProgramInfoLog(i),t.getShaderInfoLog(r),t.getShaderInfoLog(s)].join(`
`).replaceAll("\0","").trim();this.linkErrors.set(i,`This graphics card could not link a shader, so shapes are missing: ${a}`)},e.domElement.addEventListener("webglcontextlost",()=>{e.dispose();for(let t of vc)setTimeout(t,fA)})}get gl(){return this.renderer.getContext()}get programCount(){return this.renderer.info.programs?.length??0}linkErrorOf(e){let{currentProgram:t}=this.renderer.properties.get(e);return t&&this.linkErrors.get(t.program)}fitCanvas([e,t],i){let r=this.renderer.domElement;(r.width!==e||r.height!==t)&&this.renderer.setSize(e,t,!1),this.renderer.setViewport(...i)}render(e,t,i,r){let{renderer:s,scene:o}=this;s.setRenderTarget(i),s.autoClear=r!==void 0,r&&s.setClearColor(new qe().fromArray(r),r[3]),o.children=e,s.render(o,t),o.children=[]}async finish(){let{gl:e}=this,t=e.fenceSync(e.SYNC_GPU_COMMANDS_COMPLETE,0);e.flush();do await new Promise(i=>setTimeout(i));while(t&&e.clientWaitSync(t,0,0)===e.TIMEOUT_EXPIRED);e.deleteSync(t)}finishNow(){let{gl:e}=this;e.readPixels(0,0,1,1,e.RGBA,e.UNSIGNED_BYTE,new Uint8Array(4))}readFloats(e,[t,i,r,s]){let o=new Uint8Array(4*r*s);return this.renderer.readRenderTargetPixels(e,t,i,r,s,o),new Float32Array(o.map(a=>~a).buffer)}blit(e,t){this.render([this.copyMesh.withUniforms({map:e.texture})],new Dt,t)}};function pA(n){let e=n.getExtension("WEBGL_debug_renderer_info"),t=n.getParameter(e?.UNMASKED_RENDERER_WEBGL??n.RENDERER);return/swiftshader|llvmpipe|basic render/i.test(t)}var mA=(1+Math.sqrt(5))/2;function wo(n){return Math.max(Math.floor(bo(n,12)),0)}function bo(n,e){return Math.log(n/e)/Math.log(4)}function av(n,e,t){let i=e.length/t,r=[],s;for(let o=1;o<=wo(i);o++){let a=i/4**o;if(!(a>1e6))for(s=s?gA(n,s,t,a):cv(n,e,t,a);r.length<o;)r.push(s)}return r}function lv(n,e){let t=jt(n,dr(n.length,4**e),1);return{indices:t.map((i,r)=>r),vertices:t,anchors:t}}function dr(n,e){return new Uint32Array(Math.ceil(n/e)).map((t,i)=>{let r=Math.min(e,n-i*e);return i*e+Math.floor(i*mA%1*r)})}function jt(n,e,t){let i=new n.constructor(e.length*t);for(let r=0;r<e.length;r++)for(let s=0;s<t;s++)i[t*r+s]=n[t*e[r]+s];return i}function gA(n,e,t,i){let r=cv(jt(n,e.anchors,3),e.indices,t,i);return{indices:r.indices,vertices:jt(e.vertices,r.vertices,1),anchors:jt(e.anchors,r.anchors,1)}}function cv(n,e,t,i){let r=new _c(n,_A(n,e,t,i)),s=n.length/3,o=r.findAnchors(e),a=new Int32Array(s).fill(-1),l=[],c=[];for(let v=0;v<e.length;v+=t){let m=o[e[v]],g=o[e[v+1]],x=o[e[v+t-1]];if(m===g||t===3&&(m===x||g===x))continue;let S=[e[v],e[v+1]];t===3&&S.push(e[v+2]),t===3&&vA(n,S,[m,g,x])&&S.reverse();for(let w of S)a[w]<0&&(a[w]=c.push(w)-1),l.push(a[w])}let h=new Uint32Array(c),u=h.map(v=>o[v]),d=l.length/t,f=t===2?Math.max(Math.round(d/i),1):1;return{indices:jt(new Uint32Array(l),dr(d,f),t),vertices:h,anchors:u}}function vA(n,e,t){let i=0;for(let r=0;r<3;r++)i+=ov(r,n,e)*ov(r,n,t);return i<0}function ov(n,e,[t,i,r]){let s=(n+1)%3,o=(n+2)%3,[a,l]=[e[3*t+s],e[3*t+o]];return(e[3*i+s]-a)*(e[3*r+o]-l)-(e[3*i+o]-l)*(e[3*r+s]-a)}function _A(n,e,t,i){let r=e.length/t,s=jt(e,dr(r,Math.ceil(r/2e3)),t),o=0;for(let c of s)for(let h=0;h<3;h++){let u=n[3*c+h]-n[3*s[0]+h];o=Math.max(o,2*Math.abs(u))}let[a,l]=[t===2?6:0,20];for(let c=0;c<9;c++){let h=(a+l)/2;new _c(n,o/2**h).survivingFraction(s,t)*r>=i?l=h:a=h}return o/2**l}var _c=class{constructor(e,t){this.positions=e;this.cellSize=t}positions;cellSize;survivingFraction(e,t){let i=0;for(let r=0;r<e.length;r+=t){let s=e[r],o=e[r+1],a=e[r+t-1];this.shareCell(s,o)||(t===2||!(this.shareCell(s,a)||this.shareCell(o,a)))&&i++}return i/(e.length/t)}findAnchors(e){let t=this.positions.length/3,i=new Int32Array(t).fill(-1),r=Math.ceil(Math.log2(2*t)),s=new Int32Array(2**r).fill(-1);for(let o=0;o<e.length;o++){let a=e[o];if(i[a]>=0)continue;let l=this.hashOf(a)>>>32-r;for(;s[l]>=0&&!this.shareCell(s[l],a);)l=(l+1)%s.length;s[l]<0&&(s[l]=a),i[a]=s[l]}return i}cellOf(e,t){return Math.floor(this.positions[3*e+t]/this.cellSize)|0}shareCell(e,t){for(let i=0;i<3;i++)if(this.cellOf(e,i)!==this.cellOf(t,i))return!1;return!0}hashOf(e){let t=0;for(let i=0;i<3;i++)t=Math.imul(t^t>>>15^this.cellOf(e,i),2654435761);return t}};var Cd=80,xA=50,Rd=1e5,yA=5e6,wA=4e4,bA={software:1e5,hardware:1/0},SA=3,So=class{estimates;slowCost=1/0;wasSlow=!1;constructor(e){this.estimates=[bA[e?"software":"hardware"]]}static isWorthTiming(e){return e>Rd}levelFor(e){return e<=Rd?0:Math.max(Math.ceil(bo(e,this.affordableCost)),0)}needsSlices(e){return e>yA?!0:e>Rd&&SA*e>this.affordableCost}recordFrame(e,t,i){let r=e/4**t,s=i>Cd;s&&this.wasSlow&&(this.slowCost=r),this.wasSlow=s;let o=4*r,a=i<xA&&o<this.slowCost;this.addEstimate(Math.max(r*Cd/i,a?o+1:0))}recordSpeed(e){this.addEstimate(e*Cd)}addEstimate(e){this.estimates=[...this.estimates.slice(-1),e]}get affordableCost(){return Math.max(...this.estimates,wA)}};function cs(n){return n.ambientOcclusion||n.isStudio}var MA={software:1e5,hardware:3e6},AA=300,TA=800,EA=300,CA=.5,RA=50;function hv(n){let{look:e,antialias:t,isSoftware:i,primitiveCount:r,idleMs:s,isRefining:o}=n,a=r>MA[i?"software":"hardware"],l=s===1/0,c=a||i&&s<AA,h=cs(e)||e.ground!==null||t&&i,u=o?0:n.affordableLevel,d=u>0||h&&!o&&(c||l),f={antialias:t&&!(d&&i),isDraft:d,isDense:a||u>0,isFirst:l,level:u,scale:u>0&&n.hasSplats?CA:1};return u>0?[f,EA]:[f,c?TA:RA]}var Mo=4*rn.vec4s,IA=180;function uv(n,{activeLights:e,headlightScale:t},i,r){let s=new Float32Array(r*Mo),o=0;return e.forEach(([a,l,c,h],u)=>{let d=n.lights.get(a),f=s.subarray(u*Mo),p=a*rn.width;f.set(n.lights.numbers.subarray(p,p+Mo));let v=n.placements[l]?.world,m=v?i.clone().multiply(v):new de;if(!v){let M=d.radiance.map(_=>_*t);f.set(M,rn.at.radiance)}let g=new Fe().fromArray(d.position).applyMatrix4(m);g.divideScalar(g.w||g.length()||1).toArray(f,rn.at.position);let x=new ye().setFromMatrix4(m);new C().fromArray(d.spotDirection).applyMatrix3(x).normalize().toArray(f,rn.at.spotDirection);let w=d.equation==="x3d"?Math.cbrt(Math.abs(x.determinant())):1;f[rn.at.unit]=w||1;let E=n.placements[c];f.set([E.index,E.subtreeEnd],rn.at.scope),f[rn.at.shadow]=h?o++:-1}),s}function Ao([,,,n]){return n}function dv(n,e){let{position:t,spotCutoff:i}=n.lights.get(e);return t[3]===0&&i===IA}function pr(n,e,t){let{elements:i}=n;for(let r=0;r<3;r++)for(let s=0;s<4;s++)i[4*s+r]=e[t+4*r+s]}function Bi({elements:n},e,t){for(let i=0;i<3;i++)for(let r=0;r<4;r++)e[t+4*i+r]=n[4*r+i]}function fv({attributes:n,indices:e,vertexCount:t},i){let r=(f,p)=>!Object.is(i(f),i(p)),s=[],o=[],a=(f,p)=>(o.push(p),t+s.push(f)-1),l=[];for(let f=0;f<e.triangles.length;f+=3){let p=e.triangles[f],v=e.triangles[f+1],m=e.triangles[f+2];if(!r(p,v)&&!r(v,m)){l.push(p,v,m);continue}let g=[p,v,m],x=g.map((w,E)=>{let M=g[(E+1)%3];return r(w,M)?[w,M]:[w]}),S=x.filter(w=>w.length===2).flat();g.forEach((w,E)=>{let M=[x[E],S,x[(E+2)%3]],[_,A,N]=M.map(I=>a(w,I));l.push(w,_,A,w,A,N)})}let c=[];for(let f=0;f<e.lines.length;f+=2){let p=e.lines[f],v=e.lines[f+1];r(p,v)?c.push(p,a(p,[p,v]),v,a(v,[p,v])):c.push(p,v)}let{position:h,normal:u,size:d}=n;return{attributes:{position:Id(h,3,o),normal:u&&Id(u,3,o),size:d&&Id(d,1,o)},indices:{...e,triangles:new Uint32Array(l),lines:new Uint32Array(c)},copiedFrom:s}}function Id(n,e,t){let i=new Float32Array(n.length+e*t.length);return i.set(n),t.forEach((r,s)=>{for(let o=0;o<e;o++){let a=0;for(let l of r)a+=n[e*l+o];i[n.length+e*s+o]=a/r.length}}),i}var Tn={position:3,normal:3,uv:2,color:4,uv2:2,size:1,tangent:4},Vn=["triangles","lines","points"],Bn={triangles:3,lines:2,points:1},st=new Uint32Array,PA=0;function vt(){return PA++}function ki([n,e,t]=[]){return n||e||t?new de().makeTranslation(n,e,t):void 0}function xc({attributes:n,indices:e},t,i){let r=(u,d)=>{if(!i.length)return u;let f=new Float32Array(u.length+d*i.length);f.set(u);let p=u.length;for(let v=0;v<i.length;v++)for(let m=0;m<d;m++)f[p++]=u[d*i[v]+m];return f},{position:s,normal:o,uv:a,color:l,uv2:c,tangent:h}=n;return{attributes:{position:r(s,Tn.position),normal:o&&r(o,Tn.normal),uv:a&&r(a,Tn.uv),color:l&&r(l,Tn.color),uv2:c&&r(c,Tn.uv2),tangent:h&&r(h,Tn.tangent)},indices:{...e,triangles:t},copiedFrom:i}}function Pd({attributes:n,indices:e}){let t=new Uint8Array(n.position.length/3);for(let i of Vn){let r=e[i];for(let s=0;s<r.length;s++)t[r[s]]=1}return t}function hs(n){let e=Pd(n),{position:t}=n.attributes,i=[];for(let r=0;r<3;r++){let s=1/0,o=-1/0;for(let a=0;a<e.length;a++)e[a]&&(s=Math.min(s,t[3*a+r]),o=Math.max(o,t[3*a+r]));i[r]=(s+o)/2,i[r+3]=(o-s)/2}return i}function Ld({start:n,range:e,names:t},i,r){let s=new Float32Array(2*i);for(let o=0;o<i;o++){let l=((t?r(o)%_s:r(o))-n)/e;if(Number.isNaN(l))s[2*o+1]=kf;else{let c=Math.max(Math.min(l,Vh),-Vh);s[2*o]=LA(c)}}return s}function LA(n){let e=Math.round(n*_s);return Math.abs(n*_s-e)<Bh?(e+Bh)/_s:n}function yc(n,e){let t=e.per==="face"?DA(n):n,i=NA(n,e),{copiedFrom:r}=n;if(e.names&&e.per==="vertex"){let h=i,u=n.vertexCount,d=fv(n,h);t=d,r=d.copiedFrom,i=f=>h(f<u?f:d.copiedFrom[f-u])}let{attributes:s,indices:o}=t,a=s.position.length/3,l=Ld(e,a,i),c=new Float32Array(4*a).fill(1);return{...n,id:vt(),attributes:{...s,uv:l,color:c},indices:o,copiedFrom:r,vertexCount:a}}function DA({attributes:n,indices:e,vertexCount:t}){let{position:i,normal:r}=n,s=e.triangles.map((a,l)=>t+l);return xc({attributes:{position:i,normal:r},indices:e},s,e.triangles)}function NA({vertexCount:n,copiedFrom:e},{values:t,per:i}){return i==="copy"?()=>0:i==="face"?r=>t[Math.floor((r-n)/3)]??Number.NaN:r=>t[r<t.length?r:e[r-t.length]]}var pv=64,Gt=class{texture=new en;floats=new Float32Array(0);get fitsOnCard(){return this.texture.image.height<=ft.textureSize}allocate(e){let t=Math.ceil(e/(4*pv)),i=Math.max(t*pv,1),r=1<<ri(),s=Math.min(i,r),o=Math.ceil(i/r);return this.floats.length!==4*s*o&&(this.texture.dispose(),this.floats=new Float32Array(4*s*o),this.texture=new en(this.floats,s,o,Nt,bt)),this.texture.needsUpdate=!0,this.floats}dispose(){this.texture.dispose()}};var OA=4096,mv=64,gv=16,zi={NONE:0,RGBA:1,COLORMAP_UV:2};function vv({meshData:n,instances:e},t){let i=Math.max(Math.floor(OA/n.vertexCount),1);return e?Math.min(i,e.count):t>=mv?Math.min(i,mv):1}function wc({instances:n,coloring:e,isEdges:t,culledSide:i}){if(e)return e.per==="copy"?zi.COLORMAP_UV:zi.NONE;let r=!t&&i!=="front";return n?.colors&&r?zi.RGBA:zi.NONE}function _v({matrices:n,colors:e,count:t},i){let r=new Gt,s=r.allocate(gv*t),o=i?.per==="copy"?Ld(i,t,a=>i.values[a]):void 0;for(let a=0;a<t;a++){let l=gv*a;for(let h=0;h<12;h++)s[l+h]=n[12*a+h];let c=l+12;if(o)for(let h=0;h<2;h++)s[c+h]=o[2*a+h];else for(let h=0;h<4;h++)s[c+h]=e?.[4*a+h]??1}return r}var Nd=2048;function bc(n){let e=[],t=new Map;for(let{item:i,drawState:r}of n){if(!yv(i)){e.push(Dd(r,[i]));continue}let s=t.get(r.key)??{drawState:r,itemsByMesh:new Map};t.set(r.key,s);let o=s.itemsByMesh.get(i.meshData);o?o.push(i):s.itemsByMesh.set(i.meshData,[i])}for(let{drawState:i,itemsByMesh:r}of t.values()){let s=[];for(let[o,a]of r)a.length===1&&o.vertexCount<=Nd&&!o.isDeforming?s.push(a[0]):e.push(Dd(i,a));s.length&&e.push(FA(i,s))}return e}function xv(n){let e=n.filter(({item:i})=>i.placement.visible);e.sort((i,r)=>r.item.centerDepth-i.item.centerDepth);let t=[];for(let{item:i,drawState:r}of e){let s=t.at(-1);yv(i)&&s?.meshes[0]===i.meshData&&s.drawState.key===r.key?s.items.push(i):t.push(Dd(r,[i]))}return t}function Od(n){return n.meshes[0]!==n.meshes.at(-1)?n:{...n,items:n.items.filter(t=>t.placement.visible)}}function yv({instances:n,shaderAttributes:e}){return!n&&!e}function FA(n,e){let t=e.map(r=>r.meshData),i=`${n.primitive} ${t.map(({id:r})=>r)}`;return{drawState:n,meshes:t,geometryKey:i,items:e}}function Dd(n,e){let[t]=e,i=vv(t,e.length),r=`${n.primitive} ${t.meshData.id} times ${i}`,s=Array(i).fill(t.meshData);return{drawState:n,meshes:s,geometryKey:r,items:e}}var UA={opaque:4,blend:8};function Fd(n){return Kf.includes(n)}function wv(n,e){let t=ft.textureUnits-UA[e?"blend":"opaque"],i={samplers:{},leftOut:[]},r=new Map;return ai.forEach((s,o)=>{if(n[o]===void 0)return;let a=`${n[o]} ${Fd(s)}`;!r.has(a)&&r.size<t&&r.set(a,s);let l=r.get(a);l?i.samplers[s]=l:i.leftOut.push(s)}),i}function bv(n){let e=n.map(t=>`${t}_map`).join(", ");return`This graphics card has ${ft.textureUnits} texture units, so a material is drawn without its ${e}. view.snapshot() draws it in full.`}var VA={wrapU:"clamp",wrapV:"clamp",nearest:!0,coordinates:"uvs",toU:[1,0,0],toV:[0,1,0]},BA=ai.indexOf("color"),kA=1.5,zA=["triangles"];function Ud(n,e,t){let{meshData:i,shape:r}=n,s=e.materials.get(r.material),{alphaSource:o,isGouraud:a,mayCastShadow:l}=n.side,c=s.isOpaque[o],h=s.blocksLight[o],u=Sv(c)||Sv(h),d=s.needsAlphaTest[o]>0||u;if(!{shadow:l&&h>0,opaque:c>0,blend:s.isBlended[o]>0||u,pick:d}[t])return[];let p=GA(n,s,e),v=p.map(M=>M?.key),{samplers:m,leftOut:g}=wv(v,t==="blend"),x=WA(s,r.shader>=0),S=!!(m.normal||m.clearcoat_normal||x.anisotropy),w=`${v} ${x.extended&&r.material}`;return(t==="shadow"?zA:Vn).filter(M=>i.indices[M].length>0).map(M=>{let _=M==="points"&&r.pointRadius>0,A=_?r.pointRadius:r.pointSize,N={triangles:0,lines:r.lineWidth,points:A}[M],I={triangles:M==="triangles",points:M==="points",round:M==="points"||N>1,spheres:_,sizedPoints:M==="points"&&i.attributes.size!==void 0,silhouettes:i.opposites!==void 0,copies:n.instances!==void 0,physical:s.physical,glass:s.transmission>0,...x,tangents:S&&M==="triangles"&&i.attributes.tangent!==void 0,gouraud:a,discards:d||t==="blend"||n.culledSide!=="none",blendPass:t==="blend",shadowPass:t==="shadow",pickPass:t==="pick"},O=`${M} ${Object.values(I)} ${r.shader} ${w} ${N}`;return I.maps=m,{key:O,primitive:M,variant:I,shader:r.shader,width:N,maps:p,leftOutMaps:g}})}function WA(n,e){if(!n.physical)return{};let t=n.refracts&&!e,i={clearcoat:n.clearcoat>0,sheen:n.sheenColor.some(s=>s>0),iridescence:n.iridescence>0,anisotropy:n.anisotropy>0,refracts:t,dispersion:t&&n.dispersion>0},r=n.ior!==kA||n.thickness>0;return{...i,extended:r||Object.values(i).includes(!0)}}function GA(n,e,t){if(n.coloring){let i=n.coloring.colormap,r=[];return i?.bitmap&&(r[BA]={...VA,image:i,key:`scalars ${i.id}`}),r}return Zf.map((i,r)=>{if(!(n.side.mapBits>>r&1))return;let o=t.textures.get(e[i]),a=t.resource(o.image);return a?.bitmap?{...o,image:a,key:`${e[i]}`}:void 0})}function Sv(n){return n>0&&n<1}var HA=1e3,Sc=class{message;checkedContext;checkedKey="";checkedAtMs=-1/0;lastClockTime=0;*watch(e,t,i,r){let o=i!==this.lastClockTime&&performance.now()<this.checkedAtMs+HA;if(this.lastClockTime=i,e===this.checkedContext&&(t===this.checkedKey||o)){yield*r;return}this.checkedAtMs=performance.now(),Ed(e.gl),yield*r;let a=Ed(e.gl);this.message=a&&(this.message??a),this.checkedContext=e,this.checkedKey=t}};var si=class{unused=new Map;used=new Map;get(e,t){let i=this.used.get(e)??this.unused.get(e)??t();return this.unused.delete(e),this.used.set(e,i),i}retain(e){let t=this.unused.get(e);t&&this.get(e,()=>t)}sweep(){for(let e of this.unused.values())e.dispose();this.unused=this.used,this.used=new Map}sweepIfOver(e){this.used.size>e&&this.sweep()}dispose(){this.sweep(),this.sweep()}};var Wi=`// Made by generate.py from vwnotebook/drawlist/records.py. Do not edit.
#define VW_OPAQUE 0.998
#define VW_SAME_DEPTH 2e-06
#define VW_MIN_GGX_ALPHA 0.002
#define VW_MAX_LIGHTS 32
#define VW_MIN_POINT_RADIUS 0.7072
#define VW_MIN_SHEEN_ROUGHNESS 0.07
#define VW_SHEEN_ALBEDO_FIT mat3(vec3(0.122, -0.751, 0.346), vec3(-2.25, 3.001, -2.641), vec3(1.101, -1.962, 0.654))
#define VW_GLASS_BLUR_OCTAVES 10.0
#define VW_GLASS_MAX_CLEAR_ROUGHNESS 0.1
#define VW_GLASS_DISPERSION_SPREAD 0.025
#define VW_SPLATS_DILATION 0.3
#define VW_SPLATS_REACH 3.0
#define VW_SPLATS_MAX_ALPHA 0.99
#define VW_SPLATS_MIN_ALPHA 0.00392156862745098
#define VW_SPLATS_MAX_NDC 1.3
#define VW_SHADOWS_LIGHTS 4
#define VW_SHADOWS_SIZE 1024
#define VW_SHADOWS_LIFT 2
#define VW_SHADOWS_ALPHA 0.5
#define VW_SHADOWS_SKY 4e-06
#define VW_MAX_PLANES 6
#define VW_MAX_ROUNDS 100000
#define VW_MAPS 19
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
#define VW_METALLIC_SLOT 3
#define VW_ROUGHNESS_SLOT 4
#define VW_EMISSION_SLOT 5
#define VW_TRANSMISSION_SLOT 6
#define VW_OCCLUSION_SLOT 7
#define VW_SPECULAR_SLOT 8
#define VW_SPECULAR_STRENGTH_SLOT 9
#define VW_THICKNESS_SLOT 10
#define VW_SHEEN_COLOR_SLOT 11
#define VW_CLEARCOAT_SLOT 12
#define VW_IRIDESCENCE_SLOT 13
#define VW_IRIDESCENCE_THICKNESS_SLOT 14
#define VW_ANISOTROPY_SLOT 15
#define VW_CLEARCOAT_NORMAL_SLOT 16
#define VW_CLEARCOAT_ROUGHNESS_SLOT 17
#define VW_SHEEN_ROUGHNESS_SLOT 18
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
`;var Mv=`// Functions that every shader has. The browser and the NumPy renderer both run this one text.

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
`;var Vd=`// Measures where a user's vertex shader puts each item, for passes/shader-bounds.ts. Every vertex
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
`;var Av=`// Declarations for both stages of every shader. Everything is in eye space.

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
#ifdef VW_TANGENTS
VW_VARYING vec4 vw_eyeTangent;  // the mesh's own tangent, and the sign of its bitangent
#endif
#if defined(VW_GLASS) && defined(VW_EXTENDED)
VW_VARYING float vw_modelScale;  // the mean factor by which the item's matrix scales lengths
#endif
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
`;var us=`// Return the share of a colour that fog leaves at a distance. \`density\` is 1 / the fog's distance,
// which is negated if the fog is exponential.
float vw_fogVisibility(float distance, float density) {
  float visibility = max(1.0 - distance * abs(density), 0.0);
  // This is X3D's exponential fog. The floor keeps the division finite where the fog is total.
  return density < 0.0 ? exp((visibility - 1.0) / max(visibility, 0.02)) : visibility;
}
`;var Tv=`// The fragment stage: the standard colour, and a main that calls vw_main and finishes each pass.

uniform vec4 vw_clipPlanes[VW_MAX_PLANES];
uniform vec2 vw_edgeLift;  // the scale and the step in z by which edges have been lifted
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
  N = vw_applyNormalMap(N, VW_NORMAL_SLOT, VW_NORMAL_TEXEL.rgb, material.normalScale);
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

#ifdef VW_CLIPPED
// Return whether a clipping plane cuts this fragment away. It takes derivatives.
bool vw_isClipped(int flags) {
  vec3 point = vPosition;
  // The lift of the lines on a cut takes them through their plane.
  if ((flags & VW_LINES_ON_CUT) != 0) {
    point = (point - vec3(0.0, 0.0, vw_edgeLift.y)) / vw_edgeLift.x;
  }
  // A discard takes all of a pixel's samples. So that no sample beside a cap shows the solid's
  // inside, an antialiased front keeps each pixel that the plane crosses, and a back loses it.
  // The samples lie within 0.4 of a pixel from its centre.
  float marginInPixels = 0.0;
#if defined(VW_TRIANGLES) && !defined(VW_SHADOW_PASS) && !defined(VW_SURFACE_PASS)
  marginInPixels = vw_stroke.y * (vw_isFrontFacing ? 0.4 : -0.4);
#endif
  bool isClipped = false;
  for (int i = 0; i < VW_MAX_PLANES; i++) {
    float height = dot(vw_clipPlanes[i], vec4(point, 1.0));
    isClipped = height + marginInPixels * fwidth(height) < 0.0 || isClipped;
  }
  return isClipped;
}
#endif

// Discard a fragment that is outside a round point or line end. Otherwise return how much of its
// pixel it covers.
float vw_coverage() {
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
#ifdef VW_CLIPPED
  bool isClipped = vw_isClipped(flags);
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
#ifdef VW_CLIPPED
  if (isClipped) discard;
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
#ifdef VW_REFRACTS
  vec4 behind = vw_lightBehind;
#else
  vec4 behind = texelFetch(vw_behind, ivec2(gl_FragCoord.xy), 0);
  behind.rgb = vw_srgbToLinear(behind.rgb);
#endif
  vec3 rgb = vw_linearToSrgb(vw_srgbToLinear(fragColor.rgb) + vw_transmittance * behind.rgb);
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
`;var Ev=`// The layers that glTF's extensions add to a physical material, as in pipeline/layers.py.
#ifdef VW_EXTENDED
// These are the EXTENSION_COLUMNS of the one material that the draw call has.
uniform struct vw_Extensions {
  float ior, thickness, attenuationDistance, dispersion;
  vec3 attenuationColor, sheenColor;
  float clearcoat, clearcoatRoughness, clearcoatNormalScale, sheenRoughness;
  float anisotropy, anisotropyRotation;
  float iridescence, iridescenceIor, iridescenceThickness, iridescenceThicknessMin;
} vw_extensions;

#define VW_DEFAULT_F0 0.04

vec3 vw_reflectanceHeadOn(vec3 ior, float outsideIor) {
  vec3 ratio = (ior - outsideIor) / (ior + outsideIor);
  return ratio * ratio;
}
#endif

float vw_schlickWeight(float cosine) {
  return pow(max(1.0 - abs(cosine), 1e-6), 5.0);
}

#ifdef VW_ANISOTROPY
// Return GGX's distribution times Smith's visibility, for alphas along a stretch and across it.
// The unit vectors are in the surface's frame: x is along the stretch, and z is the normal.
float vw_anisotropicMicrofacets(vec3 H, vec3 L, vec3 V, vec2 alphas) {
  vec3 stretch = vec3(alphas, 1.0);
  float stretched = dot(H / stretch, H / stretch);
  float masking = (abs(L.z) + length(L * stretch)) * (abs(V.z) + length(V * stretch));
  return 1.0 / (VW_PI * alphas.x * alphas.y * stretched * stretched * masking + 1e-30);
}
#endif

#ifdef VW_SHEEN
// Return Smith's lambda for sheen, by Estevez and Kulla's fit.
float vw_sheenLambda(float cosine, float alpha) {
  float t = (1.0 - alpha) * (1.0 - alpha);
  vec3 abc = mix(vec3(21.5473, 3.82987, 0.19823), vec3(25.3245, 3.32435, 0.16801), t);
  vec2 de = mix(vec2(-1.97760, -4.32054), vec2(-1.27393, -4.85967), t);
  vec2 x = vec2(max(min(cosine, 1.0 - cosine), 1e-20), 0.5);
  vec2 curve = abc.x / (1.0 + abc.y * pow(x, abc.zz)) + de.x * x + de.y;
  return exp(cosine < 0.5 ? curve.x : 2.0 * curve.y - curve.x);
}

// Return the BRDF of white sheen: the Charlie distribution of fibres times their visibility.
float vw_sheenLobe(float NdotL, float NdotV, float NdotH, float roughness) {
  float alpha = roughness * roughness, sineSquared = max(1.0 - NdotH * NdotH, 1e-20);
  float distribution = (2.0 + 1.0 / alpha) * pow(sineSquared, 0.5 / alpha) / (2.0 * VW_PI);
  float shadowing = 1.0 + vw_sheenLambda(NdotL, alpha) + vw_sheenLambda(NdotV, alpha);
  return distribution / max(4.0 * NdotL * NdotV * shadowing, 1.0);
}

// Return the fraction of the light from a direction that white sheen reflects in all.
float vw_sheenAlbedo(float cosine, float roughness) {
  float w = 1.0 / (roughness + 0.3);
  vec3 coefficients = vec3(1.0, w, w * w) * VW_SHEEN_ALBEDO_FIT;
  return exp(min(dot(coefficients, vec3(1.0, cosine, cosine * cosine)), 0.0));
}
#endif

#ifdef VW_IRIDESCENCE
// Return the RGB that the eye sees in a spectrum that is a cosine of the wave number.
vec3 vw_interferenceColor(float pathDifference, vec3 phaseShift) {
  // These Gaussians fit the eye's X, Y and Z responses. X has the fourth as well as the first.
  const vec4 areas = vec4(0.84659, 1.00022, 1.00112, 0.15387);
  const vec4 means = vec4(1.6810e-3, 1.7953e-3, 2.2084e-3, 2.2399e-3);
  const vec4 variances = vec4(4.3278e-9, 9.3046e-9, 6.6121e-9, 4.5282e-9);
  const mat3 xyzToRgb =
    mat3(3.2405, -0.9693, 0.0556, -1.5371, 1.8760, -0.2040, -0.4985, 0.0416, 1.0572);
  float phase = 2.0 * VW_PI * pathDifference;
  vec4 waves = areas * cos(means * phase + phaseShift.xyzx) * exp(-variances * phase * phase);
  return xyzToRgb * vec3(waves.x + waves.w, waves.yz);
}

// Return the reflectance of a film on a base, by Belcour and Barla's model.
vec3 vw_thinFilmReflectance(vec3 baseF0, float thickness, float NdotV) {
  float filmIor = vw_extensions.iridescenceIor;
  float cosineInside = sqrt(max(1.0 - (1.0 - NdotV * NdotV) / (filmIor * filmIor), 0.0));
  vec3 rootF0 = sqrt(min(baseF0, 0.9999)), baseIor = (1.0 + rootF0) / (1.0 - rootF0);
  vec3 top = mix(vw_reflectanceHeadOn(vec3(filmIor), 1.0), vec3(1.0), vw_schlickWeight(NdotV));
  vec3 bottom =
    mix(vw_reflectanceHeadOn(baseIor, filmIor), vec3(1.0), vw_schlickWeight(cosineInside));

  vec3 phaseShift = VW_PI * step(filmIor, baseIor);
  float pathDifference = 2.0 * filmIor * thickness * cosineInside;
  vec3 roundTrip = clamp(top * bottom, 1e-5, 0.9999);
  vec3 fromInside = (1.0 - top) * (1.0 - top) * bottom / (1.0 - roundTrip);

  vec3 reflectance = top + fromInside, amplitude = fromInside - (1.0 - top);
  for (float order = 1.0; order < 2.5; order++) {
    amplitude *= sqrt(roundTrip);
    reflectance += 2.0 * amplitude * vw_interferenceColor(order * pathDifference, order * phaseShift);
  }
  return clamp(reflectance, 0.0, 1.0);
}
#endif
`;var JA=/struct Light \{([^}]*)/,QA=/(\w+) (\w+);/g,eT=/^\w+ \w+\(Light light,.*?^\}$/gms;function Cv(){return[...(JA.exec(Wi)?.[1]??"").matchAll(QA)].map(([,t,i])=>tT(t,i)).join(`
`)}function Rv(n){return n.replace(eT,e=>`${e.replace("Light light","int light").replace(/\blight\.(\w+)/g,(i,r)=>`${Iv(r)}(light)`)}
#ifdef VW_CUSTOM
${e}
#endif`)}function tT(n,e){let t=rn.at[e],i=n.startsWith("vec")?Number(n.slice(-1)):1,r=[];for(let s=t;s<t+i;s++)r.push(`VW_LIGHT_VEC4(${Math.floor(s/4)}).${"xyzw"[s%4]}`);return`${n} ${Iv(e)}(int i) { return ${n}(${r.join(", ")}); }`}function Iv(n){return`vw_light${n[0].toUpperCase()}${n.slice(1)}`}var Pv=`// Reads a material's maps, as render/shading/fragments.py does. shader-source.ts defines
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

// Return the mesh's unit tangent and bitangent, or else those along which some coordinates rise.
// They are those of the front, and are zero where there are none.
mat2x3 vw_tangentFrame(vec3 N, vec2 uv) {
#ifdef VW_TRIANGLES
  vec2 dUVdx = dFdx(uv), dUVdy = dFdy(uv);
  vec3 dPdx = dFdx(vPosition), dPdy = dFdy(vPosition);
  float handedness = sign(dUVdx.s * dUVdy.t - dUVdy.s * dUVdx.t);
  vec3 dPdu = (dPdx * dUVdy.t - dPdy * dUVdx.t) * handedness;
  vec3 dPdv = (dPdy * dUVdx.s - dPdx * dUVdy.s) * handedness;
  dPdu /= max(max(abs(dPdu.x), abs(dPdu.y)), max(abs(dPdu.z), 1e-37));
#ifdef VW_TANGENTS
  if (vw_eyeTangent.xyz != vec3(0.0)) {
    dPdu = vw_eyeTangent.xyz;
    dPdv = cross(vw_isFrontFacing ? N : -N, dPdu) * vw_eyeTangent.w;
  }
#endif
  vec3 tangent = vw_unit(dPdu - N * dot(N, dPdu)), bitangent = cross(N, tangent);
  return mat2x3(tangent, bitangent * sign(dot(bitangent, dPdv)));
#else
  return mat2x3(0.0);
#endif
}

// Return N tilted by the texel of the normal map in a slot.
vec3 vw_applyNormalMap(vec3 N, int slot, vec3 texel, float scale) {
  texel = 2.0 * texel - 1.0;
  vec3 tilt = vw_tangentFrame(N, vw_mapUv(slot)) * texel.xy;
  return vw_unit(tilt * scale * (vw_isFrontFacing ? 1.0 : -1.0) + N * texel.z);
}
`;var Lv=`// Evaluate OpenGL 1.1's lighting equation. A zero normal is unlit.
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
`;var Dv=`// glTF's metallic-roughness model, of which pipeline/physical.py is a version made for reading.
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

// Return GGX's distribution times Smith's visibility.
float vw_microfacets(vec3 N, vec3 H, float NdotL, float NdotV, float roughness) {
  float alpha = max(roughness * roughness, VW_MIN_GGX_ALPHA), alpha2 = alpha * alpha;
  vec3 NcrossH = cross(N, H);
  float denominator = dot(NcrossH, NcrossH) + alpha2 * dot(N, H) * dot(N, H);
  vec2 cosines = vec2(NdotL, NdotV);
  vec2 masking = cosines + sqrt(alpha2 + (1.0 - alpha2) * cosines * cosines);
  return alpha2 / (VW_PI * denominator * denominator + 1e-30) / (masking.x * masking.y);
}

#ifdef VW_ANISOTROPY
// Return the unit vector in the surface along which highlights are stretched, or zero for none.
vec3 vw_stretchDirection(vec3 N, vec3 unmappedNormal) {
  float angle = radians(vw_extensions.anisotropyRotation);
#ifdef VW_ANISOTROPY_MAP
  vec2 turn = 2.0 * VW_ANISOTROPY_TEXEL.rg - 1.0;
  angle += atan(turn.y, turn.x);
#endif
  vec3 direction = vw_tangentFrame(unmappedNormal, vUv) * vec2(cos(angle), sin(angle));
  return vw_unit(direction - N * dot(N, direction));
}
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
  vec3 mirrorNormal = N;

  // Set up the layers that the material has.
#ifdef VW_EXTENDED
  f0 = min(f0 * vw_reflectanceHeadOn(vec3(vw_extensions.ior), 1.0) / VW_DEFAULT_F0, 1.0);
#endif
#ifdef VW_ANISOTROPY
  vec3 stretch = vw_stretchDirection(N, unmappedNormal), groove = cross(N, stretch);
  bool isStretched = stretch != vec3(0.0);
  float anisotropy = isStretched ? vw_extensions.anisotropy * VW_ANISOTROPY_TEXEL.b : 0.0;
  float alpha = max(roughness * roughness, VW_MIN_GGX_ALPHA);
  vec2 alphas = vec2(mix(alpha, 1.0, anisotropy * anisotropy), alpha);
  mat3 frame = mat3(stretch, groove, N);
  float straightness = pow(max(1.0 - anisotropy * (1.0 - roughness), 1e-6), 4.0);
  mirrorNormal = vw_unit(mix(V - groove * dot(groove, V), N, straightness));
#endif
#ifdef VW_IRIDESCENCE
  float filmThickness = mix(vw_extensions.iridescenceThicknessMin,
    vw_extensions.iridescenceThickness, VW_IRIDESCENCE_THICKNESS_TEXEL.g);
  float iridescence = vw_extensions.iridescence * VW_IRIDESCENCE_TEXEL.r * sign(filmThickness);
  vec3 filmOnDielectric = vw_thinFilmReflectance(f0 * specularStrength, filmThickness, NdotV);
  vec3 filmOnMetal = vw_thinFilmReflectance(base, filmThickness, NdotV);
#define VW_WITH_FILM(bare, film) mix(bare, film, iridescence)
#else
#define VW_WITH_FILM(bare, film) (bare)
#endif
#ifdef VW_SHEEN
  vec3 sheenColor = vw_srgbToLinear(vw_extensions.sheenColor) * VW_LINEAR_RGB(VW_SHEEN_COLOR_TEXEL);
  float sheenRoughness =
    max(vw_extensions.sheenRoughness * VW_SHEEN_ROUGHNESS_TEXEL.a, VW_MIN_SHEEN_ROUGHNESS);
#endif
#ifdef VW_CLEARCOAT
  vec3 coatNormal = unmappedNormal;
#if defined(VW_CLEARCOAT_NORMAL_MAP) && defined(VW_TRIANGLES)
  coatNormal = vw_applyNormalMap(coatNormal, VW_CLEARCOAT_NORMAL_SLOT,
    VW_CLEARCOAT_NORMAL_TEXEL.rgb, vw_extensions.clearcoatNormalScale);
#endif
  float coatNdotV = clamp(dot(coatNormal, V), 1e-4, 1.0);
  float coatRoughness = vw_extensions.clearcoatRoughness * VW_CLEARCOAT_ROUGHNESS_TEXEL.g;
  float coatReflectance = vw_extensions.clearcoat * VW_CLEARCOAT_TEXEL.r
    * mix(VW_DEFAULT_F0, 1.0, vw_schlickWeight(coatNdotV));
  vec3 coatLight = vec3(0.0);
#endif

  for (int i = 0; i < MAX_LIGHTS; i++) {
    if (i >= vw_lightCount || !vw_isInScope(i, vw_item.y)) continue;
    vec3 L = toLight(i, point), H = vw_unit(L + V);
    float strength = reach(i, point), NdotL = max(dot(N, L), 0.0);
    if (vw_lightEquation(i) != VW_EQUATION_X3D) {
      ambient += vw_srgbToLinear(vw_lightAmbient(i)) * strength;
    }
    vec3 radiance = vw_lightRadiance(i) * strength * unshadowed(i, point, unmappedNormal);

    float lobe = vw_microfacets(N, H, NdotL, NdotV, roughness);
#ifdef VW_ANISOTROPY
    if (isStretched) {
      lobe = vw_anisotropicMicrofacets(H * frame, L * frame, vec3((V * frame).xy, NdotV), alphas);
    }
#endif
    float fresnel = vw_schlickWeight(dot(V, H));
    vec3 dielectric = VW_WITH_FILM(mix(f0, vec3(1.0), fresnel) * specularStrength, filmOnDielectric);
    vec3 metal = VW_WITH_FILM(mix(base, vec3(1.0), fresnel), filmOnMetal);
    vec3 brdf = albedo * (1.0 - vw_maxComponent(dielectric)) / VW_PI
      + lobe * mix(dielectric, metal, metallic);
#ifdef VW_SHEEN
    brdf *= 1.0 - vw_maxComponent(sheenColor) * vw_sheenAlbedo(min(NdotL, NdotV), sheenRoughness);
    brdf += sheenColor * vw_sheenLobe(NdotL, NdotV, dot(N, H), sheenRoughness);
#endif
    color += brdf * radiance * NdotL;
#ifdef VW_CLEARCOAT
    float coatNdotL = max(dot(coatNormal, L), 0.0);
    coatLight +=
      vw_microfacets(coatNormal, H, coatNdotL, coatNdotV, coatRoughness) * radiance * coatNdotL;
#endif
  }

  // Add the ambient light and the environment.
  vec3 dielectric =
    VW_WITH_FILM(vw_splitSum(f0, NdotV, roughness) * specularStrength, filmOnDielectric);
  vec3 metal = VW_WITH_FILM(vw_splitSum(base, NdotV, roughness), filmOnMetal);
  vec3 radiance = ambient, irradiance = ambient;
#ifdef VW_ENVIRONMENT
  radiance += vw_sampleEnvironment(reflect(-V, mirrorNormal), roughness);
  irradiance += vw_sampleLevel(VW_LEVELS - 1, vw_panoramaUv(N));
#endif
  float refracted = 1.0 - vw_maxComponent(dielectric);
  vec3 indirect = albedo * refracted * irradiance + mix(dielectric, metal, metallic) * radiance;
  transmittance = base * (1.0 - metallic) * transmission * refracted;
#ifdef VW_SHEEN
  vec3 sheen = sheenColor * vw_sheenAlbedo(NdotV, sheenRoughness);
  indirect = indirect * (1.0 - vw_maxComponent(sheen)) + sheen * irradiance;
  transmittance *= 1.0 - vw_maxComponent(sheen);
#endif
  color += occlusion * indirect;
#ifdef VW_CLEARCOAT
  coatLight += occlusion * ambient;
#ifdef VW_ENVIRONMENT
  coatLight += occlusion * vw_sampleEnvironment(reflect(-V, coatNormal), coatRoughness);
#endif
  color = mix(color, coatLight, coatReflectance);
  transmittance *= 1.0 - coatReflectance;
#endif

#if defined(VW_GLASS) && defined(VW_EXTENDED)
  float pathLength = vw_extensions.thickness * VW_THICKNESS_TEXEL.g * vw_modelScale;
  vec3 attenuationColor = max(vw_srgbToLinear(vw_extensions.attenuationColor), 1e-30);
  transmittance *= pow(attenuationColor, vec3(pathLength / vw_extensions.attenuationDistance));
#ifdef VW_REFRACTS
  vw_refract(point, N, V, pathLength, roughness);
#endif
#endif
  color = vw_linearToSrgb(vw_toneMap(color * vw_exposure));
#ifdef VW_STUDIO
  color *= VW_STUDIO_CEILING;
#endif
  return color;
}
#endif
`;var Nv=`// The main of the vertex stage, for a plain vertex, or for a corner of a line's or a point's quad.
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
#define VW_ATTRIBUTE_TANGENT 6
#define VW_ATTRIBUTE_SLOT 7

in ivec2 vw_ends;  // this corner's vertex, and the one at the other end
uniform highp sampler2D vw_vertices;
uniform int vw_attributeStarts[8];  // the first texel of each attribute in vw_vertices, or -1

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
#ifdef VW_TANGENTS
in vec4 vw_tangent;
#endif
in float vw_slot;  // which of a merged geometry's meshes or copies this vertex belongs to

void main() {
  position = vw_position;
  normal = vw_normal;
  uv = vw_uv;
  color = vw_color;
  vw_secondUv = vw_uv2;
#ifdef VW_TANGENTS
  vw_meshTangent = vw_tangent;
#endif
#ifdef VW_CUSTOM
  vw_vertexIndex = gl_VertexID;
#endif
  vw_shadeVertex(int(vw_slot));
  gl_PointSize += vw_stroke.y;
}
#endif
`;var Ov=`// What is seen through glass that bends or blurs, as in render/shading/refraction.py.
#ifdef VW_REFRACTS
// The picture without such glass is centred in this square, in premultiplied linear light.
uniform mediump sampler2D vw_backdrop;
// The scale and the offset from normalised device coordinates to those of the backdrop.
uniform vec4 vw_ndcToBackdrop;

// The colour that the refracted ray finds behind this fragment.
vec4 vw_lightBehind = vec4(0.0);

// Return the backdrop's colour where a ray that Snell's law has bent leaves the glass.
vec4 vw_followRay(vec3 point, vec3 N, vec3 V, float ior, float pathLength, float roughness) {
  vec4 clip = projectionMatrix * vec4(point + refract(-V, N, 1.0 / ior) * pathLength, 1.0);
  vec2 uv = clip.xy / max(clip.w, 1e-20) * vw_ndcToBackdrop.xy + vw_ndcToBackdrop.zw;
  float side = float(textureSize(vw_backdrop, 0).x);
  float smoothness = 1.0 - roughness * min(2.0 * ior - 2.0, 1.0);
  float level = max(log2(side) - VW_GLASS_BLUR_OCTAVES * smoothness, 0.0);
  // Four taps hide the blocks of a coarse level.
  vec2 tap = vec2(0.5, -0.5) * (exp2(level) - 1.0) / side;
  return (textureLod(vw_backdrop, uv + tap.xx, level) + textureLod(vw_backdrop, uv + tap.xy, level)
    + textureLod(vw_backdrop, uv + tap.yx, level) + textureLod(vw_backdrop, uv + tap.yy, level))
    / 4.0;
}

// Set vw_lightBehind.
void vw_refract(vec3 point, vec3 N, vec3 V, float pathLength, float roughness) {
  float ior = vw_extensions.ior;
  vw_lightBehind = vw_followRay(point, N, V, ior, pathLength, roughness);
#ifdef VW_DISPERSION
  float spread = (ior - 1.0) * VW_GLASS_DISPERSION_SPREAD * vw_extensions.dispersion;
  vw_lightBehind.r = vw_followRay(point, N, V, max(ior - spread, 1.0), pathLength, roughness).r;
  vw_lightBehind.b = vw_followRay(point, N, V, ior + spread, pathLength, roughness).b;
#endif
}
#endif
`;var Fv=`// Reads the shadow maps, as render/passes/shadow.py reads its own.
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
`;var Bd=16,wi={CULL_BACK:1,CULL_FRONT:2,MIRRORED:4,VERTEX_COLORS:8,SCALARS:16,UNCOLORED:32,LINES_ON_CUT:64};function Uv(n,e,t){e.forEach((i,r)=>{let s=r*Bd;Bi(i.modelView,n,s);let o=lT(n,s),a=s+12;n[a]=i.shape.material,n[a+1]=cT(i,t),n[a+2]=i.placement.index,n[a+3]=i.placement.visible&&o>0?1/o:0})}function lT(n,e){let t=0;for(let i=e;i<e+12;i+=4)for(let r=0;r<3;r++)t=Math.max(t,Math.abs(n[i+r]));return t}function cT(n,{materials:e}){let{culledSide:t,coloring:i,modelView:r,meshData:s}=n,o=s.attributes.color!==void 0&&t!=="front",a=0;t==="back"&&(a|=wi.CULL_BACK),t==="front"&&(a|=wi.CULL_FRONT),r.determinant()<0&&(a|=wi.MIRRORED),(o||wc(n)!==zi.NONE)&&(a|=wi.VERTEX_COLORS),n.isEdges&&n.cut&&(a|=wi.LINES_ON_CUT),i&&(a|=wi.SCALARS);let l=n.shape.material*Gn.width;return e.numbers[l+Gn.at.isUncolored]>0&&(a|=wi.UNCOLORED),a}var kd=`// Points that are drawn as spheres: each is a quad that faces the eye, whose fragments cast rays.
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
`;var Vv=`// How the studio look lights a Material, as in render/shading/studio.py.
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
`;var Bv=`// The work that is done for each vertex. primitives.glsl sets these inputs and calls
// vw_shadeVertex.
vec3 position, normal;
vec2 uv;
vec4 color;
vec4 vw_meshTangent = vec4(0.0);

uniform int vw_firstSlot;  // the index in vw_slots of the record of this draw call's first item
uniform int vw_firstInstance;  // WebGL counts from 0 in each part of a call that is split
// One WebGL instance may draw several items, or several copies of an instanced shape. This has how
// many there are, how many are in each WebGL instance, and instancing.ts's \`CopyColor\`.
uniform ivec3 vw_copies;

#ifdef VW_COPIES
uniform highp sampler2D vw_copyTexels;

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
  vw_meshTangent.xyz = n * vw_meshTangent.xyz;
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
  int index = (vw_firstInstance + gl_InstanceID) * vw_copies.y + member;
  int lastIndex = vw_copies.x - 1;
#ifdef VW_COPIES
  int slot = vw_firstSlot;
#else
  int slot = vw_firstSlot + min(index, lastIndex);
#endif
  vec4 properties = vw_slotTexel(slot, 3);  // the material's row, flags, placement, and 1 / scale
#ifdef VW_COPIES
  bool isMirrored = vw_placeCopy(min(index, lastIndex));
  if (isMirrored) properties.y = float(int(properties.y) ^ VW_MIRRORED);
#endif
  if (index > lastIndex) properties.w = 0.0;  // The last instance's spare meshes are hidden.
  int row = int(properties.x), flags = int(properties.y);
  vw_loadMatrices(slot);
  vw_item = vec4(properties.yz, slot, row);
  vObjectPosition = position;
  vPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
  vNormal = vw_unit(normalMatrix * normal);
  vUv = uv;
#ifdef VW_TANGENTS
  vw_eyeTangent = vec4(vw_unit(mat3(modelViewMatrix) * vw_meshTangent.xyz * properties.w),
    (flags & VW_MIRRORED) != 0 ? -vw_meshTangent.w : vw_meshTangent.w);
#endif
#if defined(VW_GLASS) && defined(VW_EXTENDED)
  mat3 linear = mat3(modelViewMatrix);
  vw_modelScale = (length(linear[0]) + length(linear[1]) + length(linear[2])) / 3.0;
#endif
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
`;var kv=`precision highp float;
precision highp int;`,fT=Rv(`${Av}
${Fv}`.replace("#include lightAccessors",Cv()).replace("#include shared",Mv)),pT=[...Object.entries(wi).map(([n,e])=>`VW_${n} ${e}`),...Object.entries(zi).map(([n,e])=>`VW_COPY_COLOR_${n} ${e}`)],mT={vertex:{wrapper:[Bv,kd,Nv].join(`
`),standardMain:"void vw_main() {}",varying:"out"},fragment:{wrapper:["#define VW_FRAGMENT_STAGE",kd,mc,us,Pv,Ev,Ov,Dv,Tv].join(`
`),standardMain:"void vw_main() { fragColor = standardColor(vPosition, surfaceNormal); }",varying:"in"}},gT=`#define VW_VERTEX
#define vw_main vw_usersMain
flat out float vw_extent;`;function To(n,e,t,i){if(e.boundsPass&&n==="fragment")return[kv,"flat in float vw_extent;",Vd].join(`
`);let{wrapper:r,standardMain:s,varying:o}=mT[n],a=i?.[n]?.replace(/\bgl_PointCoord\b/g,"vw_pointCoord")??s,l=!i&&_T(e),{maps:c={},...h}=l?xT(e):e,u={...h,textured:Object.keys(c).length>0,custom:i!==void 0,setsDepth:/\bgl_FragDepth\b/.test(a)},f=[`MAX_LIGHTS ${t}`,`VW_LOG2_TEXTURE_WIDTH ${ri()}`,`VW_VARYING ${o}`,...Object.entries(u).filter(([,p])=>p).map(([p])=>zv(p)),...pT].map(p=>`#define ${p}`);return f.push(kv,Wi,fT,Vv,Lv),n==="fragment"&&f.push(...vT(c)),f.push(r),e.boundsPass?f.push(gT,a,Vd):f.push(a),f.join(`
`)}function Mc(n){return n==="color"?"map":`vw_${n}Map`}function zv(n){return`VW_${n.replace(/[A-Z]/g,"_$&").toUpperCase()}`}function vT(n){let e=new Set(["color",...Object.values(n)].map(Mc)),t=ai.flatMap((i,r)=>{let s=zv(i);return n[i]?[`#define ${s}_MAP`,`#define ${s}_TEXEL texture(${Mc(n[i])}, vw_mapUv(${r}))`]:[`#define ${s}_TEXEL vec4(1.0)`]});return[`uniform sampler2D ${[...e].join()};`,...t]}function _T(n){let{shadowPass:e,countPass:t,peelPass:i,pickPass:r,surfacePass:s}=n;return!!(e||t||i||r||s)}function xT(n){return{...n,alphaOnly:!0,gouraud:!1,physical:!1,glass:!1,tangents:!1,extended:!1,clearcoat:!1,sheen:!1,iridescence:!1,anisotropy:!1,refracts:!1,dispersion:!1,studio:!1,shadows:!1,fog:!1,environment:!1,onlyDistantLights:!1,maps:Object.fromEntries(Object.entries(n.maps??{}).filter(([e])=>e==="color"||e==="opacity"))}}var Eo=new en(new Uint8Array(4).fill(255));Eo.needsUpdate=!0;var Wv={repeat:Ur,clamp:yn,mirror:Vr},Ac=class extends si{problems=new Set;sweep(){this.problems.clear(),super.sweep()}forImage(e,{wrapU:t,wrapV:i,nearest:r},s=!1){if(e.fullSize&&e.bitmap){let{width:o,height:a}=e.bitmap;this.problems.add(xo("A texture",e.fullSize,[o,a]))}return this.get([e.id,t,i,r,s].join(),()=>{let o=new Bt(e.bitmap);return o.wrapS=Wv[t],o.wrapT=Wv[i],o.flipY=!1,r&&(o.minFilter=rt,o.magFilter=rt),s&&(o.internalFormat="SRGB8_ALPHA8"),o.needsUpdate=!0,o})}forTable(e,t){let[i,r]=t.map(o=>Math.min(o,ft.textureSize)),s=i===t[0]&&r===t[1];return s||this.problems.add(xo("A shader's table",t,[i,r])),this.get(e.id,()=>{let o=e.asArray(Float32Array),a=s?o:yT(o,t,[i,r]),l=new en(a,i,r,ti,bt);return l.needsUpdate=!0,l})}forHalfFloats({id:e,bytes:t}){return this.get(e,()=>{let i=new Uint16Array(t.buffer,t.byteOffset,t.length/2),r=1<<ri(),s=Math.floor(i.length/4/r),o=new en(i,r,s,Nt,Zt);return o.needsUpdate=!0,o})}};function yT(n,[e,t],[i,r]){let s=new Float32Array(i*r);for(let o=0;o<r;o++){let a=Math.floor((o+.5)*t/r)*e;for(let l=0;l<i;l++)s[o*i+l]=n[a+Math.floor((l+.5)*e/i)]}return s}var wT=16,Gv=8,Hv={blending:jn,blendSrc:Mn,blendDst:Mn},zd=class extends Fn{dispose(){}},Tc=class{constructor(e,t){this.userShaders=e;this.drawList=t}userShaders;drawList;textures=new Ac;frameMaterials=new si;pickMaterials=new si;sharedUniforms={};setSharedUniforms(e){for(let[t,i]of Object.entries(e))this.sharedUniforms[t]??={value:i},this.sharedUniforms[t].value=i}get(e,t,i){let r={...e.variant,...i},s=this.userShaders.lastCompiled(e.shader),o=r.pickPass?this.pickMaterials:this.frameMaterials,a=JSON.stringify(i),l=`${e.key} ${t} ${a} ${s?.serial}`,c=o.get(l,()=>this.create(r,t,s));r.pickPass&&o.sweepIfOver(wT);let h=!!r.physical&&!s;this.bindMaps(c,e,h);for(let[u,d]of Object.entries(s?.uniforms??{}))c.uniforms[u]={value:this.uniformValue(d)};return c}sweep(){this.frameMaterials.sweep(),this.textures.sweep()}dispose(){for(let e of[this.frameMaterials,this.pickMaterials,this.textures])e.dispose()}create(e,t,i){let r={glslVersion:"300 es",vertexShader:To("vertex",e,t,i),fragmentShader:To("fragment",e,t,i),uniforms:{...this.sharedUniforms},side:tn,...bT(e)};return i?new Fn(r):new zd(r)}bindMaps(e,t,i){let r=new Float32Array(Gv*ai.length);e.uniforms.vw_mapRows={value:r},ai.forEach((s,o)=>{let a=t.maps[o],l=i&&Fd(s),c=a?this.textures.forImage(a.image,a,l):Eo;if(e.uniforms[Mc(s)]={value:c},!a)return;let h=Qf.indexOf(a.coordinates),u=Number(a.image.isTranslucent);r.set([...a.toU,h,...a.toV,u],Gv*o)})}uniformValue(e){if(e===null||typeof e=="number"||Array.isArray(e))return e;if("elements"in e)return e.elements.map(i=>this.uniformValue(i));if("fields"in e){let i=Object.entries(e.fields);return Object.fromEntries(i.map(([r,s])=>[r,this.uniformValue(s)]))}if("image"in e){let i=this.drawList.resource(e.image);return i?this.textures.forImage(i,e):Eo}let t=this.drawList.resource(e.table);return t?this.textures.forTable(t,e.size):Eo}};function bT(n){return n.countPass?{...Hv,depthTest:!1}:n.peelPass||n.shadowPass?{colorWrite:!1}:n.pickPass||n.surfacePass?{}:n.blendPass?{transparent:!0,depthWrite:!1}:n.points?{...Hv,alphaToCoverage:!0,blendDst:Jn,blendEquationAlpha:al}:{}}var bi={triangles:1,lines:2,points:4,splats:12},ST=2,qv=256;function Yv({items:n,splats:e}){let t=0;for(let i of n)i.placement.visible&&(t+=Wd(i));for(let i of e)i.placement.visible&&(t+=bi.splats*i.count);return t}var Ec=class{constructor(e){this.jobs=e}jobs;levels=new WeakMap;derived=new WeakMap;get isWaitingForWorker(){return this.jobs.isWaiting}prepare(e){return this.jobs.round(!0,()=>{for(let t of e)t.cut||t.meshData.opposites||(this.prepareLevels(t,"triangles"),this.prepareLevels(t,"lines"))})}coarseItems(e,t){let r=e.reduce((s,o)=>s+Wd(o),0)/4**t/(2*e.length);return e.flatMap(s=>{let o=Math.min(Math.floor(bo(Wd(s),r)),t);return!(o>0)||s.cut||!MT(s)?[s]:s.meshData.opposites?[]:Vn.filter(l=>s.meshData.indices[l].length).map(l=>this.coarseItem(s,l,o))})}dispose(){this.jobs.dispose()}prepareLevels(e,t){let i=Xv(e,t),r=i.length/Bn[t];if(wo(r)===0||this.levels.has(i))return;let s=this.jobs.resultOf(i,r,{name:"simplify",args:[e.meshData.attributes.position,i,Bn[t]]});s&&this.levels.set(i,s)}coarseItem(e,t,i){let{meshData:r,shape:s}=e,o=Xv(e,t),a=Math.min(i,wo(o.length/Bn[t])),l=this.cached(r,`${t} ${a}`,()=>AT(r,t,this.levelOf(o,t,a))),c=t==="points"&&a>0?ST:1,{pointSize:h,pointRadius:u}=s;return{...e,...this.fewerCopies(e,4**(i-a)),shape:{...s,pointSize:c*h,pointRadius:c*u},meshData:l.meshData,source:{item:e,vertices:l.vertices}}}levelOf(e,t,i){if(i!==0)return t==="points"?lv(e,i):this.levels.get(e)?.[i-1]}fewerCopies({instances:e,coloring:t},i){let r=Math.min(i,Math.floor((e?.count??0)/qv));if(!e||r<=1)return{};let s=dr(e.count,r),o=this.cached(e,`${r}`,()=>({...e,id:vt(),count:s.length,matrices:jt(e.matrices,s,12),colors:e.colors&&jt(e.colors,s,4)}));if(t?.per!=="copy")return{instances:o};let a=jt(t.values,s,1);return{instances:o,coloring:{...t,values:a}}}cached(e,t,i){let r=this.derived.get(e)??new Map;return this.derived.set(e,r),r.has(t)||r.set(t,i()),r.get(t)}};function Xv(n,e){let{meshData:t,unstyled:i,coloring:r}=n,s=t.indices[e],o=i.indices[e];return!t.isDeforming||e==="points"||s===o?s:e==="triangles"&&s.length>0&&r?.per!=="face"?o:st}function MT({meshData:n,instances:e}){let t=i=>wo(n.indices[i].length/Bn[i])>0;return Vn.some(t)||(e?.count??0)>qv}function Wd({meshData:n,instances:e}){let t=0;for(let i of Vn)t+=bi[i]*n.indices[i].length/Bn[i];return t*(e?.count??1)}function AT(n,e,t){let i={triangles:st,lines:st,points:st};i[e]=t?.indices??n.indices[e];let r={...n,id:vt(),indices:i};if(!t)return{meshData:r};let s={...n.attributes};for(let a of Object.keys(s)){let l=s[a],c=a==="position"?t.anchors:t.vertices;l&&(s[a]=jt(l,c,Tn[a]))}let{vertices:o}=t;return{meshData:{...r,attributes:s,vertexCount:o.length},vertices:o}}var TT=[...Object.keys(Tn),"slot"],ET=["normal","uv"],CT=[0,1,2,0,2,3],Cc=class extends or{vertexTexture=new Gt;attributeStarts=[];constructor(e,t,i){super(),this.boundingSphere=new kt;let r=e.length>1||e[0].vertexCount<=Nd&&!i,{attributes:s,indices:o,opposites:a}=r?LT(e,t,i?[]:ET):PT(e[0],t);if(i){this.packVertices(s),this.buildQuads(t==="points"?IT(o):o),a&&this.setAttribute("vw_opposites",RT(a));return}for(let{name:l,size:c,values:h}of s)this.setAttribute(`vw_${l}`,new wt(h,c));this.setIndex(new wt(o,1))}dispose(){this.vertexTexture.dispose(),super.dispose()}packVertices(e){let t=e[0].values.length/3,i=this.vertexTexture.allocate(4*t*e.length);e.forEach(({size:r,values:s},o)=>{for(let a=0;a<t;a++){let l=o*t+a;for(let c=0;c<r;c++)i[4*l+c]=s[r*a+c]}});for(let r of TT){let s=e.findIndex(o=>o.name===r);this.attributeStarts.push(s<0?-1:s*t)}}buildQuads(e){let t=e.length/2,i=new Int32Array(8*t),r=new Uint32Array(6*t);for(let s=0;s<t;s++){for(let o=0;o<4;o++){let a=o<2?0:1;i[8*s+2*o]=e[2*s+a],i[8*s+2*o+1]=e[2*s+1-a]}for(let o=0;o<6;o++)r[6*s+o]=4*s+CT[o]}this.setAttribute("vw_ends",new wt(i,2)),this.setIndex(new wt(r,1))}};function RT(n){let e=new Int32Array(4*n.length);for(let t=0;t<e.length;t++)e[t]=n[2*(t>>3)+(t&1)];return new wt(e,2)}function IT(n){return new Uint32Array(2*n.length).map((e,t)=>n[t>>1])}function PT(n,e){let t=[];for(let[i,r]of Object.entries(Tn)){let s=n.attributes[i];s&&t.push({name:i,size:r,values:s})}return{attributes:t,indices:n.indices[e],opposites:n.opposites}}function LT(n,e,t){let i=[],r=0,s=0;for(let u of n)i.push(r),r+=u.vertexCount,s+=u.indices[e].length;let o=[];for(let[u,d]of Object.entries(Tn)){let f=n.map(v=>v.attributes[u]);if(!f.some(Boolean)&&!t.includes(u))continue;let p=new Float32Array(r*d);for(let[v,m]of f.entries())m&&p.set(m,i[v]*d);o.push({name:u,size:d,values:p})}let a=new Float32Array(r),l=new Uint32Array(s),c=n[0].opposites&&new Uint32Array(s),h=0;return n.forEach((u,d)=>{let f=i[d];a.fill(d,f,f+u.vertexCount),c&&u.opposites&&c.set(u.opposites.map(p=>f+p),h);for(let p of u.indices[e])l[h++]=f+p}),o.push({name:"slot",size:1,values:a}),{attributes:o,indices:l,opposites:c}}var Gd=4*Gn.vec4s;function Hd(n,e){let t=e*Gn.width;return n.materials.numbers.subarray(t,t+Gd)}var Rc=class{constructor(e,t){this.materials=e;this.drawList=t}materials;drawList;slotTexture=new Gt;materialTexture=new Gt;lightTexture=new Gt;get fitsOnCard(){return this.slotTexture.fitsOnCard&&this.materialTexture.fitsOnCard}uploadSlots(e){let t=e.flatMap(s=>s.items);Uv(this.slotTexture.allocate(Bd*t.length),t,this.drawList),this.materials.setSharedUniforms({vw_slots:this.slotTexture.texture});let i=new Map,r=0;for(let s of e)i.set(s,r),r+=s.items.length;return i}uploadMaterials(){let{count:e}=this.drawList.materials,t=this.materialTexture.allocate(Gd*e);for(let i=0;i<e;i++)t.set(Hd(this.drawList,i),i*Gd);this.materials.setSharedUniforms({vw_materials:this.materialTexture.texture})}uploadLighting(e,t,i){let{fog:r,environment:s}=e,o=uv(this.drawList,e,t.view,i);this.lightTexture.allocate(Mo*i).set(o);let a=s&&this.drawList.resource(s.texels);this.materials.setSharedUniforms({vw_clipPlanes:Xd(t),vw_edgeLift:[t.edgeLift.elements[10],t.edgeLift.elements[14]],vw_lights:o,vw_lightTexels:this.lightTexture.texture,vw_lightCount:e.activeLights.length,vw_localViewer:e.localViewer,vw_orthographic:t.orthographic,vw_environment:a&&this.materials.textures.forHalfFloats(a),vw_levels:s?DT(s.widths):void 0,vw_exposure:e.exposure,vw_toneMapping:ep.indexOf(e.toneMapping),vw_fog:r&&[...r.color.slice(0,3),mr(r)],sceneAmbient:e.ambient.slice(0,3)})}dispose(){this.slotTexture.dispose(),this.materialTexture.dispose(),this.lightTexture.dispose()}};function Xd(n){let e=new Float32Array(4*jf);return e.set(n.clipPlanes.flatMap(t=>t.toArray())),e}function DT(n){let e=[],t=0;for(let i of n)e.push(t,i),t+=i*i/2;return e}function mr(n){return n?(n.falloff==="linear"?1:-1)/n.distance:0}function $v(n,e){let t=4*e,{source:i}=n,r=NT(i?.item??n,t),s=i?.vertices?jt(r,i.vertices,t):r,o=new Gt;return o.allocate(s.length).set(s),o}function NT(n,e){let{shaderAttributes:t,uncolored:i,meshData:r}=n,s=new Float32Array(e*r.vertexCount);t&&s.set(t.asArray(Float32Array).slice(0,s.length));for(let{copiedFrom:o,vertexCount:a}of new Set([i,r])){let l=a-o.length;for(let c=0;c<o.length;c++){let h=e*o[c];s.copyWithin(e*(l+c),h,h+e)}}return s}var Kv=1<<23,Co=new Un("void main() {}");Co.geometry.setDrawRange(0,0);Co.material.colorWrite=!1;function*jv(n,e){let t=new Set(e.map(i=>i.geometry));for(let{attributes:i,index:r}of t){for(let s of Object.values(i))s.array.byteLength<Kv||(Zv(n,Co.geometry.setAttribute("carried",s)),yield);!r||r.array.byteLength<Kv||(Zv(n,Co.geometry.setIndex(r)),yield)}}function Zv(n,e){n.render([Co],new Dt,n.targets.count),e.deleteAttribute("carried").setIndex(null)}var Ro=32768,OT=80,FT=2;function Pc(n,e){n.userData.cost=e}function Io(n,e){let t=Math.max(Math.floor(e),1),i=[];for(let r=0;r<n;r+=t)i.push([r,Math.min(t,n-r)]);return i}function Jv(n){for(;;){let e=n.next();if(e.done)return e.value}}var Ic=class{constructor(e){this.context=e}context;costPerMs;maxCost=Ro;spentCost=0;*render(e,t,i,r){yield*jv(this.context,e);let s=0;do{let o=s;for(;s<e.length&&this.spentCost<this.maxCost;)this.spentCost+=e[s++].userData.cost??0;this.context.render(e.slice(o,s),t,i,o?void 0:r),yield}while(s<e.length)}async run(e,t){for(;!t.aborted;){let i=performance.now();this.spentCost=0;let r=e.next();if(r.done)return r.value;await this.context.finish(),!(this.spentCost<this.maxCost)&&(this.costPerMs=this.spentCost/(performance.now()-i),this.maxCost=Math.min(this.costPerMs*OT,FT*this.spentCost))}}};var VT=8,BT={triangles:Lt,lines:Hs,points:rr},Lc=class{geometries=new si;floatTextures=new si},Dc=class{constructor(e,t){this.materials=e;this.drawList=t}materials;drawList;usedMaterials=new Set;problems=new Set;buffers={full:new Lc,coarse:new Lc};build(e,t,i){let{geometryKey:r,drawState:s,meshes:o,items:a}=e,{geometries:l,floatTextures:c}=this.buffers[t.isCoarse?"coarse":"full"];if(!a.length){for(let O of[!1,!0])l.retain(`${r} ${O}`);return[]}let{primitive:h}=s,u=h==="points"?2*.7072:1,d=Math.max(s.width*t.pixelRatio,u),f=this.needsRibbons(e,d,t.near),p=l.get(`${r} ${f}`,()=>new Cc(o,h,f)),[v]=a,m=this.materials.userShaders.lastCompiled(s.shader)?.attributes??0,g=kT(v,c),x=zT(v,m,c);if(!(this.fitsOrReport(p.vertexTexture,"lines or points")&&this.fitsOrReport(g,"copies")&&this.fitsOrReport(x,"vertices with data")))return[];s.leftOutMaps.length&&this.problems.add(bv(s.leftOutMaps));let w=v.instances?.count??a.length,E={vw_firstSlot:t.firstSlots.get(e),vw_firstInstance:0,vw_sharesMaterial:a.every(({shape:O})=>O.material===v.shape.material),vw_material:Hd(this.drawList,v.shape.material),vw_extensions:s.variant.extended&&this.drawList.materials.get(v.shape.material),vw_stroke:[s.variant.spheres?s.width:d,t.antialias?1:0],vw_vertices:p.vertexTexture.texture,vw_attributeStarts:p.attributeStarts,vw_userAttributes:x?.texture??null,vw_userAttributeSize:[v.meshData.vertexCount,m],vw_copyTexels:g?.texture,vw_copies:[w,o.length,wc(v)]};this.materials.setSharedUniforms(E);let M={...i,ribbons:f},_=this.materials.get(s,t.lightCapacity,M);this.usedMaterials.add(_);let A=f?"triangles":h,N=Math.ceil(w/o.length);return WT(p,A,N,t.maxObjectCost).map(({instances:O,indices:z,cost:D})=>{let V=new BT[A](p,_);return V.frustumCulled=!1,Pc(V,D),V.onBeforeRender=()=>{p.setDrawRange(...z),[E.vw_firstInstance,p.instanceCount]=O,this.materials.setSharedUniforms(E),_.uniformsNeedUpdate=!0},V})}sweep({isCoarse:e}){this.usedMaterials.clear(),this.problems.clear();let{geometries:t,floatTextures:i}=this.buffers[e?"coarse":"full"];for(let r of[t,i,this.materials])r.sweep()}dispose(){for(let{geometries:e,floatTextures:t}of Object.values(this.buffers))e.dispose(),t.dispose();this.materials.dispose()}needsRibbons({drawState:e,items:t},i,r){let{primitive:s,width:o,shader:a}=e;if(s==="triangles")return!1;let{silhouettes:l,spheres:c,sizedPoints:h}=e.variant;return l||c||h?!0:s==="points"?o>VT||i+1>ft.pointSize||this.materials.userShaders.setsPointSize(a):i>1||o>1?!0:a>=0||t.some(({nearestDepth:u})=>u<r)}fitsOrReport(e,t){return!e||e.fitsOnCard?!0:(this.problems.add(os(t)),!1)}};function kT({instances:n,coloring:e},t){if(!n)return;let i=`copies ${n.id} ${e?.key}`;return t.get(i,()=>_v(n,e))}function zT(n,e,t){if(!n.shaderAttributes||e===0)return;let i=`attributes ${n.shaderAttributes.id} ${n.meshData.id}`;return t.get(i,()=>$v(n,e))}function WT(n,e,t,i){let r=n.index?.count??0,s=bi[e]/Bn[e],o=Math.min(iv,Bn[e]*Math.ceil(i/bi[e])),a=Io(r,o);return Io(t,i/(s*r)).flatMap(l=>a.map(c=>({instances:l,indices:c,cost:s*l[1]*c[1]})))}var GT={wrapU:"repeat",wrapV:"clamp",nearest:!1},Nc=class{draw({context:e,drawList:t,lighting:i,materials:r,picture:s,lens:o,eyeToSky:a}){let l=t.resource(i.panorama);if(!l?.bitmap)return;let c=r.textures.forImage(l,GT);s.add([e.skyMesh.withUniforms({map:c,window:o.imagePlane,vw_toSky:a})])}};var HT=new Un(`uniform vec2 stretch;
  void main() {
    color = textureLod(map, 0.5 + 0.5 * ndc * stretch, 0.0);
    vec3 curve = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
    color.rgb = mix(curve, color.rgb / 12.92, step(color.rgb, vec3(0.04045)));
  }`,["stretch"]),Oc=class{target=new et(1,1,{depthBuffer:!1,generateMipmaps:!0,minFilter:xi,internalFormat:"SRGB8_ALPHA8"});capture(e,t,i){let{width:r,height:s}=t,o=Math.max(r,s),a=Math.min(Je.ceilPowerOfTwo(o),ft.pictureSize);this.target.setSize(a,a);let l=[o/r,o/s];e.render([HT.withUniforms({map:t.texture,stretch:l})],new Dt,this.target);let[c,h,u,d]=i,f=c+(u-r)/2,p=(s-d)/2-h,v=[u,d].map(g=>g/2/o),m=[f,p].map(g=>.5+g/o);return{vw_backdrop:this.target.texture,vw_ndcToBackdrop:[...v,...m]}}dispose(){this.target.dispose()}};var XT=32,Qv={software:1e6,hardware:1e8},qd=-1,Fc=class{backdrop=new Oc;*draw(e){let t=e.calls.blend;e.materials.setSharedUniforms({vw_backdrop:null,vw_ndcToBackdrop:[0,0,0,0]}),t.some(({drawState:i})=>i.variant.refracts)&&(yield*this.captureBackdrop(e)),yield*e0(e,t)}dispose(){this.backdrop.dispose()}*captureBackdrop(e){let{context:t,materials:i,picture:r,viewport:s}=e,{target:o}=r;if(!o)return;let a=e.calls.blend.filter(({drawState:c})=>!c.variant.refracts);yield*r.flush();let l=a.length||e.splats?r.save(o):void 0;yield*e0(e,a),i.setSharedUniforms(this.backdrop.capture(t,o,s)),l?.()}};function*e0(n,e){if(!e.length){yield*Yd(n,null,null);return}let t=Math.min(yield*YT(n,e),$T(n,e));yield*qT(n,e,Math.max(t,1))}function*Yd({splats:n,picture:e},t,i){n&&(e.add(n.between(t,i)),yield*e.flush())}function*qT(n,e,t){let{camera:i,materials:r,picture:s}=n,o=e.some(({drawState:{variant:g}})=>g.glass&&!g.refracts),a=!!s.target?.samples,l=a?2:1,h=a&&t>1||n.splats?t:t-1,u=0,d=g=>s.targets.peels[g%(l+1)],f=g=>g>=0&&g<u?d(g).depthTexture:null,p=(g,x=qd,S=qd)=>{let w=g>=0,E=g<t-2;r.setSharedUniforms({vw_previousPeel:f(g),vw_currentPeel:f(x),vw_nextPeel:f(S),vw_bandHasEnds:[Number(w),Number(E)]})};r.setSharedUniforms({vw_endsMidway:a,vw_behind:null}),p(qd);let v=n.buildObjects(e,{banded:!0,peelPass:!0}),m=n.buildObjects(e,{banded:!0,peelPass:!1});for(let g=0;g<t;g++){for(;u<Math.min(g+l,h);)p(u-1),yield*s.render(v,i,s.fit(d(u)),pn),u++;yield*Yd(n,f(g-1),f(g)),o&&s.target&&(yield*s.flush(),r.setSharedUniforms({vw_behind:s.copy(s.target)})),p(g-1,g,g+1),s.add(m),yield*s.flush()}yield*Yd(n,f(t-1),null)}function*YT(n,e){let{context:t,camera:i,picture:r,buildObjects:s}=n,o=r.targets.count,{width:a,height:l}=o;yield*r.render(s(e,{countPass:!0}),i,o,pn);let c=new Uint8Array(4*a*l);return t.renderer.readRenderTargetPixels(o,0,0,a,l,c),c.reduce((h,u)=>Math.max(h,u))}function $T({context:n,splats:e},t){let i=6*(e?.count??0);for(let{drawState:s,meshes:o,items:a}of t){let l=a[0].instances?.count??a.length;i+=o[0].indices[s.primitive].length*l}let r=n.isSoftware?Qv.software:Qv.hardware;return Math.min(Math.floor(r/(i/3)),XT)}var KT=1<<20;function n0(n,e,t){let i=new Rt,r={width:-1,height:0},s=new de,o=new C;for(let c of n){let{box:h,originMatrix:u}=c.instances??c.meshData;s.multiplyMatrices(e,c.placement.world),u&&s.multiply(u);let d=c.shape.pointRadius*c.placement.world.getMaxScaleOnAxis(),f=r0(h).applyMatrix4(s).expandByScalar(d);f.getSize(o);let p=Math.max(o.x,o.z);p>r.width&&Object.assign(r,{width:p,height:o.y}),d?i.union(f):i.containsBox(f)||ZT(i,c,s,f)}i.getSize(o);let a=Math.max(o.x,o.z,o.y/2)/2;if(!(a>0&&a<1/0))return;let l=i.getCenter(new C);return l.y=Math.min(i.min.y,t??1/0),{toGround:e.clone().setPosition(l.negate()),radius:a,hasFloor:r.height<=Wn.maxFloorThickness*r.width}}function i0({radius:n}){let e=n/Wn.gridCells,t=10**Math.floor(Math.log10(e)+1e-6);return t*([5,2].find(i=>i*t<=e*(1+1e-5))??1)}function r0(n){let e=new C().fromArray(n),t=new C().fromArray(n,3);return new Rt(e.clone().sub(t),e.add(t))}function ZT(n,e,t,i){let{instances:r,meshData:s}=e,o=(r?.count??0)*s.vertexCount>KT;if(jT(t)&&(!r||o))n.union(i);else if(!r)t0(n,s,t);else{let a=r0(s.box);for(let l=0;l<r.matrices.length;l+=12){let c=[...r.matrices.subarray(l,l+12),0,0,0,1],h=new de().fromArray(c).transpose().premultiply(t),u=a.clone().applyMatrix4(h);o?n.union(u):n.containsBox(u)||t0(n,s,h)}}}function jT({elements:n}){let e=t=>[0,4,8].filter(i=>n[t+i]).length;return[0,1,2].every(t=>e(t)<=1)}function t0(n,{attributes:e,indices:t},i){let r=new Uint8Array(e.position.length/3),s=new C;for(let o of Vn)for(let a of t[o])r[a]||(r[a]=1,n.expandByPoint(s.fromArray(e.position,3*a).applyMatrix4(i)))}var s0=`// The ground's shadow and grid, as in render/passes/ground.py. Lengths are in the ground's radii.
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
// The picture's centre and half its size: at unit distance in perspective, and otherwise in radii.
uniform vec4 window;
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
  vec2 across = window.xy + ndc * window.zw;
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
`;function Uc(n,e,t){return Array.from({length:e},(i,r)=>{let s=[`#define STAGE ${r}`,Wi,us,n];return new Un(s.join(`
`),t)})}var o0=[-Wn.groundMargin,Math.max(...Wn.groundHeights)],QT=new de().makeRotationX(-Math.PI/2),eE=["heightRange","eyeToGround","window","isPerspective","fogDensity","middleDistance","grid"],[tE,nE,c0]=Uc(s0,3,eE);c0.material.setValues({blending:jn,blendSrc:Mn,blendDst:no});var Vc=class{heights=yo(Wn.groundSize);layers=l0();shadow=l0();ground;lastDrawn;*draw(e){let{context:t,drawList:i,lighting:r}=e;if(!e.hasGround)return;let s=e.calls.shadow.filter(({drawState:f})=>f.shader<0),o=e.buildObjects(s,{}),{transformVersion:a,version:l}=i,{look:c,toSky:h,clipPlanes:u}=r,d=JSON.stringify([a,l,c,h,u]);if(d!==this.lastDrawn?.key||t!==this.lastDrawn.context){if(e.isDraft&&e.isDense)return;let f=s.flatMap(({items:p})=>p).filter(a0);this.lastDrawn=void 0,yield*this.fitAndDrawShadow(e,f,o),this.lastDrawn={key:d,context:t}}this.ground&&this.queueGround(e,this.ground)}dispose(){for(let e of[this.heights,this.layers,this.shadow])e.dispose()}*fitAndDrawShadow(e,t,i){let{context:r,drawList:s,lighting:o}=e;if(this.ground=void 0,!t.length&&o.look.ground!=="grid")return;let a=new de().setFromMatrix3(new ye().fromArray(o.toSky)),c=(t.length?t:s.items.filter(a0)).filter(({cut:x})=>!x);if(this.ground=n0(c,a,o.look.maxGroundHeight),!this.ground)return;let{radius:h,toGround:u,hasFloor:d}=this.ground,f=Wn.groundExtent*h,[p,v]=o0.map(x=>x*h),m=e.camera.clone();m.projectionMatrix=nc(!0,f,f,p,v).multiply(QT).multiply(u.clone().multiply(e.eyeToWorld)),yield*e.picture.render(d?[]:i,m,this.heights,pn);let g=(x,S,w)=>r.render([x.withUniforms({map:S,heightRange:o0})],new Dt,w);g(tE,this.heights.depthTexture,this.layers),g(nE,this.layers.texture,this.shadow)}queueGround({lens:e,lighting:t,eyeToWorld:i,picture:r,pixelRatio:s},o){let{radius:a,toGround:l}=o,c=l.clone().multiply(i),h=new C().setFromMatrixPosition(c);c.setPosition(h.clone().divideScalar(a));let u=e.orthographic?e.distance/a:1,d=i0(o),{x:f,z:p}=new C().setFromMatrixPosition(l),v=[f,p].map(x=>Je.euclideanModulo(x/d,1)),m=t.look.ground==="grid"?a/d:0,g=c0.withUniforms({map:this.shadow.texture,eyeToGround:c,window:e.imagePlane.map(x=>x*u),isPerspective:!e.orthographic,fogDensity:mr(t.fog),middleDistance:h.length(),grid:[...v,m,s]});r.add([g])}};function a0({placement:n}){return n.visible}function l0(){return new et(Wn.groundSize,Wn.groundSize,{depthBuffer:!1})}var h0=`// Shading from the surface buffer, as in render/occlusion/. Pixels are counted from the top left.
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
`;var rE=["surfaces","viewport","pixelSize","isPerspective","sceneDistances","fogDensity","shadedKinds"],[sE,oE,aE,u0]=Uc(h0,4,rE);lE(u0);var Bc=class{*draw(e){let{lens:t,picture:i,lighting:r,viewport:s}=e,{look:o}=r,a=e.calls.opaque.filter(({drawState:v})=>v.primitive!=="lines"),l=a.some(({drawState:v})=>v.shader<0);if(e.isDraft||!cs(o)||!l)return;let c=i.fit(i.targets.surface),h=e.buildObjects(a,{surfacePass:!0});yield*i.render(h,e.camera,c,pn);let u={surfaces:c.texture,viewport:s,pixelSize:2/(t.projection.elements[5]*s[3]),isPerspective:!t.orthographic,sceneDistances:cE(e.drawList.items,t),fogDensity:mr(r.fog),shadedKinds:[Number(o.ambientOcclusion),Number(o.isStudio)]},[d,f]=i.targets.occlusion.map(v=>i.fit(v)),p=new Dt;yield*i.render([sE.withUniforms(u)],p,d),yield*i.render([oE.withUniforms({...u,map:d.texture})],p,f),yield*i.render([aE.withUniforms({...u,map:f.texture})],p,d),i.add([u0.withUniforms({...u,map:d.texture})])}};function lE(n){n.material.setValues({depthTest:!0,depthFunc:Ri,depthWrite:!1,blending:jn,blendSrc:Jn,blendDst:ll,blendSrcAlpha:Jn,blendDstAlpha:Mn})}function cE(n,{near:e,far:t}){let i=1/0,r=-1/0;for(let{placement:s,nearestDepth:o,centerDepth:a}of n)s.visible&&(i=Math.min(i,o),r=Math.max(r,2*a-o));return[Math.max(i,e),Math.min(r,t)]}var kc=class{draw({context:e,lighting:t,picture:i,buildObjects:r,calls:s}){let o=s.opaque.filter(l=>!d0(l,t.look));i.add(r(o,{})),s.opaque.some(({drawState:l})=>l.variant.points)&&i.target?.samples&&t.background[3]<1&&i.add([e.opaqueAlphaMesh])}},zc=class{draw({lighting:e,picture:t,buildObjects:i,calls:r}){let s=r.opaque.filter(o=>d0(o,e.look));t.add(i(s,{}))}};function d0({drawState:n},e){return n.primitive==="lines"&&cs(e)}function f0({context:n,camera:e},t,i,[r,s],o){let a=Math.floor(r),l=i.height-1-Math.floor(s),c=Math.max(a-o,0),h=Math.max(l-o,0),u=Math.min(a+o+1,i.width)-c,d=Math.min(l+o+1,i.height)-h;if(u<=0||d<=0)return null;i.scissor.set(c,h,u,d),i.scissorTest=!0,n.render(t,e,i,pn),i.scissorTest=!1;let f=n.readFloats(i,[c,h,u,d]).filter(Number.isFinite);return f.length?Math.max(...f):null}var Wc=class{*draw({picture:e,output:t}){yield*e.flush(),e.copyTo(t)}};var g0=["orthographic","perspective","cube"],hE=1e-6,uE=1e-20,dE=.01;function v0(n,e){let t=n.filter(fE).map(o=>{let a=e.get(o);return a?pE(a):mE(o)});if(!t.length)return;let i=t.reduce((o,a)=>a.radius>o.radius?a:o),s=i.canBeFloor&&t.length>1?t.filter(o=>o!==i):t;return{scene:p0(t),casters:p0(s)}}function _0(n,e,{scene:t,casters:i}){let{x:r,y:s,z:o,w:a}=new Fe().fromArray(n.position).applyMatrix4(e);if(a===0){let x=m0(i.center,new C(r,s,o).negate()),S=-t.center.clone().applyMatrix4(x).z,w=S-t.radius,E=S+t.radius;return{view:x,kind:"orthographic",halfWidth:i.radius,near:w,far:E}}let c=new C(r,s,o).divideScalar(a),h=c.distanceTo(t.center),u=h+t.radius,d=Math.max(h-t.radius,u/Xt.depthRatio),f=c.distanceTo(i.center),v=f>i.radius?Je.radToDeg(Math.asin(i.radius/f)):180,m=i.center.clone().sub(c);if(n.spotCutoff<v&&(v=Math.max(n.spotCutoff,dE),m.fromArray(n.spotDirection).applyMatrix3(new ye().setFromMatrix4(e))),v>Xt.widest)return{view:new de().makeTranslation(c.negate()),kind:"cube",halfWidth:Xt.margin,near:d,far:u};let g=Math.tan(Je.degToRad(v))*Xt.margin;return{view:m0(c,m),kind:"perspective",halfWidth:g,near:d,far:u}}function x0({kind:n,halfWidth:e,near:t,far:i}){let r=n==="orthographic",s=r?e:e*t,o=nc(r,s,s,t,i);if(n!=="cube")return[o];let a=l=>new C().setComponent(l%3,1);return[0,1,2].flatMap(l=>[1,-1].map(c=>{let h=a(l).multiplyScalar(-c),u=new de().makeBasis(a(l+1),a(l+2),h);return o.clone().multiply(u.transpose())}))}function fE({placement:n,meshData:e,culledSide:t,cut:i}){return i?!1:n.visible&&e.indices.triangles.length>0&&t!=="front"}function pE(n){let e=n.getSize(new C),t=Math.min(...e)<=Xt.flat*Math.max(...e);return{worldBox:n,radius:e.length()/2,canBeFloor:t}}function mE({instances:n,meshData:e,placement:t,shape:i}){let{box:r,originMatrix:s}=n??e,o=s?t.world.clone().multiply(s):t.world,a=new C().fromArray(r),l=new C().fromArray(r,3),c=new Rt(a.clone().sub(l),a.add(l)),h=[0,1,2].map(d=>new C().setFromMatrixColumn(o,d).length()*r[3+d]),u=Math.min(...h)<=hE*Math.max(...h);return{worldBox:c.applyMatrix4(o),radius:Math.hypot(...h),canBeFloor:u||i.convex&&!n}}function p0(n){let e=new Rt;for(let{worldBox:i}of n)e.union(i);let t=e.min.distanceTo(e.max)/2*Xt.margin;return new kt(e.getCenter(new C),Math.max(t,uE))}function m0(n,e){let t=Ui(new C,e,new C().fromArray(Xt.up));return new de().makeBasis(...t).setPosition(n).invert()}var Gc=class{layers;target=new et(Xt.size,Xt.size,{format:ti,depthBuffer:!1});get texture(){return this.layers}targetFor({renderer:e,gl:t},i,r){this.layers?.image.depth!==r&&(this.layers?.dispose(),this.layers=new nr(null,Xt.size,Xt.size,r),Object.assign(this.layers,{format:bn,internalFormat:"DEPTH_COMPONENT32F",type:bt,needsUpdate:!0}),this.layers.source.dataReady=!1),e.initTexture(this.layers),e.setRenderTarget(this.target);let{__webglTexture:s}=e.properties.get(this.layers);return t.framebufferTextureLayer(t.FRAMEBUFFER,t.DEPTH_ATTACHMENT,s,0,i),this.target}dispose(){this.layers?.dispose(),this.target.dispose()}};var gE=1024,$d=[-1,1].flatMap(n=>[0,1,2].map(e=>({sign:n,axis:e}))),Hc=class{target=new et;measure(e,t){let i=new Map,r=t.flatMap(c=>c.items.map((h,u)=>({item:h,slot:(e.firstSlots.get(c)??0)+u})));if(!r.length)return i;let s=r.reduce((c,{slot:h})=>Math.max(c,h+1),0),o=Math.min(s,gE),a=Math.ceil(s/o),l=this.renderExtents(e,t,o,a);for(let{item:c,slot:h}of r){let u=$d.map(({sign:p},v)=>p*l[v*o*a+h]);if(!u.every(Number.isFinite))continue;let d=new C().setFromMatrixPosition(c.modelView),f=new Rt(new C().fromArray(u),new C().fromArray(u,3));i.set(c.source?.item??c,f.translate(d.applyMatrix4(e.eyeToWorld)))}return i}dispose(){this.target.dispose()}renderExtents(e,t,i,r){let{context:s,camera:o,materials:a}=e;a.setSharedUniforms({vw_inverseProjection:o.projectionMatrix.clone().invert(),vw_boundsGrid:[i,r,e.distance],vw_direction:new C});let l={boundsPass:!0,shadowPass:!1,shadows:!1},c=e.buildObjects(t,l).map(vE);return this.target.setSize(i,$d.length*r),$d.forEach(({sign:h,axis:u},d)=>{let f=new C().setComponent(u,h);f.transformDirection(o.matrixWorldInverse),a.setSharedUniforms({vw_direction:f}),this.target.viewport.set(0,d*r,i,r),s.render(c,o,this.target,d===0?pn:void 0)}),s.readFloats(this.target,[0,0,i,this.target.height])}};function vE(n){let e=new rr(n.geometry,n.material);return e.frustumCulled=!1,e.onBeforeRender=n.onBeforeRender,e}var Kd=16,Xc=class{constructor(e){this.userShaders=e}userShaders;maps=new Gc;shaderBounds=new Hc;cameras=[];lastDrawn;*draw(e){let{context:t,drawList:i,lighting:r,calls:s}=e,o=r.activeLights.filter(Ao);if(!o.length)return;let a={shadows:!1,environment:!1,fog:!1},l=e.buildObjects(s.shadow,a),c=JSON.stringify([i.transformVersion,i.version,o,o.map(([m])=>i.lights.get(m)),r.clipPlanes]),h=s.shadow.some(({drawState:m})=>m.shader>=0),{lastDrawn:u}=this,d=c===u?.key&&t===u.context&&u.level<=e.level,f=h||!d;f&&(this.cameras=this.fitCameras(e,o),this.lastDrawn=void 0);let{packedCameras:p,layerMatrices:v}=_E(this.cameras,e.eyeToWorld);f&&(yield*this.drawMaps(e,l,v),this.lastDrawn={key:c,context:t,level:e.level}),e.materials.setSharedUniforms({vw_shadowCameras:p,vw_shadowMaps:v.length?this.maps.texture:null})}dispose(){this.maps.dispose(),this.shaderBounds.dispose()}fitCameras(e,t){let{drawList:i,calls:r}=e,s=r.shadow.filter(({drawState:a})=>this.userShaders.movesVertices(a.shader)),o=v0(i.items,this.shaderBounds.measure(e,s));return o?t.map(([a,l])=>_0(i.lights.get(a),i.placements[l].world,o)):[]}*drawMaps(e,t,i){let r=e.camera.clone();for(let[s,o]of i.entries()){r.projectionMatrix.copy(o);let a=this.maps.targetFor(e.context,s,i.length);yield*e.picture.render(t,r,a,pn)}}};function _E(n,e){let t=new Float32Array(Kd*Xt.lights),i=[];return n.forEach((r,s)=>{let{view:o,kind:a,halfWidth:l,near:c,far:h}=r,u=o.clone().multiply(e),d=4*i.length+g0.indexOf(a);Bi(u,t,Kd*s),t.set([d,l,c,h],Kd*s+12);for(let f of x0(r))i.push(f.multiply(u))}),{packedCameras:t,layerMatrices:i}}var Zd=`// Draws each Gaussian splat as a quad around its ellipse, as render/splats/ does by tiles.
VW_VARYING vec2 offset;  // from the splat's centre, in standard deviations along its two axes
flat VW_VARYING vec4 splatColor;  // with its opacity as alpha

#ifdef VW_VERTEX
uniform mat4 projectionMatrix;
uniform vec2 viewport;  // its width and height in pixels
uniform vec4 clipPlanes[VW_MAX_PLANES];
uniform vec4 fog;  // the fog's colour and density
uniform int splatCount;
uniform int firstRank;  // the place in the order at which this draw call starts
uniform highp usampler2D order;
uniform highp sampler2D centers;  // with the index of each one's cloud as w
uniform highp sampler2D attributes;  // the texels of geometry/splat_data.py, cloud after cloud
// Each cloud has five texels. Three are the rows of its model-view matrix. The fourth has its
// first splat, the row at which its attributes start, its texels per splat, and whether it is
// antialiased. The fifth has the eye in its own space, in homogeneous coordinates.
uniform highp sampler2D clouds;

ivec2 at(int index) {
  return ivec2(index & ((1 << VW_LOG2_TEXTURE_WIDTH) - 1), index >> VW_LOG2_TEXTURE_WIDTH);
}

mat3 rotationMatrix(vec4 q) {
  vec3 x2 = 2.0 * q.xyz * q.x, y2 = 2.0 * q.xyz * q.y, z2 = 2.0 * q.xyz * q.z, w2 = 2.0 * q.xyz * q.w;
  return mat3(1.0 - y2.y - z2.z, x2.y + w2.z, x2.z - w2.y,
              x2.y - w2.z, 1.0 - x2.x - z2.z, y2.z + w2.x,
              x2.z + w2.y, y2.z - w2.x, 1.0 - x2.x - y2.y);
}

// Return the sum of four RGB coefficients, which three texels hold, each times a harmonic.
vec3 sumOfFour(int texel, vec4 basis) {
  vec4 a = texelFetch(attributes, at(texel), 0), b = texelFetch(attributes, at(texel + 1), 0);
  vec4 c = texelFetch(attributes, at(texel + 2), 0);
  return mat4x3(a.xyz, vec3(a.w, b.xy), vec3(b.zw, c.x), c.yzw) * basis;
}

// Return a splat's colour along a unit direction, with the basis of geometry/harmonics.py.
vec3 colorAlong(vec3 direction, int texel, int texelCount) {
  if (texelCount == 1) return texelFetch(attributes, at(texel), 0).rgb;
  float x = direction.x, y = direction.y, z = direction.z, xx = x * x, yy = y * y, zz = z * z;
  vec3 color = sumOfFour(texel, vec4(1.0, 0.48860251 * vec3(-y, z, -x)));
  if (texelCount == 3) return color;
  color += sumOfFour(texel + 3,
    vec4(1.09254843 * x * y, -1.09254843 * y * z, 0.31539157 * (3.0 * zz - 1.0), -1.09254843 * x * z));
  float ninth = 0.54627422 * (xx - yy);
  if (texelCount == 7) return color + ninth * texelFetch(attributes, at(texel + 6), 0).rgb;
  color += sumOfFour(texel + 6, vec4(ninth, -0.59004359 * y * (3.0 * xx - yy),
    2.89061144 * x * y * z, -0.45704580 * y * (5.0 * zz - 1.0)));
  return color + sumOfFour(texel + 9, vec4(0.37317633 * z * (5.0 * zz - 3.0),
    -0.45704580 * x * (5.0 * zz - 1.0), 1.44530572 * z * (xx - yy), -0.59004359 * x * (xx - 3.0 * yy)));
}

void main() {
  gl_Position = vec4(0.0, 0.0, -2.0, 1.0);  // This is outside the clip volume.
  int rank = firstRank + gl_InstanceID * VW_QUADS_PER_INSTANCE + (gl_VertexID >> 2);
  if (rank >= splatCount) return;
  int splat = int(texelFetch(order, at(rank), 0).r);
  vec4 center = texelFetch(centers, at(splat), 0);
  int cloudStart = 5 * int(center.w);
  mat3x4 rows = mat3x4(texelFetch(clouds, at(cloudStart), 0),
    texelFetch(clouds, at(cloudStart + 1), 0), texelFetch(clouds, at(cloudStart + 2), 0));
  vec4 eye = vec4(vec4(center.xyz, 1.0) * rows, 1.0), clip = projectionMatrix * eye;
  if (center.w < 0.0 || abs(clip.z) > clip.w) return;
  for (int i = 0; i < VW_MAX_PLANES; i++) {
    if (dot(clipPlanes[i], eye) < 0.0) return;
  }

  ivec4 cloud = ivec4(texelFetch(clouds, at(cloudStart + 3), 0));
  int texel = (cloud.y << VW_LOG2_TEXTURE_WIDTH) + (splat - cloud.x) * cloud.z;
  vec4 logScalesAndOpacity = texelFetch(attributes, at(texel), 0);
  mat3 rotation = rotationMatrix(normalize(texelFetch(attributes, at(texel + 1), 0)));

  // The Jacobian of the projection at the centre takes the splat's axes to the picture.
  vec2 clamped = clamp(clip.xy / clip.w, -VW_SPLATS_MAX_NDC, VW_SPLATS_MAX_NDC);
  mat4 projectionRows = transpose(projectionMatrix);
  mat3 axes = transpose(mat3(rows)) * rotation;
  vec3 scales = exp(logScalesAndOpacity.xyz) / (2.0 * clip.w);
  vec3 alongX = (projectionRows[0] - clamped.x * projectionRows[3]).xyz * axes * scales * viewport.x;
  vec3 alongY = (projectionRows[1] - clamped.y * projectionRows[3]).xyz * axes * scales * viewport.y;
  vec3 area = cross(alongX, alongY);
  float xx = dot(alongX, alongX), xy = dot(alongX, alongY), yy = dot(alongY, alongY);
  float determinant = dot(area, area) + VW_SPLATS_DILATION * (xx + yy + VW_SPLATS_DILATION);
  float opacity = logScalesAndOpacity.w;
  if (cloud.w > 0) opacity *= sqrt(dot(area, area) / determinant);
  if (opacity < VW_SPLATS_MIN_ALPHA) return;

  // The ellipse's axes are the eigenvectors of the covariance.
  float majorVariance = (xx + yy) / 2.0 + length(vec2((xx - yy) / 2.0, xy));
  vec2 major = xx >= yy ? vec2(majorVariance - yy, xy) : vec2(xy, majorVariance - xx);
  major = dot(major, major) > 1e-12 ? normalize(major) : vec2(1.0, 0.0);
  majorVariance += VW_SPLATS_DILATION;
  vec2 deviations = sqrt(vec2(majorVariance, determinant / majorVariance));
  float reach = min(sqrt(2.0 * log(opacity / VW_SPLATS_MIN_ALPHA)), VW_SPLATS_REACH);
  offset = reach * vec2(((gl_VertexID + 1) & 2) - 1, (gl_VertexID & 2) - 1);
  vec2 inPixels = mat2(major, -major.y, major.x) * (offset * deviations);
  gl_Position = vec4(clip.xyz / clip.w + vec3(2.0 * inPixels / viewport, 0.0), 1.0);

  vec4 eyeInCloud = texelFetch(clouds, at(cloudStart + 4), 0);
  vec3 direction = normalize(center.xyz * eyeInCloud.w - eyeInCloud.xyz);
  vec3 color = max(colorAlong(direction, texel + 2, cloud.z - 2), 0.0);
  if (fog.a != 0.0) color = mix(fog.rgb, min(color, 1.0), vw_fogVisibility(length(eye.xyz), fog.a));
  splatColor = vec4(color, opacity);
}

#else
// Only the splats between two layers of translucent fragments are drawn. See passes/blend.ts.
uniform highp sampler2D fartherPeel, nearerPeel;
uniform bvec2 hasPeels;
out vec4 fragColor;

float layerDepth(highp sampler2D peel) {
  return 1.0 - texelFetch(peel, ivec2(gl_FragCoord.xy), 0).r;
}

void main() {
  if (hasPeels.x && gl_FragCoord.z > layerDepth(fartherPeel)) discard;
  if (hasPeels.y && gl_FragCoord.z <= layerDepth(nearerPeel)) discard;
  float squared = dot(offset, offset), alpha = splatColor.a * exp(-0.5 * squared);
  if (squared > VW_SPLATS_REACH * VW_SPLATS_REACH || alpha < VW_SPLATS_MIN_ALPHA) discard;
  fragColor = vec4(splatColor.rgb, 1.0) * min(alpha, VW_SPLATS_MAX_ALPHA);
}
#endif
`;var ds=1024,yE=[0,1,2,0,2,3],qc=class{count=0;maxCountPerMesh=1/0;geometry;material;constructor(){let e=new Uint16Array(6*ds).map((i,r)=>4*Math.floor(r/6)+yE[r%6]);this.geometry=new or().setIndex(new wt(e,1)),this.geometry.boundingSphere=new kt;let t=`precision highp float;
      precision highp int;
      #define VW_LOG2_TEXTURE_WIDTH ${ri()}
      #define VW_QUADS_PER_INSTANCE ${ds}
      ${Wi}`;this.material=new Fn({glslVersion:"300 es",vertexShader:`#define VW_VERTEX
#define VW_VARYING out
${t}
${us}
${Zd}`,fragmentShader:`#define VW_VARYING in
${t}
${Zd}`,transparent:!0,premultipliedAlpha:!0,depthWrite:!1,side:tn,forceSinglePass:!0}),this.setUniforms({firstRank:0})}setUniforms(e){for(let[t,i]of Object.entries(e))this.material.uniforms[t]={value:i};return this}between(e,t){let{geometry:i,material:r}=this,s=[e,t].map(l=>+(l!==null));this.setUniforms({fartherPeel:e,nearerPeel:t,hasPeels:s});let o=Math.ceil(this.count/ds);return Io(o,this.maxCountPerMesh/ds).map(([l,c])=>{let h=new Lt(i,r);return h.frustumCulled=!1,Pc(h,bi.splats*ds*c),h.onBeforeRender=()=>{i.instanceCount=c,r.uniforms.firstRank.value=ds*l,r.uniformsNeedUpdate=!0},h})}dispose(){this.geometry.dispose(),this.material.dispose()}};function y0(n,e){let t=n.reduce((l,c)=>l+c.length/3,0),i=new Float32Array(t),r=0;n.forEach((l,c)=>{let[h,u,d,f]=e[c];for(let p=0;p<l.length;p+=3)i[r++]=h*l[p]+u*l[p+1]+d*l[p+2]+f});let s=new Uint32Array(i.buffer),o=new Uint32Array(t),a=new Uint32Array(t);for(let l=0;l<t;l++)s[l]^=s[l]>>>31?4294967295:2147483648,o[l]=t-1-l;for(let l of[0,16]){let c=new Uint32Array(65537);for(let h=0;h<t;h++)c[(s[h]>>>l&65535)+1]++;for(let h=1;h<c.length;h++)c[h]+=c[h-1];for(let h=0;h<t;h++)a[c[s[o[h]]>>>l&65535]++]=o[h];[o,a]=[a,o]}return o}var wE=`
  const sort = ${y0};
  let clouds;
  onmessage = ({ data }) => {
    clouds = data.clouds ?? clouds;
    const order = sort(clouds, data.depthRows);
    postMessage(order, [order.buffer]);
  };`,Yc=class{constructor(e,t){this.clouds=e;this.onSorted=t}clouds;onSorted;order;worker;hasWorkerFailed=!1;viewKey="";isWorking=!1;sortFor(e){let t=`${e.map(([s,o,a,l])=>[s,o,a,l-e[0][3]])}`;if(this.isWorking||t===this.viewKey)return!this.isWorking;if(this.viewKey=t,this.clouds.reduce((s,o)=>s+o.length/3,0)<=1e5||this.hasWorkerFailed)return this.order=y0(this.clouds,e),!0;let r=this.worker?void 0:this.clouds.map(s=>s.slice());return this.worker??=this.startWorker(),this.worker.postMessage({clouds:r,depthRows:e},r?.map(({buffer:s})=>s)??[]),this.isWorking=!0,!1}dispose(){this.worker?.terminate()}startWorker(){let e=URL.createObjectURL(new Blob([wE],{type:"text/javascript"})),t=new Worker(e),i=()=>{URL.revokeObjectURL(e),this.isWorking=!1,this.onSorted()};return t.onmessage=({data:r})=>{this.order=r,i()},t.onerror=()=>{this.hasWorkerFailed=!0,this.viewKey="",i()},t}};var $c=class{constructor(e,t){this.clouds=e;let i=1<<ri(),r=0,s=0,o=new Map;for(let d of e)o.has(d.texels)||(o.set(d.texels,s),s+=Math.ceil(d.count*d.texelsPerSplat/i)),this.starts.push([r,o.get(d.texels)]),r+=d.count;this.count=r;let a=e.map(d=>d.positions.asArray(Float32Array)),l=this.centers.allocate(4*r),c=new Uint16Array(4*i*s);e.forEach((d,f)=>{let[p,v]=this.starts[f];bE(l.subarray(4*p),a[f],f),new Uint8Array(c.buffer).set(d.texels.bytes,8*i*v)}),this.attributes=new en(c,i,s,Nt,Zt),this.attributes.needsUpdate=!0;let h=Math.ceil(r/i),u=new Uint32Array(i*h);this.order=new en(u,i,h,Zr,fn),this.sorter=new Yc(a,t)}clouds;count;starts=[];centers=new Gt;attributes;order;sorter;uploadedOrder;get fitsOnCard(){return this.centers.fitsOnCard&&this.attributes.image.height<=ft.textureSize}get hasOrder(){return this.sorter.order!==void 0}adopt(e){let t=({positions:r,texels:s})=>`${r.id} ${s.id}`,i=`${e.map(t)}`==`${this.clouds.map(t)}`;return i&&(this.clouds=e),i}sort(){let e=this.sorter.sortFor(this.clouds.map(({modelView:i})=>[2,6,10,14].map(r=>i.elements[r]))),{order:t}=this.sorter;return t&&t!==this.uploadedOrder&&(this.order.image.data.set(t),this.order.needsUpdate=!0,this.uploadedOrder=t),e}dispose(){for(let e of[this.centers,this.attributes,this.order,this.sorter])e.dispose()}};function bE(n,e,t){for(let i=0;i<e.length/3;i++){for(let s=0;s<3;s++)n[4*i+s]=e[3*i+s];let r=Number.isNaN(n[4*i]+n[4*i+1]+n[4*i+2]);n[4*i+3]=r?-1:t}}var jd=20,Kc=class{full;coarse;lastUsed;constructor(e){let t=()=>{this.isWaiting&&e()};this.full=new Zc(t),this.coarse=new Zc(t),this.lastUsed=this.full}get isWaiting(){return this.lastUsed.isWaiting}get problem(){return this.lastUsed.problem}*draw(e){let t=e.drawList.splats.filter(({placement:s})=>s.visible),i=4**e.level,r=e.level?t.map(s=>s.sample(i)):t;this.lastUsed=e.level?this.coarse:this.full,yield*this.lastUsed.draw(e,r)}dispose(){this.full.dispose(),this.coarse.dispose()}},Zc=class{constructor(e){this.onSorted=e}onSorted;isWaiting=!1;problem;meshes;cloudTexture=new Gt;shown;unsorted;*draw(e,t){for(let s of t)s.moveToEyeSpace(e.lens.view);if(e.isSliced){for(this.isWaiting=!1;!this.follow(t)||this.shown?.sort()===!1;)yield;this.shown?.fitsOnCard&&e.context.renderer.initTexture(this.shown.attributes),this.shown&&(yield)}this.isWaiting=!this.follow(t);let i=this.shown;if(this.problem=i?.fitsOnCard===!1?os("splats"):void 0,!i||this.problem)return;for(let s of i.clouds)s.moveToEyeSpace(e.lens.view);i.sort()||(this.isWaiting=!0),this.uploadClouds(i,e.lens.orthographic);let{fog:r}=e.lighting;this.meshes??=new qc,this.meshes.count=i.count,this.meshes.maxCountPerMesh=e.isSliced?Ro/bi.splats:1/0,e.splats=this.meshes.setUniforms({viewport:e.viewport.slice(2),clipPlanes:Xd(e.lens),fog:[...r?.color.slice(0,3)??[0,0,0],mr(r)],splatCount:i.count,order:i.order,centers:i.centers.texture,attributes:i.attributes,clouds:this.cloudTexture.texture})}dispose(){this.follow([]),this.cloudTexture.dispose(),this.meshes?.dispose()}follow(e){return e.length?this.shown?.adopt(e)?(this.unsorted?.dispose(),this.unsorted=void 0,!0):this.unsorted?.hasOrder?(this.show(this.unsorted),this.follow(e)):(this.unsorted??=new $c(e,this.onSorted),this.unsorted.sort()?(this.show(this.unsorted),this.follow(e)):!1):(this.unsorted?.dispose(),this.show(void 0),!0)}show(e){this.shown?.dispose(),this.shown=e,this.unsorted=void 0}uploadClouds(e,t){let{clouds:i}=e,r=this.cloudTexture.allocate(jd*i.length);i.forEach(({modelView:s,texelsPerSplat:o,row:a},l)=>{let c=t?new Fe(0,0,1,0):new Fe(0,0,0,1);c.applyMatrix4(s.clone().invert());let h=[...e.starts[l],o,Number(a.antialiased)];Bi(s,r,jd*l),r.set([...h,...c],jd*l+12)})}};var jc=class{constructor(e,t,i){this.context=e;this.camera=t;this.settings=i;let{size:r,antialias:s,isReadBack:o,targets:a,slicer:l}=i,[c,h,u,d]=i.viewport;this.viewport=[c,r[1]-h-d,u,d],this.targets=a,s?this.target=this.fit(a.multisample):o||l?this.target=this.fit(a.singleSample):e.fitCanvas(r,this.viewport)}context;camera;settings;targets;target=null;viewport;queue=[];isCleared=!1;fit(e){let[t,i]=this.settings.size;return e.setSize(t,i),e.viewport.set(...this.viewport),e}add(e){this.queue=this.queue.concat(e)}*flush(){if(this.isCleared&&!this.queue.length)return;let e=this.isCleared?void 0:this.settings.background;yield*this.render(this.queue,this.camera,this.target,e),this.queue=[],this.isCleared=!0}*render(...e){let{slicer:t}=this.settings;t?yield*t.render(...e):this.context.render(...e)}copy(e){let{copy:t}=this.targets;return t.setSize(e.width,e.height),this.context.blit(e,t),t.texture}save(e){let{saved:t}=this.targets;return t.setSize(e.width,e.height),this.context.blit(e,t),()=>this.context.blit(t,e)}copyTo(e){let{context:t,target:i}=this;i&&(t.fitCanvas(this.settings.size,[0,0,i.width,i.height]),t.blit(i,null));let{width:r,height:s}=e.canvas;e.clearRect(0,0,r,s),e.drawImage(t.renderer.domElement,0,0,r,s)}};var SE={triangles:!0,maps:{color:"color"},discards:!0},ME=8,AE=/\0|\bu_|ERROR: \S+ /g,Jc=class{refusals={};states=[];compiledById=new Map;isOutdated(e){return e!==this.states&&(e.length>0||this.states.length>0)}update(e,t){let i=this.refusals,r=this.compiledById;this.states=t,this.refusals={},this.compiledById=new Map;for(let s of t){if(!s||!e)continue;let{id:o,serial:a}=s,[l,c]=i[o]??[void 0,[]],u=l===a||r.get(o)?.serial===a?c:TE(e,s);u.length&&(this.refusals[o]=[a,u]),this.compiledById.set(o,u.length?r.get(o):s)}}lastCompiled(e){return this.compiledById.get(this.states[e]?.id??-1)}movesVertices(e){return e>=0&&!!this.lastCompiled(e)?.movesVertices}setsPointSize(e){return/\bgl_PointSize\b/.test(this.lastCompiled(e)?.vertex??"")}get errors(){let e=this.states.flatMap(i=>i?.errors??[]),t=Object.values(this.refusals).flatMap(([,i])=>i);return[...new Set([...e,...t])]}get isAnimated(){return[...this.compiledById.values()].some(e=>e?.animated)}};function TE(n,e){let t=n.createProgram(),i=[];for(let o of["vertex","fragment"]){let a=n.createShader(o==="vertex"?n.VERTEX_SHADER:n.FRAGMENT_SHADER);if(!a)continue;let l=To(o,SE,ME,e);n.shaderSource(a,`#version 300 es
${l}`),n.compileShader(a),n.attachShader(t,a),i.push(n.getShaderInfoLog(a)),n.deleteShader(a)}n.linkProgram(t);let r=n.getProgramParameter(t,n.LINK_STATUS);return i.push(n.getProgramInfoLog(t)),n.deleteProgram(t),r||n.isContextLost()?[]:[`This graphics card refuses a shader: ${i.join(`
`).replace(AE,"").trim()}`]}var Qc=class{constructor(e,t,i){this.model=e;this.drawList=t;this.levelsOfDetail=i;this.materials=new Tc(this.userShaders,t),this.objectBuilder=new Dc(this.materials,t),this.uniforms=new Rc(this.materials,t)}model;drawList;levelsOfDetail;userShaders=new Jc;problems=[];onOutdated;splatPass=new Kc(()=>this.onOutdated?.());passes=[new Xc(this.userShaders),new Nc,new Vc,new kc,new Bc,new zc,this.splatPass,new Fc,new Wc];materials;objectBuilder;uniforms;errorPoller=new Sc;passLists={};lastFrame;abandonedVersion;*draw(e){let{context:t,output:i,pose:r,time:s,quality:o}=e,{model:a,drawList:l}=this,c=a.get("_lighting"),h=[i.canvas.width,i.canvas.height],u=ic(a.get("_camera"),r,l,h,c,m=>this.userShaders.movesVertices(m.shape.shader)),d=ft.pictureSize/Math.max(...h),f=w0(h,u.viewport,Math.min(d,o.scale)),{size:p}=f;e.slicer&&((this.abandonedVersion??l.version)!==l.version&&this.objectBuilder.sweep({isCoarse:!1}),this.abandonedVersion=l.version);let v=`${l.version} ${p} ${JSON.stringify(o)} ${c.activeLights}`;if(yield*this.errorPoller.watch(t,v,s,this.runPasses(e,u,f)),e.slicer&&(this.abandonedVersion=void 0),this.problems=this.collectProblems(t),d<1){let m=w0(h,u.viewport,d);this.problems.push(xo("A picture",h,m.size))}return this.objectBuilder.sweep({isCoarse:o.level>0}),u}get isProvisional(){return this.splatPass.isWaiting}dispose(){this.objectBuilder.dispose(),this.uniforms.dispose();for(let e of this.passes)e.dispose?.()}*runPasses(e,t,i){let r=this.beginFrame(e,t,i);this.lastFrame=r,this.materials.setSharedUniforms({vw_inverseView:r.eyeToWorld,vw_toSky:r.eyeToSky,vw_viewport:i.viewport.slice(2),resolution:i.size,time:e.time});for(let s of this.passes)yield*s.draw(r)??[];r.level===0&&(t.probeDepth=this.createDepthProbe(r,i))}beginFrame({context:e,output:t,quality:i,targets:r,slicer:s},o,{size:a,viewport:l,scale:c}){let{antialias:h,isDraft:u,isDense:d,isFirst:f,level:p}=i,{model:v,drawList:m,materials:g}=this,x=v.get("_lighting"),S=x.look.ground!==null&&!(f&&u),w=this.updatePassLists(S||x.activeLights.some(Ao),p);for(let G of p?w.items:[])CE(G);let E=w.shadow.map(Od),M=w.opaque.map(Od),_=xv(w.blend),A=this.uniforms.uploadSlots([...M,...E,..._]),N=Math.min(m.lightCount,32)+1;this.uniforms.uploadLighting(x,o,N);let I=devicePixelRatio*c,O={firstSlots:A,lightCapacity:N,near:o.near,antialias:h,pixelRatio:I,isCoarse:p>0,maxObjectCost:s?Ro:1/0},z=RE(m,x),D=IE(o),V=o.view.clone().invert(),H=new ye().fromArray(x.toSky),Z=_.some(({drawState:G})=>G.variant.glass),{background:k}=x,J={size:a,viewport:l,background:k,antialias:h,targets:r,slicer:s};return{context:e,camera:D,lens:o,viewport:l,pixelRatio:I,isDraft:u,isDense:d,level:p,isSliced:s!==void 0,hasGround:S,materials:g,drawList:m,lighting:x,picture:new jc(e,D,{...J,isReadBack:Z}),output:t,calls:{shadow:E,opaque:M,blend:_},firstSlots:A,distance:o.distance,eyeToWorld:V,eyeToSky:H.multiply(new ye().setFromMatrix4(V)),buildObjects:(G,q)=>G.flatMap(ue=>this.objectBuilder.build(ue,O,{...z,...q}))}}updatePassLists(e,t){let{drawList:i}=this,r=t>0?"coarse":"full",s=`${i.version} ${e} ${t}`;if(this.passLists[r]?.key===s)return this.passLists[r];this.uniforms.uploadMaterials();let o=t>0?this.levelsOfDetail.coarseItems(i.items,t):i.items,a=l=>o.flatMap(c=>Ud(c,i,l).map(h=>({item:c,drawState:h})));return this.passLists[r]={key:s,items:o,shadow:e?bc(a("shadow")):[],opaque:bc(a("opaque")),blend:a("blend")},this.passLists[r]}collectProblems(e){let{objectBuilder:t,materials:i,errorPoller:r}=this,s=new Set([...t.problems,...i.textures.problems]);for(let o of t.usedMaterials){let a=e.linkErrorOf(o);a&&s.add(a)}return this.uniforms.fitsOnCard||s.add(os("shapes")),this.splatPass.problem&&s.add(this.splatPass.problem),r.message&&s.add(r.message),[...s]}createDepthProbe(e,{scale:t}){let{context:i,firstSlots:r}=e;return(s,o,a,l)=>{let h=Ud(s,this.drawList,"pick").find(v=>v.primitive===o);if(!h||e!==this.lastFrame||i.gl.isContextLost())return;let[u]=bc([{item:s,drawState:h}]);this.uniforms.uploadSlots([u]),r.set(u,0);let d=e.buildObjects([u],{});r.delete(u);let f=e.picture.fit(i.targets.singleSample),p=a.map(v=>v*t);return f0(e,d,f,p,l)}}};function CE(n){n.source&&(n.centerDepth=n.source.item.centerDepth,n.nearestDepth=n.source.item.nearestDepth)}function w0(n,e,t){return{size:n.map(i=>Math.max(Math.round(i*t),1)),viewport:e.map(i=>Math.round(i*t)),scale:t}}function RE(n,e){let{activeLights:t,clipPlanes:i,fog:r,environment:s}=e;return{studio:e.look.isStudio,shadows:t.some(Ao),clipped:i.length>0,fog:!!r,environment:!!s,onlyDistantLights:n.lightCount===0&&t.every(([o])=>dv(n,o))}}function IE({projection:n,view:e}){let t=new Dt;return t.matrixWorldAutoUpdate=!1,t.projectionMatrix.copy(n),t.matrixWorldInverse.copy(e),t}var eh=4,PE=[73856093,19349663,83492791];function Jd(n,e){let t=LE(n),i=a=>{for(let l=0;l<e.length;l+=3){let c=t[e[l]],h=t[e[l+1]],u=t[e[l+2]];c===h||h===u||u===c||(a(Math.min(c,h),Math.max(c,h),u),a(Math.min(h,u),Math.max(h,u),c),a(Math.min(u,c),Math.max(u,c),h))}},r=new Uint32Array(t.length+2);i(a=>r[a+2]++);for(let a=2;a<r.length;a++)r[a]+=r[a-1];let s=new Uint32Array(e.length),o=new Uint32Array(e.length);return i((a,l,c)=>{let h=r[a+1]++;s[h]=l,o[h]=c}),{weldedTo:t,starts:r,highs:s,opposites:o}}function b0(n,e){let{weldedTo:t,starts:i,highs:r,opposites:s}=Jd(n,e),o=new Uint32Array(eh*e.length),a=new Int32Array(t.length).fill(-1),l=[],c=0;for(let h=0;h<t.length;h++){let u=c;for(let d=i[h];d<i[h+1];d++){let f=s[d],p=a[r[d]];p<u?(a[r[d]]=c,o[c++]=h,o[c++]=r[d],o[c++]=f,o[c++]=f):o[p+2]===o[p+3]?o[p+3]=f:f!==o[p+2]&&f!==o[p+3]&&l.push(p)}}for(let h of l)o[h+3]=o[h+2];return o.slice(0,c)}function Qd(n,e,t){let i=(a,l)=>n[3*e[t+a]+l]-n[3*e[t]+l],r=0,s=0,o=0;for(let a=0;a<3;a++){let l=(a+1)%3,c=i(1,a)*i(2,l)-i(1,l)*i(2,a),h=i(3,a)*i(1,l)-i(3,l)*i(1,a);r+=c*h,s+=c*c,o+=h*h}return r/Math.sqrt(s*o)}function LE(n){let e=0;for(let l=0;l<n.length;l++)e=Math.max(e,Math.abs(n[l]));let t=e/zf||1,i=new Int32Array(n.length);for(let l=0;l<i.length;l++)i[l]=Math.floor(n[l]/t+.5);let r=(l,c)=>i[3*l]===i[3*c]&&i[3*l+1]===i[3*c+1]&&i[3*l+2]===i[3*c+2],s=new Uint32Array(n.length/3),o=Math.clz32(s.length)-1,a=new Int32Array(2**(32-o)).fill(-1);for(let l=0;l<s.length;l++){let c=0;for(let u=0;u<3;u++)c=Math.imul(c^c>>>15^i[3*l+u],PE[u]);let h=c>>>o;for(;a[h]>=0&&!r(a[h],l);)h=(h+1)%a.length;a[h]<0&&(a[h]=l),s[l]=a[h]}return s}function S0(n,e){let t=new Map,i=Uint32Array.from({length:n.length/3},(o,a)=>{let l=n.subarray(3*a,3*a+3).join();return t.has(l)||t.set(l,a),t.get(l)}),r=e.map(o=>i[o]),s=T0(r,nf(n,r),n.length/3);return s.map((o,a)=>s[3*i[Math.floor(a/3)]+a%3])}function M0(n,e){let t=nf(n,e).normals,i=new Float32Array(n.length+3*e.length);for(let s=0;s<e.length;s++){let o=tf(s);for(let a=0;a<3;a++)i[n.length+3*s+a]=t[o+a]}let r=e.map((s,o)=>n.length/3+o);return{normals:i,triangles:r,sources:e}}function A0(n,e,t){let i=n.length/3,r=nf(n,e),s=T0(e,r,i),o=t*Math.PI/180,a=DE(e,r,s,o);if(!a.includes(1))return{normals:s,triangles:e,sources:[]};let l=e.slice(),c=[],h=[],{fanStarts:u,fanCorners:d}=NE(a,e),f=Math.cos(o)-1e-6;for(let v=0;v<i;v++){if(!a[v])continue;let m=d.subarray(u[v],u[v+1]),g=FE(m,r,f);for(let x=0;x<3;x++)s[3*v+x]=g[x];for(let x=1;x<m.length;x++){let S=m.length>128?-1:UE(g,x);S>=0?l[m[x]]=l[m[S]]:(l[m[x]]=i+h.length,h.push(v),c.push(g[3*x],g[3*x+1],g[3*x+2]))}}let p=new Float32Array(s.length+c.length);return p.set(s),p.set(c,s.length),{normals:p,triangles:l,sources:h}}function nf(n,e){let t=nh(Float32Array,e.length),i=nh(Float32Array,e.length);for(let r=0;r<e.length;r+=3){let s=3*e[r],o=3*e[r+1],a=3*e[r+2],l=n[o]-n[s],c=n[o+1]-n[s+1],h=n[o+2]-n[s+2],u=n[a]-n[s],d=n[a+1]-n[s+1],f=n[a+2]-n[s+2],p=c*f-h*d,v=h*u-l*f,m=l*d-c*u,g=Math.sqrt(p*p+v*v+m*m),x=l*l+c*c+h*h,S=u*u+d*d+f*f;if(!(g>1e-7*Math.max(x,S)))continue;let E=l*u+c*d+h*f;t[r]=p/g,t[r+1]=v/g,t[r+2]=m/g,i[r]=Math.atan2(g,E),i[r+1]=Math.atan2(g,x-E),i[r+2]=Math.max(Math.PI-i[r]-i[r+1],0)}return{normals:t,angles:i}}function T0(n,{normals:e,angles:t},i){let r=new Float32Array(3*i);for(let s=0;s<n.length;s+=3)for(let o=s;o<s+3;o++){let a=3*n[o];r[a]+=e[s]*t[o],r[a+1]+=e[s+1]*t[o],r[a+2]+=e[s+2]*t[o]}for(let s=0;s<r.length;s+=3)E0(r,s);return r}function DE(n,{normals:e},t,i){let r=Math.max(Math.cos(i/2),1e-9),s=new Uint8Array(t.length/3);for(let o=0;o<n.length;o+=3)if(fs(e,o,e,o)!==0)for(let l=o;l<o+3;l++){let c=n[l];fs(t,3*c,e,o)>=r||(s[c]=1)}return s}function NE(n,e){let t=nh(Uint32Array,n.length+2);for(let r=0;r<e.length;r++)t[e[r]+2]+=n[e[r]];for(let r=2;r<t.length;r++)t[r]+=t[r-1];let i=nh(Uint32Array,t[t.length-1]);for(let r=0;r<e.length;r++){let s=e[r];n[s]&&(i[t[s+1]++]=r)}return{fanStarts:t,fanCorners:i}}var OE=new Float32Array(384);function FE(n,{normals:e,angles:t},i){let r=n.length<=128,s=r?OE:new Float32Array(3*n.length);for(let o=0;o<n.length;o++){let a=tf(n[o]),l=r?0:o,c=r?n.length:o+1;for(let h=0;h<2;h++){for(let u=0;u<3;u++)s[3*o+u]=0;for(let u=l;u<c;u++){let d=tf(n[u]),f=fs(e,a,e,d),p=f<i||h>0&&f<=.01;if(!(u!==o&&p))for(let v=0;v<3;v++)s[3*o+v]+=e[d+v]*t[n[u]]}if(fs(s,3*o,s,3*o)>1e-10)break}E0(s,3*o)}return s}function UE(n,e){for(let t=0;t<e;t++)if(fs(n,3*e,n,3*t)>1-1e-6)return t;return-1}function tf(n){return n-n%3}function fs(n,e,t,i){return n[e]*t[i]+n[e+1]*t[i+1]+n[e+2]*t[i+2]}function E0(n,e){let t=fs(n,e,n,e),i=t>1e-10?1/Math.sqrt(t):0;for(let r=e;r<e+3;r++)n[r]*=i}var ef=new ArrayBuffer(0),th=0;function nh(n,e){let t=4*e;if(t>262144)return new n(new ArrayBuffer(t),0,e);th+t>ef.byteLength&&(ef=new ArrayBuffer(262144),th=0);let i=new n(ef,th,e);return th+=t,i}function R0(n,e,t){return P0(n,VE(n,e,t),t)}function I0(n,e){let t={...n,attributes:{position:n.attributes.position},indices:{...n.indices,lines:st,points:st}};return P0(t,t,e)}function rf({shading:n,shader:e,drawMode:t}){return n==="gouraud"||e>=0||t!=="solid"}function P0(n,e,t){let{attributes:i}=e;return{id:vt(),originMatrix:ki(n.origin),faceOfTriangle:n.faceOfTriangle,isDeforming:n.isDeforming,copiedFrom:e.copiedFrom??st,attributes:i,indices:BE(n,e,t),vertexCount:i.position.length/3,box:hs(n)}}function VE(n,e,t){let{attributes:i,indices:r}=n,{position:s}=i,{triangles:o}=r;return!o.length||t.normalMode==="auto"&&i.normal?n:t.normalMode==="vertex"?{indices:r,attributes:{...i,normal:S0(s,o)}}:t.normalMode==="auto"&&e?C0(n,A0(s,o,e)):rf(t)?C0(n,M0(s,o)):{indices:r,attributes:{...i,normal:void 0}}}function C0(n,e){let t={...n,attributes:{...n.attributes,normal:void 0}},i=xc(t,e.triangles,e.sources);return i.attributes.normal=e.normals,i}function BE(n,e,{drawMode:t}){let{attributes:i,indices:r}=e;if(t==="solid")return r;if(t==="wireframe"){let a=i.position.length/3,l=zE(r.triangles,a,kE(n)),c=new Uint32Array(l.length+r.lines.length);return c.set(l),c.set(r.lines,l.length),{...r,triangles:st,lines:c}}let s=Pd(e),o=Uint32Array.from(s.keys()).filter(a=>s[a]);return{triangles:st,lines:st,points:o}}function L0(n,e){return Float64Array.from(n,(t,i)=>{let r=n[i%3===0?i+2:i-1];return Math.min(r,t)*e+Math.max(r,t)})}function kE({attributes:n,indices:e,faceOfTriangle:t}){let i=new Uint8Array(e.triangles.length);if(!t)return i;let r=new Map;return L0(e.triangles,n.position.length/3).forEach((s,o)=>{o%3===0&&t[o/3]!==t[o/3-1]&&r.clear();let l=r.get(s);l===void 0?r.set(s,o):(i[l]=1,i[o]=1)}),i}function zE(n,e,t){let i=L0(n,e).filter((o,a)=>!t[a]);i.sort();let r=i.filter((o,a)=>o!==i[a-1]),s=new Uint32Array(2*r.length);for(let o=0;o<r.length;o++)s[2*o]=Math.floor(r[o]/e),s[2*o+1]=r[o]%e;return s}function D0(n,e,t){let{position:i}=n.attributes,r=Math.cos(Math.min(t+Wf,180)*Math.PI/180),s=[];for(let o=0;o<e.length;o+=eh)if(!(!(e[o+2]===e[o+3])&&!(Qd(i,e,o)<r)))for(let l=o;l<o+2;l++)for(let c=0;c<3;c++)s.push(i[3*e[l]+c]);return O0(n,s)}function N0(n,e){let{position:t}=n.attributes,i=new Uint32Array(e.length/2),r=new Uint32Array(e.length/2),s=0;for(let a=0;a<e.length;a+=eh)if(Number.isFinite(Qd(t,e,a)))for(let l=0;l<2;l++,s++)i[s]=e[a+l],r[s]=e[a+2+l];return{...F0(n,t,i.subarray(0,s)),opposites:r.subarray(0,s)}}function ih(n,e,t){let{position:i}=n.attributes,{triangles:r}=n.indices,s=[],o=(l,c,h)=>{let u=(l-e[c])/(e[h]-e[c]);for(let d=0;d<3;d++)s.push((1-u)*i[3*c+d]+u*i[3*h+d])},a=e.map(l=>WE(t,l));for(let l=0;l<r.length;l+=3){let c=r[l],h=r[l+1],u=r[l+2];if(a[c]===a[h]&&a[h]===a[u]||!Number.isFinite(e[c]+e[h]+e[u]))continue;let[d,f,p]=[c,h,u].sort((v,m)=>e[v]-e[m]);for(let v of t.subarray(a[d],a[p]))o(v,d,p),v<=e[f]?o(v,d,f):o(v,f,p)}return O0(n,s)}function WE(n,e){let t=0;for(;t<n.length&&n[t]<=e;)t++;return t}function O0(n,e){let t=new Uint32Array(e.length/3).map((i,r)=>r);return F0(n,new Float32Array(e),t)}function F0(n,e,t){return{id:vt(),originMatrix:ki(n.origin),isDeforming:n.isDeforming,copiedFrom:st,attributes:{position:e},indices:{triangles:st,lines:t,points:st},vertexCount:e.length/3,box:hs(n)}}var GE={adjacentEdges:b0,applyColoring:yc,applyStyle:R0,creaseEdges:D0,faceEdges:I0,isolines:ih,silhouetteCandidates:N0,simplify:av},HE=65536;function Lo({name:n,args:e}){return GE[n](...e)}function Po(n,e){if(ArrayBuffer.isView(n))return e(n);if(typeof n!="object"||n===null)return n;if(Array.isArray(n))return n.map(i=>Po(i,e));let t=Object.entries(n).map(([i,r])=>[i,Po(r,e)]);return Object.fromEntries(t)}function sf(n){let e=new Set;return Po(n,t=>(e.add(t),t)),[...e]}function U0(n){let e=sf(n).filter(t=>t.byteLength>=HE);return{transfer:[...new Set(e.map(({buffer:t})=>t))]}}var XE=3e5,qE=2e3,ps=class{constructor(e,t){this.runner=e;this.onDone=t}runner;onDone;waiting=new Map;wanted=new Map;sizeInPage=0;mayWait=!1;lastOutpacedAtMs=-1/0;get isWaiting(){return this.waiting.size>0}round(e,t){this.sizeInPage=0,this.mayWait=e&&this.runner!==void 0,t(),this.mayWait=!1;let i=[...this.waiting.values()];[this.waiting,this.wanted]=[this.wanted,new Map],i.length&&(this.lastOutpacedAtMs=performance.now());let r=new Set([...this.waiting.values()].map(({batch:o})=>o));for(let{batch:o}of i)r.has(o)||o?.abort();let s=[...this.waiting.values()].filter(({batch:o})=>!o);return s.length&&this.startBatch(s),!this.isWaiting}resultOf(e,t,i){let r=this.wanted.get(e)??this.waiting.get(e);if(this.waiting.delete(e),r?.result!==void 0)return r.result??Lo(i);let s=this.sizeInPage+t<=XE,o=performance.now()<this.lastOutpacedAtMs+qE;if(r||this.mayWait&&!s&&!o){this.wanted.set(e,r??{job:i});return}let a=Lo(i);return this.sizeInPage+=t,o&&!s&&(this.lastOutpacedAtMs=performance.now()),a}dispose(){for(let{batch:e}of this.waiting.values())e?.abort();this.waiting.clear()}async startBatch(e){let t=new AbortController;for(let s of e)s.batch=t;let i=e.map(({job:s})=>s),r=await this.runner?.(i,t.signal).catch(()=>{});t.signal.aborted||(e.forEach((s,o)=>{s.result=r?.[o]??null}),this.onDone?.())}};var V0=`"use strict";(()=>{var Ct=1e3,st=1e3,X=256,ct=.015625,Nt=4194304,Ft=.05;var w=4,ne=[73856093,19349663,83492791];function re(l,t){let e=ie(l),n=o=>{for(let s=0;s<t.length;s+=3){let c=e[t[s]],h=e[t[s+1]],u=e[t[s+2]];c===h||h===u||u===c||(o(Math.min(c,h),Math.max(c,h),u),o(Math.min(h,u),Math.max(h,u),c),o(Math.min(u,c),Math.max(u,c),h))}},r=new Uint32Array(e.length+2);n(o=>r[o+2]++);for(let o=2;o<r.length;o++)r[o]+=r[o-1];let i=new Uint32Array(t.length),a=new Uint32Array(t.length);return n((o,s,c)=>{let h=r[o+1]++;i[h]=s,a[h]=c}),{weldedTo:e,starts:r,highs:i,opposites:a}}function zt(l,t){let{weldedTo:e,starts:n,highs:r,opposites:i}=re(l,t),a=new Uint32Array(w*t.length),o=new Int32Array(e.length).fill(-1),s=[],c=0;for(let h=0;h<e.length;h++){let u=c;for(let y=n[h];y<n[h+1];y++){let p=i[y],m=o[r[y]];m<u?(o[r[y]]=c,a[c++]=h,a[c++]=r[y],a[c++]=p,a[c++]=p):a[m+2]===a[m+3]?a[m+3]=p:p!==a[m+2]&&p!==a[m+3]&&s.push(m)}}for(let h of s)a[h+3]=a[h+2];return a.slice(0,c)}function lt(l,t,e){let n=(o,s)=>l[3*t[e+o]+s]-l[3*t[e]+s],r=0,i=0,a=0;for(let o=0;o<3;o++){let s=(o+1)%3,c=n(1,o)*n(2,s)-n(1,s)*n(2,o),h=n(3,o)*n(1,s)-n(3,s)*n(1,o);r+=c*h,i+=c*c,a+=h*h}return r/Math.sqrt(i*a)}function ie(l){let t=0;for(let s=0;s<l.length;s++)t=Math.max(t,Math.abs(l[s]));let e=t/Nt||1,n=new Int32Array(l.length);for(let s=0;s<n.length;s++)n[s]=Math.floor(l[s]/e+.5);let r=(s,c)=>n[3*s]===n[3*c]&&n[3*s+1]===n[3*c+1]&&n[3*s+2]===n[3*c+2],i=new Uint32Array(l.length/3),a=Math.clz32(i.length)-1,o=new Int32Array(2**(32-a)).fill(-1);for(let s=0;s<i.length;s++){let c=0;for(let u=0;u<3;u++)c=Math.imul(c^c>>>15^n[3*s+u],ne[u]);let h=c>>>a;for(;o[h]>=0&&!r(o[h],s);)h=(h+1)%o.length;o[h]<0&&(o[h]=s),i[s]=o[h]}return i}function It({attributes:l,indices:t,vertexCount:e},n){let r=(p,m)=>!Object.is(n(p),n(m)),i=[],a=[],o=(p,m)=>(a.push(m),e+i.push(p)-1),s=[];for(let p=0;p<t.triangles.length;p+=3){let m=t.triangles[p],x=t.triangles[p+1],M=t.triangles[p+2];if(!r(m,x)&&!r(x,M)){s.push(m,x,M);continue}let d=[m,x,M],A=d.map((g,_)=>{let S=d[(_+1)%3];return r(g,S)?[g,S]:[g]}),b=A.filter(g=>g.length===2).flat();d.forEach((g,_)=>{let S=[A[_],b,A[(_+2)%3]],[R,T,N]=S.map(F=>o(g,F));s.push(g,R,T,g,T,N)})}let c=[];for(let p=0;p<t.lines.length;p+=2){let m=t.lines[p],x=t.lines[p+1];r(m,x)?c.push(m,o(m,[m,x]),x,o(x,[m,x])):c.push(m,x)}let{position:h,normal:u,size:y}=l;return{attributes:{position:ht(h,3,a),normal:u&&ht(u,3,a),size:y&&ht(y,1,a)},indices:{...t,triangles:new Uint32Array(s),lines:new Uint32Array(c)},copiedFrom:i}}function ht(l,t,e){let n=new Float32Array(l.length+t*e.length);return n.set(l),e.forEach((r,i)=>{for(let a=0;a<t;a++){let o=0;for(let s of r)o+=l[t*s+a];n[l.length+t*i+a]=o/r.length}}),n}var ut=0,pt=1,mt=2,yt=3,xt=4,dt=5,Mt=6,At=7;var Z=2e3,gt=2001;var ae={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(ae.Float16Array=Float16Array);var Ut=null;function oe(l){let t=l[0];if(typeof t=="string"&&t.startsWith("TSL:")){let e=l[1];e&&e.isStackTrace?l[0]+=" "+e.getLocation():l[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return l}function Lt(...l){l=oe(l);let t="THREE."+l.shift();if(Ut)Ut("warn",t,...l);else{let e=l[0];e&&e.isStackTrace?console.warn(e.getError(t)):console.warn(t,...l)}}var ve={[ut]:ut,[mt]:Mt,[xt]:xt,[yt]:dt,[pt]:pt,[Mt]:mt,[At]:At,[dt]:yt};var Ze=Math.PI/180,He=180/Math.PI;function z(l,t,e){return Math.max(t,Math.min(e,l))}var f=class{constructor(t=0,e=0,n=0,r=1){this.isQuaternion=!0,this._x=t,this._y=e,this._z=n,this._w=r}static slerpFlat(t,e,n,r,i,a,o){let s=n[r+0],c=n[r+1],h=n[r+2],u=n[r+3],y=i[a+0],p=i[a+1],m=i[a+2],x=i[a+3];if(u!==x||s!==y||c!==p||h!==m){let M=s*y+c*p+h*m+u*x;M<0&&(y=-y,p=-p,m=-m,x=-x,M=-M);let d=1-o;if(M<.9995){let A=Math.acos(M),b=Math.sin(A);d=Math.sin(d*A)/b,o=Math.sin(o*A)/b,s=s*d+y*o,c=c*d+p*o,h=h*d+m*o,u=u*d+x*o}else{s=s*d+y*o,c=c*d+p*o,h=h*d+m*o,u=u*d+x*o;let A=1/Math.sqrt(s*s+c*c+h*h+u*u);s*=A,c*=A,h*=A,u*=A}}t[e]=s,t[e+1]=c,t[e+2]=h,t[e+3]=u}static multiplyQuaternionsFlat(t,e,n,r,i,a){let o=n[r],s=n[r+1],c=n[r+2],h=n[r+3],u=i[a],y=i[a+1],p=i[a+2],m=i[a+3];return t[e]=o*m+h*u+s*p-c*y,t[e+1]=s*m+h*y+c*u-o*p,t[e+2]=c*m+h*p+o*y-s*u,t[e+3]=h*m-o*u-s*y-c*p,t}get x(){return this._x}set x(t){this._x=t,this._onChangeCallback()}get y(){return this._y}set y(t){this._y=t,this._onChangeCallback()}get z(){return this._z}set z(t){this._z=t,this._onChangeCallback()}get w(){return this._w}set w(t){this._w=t,this._onChangeCallback()}set(t,e,n,r){return this._x=t,this._y=e,this._z=n,this._w=r,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(t){return this._x=t.x,this._y=t.y,this._z=t.z,this._w=t.w,this._onChangeCallback(),this}setFromEuler(t,e=!0){let n=t._x,r=t._y,i=t._z,a=t._order,o=Math.cos,s=Math.sin,c=o(n/2),h=o(r/2),u=o(i/2),y=s(n/2),p=s(r/2),m=s(i/2);switch(a){case"XYZ":this._x=y*h*u+c*p*m,this._y=c*p*u-y*h*m,this._z=c*h*m+y*p*u,this._w=c*h*u-y*p*m;break;case"YXZ":this._x=y*h*u+c*p*m,this._y=c*p*u-y*h*m,this._z=c*h*m-y*p*u,this._w=c*h*u+y*p*m;break;case"ZXY":this._x=y*h*u-c*p*m,this._y=c*p*u+y*h*m,this._z=c*h*m+y*p*u,this._w=c*h*u-y*p*m;break;case"ZYX":this._x=y*h*u-c*p*m,this._y=c*p*u+y*h*m,this._z=c*h*m-y*p*u,this._w=c*h*u+y*p*m;break;case"YZX":this._x=y*h*u+c*p*m,this._y=c*p*u+y*h*m,this._z=c*h*m-y*p*u,this._w=c*h*u-y*p*m;break;case"XZY":this._x=y*h*u-c*p*m,this._y=c*p*u-y*h*m,this._z=c*h*m+y*p*u,this._w=c*h*u+y*p*m;break;default:Lt("Quaternion: .setFromEuler() encountered an unknown order: "+a)}return e===!0&&this._onChangeCallback(),this}setFromAxisAngle(t,e){let n=e/2,r=Math.sin(n);return this._x=t.x*r,this._y=t.y*r,this._z=t.z*r,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(t){let e=t.elements,n=e[0],r=e[4],i=e[8],a=e[1],o=e[5],s=e[9],c=e[2],h=e[6],u=e[10],y=n+o+u;if(y>0){let p=.5/Math.sqrt(y+1);this._w=.25/p,this._x=(h-s)*p,this._y=(i-c)*p,this._z=(a-r)*p}else if(n>o&&n>u){let p=2*Math.sqrt(1+n-o-u);this._w=(h-s)/p,this._x=.25*p,this._y=(r+a)/p,this._z=(i+c)/p}else if(o>u){let p=2*Math.sqrt(1+o-n-u);this._w=(i-c)/p,this._x=(r+a)/p,this._y=.25*p,this._z=(s+h)/p}else{let p=2*Math.sqrt(1+u-n-o);this._w=(a-r)/p,this._x=(i+c)/p,this._y=(s+h)/p,this._z=.25*p}return this._onChangeCallback(),this}setFromUnitVectors(t,e){let n=t.dot(e)+1;return n<1e-8?(n=0,Math.abs(t.x)>Math.abs(t.z)?(this._x=-t.y,this._y=t.x,this._z=0,this._w=n):(this._x=0,this._y=-t.z,this._z=t.y,this._w=n)):(this._x=t.y*e.z-t.z*e.y,this._y=t.z*e.x-t.x*e.z,this._z=t.x*e.y-t.y*e.x,this._w=n),this.normalize()}angleTo(t){return 2*Math.acos(Math.abs(z(this.dot(t),-1,1)))}rotateTowards(t,e){let n=this.angleTo(t);if(n===0)return this;let r=Math.min(1,e/n);return this.slerp(t,r),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(t){return this._x*t._x+this._y*t._y+this._z*t._z+this._w*t._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let t=this.length();return t===0?(this._x=0,this._y=0,this._z=0,this._w=1):(t=1/t,this._x=this._x*t,this._y=this._y*t,this._z=this._z*t,this._w=this._w*t),this._onChangeCallback(),this}multiply(t){return this.multiplyQuaternions(this,t)}premultiply(t){return this.multiplyQuaternions(t,this)}multiplyQuaternions(t,e){let n=t._x,r=t._y,i=t._z,a=t._w,o=e._x,s=e._y,c=e._z,h=e._w;return this._x=n*h+a*o+r*c-i*s,this._y=r*h+a*s+i*o-n*c,this._z=i*h+a*c+n*s-r*o,this._w=a*h-n*o-r*s-i*c,this._onChangeCallback(),this}slerp(t,e){let n=t._x,r=t._y,i=t._z,a=t._w,o=this.dot(t);o<0&&(n=-n,r=-r,i=-i,a=-a,o=-o);let s=1-e;if(o<.9995){let c=Math.acos(o),h=Math.sin(c);s=Math.sin(s*c)/h,e=Math.sin(e*c)/h,this._x=this._x*s+n*e,this._y=this._y*s+r*e,this._z=this._z*s+i*e,this._w=this._w*s+a*e,this._onChangeCallback()}else this._x=this._x*s+n*e,this._y=this._y*s+r*e,this._z=this._z*s+i*e,this._w=this._w*s+a*e,this.normalize();return this}slerpQuaternions(t,e,n){return this.copy(t).slerp(e,n)}random(){let t=2*Math.PI*Math.random(),e=2*Math.PI*Math.random(),n=Math.random(),r=Math.sqrt(1-n),i=Math.sqrt(n);return this.set(r*Math.sin(t),r*Math.cos(t),i*Math.sin(e),i*Math.cos(e))}equals(t){return t._x===this._x&&t._y===this._y&&t._z===this._z&&t._w===this._w}fromArray(t,e=0){return this._x=t[e],this._y=t[e+1],this._z=t[e+2],this._w=t[e+3],this._onChangeCallback(),this}toArray(t=[],e=0){return t[e]=this._x,t[e+1]=this._y,t[e+2]=this._z,t[e+3]=this._w,t}fromBufferAttribute(t,e){return this._x=t.getX(e),this._y=t.getY(e),this._z=t.getZ(e),this._w=t.getW(e),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(t){return this._onChangeCallback=t,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}};var O=class{static{this.prototype.isVector3=!0}constructor(t=0,e=0,n=0){this.x=t,this.y=e,this.z=n}set(t,e,n){return n===void 0&&(n=this.z),this.x=t,this.y=e,this.z=n,this}setScalar(t){return this.x=t,this.y=t,this.z=t,this}setX(t){return this.x=t,this}setY(t){return this.y=t,this}setZ(t){return this.z=t,this}setComponent(t,e){switch(t){case 0:this.x=e;break;case 1:this.y=e;break;case 2:this.z=e;break;default:throw new Error("THREE.Vector3: index is out of range: "+t)}return this}getComponent(t){switch(t){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+t)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(t){return this.x=t.x,this.y=t.y,this.z=t.z,this}add(t){return this.x+=t.x,this.y+=t.y,this.z+=t.z,this}addScalar(t){return this.x+=t,this.y+=t,this.z+=t,this}addVectors(t,e){return this.x=t.x+e.x,this.y=t.y+e.y,this.z=t.z+e.z,this}addScaledVector(t,e){return this.x+=t.x*e,this.y+=t.y*e,this.z+=t.z*e,this}sub(t){return this.x-=t.x,this.y-=t.y,this.z-=t.z,this}subScalar(t){return this.x-=t,this.y-=t,this.z-=t,this}subVectors(t,e){return this.x=t.x-e.x,this.y=t.y-e.y,this.z=t.z-e.z,this}multiply(t){return this.x*=t.x,this.y*=t.y,this.z*=t.z,this}multiplyScalar(t){return this.x*=t,this.y*=t,this.z*=t,this}multiplyVectors(t,e){return this.x=t.x*e.x,this.y=t.y*e.y,this.z=t.z*e.z,this}applyEuler(t){return this.applyQuaternion(Dt.setFromEuler(t))}applyAxisAngle(t,e){return this.applyQuaternion(Dt.setFromAxisAngle(t,e))}applyMatrix3(t){let e=this.x,n=this.y,r=this.z,i=t.elements;return this.x=i[0]*e+i[3]*n+i[6]*r,this.y=i[1]*e+i[4]*n+i[7]*r,this.z=i[2]*e+i[5]*n+i[8]*r,this}applyNormalMatrix(t){return this.applyMatrix3(t).normalize()}applyMatrix4(t){let e=this.x,n=this.y,r=this.z,i=t.elements,a=1/(i[3]*e+i[7]*n+i[11]*r+i[15]);return this.x=(i[0]*e+i[4]*n+i[8]*r+i[12])*a,this.y=(i[1]*e+i[5]*n+i[9]*r+i[13])*a,this.z=(i[2]*e+i[6]*n+i[10]*r+i[14])*a,this}applyQuaternion(t){let e=this.x,n=this.y,r=this.z,i=t.x,a=t.y,o=t.z,s=t.w,c=2*(a*r-o*n),h=2*(o*e-i*r),u=2*(i*n-a*e);return this.x=e+s*c+a*u-o*h,this.y=n+s*h+o*c-i*u,this.z=r+s*u+i*h-a*c,this}project(t){return this.applyMatrix4(t.matrixWorldInverse).applyMatrix4(t.projectionMatrix)}unproject(t){return this.applyMatrix4(t.projectionMatrixInverse).applyMatrix4(t.matrixWorld)}transformDirection(t){let e=this.x,n=this.y,r=this.z,i=t.elements;return this.x=i[0]*e+i[4]*n+i[8]*r,this.y=i[1]*e+i[5]*n+i[9]*r,this.z=i[2]*e+i[6]*n+i[10]*r,this.normalize()}divide(t){return this.x/=t.x,this.y/=t.y,this.z/=t.z,this}divideScalar(t){return this.multiplyScalar(1/t)}min(t){return this.x=Math.min(this.x,t.x),this.y=Math.min(this.y,t.y),this.z=Math.min(this.z,t.z),this}max(t){return this.x=Math.max(this.x,t.x),this.y=Math.max(this.y,t.y),this.z=Math.max(this.z,t.z),this}clamp(t,e){return this.x=z(this.x,t.x,e.x),this.y=z(this.y,t.y,e.y),this.z=z(this.z,t.z,e.z),this}clampScalar(t,e){return this.x=z(this.x,t,e),this.y=z(this.y,t,e),this.z=z(this.z,t,e),this}clampLength(t,e){let n=this.length();return this.divideScalar(n||1).multiplyScalar(z(n,t,e))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(t){return this.x*t.x+this.y*t.y+this.z*t.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(t){return this.normalize().multiplyScalar(t)}lerp(t,e){return this.x+=(t.x-this.x)*e,this.y+=(t.y-this.y)*e,this.z+=(t.z-this.z)*e,this}lerpVectors(t,e,n){return this.x=t.x+(e.x-t.x)*n,this.y=t.y+(e.y-t.y)*n,this.z=t.z+(e.z-t.z)*n,this}cross(t){return this.crossVectors(this,t)}crossVectors(t,e){let n=t.x,r=t.y,i=t.z,a=e.x,o=e.y,s=e.z;return this.x=r*s-i*o,this.y=i*a-n*s,this.z=n*o-r*a,this}projectOnVector(t){let e=t.lengthSq();if(e===0)return this.set(0,0,0);let n=t.dot(this)/e;return this.copy(t).multiplyScalar(n)}projectOnPlane(t){return bt.copy(this).projectOnVector(t),this.sub(bt)}reflect(t){return this.sub(bt.copy(t).multiplyScalar(2*this.dot(t)))}angleTo(t){let e=Math.sqrt(this.lengthSq()*t.lengthSq());if(e===0)return Math.PI/2;let n=this.dot(t)/e;return Math.acos(z(n,-1,1))}distanceTo(t){return Math.sqrt(this.distanceToSquared(t))}distanceToSquared(t){let e=this.x-t.x,n=this.y-t.y,r=this.z-t.z;return e*e+n*n+r*r}manhattanDistanceTo(t){return Math.abs(this.x-t.x)+Math.abs(this.y-t.y)+Math.abs(this.z-t.z)}setFromSpherical(t){return this.setFromSphericalCoords(t.radius,t.phi,t.theta)}setFromSphericalCoords(t,e,n){let r=Math.sin(e)*t;return this.x=r*Math.sin(n),this.y=Math.cos(e)*t,this.z=r*Math.cos(n),this}setFromCylindrical(t){return this.setFromCylindricalCoords(t.radius,t.theta,t.y)}setFromCylindricalCoords(t,e,n){return this.x=t*Math.sin(e),this.y=n,this.z=t*Math.cos(e),this}setFromMatrixPosition(t){let e=t.elements;return this.x=e[12],this.y=e[13],this.z=e[14],this}setFromMatrixScale(t){let e=this.setFromMatrixColumn(t,0).length(),n=this.setFromMatrixColumn(t,1).length(),r=this.setFromMatrixColumn(t,2).length();return this.x=e,this.y=n,this.z=r,this}setFromMatrixColumn(t,e){return this.fromArray(t.elements,e*4)}setFromMatrix3Column(t,e){return this.fromArray(t.elements,e*3)}setFromEuler(t){return this.x=t._x,this.y=t._y,this.z=t._z,this}setFromColor(t){return this.x=t.r,this.y=t.g,this.z=t.b,this}equals(t){return t.x===this.x&&t.y===this.y&&t.z===this.z}fromArray(t,e=0){return this.x=t[e],this.y=t[e+1],this.z=t[e+2],this}toArray(t=[],e=0){return t[e]=this.x,t[e+1]=this.y,t[e+2]=this.z,t}fromBufferAttribute(t,e){return this.x=t.getX(e),this.y=t.getY(e),this.z=t.getZ(e),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let t=Math.random()*Math.PI*2,e=Math.random()*2-1,n=Math.sqrt(1-e*e);return this.x=n*Math.cos(t),this.y=e,this.z=n*Math.sin(t),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},bt=new O,Dt=new f;var H=class l{static{this.prototype.isMatrix4=!0}constructor(t,e,n,r,i,a,o,s,c,h,u,y,p,m,x,M){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],t!==void 0&&this.set(t,e,n,r,i,a,o,s,c,h,u,y,p,m,x,M)}set(t,e,n,r,i,a,o,s,c,h,u,y,p,m,x,M){let d=this.elements;return d[0]=t,d[4]=e,d[8]=n,d[12]=r,d[1]=i,d[5]=a,d[9]=o,d[13]=s,d[2]=c,d[6]=h,d[10]=u,d[14]=y,d[3]=p,d[7]=m,d[11]=x,d[15]=M,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new l().fromArray(this.elements)}copy(t){let e=this.elements,n=t.elements;return e[0]=n[0],e[1]=n[1],e[2]=n[2],e[3]=n[3],e[4]=n[4],e[5]=n[5],e[6]=n[6],e[7]=n[7],e[8]=n[8],e[9]=n[9],e[10]=n[10],e[11]=n[11],e[12]=n[12],e[13]=n[13],e[14]=n[14],e[15]=n[15],this}copyPosition(t){let e=this.elements,n=t.elements;return e[12]=n[12],e[13]=n[13],e[14]=n[14],this}setFromMatrix3(t){let e=t.elements;return this.set(e[0],e[3],e[6],0,e[1],e[4],e[7],0,e[2],e[5],e[8],0,0,0,0,1),this}extractBasis(t,e,n){return this.determinantAffine()===0?(t.set(1,0,0),e.set(0,1,0),n.set(0,0,1),this):(t.setFromMatrixColumn(this,0),e.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(t,e,n){return this.set(t.x,e.x,n.x,0,t.y,e.y,n.y,0,t.z,e.z,n.z,0,0,0,0,1),this}extractRotation(t){if(t.determinantAffine()===0)return this.identity();let e=this.elements,n=t.elements,r=1/G.setFromMatrixColumn(t,0).length(),i=1/G.setFromMatrixColumn(t,1).length(),a=1/G.setFromMatrixColumn(t,2).length();return e[0]=n[0]*r,e[1]=n[1]*r,e[2]=n[2]*r,e[3]=0,e[4]=n[4]*i,e[5]=n[5]*i,e[6]=n[6]*i,e[7]=0,e[8]=n[8]*a,e[9]=n[9]*a,e[10]=n[10]*a,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromEuler(t){let e=this.elements,n=t.x,r=t.y,i=t.z,a=Math.cos(n),o=Math.sin(n),s=Math.cos(r),c=Math.sin(r),h=Math.cos(i),u=Math.sin(i);if(t.order==="XYZ"){let y=a*h,p=a*u,m=o*h,x=o*u;e[0]=s*h,e[4]=-s*u,e[8]=c,e[1]=p+m*c,e[5]=y-x*c,e[9]=-o*s,e[2]=x-y*c,e[6]=m+p*c,e[10]=a*s}else if(t.order==="YXZ"){let y=s*h,p=s*u,m=c*h,x=c*u;e[0]=y+x*o,e[4]=m*o-p,e[8]=a*c,e[1]=a*u,e[5]=a*h,e[9]=-o,e[2]=p*o-m,e[6]=x+y*o,e[10]=a*s}else if(t.order==="ZXY"){let y=s*h,p=s*u,m=c*h,x=c*u;e[0]=y-x*o,e[4]=-a*u,e[8]=m+p*o,e[1]=p+m*o,e[5]=a*h,e[9]=x-y*o,e[2]=-a*c,e[6]=o,e[10]=a*s}else if(t.order==="ZYX"){let y=a*h,p=a*u,m=o*h,x=o*u;e[0]=s*h,e[4]=m*c-p,e[8]=y*c+x,e[1]=s*u,e[5]=x*c+y,e[9]=p*c-m,e[2]=-c,e[6]=o*s,e[10]=a*s}else if(t.order==="YZX"){let y=a*s,p=a*c,m=o*s,x=o*c;e[0]=s*h,e[4]=x-y*u,e[8]=m*u+p,e[1]=u,e[5]=a*h,e[9]=-o*h,e[2]=-c*h,e[6]=p*u+m,e[10]=y-x*u}else if(t.order==="XZY"){let y=a*s,p=a*c,m=o*s,x=o*c;e[0]=s*h,e[4]=-u,e[8]=c*h,e[1]=y*u+x,e[5]=a*h,e[9]=p*u-m,e[2]=m*u-p,e[6]=o*h,e[10]=x*u+y}return e[3]=0,e[7]=0,e[11]=0,e[12]=0,e[13]=0,e[14]=0,e[15]=1,this}makeRotationFromQuaternion(t){return this.compose(se,t,ce)}lookAt(t,e,n){let r=this.elements;return C.subVectors(t,e),C.lengthSq()===0&&(C.z=1),C.normalize(),P.crossVectors(n,C),P.lengthSq()===0&&(Math.abs(n.z)===1?C.x+=1e-4:C.z+=1e-4,C.normalize(),P.crossVectors(n,C)),P.normalize(),tt.crossVectors(C,P),r[0]=P.x,r[4]=tt.x,r[8]=C.x,r[1]=P.y,r[5]=tt.y,r[9]=C.y,r[2]=P.z,r[6]=tt.z,r[10]=C.z,this}multiply(t){return this.multiplyMatrices(this,t)}premultiply(t){return this.multiplyMatrices(t,this)}multiplyMatrices(t,e){let n=t.elements,r=e.elements,i=this.elements,a=n[0],o=n[4],s=n[8],c=n[12],h=n[1],u=n[5],y=n[9],p=n[13],m=n[2],x=n[6],M=n[10],d=n[14],A=n[3],b=n[7],g=n[11],_=n[15],S=r[0],R=r[4],T=r[8],N=r[12],F=r[1],L=r[5],D=r[9],k=r[13],B=r[2],E=r[6],W=r[10],j=r[14],J=r[3],Q=r[7],K=r[11],$=r[15];return i[0]=a*S+o*F+s*B+c*J,i[4]=a*R+o*L+s*E+c*Q,i[8]=a*T+o*D+s*W+c*K,i[12]=a*N+o*k+s*j+c*$,i[1]=h*S+u*F+y*B+p*J,i[5]=h*R+u*L+y*E+p*Q,i[9]=h*T+u*D+y*W+p*K,i[13]=h*N+u*k+y*j+p*$,i[2]=m*S+x*F+M*B+d*J,i[6]=m*R+x*L+M*E+d*Q,i[10]=m*T+x*D+M*W+d*K,i[14]=m*N+x*k+M*j+d*$,i[3]=A*S+b*F+g*B+_*J,i[7]=A*R+b*L+g*E+_*Q,i[11]=A*T+b*D+g*W+_*K,i[15]=A*N+b*k+g*j+_*$,this}multiplyScalar(t){let e=this.elements;return e[0]*=t,e[4]*=t,e[8]*=t,e[12]*=t,e[1]*=t,e[5]*=t,e[9]*=t,e[13]*=t,e[2]*=t,e[6]*=t,e[10]*=t,e[14]*=t,e[3]*=t,e[7]*=t,e[11]*=t,e[15]*=t,this}determinant(){let t=this.elements,e=t[0],n=t[4],r=t[8],i=t[12],a=t[1],o=t[5],s=t[9],c=t[13],h=t[2],u=t[6],y=t[10],p=t[14],m=t[3],x=t[7],M=t[11],d=t[15],A=s*p-c*y,b=o*p-c*u,g=o*y-s*u,_=a*p-c*h,S=a*y-s*h,R=a*u-o*h;return e*(x*A-M*b+d*g)-n*(m*A-M*_+d*S)+r*(m*b-x*_+d*R)-i*(m*g-x*S+M*R)}determinantAffine(){let t=this.elements,e=t[0],n=t[4],r=t[8],i=t[1],a=t[5],o=t[9],s=t[2],c=t[6],h=t[10];return e*(a*h-o*c)-n*(i*h-o*s)+r*(i*c-a*s)}transpose(){let t=this.elements,e;return e=t[1],t[1]=t[4],t[4]=e,e=t[2],t[2]=t[8],t[8]=e,e=t[6],t[6]=t[9],t[9]=e,e=t[3],t[3]=t[12],t[12]=e,e=t[7],t[7]=t[13],t[13]=e,e=t[11],t[11]=t[14],t[14]=e,this}setPosition(t,e,n){let r=this.elements;return t.isVector3?(r[12]=t.x,r[13]=t.y,r[14]=t.z):(r[12]=t,r[13]=e,r[14]=n),this}invert(){let t=this.elements,e=t[0],n=t[1],r=t[2],i=t[3],a=t[4],o=t[5],s=t[6],c=t[7],h=t[8],u=t[9],y=t[10],p=t[11],m=t[12],x=t[13],M=t[14],d=t[15],A=e*o-n*a,b=e*s-r*a,g=e*c-i*a,_=n*s-r*o,S=n*c-i*o,R=r*c-i*s,T=h*x-u*m,N=h*M-y*m,F=h*d-p*m,L=u*M-y*x,D=u*d-p*x,k=y*d-p*M,B=A*k-b*D+g*L+_*F-S*N+R*T;if(B===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let E=1/B;return t[0]=(o*k-s*D+c*L)*E,t[1]=(r*D-n*k-i*L)*E,t[2]=(x*R-M*S+d*_)*E,t[3]=(y*S-u*R-p*_)*E,t[4]=(s*F-a*k-c*N)*E,t[5]=(e*k-r*F+i*N)*E,t[6]=(M*g-m*R-d*b)*E,t[7]=(h*R-y*g+p*b)*E,t[8]=(a*D-o*F+c*T)*E,t[9]=(n*F-e*D-i*T)*E,t[10]=(m*S-x*g+d*A)*E,t[11]=(u*g-h*S-p*A)*E,t[12]=(o*N-a*L-s*T)*E,t[13]=(e*L-n*N+r*T)*E,t[14]=(x*b-m*_-M*A)*E,t[15]=(h*_-u*b+y*A)*E,this}scale(t){let e=this.elements,n=t.x,r=t.y,i=t.z;return e[0]*=n,e[4]*=r,e[8]*=i,e[1]*=n,e[5]*=r,e[9]*=i,e[2]*=n,e[6]*=r,e[10]*=i,e[3]*=n,e[7]*=r,e[11]*=i,this}getMaxScaleOnAxis(){let t=this.elements,e=t[0]*t[0]+t[1]*t[1]+t[2]*t[2],n=t[4]*t[4]+t[5]*t[5]+t[6]*t[6],r=t[8]*t[8]+t[9]*t[9]+t[10]*t[10];return Math.sqrt(Math.max(e,n,r))}makeTranslation(t,e,n){return t.isVector3?this.set(1,0,0,t.x,0,1,0,t.y,0,0,1,t.z,0,0,0,1):this.set(1,0,0,t,0,1,0,e,0,0,1,n,0,0,0,1),this}makeRotationX(t){let e=Math.cos(t),n=Math.sin(t);return this.set(1,0,0,0,0,e,-n,0,0,n,e,0,0,0,0,1),this}makeRotationY(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,0,n,0,0,1,0,0,-n,0,e,0,0,0,0,1),this}makeRotationZ(t){let e=Math.cos(t),n=Math.sin(t);return this.set(e,-n,0,0,n,e,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(t,e){let n=Math.cos(e),r=Math.sin(e),i=1-n,a=t.x,o=t.y,s=t.z,c=i*a,h=i*o;return this.set(c*a+n,c*o-r*s,c*s+r*o,0,c*o+r*s,h*o+n,h*s-r*a,0,c*s-r*o,h*s+r*a,i*s*s+n,0,0,0,0,1),this}makeScale(t,e,n){return this.set(t,0,0,0,0,e,0,0,0,0,n,0,0,0,0,1),this}makeShear(t,e,n,r,i,a){return this.set(1,n,i,0,t,1,a,0,e,r,1,0,0,0,0,1),this}compose(t,e,n){let r=this.elements,i=e._x,a=e._y,o=e._z,s=e._w,c=i+i,h=a+a,u=o+o,y=i*c,p=i*h,m=i*u,x=a*h,M=a*u,d=o*u,A=s*c,b=s*h,g=s*u,_=n.x,S=n.y,R=n.z;return r[0]=(1-(x+d))*_,r[1]=(p+g)*_,r[2]=(m-b)*_,r[3]=0,r[4]=(p-g)*S,r[5]=(1-(y+d))*S,r[6]=(M+A)*S,r[7]=0,r[8]=(m+b)*R,r[9]=(M-A)*R,r[10]=(1-(y+x))*R,r[11]=0,r[12]=t.x,r[13]=t.y,r[14]=t.z,r[15]=1,this}decompose(t,e,n){let r=this.elements;t.x=r[12],t.y=r[13],t.z=r[14];let i=this.determinantAffine();if(i===0)return n.set(1,1,1),e.identity(),this;let a=G.set(r[0],r[1],r[2]).length(),o=G.set(r[4],r[5],r[6]).length(),s=G.set(r[8],r[9],r[10]).length();i<0&&(a=-a),I.copy(this);let c=1/a,h=1/o,u=1/s;return I.elements[0]*=c,I.elements[1]*=c,I.elements[2]*=c,I.elements[4]*=h,I.elements[5]*=h,I.elements[6]*=h,I.elements[8]*=u,I.elements[9]*=u,I.elements[10]*=u,e.setFromRotationMatrix(I),n.x=a,n.y=o,n.z=s,this}makePerspective(t,e,n,r,i,a,o=Z,s=!1){let c=this.elements,h=2*i/(e-t),u=2*i/(n-r),y=(e+t)/(e-t),p=(n+r)/(n-r),m,x;if(s)m=i/(a-i),x=a*i/(a-i);else if(o===Z)m=-(a+i)/(a-i),x=-2*a*i/(a-i);else if(o===gt)m=-a/(a-i),x=-a*i/(a-i);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+o);return c[0]=h,c[4]=0,c[8]=y,c[12]=0,c[1]=0,c[5]=u,c[9]=p,c[13]=0,c[2]=0,c[6]=0,c[10]=m,c[14]=x,c[3]=0,c[7]=0,c[11]=-1,c[15]=0,this}makeOrthographic(t,e,n,r,i,a,o=Z,s=!1){let c=this.elements,h=2/(e-t),u=2/(n-r),y=-(e+t)/(e-t),p=-(n+r)/(n-r),m,x;if(s)m=1/(a-i),x=a/(a-i);else if(o===Z)m=-2/(a-i),x=-(a+i)/(a-i);else if(o===gt)m=-1/(a-i),x=-i/(a-i);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+o);return c[0]=h,c[4]=0,c[8]=0,c[12]=y,c[1]=0,c[5]=u,c[9]=0,c[13]=p,c[2]=0,c[6]=0,c[10]=m,c[14]=x,c[3]=0,c[7]=0,c[11]=0,c[15]=1,this}equals(t){let e=this.elements,n=t.elements;for(let r=0;r<16;r++)if(e[r]!==n[r])return!1;return!0}fromArray(t,e=0){for(let n=0;n<16;n++)this.elements[n]=t[n+e];return this}toArray(t=[],e=0){let n=this.elements;return t[e]=n[0],t[e+1]=n[1],t[e+2]=n[2],t[e+3]=n[3],t[e+4]=n[4],t[e+5]=n[5],t[e+6]=n[6],t[e+7]=n[7],t[e+8]=n[8],t[e+9]=n[9],t[e+10]=n[10],t[e+11]=n[11],t[e+12]=n[12],t[e+13]=n[13],t[e+14]=n[14],t[e+15]=n[15],t}},G=new O,I=new H,se=new O(0,0,0),ce=new O(1,1,1),P=new O,tt=new O,C=new O;var V={position:3,normal:3,uv:2,color:4,uv2:2,size:1,tangent:4},le=["triangles","lines","points"];var U=new Uint32Array,he=0;function q(){return he++}function et([l,t,e]=[]){return l||t||e?new H().makeTranslation(l,t,e):void 0}function nt({attributes:l,indices:t},e,n){let r=(u,y)=>{if(!n.length)return u;let p=new Float32Array(u.length+y*n.length);p.set(u);let m=u.length;for(let x=0;x<n.length;x++)for(let M=0;M<y;M++)p[m++]=u[y*n[x]+M];return p},{position:i,normal:a,uv:o,color:s,uv2:c,tangent:h}=l;return{attributes:{position:r(i,V.position),normal:a&&r(a,V.normal),uv:o&&r(o,V.uv),color:s&&r(s,V.color),uv2:c&&r(c,V.uv2),tangent:h&&r(h,V.tangent)},indices:{...t,triangles:e},copiedFrom:n}}function _t({attributes:l,indices:t}){let e=new Uint8Array(l.position.length/3);for(let n of le){let r=t[n];for(let i=0;i<r.length;i++)e[r[i]]=1}return e}function rt(l){let t=_t(l),{position:e}=l.attributes,n=[];for(let r=0;r<3;r++){let i=1/0,a=-1/0;for(let o=0;o<t.length;o++)t[o]&&(i=Math.min(i,e[3*o+r]),a=Math.max(a,e[3*o+r]));n[r]=(i+a)/2,n[r+3]=(a-i)/2}return n}function ue({start:l,range:t,names:e},n,r){let i=new Float32Array(2*n);for(let a=0;a<n;a++){let s=((e?r(a)%X:r(a))-l)/t;if(Number.isNaN(s))i[2*a+1]=Ct;else{let c=Math.max(Math.min(s,st),-st);i[2*a]=pe(c)}}return i}function pe(l){let t=Math.round(l*X);return Math.abs(l*X-t)<ct?(t+ct)/X:l}function kt(l,t){let e=t.per==="face"?me(l):l,n=ye(l,t),{copiedFrom:r}=l;if(t.names&&t.per==="vertex"){let h=n,u=l.vertexCount,y=It(l,h);e=y,r=y.copiedFrom,n=p=>h(p<u?p:y.copiedFrom[p-u])}let{attributes:i,indices:a}=e,o=i.position.length/3,s=ue(t,o,n),c=new Float32Array(4*o).fill(1);return{...l,id:q(),attributes:{...i,uv:s,color:c},indices:a,copiedFrom:r,vertexCount:o}}function me({attributes:l,indices:t,vertexCount:e}){let{position:n,normal:r}=l,i=t.triangles.map((o,s)=>e+s);return nt({attributes:{position:n,normal:r},indices:t},i,t.triangles)}function ye({vertexCount:l,copiedFrom:t},{values:e,per:n}){return n==="copy"?()=>0:n==="face"?r=>e[Math.floor((r-l)/3)]??Number.NaN:r=>e[r<e.length?r:t[r-e.length]]}function Ot(l,t){let e=new Map,n=Uint32Array.from({length:l.length/3},(a,o)=>{let s=l.subarray(3*o,3*o+3).join();return e.has(s)||e.set(s,o),e.get(s)}),r=t.map(a=>n[a]),i=Gt(r,Rt(l,r),l.length/3);return i.map((a,o)=>i[3*n[Math.floor(o/3)]+o%3])}function Pt(l,t){let e=Rt(l,t).normals,n=new Float32Array(l.length+3*t.length);for(let i=0;i<t.length;i++){let a=Et(i);for(let o=0;o<3;o++)n[l.length+3*i+o]=e[a+o]}let r=t.map((i,a)=>l.length/3+a);return{normals:n,triangles:r,sources:t}}function Bt(l,t,e){let n=l.length/3,r=Rt(l,t),i=Gt(t,r,n),a=e*Math.PI/180,o=xe(t,r,i,a);if(!o.includes(1))return{normals:i,triangles:t,sources:[]};let s=t.slice(),c=[],h=[],{fanStarts:u,fanCorners:y}=de(o,t),p=Math.cos(a)-1e-6;for(let x=0;x<n;x++){if(!o[x])continue;let M=y.subarray(u[x],u[x+1]),d=Ae(M,r,p);for(let A=0;A<3;A++)i[3*x+A]=d[A];for(let A=1;A<M.length;A++){let b=M.length>128?-1:ge(d,A);b>=0?s[M[A]]=s[M[b]]:(s[M[A]]=n+h.length,h.push(x),c.push(d[3*A],d[3*A+1],d[3*A+2]))}}let m=new Float32Array(i.length+c.length);return m.set(i),m.set(c,i.length),{normals:m,triangles:s,sources:h}}function Rt(l,t){let e=at(Float32Array,t.length),n=at(Float32Array,t.length);for(let r=0;r<t.length;r+=3){let i=3*t[r],a=3*t[r+1],o=3*t[r+2],s=l[a]-l[i],c=l[a+1]-l[i+1],h=l[a+2]-l[i+2],u=l[o]-l[i],y=l[o+1]-l[i+1],p=l[o+2]-l[i+2],m=c*p-h*y,x=h*u-s*p,M=s*y-c*u,d=Math.sqrt(m*m+x*x+M*M),A=s*s+c*c+h*h,b=u*u+y*y+p*p;if(!(d>1e-7*Math.max(A,b)))continue;let _=s*u+c*y+h*p;e[r]=m/d,e[r+1]=x/d,e[r+2]=M/d,n[r]=Math.atan2(d,_),n[r+1]=Math.atan2(d,A-_),n[r+2]=Math.max(Math.PI-n[r]-n[r+1],0)}return{normals:e,angles:n}}function Gt(l,{normals:t,angles:e},n){let r=new Float32Array(3*n);for(let i=0;i<l.length;i+=3)for(let a=i;a<i+3;a++){let o=3*l[a];r[o]+=t[i]*e[a],r[o+1]+=t[i+1]*e[a],r[o+2]+=t[i+2]*e[a]}for(let i=0;i<r.length;i+=3)Vt(r,i);return r}function xe(l,{normals:t},e,n){let r=Math.max(Math.cos(n/2),1e-9),i=new Uint8Array(e.length/3);for(let a=0;a<l.length;a+=3)if(v(t,a,t,a)!==0)for(let s=a;s<a+3;s++){let c=l[s];v(e,3*c,t,a)>=r||(i[c]=1)}return i}function de(l,t){let e=at(Uint32Array,l.length+2);for(let r=0;r<t.length;r++)e[t[r]+2]+=l[t[r]];for(let r=2;r<e.length;r++)e[r]+=e[r-1];let n=at(Uint32Array,e[e.length-1]);for(let r=0;r<t.length;r++){let i=t[r];l[i]&&(n[e[i+1]++]=r)}return{fanStarts:e,fanCorners:n}}var Me=new Float32Array(384);function Ae(l,{normals:t,angles:e},n){let r=l.length<=128,i=r?Me:new Float32Array(3*l.length);for(let a=0;a<l.length;a++){let o=Et(l[a]),s=r?0:a,c=r?l.length:a+1;for(let h=0;h<2;h++){for(let u=0;u<3;u++)i[3*a+u]=0;for(let u=s;u<c;u++){let y=Et(l[u]),p=v(t,o,t,y),m=p<n||h>0&&p<=.01;if(!(u!==a&&m))for(let x=0;x<3;x++)i[3*a+x]+=t[y+x]*e[l[u]]}if(v(i,3*a,i,3*a)>1e-10)break}Vt(i,3*a)}return i}function ge(l,t){for(let e=0;e<t;e++)if(v(l,3*t,l,3*e)>1-1e-6)return e;return-1}function Et(l){return l-l%3}function v(l,t,e,n){return l[t]*e[n]+l[t+1]*e[n+1]+l[t+2]*e[n+2]}function Vt(l,t){let e=v(l,t,l,t),n=e>1e-10?1/Math.sqrt(e):0;for(let r=t;r<t+3;r++)l[r]*=n}var St=new ArrayBuffer(0),it=0;function at(l,t){let e=4*t;if(e>262144)return new l(new ArrayBuffer(e),0,t);it+e>St.byteLength&&(St=new ArrayBuffer(262144),it=0);let n=new l(St,it,t);return it+=e,n}function vt(l,t,e){return Zt(l,_e(l,t,e),e)}function Xt(l,t){let e={...l,attributes:{position:l.attributes.position},indices:{...l.indices,lines:U,points:U}};return Zt(e,e,t)}function be({shading:l,shader:t,drawMode:e}){return l==="gouraud"||t>=0||e!=="solid"}function Zt(l,t,e){let{attributes:n}=t;return{id:q(),originMatrix:et(l.origin),faceOfTriangle:l.faceOfTriangle,isDeforming:l.isDeforming,copiedFrom:t.copiedFrom??U,attributes:n,indices:Se(l,t,e),vertexCount:n.position.length/3,box:rt(l)}}function _e(l,t,e){let{attributes:n,indices:r}=l,{position:i}=n,{triangles:a}=r;return!a.length||e.normalMode==="auto"&&n.normal?l:e.normalMode==="vertex"?{indices:r,attributes:{...n,normal:Ot(i,a)}}:e.normalMode==="auto"&&t?qt(l,Bt(i,a,t)):be(e)?qt(l,Pt(i,a)):{indices:r,attributes:{...n,normal:void 0}}}function qt(l,t){let e={...l,attributes:{...l.attributes,normal:void 0}},n=nt(e,t.triangles,t.sources);return n.attributes.normal=t.normals,n}function Se(l,t,{drawMode:e}){let{attributes:n,indices:r}=t;if(e==="solid")return r;if(e==="wireframe"){let o=n.position.length/3,s=Re(r.triangles,o,Ee(l)),c=new Uint32Array(s.length+r.lines.length);return c.set(s),c.set(r.lines,s.length),{...r,triangles:U,lines:c}}let i=_t(t),a=Uint32Array.from(i.keys()).filter(o=>i[o]);return{triangles:U,lines:U,points:a}}function Ht(l,t){return Float64Array.from(l,(e,n)=>{let r=l[n%3===0?n+2:n-1];return Math.min(r,e)*t+Math.max(r,e)})}function Ee({attributes:l,indices:t,faceOfTriangle:e}){let n=new Uint8Array(t.triangles.length);if(!e)return n;let r=new Map;return Ht(t.triangles,l.position.length/3).forEach((i,a)=>{a%3===0&&e[a/3]!==e[a/3-1]&&r.clear();let s=r.get(i);s===void 0?r.set(i,a):(n[s]=1,n[a]=1)}),n}function Re(l,t,e){let n=Ht(l,t).filter((a,o)=>!e[o]);n.sort();let r=n.filter((a,o)=>a!==n[o-1]),i=new Uint32Array(2*r.length);for(let a=0;a<r.length;a++)i[2*a]=Math.floor(r[a]/t),i[2*a+1]=r[a]%t;return i}var Te=(1+Math.sqrt(5))/2;function Ce(l){return Math.max(Math.floor(Ne(l,12)),0)}function Ne(l,t){return Math.log(l/t)/Math.log(4)}function Wt(l,t,e){let n=t.length/e,r=[],i;for(let a=1;a<=Ce(n);a++){let o=n/4**a;if(!(o>1e6))for(i=i?Fe(l,i,e,o):Jt(l,t,e,o);r.length<a;)r.push(i)}return r}function jt(l,t){return new Uint32Array(Math.ceil(l/t)).map((e,n)=>{let r=Math.min(t,l-n*t);return n*t+Math.floor(n*Te%1*r)})}function Y(l,t,e){let n=new l.constructor(t.length*e);for(let r=0;r<t.length;r++)for(let i=0;i<e;i++)n[e*r+i]=l[e*t[r]+i];return n}function Fe(l,t,e,n){let r=Jt(Y(l,t.anchors,3),t.indices,e,n);return{indices:r.indices,vertices:Y(t.vertices,r.vertices,1),anchors:Y(t.anchors,r.anchors,1)}}function Jt(l,t,e,n){let r=new ot(l,Ie(l,t,e,n)),i=l.length/3,a=r.findAnchors(t),o=new Int32Array(i).fill(-1),s=[],c=[];for(let x=0;x<t.length;x+=e){let M=a[t[x]],d=a[t[x+1]],A=a[t[x+e-1]];if(M===d||e===3&&(M===A||d===A))continue;let b=[t[x],t[x+1]];e===3&&b.push(t[x+2]),e===3&&ze(l,b,[M,d,A])&&b.reverse();for(let g of b)o[g]<0&&(o[g]=c.push(g)-1),s.push(o[g])}let h=new Uint32Array(c),u=h.map(x=>a[x]),y=s.length/e,p=e===2?Math.max(Math.round(y/n),1):1;return{indices:Y(new Uint32Array(s),jt(y,p),e),vertices:h,anchors:u}}function ze(l,t,e){let n=0;for(let r=0;r<3;r++)n+=Yt(r,l,t)*Yt(r,l,e);return n<0}function Yt(l,t,[e,n,r]){let i=(l+1)%3,a=(l+2)%3,[o,s]=[t[3*e+i],t[3*e+a]];return(t[3*n+i]-o)*(t[3*r+a]-s)-(t[3*n+a]-s)*(t[3*r+i]-o)}function Ie(l,t,e,n){let r=t.length/e,i=Y(t,jt(r,Math.ceil(r/2e3)),e),a=0;for(let c of i)for(let h=0;h<3;h++){let u=l[3*c+h]-l[3*i[0]+h];a=Math.max(a,2*Math.abs(u))}let[o,s]=[e===2?6:0,20];for(let c=0;c<9;c++){let h=(o+s)/2;new ot(l,a/2**h).survivingFraction(i,e)*r>=n?s=h:o=h}return a/2**s}var ot=class{constructor(t,e){this.positions=t;this.cellSize=e}positions;cellSize;survivingFraction(t,e){let n=0;for(let r=0;r<t.length;r+=e){let i=t[r],a=t[r+1],o=t[r+e-1];this.shareCell(i,a)||(e===2||!(this.shareCell(i,o)||this.shareCell(a,o)))&&n++}return n/(t.length/e)}findAnchors(t){let e=this.positions.length/3,n=new Int32Array(e).fill(-1),r=Math.ceil(Math.log2(2*e)),i=new Int32Array(2**r).fill(-1);for(let a=0;a<t.length;a++){let o=t[a];if(n[o]>=0)continue;let s=this.hashOf(o)>>>32-r;for(;i[s]>=0&&!this.shareCell(i[s],o);)s=(s+1)%i.length;i[s]<0&&(i[s]=o),n[o]=i[s]}return n}cellOf(t,e){return Math.floor(this.positions[3*t+e]/this.cellSize)|0}shareCell(t,e){for(let n=0;n<3;n++)if(this.cellOf(t,n)!==this.cellOf(e,n))return!1;return!0}hashOf(t){let e=0;for(let n=0;n<3;n++)e=Math.imul(e^e>>>15^this.cellOf(t,n),2654435761);return e}};function Qt(l,t,e){let{position:n}=l.attributes,r=Math.cos(Math.min(e+Ft,180)*Math.PI/180),i=[];for(let a=0;a<t.length;a+=w)if(!(!(t[a+2]===t[a+3])&&!(lt(n,t,a)<r)))for(let s=a;s<a+2;s++)for(let c=0;c<3;c++)i.push(n[3*t[s]+c]);return wt(l,i)}function Kt(l,t){let{position:e}=l.attributes,n=new Uint32Array(t.length/2),r=new Uint32Array(t.length/2),i=0;for(let o=0;o<t.length;o+=w)if(Number.isFinite(lt(e,t,o)))for(let s=0;s<2;s++,i++)n[i]=t[o+s],r[i]=t[o+2+s];return{...ft(l,e,n.subarray(0,i)),opposites:r.subarray(0,i)}}function $t(l,t,e){let{position:n}=l.attributes,{triangles:r}=l.indices,i=[],a=(s,c,h)=>{let u=(s-t[c])/(t[h]-t[c]);for(let y=0;y<3;y++)i.push((1-u)*n[3*c+y]+u*n[3*h+y])},o=t.map(s=>Ue(e,s));for(let s=0;s<r.length;s+=3){let c=r[s],h=r[s+1],u=r[s+2];if(o[c]===o[h]&&o[h]===o[u]||!Number.isFinite(t[c]+t[h]+t[u]))continue;let[y,p,m]=[c,h,u].sort((x,M)=>t[x]-t[M]);for(let x of e.subarray(o[y],o[m]))a(x,y,m),x<=t[p]?a(x,y,p):a(x,p,m)}return wt(l,i)}function Ue(l,t){let e=0;for(;e<l.length&&l[e]<=t;)e++;return e}function wt(l,t){let e=new Uint32Array(t.length/3).map((n,r)=>r);return ft(l,new Float32Array(t),e)}function ft(l,t,e){return{id:q(),originMatrix:et(l.origin),isDeforming:l.isDeforming,copiedFrom:U,attributes:{position:t},indices:{triangles:U,lines:e,points:U},vertexCount:t.length/3,box:rt(l)}}var Le={adjacentEdges:zt,applyColoring:kt,applyStyle:vt,creaseEdges:Qt,faceEdges:Xt,isolines:$t,silhouetteCandidates:Kt,simplify:Wt},De=65536;function te({name:l,args:t}){return Le[l](...t)}function Tt(l,t){if(ArrayBuffer.isView(l))return t(l);if(typeof l!="object"||l===null)return l;if(Array.isArray(l))return l.map(n=>Tt(n,t));let e=Object.entries(l).map(([n,r])=>[n,Tt(r,t)]);return Object.fromEntries(e)}function ke(l){let t=new Set;return Tt(l,e=>(t.add(e),e)),[...t]}function ee(l){let t=ke(l).filter(e=>e.byteLength>=De);return{transfer:[...new Set(t.map(({buffer:e})=>e))]}}self.onmessage=({data:{jobs:l,inputs:t}})=>{let e={results:l.map(te),inputs:t};postMessage(e,ee(e))};})();
`;var of=1<<22,B0=500,k0;async function rh(n,e){k0??=URL.createObjectURL(new Blob([V0],{type:"text/javascript"}));let t=new Worker(k0),i=new Promise((r,s)=>{t.onerror=o=>{o.preventDefault(),s(o)},e.addEventListener("abort",s)});try{let r=[];for(let s=0;s<n.length;s+=B0){let o=$E(t,n.slice(s,s+B0));r.push(...await Promise.race([o,i]))}return r}finally{t.terminate()}}async function $E(n,e){let t=sf(e),i=await KE(t),r={jobs:z0(e,t,i),inputs:i};n.postMessage(r,U0(r));let{results:s,inputs:o}=await new Promise(a=>{n.onmessage=({data:l})=>a(l)});return z0(s,o,t).map(ZE)}async function KE(n){let e=[],t=0;for(let i of n){let r=new i.constructor(i.length);for(let s=0;s<i.length;s+=of){let o=i.subarray(s,s+of);r.set(o,s),t+=o.length,!(t<of)&&(await new Promise(a=>setTimeout(a)),t=0)}e.push(r)}return e}function z0(n,e,t){let i=new Map(e.map((r,s)=>[r,t[s]]));return Po(n,r=>i.get(r)??r)}function ZE(n){let e=n;if(e.id===void 0)return n;let t=e.originMatrix&&new de().fromArray(e.originMatrix.elements);return{...e,id:vt(),originMatrix:t}}var W0=new WeakSet,sh=class{constructor(e,t,i){this.model=e;this.drawList=t;this.listener=i;this.levelsOfDetail=new Ec(new ps(rh,i.onOutdated)),this.renderer=new Qc(e,t,this.levelsOfDetail),this.renderer.onOutdated=i.onOutdated}model;drawList;listener;renderer;isCoarse=!1;levelsOfDetail;frameTimer;refineTimer=0;slicedFrame;lastDrawnAtMs=-1/0;get isBusy(){return this.slicedFrame!==void 0||this.levelsOfDetail.isWaitingForWorker}paint(e,{allowDraft:t,allowCoarse:i}){let{drawList:r,model:s}=this,{context:o}=e;this.giveUpFrame(),clearTimeout(this.refineTimer),this.frameTimer??=new So(o.isSoftware);let a=Yv(r),l=this.frameTimer.levelFor(a);if(!this.levelsOfDetail.prepare(l>0?r.items:[]))return;let c=!t||l>0&&!i,[h,u]=hv({look:s.get("_lighting").look,antialias:s.get("_settings").antialias,isSoftware:o.isSoftware,primitiveCount:r.primitiveCount,hasSplats:r.splats.length>0,affordableLevel:l,idleMs:performance.now()-this.lastDrawnAtMs,isRefining:c});h.isDraft&&(this.refineTimer=setTimeout(this.listener.onSettled,u));let d={...e,quality:h,targets:o.targets},f=this.frameTimer.needsSlices(a)||o.isSoftware&&!W0.has(o);c&&f?this.drawInSlices(d):this.drawAtOnce(d,{isTimed:!c&&!h.isFirst,cost:a})}giveUpFrame(){this.slicedFrame?.abort(),this.slicedFrame=void 0}dispose(){this.giveUpFrame(),clearTimeout(this.refineTimer),this.levelsOfDetail.dispose(),this.renderer.dispose()}drawAtOnce(e,{isTimed:t,cost:i}){let{context:r,quality:s}=e,o=performance.now(),{programCount:a}=r,l=Jv(this.renderer.draw(e));t&&So.isWorthTiming(i)&&r.programCount===a&&(r.finishNow(),this.frameTimer?.recordFrame(i,s.level,performance.now()-o)),this.finishFrame(e,l)}async drawInSlices(e){let t=new Ic(e.context),i=new as,r=new AbortController;this.slicedFrame=r;let s;try{s=await t.run(this.renderer.draw({...e,targets:i,slicer:t}),r.signal)}finally{i.dispose(),this.slicedFrame===r&&(this.slicedFrame=void 0)}s&&(W0.add(e.context),t.costPerMs&&this.frameTimer?.recordSpeed(t.costPerMs),this.finishFrame(e,s))}finishFrame({context:e,quality:t},i){this.isCoarse=t.level>0,this.listener.onPainted(e,i,t.isDraft||this.renderer.isProvisional),this.lastDrawnAtMs=performance.now()}};function H0(n,e,t,i,r){if(n.fixed)return Float32Array.from(n.fixed);let s=t[n.binds??-1]?.asArray(Float32Array);if(!s)return;let o=ki(e)??new de,a=i.clone().multiply(o).invert(),l=new Float32Array(12*n.joints.length),c=new de;return n.joints.forEach((h,u)=>{c.fromArray(s,16*u).transpose(),c.multiply(o).premultiply(r(h)).premultiply(a),Bi(c,l,12*u)}),l}function X0(n,e,t,i,r){let s=d=>r[d??-1]?.asArray(Float32Array),{attributes:o}=n,a=G0(o.position,s(e.morphs),t),l=o.normal&&G0(o.normal,s(e.morphNormals),t),c=r[e.indices??-1]?.asArray(Uint32Array),h=s(e.shares),{tangent:u}=o;return i&&c&&h&&(u=u?.slice(),jE({position:a,normal:l,tangent:u},i,c,h)),l&&QE(l),{...n,attributes:{...o,position:a,normal:l,tangent:u}}}function G0(n,e,t){let i=n.slice();if(!e)return i;let r=Math.min(t.length,e.length/i.length);for(let s=0;s<r;s++){let o=t[s];if(!o)continue;let a=s*i.length;for(let l=0;l<i.length;l++)i[l]+=o*e[a+l]}return i}function jE({position:n,normal:e,tangent:t},i,r,s){let o=n.length/3,a=s.length/o,l=new Float64Array(12);for(let c=0;c<o;c++){let h=0;for(let v=0;v<12;v++)l[v]=0;for(let v=c*a;v<(c+1)*a;v++){let m=s[v];if(!m)continue;let g=12*r[v];for(let x=0;x<12;x++)l[x]+=m*i[g+x];h+=m}if(!h)continue;let u=3*c,d=n[u],f=n[u+1],p=n[u+2];for(let v=0;v<3;v++)n[u+v]=l[4*v]*d+l[4*v+1]*f+l[4*v+2]*p+l[4*v+3];if(t&&JE(t.subarray(4*c,4*c+4),l),!!e){d=e[u],f=e[u+1],p=e[u+2];for(let v=0;v<3;v++){let m=4*((v+1)%3),g=4*((v+2)%3);e[u+v]=d*(l[m+1]*l[g+2]-l[m+2]*l[g+1])+f*(l[m+2]*l[g]-l[m]*l[g+2])+p*(l[m]*l[g+1]-l[m+1]*l[g])}}}}function JE(n,e){let[t,i,r]=n;for(let o=0;o<3;o++)n[o]=e[4*o]*t+e[4*o+1]*i+e[4*o+2]*r;e[0]*(e[5]*e[10]-e[6]*e[9])-e[1]*(e[4]*e[10]-e[6]*e[8])+e[2]*(e[4]*e[9]-e[5]*e[8])<0&&(n[3]*=-1)}function QE(n){for(let e=0;e<n.length;e+=3){let t=Math.sqrt(n[e]**2+n[e+1]**2+n[e+2]**2)||1;for(let i=0;i<3;i++)n[e+i]/=t}}var oh=class{constructor(e,t){this.source=e;this.overrides=t}source;overrides;cacheByShape=new Map;rigOf(e){return this.source.get("_rigs")?.[e]}animatedGeometries(){let t=(this.source.get("_clips")??[]).flatMap(i=>i.channels);return new Set(t.filter(({table:i})=>i==="geometries").map(({row:i})=>i))}clearCache(){this.cacheByShape.clear()}deform(e,t,i,r){let s=this.rigOf(t.shape),o=this.overrides.attributes.get(t.geometry),a=this.overrides.morphWeights.get(t.shape)??s?.weights??[],l=s&&H0(s,e.origin,i,r(t.node),r),c=[e,s,o],h=`${a} ${l}`,u=this.cacheByShape.get(t.shape);if(u?.poseKey===h&&c.every((v,m)=>v===u.inputs[m]))return u.mesh;let d={...e.attributes,...o},f={...e,attributes:d,isDeforming:!0},p=s?X0(f,s,a,l,i):f;return this.cacheByShape.set(t.shape,{inputs:c,poseKey:h,mesh:p}),p}};var eC={inTangent:0,value:1,outTangent:2};function q0(n,e,t){let{start:i,keys:r,width:s,base:o,interpolation:a}=n,l=a==="cubic",c=(p,v)=>{let m=l?3*p+eC[v]:p,g=i+r+m*s;return e.subarray(g,g+s)},h=e.subarray(i,i+r),u=tC(h,Math.fround(t)),d=Math.max(u-1,0),f=Float64Array.from(c(d,"value"));if(u>0&&u<r&&a!=="step"){let p=h[u]-h[d],v=Math.max(t-h[d],0)/p,m=c(u,"value");if(l){let g=c(d,"outTangent"),x=c(u,"inTangent");for(let S=0;S<s;S++){let w=p*v*(1-v)*((1-v)*g[S]-v*x[S]);f[S]+=(m[S]-f[S])*v*v*(3-2*v)+w}}else if(n.part==="rotation")nC(f,m,v);else for(let g=0;g<s;g++)f[g]+=(m[g]-f[g])*v}return o?f.map((p,v)=>p+o[v]):f}function tC(n,e){let t=0,i=n.length;for(;t<i;){let r=t+i>>1;n[r]<=e?t=r+1:i=r}return t}function nC(n,e,t){let i=n.reduce((a,l,c)=>a+l*e[c],0),r=Math.max(Math.acos(Math.min(Math.abs(i),1)),1e-9),s=Math.sin((1-t)*r),o=i<0?-Math.sin(t*r):Math.sin(t*r);for(let a=0;a<4;a++)n[a]=(n[a]*s+e[a]*o)/r}var Do={translation:0,rotation:3,scaling:7,shear:10},iC=Array.from({length:12},(n,e)=>At.at.localMatrix+e),ah=class{constructor(e,t){this.source=e;this.tables=t}source;tables;morphWeights=new Map;attributes=new Map;cameraPose;changedTables=new Set;writtenTables=new Set;undoLog=[];clipTimesKey="";edits=[];clipTimesAtPreview=new WeakMap;undo(){for(let[e,t,i]of this.undoLog.reverse())e[t]=i;this.undoLog=[]}apply(e,t,i=[]){let r=this.writtenTables,s=this.attributes;this.writtenTables=new Set,this.attributes=new Map,this.morphWeights=new Map,this.cameraPose=void 0;let o=new Map;for(let l of i)this.applyEdit(l,o);for(let[l,c]of e){let h=t[l.numbers]?.asArray(Float32Array);if(h)for(let u of l.channels)this.applyChannel(u,q0(u,h,c),o)}let a=e.map(([l,c])=>[t[l.numbers]?.id,c]).join();e.length&&this.applyEditsOverClips(i,a,o);for(let l of i)"table"in l&&this.compute(l.table,l.row);for(let[l,c]of o)this.write("nodes",l,iC,sC(c));a===this.clipTimesKey?(this.attributes=s,this.changedTables=new Set):this.changedTables=new Set([...r,...this.writtenTables]),this.clipTimesKey=a,this.noteChangedEdits(i)}applyEdit(e,t){if(this.clipTimesAtPreview.has(e.preview)||this.clipTimesAtPreview.set(e.preview,this.clipTimesKey),"parts"in e){t.set(e.row,[...e.parts]);return}let{numbers:i,format:r}=this.tables[e.table];for(let[s,o]of e.cells(i.subarray(e.row*r.width)))this.write(e.table,e.row,[s],[o])}applyEditsOverClips(e,t,i){for(let r of e)if(this.clipTimesAtPreview.get(r.preview)===t)if("parts"in r){let s=Do[r.part],o=r.parts.slice(s,s+(r.part==="rotation"?4:3));i.get(r.row)?.splice(s,o.length,...o)}else this.applyEdit(r,i)}noteChangedEdits(e){let t=r=>s=>!r.some(({preview:o})=>o===s.preview),i=[...e.filter(t(this.edits)),...this.edits.filter(t(e))];for(let r of i)this.changedTables.add("table"in r?r.table:"nodes");this.edits=e}compute(e,t){let{numbers:i,format:r}=this.tables[e],s=i.slice(t*r.width,(t+1)*r.width);r.compute?.(s,0),this.write(e,t,[...s.keys()],s)}applyChannel({table:e,part:t,row:i},r,s){if(this.writtenTables.add(t==="weights"?t:e),typeof t!="string")this.write(e,i,t,r);else if(e==="camera")this.cameraPose=rC([...r]);else if(e==="shapes")this.morphWeights.set(i,r);else if(e==="geometries")this.attributes.set(i,{...this.attributes.get(i),[t]:Float32Array.from(r)});else{let o=this.source.get("_parts")?.[i];if(!o)return;let a=s.get(i)??[...o];a.splice(Do[t],r.length,...r),s.set(i,a)}}write(e,t,i,r){let{numbers:s,format:o}=this.tables[e];i.forEach((a,l)=>{let c=t*o.width+a;this.undoLog.push([s,c,s[c]]),s[c]=r[l]})}};function rC(n){let[e,t,i]=[0,3,6].map(r=>n.slice(r,r+3));return{eye:e,target:t,up:i,fovy:n[9]}}function sC(n){let e=new Qt().fromArray(n,Do.rotation).normalize(),[t,i,r]=n.slice(Do.shear),s=new de(1,t,i,0,0,1,r,0,0,0,1,0,0,0,0,1);return new de().makeRotationFromQuaternion(e).multiply(s).scale(new C().fromArray(n,Do.scaling)).setPosition(n[0],n[1],n[2]).transpose().elements}function $0(n,e,t){let i=n.clone().invert().multiply(t),r=new C().setFromMatrixColumn(i,1),s=new C().setFromMatrixPosition(i).normalize(),o=new C().fromArray(e).normalize(),a=new de;if(o.lengthSq()>0){let c=Y0(o,new C(0,0,1));a.multiplyMatrices(Y0(o,s),c.transpose())}else{let c=r.cross(s).normalize();a.makeBasis(c,s.clone().cross(c),s)}a.determinant()>.5&&n.multiply(a)}function Y0(n,e){let t=n.clone().cross(e).normalize();return new de().makeBasis(t,n,t.clone().cross(n))}function K0(n,e){if(n.length<2)return n.map(()=>0);let[t,i]=tc(e),r=n.map(u=>new Di().setFromPoints(u.map(d=>new Oe(d.dot(t),d.dot(i))))),s=r.reduce((u,d)=>u.union(d),new Di),o=({min:u,max:d})=>u.distanceTo(d),a=oi.layerDepth*o(s),l=u=>Math.round(Math.log(o(u))/oi.sizeTolerance),c=[];for(let u of r.toSorted((d,f)=>l(d)-l(f))){let d=oi.sizeTolerance*o(u)/10,f=u.clone().expandByScalar(-d),p=u.clone().expandByScalar(d),v=c.filter(S=>f.intersectsBox(S.box)||p.containsBox(S.box)),m=v.reduce((S,w)=>Math.max(S,o(w.box)),0),g=Math.min(a,oi.maxLayerShare*m),x=0;for(let S of v)p.containsBox(S.box)&&(x=Math.max(x,S.depth+g));for(;v.some(S=>Math.abs(S.depth-x)<g/2);)x+=g;c.push({box:u,depth:Math.min(x,oi.maxLayer*g)})}let h=new Map(c.map(({box:u,depth:d})=>[u,d]));return r.map(u=>h.get(u)??0)}function Z0(n,e,{box:t,originMatrix:i},r){let o=i!==void 0||r.length>0?n.matrices.slice():n.matrices;for(let{copy:l,translation:c}of r)for(let h=0;h<3;h++)o[12*l+4*h+3]+=c[h];let a=i?oC(o,i):[0,0,0];return{id:vt(),count:o.length/12,matrices:o,colors:n.colors,box:aC(o,t),originMatrix:ki(e.map((l,c)=>l+a[c]))}}function oC(n,e){let t=e.elements.slice(12,15),i=[0,1,2].map(r=>af(n,4*r,t));for(let r=0;r<3;r++)for(let s=4*r;s<n.length;s+=12)n[s+3]+=af(n,s,t)-i[r];return i}function aC(n,e){let t=[];for(let i=0;i<3;i++){let r=1/0,s=-1/0;for(let o=4*i;o<n.length;o+=12){let a=af(n,o,e)+n[o+3],l=0;for(let c=0;c<3;c++)l+=Math.abs(n[o+c])*e[3+c];r=Math.min(r,a-l),s=Math.max(s,a+l)}t[i]=(r+s)/2,t[i+3]=(s-r)/2}return t}function af(n,e,t){return n[e]*t[0]+n[e+1]*t[1]+n[e+2]*t[2]}var{creaseAngle:xB,origin:yB,cellSize:wB,...lC}=Gh.at,cC=Object.keys(lC),hC={mapBits:0,alphaSource:0,isGouraud:!1,mayCastShadow:!1},lh=class{constructor(e){this.jobs=e}jobs;tables={shapes:new Wt("shapes",ip),colorings:new Wt("colorings",vr),instances:new Wt("instances",sp),geometries:new Wt("geometries",op),meshes:new Wt("meshes",Gh)};resources=[];cache=new Map;previousCache=new Map;perMesh=new WeakMap;rebuild(e,t,i){this.resources=e,this.previousCache=this.cache,this.cache=new Map;let r=this.jobs.round(t,i);return r||(this.cache=new Map([...this.previousCache,...this.cache])),this.previousCache=new Map,r}build(e,t,i,r,s){let o=this.styledMesh(i,t);if(!o)return[];let a=this.withPointSizes(o,t),l=t.instances>=0,c=l?this.instancesOf(t,a,r):void 0;if(l&&!c)return[];let h=this.coloringOf(t),u=h?this.coloredMesh(a,h):a;if(!u)return[];let d=t.backMaterial>=0,f={placement:e,shape:t,side:j0(t,"front"),meshData:u,uncolored:a,unstyled:i,coloring:h,instances:c,shaderAttributes:s,culledSide:t.cullBackFaces||d?"back":"none",modelView:new de,centerDepth:0,nearestDepth:0},p=[f];return d&&!t.cullBackFaces&&p.push(uC(f)),t.drawMode==="solid"&&p.push(...this.lineItems(f,i)),p}unstyledMesh(e){let t=this.meshRowOf(e),i=cC.map(r=>this.resources[t[r]]?.id);return this.cached([...i,...t.origin],()=>this.readMesh(t))}readMesh(e){let t=this.floats(e.positions),i=this.integers(e.triangles)??st,r=this.integers(e.lines)??st,s=this.integers(e.points)??st;if(!(!t||i.length+r.length+s.length===0))return{attributes:{position:t,normal:this.floats(e.normals),uv:this.floats(e.uvs),color:this.floats(e.colors),uv2:this.floats(e.uvs2),tangent:this.floats(e.tangents)},indices:{triangles:i,lines:r,points:s},faceOfTriangle:this.integers(e.faceOfTriangle),cells:this.integers(e.cells),cellSize:e.cellSize,origin:e.origin}}lineItems(e,t){let{shape:i,coloring:r}=e,{edgeMaterial:s,edgeAngle:o,isolineMaterial:a,outlineMaterial:l}=i,c=[],h=(u,d,f)=>{u&&c.push(ch(e,u,d,f))};if(s>=0&&o<0){let u={...i,drawMode:"wireframe"};h(this.derive(t,[],{name:"faceEdges",args:[t,u]}),s)}else if(s>=0){let u=this.adjacentEdgesOf(t),d=u&&this.derive(t,[o],{name:"creaseEdges",args:[t,u,o]});h(d,s)}if(a>=0&&r?.levels){let{values:u,levels:d}=r,f=this.derive(t,[r.key,d.id],{name:"isolines",args:[t,u,d.asArray(Float32Array)]});h(f,a)}if(l>=0){let u=this.adjacentEdgesOf(t),d=u&&this.derive(t,[],{name:"silhouetteCandidates",args:[t,u]});h(d,l,Hf*i.lineWidth)}return c}adjacentEdgesOf(e){let{attributes:t,indices:i}=e;return this.derive(e,[],{name:"adjacentEdges",args:[t.position,i.triangles]})}styledMesh(e,t){let{creaseAngle:i}=this.meshRowOf(t),r=[i,t.drawMode,t.normalMode,rf(t)];return this.derive(e,r,{name:"applyStyle",args:[e,i,t]})}coloredMesh(e,t){let{key:i,values:r,per:s,start:o,range:a,names:l}=t,c={values:r,per:s,start:o,range:a,names:l};return this.derive(e,[i],{name:"applyColoring",args:[e,c]})}withPointSizes(e,t){let i=this.resources[t.pointFractions];return i?this.cachedFor(e,["sizes",i.id],()=>{let r=i.asArray(Float32Array),s=new Float32Array(e.vertexCount).map((o,a)=>r[a]??r[e.copiedFrom[a-r.length]]);return{...e,id:vt(),attributes:{...e.attributes,size:s}}}):e}instancesOf(e,t,i){let r=this.tables.instances.get(e.instances),s=this.floats(r.matrices);if(!s)return;let o=this.floats(r.colors),l=["instances",[this.resources[r.matrices]?.id,this.resources[r.colors]?.id],r.origin,JSON.stringify(i)];return this.cachedFor(t,l,()=>Z0({matrices:s,colors:o},r.origin,t,i))}coloringOf(e){if(e.coloring<0)return;let t=this.tables.colorings.get(e.coloring),i=this.resources[t.values];if(!i)return;let r=this.resources[t.names];return{...t,key:["coloring",i.id,r?.id,t.per,t.start,t.range].join(),values:i.asArray(Float32Array),colormap:this.resources[t.colormap],numbers:this.integers(t.numbers),names:r&&this.cached(["names",r.id],()=>dC(r)),levels:this.resources[t.levels],linearValues:this.floats(t.linearValues),cellValues:this.floats(t.cellValues)}}meshRowOf(e){let{geometries:t,meshes:i}=this.tables;return i.get(t.get(e.geometry).mesh)}floats(e){return this.resources[e]?.asArray(Float32Array)}integers(e){return this.resources[e]?.asArray(Uint32Array)}cached(e,t){let i=e.join(),r=this.cache.get(i)??this.previousCache.get(i)??t(i);return this.cache.set(i,r),r}derive(e,t,i){let r=(e.attributes.position.length+e.indices.triangles.length)/3;return this.cachedFor(e,[i.name,...t],s=>e.isDeforming?Lo(i):this.jobs.resultOf(s,r,i))}cachedFor(e,t,i){let r=this.perMesh.get(e)??{id:vt(),cache:new Map};if(this.perMesh.set(e,r),!e.isDeforming)return this.cached([r.id,...t],i);let s=t.join();return r.cache.has(s)||r.cache.set(s,i(s)),r.cache.get(s)}};function uC(n){return{...n,shape:{...n.shape,material:n.shape.backMaterial},side:j0(n.shape,"back"),meshData:n.uncolored,coloring:void 0,culledSide:"front",modelView:new de}}function ch(n,e,t,i=n.shape.lineWidth){return{...n,shape:{...n.shape,material:t,lineWidth:i,drawMode:"wireframe",shader:-1,shading:"phong",cullBackFaces:!1},side:hC,meshData:e,uncolored:e,coloring:void 0,culledSide:"none",isEdges:!0,modelView:new de}}function dC(n){return JSON.parse(new TextDecoder().decode(new Uint8Array(n.asArray(Uint32Array))))}function j0(n,e){let t=e==="front"?0:1;return{mapBits:n.mapBits[t],alphaSource:n.alphaSource[t],isGouraud:n.isGouraud[t]>0,mayCastShadow:n.mayCastShadow[t]>0}}function hf(n,e,t=2){let i=e&&e.length,r=i?e[0]*t:n.length,s=Q0(n,0,r,t,!0),o=[];if(!s||s.next===s.prev)return o;let a,l,c;if(i&&(s=vC(n,e,s,t)),n.length>80*t){a=n[0],l=n[1];let h=a,u=l;for(let d=t;d<r;d+=t){let f=n[d],p=n[d+1];f<a&&(a=f),p<l&&(l=p),f>h&&(h=f),p>u&&(u=p)}c=Math.max(h-a,u-l),c=c!==0?32767/c:0}return Oo(s,o,t,a,l,c,0),o}function Q0(n,e,t,i,r){let s;if(r===CC(n,e,t,i)>0)for(let o=e;o<t;o+=i)s=J0(o/i|0,n[o],n[o+1],s);else for(let o=t-i;o>=e;o-=i)s=J0(o/i|0,n[o],n[o+1],s);return s&&ms(s,s.next)&&(Uo(s),s=s.next),s}function gr(n,e){if(!n)return n;e||(e=n);let t=n,i;do if(i=!1,!t.steiner&&(ms(t,t.next)||pt(t.prev,t,t.next)===0)){if(Uo(t),t=e=t.prev,t===t.next)break;i=!0}else t=t.next;while(i||t!==e);return e}function Oo(n,e,t,i,r,s,o){if(!n)return;!o&&s&&bC(n,i,r,s);let a=n;for(;n.prev!==n.next;){let l=n.prev,c=n.next;if(s?pC(n,i,r,s):fC(n)){e.push(l.i,n.i,c.i),Uo(n),n=c.next,a=c.next;continue}if(n=c,n===a){o?o===1?(n=mC(gr(n),e),Oo(n,e,t,i,r,s,2)):o===2&&gC(n,e,t,i,r,s):Oo(gr(n),e,t,i,r,s,1);break}}}function fC(n){let e=n.prev,t=n,i=n.next;if(pt(e,t,i)>=0)return!1;let r=e.x,s=t.x,o=i.x,a=e.y,l=t.y,c=i.y,h=Math.min(r,s,o),u=Math.min(a,l,c),d=Math.max(r,s,o),f=Math.max(a,l,c),p=i.next;for(;p!==e;){if(p.x>=h&&p.x<=d&&p.y>=u&&p.y<=f&&No(r,a,s,l,o,c,p.x,p.y)&&pt(p.prev,p,p.next)>=0)return!1;p=p.next}return!0}function pC(n,e,t,i){let r=n.prev,s=n,o=n.next;if(pt(r,s,o)>=0)return!1;let a=r.x,l=s.x,c=o.x,h=r.y,u=s.y,d=o.y,f=Math.min(a,l,c),p=Math.min(h,u,d),v=Math.max(a,l,c),m=Math.max(h,u,d),g=lf(f,p,e,t,i),x=lf(v,m,e,t,i),S=n.prevZ,w=n.nextZ;for(;S&&S.z>=g&&w&&w.z<=x;){if(S.x>=f&&S.x<=v&&S.y>=p&&S.y<=m&&S!==r&&S!==o&&No(a,h,l,u,c,d,S.x,S.y)&&pt(S.prev,S,S.next)>=0||(S=S.prevZ,w.x>=f&&w.x<=v&&w.y>=p&&w.y<=m&&w!==r&&w!==o&&No(a,h,l,u,c,d,w.x,w.y)&&pt(w.prev,w,w.next)>=0))return!1;w=w.nextZ}for(;S&&S.z>=g;){if(S.x>=f&&S.x<=v&&S.y>=p&&S.y<=m&&S!==r&&S!==o&&No(a,h,l,u,c,d,S.x,S.y)&&pt(S.prev,S,S.next)>=0)return!1;S=S.prevZ}for(;w&&w.z<=x;){if(w.x>=f&&w.x<=v&&w.y>=p&&w.y<=m&&w!==r&&w!==o&&No(a,h,l,u,c,d,w.x,w.y)&&pt(w.prev,w,w.next)>=0)return!1;w=w.nextZ}return!0}function mC(n,e){let t=n;do{let i=t.prev,r=t.next.next;!ms(i,r)&&t_(i,t,t.next,r)&&Fo(i,r)&&Fo(r,i)&&(e.push(i.i,t.i,r.i),Uo(t),Uo(t.next),t=n=r),t=t.next}while(t!==n);return gr(t)}function gC(n,e,t,i,r,s){let o=n;do{let a=o.next.next;for(;a!==o.prev;){if(o.i!==a.i&&AC(o,a)){let l=n_(o,a);o=gr(o,o.next),l=gr(l,l.next),Oo(o,e,t,i,r,s,0),Oo(l,e,t,i,r,s,0);return}a=a.next}o=o.next}while(o!==n)}function vC(n,e,t,i){let r=[];for(let s=0,o=e.length;s<o;s++){let a=e[s]*i,l=s<o-1?e[s+1]*i:n.length,c=Q0(n,a,l,i,!1);c===c.next&&(c.steiner=!0),r.push(MC(c))}r.sort(_C);for(let s=0;s<r.length;s++)t=xC(r[s],t);return t}function _C(n,e){let t=n.x-e.x;if(t===0&&(t=n.y-e.y,t===0)){let i=(n.next.y-n.y)/(n.next.x-n.x),r=(e.next.y-e.y)/(e.next.x-e.x);t=i-r}return t}function xC(n,e){let t=yC(n,e);if(!t)return e;let i=n_(t,n);return gr(i,i.next),gr(t,t.next)}function yC(n,e){let t=e,i=n.x,r=n.y,s=-1/0,o;if(ms(n,t))return t;do{if(ms(n,t.next))return t.next;if(r<=t.y&&r>=t.next.y&&t.next.y!==t.y){let u=t.x+(r-t.y)*(t.next.x-t.x)/(t.next.y-t.y);if(u<=i&&u>s&&(s=u,o=t.x<t.next.x?t:t.next,u===i))return o}t=t.next}while(t!==e);if(!o)return null;let a=o,l=o.x,c=o.y,h=1/0;t=o;do{if(i>=t.x&&t.x>=l&&i!==t.x&&e_(r<c?i:s,r,l,c,r<c?s:i,r,t.x,t.y)){let u=Math.abs(r-t.y)/(i-t.x);Fo(t,n)&&(u<h||u===h&&(t.x>o.x||t.x===o.x&&wC(o,t)))&&(o=t,h=u)}t=t.next}while(t!==a);return o}function wC(n,e){return pt(n.prev,n,e.prev)<0&&pt(e.next,n,n.next)<0}function bC(n,e,t,i){let r=n;do r.z===0&&(r.z=lf(r.x,r.y,e,t,i)),r.prevZ=r.prev,r.nextZ=r.next,r=r.next;while(r!==n);r.prevZ.nextZ=null,r.prevZ=null,SC(r)}function SC(n){let e,t=1;do{let i=n,r;n=null;let s=null;for(e=0;i;){e++;let o=i,a=0;for(let c=0;c<t&&(a++,o=o.nextZ,!!o);c++);let l=t;for(;a>0||l>0&&o;)a!==0&&(l===0||!o||i.z<=o.z)?(r=i,i=i.nextZ,a--):(r=o,o=o.nextZ,l--),s?s.nextZ=r:n=r,r.prevZ=s,s=r;i=o}s.nextZ=null,t*=2}while(e>1);return n}function lf(n,e,t,i,r){return n=(n-t)*r|0,e=(e-i)*r|0,n=(n|n<<8)&16711935,n=(n|n<<4)&252645135,n=(n|n<<2)&858993459,n=(n|n<<1)&1431655765,e=(e|e<<8)&16711935,e=(e|e<<4)&252645135,e=(e|e<<2)&858993459,e=(e|e<<1)&1431655765,n|e<<1}function MC(n){let e=n,t=n;do(e.x<t.x||e.x===t.x&&e.y<t.y)&&(t=e),e=e.next;while(e!==n);return t}function e_(n,e,t,i,r,s,o,a){return(r-o)*(e-a)>=(n-o)*(s-a)&&(n-o)*(i-a)>=(t-o)*(e-a)&&(t-o)*(s-a)>=(r-o)*(i-a)}function No(n,e,t,i,r,s,o,a){return!(n===o&&e===a)&&e_(n,e,t,i,r,s,o,a)}function AC(n,e){return n.next.i!==e.i&&n.prev.i!==e.i&&!TC(n,e)&&(Fo(n,e)&&Fo(e,n)&&EC(n,e)&&(pt(n.prev,n,e.prev)||pt(n,e.prev,e))||ms(n,e)&&pt(n.prev,n,n.next)>0&&pt(e.prev,e,e.next)>0)}function pt(n,e,t){return(e.y-n.y)*(t.x-e.x)-(e.x-n.x)*(t.y-e.y)}function ms(n,e){return n.x===e.x&&n.y===e.y}function t_(n,e,t,i){let r=uh(pt(n,e,t)),s=uh(pt(n,e,i)),o=uh(pt(t,i,n)),a=uh(pt(t,i,e));return!!(r!==s&&o!==a||r===0&&hh(n,t,e)||s===0&&hh(n,i,e)||o===0&&hh(t,n,i)||a===0&&hh(t,e,i))}function hh(n,e,t){return e.x<=Math.max(n.x,t.x)&&e.x>=Math.min(n.x,t.x)&&e.y<=Math.max(n.y,t.y)&&e.y>=Math.min(n.y,t.y)}function uh(n){return n>0?1:n<0?-1:0}function TC(n,e){let t=n;do{if(t.i!==n.i&&t.next.i!==n.i&&t.i!==e.i&&t.next.i!==e.i&&t_(t,t.next,n,e))return!0;t=t.next}while(t!==n);return!1}function Fo(n,e){return pt(n.prev,n,n.next)<0?pt(n,e,n.next)>=0&&pt(n,n.prev,e)>=0:pt(n,e,n.prev)<0||pt(n,n.next,e)<0}function EC(n,e){let t=n,i=!1,r=(n.x+e.x)/2,s=(n.y+e.y)/2;do t.y>s!=t.next.y>s&&t.next.y!==t.y&&r<(t.next.x-t.x)*(s-t.y)/(t.next.y-t.y)+t.x&&(i=!i),t=t.next;while(t!==n);return i}function n_(n,e){let t=cf(n.i,n.x,n.y),i=cf(e.i,e.x,e.y),r=n.next,s=e.prev;return n.next=e,e.prev=n,t.next=r,r.prev=t,i.next=t,t.prev=i,s.next=i,i.prev=s,i}function J0(n,e,t,i){let r=cf(n,e,t);return i?(r.next=i.next,r.prev=i,i.next.prev=r,i.next=r):(r.prev=r,r.next=r),r}function Uo(n){n.next.prev=n.prev,n.prev.next=n.next,n.prevZ&&(n.prevZ.nextZ=n.nextZ),n.nextZ&&(n.nextZ.prevZ=n.prevZ)}function cf(n,e,t){return{i:n,x:e,y:t,prev:null,next:null,z:0,prevZ:null,nextZ:null,steiner:!1}}function CC(n,e,t,i){let r=0;for(let s=e,o=t-i;s<t;s+=i)r+=(n[o]-n[s])*(n[s+1]+n[o+1]),o=s;return r}var dh=class{static triangulate(e,t,i=2){return hf(e,t,i)}};var i_=new WeakMap;function r_(n){let e=n.isDeforming?n.indices.triangles:n,t=i_.get(e)??RC(n);return i_.set(e,t),t}function RC({attributes:n,indices:e}){let t=Jd(n.position,e.triangles),i=IC(t),r=new Uint32Array(e.triangles.length),s=new Uint32Array(r.length/3),o=0;for(let a=0;a<s.length;a++){let l=t.weldedTo[e.triangles[3*a]],c=t.weldedTo[e.triangles[3*a+1]],h=t.weldedTo[e.triangles[3*a+2]];l===c||c===h||h===l||i[l]||(r[3*o]=l,r[3*o+1]=c,r[3*o+2]=h,s[o++]=a)}return{triangles:r.subarray(0,3*o),rows:s.subarray(0,o)}}function IC({weldedTo:n,starts:e,highs:t}){let i=n.map((l,c)=>c),r=l=>{let c=l;for(;i[c]!==c;)i[c]=i[i[c]],c=i[c];return c},s=[],o=new Uint8Array(n.length);for(let l=0;l<n.length;l++){for(let c=e[l];c<e[l+1];c++)o[t[c]]^=1,i[r(t[c])]=r(l);for(let c=e[l];c<e[l+1];c++)o[t[c]]&&s.push(l),o[t[c]]=0}let a=new Uint8Array(n.length);for(let l of s)a[r(l)]=1;return a.map((l,c)=>a[r(c)])}function s_(n,e,t){let{position:i}=n.attributes,[r,s]=tc(t),o=l=>{let c=Math.floor(l/e.length),h=l%e.length,u=e[c]/(e[c]-e[h]),d=new C().fromArray(i,3*h);return new C().fromArray(i,3*c).lerp(d,u)},a=LC(PC(n,e)).map(l=>{let c=l.map(({segment:u,isReversed:d})=>o(d?u.end:u.start)),h=c.map(u=>new Oe(u.dot(r),u.dot(s)));return{positions:c,crossedTriangles:l.map(({segment:u})=>u.triangle),points:h,box:new Di().setFromPoints(h),area:js.area(h.map(u=>u.clone().sub(h[0]))),isConsistent:!l.some(({isReversed:u})=>u)}});return DC(a.filter(({area:l})=>l!==0)).map(FC)}function PC(n,e){let{triangles:t,rows:i}=r_(n),r=o=>e[o]>=0,s=[];for(let o=0;o<t.length;o+=3){let a=r(t[o]);if(r(t[o+1])===a&&r(t[o+2])===a)continue;let l={start:0,end:0,triangle:i[o/3]};for(let c=0;c<3;c++){let h=t[o+c],u=t[o+(c+1)%3];!r(h)&&r(u)&&(l.start=u*e.length+h),r(h)&&!r(u)&&(l.end=h*e.length+u)}s.push(l)}return s}function LC(n){let e=new Map;for(let s of n){let o=`${Math.min(s.start,s.end)} ${Math.max(s.start,s.end)}`;e.delete(o)||e.set(o,s)}let t=new Map;for(let s of e.values())for(let o of[s.start,s.end])t.set(o,[...t.get(o)??[],s]);let i=new Set,r=[];for(let{start:s}of e.values()){let o=[],a=s;do{let l=t.get(a)?.filter(u=>!i.has(u))??[],c=l.find(({start:u})=>u===a)??l[0];if(!c)break;i.add(c);let h=c.start!==a;o.push({segment:c,isReversed:h}),a=h?c.start:c.end}while(a!==s);o.length&&r.push(o)}return r}function DC(n){let e=n.toSorted((r,s)=>Math.abs(s.area)-Math.abs(r.area)),t=new Map,i=[];for(let r of e){let s=i.findLast(a=>OC(a,r)),o=s&&!NC(s,r)?t.get(s):void 0;o?o.push(r):t.set(r,[r]),i.push(r)}return[...t.values()]}function NC(n,e){return n.isConsistent&&e.isConsistent&&n.area>0==e.area>0}function OC(n,e){if(!n.box.containsBox(e.box))return!1;for(let t=0;t<kh;t++){let i=e.points[Math.floor(t*e.points.length/kh)],r=!1;if(n.points.forEach((s,o)=>{let a=n.points[(o+1)%n.points.length],l=s.y-i.y,c=a.y-i.y,h=(s.x-i.x)*c>(a.x-i.x)*l;l>0!=c>0&&h===c>0&&(r=!r)}),!r)return!1}return!0}function FC(n){let e=[],t=[],i=0;for(let{points:s}of n){i&&t.push(i);for(let o=0;o<s.length;o++)e.push(i+o,i+(o+1)%s.length);i+=s.length}let r=n.flatMap(({points:s})=>s.flatMap(({x:o,y:a})=>[o,a]));return{positions:n.flatMap(({positions:s})=>s),triangles:dh.triangulate(r,t),lines:e,crossedTriangles:n.flatMap(({crossedTriangles:s})=>s)}}function o_(n,e,t){let{edges:i,polygons:r}=tp[e],s={vertices:[],triangles:[],lines:[]};for(let o=0;o<n.length;o+=e){let a=0;for(let l=0;l<e;l++)t[n[o+l]]>0&&(a|=1<<l);for(let l of r[a]){let c=s.vertices.length;l.forEach((h,u)=>{let d=i[h].map(m=>n[o+m]),[f,p]=t[d[0]]>0?d:d.reverse(),v=t[f]/(t[f]-t[p]);s.vertices.push({kept:f,removed:p,fraction:v,cell:o/e}),s.lines.push(c+u,c+(u+1)%l.length),u>=2&&s.triangles.push(c,c+u-1,c+u)})}}return s}function fh(n,{kept:e,removed:t,fraction:i},r=1,s=0){let o=n[r*e+s];return o+i*(n[r*t+s]-o)}var UC=[0,1,2,3],VC=[1,1,1,1];function Vo(n,e){return n.clone().applyMatrix4(e.clone().transpose())}function a_(n,e,t){let i=n.instances?BC(n,e):l_(n,e);return t?i.map(r=>{let o=(r.colors??r.positions.map(()=>VC)).map(a=>a.map((l,c)=>l*(t[c]??1)));return{...r,colors:o}}):i}function Bo({x:n,y:e,z:t,w:i},r){let s=Math.abs(n)*r[3]+Math.abs(e)*r[4]+Math.abs(t)*r[5];return Math.abs(n*r[0]+e*r[1]+t*r[2]+i)<s}function BC(n,e){let{instances:t,coloring:i}=n;if(!t||!Bo(e,t.box))return[];let r=new de,s=[];for(let a=0;a<t.count;a++)if(pr(r,t.matrices,12*a),Bo(Vo(e,r),n.uncolored.box)&&s.push(a),s.length>oi.maxCopies)return[];let o=[];for(let a of s){pr(r,t.matrices,12*a);for(let l of l_(n,Vo(e,r))){let{positions:c}=l;for(let h of c)h.applyMatrix4(r);if(i?.per==="copy")l.scalars=c.map(()=>i.values[a]);else if(!i&&t.colors){let h=[...t.colors.subarray(4*a,4*a+4)];l.colors=c.map(()=>h)}o.push({...l,copy:a})}}return o}function l_({unstyled:n,uncolored:e,coloring:t},i){let{position:r,color:s}=n.attributes,o=Bo(i,e.box)&&kC(r,i);if(!o)return[];let a=t?void 0:s;if(!n.cells)return s_(n,o,new C(i.x,i.y,i.z)).map(d=>{let f=a&&WC(d,n.indices.triangles,a);return{...d,colors:f&&d.positions.map(()=>f),copy:-1}});let{vertices:l,triangles:c,lines:h}=o_(n.cells,n.cellSize??0,o),u={positions:l.map(d=>new C(...[0,1,2].map(f=>fh(r,d,3,f)))),triangles:c,lines:h,colors:a&&l.map(d=>UC.map(f=>fh(a,d,4,f))),scalars:t&&zC(l,t),copy:-1};return c.length?[u]:[]}function kC(n,{x:e,y:t,z:i,w:r}){let s=new Float64Array(n.length/3),o=1/0,a=-1/0;for(let c=0;c<s.length;c++)s[c]=e*n[3*c]+t*n[3*c+1]+i*n[3*c+2]+r,o=Math.min(o,s[c]),a=Math.max(a,s[c]);let l=oi.tolerance*Math.max(-o,a);if(!(o>=-l||a<=l)){for(let c=0;c<s.length;c++)Math.abs(s[c])<=l&&(s[c]=0);return s}}function zC(n,{per:e,values:t,cellValues:i,names:r}){if(i)return n.map(({cell:s})=>i[s]);if(e==="vertex")return r?n.map(({kept:s,removed:o,fraction:a})=>t[a<.5?s:o]):n.map(s=>fh(t,s))}function WC(n,e,t){let i=new Fe(0,0,0,0),r=new Fe,s=0;return n.crossedTriangles.forEach((o,a)=>{let l=n.positions[a].distanceTo(n.positions[n.lines[2*a+1]]);for(let c of e.subarray(3*o,3*o+3))i.addScaledVector(r.fromArray(t,4*c),l),s+=l}),i.divideScalar(s).toArray()}var GC=0,HC=1;function c_(n,{clipPlanes:e,look:t}){let i=e.map(r=>new Fe(...r));return n.filter(r=>{if(!(r.unstyled.cellSize?t.cutsCells:t.caps)||!XC(r))return!1;let o=u_(r),{box:a}=r.instances??r.uncolored;return i.some(l=>Bo(Vo(l,o),a))})}function h_(n,{clipPlanes:e},t){return e.flatMap(i=>{let r=new Fe(...i).divideScalar(Math.hypot(...i.slice(0,3))),s=new C(r.x,r.y,r.z),o=n.flatMap(c=>{let h=u_(c);if(h.determinant()===0)return[];let u=a_(c,Vo(r,h),t(c));return u.length?[{front:c,toWorld:h,sections:u}]:[]}),a=o.flatMap(({toWorld:c,sections:h})=>h.map(({positions:u})=>u.map(d=>d.clone().applyMatrix4(c)))),l=K0(a,s).reverse();return o.flatMap(({front:c,toWorld:h,sections:u})=>{let d=new ye().setFromMatrix4(h),f=s.clone().applyMatrix3(d.clone().invert());for(let{positions:v}of u){let m=l.pop()??0;for(let g of v)g.addScaledVector(f,m)}let p=s.clone().applyMatrix3(d.transpose()).normalize().negate();return qC(c,u,p)})})}function XC({placement:n,isEdges:e,culledSide:t,shape:i,unstyled:r}){let s=!e&&t!=="front",o=i.drawMode==="solid"&&r.indices.triangles.length>0;return n.visible&&s&&o}function u_({placement:n,instances:e,meshData:t}){let{originMatrix:i}=e??t;return i?n.world.clone().multiply(i):n.world}function qC(n,e,t){let{shape:i}=n,{originMatrix:r}=n.instances??n.meshData,[s,o]=YC(e,t,r),a=Float32Array.from(e.flatMap(({scalars:v})=>v??[])),l=n.coloring&&a.length?{...n.coloring,per:"vertex",values:a,linearValues:void 0}:void 0,c=l?l.hasAlpha:s.attributes.color?.some((v,m)=>m%4===3&&v<1),h=e.flatMap(({positions:v,copy:m})=>v.map(()=>m)),u={...n,shape:{...i,shader:-1},side:{...n.side,mapBits:0,alphaSource:c?HC:GC,isGouraud:!1},meshData:l?yc(s,l):s,uncolored:s,coloring:l,instances:void 0,shaderAttributes:void 0,culledSide:"back",cut:{copyOfVertex:Int32Array.from(h)},modelView:new de},d=[u],f=i.edgeMaterial>=0?i.edgeMaterial:i.outlineMaterial,p=i.edgeMaterial>=0&&i.edgeAngle<0;if(f>=0&&(!n.unstyled.cellSize||p)){let v={position:s.attributes.position},m={triangles:st,lines:o,points:st};d.push(ch(u,{...s,id:vt(),attributes:v,indices:m},f))}if(i.isolineMaterial>=0&&l?.levels){let v=ih(s,a,l.levels.asArray(Float32Array));d.push(ch(u,{...v,originMatrix:r},i.isolineMaterial))}return d}function YC(n,e,t){let i=[],r=[],s=e.clone().negate(),o=0;for(let{positions:d,triangles:f,lines:p}of n){for(let v=0;v<f.length;v+=3){let[m,g,x]=f.slice(v,v+3),S=Nn.isFrontFacing(d[m],d[g],d[x],s);i.push(o+m,o+(S?g:x),o+(S?x:g))}for(let v of p)r.push(o+v);o+=d.length}let a=new Float32Array(3*o),l=new Float32Array(3*o);for(let[d,f]of n.flatMap(({positions:p})=>p).entries())f.toArray(a,3*d),e.toArray(l,3*d);let c=n.flatMap(d=>d.colors?.flat()??[]),h={attributes:{position:a,normal:l,color:c.length?Float32Array.from(c):void 0},indices:{triangles:Uint32Array.from(i),lines:st,points:st}};return[{...h,id:vt(),originMatrix:t,isDeforming:!0,copiedFrom:st,vertexCount:o,box:hs(h)},Uint32Array.from(r)]}var ph=class{constructor(e,t,i,r){this.index=e;this.row=t;this.parent=i;this.node=r;this.subtreeEnd=e+1}index;row;parent;node;world=new de;visible=!0;subtreeEnd};var mh=class{constructor(e){this.nodes=e}nodes;isBuffering=!1;frames=new Map;update(e={}){let{numbers:t,count:i}=this.nodes,r=this.frames;this.frames=new Map,this.isBuffering=!1;for(let s=0;s<i;s++){let o=Math.round(t[s*At.width+At.at.shownFrame]);if(o<0)continue;let a=s in e?$C(e[s],o):o;this.frames.set(s,a),this.isBuffering||=a!==o}return`${[...this.frames]}`!=`${[...r]}`}shows({node:e,parent:t}){let i=this.nodes.numbers[e*At.width+At.at.frameNumber],r=i>=0&&t?this.frames.get(t.node):void 0;return r===void 0?void 0:r===i}};function $C(n,e){let t=n.findLast(([i])=>i<=e);return t?Math.min(t[1],e):n.at(-1)?.[1]??e}var uf=4,KC=3,ZC=4,d_=new WeakMap,gh=class n{constructor(e,t,i,r){this.placement=e;this.row=t;this.positions=i;this.texels=r}placement;row;positions;texels;modelView=new de;get count(){return this.positions.bytes.length/(3*Float32Array.BYTES_PER_ELEMENT)}get texelsPerSplat(){return this.texels.bytes.length/(2*uf)/this.count}moveToEyeSpace(e){let{origin:t,low:i,high:r}=this.row;this.modelView.makeTranslation(new C(...t)),this.modelView.premultiply(this.placement.world).premultiply(e);let s=new Rt(new C(...i),new C(...r)).applyMatrix4(this.modelView);return[-s.max.z,-s.min.z]}sample(e){let t=`${this.positions.id} ${e}`,i=d_.get(this.texels);i?.key!==t&&(i={key:t,arrays:this.sampleArrays(e)}),d_.set(this.texels,i);let[r,s]=i.arrays;return new n(this.placement,this.row,r,s)}sampleArrays(e){let t=dr(this.count,e),{buffer:i,byteOffset:r,length:s}=this.texels.bytes,o=new Uint16Array(i,r,s/2),a=uf*this.texelsPerSplat,l=uf*KC,c=new Uint16Array(l*t.length),h=Math.log(Math.min(Math.cbrt(e),ZC));return t.forEach((d,f)=>{c.set(o.subarray(a*d,a*d+l),l*f);for(let p=l*f;p<l*f+3;p++)c[p]=qr.toHalfFloat(qr.fromHalfFloat(c[p])+h)}),[jt(this.positions.asArray(Float32Array),t,3),c].map(d=>new ur(-vt(),0,new Uint8Array(d.buffer)))}};var jC={Kind:Int32Array,width:1,read:(n,e)=>n[e]},JC=["_rigs","_clips","_data"],QC=At.at.billboard+3,eR=12,vh=class{constructor(e,t,i,r){this.source=e;this.store=t;this.onReady=i;this.jobs=new ps(r,i),this.builder=new lh(this.jobs);let{nodes:s,materials:o,lights:a,textures:l}=this,{shapes:c,colorings:h}=this.builder.tables;this.overrides=new ah(e,{nodes:s,materials:o,lights:a,textures:l,shapes:c,colorings:h}),this.deformer=new oh(e,this.overrides)}source;store;onReady;placements=[];items=[];splats=[];captioned=[];hasDraggables=!1;lightCount=0;primitiveCount=0;version=0;transformVersion=0;materials=new Wt("materials",Gn);textures=new Wt("textures",ap);lights=new Wt("lights",rn);nodes=new Wt("nodes",At);shownFrames=new mh(this.nodes);overrides;jobs;builder;structure={placements:new Wt("placements",np),splats:new Wt("splats",rp),textures:this.textures,resources:new Wt("resources",jC)};deformer;depthFirst=[];firstPlacements=[];deformables=[];dragOffsets=[];resources=[];itemState=[];hasAllResources=!1;hasBillboards=!1;uncutItemCount=0;cutInputs=[];update(e=[],t=[],i=[]){let{source:r,overrides:s}=this;s.undo();let a=Object.values({...this.structure,...this.builder.tables}).filter(x=>x.update(r)),l=this.nodes.update(r),c=this.materials.update(r);this.lights.update(r);let h=JSON.stringify(e)!==JSON.stringify(this.dragOffsets),u=h&&[...e,...this.dragOffsets].some(({copy:x})=>x>=0);this.dragOffsets=e;let d=JC.map(x=>r.get(x)),f=d.some((x,S)=>x!==this.itemState[S]);this.itemState=d;let p=a.length>0||u||f||!this.hasAllResources||this.jobs.isWaiting;if(p&&(this.hasAllResources=this.resolveResources()),!this.hasAllResources)return!1;s.apply(t,this.resources,i);let v=s.changedTables,m=this.shownFrames.update(r.get("_loadedFrames")),g=p||m||v.has("shapes")||v.has("colorings");return g&&!this.rebuildUnlessWaiting(p)?!1:((g||c||v.has("materials")||v.has("textures"))&&this.version++,(g||l||h||v.size>0)&&(this.updatePlacements(),this.updateDeformables()),!0)}get isWaitingForWorker(){return this.jobs.isWaiting}dispose(){this.jobs.dispose()}canHit({placement:e,isEdges:t,shape:i,side:r}){if(!e.visible||t)return!1;let s=Gn.at.isVisible+r.alphaSource;return this.materials.numbers[i.material*Gn.width+s]>0}turnBillboards(e){this.hasBillboards&&this.updatePlacements(e.clone().invert())}updateCuts(e,t){let{clipPlanes:i,cutTints:r}=e,s=this.items.length>this.uncutItemCount;if(!i.length&&!s)return;let o=this.items.slice(0,this.uncutItemCount),a=c_(o,e).filter(d=>!t(d)),l=[JSON.stringify([i,r]),...a.flatMap(d=>[d,...d.placement.world.elements])],{cutInputs:c}=this;if(l.length===c.length&&l.every((d,f)=>d===c[f]))return;let u=h_(a,e,({placement:d})=>r[this.nodes.get(d.node).shape]);this.items=o.concat(u),(s||u.length)&&this.version++,this.cutInputs=l}resource(e){return this.resources[e]}resolveResources(){let e=this.structure.resources,t=Array.from(e.numbers.subarray(0,e.count));this.store.update(),this.resources=t.map(r=>this.store.get(r));let i=this.resources.filter(r=>r?.needsDecoding);return i.length?(Promise.all(i.map(r=>r?.decode())).then(this.onReady),!1):t.every((r,s)=>r<=0||this.resources[s])}rebuildUnlessWaiting(e){let{items:t,splats:i,placements:r,primitiveCount:s}=this;return this.builder.rebuild(this.resources,e,()=>this.rebuild())?!0:(Object.assign(this,{items:t,splats:i,placements:r,primitiveCount:s}),!1)}rebuild(){this.buildPlacements(),this.items=[],this.splats=[],this.cutInputs=[],this.deformables=[],this.lightCount=0,this.primitiveCount=0,this.deformer.clearCache();let e=this.deformer.animatedGeometries(),{numbers:t}=this.nodes,i=0;for(let r of this.depthFirst){let s=r.node*At.width;if(t[s+At.at.light]>=0&&this.lightCount++,r.index<i)continue;this.shownFrames.shows(r)===!1&&(i=r.subtreeEnd);let o=t[s+At.at.shape];o>=0&&this.addShape(r,o,e);let a=t[s+At.at.splats];a>=0&&this.addSplats(r,a)}this.uncutItemCount=this.items.length}buildPlacements(){let e=this.structure.placements,t=Array.from({length:e.count},(s,o)=>e.get(o)),i=[];for(let s=1;s<t.length;s++){let{parent:o,node:a}=t[s];a<0||(i[o]??=[],i[o].push(s))}this.placements=[],this.depthFirst=[],this.firstPlacements=[];let r=[0];for(;r.length;){let s=r.pop(),{parent:o,node:a}=t[s],l=new ph(this.depthFirst.length,s,this.placements[o],a);this.depthFirst.push(l),this.placements[s]=l,this.firstPlacements[a]??=l;let c=i[s]?.sort((h,u)=>t[u].rank-t[h].rank)??[];for(let h of c)r.push(h)}for(let{parent:s,subtreeEnd:o}of this.depthFirst.toReversed())s&&(s.subtreeEnd=Math.max(s.subtreeEnd,o))}addShape(e,t,i){let r=this.builder.tables.shapes.get(t),s=this.builder.unstyledMesh(r);if(!s)return;let o=this.dragOffsets.filter(({node:l,copy:c})=>l===e.node&&c>=0);(this.deformer.rigOf(t)||i.has(r.geometry))&&this.deformables.push({placement:e,shapeIndex:t,shape:r,restMesh:s,currentMesh:s,dragOffsets:o,firstItem:this.items.length});let a=this.shaderAttributesOf(t);for(let l of this.builder.build(e,r,s,o,a))this.items.push(l),this.primitiveCount+=tR(l)}addSplats(e,t){let i=this.structure.splats.get(t),[r,s]=[this.resources[i.positions],this.resources[i.texels]];if(!r||!s)return;let o=new gh(e,i,r,s);this.splats.push(o),this.primitiveCount+=2*o.count}shaderAttributesOf(e){let t=this.source.get("_data");return this.resources[t?.[e]]}updateDeformables(){let e=t=>this.firstPlacements[t].world;for(let t of this.deformables){let{placement:i,shapeIndex:r,shape:s,restMesh:o,dragOffsets:a,firstItem:l}=t,c={shape:r,geometry:s.geometry,node:i.node},h=this.deformer.deform(o,c,this.resources,e);if(h===t.currentMesh)continue;let u=this.shaderAttributesOf(r),d=this.builder.build(i,s,h,a,u);this.items.splice(l,d.length,...d),t.currentMesh=h,this.version++}}updatePlacements(e){this.transformVersion++,this.captioned=[],this.hasDraggables=!1,this.hasBillboards=!1;let{numbers:t}=this.nodes;for(let i of this.depthFirst){let{world:r,parent:s}=i,o=i.node*At.width;pr(r,t,o+At.at.localMatrix);for(let{node:l,copy:c,translation:h}of this.dragOffsets)if(!(l!==i.node||c>=0))for(let u=0;u<3;u++)r.elements[eR+u]+=h[u];s&&r.premultiply(s.world),t[o+QC]>0&&(this.hasBillboards=!0,e&&$0(r,this.nodes.get(i.node).billboard,e));let a=this.shownFrames.shows(i)??t[o+At.at.visible]>0;i.visible=a&&(s?.visible??!0),t[o+At.at.captions]>=0&&this.captioned.push(i),t[o+At.at.draggable]>0&&(this.hasDraggables=!0)}}};function tR({meshData:n,instances:e}){let{triangles:t,lines:i,points:r}=n.indices;return(t.length/3+i.length/2+r.length)*(e?.count??1)}var nR={pause:"M5.5 3v10M10.5 3v10",play:"M5 3l8 5-8 5z",reset:"M3 8a5 5 0 1 0 1.6-3.7M4 1.5v3.2h3.2",sides:"M8 1.8l5.5 3v6.4l-5.5 3-5.5-3V4.8zM2.5 4.8l5.5 3 5.5-3M8 7.8v6.4",ruler:"M1.5 11l9.5-9.5 3.5 3.5-9.5 9.5zM5 7.5l1.5 1.5M7.5 5l1.5 1.5",fullScreen:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"};function Si(n,e,t){let i=ne("button");return i.type="button",i.onclick=t,df(i,n,e),i}function df(n,e,t){let i=`<path d="${nR[e]}"/>`;n.innerHTML=`<svg viewBox="0 0 16 16" aria-hidden="true">${i}</svg>`,n.title=t}var _h=class{button=Si("sides","Look from a side",()=>this.setOpen(!!this.list.hidden));list=ne("div",{className:"vw-sides"});constructor(e){for(let t of Object.keys(Go)){let i=ne("button",{text:t});i.type="button",i.title=`Look from the ${t}`,i.onclick=()=>{e(t),this.close()},this.list.append(i)}this.list.onkeydown=t=>{t.key==="Escape"&&this.close()},this.setOpen(!1)}setOpen(e){this.list.hidden=!e,this.button.ariaExpanded=`${e}`}close(){this.setOpen(!1),this.button.focus({preventScroll:!0})}};var f_=`.vw-widget.jupyter-widgets-disconnected:before,.vw-widget .jupyter-widgets-disconnected:before{display:none}.vw-view{color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif)}.vw-stage{position:relative;width:var(--vw-width);max-width:100%;max-height:var(--vw-height);aspect-ratio:var(--vw-aspect)}.vw-stage canvas{position:absolute;width:100%;height:100%;outline:none;cursor:grab;touch-action:pan-y}.vw-stage:fullscreen canvas{touch-action:none}.vw-stage canvas:focus{outline:2px solid var(--jp-brand-color1, #1976d2);outline-offset:-2px}.vw-stage canvas:active{cursor:grabbing}.vw-buttons{position:absolute;top:8px;right:8px;display:flex;gap:4px;opacity:.55}.vw-buttons:hover,.vw-buttons:focus-within{opacity:1}.vw-buttons button{width:26px;height:26px;padding:5px;border:0;border-radius:4px;background:#10141ccc;color:#fff;cursor:pointer}.vw-tools{display:flex;gap:4px}.vw-stage:not(:hover,:focus-within) .vw-tools:not(:has([aria-pressed=true])){opacity:0}.vw-buttons button[aria-pressed=true],.vw-buttons button[aria-expanded=true]{background:#1565c0}.vw-sides:not([hidden]){position:absolute;top:calc(100% + 4px);right:0;display:grid;grid-template-columns:1fr 1fr;gap:2px;width:100%}.vw-stage .vw-buttons .vw-sides button{width:auto;padding:0;font:inherit}.vw-buttons .vw-sides button:hover{background:#1565c0}.vw-ruler,.vw-ruler svg{position:absolute;inset:0;width:100%;height:100%;fill:none;stroke-linecap:round;stroke-linejoin:round;pointer-events:none}.vw-halo{stroke:#10141c;stroke-width:4}.vw-line{stroke:#ffd23f;stroke-width:2}.vw-reading{position:absolute;bottom:8px;left:8px;max-width:calc(100% - 32px);padding:3px 8px;border-radius:4px;background:#10141ce6;color:#fff;white-space:pre-wrap}.vw-reading:first-line{font-size:14px;font-weight:600}.vw-stage:fullscreen .vw-reading{bottom:46px}.vw-ruler:not([hidden])~.vw-hint{display:none}.vw-buttons svg,.vw-timeline svg{display:block;fill:none;stroke:currentColor;stroke-width:1.6;stroke-linecap:round;stroke-linejoin:round}.vw-hint{position:absolute;bottom:6px;left:6px;margin-right:6px;padding:1px 7px;border-radius:4px;background:#10141ccc;color:#dfe4ec;font-size:11px;opacity:0;pointer-events:none}.vw-stage canvas:hover:not(:active)~.vw-hint{opacity:.85;transition:opacity .2s .6s}.vw-message:not(:empty){position:absolute;inset:0;display:grid;place-items:center;padding:2em;border:1px solid var(--jp-border-color1, #888);background:var(--jp-layout-color2, Canvas);font-size:14px;text-align:center}.vw-note{margin-top:3px;color:var(--jp-ui-font-color2, inherit);overflow-wrap:anywhere}.vw-below pre{margin:4px 0 0;padding:4px 8px;font:12px / 1.4 var(--jp-code-font-family, monospace);white-space:pre-wrap;overflow-wrap:anywhere}.vw-error{border-left:3px solid var(--jp-error-color1, #d32f2f);background:#d32f2f22}.vw-explanation{position:relative;margin-top:4px;padding:6px 28px 2px 8px;border:1px solid var(--jp-border-color2, #888)}.vw-explanation button{padding:0;border:0;background:none;color:inherit;cursor:pointer}.vw-explanation .vw-paint{font:inherit;text-decoration:underline dotted}.vw-explanation .vw-paint[aria-pressed=true]{background:var(--jp-brand-color1, #1976d2);color:#fff}.vw-explanation .vw-close{position:absolute;top:2px;right:8px;font-size:18px}.vw-stage progress{position:absolute;top:6px;left:35%;width:30%;accent-color:#2f7de1;color-scheme:light;pointer-events:none;animation:vw-appear 0s .3s backwards}.vw-inert{cursor:progress}.vw-stage.vw-inert canvas{pointer-events:none}@keyframes vw-appear{0%{opacity:0}}.vw-resume{position:absolute;top:50%;left:50%;padding:6px 12px;border:1px solid #fff8;border-radius:4px;background:#000b;color:#fff;font:inherit;cursor:pointer;transform:translate(-50%,-50%)}.vw-displayed{margin-top:4px;max-width:100%;overflow:auto}.vw-widget:has(>.vw-fills){flex-grow:1}.vw-with-controls{display:flex;flex-flow:row wrap;align-items:flex-start;align-content:flex-start;gap:4px 12px}.vw-with-controls>.vw-view{min-width:0}.vw-with-controls>.vw-fills{flex:1 1 360px}.vw-tip{position:absolute;top:8px;left:8px;display:none;padding:2px 8px;border-radius:4px;background:#10141ccc;color:#fff;white-space:pre;pointer-events:none}.vw-stage canvas:is(:hover,:focus):not(:active)~.vw-tip:not(:empty){display:block}.vw-timeline:not([hidden]){display:flex;align-items:center;gap:8px;box-sizing:border-box;width:var(--vw-width);max-width:100%;height:30px;contain:strict;padding:3px 6px 3px 2px;background:var(--jp-layout-color2, Canvas)}.vw-stage .vw-timeline{position:absolute;bottom:0;width:100%}.vw-timeline button{flex:none;width:24px;height:24px;padding:4px;border:0;background:none;color:inherit;cursor:pointer}.vw-timeline input{flex:1;min-width:30px;margin:0;accent-color:var(--jp-brand-color1, #1976d2)}.vw-variants{position:absolute;top:6px;left:6px;padding:2px}.vw-variants,.vw-timeline select{min-width:0;max-width:30%;border:1px solid var(--jp-border-color1, #888);border-radius:3px;background:var(--jp-layout-color1, Canvas);color:inherit;font:inherit}.vw-time{font-variant-numeric:tabular-nums;white-space:nowrap}.vw-figure{position:relative;display:grid;grid-template-columns:repeat(var(--vw-columns),minmax(0,1fr));box-sizing:border-box;max-width:100%}.vw-backdrop{position:absolute;width:100%;height:100%}.vw-figure-panel{position:relative;padding-top:var(--vw-title-height)}.vw-figure-panel .vw-stage{min-height:min(150px,var(--vw-height))}.vw-figure-panel .vw-below{display:flow-root;background:var(--jp-layout-color0, Canvas)}.vw-figure-panel:not(:hover,:focus-within) .vw-buttons{opacity:0}.vw-figure-panel .vw-hint{max-width:calc(100% - 26px);overflow:hidden;text-overflow:ellipsis;white-space:nowrap}@media(pointer:coarse){.vw-stage .vw-buttons{right:auto;left:8px}.vw-stage:not(:focus-within,:fullscreen) .vw-buttons{opacity:0;pointer-events:none}.vw-stage .vw-buttons button{width:34px;height:34px;padding:8px}.vw-stage .vw-hint{display:none}.vw-view .vw-timeline:not([hidden]){height:38px}.vw-view .vw-timeline :is(button,input,select){min-width:32px;height:32px}}.vw-stage canvas,.vw-backdrop{color:var(--jp-ui-font-color0, inherit);transition:color 1ms}
`;var p_="Drag to orbit \xB7 right-drag to zoom \xB7 Shift-drag to pan",rR="Arrow keys orbit, Shift and arrow keys pan, and plus and minus zoom.",sR="This view has no kernel. Run its cell to make it live.",oR="Loading was interrupted. Load the rest",aR="You can turn this view. Any controls and programmed responses that it has need Python, which this page does not run.",lR='script[type="application/vnd.jupyter.widget-state+json"]',cR=3,m_=2,xh=class{constructor(e,t,i){this.actions=e;let{root:r,stage:s,canvas:o}=this;o.tabIndex=0,o.role="application",o.ariaRoleDescription="3D view",o.setAttribute("aria-description",rR),this.tooltip.role="status",this.hint.ariaHidden="true",this.progressBar.ariaLabel="Loading the scene",this.resumeButton.onclick=e.resumeLoading,o.dataset.jpSuppressContextMenu="";let a=ne("div",{className:"vw-buttons"}),l=new _h(e.lookFrom);o.addEventListener("pointerdown",()=>l.setOpen(!1));let c=ne("div",{className:"vw-tools"});c.append(i.button,l.button,l.list),a.append(c,Si("reset","Reset view",e.resetView)),document.fullscreenEnabled&&a.append(Si("fullScreen","Full screen",()=>this.toggleFullScreen())),s.append(o,i.overlay,this.problemBox,this.tooltip,this.hint,a),r.append(ne("style",{text:f_}),s,t,this.messageList,this.stillStyle),s.onfullscreenchange=()=>{s.matches(":fullscreen")?s.append(t):s.after(t)}}actions;root=ne("div",{className:"vw-view tex2jax_ignore mathjax_ignore"});stage=ne("div",{className:"vw-stage"});canvas=ne("canvas");problemBox=ne("div",{className:"vw-message"});progressBar=ne("progress");resumeButton=ne("button",{className:"vw-resume",text:oR});tooltip=ne("div",{className:"vw-tip"});hint=ne("div",{className:"vw-hint"});messageList=ne("div",{className:"vw-below"});stillStyle=ne("style");statusKey="";sizeKey="";resize({size:e,fill:t,description:i}){let r=`${e} ${t} ${i}`;if(r===this.sizeKey)return;this.sizeKey=r,this.canvas.ariaLabel=i;let[s,o]=e;this.root.classList.toggle("vw-fills",t),this.root.style.setProperty("--vw-width",t?"100%":`${s}px`),this.root.style.setProperty("--vw-height",`${o}px`),this.root.style.setProperty("--vw-aspect",`${s} / ${o}`)}showProgress(e){let{progressBar:t}=this;e===void 0?t.remove():t.parentNode||this.stage.append(t),e&&e<1?t.value=e:t.removeAttribute("value")}setInert(e){this.stage.classList.toggle("vw-inert",e)}offerToResume(e){e?this.resumeButton.parentNode||this.stage.append(this.resumeButton):this.resumeButton.remove()}showTooltip(e){this.tooltip.textContent=e}showStatus(e,t,i,r){let s=JSON.stringify([e,t,i,r]);if(s===this.statusKey)return;this.statusKey=s,this.problemBox.textContent=i;let o=e.keys?" \xB7 Esc gives the keys back":"";this.hint.textContent=r==="live"?`${p_} \xB7 Alt-click to explain${o}`:p_,this.stillStyle.textContent=i?"":hR(e.stillClass);let l=[...e.errors,...t].map(c=>ne("pre",{className:"vw-error",text:c}));if(e.printed&&l.push(ne("pre",{className:"vw-printed",text:e.printed})),l.push(...e.displayed.map(dR)),e.explanation&&l.push(this.explanationElement(e.explanation)),r==="lost"){let c=document.querySelector(lR)?aR:sR;l.push(ne("div",{className:"vw-note",text:c}))}this.messageList.replaceChildren(...l,...uR(e.notes))}explanationElement(e){let t=ne("div",{className:"vw-explanation"});t.innerHTML=e;for(let r of t.querySelectorAll(".vw-paint")){let{name:s="",line:o}=r.dataset;r.onclick=()=>this.actions.watchVariable(s,Number(o))}let i=ne("button",{className:"vw-close",text:"\xD7"});return i.title="Close the explanation",i.ariaLabel=i.title,i.onclick=this.actions.closeExplanation,t.append(i),t}toggleFullScreen(){document.fullscreenElement?document.exitFullscreen():this.stage.requestFullscreen().then(()=>this.canvas.focus())}};function hR(n){let e=`.${CSS.escape(n)}`,t=`.jp-OutputArea-child:has(${e}):not(:has(.jp-OutputArea-child))`;return`${e}, ${t} { display: none !important }`}function uR(n){let e=n.map(r=>ne("div",{className:"vw-note",text:r}));if(n.length<=cR)return e;let t=e.slice(m_),i=ne("details",{className:"vw-note"});return i.append(ne("summary",{text:`${t.length} more notes`}),...t),[...e.slice(0,m_),i]}function dR({type:n,data:e}){if(n.startsWith("text/")&&n!=="text/html")return ne("pre",{className:"vw-printed",text:e});let t=ne("div",{className:"vw-displayed jp-RenderedHTMLCommon"});return n==="text/html"?t.innerHTML=e:t.append(Object.assign(ne("img"),{src:`data:${n};base64,${e}`})),t}var yh=0;function g_(){return yh>100}function v_(n){let e=performance.now();yh===0&&setTimeout(()=>{yh=0}),n(),yh+=Math.max(performance.now()-e,.01)}var fR=4,pR=.005,mR=.0015,gR=30,__=200,x_=0,vR=2,_R=4;function y_(n,e,t,i){let r=new pf(n,e,t),s={signal:i,passive:!1};n.addEventListener("pointerdown",h=>r.onDown(h),s),n.addEventListener("pointermove",h=>r.onMove(h),s),n.addEventListener("pointerup",h=>r.onUpOrCancel(h),s),n.addEventListener("pointercancel",h=>r.onUpOrCancel(h),s),n.addEventListener("wheel",h=>r.onWheel(h),s),n.addEventListener("touchstart",h=>r.onTouchStart(h),s);let o=h=>{h.composedPath()[0]!==n&&(r.takesWheel=!1)};window.addEventListener("wheel",o,{signal:i,capture:!0,passive:!0});let a=()=>{r.takesWheel=!0};n.addEventListener("focus",a,s);let l=h=>{e.endMove(),h.pointerType!=="touch"&&t.hideTooltip()};n.addEventListener("blur",l,s),n.addEventListener("pointerleave",l,s),i.addEventListener("abort",()=>t.hideTooltip());let c=h=>{h.preventDefault(),h.stopPropagation()};for(let h of["mousedown","contextmenu","dblclick"])n.addEventListener(h,c,s)}var pf=class{constructor(e,t,i){this.canvas=e;this.orbit=t;this.scenePointer=i}canvas;orbit;scenePointer;takesWheel=!1;positions=new Map;startNodeDrag;nodeDrag;lastMove;onDown(e){if(this.nodeDrag)return;let{canvas:t,positions:i,scenePointer:r}=this;r.hideTooltip();let s=!i.size&&e.button===x_&&!e.shiftKey&&!e.altKey;this.startNodeDrag=s?r.prepareDrag(e):void 0,t.setPointerCapture(e.pointerId),t.focus({preventScroll:!0}),this.takesWheel=!0,i.set(e.pointerId,{x:e.clientX,y:e.clientY})}onTouchStart(e){(this.positions.size>1||this.startNodeDrag!==void 0)&&e.cancelable&&e.preventDefault()}onMove(e){let t=this.positions.get(e.pointerId);if(!t){e.buttons||this.scenePointer.hover(e);return}let i={x:e.clientX,y:e.clientY},r=this.orbit.isDragging||this.nodeDrag!==void 0;!r&&ff(t,i)<fR||!r&&this.mayScroll(e,t,i)||(this.nodeDrag??=this.startNodeDrag?.(),this.lastMove=e,this.nodeDrag?this.nodeDrag(e,{ended:!1}):this.moveCamera(e,t,i))}onUpOrCancel(e){let{orbit:t,positions:i,scenePointer:r}=this;if(!i.delete(e.pointerId)||i.size>0)return;let o=e.type==="pointerup",a=o&&!this.nodeDrag&&!t.isDragging;if(this.nodeDrag){let l=o?e:this.lastMove;this.nodeDrag(l??e,{ended:!0})}else a&&e.button===x_&&r.click(e);this.startNodeDrag=void 0,this.nodeDrag=void 0,t.endDrag(),o&&(a||e.pointerType!=="touch")&&r.scheduleTooltip(e)}onWheel(e){if(!this.canvas.matches(":focus")||!this.takesWheel||this.nodeDrag)return;e.preventDefault();let i=e.deltaMode===e.DOM_DELTA_PIXEL?e.deltaY:e.deltaY*gR,r=Je.clamp(i,-__,__);this.orbit.zoom(Math.exp(r*mR))}mayScroll(e,t,i){return e.pointerType!=="touch"||this.positions.size>1||this.startNodeDrag?!1:Math.abs(i.y-t.y)>Math.abs(i.x-t.x)&&getComputedStyle(this.canvas).touchAction!=="none"}moveCamera(e,t,i){let{orbit:r,positions:s}=this,{clientWidth:o,clientHeight:a}=this.canvas,l=i.x-t.x,c=i.y-t.y,h=[...s.values()].find(u=>u!==t);if(s.set(e.pointerId,i),r.isDragging=!0,h){let u=Math.max(ff(t,h),1),d=Math.max(ff(i,h),1);r.zoom(u/d),r.pan(l/2,c/2,o,a)}else e.buttons&_R||e.shiftKey?r.pan(l,c,o,a):e.buttons&vR?r.zoom(Math.exp(c*pR)):r.turn(-l*zh,c*zh)}};function ff(n,e){return Math.hypot(n.x-e.x,n.y-e.y)}var wh=Math.PI/24,mf=.9,w_={ArrowLeft:n=>n.turn(wh,0),ArrowRight:n=>n.turn(-wh,0),ArrowUp:n=>n.turn(0,-wh),ArrowDown:n=>n.turn(0,wh),"+":n=>n.zoom(mf),"=":n=>n.zoom(mf),"-":n=>n.zoom(1/mf)},xR={ArrowLeft:[-20,0],ArrowRight:[20,0],ArrowUp:[0,-20],ArrowDown:[0,20]};function yR({key:n,ctrlKey:e,metaKey:t,altKey:i,shiftKey:r}){return e||t||i||/^(Tab|F\d+)$/.test(n)||n==="Enter"&&r}function b_(n,e,t,i){let r=new Map,s=(l,c)=>{let h=r.get(l);h&&e.send({type:"release",key:h,shift:c}),r.delete(l)},o=()=>{for(let l of r.keys())s(l,!1)},a=l=>{if(l.composedPath()[0]!==n||yR(l)||n.closest(".vw-page")&&!(l.key in w_))return;l.preventDefault(),l.stopPropagation();let c=l.key.length===1?l.key.toLowerCase():l.key;if(c==="Escape")n.blur(),n.closest(".jp-Cell")?.focus({preventScroll:!0});else if(e.get("_status").keys)r.has(l.code)?(e.set("_repeat",{key:c,shift:l.shiftKey,time:l.timeStamp}),e.save_changes()):(r.set(l.code,c),e.send({type:"press",key:c,shift:l.shiftKey}));else{let h=l.shiftKey?xR[c]:void 0;h?t.pan(...h,n.clientWidth,n.clientHeight):w_[c]?.(t)}};window.addEventListener("keydown",a,{capture:!0,signal:i}),n.addEventListener("keyup",l=>s(l.code,l.shiftKey),{signal:i}),n.addEventListener("blur",o,{signal:i})}var bh=class{constructor(e,t,i){this.model=e;this.kernelLink=t;this.store=i}model;kernelLink;store;readStore(){this.store.update(),this.requestPacks("withheld");let e=this.store.linkMeter.takeSpeed();e!==void 0&&this.hasKernel&&this.model.send({type:"link",bytesPerSecond:e})}requestPacks(e){let t=this.hasKernel?this.store.takeAbsentPacks(e):[];t.length&&this.model.send({type:"resend",packs:t})}showProgress(e,{lacksResources:t,isWorking:i}){let{model:r,store:s,hasKernel:o}=this,a=o&&(r.get("_loading")||t&&s.isBusy);a?e.showProgress(this.kernelLink?.get("_arrived")??1):e.showProgress(i?0:void 0),e.offerToResume(o&&t&&!a&&s.isStopped)}get hasKernel(){return!!this.kernelLink?.comm_live}};var wR=2**-23,gf=4,S_=15;function _f(n){if(n.item.cut)return-1;let{faceOfTriangle:e,indices:t}=n.item.uncolored,{corners:i}=n;if(e&&n.triangle>=0){let o=e[n.triangle],a=e.indexOf(o),l=e.lastIndexOf(o);i=[...t.triangles.subarray(3*a,3*l+3)]}let r=o=>Sh(n,o).distanceTo(n.point),s=i.reduce((o,a)=>r(a)<r(o)?a:o);return yf(n,s)}function M_(n,e){let{corners:t,weights:i,meshToEye:r}=n,s=n.item.uncolored.attributes.normal,o=new C;return s&&t.forEach((a,l)=>{o.addScaledVector(new C().fromArray(s,3*a),i[l])}),o.applyNormalMatrix(new ye().getNormalMatrix(r)),!o.lengthSq()&&t.length===3&&new Nn(...t.map(a=>Sh(n,a))).getNormal(o),o.dot(e)>0?o.negate():o}function xf(n){let{coloring:e}=n.item;if(!e||e.per==="face"&&n.triangle<0)return;let{values:t,scale:i,names:r,isLog:s,linearValues:o}=e;if(r)return SR(n,e);let[a,l]=i,c=a+l*vf(n,e,t);return s?Number.isNaN(c)&&o?vf(n,e,o):10**c:c}function bR(n,e,t){let{names:i,isLog:r,range:s,scale:o}=t;if(i)return i[n]??"missing";if(!r)return`${MR(n,e,t)}`;let a=gf+Math.max(-Math.log10(s*o[1]),0);return`${Number(n.toPrecision(Math.min(a,S_)))}`}function vf(n,{per:e},t){return e==="vertex"?wf(T_(n,t)):t[e==="copy"?n.copy:n.triangle]}function SR(n,e){if(e.per!=="vertex")return vf(n,e,e.values);let t=n.corners.map(r=>e.values[yf(n,r)]),i=r=>wf(n.weights.filter((s,o)=>Object.is(t[o],r)));return t.reduce((r,s)=>i(s)>i(r)?s:r)}function A_(n){let{coloring:e,uncolored:t}=n.item,i=xf(n);if(i===void 0||!e)return"";let r=bR(i,n,e);if(n.item.cut)return`${r}  (on the cut)`;let s=l=>e.numbers?.[l]??l;if(e.per==="copy")return`${r}  (index ${s(n.copy)})`;let o=s(_f(n));if(n.triangle<0)return`${r}  (vertex ${o})`;let a=t.faceOfTriangle?.[n.triangle]??n.triangle;return`${r}  (face ${a}, vertex ${o})`}function MR(n,e,{values:t,per:i,range:r,scale:s}){if(!Number.isFinite(n))return n;let[o,a]=s,l=i==="vertex"?T_(e,t).map(f=>a*Math.abs(f)):[Math.abs(n-o)],c=wR*wf(l),h=Math.abs(n);if(h<=c)return 0;let u=Math.max(Math.log10(h/(r*a))+gf,gf),d=Math.max(Math.log10(h/c),1);return Number(n.toPrecision(Math.min(u,d,S_)))}function T_(n,e){return n.corners.map((t,i)=>n.weights[i]*e[yf(n,t)])}function yf({item:n},e){let{copiedFrom:t,vertexCount:i}=n.uncolored,r=i-t.length;return e<r?e:t[e-r]}function Sh({item:n,meshToEye:e},t){let{position:i}=n.uncolored.attributes;return new C().fromArray(i,3*t).applyMatrix4(e)}function wf(n){return n.reduce((e,t)=>e+t,0)}var AR=512,E_=new WeakMap;function C_(n,e){let{position:t}=n.attributes,i=n.indices[e],r=AR*Bn[e];if(i.length<=r||n.isDeforming)return[{start:0,end:i.length}];let s=E_.get(i);if(s?.position===t)return s.blocks;let o=[];for(let a=0;a<i.length;a+=r){let l=Math.min(a+r,i.length);o.push({start:a,end:l,box:TR(t,i.subarray(a,l))})}return E_.set(i,{position:t,blocks:o}),o}function TR(n,e){let t=[];for(let i=0;i<3;i++){let r=1/0,s=-1/0;for(let o=0;o<e.length;o++){let a=n[3*e[o]+i];a<r&&(r=a),a>s&&(s=a)}t[i]=(r+s)/2,t[i+3]=(s-r)/2}return t}var R_=2;function Sf({projection:n,viewport:e,orthographic:t},i,r){let[s,o,a,l]=e,c=new C(2*(i-s)/a-1,1-2*(r-o)/l,-1);return c.applyMatrix4(n.clone().invert()),new gi(c,t?new C(0,0,-1):c.clone().normalize())}function Mh(n,e,t,i){let[r,s,o,a]=e.viewport;if(t<r||i<s||t>r+o||i>s+a)return;let l=new bf(e,Sf(e,t,i));for(let c of n)l.intersectItem(c);return ER(l.hits,e,[t,i])}function ER(n,{probeDepth:e},t){let i=n.reverse().sort((s,o)=>o.point.z-s.point.z),r=new Set;for(;i.length&&!r.has(i[0]);){let{item:s,primitive:o}=i[0],a=o==="triangles"?0:Math.ceil((R_+1)*devicePixelRatio),l=e?.(s,o,t,a);if(l===void 0)break;let c=h=>h.item===s&&h.primitive===o;if(l!==null){let h=u=>Math.abs(u.point.z-l);r.add(i.filter(c).reduce((u,d)=>h(d)<h(u)?d:u))}i=i.filter(h=>!c(h)||r.has(h))}return i[0]}var bf=class{constructor(e,t){this.lens=e;this.ray=t}lens;ray;hits=[];localRay=new gi;eyeToMesh=new de;copyMatrix=new de;copyToEye=new de;triangle=new Nn;point=new C;intersectItem(e){let{instances:t,uncolored:i,modelView:r}=e;if(!this.passesNear(e,(t??i).box,r))return;if(!t){this.intersectMesh(e,-1,r);return}let{copyMatrix:s,copyToEye:o}=this;for(let a=0;a<t.count;a++)pr(s,t.matrices,12*a),o.multiplyMatrices(r,s),this.passesNear(e,i.box,o)&&this.intersectMesh(e,a,o)}passesNear({shape:e},t,i){let r=this.point.fromArray(t).applyMatrix4(i),s=i.elements,o=0;for(let a=0;a<3;a++)o+=t[3+a]*Math.sqrt(s[4*a]**2+s[4*a+1]**2+s[4*a+2]**2);return o+=this.pickRadius(Math.max(e.lineWidth,e.pointSize),o-r.z),o+=e.pointRadius,this.ray.distanceSqToPoint(r)<=o*o}pickRadius(e,t){let{projection:i,viewport:r,orthographic:s}=this.lens,a=2*(s?1:Math.abs(t))/(i.elements[5]*r[3]);return(e/2+R_)*devicePixelRatio*a}intersectMesh(e,t,i){for(let r of Vn)if(!(r!=="triangles"&&e.culledSide==="front")&&e.uncolored.indices[r].length)for(let s of C_(e.uncolored,r))s.box&&!this.passesNear(e,s.box,i)||(r==="triangles"?this.intersectTriangles(e,t,i,s):this.intersectLinesOrPoints(e,t,i,r,s))}intersectTriangles(e,t,i,r){let{localRay:s,point:o}=this,{a,b:l,c}=this.triangle,{position:h}=e.uncolored.attributes,{triangles:u}=e.uncolored.indices,d=i.determinant()===0;s.copy(this.ray),d||s.applyMatrix4(this.eyeToMesh.copy(i).invert());let[f,p]=e.culledSide==="front"?[c,l]:[l,c],v=e.culledSide!=="none";for(let m=r.start;m<r.end;m+=3){if(a.fromArray(h,3*u[m]),l.fromArray(h,3*u[m+1]),c.fromArray(h,3*u[m+2]),d)for(let g of[a,l,c])g.applyMatrix4(i);s.intersectTriangle(a,f,p,v,o)&&this.addUnlessClipped({item:e,primitive:"triangles",copy:e.cut?.copyOfVertex[u[m]]??t,triangle:e.cut?-1:m/3,corners:[...u.subarray(m,m+3)],weights:this.triangle.getBarycoord(o,new C)?.toArray()??[1,0,0],meshToEye:i.clone(),point:d?o.clone():o.clone().applyMatrix4(i)})}}intersectLinesOrPoints(e,t,i,r,s){let{ray:o,point:a}=this,{a:l,b:c}=this.triangle,{position:h,size:u}=e.uncolored.attributes,d=e.uncolored.indices[r],f=r==="lines"?2:1,p=r==="lines"?e.shape.lineWidth:e.shape.pointSize;for(let v=s.start;v<s.end;v+=f){let m=d[v],g=d[v+f-1];l.fromArray(h,3*m).applyMatrix4(i),c.fromArray(h,3*g).applyMatrix4(i);let x=l.equals(c),S=x?o.distanceSqToPoint(a.copy(l)):o.distanceSqToSegment(l,c,void 0,a),w=r==="points"?u?.[m]??1:1,E=r==="points"?e.shape.pointRadius*w:0,M=S<E**2;M&&o.intersectSphere(new kt(l,E),a);let _=this.pickRadius(p*w,a.z);if(!w||!M&&S>_**2)continue;let A=x?0:new eo(l,c).closestPointToPointParameter(a,!0);this.addUnlessClipped({item:e,primitive:r,copy:t,triangle:-1,corners:[m,g],weights:[1-A,A],meshToEye:i.clone(),point:a.clone()})}}addUnlessClipped(e){let{clipPlanes:t,near:i,far:r}=this.lens,s=-e.point.z;s<i||s>r||t.some(o=>o.dot(new Fe(...e.point,1))<0)||this.hits.push(e)}};var I_=-1,Ah=class{constructor(e,t,i,r){this.model=e;this.viewId=t;this.drawList=i;this.onChange=r}model;viewId;drawList;onChange;pending=[];dragCount=0;get isEnabled(){return this.drawList.hasDraggables||this.hasDragHandler}get hasDragHandler(){return this.model.get("_status").drags}canDrag(e){return this.drawList.hasDraggables?this.draggableAncestor(e)!==void 0:this.hasDragHandler}begin(e,t,i,r){let s=t.view.clone().invert(),o=(v,m)=>Sf(t,v*devicePixelRatio,m*devicePixelRatio),a=new ln(new C(0,0,1),-e.point.z),l=(v,m)=>o(v,m).intersectPlane(a,new C)??e.point.clone(),c=e.point.clone().sub(l(i,r)),h=e.point.clone().applyMatrix4(s).toArray(),u=M_(e,o(i,r).direction).transformDirection(s),d={x:Math.floor(i),y:Math.floor(r),point:h,copy:e.copy,triangle:e.triangle,placement:e.item.placement.row,node:e.item.placement.node,normal:u.toArray(),vertex:_f(e),value:xf(e)?.toString()??null},p={report:{...{view:this.viewId,serial:++this.dragCount},press:d,x:i,y:r,point:h,ended:!1},kernelPoint:h,target:this.targetOf(e)};return this.pending.push(p),(v,m,g)=>{let x=l(v,m).add(c).applyMatrix4(s).toArray();p.report={...p.report,x:Math.floor(v),y:Math.floor(m),point:x,ended:g},this.send(p.report),this.onChange()}}updateOffsets(){return this.syncFromKernel(),this.pending.flatMap(({report:e,kernelPoint:t,target:i})=>{if(!i)return[];let s=new C(...e.point).sub(new C(...t)).applyMatrix3(i.worldToLocal).toArray();return{node:i.node,copy:i.copy,translation:s}})}syncFromKernel(){let e=this.model.get("_grabbed")?.[this.viewId];if(!e)return;let t=e.ended?e.serial+1:e.serial;this.pending=this.pending.filter(({report:r})=>r.serial>=t);let i=this.pending[0];i?.report.serial===e.serial&&(i.kernelPoint=e.point)}send(e){e.ended?this.model.send({type:"drop",...e}):(this.model.set("_grab",e),this.model.save_changes())}draggableAncestor(e){let t=e.placement;for(;t&&!this.drawList.nodes.get(t.node).draggable;)t=t.parent;return t}targetOf(e){let t=this.draggableAncestor(e.item);if(!t)return;let i=t===e.item.placement?e.copy:I_,r=i===I_?t.parent:t,s=new ye;return r&&s.setFromMatrix4(r.world).invert(),{node:t.node,copy:i,worldToLocal:s}}};var CR="#ffb020",RR="#ff2d55",IR=2,P_=[1,2,4];function L_(n,e,t,i){if(!e)return;let r=t.placements[e.placement];if(!r?.visible)return;let[s,o]=e.box,a=Array.from({length:8},(c,h)=>{let[u,d,f]=P_.map((p,v)=>h&p?o[v]:s[v]);return new C(u,d,f).applyMatrix4(r.world)}),l=a.flatMap((c,h)=>P_.flatMap(u=>h&u?[]:[c,a[h|u]]));N_(n,l,i,CR)}function D_(n,e,t){if(!e?.byteLength)return;let i=new Float64Array(An(e)),r=Array.from({length:i.length/3},(s,o)=>new C().fromArray(i,3*o));N_(n,r,t,RR)}function N_(n,e,t,i){let r=e.map(s=>s.clone().applyMatrix4(t.view));n.beginPath();for(let s=0;s<e.length;s+=2){let[o,a]=rc(t,r[s],r[s+1]);o&&(n.moveTo(o.x,o.y),n.lineTo(a.x,a.y))}n.strokeStyle=i,n.lineWidth=IR*devicePixelRatio,n.stroke()}var Th=class{constructor(e,t){this.model=e;this.onDecoded=t}model;onDecoded;png;bitmap;isDismissed=!1;isOutdated=!1;get isCurrent(){return this.bitmap!==void 0&&!this.isOutdated&&this.png===this.model.get("_poster")}get isWanted(){return!this.isDismissed&&!!(this.png??this.model.get("_poster"))}markOutdated(){this.isOutdated=!0}paint(e){let t=this.model.get("_poster");if(t&&t!==this.png&&this.decode(t),!this.bitmap)return;let{width:i,height:r}=e.canvas,s=this.bitmap.width*r/this.bitmap.height,o=Math.round((i-s)/2);e.clearRect(0,0,i,r),e.save(),e.fillStyle=$o(this.model.get("_lighting").background),e.fillRect(0,0,i,r),e.restore(),e.clearRect(o,0,Math.floor(s),r),e.drawImage(this.bitmap,o,0,s,r)}dismiss(){this.isDismissed=!0,this.bitmap?.close(),this.bitmap=void 0}async decode(e){this.png=e;let t=await createImageBitmap(new Blob([An(e)]));this.isDismissed||e!==this.png||(this.bitmap=t,this.onDecoded())}};var O_=8,PR=6;function F_(n,e,t,i){let r=({x:h,y:u})=>Mh(n,e,h,u),s=r(t),o=Array.from({length:O_},(h,u)=>{let d=t.clone().add(new Oe(i,0));return r(d.rotateAround(t,2*Math.PI*(u+.5)/O_))}),a=({point:h})=>is(e,h).distanceTo(t),l=({point:h})=>{if(e.clipPlanes.some(p=>p.dot(new Fe(...h,1))<0))return!1;let u=2*e.imagePlane[3]/e.viewport[3],d=PR*u*(e.orthographic?e.distance:-h.z),f=r(is(e,h));return!f||f.point.z<h.z+d};return[s,...o].flatMap(h=>h?LR(h):[]).filter(h=>a(h)<=i).sort((h,u)=>a(h)-a(u)).find(l)??(s&&{item:s.item,point:s.point,isCorner:!1})}function LR(n){let{item:e}=n;return n.corners.map(t=>({item:e,point:Sh(n,t),isCorner:!0}))}var Mf={mouse:8,touch:16},U_=5,V_=4,B_="http://www.w3.org/2000/svg",Eh=class{constructor(e,t){this.drawList=e;this.getUnit=t;let i=document.createElementNS(B_,"svg");i.append(...this.paths),this.readout.role="status",this.overlay.append(i,this.readout),this.show()}drawList;getUnit;button=Si("ruler","Measure a distance",()=>this.toggle());overlay=ne("div",{className:"vw-ruler"});isActive=!1;readout=ne("div",{className:"vw-reading"});paths=["vw-halo","vw-line"].map(e=>{let t=document.createElementNS(B_,"path");return t.classList.add(e),t});ends=[];hovered;lens;click(e,t){let i=this.endAt(e,t?Mf.touch:Mf.mouse);i&&(this.ends=this.ends.length===1?[...this.ends,i]:[i]),this.hover(void 0)}hover(e){this.hovered=e&&this.endAt(e,Mf.mouse),this.show()}setLens(e){this.lens=e,this.isActive&&this.show()}toggle(){this.isActive=!this.isActive,this.ends=[],this.hover(void 0)}endAt(e,t){let{drawList:i,lens:r}=this;if(!r)return;let s=i.items.filter(u=>i.canHit(u)),o=F_(s,r,e,t*devicePixelRatio);if(!o)return;let{row:a,node:l,world:c}=o.item.placement,h=o.point.applyMatrix4(r.view.clone().multiply(c).invert());return{placement:a,node:l,point:h,isCorner:o.isCorner}}worldPoint({placement:e,node:t,point:i}){let r=this.drawList.placements[e];return r?.node===t?i.clone().applyMatrix4(r.world):void 0}show(){let{lens:e,hovered:t}=this;this.overlay.hidden=!this.isActive,this.button.ariaPressed=`${this.isActive}`,this.ends=this.ends.filter(a=>this.worldPoint(a));let i=t&&this.worldPoint(t)?[...this.ends,t]:this.ends,r=i.map(a=>this.worldPoint(a)??new C),s=this.reading(r);this.readout.textContent!==s&&(this.readout.textContent=s);let o=e?this.outline(e,i,r):"";for(let a of this.paths)a.setAttribute("d",o)}reading([e,t]){if(this.ends.length<2)return this.ends.length?"Click another point.":"Click a point.";let i=e.distanceTo(t),r=10**(Math.ceil(Math.log10(i||1))-U_),s=u=>Number((Math.round(Math.abs(u)/r)*r).toPrecision(U_)),[o,a,l]=t.clone().sub(e).toArray().map(s),c=this.getUnit(),h=c?`${/^\d/.test(c)?" \xD7":""} ${c}`:"";return`${s(i)}${h}
\u0394x ${o}  \u0394y ${a}  \u0394z ${l}`}outline(e,t,i){let r=i.map(d=>d.clone().applyMatrix4(e.view)),s=({x:d,y:f})=>`${d/devicePixelRatio} ${f/devicePixelRatio}`,o=r.length>1?rc(e,r[0],r[1]):[],[a,l]=[V_,2*V_],c=`m${-a} ${-a}h${l}v${l}h${-l}z`,h=`m${-a} ${-a}l${l} ${l}m0 ${-l}l${-l} ${l}`,u=r.map((d,f)=>!e.orthographic&&d.z>=0?"":`M${s(is(e,d))}${t[f].isCorner?c:h}`);return(o.length?`M${o.map(s).join("L")}`:"")+u.join("")}};var DR=.2,Ch=class{constructor(e,t,i,r,s,o,a){this.model=e;this.kernelLink=t;this.chrome=i;this.drawList=r;this.nodeDrags=s;this.playback=o;this.ruler=a}model;kernelLink;chrome;drawList;nodeDrags;playback;ruler;lens;hoverEvent;tooltipTimer=0;nextPickAtMs=0;click(e){let{model:t,playback:i}=this;if(e.altKey){t.send({type:"explain",...this.reportOf(e)});return}if(this.ruler.isActive){this.ruler.click(this.pixelOf(e),e.pointerType==="touch");return}t.get("_status").clicks&&t.send({type:"click",...this.reportOf(e)}),i.player.hasTriggers&&i.triggerClips(k_(this.pickAt(e)))}hover(e){this.scheduleTooltip(e),!(!this.model.get("_status").hovers||!this.kernelLink?.comm_live)&&(this.model.set("_hover",this.reportOf(e)),this.model.save_changes())}setLens(e){this.lens=e,this.ruler.setLens(e),this.hoverEvent?this.scheduleTooltip(this.hoverEvent):this.hideTooltip()}scheduleTooltip(e){this.hoverEvent=e,clearTimeout(this.tooltipTimer);let t=this.nextPickAtMs-performance.now();this.tooltipTimer=setTimeout(()=>this.updateTooltipAndCursor(e),t)}hideTooltip(){this.hoverEvent=void 0,clearTimeout(this.tooltipTimer),this.chrome.showTooltip(""),this.ruler.isActive&&this.ruler.hover(void 0)}prepareDrag(e){let{lens:t,nodeDrags:i}=this;if(!t||!i.isEnabled||this.ruler.isActive)return;let r=this.pickAt(e);if(!(!r||!i.canDrag(r.item)))return()=>{let s=i.begin(r,t,...this.positionOf(e));return(o,{ended:a})=>s(...this.positionOf(o),a)}}updateTooltipAndCursor(e){let t=performance.now(),i=this.drawList.items.some(({coloring:l})=>l),r=this.nodeDrags.isEnabled||this.playback.player.hasTriggers,s=i||r?this.pickAt(e,{withScalars:!0}):void 0;this.chrome.showTooltip(s?A_(s):"");let a=r&&s&&!this.blocksPress(s.item)?this.pickAt(e):s;this.chrome.canvas.style.cursor=this.cursorFor(a),this.ruler.isActive&&e.pointerType!=="touch"&&this.ruler.hover(this.pixelOf(e)),this.nextPickAtMs=t+(performance.now()-t)/DR}cursorFor(e){return this.ruler.isActive?"crosshair":e&&this.nodeDrags.canDrag(e.item)?"move":this.playback.player.triggeredBy(k_(e)).length?"pointer":""}blocksPress(e){return e.uncolored.indices.triangles.length>0||this.nodeDrags.canDrag(e)}pickAt(e,{withScalars:t=!1}={}){let{drawList:i,lens:r}=this;if(!r)return;let s=c=>this.blocksPress(c)||t&&c.coloring,o=i.items.filter(c=>i.canHit(c)&&s(c)),{x:a,y:l}=this.pixelOf(e);return Mh(o,r,a,l)}pixelOf(e){return new Oe(...this.positionOf(e)).multiplyScalar(devicePixelRatio)}positionOf(e){let t=this.chrome.canvas.getBoundingClientRect();return[e.clientX-t.left,e.clientY-t.top]}reportOf(e){let t=this.chrome.canvas.getBoundingClientRect(),i=[Math.round(t.width),Math.round(t.height)],[r,s]=this.positionOf(e).map((o,a)=>Math.min(Math.max(Math.floor(o),0),i[a]-1));return{x:r,y:s,size:i,...this.playback.clockReport}}};function k_(n){let e=[];for(let t=n?.item.placement;t;t=t.parent)e.push(t.node);return e}var NR=[.1,.25,.5,1,2,4],OR={ArrowRight:1/30,ArrowUp:1/30,ArrowLeft:-1/30,ArrowDown:-1/30,PageUp:1,PageDown:-1},z_=10,FR="\u2007",Rh=class{root=ne("div",{className:"vw-timeline"});playButton;slider=Object.assign(ne("input"),{type:"range",step:"any"});readout=ne("span",{className:"vw-time"});speedMenu=ne("select");clipMenu=ne("select");state;constructor(e){let{slider:t,speedMenu:i,clipMenu:r,root:s}=this;this.playButton=Si("pause","Pause",()=>e.togglePlaying()),t.ariaLabel="Time",t.oninput=()=>e.scrub(t.valueAsNumber),t.onkeydown=o=>{let a=OR[o.key];a&&(o.preventDefault(),t.valueAsNumber=this.timeAfter(a),e.scrub(t.valueAsNumber))},i.ariaLabel="Speed",i.onchange=()=>e.setSpeed(Number(i.value)),r.ariaLabel="Animation",r.onchange=()=>e.playClip(Number(r.value)),s.dataset.lmSuppressShortcuts="",s.append(this.playButton,t,this.readout,i,r),s.hidden=!0}show(e){this.state=e;let t=e===void 0;if(this.root.hidden!==t&&(this.root.hidden=t),!e)return;let{isPlaying:i,speed:r,clips:s,clipId:o}=e,a=i?"Pause":"Play";this.playButton.title!==a&&df(this.playButton,i?"pause":"play",a),this.showTime(e);let c=[...new Set([...NR,r])].sort((u,d)=>u-d).map(u=>({value:`${u}`,label:`${u}\xD7`}));Ts(this.speedMenu,c,`${r}`);let h=s.map(({id:u,name:d})=>({value:`${u}`,label:d}));Ts(this.clipMenu,h,`${o}`)}timeAfter(e){let{state:t}=this;if(!t?.fps)return this.slider.valueAsNumber+e;let i=Math.abs(e)<1,r=Math.sign(e)*(i?1:Math.ceil(t.fps)),[s,o]=W_(t);return Math.min(s+r,o)/t.fps}showTime(e){let{time:t,duration:i,fps:r}=e,{slider:s,readout:o}=this,a=z_*Math.max(Math.ceil(t/z_),1),l=i??Math.max(Number(s.max),a);s.max=`${l}`,s.value=`${t}`;let c=l<10?2:1,h=i===void 0?"":` / ${i.toFixed(c)}`,u=`${t.toFixed(c)}${h} s`;o.textContent=r?UR(e):u,s.ariaValueText=o.textContent}};function W_({time:n,duration:e=0,fps:t=0}){let i=Math.round(e*t)-1;return[Math.min(Math.floor(n*t+Gf),i),i]}function UR(n){let[e,t]=W_(n).map(String);return`frame ${e.padStart(t.length,FR)} / ${t}`}var Ih=class{constructor(e){this.model=e;this.root.ariaLabel="Material variant",this.root.title=this.root.ariaLabel,this.root.dataset.lmSuppressShortcuts="",this.root.onchange=()=>this.choose(Number(this.root.value))}model;root=ne("select",{className:"vw-variants"});refresh(e){let{names:t,shown:i}=this.model.get("_variants")??{names:[],shown:null},o=(e||this.model.get("_variantStates")!==void 0?["default",...t]:[]).map((a,l)=>({value:`${l}`,label:a}));Ts(this.root,o,`${i===null?0:t.indexOf(i)+1}`)}choose(e){let{model:t}=this,i=t.get("_variantStates");if(!i){t.send({type:"variant",name:t.get("_variants")?.names[e-1]??null});return}let r=t;r.update(Xo(i[e],s=>r.get(s)))}};var VR="This browser has no WebGL 2, or has it switched off, so the live view cannot be drawn. view.snapshot() draws the scene without it.",BR="The graphics card could not draw this scene. It may be too large.",G_=3,kR=4,zR=["_still","_stills","_grab","_hover","_drag","_tick","_repeat","_pause","_compiled"],gs=class{constructor(e,t,i,r){this.model=e;this.kernelLink=i;let{signal:s}=this.lifetime;this.orbit=r??new rs(e,this.id),this.store=pc.of(i??e),this.loading=new bh(e,i,this.store),this.drawList=new vh(e,this.store,this.invalidate,rh),this.poster=new Th(e,this.invalidate);let o=()=>this.kernelState==="lost";this.previews=new ts(e,this.orbit,this.drawList,o,this.invalidate,s),this.painter=new sh(this.previews.model,this.drawList,{onOutdated:this.invalidate,onSettled:()=>{this.draw({allowDraft:!1}),this.showProgress()},onPainted:(m,g,x)=>this.finishPicture(m,g,x)}),this.renderer=this.painter.renderer;let a=()=>this.kernelWantsFrames||this.renderer.userShaders.isAnimated;this.playback=new uc(e,a,()=>{this.needsRedraw=!0,this.refresh()}),this.timeline=new Rh(this.playback);let l=new Eh(this.drawList,()=>e.get("_lighting").unit);this.chrome=new xh({resetView:()=>{this.orbit.reset(),e.send({type:"reset"})},lookFrom:m=>this.orbit.lookFrom(m,this.cameraParentToUpright),closeExplanation:()=>e.send({type:"dismiss"}),resumeLoading:()=>{this.loading.requestPacks("stopped"),this.refresh()},watchVariable:(m,g)=>e.send({type:"paint",name:m,line:g})},this.timeline.root,l);let{canvas:c,root:h,stage:u}=this.chrome;this.variantMenu=new Ih(e),u.append(this.variantMenu.root),this.output=c.getContext("2d"),this.stillSender=new ss(e,c,()=>this.kernelState==="live"&&!this.previews.isActive&&!this.isUnfinished),t.append(h),i?.comm_live&&e.get("_status").keys&&e.send({type:"open"}),this.nodeDrags=new Ah(e,this.id,this.drawList,this.invalidate);let{chrome:d,drawList:f,nodeDrags:p,playback:v}=this;this.scenePointer=new Ch(e,i,d,f,p,v,l),y_(c,this.orbit,this.scenePointer,s),b_(c,e,this.orbit,s),this.orbit.onChange(()=>{this.poster.markOutdated(),this.invalidate()},s),v.syncFromKernel(),this.watchPage(),this.watchKernel(),this.refresh()}model;kernelLink;id=As();lifetime=new AbortController;chrome;output;orbit;store;loading;drawList;previews;painter;renderer;poster;playback;timeline;variantMenu;stillSender;nodeDrags;scenePointer;onOutdated;needsRedraw=!0;isOnScreen=!1;isWaitingForScene=!1;frameRequest=0;problem="";contextLosses=0;primitivesAtLoss=0;framesWaited=0;dispose(){this.lifetime.abort(),cancelAnimationFrame(this.frameRequest),this.stillSender.cancel(),this.painter.dispose(),this.drawList.dispose(),this.poster.dismiss(),this.chrome.root.remove()}get canvas(){return this.chrome.canvas}get isUnfinished(){let{model:e,painter:t}=this;return e.get("_loading")||this.isWaitingForScene||t.isBusy||t.isCoarse}get pose(){return this.orbit.pose}lensFor(e){if(!this.updateDrawList())return;let t=this.previews.model.get("_camera"),i=ic(t,this.drawnPose,this.drawList,e,void 0,void 0,1);return this.previews.reportValues(i),i}drawIfOutdated(){this.needsRedraw&&this.draw({allowDraft:!1})}get drawnPose(){return this.previews.withFieldOfView(this.drawList.overrides.cameraPose)??this.orbit.pose}get cameraParentToUpright(){let e=bd(this.previews.model.get("_camera"),this.drawList);return new ye().fromArray(this.model.get("_lighting").toSky).multiply(new ye().setFromMatrix4(e))}get kernelState(){return this.kernelLink?this.kernelLink.comm_live?"live":"lost":"none"}get kernelWantsFrames(){return this.model.get("_status").frames&&this.kernelState==="live"}get haveShadersChanged(){return this.renderer.userShaders.isOutdated(this.previews.model.get("_shaders"))}watchPage(){let{stage:e}=this.chrome,{signal:t}=this.lifetime,i=new ResizeObserver(()=>{let{top:s,bottom:o,width:a}=e.getBoundingClientRect();this.needsRedraw=!0,a&&o>0&&s<innerHeight&&this.drawWithinBudget(),this.refresh()}),r=new IntersectionObserver(s=>{this.isOnScreen=s[s.length-1].isIntersecting,this.scheduleFrame()});i.observe(e),r.observe(e),vc.add(this.invalidate),window.addEventListener("resize",this.invalidate,{signal:t}),this.chrome.canvas.addEventListener("transitionend",this.invalidate,{signal:t}),t.addEventListener("abort",()=>{i.disconnect(),r.disconnect(),vc.delete(this.invalidate)})}watchKernel(){let{model:e,kernelLink:t}=this,i=s=>{let o=Object.keys(s?.changed??{});this.stillSender.syncFromKernel();let a=l=>zR.includes(l)||l==="_poster"&&!this.isWaitingForScene;if(o.length&&o.every(a)){o.includes("_still")&&this.scheduleStill();return}this.loading.readStore(),this.orbit.syncFromKernel(),this.playback.syncFromKernel(),this.needsRedraw=!0,this.refresh()},r=()=>{this.loading.readStore(),this.isWaitingForScene&&(this.needsRedraw=!0),(this.isWaitingForScene||e.get("_loading"))&&this.refresh()};e.on("change",i),t?.on("change",r),t?.on("comm_live_update",this.refresh),this.store.decompressionListeners.add(r),this.loading.readStore(),this.lifetime.signal.addEventListener("abort",()=>{e.off("change",i),t?.off("change",r),t?.off("comm_live_update",this.refresh),this.store.decompressionListeners.delete(r)})}invalidate=()=>{this.needsRedraw=!0,this.scheduleFrame()};refresh=()=>{let{model:e,renderer:t,chrome:i}=this;this.previews.update()&&(this.needsRedraw=!0);let r=e.get("_status"),s=[...t.userShaders.errors,...t.problems];i.resize(e.get("_settings")),i.showStatus(r,s,r.refusal||this.problem,this.kernelState),this.showProgress(),this.playback.pauseForReducedMotion(),this.timeline.show(this.playback.timelineState),this.variantMenu.refresh(this.kernelState==="live"),this.scheduleFrame()};showProgress(){let{isWaitingForWorker:e}=this.drawList;this.loading.showProgress(this.chrome,{lacksResources:this.isWaitingForScene&&!e,isWorking:e||this.painter.isBusy}),this.chrome.setInert(this.poster.isWanted&&this.isWaitingForScene)}scheduleFrame(){let e=this.playback.isRunning;if(this.needsRedraw&&this.painter.giveUpFrame(),(this.needsRedraw||e)&&this.onOutdated?.(),(!e||!this.isOnScreen)&&this.playback.clock.suspend(),this.frameRequest||this.lifetime.signal.aborted)return;(this.isOnScreen?this.needsRedraw||e:this.haveShadersChanged)&&(this.frameRequest=requestAnimationFrame(i=>this.onFrame(i,e)))}onFrame(e,t){let{playback:i,renderer:r}=this;this.frameRequest=0,t&&this.isOnScreen&&i.isRunning&&((r.userShaders.isAnimated||i.player.isRunning)&&(this.needsRedraw=!0),this.drawList.shownFrames.isBuffering&&this.kernelWantsFrames&&i.clock.suspend(),i.tick(e,this.kernelWantsFrames)),this.needsRedraw&&this.isOnScreen?this.drawWithinBudget():this.haveShadersChanged&&this.compileShaders(),this.refresh()}compileShaders(){let{model:e}=this,{userShaders:t}=this.renderer;t.update(ls.get()?.gl,this.previews.model.get("_shaders")),JSON.stringify(t.refusals)!==JSON.stringify(e.get("_compiled"))&&(e.set("_compiled",t.refusals),e.save_changes())}drawWithinBudget(){if(g_()&&this.framesWaited<kR){this.framesWaited++;return}this.framesWaited=0,v_(()=>this.draw())}draw({allowDraft:e=!0}={}){let{model:t,drawList:i}=this;this.needsRedraw=!1,this.haveShadersChanged&&this.compileShaders();let r=t.get("_picture");if(r){this.showPng(r);return}this.painter.giveUpFrame();let s=this.updateDrawList();if(this.isWaitingForScene=!s,i.primitiveCount<this.primitivesAtLoss&&(this.contextLosses=0),this.paintPoster(),!s||t.get("_status").refusal||this.contextLosses>=G_)return;let o=ls.get();this.problem=o?"":VR,o&&this.drawScene(o,e)}updateDrawList(){let{clock:e,player:t}=this.playback;return this.drawList.update(this.nodeDrags.updateOffsets(),t.clipTimes(e.paused),this.previews.tableEdits)}paintPoster(){this.poster.isWanted&&(this.fitCanvas(),this.poster.paint(this.output))}drawScene(e,t){let{painter:i,playback:r,output:s}=this;this.fitCanvas();let o={context:e,output:s,pose:this.drawnPose,time:r.clock.time},a=this.poster.isCurrent&&!r.isRunning&&!this.previews.isActive;i.paint(o,{allowDraft:t,allowCoarse:!a})}finishPicture(e,t,i){this.poster.dismiss(),this.countContextLoss(e),this.drawOverlays(t),this.scenePointer.setLens(t),this.previews.reportValues(t),this.announcePicture({isDraft:i}),i||this.refresh()}countContextLoss(e){let t=e.gl.isContextLost();this.contextLosses=t?this.contextLosses+1:0,this.primitivesAtLoss=t?this.drawList.primitiveCount:0,this.contextLosses>=G_&&(this.problem=BR)}drawOverlays(e){let{model:t,output:i,drawList:r}=this,{background:s}=t.get("_lighting");L_(i,t.get("_settings").outline,r,e),D_(i,t.get("_marks"),e),kg(i,t.get("_captions"),r,e,s),ac(i,this.previews.colorbars,r,s)}async showPng(e){let t=await createImageBitmap(new Blob([An(e)]));if(e!==this.model.get("_picture"))return;this.fitCanvas();let{width:i,height:r}=this.chrome.canvas;this.output.imageSmoothingEnabled=!1,this.output.drawImage(t,0,0,i,r),this.announcePicture({isDraft:!1})}fitCanvas(){let{canvas:e,stage:t}=this.chrome;if(!t.clientWidth)return;let i=Math.max(Math.round(t.clientWidth*devicePixelRatio),1),r=Math.max(Math.round(t.clientHeight*devicePixelRatio),1);i===e.width&&r===e.height||(e.width=i,e.height=r)}scheduleStill(){this.model.get("_still")==="stale"&&this.kernelState==="live"&&this.stillSender.schedule()}announcePicture({isDraft:e}){e?this.stillSender.cancel():this.scheduleStill();let t={isDraft:e,isCoarse:this.painter.isCoarse};this.chrome.canvas.dispatchEvent(new CustomEvent("vwnotebook:drawn",{bubbles:!0,detail:t}))}};var WR=4,GR=1.2,HR=170,Ph=class{constructor(e,t,i){this.model=e;this.kernelLink=i;this.state=e.get("_figure"),this.firstPanelModel=Fh(e,0),this.stillSender=new ss(this.firstPanelModel,this.backdrop,()=>!!i?.comm_live&&!this.panels.some(({view:r})=>r.previews.isActive),r=>this.paintPanels(r)),this.root.append(this.backdrop),t.append(this.root),this.createPanels(),this.layOut(),this.root.addEventListener("vwnotebook:drawn",()=>{JSON.stringify(this.colorbars)!==this.drawnBars&&this.drawBackdrop(),this.scheduleStill()}),this.backdrop.addEventListener("transitionend",()=>this.requestLayout()),this.resizeObserver.observe(this.root),e.on("change",this.onStateChange)}model;kernelLink;root=ne("div",{className:"vw-figure"});backdrop=ne("canvas",{className:"vw-backdrop"});resizeObserver=new ResizeObserver(()=>this.requestLayout());firstPanelModel;stillSender;panels=[];state;layoutRequest=0;drawnBars="";dispose(){this.model.off("change",this.onStateChange),this.resizeObserver.disconnect(),cancelAnimationFrame(this.layoutRequest),this.stillSender.cancel(),this.removePanels(),this.root.remove()}createPanels(){let e=new Map;this.panels=this.state.cameraOwners.map((t,i)=>{let r=Fh(this.model,i,{_still:"none"});t===i&&e.set(i,new rs(r,As()));let s=ne("div",{className:"vw-figure-panel"});return s.setAttribute("role","figure"),this.root.append(s),{cell:s,view:new gs(r,s,this.kernelLink,e.get(t))}})}removePanels(){for(let{cell:e,view:t}of this.panels)t.dispose(),e.remove()}onStateChange=()=>{this.stillSender.syncFromKernel();let e=this.state;this.state=this.model.get("_figure"),this.state!==e&&(`${this.state.cameraOwners}`!=`${e.cameraOwners}`&&(this.removePanels(),this.createPanels()),this.layOut(),this.scheduleStill())};requestLayout(){cancelAnimationFrame(this.layoutRequest),this.layoutRequest=requestAnimationFrame(()=>this.layOut())}layOut(){let{root:e,state:t}=this;e.classList.toggle("vw-fills",t.width===null),e.style.width=t.width===null?"100%":`${t.width}px`,e.style.setProperty("--vw-title-height",`${t.titleHeight}px`),e.role="group",e.ariaLabel=t.description,this.panels.forEach(({cell:u},d)=>{u.setAttribute("aria-label",t.titles[d])});let{clientWidth:i,clientHeight:r}=e,s=ns(oc(t.colorbars),i,r),[o,a]=this.firstPanelModel.get("_settings").size,l=this.columnsIn(i-s,o);e.style.setProperty("--vw-columns",`${l}`),e.style.paddingRight=`${s+(i-s)%l}px`;let c=(i-s)/l*(a/o),h=Math.max(GR*c,qt.smallest);e.style.setProperty("--vw-max-row-height",`${Math.ceil(h)+t.titleHeight}px`),this.drawBackdrop()}columnsIn(e,t){let{columns:i}=this.state,r=!this.kernelLink&&i>=this.panels.length&&e>0,s=Math.floor(e/Math.min(HR,t/2));return r?Math.max(Math.min(i,s),1):i}drawBackdrop(){let{root:e,backdrop:t,state:i}=this;t.width=Math.round(e.clientWidth*devicePixelRatio),t.height=Math.round(e.clientHeight*devicePixelRatio);let r=t.getContext("2d");r.save(),r.scale(devicePixelRatio,devicePixelRatio),r.fillStyle=$o(i.background),r.fillRect(0,0,e.clientWidth+1,e.clientHeight+1),_o(r,i.titleFontSize,i.background);let s=new hr(r,i.titleFontSize,i.formulas);this.panels.forEach(({cell:l,view:c},h)=>{let u=this.boxOf(c),d=u[2]-ns(i.panelBarWidths[h],u[2],u[3]),f=l.offsetLeft+d/2,p=l.offsetTop+i.titleHeight/2;s.write(i.titles[h],f,p+1,"center",d-2*WR),i.background[3]<1&&r.clearRect(...u)}),r.restore();let o=l=>({bitmap:XR(i.palettes[l])}),{colorbars:a}=this;ac(r,a,{resource:o},i.background),this.drawnBars=JSON.stringify(a)}get colorbars(){let e=this.panels.map(({view:t})=>t.previews);return ts.colorbarsOf(this.state.colorbars,e)}boxOf(e){let t=this.root.getBoundingClientRect(),{left:i,top:r,width:s,height:o}=e.canvas.getBoundingClientRect();return[i-t.left,r-t.top,s,o]}scheduleStill(){this.firstPanelModel.get("_still")==="stale"&&this.kernelLink?.comm_live&&this.stillSender.schedule()}paintPanels(e){for(let{view:t}of this.panels)t.drawIfOutdated(),e.drawImage(t.canvas,...this.boxOf(t));return!this.panels.some(({view:t})=>t.isUnfinished)}};function XR(n){let e=Uint8ClampedArray.from(n.match(/../g)??[],r=>Number.parseInt(r,16)),t=new ImageData(e,e.length/4),i=Object.assign(ne("canvas"),{width:t.width,height:1});return i.getContext("2d")?.putImageData(t,0,0),i}function Lh(n,e,t){let i=n;return i.get("_figure")?new Ph(i,e,t):new gs(n,e,t)}function Gi(n,e){let t={...n},i=s=>{t._options_labels?t.index=Number(s):t.value=s,typeof s=="number"&&n.max!==void 0&&(t.min=Math.min(t.min,s),t.max=Math.max(t.max,s)),r.update?.(t,!1)},r=Ko(t,({value:s,text:o})=>{let a=o===void 0?s:qR(o,t);a!==void 0?i(a):r.update?.(t,!1),(a!==void 0||o===void 0)&&e(a??!0)});return r.update?.(t,!1),{root:r.root,setValue:i}}function qR(n,{kind:e,min:t,max:i}){let r=n.trim()?Number(n.replace("\u2212","-")):Number.NaN;if(Number.isFinite(r))return Math.min(Math.max(e==="counter"?Math.round(r):r,t),i)}function H_(n,e){let{view:t,states:i}=n,r=n.children.map(c=>e.draw(c)),s=n.index??0,o=()=>{for(let[c,h]of r.entries())h.hidden=c!==s},a=Gi({...n,kind:"menu"},c=>{if(i&&t!==void 0){let{pose:h}=e.viewOf(t);i[s]._camera={...i[s]._camera,pose:h},e.modelOf(t).update(Xo(i[Number(c)],u=>e.state[u]))}s=Number(c),o()});o();let l=ne("div",{className:"vw-chooser"});return l.append(...r.length>1?[a.root]:[],...r),l}var YR=1e4,$R=2**30;function q_(n,e){let t=ne("div",{className:"vw-matrices"}),[i,r]=["View matrix","Projection matrix"].map(s=>{let o=ne("div",{className:"vw-matrix"}),a=Object.assign(ne("div"),{role:"group",ariaLabel:s});return a.append(ne("b",{text:s}),o),t.append(a),o});return e.afterMount(()=>{let s=e.viewOf(n.inside),o=ZR(e.modelOf(n.outside),n.resource),a="",l=!1,c=()=>{l=!1;let h=e.signal.aborted?void 0:s.lensFor(n.size),u=h&&`${h.view.elements} ${h.projection.elements}`;!h||!u||u===a||(a=u,i.textContent=X_(h.view),r.textContent=X_(h.projection),o(KR(n,h)))};s.onOutdated=()=>{l||queueMicrotask(c),l=!0},c()}),t}function KR({endpoints:n,toLines:e,size:t},i){let[,,r,s]=i.viewport,o=r/s/(t[0]/t[1]),l=new de().makeScale(o,1,1).multiply(i.projection).invert(),c=new de().fromArray(e).multiply(i.view.clone().invert());return Float32Array.from(n.flatMap(h=>(h?new C(...h).applyMatrix4(l):new C).applyMatrix4(c).toArray()))}function ZR(n,e){let t=n.get("_packs");return i=>{let r=new Int32Array(An(n.get("_resources")));r[e]=$R++,n.update({_packs:t+1,[`_pack${t}`]:Qg(r[e],i),_resources:new DataView(r.buffer)})}}function X_({elements:n}){let e=[0,1,2,3],t=e.map(i=>{let r=n.slice(4*i,4*i+4).map(jR),s=Math.max(...r.map(o=>o.length));return r.map(o=>o.padStart(s))});return e.map(i=>t.map(r=>r[i]).join("  ")).join(`
`)}function jR(n){let e=Math.abs(n)>=YR?7:4;return String(Number(Number(n.toFixed(6)).toPrecision(e)))}function Hi(n,{signal:e}){let{rule:t,_options_labels:i}=n;if(!t)return QR(n);if(t.kind==="lens"&&n.kind==="checkbox")return JR(n,t,e);let r=i?n.index??0:n.value,s=Gi(n,a=>{qo(t,i?i[Number(a)]:a)?r=a:s.setValue(r)}),o=a=>{a!==_r&&(r=i?i.indexOf(String(a)):a,s.setValue(r))};return n.kind!=="button"&&Xh(t,o,e),s.root}function JR(n,e,t){let i=n.distance??0,r=()=>{let a=Ms().find(l=>Yt(l.rule)===Yt(e));s.setValue(a?a.value===_r:n.value)},s=Gi(n,a=>{qo(e,a?_r:i),r()});return Xh(e,a=>{typeof a=="number"&&(i=a)},t),Yo({refuses:()=>!1,onPreview:r,onReset:r},t),r(),s.root}function QR(n){let{root:e}=Gi(n,()=>{});for(let t of[e,...e.children])"disabled"in t&&(t.disabled=!0);return e.classList.add("vw-needs-python"),e.title="This needs Python, which this page does not run.",e}var Y_=`.vw-page .vw-states{display:flex;flex:1 1 300px;flex-direction:column;min-width:0}.vw-page .vw-inputs{display:flex;flex-flow:row wrap;gap:0 20px;padding-bottom:4px;font-size:13px}.vw-page .vw-inputs .vw-control{gap:8px;max-width:min(100%,480px);min-height:28px}.vw-page .vw-inputs .vw-steps{flex:1 1 auto;flex-wrap:wrap;row-gap:0}.vw-page .vw-inputs .vw-steps>[type=range]{flex:1 1 180px;width:180px}.vw-page .vw-inputs .vw-control>span{flex:0 0 auto;max-width:100%;overflow-wrap:anywhere}.vw-page .vw-inputs .vw-control>.vw-step{width:var(--vw-readout-width);min-width:0}.vw-page .vw-inputs .vw-control>select{width:auto;min-width:0}.vw-page .vw-failure:not(:empty){margin-top:4px;padding:4px 8px;border-left:3px solid #d9534f;background:#d9534f22;font-size:13px;overflow-wrap:anywhere}.vw-page .vw-failed .vw-stage canvas{opacity:.3}.vw-page.vw-window>.vw-states{--vw-inputs-height: 40px;min-height:100vh;>.vw-inputs,>.vw-note{padding:4px 12px}>.vw-holder,>.vw-holder>.vw-view{display:flex;flex:1;flex-direction:column}>.vw-holder .vw-stage{flex:1 1 0;width:100%;min-height:160px;max-height:none;aspect-ratio:auto}>.vw-holder .vw-timeline{width:100%}>.vw-holder .vw-below:not(:empty){padding:2px 12px 6px}}
`;var $_=2;function K_(n,e){let{inputs:t,failures:i}=n,r=t.map(m=>m._options_labels?.length??2),s=t.map(m=>Number(m.index??m.value)),o=r.reduce((m,g)=>m*g,1),a=t3(n,e.state[n.buffer],o),l=ne("div",{className:"vw-states"}),c=ne("div",{className:"vw-failure"});c.role="status";let h=e.modelOf(n.view),u={},d=()=>{let m=s.reduce((S,w,E)=>S*r[E]+w,0);if(c.textContent=i[m]??"",l.classList.toggle("vw-failed",m in i),m in i)return;let g=Object.entries(a(m)).filter(([S,w])=>w!==u[S]);Object.assign(u,Object.fromEntries(g));let x={_placements_recent:new DataView(new ArrayBuffer(0))};g.length&&h.update({...Object.fromEntries(g),...x})},f=ne("div",{className:"vw-inputs"});for(let[m,g]of t.entries()){let{root:x}=Gi(g,w=>{s[m]=Number(w),d()}),S=Math.max(...(g._options_labels??[""]).map(w=>w.length));x.style.setProperty("--vw-readout-width",`${S+1}ch`),f.append(x)}d();let p=n.notes.map(m=>ne("div",{className:"vw-note",text:m})),v=ne("style",{text:Y_});return l.append(v,f,e.draw(n.body),c,...p),l}function t3({columns:n},e,t){let i=e.byteOffset+n.length*t*$_,r=o=>(i+=o,new DataView(e.buffer,i-o,o)),s=n.map(({values:o,lengths:a=[]})=>o??a.map(r));return o=>{let a=n.map(({key:l},c)=>{let h=e.getUint16((c*t+o)*$_,!0);return[l,s[c][h]]});return Object.fromEntries(a)}}var Z_=`.vw-page{container:vw-page / inline-size;width:100%;color:var(--jp-ui-font-color1, inherit);font:12px / 1.45 var(--jp-ui-font-family, system-ui, sans-serif);text-align:left;transition:color 1ms}.vw-page .vw-box,.vw-page .vw-holder{min-width:0;max-width:100%}.vw-page .vw-box>.vw-holder:has(>.vw-fills){flex-grow:1}.vw-page .vw-box[style*=wrap]>.vw-holder:has(>.vw-fills){flex-basis:300px}.vw-page .vw-text{font-size:13px;white-space:pre-line;overflow-wrap:anywhere}.vw-page .vw-note{margin-top:3px;overflow-wrap:anywhere}.vw-page .vw-needs-python>span{opacity:.6}.vw-page .vw-listing{box-sizing:border-box;max-height:420px;margin:0 0 4px;padding:4px 6px;border:1px solid #8886;background:none;color:inherit;font:12px / 17px var(--jp-code-font-family, monospace);tab-size:2;overflow:auto}.vw-page .vw-picture{max-width:100%;image-rendering:pixelated}.vw-page .vw-matrix{width:fit-content;padding:0 5px;border:solid #888;border-width:0 1px;border-radius:5px;font:11px/1.3 monospace;white-space:pre}.vw-page .vw-beside{flex-flow:row wrap;align-items:flex-start;gap:4px 12px}.vw-page .vw-beside>:first-child{position:sticky;top:0;z-index:1}.vw-page .vw-beside>.vw-holder:has(>.vw-fills){flex:1 1 360px}.vw-page .vw-sidebar{flex:0 0 310px;flex-flow:column;gap:4px}.vw-window>.vw-box:not(.vw-beside){box-sizing:border-box;padding:8px}.vw-window>.vw-holder,:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder{flex:1 1 360px;height:calc(100vh - var(--vw-inputs-height, 0px))}.vw-window>.vw-holder .vw-stage canvas{touch-action:none}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-sidebar{padding:8px 12px 8px 0}.vw-window>.vw-holder,:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder{.vw-view{display:flex;flex-direction:column;height:100%}.vw-stage{flex:1;width:100%;min-height:0;max-height:none;aspect-ratio:auto}.vw-timeline{width:100%}.vw-below:not(:empty){padding:2px 8px 6px}.vw-figure{min-width:100%;height:100%;grid-auto-rows:minmax(0,var(--vw-max-row-height));align-content:center}}@container vw-page (max-width: 693px){.vw-page .vw-sidebar{flex:1 1 100%}.vw-page .vw-panel{flex-grow:1;min-width:100%}.vw-page .vw-pinned{position:sticky;top:0;z-index:1}.vw-page .vw-pinned,.vw-page .vw-beside>:first-child{background:var(--jp-layout-color0, Canvas)}.vw-page .vw-beside>:first-child .vw-stage{max-height:min(var(--vw-height),45vh)}.vw-page .vw-pinned .vw-stage:not(:focus-within) .vw-buttons{opacity:0}.vw-page :is(.vw-sidebar,.vw-pinned+*) :is(input,select,button){scroll-margin-top:60vh}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder{height:auto}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-holder .vw-view>.vw-stage{flex:none;aspect-ratio:var(--vw-aspect)}:is(.vw-window,.vw-window>.vw-states)>.vw-beside>.vw-sidebar{padding:4px 12px 12px}}
`;function j_(n,e,t){let i=()=>{e.style.colorScheme=i3(getComputedStyle(n).color)?"dark":"light"};n.addEventListener("transitionend",({target:s})=>s===n&&i(),{signal:t});let r=new IntersectionObserver(i);r.observe(n),t.addEventListener("abort",()=>r.disconnect()),i()}function i3(n){let e=document.createElement("canvas").getContext("2d",{willReadFrequently:!0});if(!e)return!1;e.fillStyle=n,e.fillRect(0,0,1,1);let[t,i,r]=e.getImageData(0,0,1,1).data;return .299*t+.587*i+.114*r>140}var r3="Greyed-out controls need Python, which this page does not run.",s3={box:o3,states:K_,view:(n,e)=>e.drawView(n.view),note:({value:n})=>ne("div",{className:"vw-note",text:`${n}`}),text:({value:n})=>ne("div",{className:"vw-text",text:`${n}`}),code:a3,picture:l3,chooser:H_,frustum:q_,slider:Hi,counter:Hi,steps:Hi,checkbox:Hi,color:Hi,menu:Hi,button:Hi},Dh=class{constructor(e,t){this.state=e;let i=e._page??{kind:"view",view:0},r=this.draw(i);r.classList.add("vw-sheet"),this.root.classList.toggle("vw-window",t===document.body),this.root.append(ne("style",{text:wp+Z_}),r),t.append(this.root),this.explainDisabledControls(r),j_(this.root,r,this.signal);for(let s of this.mountJobs)s()}state;root=ne("div",{className:"vw-page tex2jax_ignore mathjax_ignore"});lifetime=new AbortController;signal=this.lifetime.signal;models=new Map;views=new Map;mountJobs=[];dispose(){this.lifetime.abort();for(let e of this.views.values())e.dispose();this.root.remove()}draw(e){let i=(s3[e.kind]??c3)(e,this);return xp(i,e),i}modelOf(e){let t=this.state._page?`_view${e}:`:"",i=this.models.get(e)??new Ho(this.state,t);return this.models.set(e,i),i}viewOf(e){return this.views.get(e)}afterMount(e){this.mountJobs.push(e)}drawView(e){let t=ne("div",{className:"vw-holder"});return this.afterMount(()=>this.views.set(e,Lh(this.modelOf(e),t,null))),t}explainDisabledControls(e){let t=e.querySelector(".vw-needs-python"),i=ne("div",{className:"vw-note",text:r3});t&&(t.closest(".vw-sidebar")??this.root).append(i)}};function o3({children:n=[]},e){let t=ne("div",{className:"vw-box"});return t.append(...n.map(i=>e.draw(i))),t}function a3({value:n,description:e}){let t=ne("pre",{className:"vw-listing",text:`${n}`});return Object.assign(t,{tabIndex:0,role:"group",ariaLabel:e})}function l3({value:n,description:e}){let t=ne("img",{className:"vw-picture"});return Object.assign(t,{src:`data:image/png;base64,${n}`,alt:e})}function c3(n){let e=Ko(n,()=>{});return e.update?.(n,!1),e.root}function J_(n,e){let t=n.get("_controls"),i=n.widget_manager,r,s=!1,o=new ResizeObserver(async()=>{!e.isConnected||!t||(o.disconnect(),!e.closest(".vw-beside")&&(r??=await i?.create_view?.(await i.get_model(t.replace("IPY_MODEL_",""))),s?r?.remove():e.isConnected?r&&h3(r,e):o.observe(e)))});return t&&i?.create_view&&o.observe(e),()=>{s=!0,o.disconnect(),r?.remove()}}function h3(n,e){let t=n.luminoWidget??n.pWidget,{dispose:i}=t;t.dispose=()=>{t.clearFlag(2),i.call(t)},e.classList.add("vw-with-controls"),t.constructor.attach(t,e)}function u3(n,e,t){let i=Lh(n,e,t),r=J_(n,e);return()=>{r(),i.dispose()}}async function eW(n,e){let t=new Dh(await up(n),e);return()=>t.dispose()}var tW={render({model:n,el:e}){return Ff(n),u3(n,e,{get:r=>n.get(r),comm_live:!0,on(){},off(){}})}};export{tW as default,eW as renderOffline,u3 as renderView};
/*! Bundled license information:

three/build/three.core.js:
three/build/three.module.js:
  (**
   * @license
   * Copyright 2010-2026 Three.js Authors
   * SPDX-License-Identifier: MIT
   *)
*/
