// Addresses are relative to the page, so that it works under a proxy's prefix.

export async function ask(path, method = "GET", body = undefined) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`studio/api/${path}`, { method, headers, body: JSON.stringify(body) })
    .catch(() => Promise.reject(new Error("The server is not answering.")));
  if (response.ok) return response.json();
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(detail ?? `The server failed with status ${response.status}.`);
}

/** Returns the label as the application spells it. With null, it takes the label off. */
export async function giveLabel(call, turn, callType) {
  return (await ask(`calls/${call}/turns/${turn}/label`, "PUT", { call_type: callType })).label;
}

export function openSocket(kind) {
  const address = new URL(`studio/ws/${kind}`, document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  return Object.assign(new WebSocket(address), { binaryType: "arraybuffer" });
}
