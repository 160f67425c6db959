#include "view/place/landscape.h"

#include "art/city/look.h"
#include "art/ground_mesh.h"
#include "art/shadows.h"
#include "art/water.h"
#include "view/camera/aim.h"
#include "view/place/atmosphere.h"
#include "view/place/cityscape.h"
#include "view/place/courtscape.h"
#include "view/place/lanterns.h"
#include "view/place/modelled_court.h"
#include "view/place/roadway.h"
#include "view/place/scenery.h"
#include "view/place/skyline.h"

// A long lens gets finer scenery, up to a point: it is added all round, not only where the lens looks.
#define MOST_ZOOM_DETAIL 2.2f

struct Landscape {
    Shelf shelf; // its arena holds the landscape itself
    ThemeArt art;
    vec3s to_sun;
    const Model *model; // of an imported court; the level's, and needed only until the upload
    Modelled *modelled;
    Courtscape *courtscape; // in a court, in place of all that follows
    Cityscape *cityscape;   // in a city, in place of all that follows
    Ground ground;
    const Shelved **chunks; // in the ground's order
    Scenery *scenery;
    Skyline *skyline;
    const Shelved *water;
    Roadway *roadway;
    Lanterns lanterns;
};

static void shelve_chunk(void *context, int chunk, Mesh mesh) {
    Landscape *landscape = context;
    landscape->chunks[chunk] =
        shelf_add(&landscape->shelf, mesh, (MeshStyle){MATERIAL_TERRAIN, .no_shadow = true});
}

typedef struct {
    Landscape *landscape;
    const Survey *survey;
    Planting trees;
} Country;

static void create_ground(void *context, Shelf *shelf) {
    const Country *country = context;
    Landscape *landscape = country->landscape;
    assert(shelf == &landscape->shelf);
    landscape->ground = ground_lay_out(country->survey, &shelf->arena);
    landscape->chunks = ARENA_ARRAY(&shelf->arena, const Shelved *, landscape->ground.count);
    ground_make_meshes(country->survey, &landscape->ground, shelve_chunk, landscape);
}

static void create_all_on_it(void *context, Shelf *shelf) {
    const Country *country = context;
    Landscape *landscape = country->landscape;
    const Survey *survey = country->survey;
    const Level *level = survey->level;
    landscape->scenery = scenery_create(&level->terrain, survey->art, country->trees,
                                        planting_undergrowth(survey, &shelf->workshop), shelf);
    landscape->water =
        shelf_add(shelf, water_build(&level->terrain.lake, &survey->art->ground, &shelf->workshop),
                  (MeshStyle){MATERIAL_WATER, .no_shadow = true});
    landscape->skyline = skyline_create(survey, shelf);
    landscape->roadway = roadway_create(survey, shelf);
    landscape->lanterns = lanterns_create(level, survey->art, shelf);
}

static void create_country(Landscape *landscape, const Level *level) {
    Shelf *shelf = &landscape->shelf;
    Survey survey = survey_take(level, &landscape->art, &shelf->workshop);
    shadows_cast(&survey, landscape->to_sun);
    // The trees come first, because the ground's colours take in their shade.
    Country country = {landscape, &survey, planting_forest(&survey, &shelf->workshop)};
    shelf_fill_in_parallel(shelf, create_ground, create_all_on_it, &country);
}

Landscape *landscape_create(const Level *level) {
    Arena arena = {0};
    Landscape *landscape = ARENA_NEW(&arena, Landscape);
    *landscape = (Landscape){.shelf = {.arena = arena},
                             .art = (level->city ? city_theme_art : theme_art_load)(level->track.theme)};
    landscape->to_sun = atmosphere_place_sun(&landscape->art.sky, level);
    if (level->court) {
        landscape->model = level->model;
        landscape->courtscape = courtscape_create(level, &landscape->art, &landscape->shelf);
    } else if (level->city) {
        landscape->cityscape = cityscape_create(level, &landscape->art, &landscape->shelf);
    } else {
        create_country(landscape, level);
    }
    arena_free(&landscape->shelf.workshop);
    return landscape;
}

bool landscape_upload_some(Landscape *landscape, Renderer *renderer, size_t bytes) {
    if (landscape->model && !landscape->modelled) {
        landscape->modelled = modelled_create(renderer, landscape->model);
    }
    return shelf_upload_some(&landscape->shelf, renderer, bytes);
}

void landscape_free(Landscape *landscape) {
    if (landscape) {
        modelled_free(landscape->modelled);
        shelf_free(&landscape->shelf);
    }
}

typedef struct {
    const Landscape *landscape;
    Scene *scene;
} Drawing;

static void draw_chunk(void *context, int chunk) {
    const Drawing *drawing = context;
    shelved_draw_in_place(drawing->landscape->chunks[chunk], drawing->scene);
}

void landscape_draw(const Landscape *landscape, Scene *scene, Quality quality, Weather weather,
                    float race_s) {
    float detail = quality_detail(quality) * fminf(camera_zoom(scene->camera), MOST_ZOOM_DETAIL);
    float sky_s =
        scene->taste.steady ? 0 : race_s; // at 0 there is no lightning, and the pulse is at its mean
    scene->atmosphere = atmosphere_at(&landscape->art.sky, landscape->to_sun, weather, sky_s);
    bool gloomy = weather != WEATHER_DRY;
    if (landscape->courtscape) {
        courtscape_draw(landscape->courtscape, scene, gloomy);
        return;
    }
    if (landscape->cityscape) {
        cityscape_draw(landscape->cityscape, scene, detail, gloomy, race_s);
        return;
    }
    roadway_draw(landscape->roadway, scene, detail, race_s);
    lanterns_draw(&landscape->lanterns, scene, detail, gloomy, race_s);
    skyline_draw(landscape->skyline, scene, detail, gloomy);
    shelved_draw_in_place(landscape->water, scene);
    ground_visit(&landscape->ground, v3_xy(scene->camera.position), detail, draw_chunk,
                 &(Drawing){landscape, scene});
    scenery_draw(landscape->scenery, scene, detail, race_s);
}

void landscape_draw_court(const Landscape *landscape, Scene *scene, const Tuning *tuning) {
    if (landscape->modelled) {
        modelled_draw_court(landscape->modelled, scene, tuning);
    }
    if (landscape->courtscape) {
        courtscape_draw_colours(landscape->courtscape, scene, tuning);
    }
}

int landscape_light_count(const Landscape *landscape) {
    if (landscape->courtscape) {
        return courtscape_light_count(landscape->courtscape);
    }
    if (landscape->cityscape) {
        return cityscape_light_count(landscape->cityscape);
    }
    return landscape->lanterns.count + roadway_light_count(landscape->roadway);
}
