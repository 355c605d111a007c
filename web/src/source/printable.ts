/** Without the characters by which a name could reverse the text around it. */
export const printable = (text: string) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "\ufffd");

export const parsed = (json: Uint8Array) => JSON.parse(printable(new TextDecoder().decode(json)));
