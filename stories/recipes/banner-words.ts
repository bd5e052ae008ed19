interface Words {
  readonly pitch: string;
  readonly play: string;
  readonly won: string;
  readonly lost: string;
}

/** By the `lang` of the game's messages. */
export const WORDS: Record<string, Words> = {
  en: {
    pitch: 'Mend the view in 30 seconds, and fly for less',
    play: 'Play',
    won: 'Book with 20% off',
    lost: 'Out of time. See our flights',
  },
  ar: {
    pitch: 'رتّب المنظر في 30 ثانية، وحلّق بسعر أقل',
    play: 'العب',
    won: 'احجز بخصم 20%',
    lost: 'انتهى الوقت. تصفّح رحلاتنا',
  },
  de: {
    pitch: 'Ordne das Bild in 30 Sekunden und heb günstiger ab',
    play: 'Spielen',
    won: 'Mit 20 % Rabatt buchen',
    lost: 'Zeit um. Zu unseren Fahrten',
  },
  es: {
    pitch: 'Ordena el paisaje en 30 segundos y vuela por menos',
    play: 'Jugar',
    won: 'Reserva con un 20 % menos',
    lost: '¡Tiempo! Mira nuestros vuelos',
  },
  fr: {
    pitch: 'Refaites le paysage en 30 secondes et volez moins cher',
    play: 'Jouer',
    won: 'Réserver à −20 %',
    lost: 'Temps écoulé. Voir nos vols',
  },
  ja: {
    pitch: '30秒で景色を完成させて、お得に空の旅へ',
    play: 'プレイ',
    won: '20%オフで予約する',
    lost: '時間切れ。フライトを見る',
  },
  ko: {
    pitch: '30초 안에 풍경을 맞추고 더 저렴하게 날아 보세요',
    play: '시작',
    won: '20% 할인받고 예약하기',
    lost: '시간 종료. 비행 상품 보기',
  },
  'pt-BR': {
    pitch: 'Monte a paisagem em 30 segundos e voe por menos',
    play: 'Jogar',
    won: 'Reserve com 20% de desconto',
    lost: 'Acabou o tempo. Veja os voos',
  },
  ru: {
    pitch: 'Соберите пейзаж за 30 секунд и летите дешевле',
    play: 'Играть',
    won: 'Заказать со скидкой 20%',
    lost: 'Время вышло. Выбрать полёт',
  },
  'zh-CN': {
    pitch: '30 秒内拼好风景，飞行更优惠',
    play: '开始',
    won: '八折预订',
    lost: '时间到，查看飞行行程',
  },
};
