#include "art/planting.h"

#include "art/colour.h"
#include "art/roadside.h"
#include "art/sandstone.h"
#include "level/nav.h"
#include "level/road_room.h"

#define STEEPEST_SOIL_NORMAL_Z 0.78f
// Neighbours within about this distance tend to be of one species and one shade.
#define STAND_SIZE_M 70.0f
#define SHRUB_SPACING_M 3.0f
#define CLEARING_SHADE 0.05f
#define GIANT_CHANCE 0.25f
#define FAR_FOREST_SIGHT_M 800.0f
#define SHADOW_TINT 0xb0bcd4

enum { BED_PLANTS = 4, GLADE_PLANTS = 1 + 2 * BED_PLANTS };

// Mostly the colour of the stand that it is in.
static Colour stand_tint(const Survey *survey, const Palette *palette, vec3s at, Random *random) {
    float stand = mottle(survey->level->terrain.seed + 6, at.x / STAND_SIZE_M, at.y / STAND_SIZE_M);
    float choice = stand + random_range(random, -0.22f, 0.22f);
    Colour colour = palette->colours[clamp_int((int)(choice * palette->count), 0, palette->count - 1)];
    return colour_scale(colour, random_range(random, 0.85f, 1.12f));
}

static Plant plant_of_prop(const Survey *survey, const Prop *prop, Random *random) {
    const PlantArt *art = &survey->art->plants;
    Plant plant = {.position = prop->position, .yaw_rad = prop->yaw_rad, .height_m = prop->height_m};
    if (prop->kind == PROP_BOULDER) {
        plant.species = SPECIES_BOULDER;
        plant.width_m = prop->radius_m;
        plant.tint = colour_scale(art->stone, random_range(random, 0.8f, 1.15f));
        return plant;
    }
    if (prop->kind == PROP_HOODOO) {
        plant.species = random_chance(random, 0.4f) ? SPECIES_HOODOO : SPECIES_STACK;
        plant.width_m = prop->radius_m / HOODOO_RADIUS;
        return plant;
    }
    // In the mountains, what turns gold in autumn is larch.
    if (prop->kind == PROP_CONIFER || survey->art->theme == THEME_ALPINE) {
        plant.species = SPECIES_SPRUCE + random_below(random, 3);
    } else if (prop->kind == PROP_CACTUS) {
        plant.species = SPECIES_SAGUARO + random_below(random, 2);
    } else if (survey->art->theme == THEME_NIGHT) {
        plant.species = random_chance(random, 0.7f) ? SPECIES_OAK : SPECIES_POPLAR;
    } else {
        plant.species = SPECIES_MAPLE;
    }
    plant.width_m = prop->height_m * random_range(random, 0.9f, 1.15f);
    plant.tint = stand_tint(survey, prop->kind == PROP_BROADLEAF ? &art->broadleaves : &art->conifers,
                            prop->position, random);
    return plant;
}

static void plant_far_tree(Planting *planting, const Survey *survey, vec2s at, float plot_m, Random *random) {
    const Terrain *terrain = &survey->level->terrain;
    at.x += random_range(random, 0, plot_m);
    at.y += random_range(random, 0, plot_m);
    float beyond_m = survey_beyond_grid_m(survey, at);
    float roll = random_range(random, 0, 1) / (1e-3f + smoothstep(FAR_FOREST_DEPTH_M, 100, beyond_m));
    bool unseen =
        terrain->cell_m > TERRAIN_FINEST_CELL_M && survey_road_distance_m(survey, at) > FAR_FOREST_SIGHT_M;
    if (beyond_m < 2 || unseen || roll > survey_grove(survey, v3(at.x, at.y, terrain->lowest_m))) {
        return;
    }
    Prop prop = {.kind = terrain->theme == THEME_CAMPUS ? PROP_BROADLEAF : PROP_CONIFER,
                 .position = v3(at.x, at.y, terrain_height(terrain, at))};
    if (roll > survey_grove(survey, prop.position) || lake_inland_m(&terrain->lake, at) < LAKE_BANK_M) {
        return;
    }
    // The ground out here is only ever drawn coarsely, so the tree is set deep.
    prop.position.z -= 2;
    prop.yaw_rad = random_range(random, 0, TAU);
    prop.height_m = random_range(random, 15, 25);
    planting->plants[planting->count++] = plant_of_prop(survey, &prop, random);
}

static void dim_in_shadow(const Survey *survey, Planting planting) {
    for (Plant *plant = planting.plants; plant < planting.plants + planting.count; plant++) {
        float shadow =
            plant_glows(plant) ? 0 : survey_shadow(survey, v3_xy(plant->position), 0.5f * plant->height_m);
        plant->tint =
            colour_mix(plant->tint, colour_multiply(plant->tint, colour_from_hex(SHADOW_TINT)), shadow);
    }
}

