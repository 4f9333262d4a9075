/*! Licences of included code: /page/licences.txt */
var s=/^[가-힣]{2,4}( +[가-힣]{2,4})+$/,l=/^(남궁|황보|제갈|선우|독고|사공|서문) +\S+$/,o=n=>n.split(`
`).map(t=>t.replace(/[,，、\s]+$/,"").trim()).filter(Boolean),e=n=>n.normalize().split(/[\n\t,，、]/).map(t=>t.trim()).filter(Boolean).flatMap(t=>s.test(t)&&!l.test(t)?t.split(/ +/):t);export{o as a,e as b};
