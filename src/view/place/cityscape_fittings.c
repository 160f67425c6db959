#include "view/place/cityscape_fittings.h"

#include "art/city/furniture.h"
#include "art/city/outskirts.h"
#include "art/city/pavements.h"
#include "art/colour.h"
#include "view/place/scenery.h"

enum { MAX_FITTINGS = 2 * CITY_MAX_FIXTURES, BED_FLOWERS_COUNT = 14 };
static const float festoon_gap_m = 9, signal_period_s = 2;
// Further lamps show only their halos.
static const float lighting_m = 240;

static const struct {
    float sight_m; // at a detail of 1
    float range_m, halo_m;
    vec3s light;
} styles[FURNITURE_COUNT] = {
    [FURNITURE_STREET_LAMP] = {260, 24, 1.9f, {{3.4f, 2.2f, 1.1f}}}, [FURNITURE_SIGNAL] = {.sight_m = 260},
    [FURNITURE_PARK_LAMP] = {220, 17, 1.5f, {{2, 2.2f, 2.2f}}},      [FURNITURE_PALM] = {.sight_m = 420},
    [FURNITURE_FESTOON] = {170, 10, 0, {{2.2f, 1.1f, 0.7f}}},
};

typedef struct {
    Furniture furniture;
    Pose pose;
    vec3s light;
    Colour tint;
    float phase; // of a signal's cycle
} Fitting;

struct CityFittings {
    const Shelved *meshes[FURNITURE_COUNT];
    Fitting items[MAX_FITTINGS];
    int count, light_count;
    Scenery *plants;
};

static void add_fitting(CityFittings *fittings, const Parcels *parcels, Furniture furniture, vec2s at,
                        vec2s facing) {
    const Palette *flags = &parcels->art->town.flags;
    Pose pose = {orientation_facing(v3(facing.x, facing.y, 0), v3(0, 0, 1)), city_ground(parcels->city, at)};
    vec3s light =
        glms_vec3_add(pose.position, axes_to_world(axes_of(pose.orientation), furniture_lights[furniture]));
    // Streets that cross are half a cycle apart.
    fittings->items[fittings->count] =
        (Fitting){furniture, pose, light, flags->colours[fittings->count % flags->count],
                  atan2f(facing.y, facing.x) / PI};
    fittings->count += fittings->count + 1 < MAX_FITTINGS;
    fittings->light_count += styles[furniture].range_m > 0;
}

static void set_out_fixtures(CityFittings *fittings, Planting *trees, const Parcels *parcels) {
    static const Furniture furniture[] = {[FIXTURE_STREET_LAMP] = FURNITURE_STREET_LAMP,
                                          [FIXTURE_SIGNAL] = FURNITURE_SIGNAL,
                                          [FIXTURE_PARK_LAMP] = FURNITURE_PARK_LAMP,
                                          [FIXTURE_TREE] = FURNITURE_PALM};
    const City *city = parcels->city;
    Random random = random_stream(city->seed, "street trees");
    for (const Fixture *fixture = city->fixtures; fixture < city->fixtures + city->fixture_count; fixture++) {
        bool seaside =
            city_sea_share(city, fixture->at) > 0.5f && polygon_depth_m(&city->ring, fixture->at) < 15;
        if (fixture->kind != FIXTURE_TREE || seaside || parcels->art->theme == THEME_DESERT) {
            add_fitting(fittings, parcels, furniture[fixture->kind], fixture->at, fixture->facing);
            continue;
        }
        float height_m = random_range(&random, 7.5f, 9);
        Colour tint = palette_pick(&parcels->art->plants.broadleaves, &random);
        trees->plants[trees->count++] = (Plant){
            SPECIES_MAPLE,    city_ground(city, fixture->at), 40 * height_m, 0.85f * height_m, height_m, tint,
            .screened = 0.15f};
    }
    for (const Street *street = city->streets; street < city->streets + city->street_count; street++) {
        float from_m = street->mouths_m[0] + 8, to_m = street->length_m - street->mouths_m[1] - 8;
        for (int i = 0; street->kind == STREET_ALLEY && from_m + i * festoon_gap_m < to_m; i++) {
            vec2s at = street_point(city, street, from_m + i * festoon_gap_m, 0);
            int walls = 0;
            for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
                walls += block->use == BLOCK_BUILT && block->district != DISTRICT_SUBURB &&
                         polygon_entry_share(&block->plot, at, at, 4.2f) == 0;
            }
            if (walls == 2) {
                add_fitting(fittings, parcels, FURNITURE_FESTOON, at, v2_left(street->direction));
            }
        }
    }
}