// A tree is hidden only if the forest is thick on every side of it.
static float screening(const Survey *survey, vec2s at) {
    static const vec2s around[] = {{{11, 0}}, {{-11, 0}}, {{0, 11}}, {{0, -11}}};
    float least = 1;
    for (int i = 0; i < COUNT_OF(around); i++) {
        least = glm_min(least, survey_shade(survey, glms_vec2_add(at, around[i])));
    }
    return ramp(0.2f, 0.5f, least);
}

Planting planting_forest(Survey *survey, Arena *arena) {
    const Level *level = survey->level;
    const Terrain *terrain = &level->terrain;
    Random random = random_stream(terrain->seed, "forest");
    float plots_per_m = sqrtf(survey->art->plants.far_trees_per_hectare) / 100;
    int columns = (int)((terrain->columns * terrain->cell_m + 2 * FAR_FOREST_DEPTH_M) * plots_per_m);
    int rows = (int)((terrain->rows * terrain->cell_m + 2 * FAR_FOREST_DEPTH_M) * plots_per_m);
    Planting planting = {ARENA_ARRAY(arena, Plant, level->prop_count + columns * rows), level->prop_count};
    for (int i = 0; i < level->prop_count; i++) {
        const Prop *prop = &level->props[i];
        planting.plants[i] = plant_of_prop(survey, prop, &random);
        survey_add_shade(survey, v3_xy(prop->position), 0.3f * prop->height_m);
    }
    for (Plant *tree = planting.plants; tree < planting.plants + planting.count; tree++) {
        tree->screened = screening(survey, v3_xy(tree->position));
    }
    for (int i = 0; i < level->landmark_count; i++) {
        survey_add_footprint(survey, &level->landmarks[i]);
    }
    vec2s corner = glms_vec2_subs(terrain->origin, FAR_FOREST_DEPTH_M);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            vec2s plot = glms_vec2_add(corner, glms_vec2_divs(v2(column, row), plots_per_m));
            plant_far_tree(&planting, survey, plot, 1 / plots_per_m, &random);
        }
    }
    dim_in_shadow(survey, planting);
    return planting;
}

typedef struct {
    const Survey *survey;
    Random random;
    Planting planting;
} Gardener;

typedef struct {
    int cell;
    vec3s position;
} Spot;

// The height of whichever is uppermost, the terrain or the road's verge and skirt.
static float soil_height(const Level *level, NavPoint near, vec2s at) {
    RoadSample sample = road_at(&level->road, near.distance_m);
    vec3s section[SECTION_POINTS];
    road_section(&sample, section);
    vec3s verge = section[near.offset_m > 0 ? SECTION_LEFT_VERGE : SECTION_RIGHT_VERGE];
    vec3s skirt = section[near.offset_m > 0 ? SECTION_LEFT_SKIRT : SECTION_RIGHT_SKIRT];
    float down = (fabsf(near.offset_m) - sample.half_width_m - ROAD_VERGE_M) /
                 glms_vec2_distance(v3_xy(verge), v3_xy(skirt));
    float terrain_m = terrain_height(&level->terrain, at);
    bool skirted = !sample.walled[near.offset_m > 0 ? SIDE_LEFT : SIDE_RIGHT];
    return skirted && down < 1 ? glm_max(terrain_m, lerp(verge.z, skirt.z, glm_max(down, 0))) : terrain_m;
}

static bool is_cliff(const Level *level, vec3s at) {
    return terrain_normal(&level->terrain, v3_xy(at)).z < STEEPEST_SOIL_NORMAL_Z;
}

// Within `spread_m` of the spot, unless that is on the road, a floor or the water. Only crystals grow on a
// cliff.
static void sow(Gardener *gardener, Spot spot, float spread_m, Species species, float height_m, Colour tint) {
    const Level *level = gardener->survey->level;
    float angle = random_range(&gardener->random, 0, TAU);
    vec3s at = v3_along(spot.position, v3(cosf(angle), sinf(angle), 0),
                        spread_m * sqrtf(random_range(&gardener->random, 0.1f, 1)));
    NavPoint near = nav_follow(level, at, spot.cell);
    float clear_m = species == SPECIES_TUFT ? 0 : 0.7f * height_m + 0.5f;
    if (fabsf(near.offset_m) < level->road.samples[near.cell].half_width_m + ROAD_VERGE_M - 0.3f + clear_m ||
        survey_road_distance_m(gardener->survey, v3_xy(at)) < 2.4f + clear_m ||
        (species != SPECIES_CRYSTALS && is_cliff(level, at)) ||
        !survey_is_soil(gardener->survey, v3_xy(at))) {
        return;
    }
    at.z = soil_height(level, near, v3_xy(at));
    if (level->road.samples[near.cell].crowded && !road_room_is_free(&level->road, at, clear_m, height_m)) {
        return;
    }
    height_m *= random_range(&gardener->random, 0.75f, 1.2f);
    Planting *planting = &gardener->planting;
    planting->plants[planting->count++] = (Plant){species, at, 3 * angle, height_m, height_m, tint, 0};
}

