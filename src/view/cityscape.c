#include "view/cityscape.h"

#include "art/city/look.h"
#include "view/cityscape_ground.h"
#include "view/roadway.h"

struct Cityscape {
    Theme theme;
    CityGround *ground;
    Roadway *gantries; // null in an open city
};

Cityscape *cityscape_create(const Level *level, const ThemeArt *art, Shelf *shelf) {
    Cityscape *cityscape = ARENA_NEW(&shelf->arena, Cityscape);
    Parcels parcels = parcels_survey(level, art, &shelf->workshop);
    cityscape->theme = art->theme;
    cityscape->ground = city_ground_create(&parcels, shelf);
    if (level->track.setting == SETTING_CITY_CIRCUIT) {
        cityscape->gantries = roadway_create_gates(level, art, shelf);
    }
    return cityscape;
}

void cityscape_draw(const Cityscape *cityscape, Scene *scene, float detail, bool gloomy, float race_s) {
    (void)gloomy;
    city_ground_draw(cityscape->ground, scene, detail);
    if (cityscape->gantries) {
        roadway_draw(cityscape->gantries, scene, detail, race_s);
    }
}

int cityscape_light_count(const Cityscape *cityscape) {
    return cityscape->gantries ? roadway_light_count(cityscape->gantries) : 0;
}
