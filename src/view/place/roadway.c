#include "view/place/roadway.h"

#include "art/colour.h"
#include "art/gantry.h"
#include "art/gateways.h"
#include "art/road_surface.h"
#include "art/roadside.h"
#include "art/structures.h"
#include "view/place/lanterns.h"

// Distances at a detail of 1, to the nearest part of a stretch.
#define FINE_ROAD_M 170.0f
#define COARSE_ROAD_M 450.0f
#define VERGES_M 6000.0f
#define POSTS_M 130.0f
#define RAILS_M 450.0f
#define FINE_ARCH_M 260.0f

enum { ROAD_LODS = 3, LIGHTS_PER_GATE = 2 };

typedef struct {
    vec3s centre;
    const Shelved *surface[ROAD_LODS], *verges[ROAD_LODS]; // each has half the samples of the last
    const Shelved *rails, *posts, *structure;
} StretchMeshes;

struct Roadway {
    const Level *level;
    RoadArt art;
    StretchMeshes *stretches;
    int stretch_count;
    const Shelved *gantries[LEVEL_MAX_GATES]; // null under an arch or a bridge
    const Shelved *lamp, *arch, *far_arch;
};

static void build_stretches(Roadway *roadway, const Survey *survey, Shelf *shelf) {
    const Road *road = &survey->level->road;
    Markings markings = markings_lay_out(survey->level, &roadway->art, &shelf->workshop);
    const Roadside *roadsides = roadside_build(survey->level, survey->art, &shelf->workshop);
    for (int i = 0; i < roadway->stretch_count; i++) {
        Arena scratch = {0};
        StretchMeshes *meshes = &roadway->stretches[i];
        Stretch stretch = {.first = i * STRETCH_CELLS};
        stretch.cells = min_int(STRETCH_CELLS, road->count - !road->closed - stretch.first);
        meshes->centre = road->samples[stretch.first + stretch.cells / 2].centre;
        for (int lod = 0; lod < ROAD_LODS; lod++) {
            stretch.stride = 1 << lod;
            meshes->surface[lod] = shelf_add(shelf, road_surface_build(survey, &markings, stretch, &scratch),
                                             (MeshStyle){MATERIAL_ROAD, .no_shadow = true});
            meshes->verges[lod] = shelf_add(shelf, road_verges_build(survey, stretch, &scratch),
                                            (MeshStyle){MATERIAL_TERRAIN, .no_shadow = true});
        }
        meshes->structure = shelf_add(
            shelf, structures_build(survey->level, survey->art, stretch.first, stretch.cells, &scratch),
            (MeshStyle){.material = MATERIAL_TEXTURED});
        meshes->rails = shelf_add(shelf, roadsides[i].bold.mesh, (MeshStyle){.material = MATERIAL_TEXTURED});
        meshes->posts =
            shelf_add(shelf, roadsides[i].fine.mesh, (MeshStyle){MATERIAL_TEXTURED, .no_shadow = true});
        arena_free(&scratch);
    }
}

static GantryKind gantry_kind(const Level *level, int gate) {
    if (gate == 0) {
        return level->road.closed ? GANTRY_LAP : GANTRY_START;
    }
    return !level->road.closed && gate == level->gate_count - 1 ? GANTRY_FINISH : GANTRY_CHECKPOINT;
}

Roadway *roadway_create_gates(const Level *level, const ThemeArt *art, Shelf *shelf) {
    Roadway *roadway = ARENA_NEW(&shelf->arena, Roadway);
    *roadway = (Roadway){.level = level, .art = art->road};
    for (int i = 0; i < level->gate_count; i++) {
        if (!level_has_arch(level, i) && !level->gates[i].covered) {
            Mesh gantry = gantry_build(art, &level->gates[i], gantry_kind(level, i), &shelf->workshop);
            roadway->gantries[i] = shelf_add(shelf, gantry, (MeshStyle){.material = MATERIAL_TEXTURED});
        }
    }
    roadway->lamp = shelf_add(shelf, gantry_lamp_build(&shelf->workshop), (MeshStyle){.no_shadow = true});
    roadway->arch =
        shelf_add(shelf, arch_build(art, true, &shelf->workshop), (MeshStyle){.material = MATERIAL_TEXTURED});
    roadway->far_arch =
        shelf_add(shelf, arch_build(art, false, &shelf->workshop), (MeshStyle){.no_shadow = true});
    return roadway;
}

Roadway *roadway_create(const Survey *survey, Shelf *shelf) {
    Roadway *roadway = roadway_create_gates(survey->level, survey->art, shelf);
    roadway->stretch_count = roadside_stretch_count(&survey->level->road);
    roadway->stretches = ARENA_ARRAY(&shelf->arena, StretchMeshes, roadway->stretch_count);
    build_stretches(roadway, survey, shelf);
    return roadway;
}

