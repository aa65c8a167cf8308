var i=Reflect.get(window,"SwaggerUIBundle"),c=`: A stream has no end, so this page shows its first message and hangs up.
: To follow it, run the curl command above with -N.

`;async function d(t,r){let e=await fetch(t,r);if(!e.headers.get("Content-Type")?.startsWith("text/event-stream")||!e.body)return e;let a=e.body.pipeThrough(new TextDecoderStream).getReader(),n="";for(;!/^data:.*\n\n/m.test(n);){let{done:s,value:o}=await a.read();if(s)break;n+=o}return await a.cancel(),new Response(c+n,e)}i({url:new URL("../openapi.yaml",import.meta.url).href,dom_id:"#contract",deepLinking:!0,validatorUrl:null,requestInterceptor:t=>Object.assign(t,{userFetch:d})});
