#include "view/place/skyline.h"

#include "art/buildings.h"
#include "art/paths.h"
#include "art/sandstone.h"

// Where each level of detail ends, at a detail and a scale of 1.
static const float building_lods_m[] = {70, 175, 420};
static const float rock_lods_m[] = {200, 380, 700};
// On any preset; window frames and dormers would be seen to appear if they came later.
#define TRIM_LEAST_M 120.0f
#define PATH_SIGHT_M 190.0f
#define WINDOW_GLOW 1.3f

enum { FAR_ROCKS = 54, FAR_TOWERS = 26 };

typedef struct {
    LandmarkKind kind;
    Instance instance;
    bool on_talus;
    const Shelved *path; // or null
} Sight;

struct Skyline {
    const Shelved *meshes[LANDMARK_KIND_COUNT][LOD_COUNT];
    const Shelved *rooms[LANDMARK_KIND_COUNT][LOD_COUNT]; // null for rocks
    const Shelved *taluses[LANDMARK_KIND_COUNT];
    Sight sights[LEVEL_MAX_LANDMARKS + FAR_ROCKS + FAR_TOWERS];
    int count;
};

static void add_sight(Skyline *skyline, const Landmark *landmark, bool on_talus, const TownArt *art,
                      Random *random) {
    const Palette *palette = building_is_glass(landmark->kind) ? &art->curtain_walls : &art->bricks;
    Pose pose = {orientation_facing(v3(landmark->facing.x, landmark->facing.y, 0), v3(0, 0, 1)),
                 landmark->position};
    Instance instance = {.pose = pose,
                         .scale = glms_vec3_broadcast(landmark->scale),
                         .tint = palette_pick(palette, random),
                         .glow = WINDOW_GLOW};
    skyline->sights[skyline->count++] = (Sight){landmark->kind, instance, on_talus, NULL};
}

// On the ground, `beyond_m` outside the grid.
static Landmark far_landmark(const Survey *survey, LandmarkKind kind, float bearing_rad, float beyond_m,
                             Random *random) {
    const Terrain *terrain = &survey->level->terrain;
    vec2s at = terrain_point(terrain, terrain->columns / 2, terrain->rows / 2);
    while (survey_beyond_grid_m(survey, at) < beyond_m) {
        at = glms_vec2_add(at, v2(20 * cosf(bearing_rad), 20 * sinf(bearing_rad)));
    }
    float yaw_rad = random_range(random, 0, TAU);
    return (Landmark){kind, v3(at.x, at.y, terrain_height(terrain, at)), v2(cosf(yaw_rad), sinf(yaw_rad)), 1};
}

// In ranks, the further the larger, so that each shows over the last.
static void add_far_rocks(Skyline *skyline, const Survey *survey, Random *random) {
    for (int i = 0; i < FAR_ROCKS; i++) {
        float depth = random_range(random, 0, 1);
        LandmarkKind kind = LANDMARK_MESA + i % 5 / 2;
        Landmark rock = far_landmark(survey, kind, TAU * i / FAR_ROCKS, lerp(380, 1900, depth), random);
        rock.scale = lerp(1.3f, 4.2f, depth) * random_range(random, 0.75f, 1.1f);
        rock.position.z += 0.5f * TALUS_DEPTH * landmark_plans[kind].size.z * rock.scale;
        add_sight(skyline, &rock, true, &survey->art->town, random);
    }
}

// A city centre, tallest in its middle.
static void add_far_towers(Skyline *skyline, const Survey *survey, Random *random) {
    float bearing_rad = random_range(random, 0, TAU);
    for (int i = 0; i < FAR_TOWERS; i++) {
        float aside = 2.0f * i / FAR_TOWERS - 1;
        float beyond_m = random_range(random, 350, 800);
        Landmark tower =
            far_landmark(survey, LANDMARK_GLASS_TOWER, bearing_rad + 0.45f * aside, beyond_m, random);
        tower.scale = lerp(3.6f, 1.6f, fabsf(aside)) * random_range(random, 0.6f, 1);
        add_sight(skyline, &tower, false, &survey->art->town, random);
    }
}

