import { GameError } from '@gamelets/core/internal/errors';
import { useEffect, useState } from 'react';
import { stableStringify, withoutUnset } from '../player/values';

/** Each image once it has loaded; null if it failed to. */
export type Images<Name extends string> = { readonly [Key in Name]?: HTMLImageElement | null };

const NO_IMAGES = {};

/** Loads a host's pictures. One that fails is reported, and the game draws its own. */
export function useImages<Name extends string>(
  urls: { readonly [Key in Name]?: string } | undefined,
  report: (error: unknown) => void,
): Images<Name> {
  const key = stableStringify(withoutUnset(urls));
  const [loaded, setLoaded] = useState<{ key: string; images: Images<Name> }>();
  useEffect(() => {
    let images: Images<Name> = {};
    const pending = Object.entries(JSON.parse(key) as Record<string, string>).map(([name, url]) => {
      const image = new Image();
      const settle = (result: HTMLImageElement | null): void =>
        setLoaded({ key, images: (images = { ...images, [name]: result }) });
      image.onload = () => settle(image);
      image.onerror = () => {
        settle(null);
        report(
          new GameError(
            'load-failed',
            `The ${name} image failed to load: ${String(url).slice(0, 200)}`,
          ),
        );
      };
      image.src = url;
      return image;
    });
    return () => pending.forEach((image) => (image.onload = image.onerror = null));
  }, [key, report]);
  return loaded?.key === key ? loaded.images : NO_IMAGES;
}