static Planting plant_flowers(const Parcels *parcels, Arena *arena) {
    Planting flowers = {ARENA_ARRAY(arena, Plant, parcels->count * PARK_MAX_BEDS * BED_FLOWERS_COUNT), 0};
    const Palette *colours = &parcels->art->plants.flowers;
    for (const Parcel *parcel = parcels->parcels; parcel < parcels->parcels + parcels->count; parcel++) {
        vec2s beds[PARK_MAX_BEDS];
        for (int bed = pavements_flower_beds(parcels->city, parcel, beds) - 1; bed >= 0; bed--) {
            Colour tint = colours->colours[bed % colours->count];
            for (int i = 0; i < BED_FLOWERS_COUNT; i++) {
                vec2s at = v2_along(beds[bed], v2_heading(2.4f * i),
                                    0.85f * FLOWER_BED_M * sqrtf((i + 0.5f) / BED_FLOWERS_COUNT));
                flowers.plants[flowers.count++] = (Plant){
                    SPECIES_BLOOMS, city_ground(parcels->city, at), 2.4f * i, 1.1f, 0.8f, .tint = tint};
            }
        }
    }
    return flowers;
}

CityFittings *city_fittings_create(const Parcels *parcels, Shelf *shelf) {
    const Level *level = parcels->level;
    CityFittings *fittings = ARENA_NEW(&shelf->arena, CityFittings);
    for (Furniture furniture = 0; furniture < FURNITURE_COUNT; furniture++) {
        fittings->meshes[furniture] =
            shelf_add(shelf, furniture_build(furniture, parcels->art, &shelf->workshop),
                      (MeshStyle){furniture == FURNITURE_PALM ? MATERIAL_FOLIAGE : MATERIAL_PLAIN,
                                  .no_shadow = furniture >= FURNITURE_FESTOON});
    }
    Planting trees = {
        ARENA_ARRAY(&shelf->workshop, Plant, level->prop_count + CITY_MAX_FIXTURES + OUTSKIRTS_MAX_TREES), 0};
    Random random = random_stream(parcels->city->seed, "park trees");
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        trees.plants[trees.count++] = (Plant){
            SPECIES_MAPLE,  prop->position, prop->yaw_rad,
            prop->height_m, prop->height_m, .tint = palette_pick(&parcels->art->plants.broadleaves, &random)};
    }
    set_out_fixtures(fittings, &trees, parcels);
    outskirts_plant(&trees, parcels);
    fittings->plants =
        scenery_create(&level->terrain, parcels->art, trees, plant_flowers(parcels, &shelf->workshop), shelf);
    return fittings;
}

// Traffic takes a junction in the order of arrival, so a signal shows only a slowly beating amber.
static void draw_lens(const CityFittings *fittings, const Fitting *signal, Scene *scene, float race_s) {
    float beat = scene->taste.steady
                     ? 1
                     : smoothstep(-0.5f, 0.5f, sinf(TAU * (race_s / signal_period_s + signal->phase)));
    Instance lens = {{signal->pose.orientation, signal->light},
                     .tint = colour_from_hex(0xffa018),
                     .glow = WORLD_GLOW * beat};
    shelved_draw(fittings->meshes[FURNITURE_LENS], scene, &lens);
}

void city_fittings_draw(const CityFittings *fittings, Scene *scene, float detail, float darkness,
                        float race_s) {
    for (const Fitting *item = fittings->items; item < fittings->items + fittings->count; item++) {
        float distance_m = glms_vec3_distance(item->light, scene->camera.position);
        if (distance_m < styles[item->furniture].sight_m * detail) {
            shelved_draw(fittings->meshes[item->furniture], scene,
                         &(Instance){item->pose, .tint = item->tint, .glow = WORLD_GLOW * darkness});
            if (item->furniture == FURNITURE_SIGNAL) {
                draw_lens(fittings, item, scene, race_s);
            }
        }
        float range_m =
            styles[item->furniture].range_m * smoothstep(lighting_m, 0.7f * lighting_m, distance_m);
        if (darkness > 0 && range_m + styles[item->furniture].halo_m > 0) {
            scene_add_light(scene, &(Light){item->light, range_m,
                                            glms_vec3_scale(styles[item->furniture].light, darkness),
                                            .halo_m = styles[item->furniture].halo_m});
        }
    }
    scenery_draw(fittings->plants, scene, detail, race_s);
}

int city_fittings_light_count(const CityFittings *fittings) {
    return fittings->light_count;
}