static void build_rock(Skyline *skyline, LandmarkKind kind, const GroundArt *art, Shelf *shelf) {
    for (Lod lod = 0; lod < LOD_COUNT; lod++) {
        skyline->meshes[kind][lod] = shelf_add(shelf, sandstone_cliffs(kind, lod, art, &shelf->workshop),
                                               (MeshStyle){.material = MATERIAL_TEXTURED});
    }
    skyline->taluses[kind] =
        shelf_add(shelf, sandstone_talus(kind, art, &shelf->workshop), (MeshStyle){.no_shadow = true});
}

static void build_building(Skyline *skyline, LandmarkKind kind, const TownArt *art, Shelf *shelf) {
    for (Lod lod = 0; lod < LOD_COUNT; lod++) {
        Building building = building_build(kind, lod, art, &shelf->workshop);
        skyline->meshes[kind][lod] =
            shelf_add(shelf, building.shell, (MeshStyle){.material = MATERIAL_TEXTURED});
        skyline->rooms[kind][lod] =
            shelf_add(shelf, building.rooms, (MeshStyle){MATERIAL_TEXTURED, .no_shadow = true});
    }
}

Skyline *skyline_create(const Survey *survey, Shelf *shelf) {
    const Level *level = survey->level;
    Skyline *skyline = ARENA_NEW(&shelf->arena, Skyline);
    Random random = random_stream(level->terrain.seed, "skyline");
    for (int i = 0; i < level->landmark_count; i++) {
        add_sight(skyline, &level->landmarks[i], false, &survey->art->town, &random);
        if (!landmark_is_rock(level->landmarks[i].kind)) {
            Mesh path = path_build(level, &level->landmarks[i], &survey->art->ground, &shelf->workshop);
            skyline->sights[i].path =
                shelf_add(shelf, path, (MeshStyle){MATERIAL_TEXTURED, .no_shadow = true});
        }
    }
    if (level->track.theme == THEME_DESERT) {
        add_far_rocks(skyline, survey, &random);
    } else if (level->track.theme == THEME_CAMPUS) {
        add_far_towers(skyline, survey, &random);
    }
    for (int i = 0; i < skyline->count; i++) {
        LandmarkKind kind = skyline->sights[i].kind;
        if (skyline->meshes[kind][LOD_NEAR]) {
            continue;
        }
        if (landmark_is_rock(kind)) {
            build_rock(skyline, kind, &survey->art->ground, shelf);
        } else {
            build_building(skyline, kind, &survey->art->town, shelf);
        }
    }
    return skyline;
}

void skyline_draw(const Skyline *skyline, Scene *scene, float detail, bool gloomy) {
    for (const Sight *sight = skyline->sights; sight < skyline->sights + skyline->count; sight++) {
        Instance instance = sight->instance;
        float true_m = glms_vec3_distance(instance.pose.position, scene->camera.position);
        float distance_m = true_m / (detail * sqrtf(instance.scale.z));
        const float *ends_m = landmark_is_rock(sight->kind) ? rock_lods_m : building_lods_m;
        Lod lod = (distance_m > ends_m[0]) + (distance_m > ends_m[1] && true_m > TRIM_LEAST_M) +
                  (distance_m > ends_m[2]);
        shelved_draw(skyline->meshes[sight->kind][lod], scene, &instance);
        if (gloomy && skyline->rooms[sight->kind][lod]) {
            shelved_draw(skyline->rooms[sight->kind][lod], scene, &instance);
        }
        if (sight->path && distance_m < PATH_SIGHT_M) {
            shelved_draw_in_place(sight->path, scene);
        }
        if (sight->on_talus) {
            shelved_draw(skyline->taluses[sight->kind], scene, &instance);
        }
    }
}
