#include "view/place/city_buildings.h"

#include "art/city/building.h"
#include "art/city/daylight.h"
#include "art/city/shop_signs.h"
#include "art/city/sights.h"
#include "view/place/city_culling.h"

#include <string.h>

// At a detail of 1. Hidden blocks, which only cast shadows, have one layer fewer.
static const float layer_reaches_m[LAYER_COUNT] = {INFINITY, 380, 110};
static const float occluder_reach_m = 320, shadow_reach_m = 700, lamp_reach_m = 130;
static const float sign_reach = 260; // in heights of its letters
static const float day_sign_glow = 0.6f, night_sign_glow = 4.2f;
static const float wheel_period_s = 110;

// A block or a sight.
typedef struct {
    const Shelved *layers[LAYER_COUNT];
    const ShopSign *signs;
    const SiteLamp *lamps;
    const Core *cores;
    int sign_count, lamp_count, core_count;
} Part;

struct CityBuildings {
    BuildingArt art;
    Part parts[CITY_MAX_BLOCKS + SIGHT_KIND_COUNT];
    int part_count, lamp_count;
    CityTree *tree;
    const Shelved *legends[LEGEND_COUNT];
    Sight wheel_sight;
    const Shelved *wheel, *cabin;
};

static void *copy_of(Arena *arena, const void *items, int count, size_t size) {
    return count > 0 ? memcpy(arena_alloc(arena, (size_t)count, size), items, (size_t)count * size) : NULL;
}

// Empties the site into a new part, and returns its box.
static WorldBox add_part(CityBuildings *buildings, Site *site, const Daylight *daylight, Shelf *shelf) {
    Part *part = &buildings->parts[buildings->part_count++];
    *part = (Part){.signs = copy_of(&shelf->arena, site->signs, site->sign_count, sizeof(ShopSign)),
                   .lamps = copy_of(&shelf->arena, site->lamps, site->lamp_count, sizeof(SiteLamp)),
                   .cores = copy_of(&shelf->arena, site->cores, site->core_count, sizeof(Core)),
                   .sign_count = site->sign_count,
                   .lamp_count = site->lamp_count,
                   .core_count = site->core_count};
    WorldBox box = world_box_of(&site->shell.mesh);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        Mesh mesh = *site_mesh(site, layer);
        if (mesh.vertex_count > 0) {
            daylight_bake(daylight, &mesh);
            box = world_box_join(box, world_box_of(&mesh));
        }
        part->layers[layer] = shelf_add(
            shelf, mesh, (MeshStyle){.material = layer == LAYER_SHELL ? MATERIAL_FACADE : MATERIAL_PLAIN});
    }
    for (const SiteLamp *lamp = site->lamps; lamp < site->lamps + site->lamp_count; lamp++) {
        box = world_box_join(
            box, (WorldBox){lamp->position, glms_vec3_broadcast(fmaxf(lamp->range_m, lamp->halo_m))});
    }
    buildings->lamp_count += site->lamp_count;
    site_clear(site);
    return box;
}

CityBuildings *city_buildings_create(const City *city, const ThemeArt *art, Shelf *shelf) {
    CityBuildings *buildings = ARENA_NEW(&shelf->arena, CityBuildings);
    buildings->art = building_art_load(art->theme);
    Arena scratch = {0};
    Site *site = site_create(city, &buildings->art, &scratch);
    const Daylight *daylight = daylight_survey(city, &scratch);
    WorldBox boxes[COUNT_OF(buildings->parts)], *box = boxes;
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->building_count > 0) {
            buildings_raise(site, block);
            *box++ = add_part(buildings, site, daylight, shelf);
        }
    }
    for (SightKind kind = 0; kind < SIGHT_KIND_COUNT; kind++) {
        sight_raise(site, kind);
        *box++ = add_part(buildings, site, daylight, shelf);
    }
    arena_free(&scratch);
    buildings->tree = city_tree_build(boxes, buildings->part_count, &shelf->arena);

    for (int i = 0; i < LEGEND_COUNT; i++) {
        buildings->legends[i] = shelf_add(shelf, legend_mesh(i, &shelf->workshop),
                                          (MeshStyle){MATERIAL_PLAIN, .no_shadow = true});
    }
    const MeshStyle plain = {.material = MATERIAL_PLAIN};
    buildings->wheel_sight = city->sights[SIGHT_WHEEL];
    buildings->wheel =
        shelf_add(shelf, big_wheel_mesh(&buildings->wheel_sight, &buildings->art, &shelf->workshop), plain);
    buildings->cabin = shelf_add(shelf, big_wheel_cabin_mesh(&buildings->art, &shelf->workshop), plain);
    return buildings;
}

