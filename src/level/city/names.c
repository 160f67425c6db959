#include "level/city/names.h"

#include "core/random.h"

#include <stdio.h>

// A prime number of them, so that any stride visits each once.
static const char *const words[61] = {
    "Lantern", "Comet",   "Harbour", "Juniper", "Copper",  "Meridian", "Willow",   "Anchor",  "Saffron",
    "Beacon",  "Orchard", "Cobalt",  "Heron",   "Marble",  "Zephyr",   "Foundry",  "Amber",   "Tide",
    "Quill",   "Cedar",   "Aurora",  "Market",  "Indigo",  "Compass",  "Lotus",    "Granite", "Solstice",
    "Mill",    "Coral",   "Kestrel", "Opal",    "Signal",  "Maple",    "Canal",    "Ember",   "Jasmine",
    "Summit",  "Pearl",   "Tinker",  "Laurel",  "Eclipse", "Salt",     "Magnolia", "Prism",   "Ferry",
    "Clover",  "Vesper",  "Iron",    "Poppy",   "Echo",    "Linden",   "Silver",   "Bell",    "Cypress",
    "Nimbus",  "Garnet",  "Reed",    "Sable",   "Citrus",  "Halo",     "Thistle",
};

static const char *word(uint32_t seed, const char *purpose, int number) {
    Random random = random_stream(seed, purpose);
    int first = random_below(&random, COUNT_OF(words));
    int stride = 1 + random_below(&random, COUNT_OF(words) - 1);
    return words[(first + number * stride) % COUNT_OF(words)];
}

void names_of_city(uint32_t seed, char name[CITY_NAME_SIZE]) {
    static const char *const endings[] = {"Bay", "Point", "Sound", "Haven", "Shores"};
    snprintf(name, CITY_NAME_SIZE, "%s %s", word(seed, "city name", 0), endings[seed % COUNT_OF(endings)]);
}

void names_of_sight(const City *city, SightKind kind, char name[CITY_NAME_SIZE]) {
    static const char *const nouns[SIGHT_KIND_COUNT] = {"Spire", "Wheel", "Opera", "Clock", "Pagoda"};
    snprintf(name, CITY_NAME_SIZE, "%s %s", word(city->seed, "sight names", kind), nouns[kind]);
}

static void names_of_street(const City *city, const Street *street, char name[CITY_NAME_SIZE]) {
    static const char *const nouns[STREET_KIND_COUNT][4] = {
        [STREET_AVENUE] = {"Avenue", "Boulevard", "Parade", "Drive"},
        [STREET_SIDE] = {"Street", "Road", "Row", "Way"},
        [STREET_ALLEY] = {"Alley", "Lane", "Passage", "Cut"},
    };
    // Four nouns and 61 words come round together only after more streets than a city has.
    snprintf(name, CITY_NAME_SIZE, "%s %s", word(city->seed, "street names", street->name),
             nouns[street->kind][street->name % 4]);
}

void names_of_address(const City *city, const CityAddress *address, char name[CITY_NAME_SIZE]) {
    char street[CITY_NAME_SIZE];
    names_of_street(city, &city->streets[address->street], street);
    if (address->sight >= 0) {
        snprintf(name, CITY_NAME_SIZE, "%s", city->sights[address->sight].name);
    } else {
        snprintf(name, CITY_NAME_SIZE, "%d %.24s", address->number, street);
    }
}
