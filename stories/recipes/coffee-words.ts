export type Language = 'en' | 'de' | 'ar';

interface Words {
  readonly name: string;
  readonly headline: string;
  readonly pitch: string;
  readonly consent: string;
  readonly play: string;
  readonly again: string;
  readonly prize: string;
  readonly missed: string;
  readonly mail: string;
  readonly send: string;
  readonly thanks: string;
  /** By plural category. */
  readonly beans: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
  /** The game's own messages. `en` from '@gamelets/react/en' lists them all. */
  readonly game?: Record<string, string>;
}

export const WORDS: Record<Language, Words> = {
  en: {
    name: 'English',
    headline: 'Eight beans, one free coffee',
    pitch: 'You have 45 seconds. Gather eight beans, and your next cup is on us.',
    consent: 'I accept the terms of this giveaway.',
    play: 'Start brewing',
    again: 'Play again',
    prize: 'Show this code at the counter',
    missed: 'Not quite a cupful. Have another go!',
    mail: 'Your e-mail, for next month’s game',
    send: 'Sign up',
    thanks: 'Thank you. See you next month!',
    beans: { one: '# bean', other: '# beans' },
  },
  de: {
    name: 'Deutsch',
    headline: 'Acht Bohnen, ein Gratiskaffee',
    pitch: 'Du hast 45 Sekunden. Sammle acht Bohnen, und die nächste Tasse geht auf uns.',
    consent: 'Ich akzeptiere die Teilnahmebedingungen.',
    play: 'Aufbrühen',
    again: 'Noch einmal',
    prize: 'Zeig diesen Code an der Theke',
    missed: 'Für eine Tasse reicht es noch nicht. Versuch es noch einmal!',
    mail: 'Deine E-Mail, für das nächste Spiel',
    send: 'Anmelden',
    thanks: 'Danke. Bis nächsten Monat!',
    beans: { one: '# Bohne', other: '# Bohnen' },
    game: {
      lang: 'de',
      'snake.help': 'Sammle Bohnen, und beiß dich nicht selbst.',
      'snake.keys': 'Die Pfeiltasten lenken, Escape pausiert.',
      'snake.board': 'Spielfeld',
      'snake.score': 'Bohnen',
      'snake.length': 'Länge',
      best: 'Rekord',
      newBest: 'Neuer Rekord!',
      target: 'Ziel',
      timeLeft: 'Zeit',
      timeUp: 'Die Zeit ist um!',
      targetReached: 'Ziel erreicht!',
      lost: 'Spiel vorbei',
      playing: 'Läuft',
      paused: 'Pausiert',
      pause: 'Pause',
      resume: 'Weiter',
      watch: 'Wiederholung',
      replay: 'Wiederholung',
      replayPlay: 'Abspielen',
      replayPosition: 'Position',
      replaySpeed: 'Tempo',
      replayClose: 'Wiederholung schließen',
      sound: 'Ton',
      fullScreen: 'Vollbild',
      move: 'Lenken',
      up: 'Hoch',
      down: 'Runter',
      left: 'Links',
      right: 'Rechts',
    },
  },
  ar: {
    name: 'العربية',
    headline: 'ثماني حبات، وقهوة مجانية',
    pitch: 'أمامك 45 ثانية. اجمع ثماني حبات بن، وفنجانك القادم على حسابنا.',
    consent: 'أوافق على شروط المسابقة.',
    play: 'ابدأ التحضير',
    again: 'العب مجددًا',
    prize: 'أظهر هذا الرمز عند الدفع',
    missed: 'لم يمتلئ الفنجان بعد. حاول مرة أخرى!',
    mail: 'بريدك الإلكتروني، للعبة الشهر القادم',
    send: 'اشترك',
    thanks: 'شكرًا لك. نراك الشهر القادم!',
    beans: { zero: 'لا حبات', one: 'حبة واحدة', two: 'حبتان', few: '# حبات', other: '# حبة' },
    game: {
      lang: 'ar',
      dir: 'rtl',
      'snake.title': 'الثعبان',
      'snake.help': 'اجمع حبات البن، ولا تعض نفسك.',
      'snake.keys': 'مفاتيح الأسهم للتوجيه، ومفتاح Esc للإيقاف المؤقت.',
      'snake.board': 'ساحة اللعب',
      'snake.score': 'الحبات',
      'snake.length': 'الطول',
      best: 'الأفضل',
      newBest: 'رقم قياسي جديد!',
      target: 'الهدف',
      timeLeft: 'الوقت',
      timeUp: 'انتهى الوقت!',
      targetReached: 'بلغت الهدف!',
      lost: 'انتهت اللعبة',
      playing: 'جارٍ اللعب',
      paused: 'متوقفة مؤقتًا',
      pause: 'إيقاف مؤقت',
      resume: 'متابعة',
      watch: 'شاهد الإعادة',
      replay: 'الإعادة',
      replayPlay: 'تشغيل',
      replayPosition: 'الموضع',
      replaySpeed: 'السرعة',
      replayClose: 'إغلاق الإعادة',
      sound: 'الصوت',
      fullScreen: 'ملء الشاشة',
      move: 'التوجيه',
      up: 'أعلى',
      down: 'أسفل',
      left: 'يسار',
      right: 'يمين',
    },
  },
};

export function beansText(language: Language, count: number): string {
  const { beans } = WORDS[language];
  const text = beans[new Intl.PluralRules(language).select(count)] ?? beans.other;
  return text.replace('#', String(count));
}
