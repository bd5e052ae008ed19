import { useEffect, useState } from 'react';

/** The host's picture, or a photo of the player's until the host changes its own. */
export function usePicture(image?: string): [url: string | undefined, pick: (photo: File) => void] {
  const [photo, setPhoto] = useState<{ url: string; over?: string }>();
  useEffect(() => photo && (() => URL.revokeObjectURL(photo.url)), [photo]);
  return [
    (photo && photo.over === image ? photo.url : image) || undefined,
    (file) => setPhoto({ url: URL.createObjectURL(file), over: image }),
  ];
}