typedef struct {
    const CityBuildings *buildings;
    Scene *scene;
    float detail, darkness;
    Instance in_place;
} Drawing;

static versors facing(vec2s way) {
    return orientation_facing(v3(way.x, way.y, 0), v3(0, 0, 1));
}

static void draw_signs(const Drawing *drawing, const Part *part) {
    Scene *scene = drawing->scene;
    for (int i = 0; i < part->sign_count; i++) {
        const ShopSign *sign = &part->signs[i];
        vec3s to_eye = glms_vec3_sub(scene->camera.position, sign->centre);
        if (glms_vec2_dot(v3_xy(to_eye), sign->facing) > 0 &&
            glms_vec3_norm2(to_eye) < square(sign_reach * sign->height_m * drawing->detail)) {
            Instance instance = {{facing(sign->facing), sign->centre},
                                 glms_vec3_broadcast(sign->height_m),
                                 sign->colour,
                                 lerp(day_sign_glow, night_sign_glow, drawing->darkness)};
            shelved_draw(drawing->buildings->legends[sign->legend], scene, &instance);
        }
    }
}

static void light_lamps(const Drawing *drawing, const Part *part) {
    float reach_m = lamp_reach_m * drawing->detail;
    for (int i = 0; i < part->lamp_count; i++) {
        const SiteLamp *lamp = &part->lamps[i];
        float distance_m = glms_vec3_distance(lamp->position, drawing->scene->camera.position);
        // One that is only a halo costs nothing, and is meant to be seen from afar.
        float strength =
            drawing->darkness * (lamp->range_m > 0 ? smoothstep(reach_m, 0.6f * reach_m, distance_m) : 1);
        scene_add_light(drawing->scene,
                        &(Light){lamp->position, lamp->range_m, glms_vec3_scale(lamp->colour, strength),
                                 .halo_m = lamp->halo_m});
    }
}

static void draw_part(void *context, CitySighting sighting) {
    const Drawing *drawing = context;
    const Part *part = &drawing->buildings->parts[sighting.item];
    for (Layer layer = 0; layer + sighting.hidden < LAYER_COUNT; layer++) {
        if (sighting.distance_m < layer_reaches_m[layer + sighting.hidden] * drawing->detail ||
            layer == LAYER_SHELL) {
            shelved_draw(part->layers[layer], drawing->scene, &drawing->in_place);
        }
    }
    if (sighting.hidden) {
        return;
    }
    for (int i = 0; i < part->core_count && sighting.distance_m < occluder_reach_m; i++) {
        const Core *core = &part->cores[i];
        scene_add_occluder(drawing->scene,
                           (Occluder){core->outline.corners, core->outline.count, core->top_m});
    }
    draw_signs(drawing, part);
    light_lamps(drawing, part);
}

static void draw_wheel(const Drawing *drawing) {
    const CityBuildings *buildings = drawing->buildings;
    const Sight *sight = &buildings->wheel_sight;
    const Palette *paints = &buildings->art.accents;
    versors upright = facing(sight->facing);
    float turn_rad = TAU * drawing->scene->time_s / wheel_period_s;
    Instance instance = drawing->in_place;
    instance.pose = (Pose){glms_quat_mul(upright, glms_quatv(turn_rad, v3(1, 0, 0))), big_wheel_hub(sight)};
    shelved_draw(buildings->wheel, drawing->scene, &instance);
    for (int i = 0; i < WHEEL_CABINS; i++) {
        vec2s arm = glms_vec2_scale(v2_heading(turn_rad + TAU * i / WHEEL_CABINS), big_wheel_radius_m(sight));
        instance.pose = (Pose){upright, glms_vec3_add(big_wheel_hub(sight),
                                                      axes_to_world(axes_of(upright), v3(0, arm.x, arm.y)))};
        instance.tint = paints->colours[i % paints->count];
        shelved_draw(buildings->cabin, drawing->scene, &instance);
    }
}

void city_buildings_draw(const CityBuildings *buildings, Scene *scene, float detail, float darkness) {
    // Floodlights wait for real darkness, where windows and signs come on at dusk.
    Instance in_place = {.tint = {255, 255, 255, byte_of(darkness)}, .glow = WORLD_GLOW * square(darkness)};
    Drawing drawing = {buildings, scene, detail, darkness, in_place};
    city_tree_walk(buildings->tree, scene,
                   &(CityWalk){INFINITY, shadow_reach_m * detail, draw_part, &drawing});
    draw_wheel(&drawing);
}

int city_buildings_light_count(const CityBuildings *buildings) {
    return buildings->lamp_count;
}
