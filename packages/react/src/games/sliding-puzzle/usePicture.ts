import { useEffect, useMemo, useState } from 'react';
import { usePlayerState } from '../../parts/hooks';
import { fingerprint } from '../../player/attempts';
import type { Player } from '../../player/contract';

export interface Picture {
  readonly url?: string;
  readonly isPhoto: boolean;
  /** Shows a photo, or with none the host's picture again. */
  show(photo?: Blob): void;
}

/** A photo as it is remembered. */
export interface KeptPhoto {
  /** The fingerprint of the host's picture that it was chosen over. */
  readonly over: string;
  readonly type: string;
  readonly base64: string;
}

function toBlob(kept: unknown, image?: string): Blob | undefined {
  const { over, type, base64 } = Object(kept) as KeptPhoto;
  if (!over || over !== fingerprint(image ?? null)) return undefined;
  try {
    return new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type });
  } catch {
    return undefined;
  }
}

/** The host's picture, or a photo of the player's until the host changes its own. */
export function usePicture(player: Player, image?: string, allowsFiles?: boolean): Picture {
  const [kept, storageGeneration] = usePlayerState(
    player,
    (_, { remembered, storageGeneration }) =>
      [allowsFiles && remembered.photo, storageGeneration] as const,
  );
  const stored = useMemo(() => toBlob(kept, image), [kept, image]);
  const [picked, setPicked] = useState<{
    photo?: Blob;
    over?: string;
    storageGeneration: number;
  }>();
  const isPicked = picked?.over === image && picked?.storageGeneration === storageGeneration;
  const photo = isPicked ? picked.photo : stored;
  const [url, setUrl] = useState<string>();
  // Made afresh each time that the effect runs, as it does again when React shows a hidden tree.
  useEffect(() => {
    if (!photo) return;
    const made = URL.createObjectURL(photo);
    setUrl(made);
    return () => {
      setUrl(undefined);
      URL.revokeObjectURL(made);
    };
  }, [photo]);
  return {
    url: (photo && url) || image || undefined,
    isPhoto: !!photo,
    show: (next) => setPicked({ photo: next, over: image, storageGeneration }),
  };
}