// The `index`th of `count` places spread along the road. Showpieces go to the outside of a bend, where the
// driver is looking.
static Spot pick_spot(Gardener *gardener, int index, int count, vec2s out_m, bool showpiece) {
    const Road *road = &gardener->survey->level->road;
    int cell = road_index(road, (int)((index + random_range(&gardener->random, 0, 1)) * road->count / count));
    const RoadSample *sample = &road->samples[cell];
    float left_chance = showpiece ? clamp(0.5f - 60 * sample->curvature, 0.15f, 0.85f) : 0.5f;
    Side side = random_chance(&gardener->random, left_chance) ? SIDE_LEFT : SIDE_RIGHT;
    return (Spot){
        cell,
        roadside_point(sample, side, lerp(out_m.x, out_m.y, square(random_range(&gardener->random, 0, 1))))};
}

static Colour leaf_tint(Gardener *gardener) {
    return palette_pick(&gardener->survey->art->plants.undergrowth, &gardener->random);
}

static Colour glow_tint(Gardener *gardener) {
    const Palette *glows = &gardener->survey->art->plants.flowers;
    return glows->colours[random_below(&gardener->random, glows->count)];
}

static void sow_grass(Gardener *gardener, Spot spot) {
    Colour tint = leaf_tint(gardener);
    for (int i = 0; i < BED_PLANTS; i++) {
        sow(gardener, spot, 1.5f, SPECIES_TUFT, 0.65f, tint);
    }
}

static void sow_ferns(Gardener *gardener, Spot spot) {
    for (int i = 0; i < BED_PLANTS; i++) {
        sow(gardener, spot, 3, SPECIES_FERN, 0.85f, leaf_tint(gardener));
    }
}

static void sow_thicket(Gardener *gardener, Spot spot) {
    Colour tint = colour_scale(leaf_tint(gardener), 0.8f);
    for (int i = 0; i < BED_PLANTS; i++) {
        sow(gardener, spot, 2.0f * i, SPECIES_BUSH, 2.2f - 0.35f * i, tint);
    }
}

// Flowers come in drifts of one colour, with bare stretches between.
static void sow_flowers(Gardener *gardener, Spot spot) {
    const Palette *glows = &gardener->survey->art->plants.flowers;
    uint32_t seed = gardener->survey->level->terrain.seed;
    vec2s at = glms_vec2_divs(v3_xy(spot.position), STAND_SIZE_M);
    Colour tint = glows->colours[(int)(mottle(seed + 7, at.x, at.y) * glows->count) % glows->count];
    Species species = gardener->survey->art->plants.glow > 0 ? SPECIES_FLOWERS : SPECIES_BLOOMS;
    bool in_drift = mottle(seed + 8, 2 * at.x, 2 * at.y) > 0.5f;
    for (int i = 0; in_drift && i < BED_PLANTS; i++) {
        sow(gardener, spot, 3.5f, species, 0.9f, tint);
    }
}

static void sow_stones(Gardener *gardener, Spot spot) {
    for (int i = 0; i < BED_PLANTS; i++) {
        sow(gardener, spot, 4, SPECIES_STONES, 0.75f - 0.1f * i, gardener->survey->art->plants.stone);
    }
}

static void sow_succulents(Gardener *gardener, Spot spot) {
    const Palette *greens = &gardener->survey->art->plants.conifers;
    Species species = random_chance(&gardener->random, 0.5f) ? SPECIES_AGAVE : SPECIES_PRICKLY_PEAR;
    for (int i = 0; i < BED_PLANTS - 1; i++) {
        sow(gardener, spot, 4, species, 1.6f - 0.3f * i, palette_pick(greens, &gardener->random));
    }
}

// One giant, its offspring round it, and ferns to catch their light.
static void sow_glade(Gardener *gardener, Spot spot, Species species, float height_m) {
    Colour tint = glow_tint(gardener);
    sow(gardener, spot, 0, species, height_m, tint);
    for (int i = 0; i < BED_PLANTS; i++) {
        sow(gardener, spot, 5.5f, species, 0.3f * height_m, tint);
    }
    sow_ferns(gardener, spot);
}

static void sow_mushrooms(Gardener *gardener, Spot spot) {
    sow_glade(gardener, spot, SPECIES_MUSHROOMS, 2.4f);
}

