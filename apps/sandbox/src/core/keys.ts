/** What the server must be configured with to use the sandbox. */
export interface SandboxKeys {
  username: string;
  password: string;
  totpSecret?: string;
  apiKey: string;
  /** 32 bytes in base64. Fields are encrypted as they are served, so it may change between runs. */
  cipherKey: string;
}

/** Reads them from the server's own variables. */
export function sandboxKeys(variables: Record<string, string | undefined>): SandboxKeys {
  const required = (name: string): string => {
    const value = variables[name];
    if (!value) throw Object.assign(new Error(`The sandbox needs ${name}.`), { name: 'ConfigError' });
    return value;
  };
  return {
    username: required('UPSTREAM_USERNAME'),
    password: required('UPSTREAM_PASSWORD'),
    totpSecret: variables.UPSTREAM_TOTP_SECRET || undefined,
    apiKey: required('UPSTREAM_API_KEY'),
    cipherKey: required('UPSTREAM_CIPHER_KEY'),
  };
}
