// Names as people type them into a box: on lines, between commas, and in Korean between spaces.

const KOREAN_NAMES = /^[가-힣]{2,4}( +[가-힣]{2,4})+$/;
/** These family names are often written apart from the given name. */
const ONE_KOREAN_NAME = /^(남궁|황보|제갈|선우|독고|사공|서문) +\S+$/;

/** @param {string} text */
export const linesIn = (text) =>
	text
		.split("\n")
		.map((line) => line.replace(/[,，、\s]+$/, "").trim())
		.filter(Boolean);

/** @param {string} text */
export const namesIn = (text) =>
	text
		.normalize()
		.split(/[\n\t,，、]/)
		.map((item) => item.trim())
		.filter(Boolean)
		.flatMap((item) =>
			KOREAN_NAMES.test(item) && !ONE_KOREAN_NAME.test(item) ? item.split(/ +/) : item,
		);