static void sow_crystals(Gardener *gardener, Spot spot) {
    sow_glade(gardener, spot, SPECIES_CRYSTALS, 4.2f);
}

// Where no tree stands the night would be bare: a cliff gets a vein of crystals, and a meadow a giant
// mushroom.
static void sow_clearing(Gardener *gardener, Spot spot) {
    if (survey_shade(gardener->survey, v3_xy(spot.position)) > CLEARING_SHADE) {
        return;
    }
    bool cliff = is_cliff(gardener->survey->level, spot.position);
    Colour tint = glow_tint(gardener);
    if (cliff) {
        for (int i = 0; i < BED_PLANTS; i++) {
            sow(gardener, spot, 3.0f * i, SPECIES_CRYSTALS, i == 0 ? 3.4f : 1.28f, tint);
        }
    } else if (random_chance(&gardener->random, GIANT_CHANCE)) {
        sow(gardener, spot, 0, SPECIES_MUSHROOMS, 4.5f, tint);
        sow(gardener, spot, 5, SPECIES_MUSHROOMS, 1.25f, tint);
    } else {
        sow_thicket(gardener, spot);
    }
}

static int shrubs_for(const Landmark *landmark) {
    bool planted = landmark->kind < LANDMARK_FOUNTAIN;
    return planted ? (int)(landmark_plans[landmark->kind].size.y / SHRUB_SPACING_M) : 0;
}

// A border along a building's front, parted for the door.
static void plant_border(Gardener *gardener, const Landmark *landmark) {
    int count = shrubs_for(landmark);
    for (int i = 0; i < count; i++) {
        float y = (i + 0.5f - count / 2.0f) * SHRUB_SPACING_M;
        vec2s at = landmark_point(landmark, v2(landmark_plans[landmark->kind].size.x / 2 + 0.8f, y));
        float size_m = random_range(&gardener->random, 1.5f, 2.2f);
        Plant shrub = {SPECIES_BUSH,
                       v3(at.x, at.y, terrain_height(&gardener->survey->level->terrain, at)),
                       y,
                       size_m,
                       size_m,
                       colour_scale(leaf_tint(gardener), 0.75f),
                       0};
        if (fabsf(y) > 1.5f * SHRUB_SPACING_M) {
            gardener->planting.plants[gardener->planting.count++] = shrub;
        }
    }
}

Planting planting_undergrowth(const Survey *survey, Arena *arena) {
    const PlantArt *art = &survey->art->plants;
    const struct {
        void (*sow)(Gardener *gardener, Spot spot);
        vec2s out_m; // from the verge: the nearest and the furthest
        bool showpiece;
    } beds[BED_KIND_COUNT] = {
        [BED_GRASS] = {sow_grass, v2(0.4f, 10), false},
        [BED_FERNS] = {sow_ferns, v2(2.5f, 14), false},
        [BED_BUSHES] = {sow_thicket, v2(7, 60), false},
        [BED_FLOWERS] = {sow_flowers, v2(2.5f, 30), false},
        [BED_STONES] = {sow_stones, v2(2.5f, 30), false},
        [BED_SUCCULENTS] = {sow_succulents, v2(3, 40), false},
        [BED_MUSHROOMS] = {sow_mushrooms, v2(4, 22), true},
        [BED_CRYSTALS] = {sow_crystals, v2(6, 34), true},
        [BED_CLEARINGS] = {sow_clearing, v2(6, 36), false},
    };
    int counts[COUNT_OF(beds)];
    int capacity = 0;
    for (int kind = 0; kind < COUNT_OF(beds); kind++) {
        counts[kind] = (int)(art->beds_per_100_m[kind] * survey->level->road.length_m / 100);
        capacity += counts[kind] * (beds[kind].showpiece ? GLADE_PLANTS : BED_PLANTS);
    }
    for (int i = 0; i < survey->level->landmark_count; i++) {
        capacity += shrubs_for(&survey->level->landmarks[i]);
    }
    Gardener gardener = {survey,
                         random_stream(survey->level->terrain.seed, "undergrowth"),
                         {ARENA_ARRAY(arena, Plant, capacity), 0}};
    for (int kind = 0; kind < COUNT_OF(beds); kind++) {
        for (int i = 0; i < counts[kind]; i++) {
            beds[kind].sow(&gardener,
                           pick_spot(&gardener, i, counts[kind], beds[kind].out_m, beds[kind].showpiece));
        }
    }
    for (int i = 0; i < survey->level->landmark_count; i++) {
        plant_border(&gardener, &survey->level->landmarks[i]);
    }
    dim_in_shadow(survey, gardener.planting);
    return gardener.planting;
}

bool plant_glows(const Plant *plant) {
    return plant->species >= SPECIES_FLOWERS;
}
