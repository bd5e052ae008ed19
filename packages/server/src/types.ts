import type { Game, GameError, Summary } from '@gamelets/core';

/** The terms of one contest. */
export interface RefereeOptions<Options, State, Action, GameSummary extends Summary> {
  /** The rules, such as `snake` from `@gamelets/core`, or your own. */
  readonly game: Game<Options, State, Action, GameSummary>;
  /** The options of every game, without a seed. `{}` gives the game's defaults. */
  readonly options: NoInfer<Options>;
  /**
   * Signs the tickets: 32 or more random characters, the same in every process. `undefined`, as
   * from an unset environment variable, throws.
   */
  readonly secret: string | undefined;
  /**
   * Records an entry in one statement, under a unique key on `ticketId`, and answers whether it
   * went in. It is called only for a replay that passed.
   */
  readonly spend: (entry: ContestEntry<GameSummary>) => boolean | Promise<boolean>;
  /** How long a ticket lasts. Default: the game's time limit plus five minutes, or else an hour. */
  readonly lifetimeMs?: number;
}

/** The right to enter one game. Send both fields to the page. */
export interface Ticket<Options> {
  /** The page sends it back with the replay. It is signed, and not encrypted. */
  readonly token: string;
  /** The game to play, with its seed if it takes one. */
  readonly options: Options;
}

/** A game that passed every check. */
export interface ContestEntry<GameSummary> {
  /** Unique to the ticket, and known only to its holder. */
  readonly ticketId: string;
  /** The player named to `issue`, or else to `judge`, as text. */
  readonly player: string | undefined;
  /** The result, as the server computed it. */
  readonly summary: GameSummary;
  /** The encoded replay, with nothing in it but the setup and the play. It is safe to publish. */
  readonly replay: string;
  /** The game's own time. It is 0 in a puzzle. */
  readonly durationMs: number;
  /** When the ticket was issued, in milliseconds since 1970. */
  readonly issuedAt: number;
}

/** The entry that was recorded, or why there is none. */
export type RefereeVerdict<GameSummary> =
  | ({ readonly ok: true } & ContestEntry<GameSummary>)
  | {
      readonly ok: false;
      /** It has a `ticketId` where its code is `ticket-spent`. */
      readonly error: GameError & { readonly ticketId?: string };
    };

/** Hands out tickets, and judges the games played with them. It keeps no state. */
export interface Referee<Options, GameSummary> {
  /**
   * Signs a ticket. `player` binds it to one user. `seed` replaces the fresh one, for one game for
   * all, which players can then rehearse and copy.
   */
  issue(request?: {
    readonly player?: string | number;
    readonly seed?: string | number;
  }): Promise<Ticket<Options>>;
  /**
   * Checks a token and a replay, both untrusted, and then calls `spend`. `player` is the sender,
   * who can't use another player's ticket. It rejects only for a fault of the host's, such as a
   * `spend` that throws.
   */
  judge(
    token: unknown,
    replay: unknown,
    sender?: { readonly player?: string | number },
  ): Promise<RefereeVerdict<GameSummary>>;
}
