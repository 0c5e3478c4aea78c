// Browsers keep `randomUUID` for HTTPS and localhost, and every answer needs an id on a plain LAN address too.
if (!isSecureContext)
  crypto.randomUUID = () => {
    const hex = (bytes: number): string => crypto.getRandomValues(new Uint8Array(bytes)).toHex();
    return `${hex(4)}-${hex(2)}-${hex(2)}-${hex(2)}-${hex(6)}`;
  };
