#include "view/place/cityscape.h"

#include "art/city/furniture.h"
#include "art/city/look.h"
#include "art/city/outskirts.h"
#include "view/place/city_buildings.h"
#include "view/place/cityscape_fittings.h"
#include "view/place/cityscape_ground.h"
#include "view/place/roadway.h"

enum { MAX_WORKS = 512, BARRIER_SAMPLES = 24 };
// At a detail of 1.
static const float fence_sight_m = 190, wall_sight_m = 700;

// A mesh in the level's own space.
typedef struct {
    const Shelved *mesh;
    vec3s centre;
    float sight_m;
} Work;

struct Cityscape {
    Theme theme;
    CityBuildings *buildings;
    CityGround *ground;
    CityFittings *fittings;
    Roadway *gantries; // null in an open city
    Work works[MAX_WORKS];
    int work_count;
};

static void add_work(Cityscape *cityscape, Shelf *shelf, Builder *builder, MeshStyle style, float sight_m) {
    assert(cityscape->work_count < MAX_WORKS);
    const Mesh *mesh = &builder->mesh;
    if (mesh->vertex_count > 0) {
        vec3s centre = mesh->vertices[mesh->vertex_count / 2].position;
        cityscape->works[cityscape->work_count++] =
            (Work){shelf_take(shelf, builder, style), centre, sight_m};
    }
}

static void build_outskirts(Cityscape *cityscape, const Parcels *parcels, Shelf *shelf) {
    Builder empty = builder_start(&shelf->workshop);
    Outskirts outskirts = {empty, empty, empty};
    for (int edge = 0; edge < parcels->city->border.count; edge++) {
        outskirts_add(&outskirts, parcels, edge);
        add_work(cityscape, shelf, &outskirts.land, (MeshStyle){MATERIAL_TERRAIN, .no_shadow = true},
                 INFINITY);
        add_work(cityscape, shelf, &outskirts.water, (MeshStyle){MATERIAL_WATER, .no_shadow = true},
                 INFINITY);
        add_work(cityscape, shelf, &outskirts.works, (MeshStyle){.material = MATERIAL_TEXTURED}, INFINITY);
    }
}

static void wall_circuit(Cityscape *cityscape, const Parcels *parcels, Shelf *shelf) {
    const Level *level = parcels->level;
    Builder bold = builder_start(&shelf->workshop), fine = bold;
    for (int from = 0; from < level->road.count; from += BARRIER_SAMPLES) {
        for (int i = 0; i < level->barrier_count; i++) {
            furniture_add_barrier(&bold, &fine, parcels, &level->barriers[i], from,
                                  min_int(from + BARRIER_SAMPLES, level->road.count));
        }
        add_work(cityscape, shelf, &bold, (MeshStyle){.material = MATERIAL_PLAIN}, wall_sight_m);
        add_work(cityscape, shelf, &fine, (MeshStyle){MATERIAL_PLAIN, .no_shadow = true}, fence_sight_m);
    }
}

typedef struct {
    Cityscape *cityscape;
    const Level *level;
    const ThemeArt *art;
} Commission;

static void create_buildings(void *context, Shelf *shelf) {
    const Commission *commission = context;
    commission->cityscape->buildings = city_buildings_create(commission->level->city, commission->art, shelf);
}

static void create_streets(void *context, Shelf *shelf) {
    const Commission *commission = context;
    Cityscape *cityscape = commission->cityscape;
    const Level *level = commission->level;
    Parcels parcels = parcels_survey(level, commission->art, &shelf->workshop);
    cityscape->ground = city_ground_create(&parcels, shelf);
    cityscape->fittings = city_fittings_create(&parcels, shelf);
    build_outskirts(cityscape, &parcels, shelf);
    Builder builder = builder_start(&shelf->workshop);
    for (int i = 0; i < level->city->ramp_count; i++) {
        furniture_add_ramp(&builder, level->city, &level->city->ramps[i]);
        add_work(cityscape, shelf, &builder, (MeshStyle){.material = MATERIAL_PLAIN}, INFINITY);
    }
    if (level->track.setting == SETTING_CITY_CIRCUIT) {
        wall_circuit(cityscape, &parcels, shelf);
        cityscape->gantries = roadway_create_gates(level, commission->art, shelf);
    }
}

Cityscape *cityscape_create(const Level *level, const ThemeArt *art, Shelf *shelf) {
    Cityscape *cityscape = ARENA_NEW(&shelf->arena, Cityscape);
    cityscape->theme = art->theme;
    shelf_fill_in_parallel(shelf, create_streets, create_buildings, &(Commission){cityscape, level, art});
    return cityscape;
}

void cityscape_draw(const Cityscape *cityscape, Scene *scene, float detail, bool gloomy, float race_s) {
    float darkness = city_darkness(cityscape->theme, gloomy);
    city_buildings_draw(cityscape->buildings, scene, detail, darkness);
    city_ground_draw(cityscape->ground, scene, detail);
    if (cityscape->gantries) {
        roadway_draw(cityscape->gantries, scene, detail, race_s);
    }
    city_fittings_draw(cityscape->fittings, scene, detail, darkness, race_s);
    Instance in_place = {.pose.orientation = glms_quat_identity(), .glow = WORLD_GLOW * darkness};
    for (const Work *work = cityscape->works; work < cityscape->works + cityscape->work_count; work++) {
        if (glms_vec3_distance(work->centre, scene->camera.position) < work->sight_m * detail) {
            shelved_draw(work->mesh, scene, &in_place);
        }
    }
}

int cityscape_light_count(const Cityscape *cityscape) {
    return city_buildings_light_count(cityscape->buildings) + city_fittings_light_count(cityscape->fittings) +
           (cityscape->gantries ? roadway_light_count(cityscape->gantries) : 0);
}
