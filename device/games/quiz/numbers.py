"""The quiz's questions for "closest wins", written by a language model.

Each answer is one whole number that is the same in any country and does not date, and its unit is
in the question. Add new ones at the end, since a saved match knows them by their place.
"""

from typing import NamedTuple

from device.language import Phrase, phrase


class Numeric(NamedTuple):
    """A question that is answered with a number."""

    question: Phrase
    answer: int
    """From 0 to 1,000,000."""
    topic: str
    """A key of `TOPICS`."""


NUMBERS = (
    Numeric(phrase("How many teeth does an adult dog normally have?"), 42, "nature"),
    Numeric(phrase("How many teeth does an adult cat normally have?"), 30, "nature"),
    Numeric(phrase("How many teeth does an adult pig normally have?"), 44, "nature"),
    Numeric(phrase("How many upper front teeth does a cow have?"), 0, "nature"),
    Numeric(phrase("How many vertebrae are in a giraffe's neck?"), 7, "nature"),
    Numeric(phrase("How many eyes, large and small, does a honeybee have?"), 5, "nature"),
    Numeric(phrase("How many eyes does a typical box jellyfish have?"), 24, "nature"),
    Numeric(phrase("How many toes does a cat normally have, on all four paws?"), 18, "nature"),
    Numeric(phrase("How many toes does an ostrich have, on both feet together?"), 4, "nature"),
    Numeric(phrase("How many legs does an adult woodlouse have?"), 14, "nature"),
    Numeric(phrase("How many legs does a lobster walk and pinch with, in all?"), 10, "nature"),
    Numeric(phrase("How many feelers ring the nose of a star-nosed mole?"), 22, "nature"),
    Numeric(phrase("How many days does a hen's egg normally take to hatch?"), 21, "nature"),
    Numeric(phrase("How many chromosomes are in a dog's body cell?"), 78, "nature"),
    Numeric(phrase("In which year was Dolly the cloned sheep born?"), 1996, "nature"),
    Numeric(phrase("In which year did Yellowstone become a national park?"), 1872, "nature"),
    Numeric(phrase("In which year did Darwin reach the Galapagos Islands?"), 1835, "nature"),
    Numeric(phrase("In which year did Tyrannosaurus rex get its name?"), 1905, "nature"),
    Numeric(phrase("In which year was the WWF, with its panda logo, founded?"), 1961, "nature"),
    Numeric(phrase("In which year was the Eiffel Tower finished?"), 1889, "places"),
    Numeric(phrase("In which year did the Suez Canal open?"), 1869, "places"),
    Numeric(phrase("In which year did the Channel Tunnel open?"), 1994, "places"),
    Numeric(phrase("In which year did the Sydney Opera House open?"), 1973, "places"),
    Numeric(phrase("In which year did London's first underground line open?"), 1863, "places"),
    Numeric(phrase("In which year did Hillary and Tenzing climb Everest?"), 1953, "places"),
    Numeric(phrase("In which year did Brasilia become Brazil's capital?"), 1960, "places"),
    Numeric(phrase("What is the Burj Khalifa's official height, in metres?"), 828, "places"),
    Numeric(phrase("How many metres tall is the Tokyo Skytree?"), 634, "places"),
    Numeric(
        phrase("How many floors does the Empire State Building officially have?"), 102, "places"
    ),
    Numeric(phrase("How many capsules does the London Eye have?"), 32, "places"),
    Numeric(phrase("How many avenues meet at the Arc de Triomphe in Paris?"), 12, "places"),
    Numeric(phrase("How many rays are on the Statue of Liberty's crown?"), 7, "places"),
    Numeric(phrase("How many stripes are on the flag of the USA?"), 13, "places"),
    Numeric(phrase("How many stripes are on the flag of Greece?"), 9, "places"),
    Numeric(phrase("How many spokes does the wheel on India's flag have?"), 24, "places"),
    Numeric(phrase("How many points does the leaf on Canada's flag have?"), 11, "places"),
    Numeric(phrase("How long is the Gotthard Base Tunnel, to the nearest km?"), 57, "places"),
    Numeric(phrase("How long is the equator, to the nearest km?"), 40_075, "places"),
    Numeric(
        phrase("How many whole km does light travel in a second, in a vacuum?"), 299_792, "science"
    ),
    Numeric(phrase("How many protons are in an atom of gold?"), 79, "science"),
    Numeric(phrase("How many protons are in an atom of uranium?"), 92, "science"),
    Numeric(phrase("How many atoms are in a molecule of glucose?"), 24, "science"),
    Numeric(phrase("At sea level, water boils at how many degrees Fahrenheit?"), 212, "science"),
    Numeric(phrase("Absolute zero is how many whole degrees below 0 Celsius?"), 273, "science"),
    Numeric(phrase("Pure gold melts at how many degrees Celsius, rounded?"), 1064, "science"),
    Numeric(phrase("How many Earth days is a year on Mars, rounded?"), 687, "science"),
    Numeric(phrase("How many Earth years is one orbit of Neptune, rounded?"), 165, "science"),
    Numeric(phrase("How many people walked on the Moon in the Apollo missions?"), 12, "science"),
    Numeric(phrase("How many constellations do astronomers officially count?"), 88, "science"),
    Numeric(phrase("How many metres are in an international nautical mile?"), 1852, "science"),
    Numeric(phrase("How many seconds are in 24 hours?"), 86_400, "science"),
    Numeric(phrase("How many pascals are in one standard atmosphere?"), 101_325, "science"),
    Numeric(phrase("In which year was Pluto discovered?"), 1930, "science"),
    Numeric(phrase("In which year was the Hubble telescope launched?"), 1990, "science"),
    Numeric(phrase("In which year did Roentgen discover X-rays?"), 1895, "science"),
    Numeric(phrase("In which year were the first Nobel Prizes awarded?"), 1901, "science"),
    Numeric(phrase("In which year did the first iPhone go on sale in the USA?"), 2007, "science"),
    Numeric(phrase("In which year was the Battle of Hastings?"), 1066, "history"),
    Numeric(phrase("In which year did the Ottomans take Constantinople?"), 1453, "history"),
    Numeric(phrase("In which year was the Great Fire of London?"), 1666, "history"),
    Numeric(phrase("In which year AD did Vesuvius bury Pompeii?"), 79, "history"),
    Numeric(phrase("In which year BC was Julius Caesar killed?"), 44, "history"),
    Numeric(phrase("In which year was Tutankhamun's tomb found?"), 1922, "history"),
    Numeric(phrase("In which year did Napoleon crown himself emperor?"), 1804, "history"),
    Numeric(phrase("In which year did Magellan's fleet set sail from Spain?"), 1519, "history"),
    Numeric(
        phrase("In which year did people first fly in a Montgolfier balloon?"), 1783, "history"
    ),
    Numeric(phrase("In which year did the airship Hindenburg burn?"), 1937, "history"),
    Numeric(phrase("In which year did the Berlin Wall go up?"), 1961, "history"),
    Numeric(
        phrase("By the usual dates, how many years was the Hundred Years' War?"), 116, "history"
    ),
    Numeric(
        phrase("How many theses did Martin Luther write in 1517 on indulgences?"), 95, "history"
    ),
    Numeric(phrase("For how many full years did Queen Victoria reign?"), 63, "history"),
    Numeric(phrase("How old was Alexander the Great when he died?"), 32, "history"),
    Numeric(phrase("How many lifeboats did the Titanic carry, of all kinds?"), 20, "history"),
    Numeric(phrase("For how many years in all is Homer's Odysseus away from home?"), 20, "history"),
    Numeric(phrase("How many Muses are daughters of Zeus and Mnemosyne?"), 9, "history"),
    Numeric(phrase("How many legs does Odin's horse Sleipnir have?"), 8, "history"),
    Numeric(phrase("How many black keys does a standard piano have?"), 36, "arts"),
    Numeric(phrase("How many pedals does a concert harp have?"), 7, "arts"),
    Numeric(phrase("How many numbered piano sonatas did Beethoven write?"), 32, "arts"),
    Numeric(phrase("What is the number of Haydn's last symphony?"), 104, "arts"),
    Numeric(phrase("How old was Mozart when he died?"), 35, "arts"),
    Numeric(phrase("How old was Vincent van Gogh when he died?"), 37, "arts"),
    Numeric(phrase("How many sonnets are in Shakespeare's book of sonnets?"), 154, "arts"),
    Numeric(phrase("How many cantos make up the Divine Comedy?"), 100, "arts"),
    Numeric(phrase("How many years does Jean Valjean serve before his release?"), 19, "arts"),
    Numeric(phrase("How many dwarves set out with Bilbo in The Hobbit?"), 13, "arts"),
    Numeric(
        phrase("Which birthday does Bilbo celebrate as The Lord of the Rings opens?"), 111, "arts"
    ),
    Numeric(phrase("In Harry Potter, how many points is the Golden Snitch worth?"), 150, "arts"),
    Numeric(phrase("How many Oscars did the 1997 film Titanic win?"), 11, "arts"),
    Numeric(
        phrase("Which past year does Marty visit in the first Back to the Future?"), 1955, "arts"
    ),
    Numeric(phrase("In which year did the first Star Wars film open in the USA?"), 1977, "arts"),
    Numeric(
        phrase("In which year was the world premiere of Disney's cartoon Snow White?"), 1937, "arts"
    ),
    Numeric(phrase("In which year was the first Eurovision Song Contest?"), 1956, "arts"),
    Numeric(phrase("In which year was the Mona Lisa stolen from the Louvre?"), 1911, "arts"),
    Numeric(phrase("In which year did Michael Jackson's album Thriller come out?"), 1982, "arts"),
    Numeric(phrase("By the textbook count, how many bones does an adult have?"), 206, "food"),
    Numeric(phrase("How many milk teeth are in a child's full set?"), 20, "food"),
    Numeric(phrase("How many chromosomes are normally in a human body cell?"), 46, "food"),
    Numeric(phrase("How many carpal bones are in one human wrist?"), 8, "food"),
    Numeric(phrase("How many phalanges, or finger bones, are in one hand?"), 14, "food"),
    Numeric(phrase("How many lobes do a person's two lungs have together?"), 5, "food"),
    Numeric(phrase("How many pairs of spinal nerves does a person have?"), 31, "food"),
    Numeric(phrase("In which year was a human heart first transplanted?"), 1967, "food"),
    Numeric(phrase("In which year was Louise Brown, the first IVF baby, born?"), 1978, "food"),
    Numeric(phrase("In which year did Fleming discover penicillin?"), 1928, "food"),
    Numeric(phrase("On food labels, how many kcal does a gram of fat count as?"), 9, "food"),
    Numeric(phrase("How many varieties does the famous Heinz slogan claim?"), 57, "food"),
    Numeric(phrase("How many herbs and spices does KFC's secret recipe claim?"), 11, "food"),
    Numeric(phrase("In which year was the very first Coca-Cola sold?"), 1886, "food"),
    Numeric(phrase("In which year did Italy get the first jar named Nutella?"), 1964, "food"),
    Numeric(phrase("In which year did Oreo biscuits go on sale in the USA?"), 1912, "food"),
    Numeric(phrase("In which year was Toblerone invented?"), 1908, "food"),
    Numeric(phrase("In which year did the first Michelin Guide come out?"), 1900, "food"),
    Numeric(
        phrase("In which year did Momofuku Ando launch his first instant noodles?"), 1958, "food"
    ),
    Numeric(phrase("What is the highest break in snooker, with no free ball?"), 147, "games"),
    Numeric(phrase("What is a perfect score in ten-pin bowling?"), 300, "games"),
    Numeric(phrase("What is the most that three darts can score?"), 180, "games"),
    Numeric(phrase("How many tiles are in a double-six set of dominoes?"), 28, "games"),
    Numeric(phrase("What do all the numbers on a roulette wheel add up to?"), 666, "games"),
    Numeric(phrase("How many intersections does a full-size Go board have?"), 361, "games"),
    Numeric(phrase("How many spaces go round a classic Monopoly board?"), 40, "games"),
    Numeric(phrase("How many blocks are in a classic Jenga tower?"), 54, "games"),
    Numeric(phrase("How many different first moves does White have in chess?"), 20, "games"),
    Numeric(
        phrase("How many panels does a classic black and white soccer ball have?"), 32, "games"
    ),
    Numeric(phrase("How many cm apart are the posts of a full-size soccer goal?"), 732, "games"),
    Numeric(phrase("How high is a standard basketball hoop, to the nearest cm?"), 305, "games"),
    Numeric(phrase("In which year did Athens host the first modern Olympics?"), 1896, "games"),
    Numeric(phrase("In which year was the first Tour de France?"), 1903, "games"),
    Numeric(phrase("In which year was the first Wimbledon tennis tournament?"), 1877, "games"),
    Numeric(phrase("In which year did Pac-Man reach Japan's arcades?"), 1980, "games"),
    Numeric(phrase("What do the whole numbers from 1 to 100 add up to?"), 5050, "games"),
    Numeric(phrase("In how many different orders can six people queue?"), 720, "games"),
    Numeric(phrase("How many minutes are in a year of 365 days?"), 525_600, "games"),
)
