/* Generated from js/ by npm run build. Do not edit. */
var n={async render(e){let t=await e.host.getWidget(e.model.get("runtime"));e.signal.aborted||t.exports.mount(e)}};export{n as default};