static vec3s gate_point(const Gate *gate, vec3s local) {
    return glms_vec3_add(gate->centre, axes_to_world(gate->axes, local));
}

static Instance gate_instance(const Gate *gate) {
    return (Instance){.pose = {orientation_facing(gate->axes.forward, gate->axes.up), gate->centre},
                      .tint = colour_from_hex(0xffffff),
                      .glow = WORLD_GLOW};
}

// Two lamps light on each beat of the countdown, from the outside in, and all five at the start.
static void draw_gantry(const Roadway *roadway, Scene *scene, int index, float race_s) {
    const Gate *gate = &roadway->level->gates[index];
    Instance instance = gate_instance(gate);
    instance.glow *= roadway->art.glow;
    shelved_draw(roadway->gantries[index], scene, &instance);
    Flame signal = start_signal(race_s);
    for (int lamp = 0; index == 0 && lamp < GANTRY_LAMPS; lamp++) {
        bool lit = race_s >= min_int(lamp, GANTRY_LAMPS - 1 - lamp) - 3;
        instance.pose.position = gate_point(gate, gantry_lamp_position(lamp));
        instance.tint = lit ? signal.colour : roadway->art.structure;
        instance.glow = lit ? WORLD_GLOW * signal.brightness : 0;
        shelved_draw(roadway->lamp, scene, &instance);
    }
    vec3s flood = glms_vec3_scale(colour_linear(colour_mix(roadway->art.neon, roadway->art.paint, 0.7f)),
                                  2 * roadway->art.glow);
    for (int i = 0; i < LIGHTS_PER_GATE; i++) {
        vec3s local = v3(-2, (i - 0.5f) * gate->half_width_m, GANTRY_BEAM_M - 1);
        scene_add_light(scene, &(Light){.position = gate_point(gate, local), .range_m = 20, .colour = flood});
    }
}

// About 1. The sines' periods share no beat.
static float flicker(float time_s) {
    return 1 + 0.12f * sinf(7.3f * time_s) + 0.08f * sinf(12.7f * time_s) + 0.05f * sinf(23.1f * time_s);
}

static void draw_arch(const Roadway *roadway, Scene *scene, const Gate *gate, float detail, float race_s) {
    float size = gate->half_width_m / ARCH_HALF_WIDTH_M;
    float time_s = scene->taste.steady ? 0 : race_s + gate->distance_m;
    bool fine = glms_vec3_distance(gate->centre, scene->camera.position) < FINE_ARCH_M * detail;
    Instance instance = gate_instance(gate);
    instance.scale = glms_vec3_broadcast(size);
    instance.glow *= flicker(time_s);
    shelved_draw(fine ? roadway->arch : roadway->far_arch, scene, &instance);
    for (int i = 0; arch_burns(roadway->level->track.theme) && i < LIGHTS_PER_GATE; i++) {
        vec3s local = v3(-2, (2 * i - 1) * 0.65f * gate->half_width_m, 0.55f * ARCH_HEIGHT_M * size);
        vec3s warmth = glms_vec3_scale(colour_linear(roadway->art.ember),
                                       6 * square(roadway->art.glow) * flicker(time_s + i));
        scene_add_light(scene,
                        &(Light){.position = gate_point(gate, local), .range_m = 26, .colour = warmth});
    }
}

void roadway_draw(const Roadway *roadway, Scene *scene, float detail, float race_s) {
    const Level *level = roadway->level;
    float reach_m = STRETCH_CELLS * level->road.spacing_m / 2;
    Instance signs = {.pose = {.orientation = glms_quat_identity()}, .glow = WORLD_GLOW * roadway->art.glow};
    for (int i = 0; i < roadway->stretch_count; i++) {
        const StretchMeshes *meshes = &roadway->stretches[i];
        float distance_m = (glms_vec3_distance(meshes->centre, scene->camera.position) - reach_m) / detail;
        int lod = (distance_m > FINE_ROAD_M) + (distance_m > COARSE_ROAD_M);
        shelved_draw_in_place(meshes->surface[lod], scene);
        if (distance_m < VERGES_M) {
            shelved_draw_in_place(meshes->verges[lod], scene);
        }
        shelved_draw(meshes->structure, scene, &signs);
        if (distance_m < RAILS_M) {
            shelved_draw(meshes->rails, scene, &signs);
        }
        if (distance_m < POSTS_M) {
            shelved_draw(meshes->posts, scene, &signs);
        }
    }
    for (int i = 0; i < level->gate_count; i++) {
        if (roadway->gantries[i]) {
            draw_gantry(roadway, scene, i, race_s);
        } else if (level_has_arch(level, i)) {
            draw_arch(roadway, scene, &level->gates[i], detail, race_s);
        }
    }
}

int roadway_light_count(const Roadway *roadway) {
    return LIGHTS_PER_GATE * roadway->level->gate_count;
}
