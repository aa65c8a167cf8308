var i=Reflect.get(window,"SwaggerUIBundle"),c=`: A stream has no end, so this page shows its first message and hangs up.
: To follow it, run the curl command above with -N.

`;async function d(t,r){let e=await fetch(t,r);if(!e.headers.get("Content-Type")?.startsWith("text/event-stream")||!e.body)return e;let n=e.body.pipeThrough(new TextDecoderStream).getReader(),a="";for(;!/^data:.*\n\n/m.test(a);){let{done:o,value:s}=await n.read();if(o)break;a+=s}return await n.cancel(),new Response(c+a,e)}i({url:new URL("../openapi.yaml",import.meta.url).href,dom_id:"#contract",deepLinking:!0,defaultModelsExpandDepth:0,validatorUrl:null,requestInterceptor:t=>Object.assign(t,{userFetch:d})});
