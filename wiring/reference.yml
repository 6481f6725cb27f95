metadata:
  title: Buttons, buzzer and I2C display

tweak:
  override:
    graph: {ranksep: "0.9", pad: "0.15"}

connectors:
  PI:
    type: Raspberry Pi 40-pin header
    notes: Numbers are physical pins
    pins: [1, 9, 5, 3, 29, 31, 36, 37, 11, 13, 15, 39, 2, 32, 34]
    pinlabels:
      [3V3, GND, GPIO3, GPIO2, GPIO5, GPIO6, GPIO16, GPIO26, GPIO17, GPIO27, GPIO22, GND,
       5V, GPIO12, GND]
    show_pincount: false
  OLED:
    type: 128x64, four-pin I2C module
    pins: [VCC, GND, SCL, SDA]
    show_pincount: false
    notes: |
      Go by the printed names:
      VCC and GND swap places
      from module to module
  BUTTONS:
    type: Seven, normally open
    pins: [UP, DOWN, LEFT, RIGHT, A, B, MENU, COMMON]
    show_pincount: false
    notes: |
      One leg of each button takes its wire.
      Chain the other seven legs as COMMON.
  Q1:
    type: BC337, NPN transistor
    pins: [BASE, EMITTER, COLLECTOR]
    show_pincount: false
    notes: R4, 10 kΩ, from BASE to EMITTER
  BUZZER:
    type: Passive piezo
    pins: [PLUS, MINUS]
    show_pincount: false
    notes: R5, 1 kΩ, across it

cables:
  Display lead:
    colors: [RD, BK, YE, BU]
    notes: At most 20 cm
  Button lead:
    colors: [WH, GY, VT, BU, GN, OG, YE, BK]
  Buzzer power:
    colors: [RD]
  Buzzer return:
    colors: [BU]
  Buzzer lead:
    colors: [BN, BK]
    wirelabels: [through R1, direct]
    notes: Solder R1, 1 kΩ, into the brown wire

connections:
  - - PI: [1, 9, 5, 3]
    - Display lead: [1-4]
    - OLED: [VCC, GND, SCL, SDA]
  - - PI: [29, 31, 36, 37, 11, 13, 15, 39]
    - Button lead: [1-8]
    - BUTTONS: [UP, DOWN, LEFT, RIGHT, A, B, MENU, COMMON]
  - - PI: [2]
    - Buzzer power: [1]
    - BUZZER: [PLUS]
  - - PI: [32, 34]
    - Buzzer lead: [1, 2]
    - Q1: [BASE, EMITTER]
  - - Q1: [COLLECTOR]
    - Buzzer return: [1]
    - BUZZER: [MINUS]
