interface Words {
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
  /** These two replace messages of the game. */
  readonly help: string;
  readonly score: string;
  /** By plural category. */
  readonly beans: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
}

/** By the `lang` of the game's messages. */
export const WORDS: Record<string, Words> = {
  en: {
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
    help: 'Gather beans, and don’t bite yourself.',
    score: 'Beans',
    beans: { one: '# bean', other: '# beans' },
  },
  ar: {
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
    help: 'اجمع حبات البن، ولا تعض نفسك.',
    score: 'الحبات',
    beans: { zero: 'لا حبات', one: 'حبة واحدة', two: 'حبتان', few: '# حبات', other: '# حبة' },
  },
  de: {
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
    help: 'Sammle Bohnen, und beiß dich nicht selbst.',
    score: 'Bohnen',
    beans: { one: '# Bohne', other: '# Bohnen' },
  },
  es: {
    headline: 'Ocho granos, un café gratis',
    pitch: 'Tienes 45 segundos. Recoge ocho granos y te invitamos a la próxima taza.',
    consent: 'Acepto las bases de esta promoción.',
    play: 'Preparar café',
    again: 'Jugar otra vez',
    prize: 'Muestra este código en la barra',
    missed: 'Aún no da para una taza. ¡Prueba otra vez!',
    mail: 'Tu correo, para el juego del próximo mes',
    send: 'Apuntarme',
    thanks: 'Gracias. ¡Hasta el mes que viene!',
    help: 'Recoge granos y no te muerdas.',
    score: 'Granos',
    beans: { one: '# grano', other: '# granos' },
  },
  fr: {
    headline: 'Huit grains, un café offert',
    pitch: 'Vous avez 45 secondes. Ramassez huit grains, et la prochaine tasse est pour nous.',
    consent: 'J’accepte le règlement de ce jeu.',
    play: 'Lancer le café',
    again: 'Rejouer',
    prize: 'Montrez ce code au comptoir',
    missed: 'Pas encore de quoi remplir une tasse. Réessayez !',
    mail: 'Votre e-mail, pour le jeu du mois prochain',
    send: 'S’inscrire',
    thanks: 'Merci. Au mois prochain !',
    help: 'Ramassez des grains sans vous mordre.',
    score: 'Grains',
    beans: { one: '# grain', other: '# grains' },
  },
  ja: {
    headline: '豆8粒で、コーヒー1杯無料',
    pitch: '制限時間は45秒。豆を8粒集めると、次の1杯をプレゼントします。',
    consent: 'キャンペーンの規約に同意します。',
    play: '淹れはじめる',
    again: 'もう一度',
    prize: 'このコードをレジでご提示ください',
    missed: '1杯分まであと少し。もう一度どうぞ！',
    mail: '来月のゲームをお知らせするメールアドレス',
    send: '登録',
    thanks: 'ありがとうございます。また来月！',
    help: '自分をかまないように、豆を集めましょう。',
    score: '豆',
    beans: { other: '豆#粒' },
  },
  ko: {
    headline: '원두 여덟 알이면 커피 한 잔 무료',
    pitch: '45초 안에 원두 여덟 알을 모으면 다음 한 잔은 저희가 드립니다.',
    consent: '이벤트 약관에 동의합니다.',
    play: '커피 내리기',
    again: '다시 하기',
    prize: '카운터에서 이 코드를 보여 주세요',
    missed: '한 잔에는 조금 모자라요. 다시 도전해 보세요!',
    mail: '다음 달 게임 소식을 받을 이메일',
    send: '신청',
    thanks: '감사합니다. 다음 달에 만나요!',
    help: '몸을 물지 않게 조심하며 원두를 모으세요.',
    score: '원두',
    beans: { other: '원두 #알' },
  },
  'pt-BR': {
    headline: 'Oito grãos, um café grátis',
    pitch: 'Você tem 45 segundos. Junte oito grãos e a próxima xícara é por nossa conta.',
    consent: 'Aceito o regulamento desta promoção.',
    play: 'Passar o café',
    again: 'Jogar de novo',
    prize: 'Mostre este código no balcão',
    missed: 'Ainda não dá uma xícara. Tente de novo!',
    mail: 'Seu e-mail, para o jogo do mês que vem',
    send: 'Cadastrar',
    thanks: 'Obrigado. Até o mês que vem!',
    help: 'Junte grãos e não se morda.',
    score: 'Grãos',
    beans: { one: '# grão', other: '# grãos' },
  },
  ru: {
    headline: 'Восемь зёрен — и кофе в подарок',
    pitch: 'У вас 45 секунд. Соберите восемь зёрен, и следующая чашка за наш счёт.',
    consent: 'Я принимаю условия акции.',
    play: 'Сварить кофе',
    again: 'Ещё раз',
    prize: 'Покажите этот код на кассе',
    missed: 'На чашку пока не хватает. Попробуйте ещё раз!',
    mail: 'Ваша почта, чтобы узнать о новой игре',
    send: 'Подписаться',
    thanks: 'Спасибо. До встречи через месяц!',
    help: 'Собирайте зёрна и не кусайте себя.',
    score: 'Зёрна',
    beans: { one: '# зерно', few: '# зерна', other: '# зёрен' },
  },
  'zh-CN': {
    headline: '八颗咖啡豆，免费换一杯',
    pitch: '限时 45 秒。集齐八颗咖啡豆，下一杯我们请。',
    consent: '我接受本次活动的条款。',
    play: '开始冲泡',
    again: '再玩一次',
    prize: '请在柜台出示此兑换码',
    missed: '还不够一杯，再试一次吧！',
    mail: '你的邮箱，用于接收下月的游戏',
    send: '订阅',
    thanks: '谢谢，下个月见！',
    help: '收集咖啡豆，别咬到自己。',
    score: '咖啡豆',
    beans: { other: '# 颗咖啡豆' },
  },
};

export function beansText(language: string, count: number): string {
  const { beans } = WORDS[language];
  const text = beans[new Intl.PluralRules(language).select(count)] ?? beans.other;
  return text.replace('#', String(count));
}
