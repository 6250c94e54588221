// The data that the page carries: JSON, gzipped, in base 64.

const element = document.getElementById("payload");
const binary = atob(element.textContent);
element.remove();

const bytes = new Uint8Array(binary.length);
for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));

export const payload = await new Response(stream).json();
