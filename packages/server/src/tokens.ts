import { CompactSign, compactVerify, errors } from 'jose';

/** What a token says. */
export interface Claims {
  readonly ticketId: string;
  readonly issuedAt: number;
  readonly player?: string;
  readonly seed?: string;
}

export interface Tokens {
  sign(claims: Claims): Promise<string>;
  /** Gives nothing for anything but a token that `sign` wrote. */
  read(token: unknown): Promise<Claims | undefined>;
}

/** Its signature fills 64 characters exactly. That of HS256 has spare bits, and so four spellings. */
const ALGORITHM = 'HS384';
/** Bounds the length, and keeps out the white space that a base64 decoder would skip. */
const TOKEN_SHAPE = /^[\w-]{1,64}\.[\w-]{1,8192}\.[\w-]{64}$/;

const toBytes = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/**
 * Each contest signs with a key of its own. So a ticket is worthless in another contest, and can't
 * pass for anything else that the host signs with the same secret.
 */
async function deriveKey(secret: string, contest: string): Promise<CryptoKey> {
  return crypto.subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-384', salt: toBytes(contest), info: toBytes('gamelets ticket') },
    await crypto.subtle.importKey('raw', toBytes(secret), 'HKDF', false, ['deriveKey']),
    { name: 'HMAC', hash: 'SHA-384', length: 384 },
    false,
    ['sign', 'verify'],
  );
}

/** Signs and reads the tokens of the contest that the text `contest` describes. */
export function createTokens(secret: string, contest: string): Tokens {
  let key: Promise<CryptoKey> | undefined;
  const getKey = (): Promise<CryptoKey> => (key ??= deriveKey(secret, contest));

  return {
    async sign(claims) {
      return new CompactSign(toBytes(JSON.stringify(claims)))
        .setProtectedHeader({ alg: ALGORITHM })
        .sign(await getKey());
    },
    async read(token) {
      if (typeof token !== 'string' || !TOKEN_SHAPE.test(token)) return undefined;
      try {
        const { payload } = await compactVerify(token, await getKey(), { algorithms: [ALGORITHM] });
        return JSON.parse(new TextDecoder().decode(payload));
      } catch (error) {
        if (error instanceof errors.JOSEError) return undefined;
        throw error;
      }
    },
  };
}
