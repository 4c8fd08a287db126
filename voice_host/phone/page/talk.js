export function drawTalk() {}
