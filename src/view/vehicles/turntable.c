#include "view/vehicles/turntable.h"

#include "art/car_stage.h"

#define FOV_RAD 0.44f
#define ELEVATION_RAD 0.2f
#define AIM_HEIGHT_M 0.9f
// Where the disc's centre is across the picture, from -1 at the left to 1 at the right, and how much of the
// picture's width and height its diameter may take.
#define CENTRE_ACROSS 0.32f
#define WIDTH_SHARE 0.6f
// A picture narrower than this has no room for a menu, and the stage may run over its sides.
#define PORTRAIT_ASPECT 1.2f
#define PORTRAIT_WIDTH_SHARE 1.1f
#define HEIGHT_SHARE 1.15f

#define RING_COLOUR 0x40d8ff
#define RING_GLOW 2.6f

// The camera looks north. The key light and the ambient are white, so that the paint shows truly.
static const Atmosphere studio = {
    .to_sun = {{-0.45f, -0.55f, 0.7036f}},
    .sun_colour = {{1.55f, 1.55f, 1.55f}},
    .sun_disc_rad = 0.12f,
    .zenith = {{0.02f, 0.02f, 0.04f}},
    .horizon = {{0.1f, 0.06f, 0.24f}},
    .sky_light = {{0.13f, 0.13f, 0.14f}},
    .ground_light = {{0.03f, 0.03f, 0.035f}},
    .fog_distance_m = 2000,
    .exposure = 1,
};

static const Light lights[] = {
    {.position = {{-4.0f, 4.0f, 1.9f}}, .range_m = 9, .colour = {{0.9f, 1.8f, 4.0f}}},
    {.position = {{4.5f, 3.5f, 1.9f}}, .range_m = 9, .colour = {{3.8f, 0.9f, 2.6f}}},
    {.position = {{4.0f, -4.0f, 1.2f}}, .range_m = 12, .colour = {{0.5f, 0.5f, 0.5f}}},
};

Turntable turntable_create(Renderer *renderer) {
    Arena arena = {0};
    Mesh disc = car_stage_disc(&arena);
    Mesh deck = car_stage_deck(&arena);
    Mesh room = car_stage_room(&arena);
    Turntable turntable = {
        renderer_add_mesh(renderer, &disc, (MeshStyle){MATERIAL_PLAIN, .no_shadow = true}),
        renderer_add_mesh(renderer, &deck, (MeshStyle){MATERIAL_GLASS, .no_shadow = true}),
        renderer_add_mesh(renderer, &room, (MeshStyle){MATERIAL_PLAIN, .no_shadow = true})};
    arena_free(&arena);
    return turntable;
}

void turntable_free(const Turntable *turntable, Renderer *renderer) {
    renderer_remove_mesh(renderer, turntable->disc);
    renderer_remove_mesh(renderer, turntable->deck);
    renderer_remove_mesh(renderer, turntable->room);
}

// A narrow picture widens the lens rather than backing away, which would put the camera outside the room.
static Camera studio_camera(float aspect) {
    float distance = STAGE_RADIUS_M / (HEIGHT_SHARE * tanf(FOV_RAD / 2));
    bool portrait = aspect < PORTRAIT_ASPECT;
    float half_height =
        STAGE_RADIUS_M / fminf(HEIGHT_SHARE, (portrait ? PORTRAIT_WIDTH_SHARE : WIDTH_SHARE) * aspect);
    vec3s forward = v3(0, cosf(ELEVATION_RAD), -sinf(ELEVATION_RAD));
    vec3s aim = v3(portrait ? 0 : -CENTRE_ACROSS * half_height * aspect, 0, AIM_HEIGHT_M);
    return (Camera){.position = v3_along(aim, forward, -distance),
                    .forward = forward,
                    .up = v3(0, -forward.z, forward.y),
                    .vertical_fov_rad = 2 * atanf(half_height / distance)};
}

void turntable_draw(const Turntable *turntable, Scene *scene, versors turn, float aspect) {
    scene->camera = studio_camera(aspect);
    scene->atmosphere = studio;
    scene_add(scene, turntable->disc,
              &(Instance){.pose.orientation = turn, .tint = colour_from_hex(RING_COLOUR), .glow = RING_GLOW});
    scene_add(scene, turntable->deck,
              &(Instance){.pose.orientation = turn, .tint = colour_from_hex(0xffffff)});
    scene_add(scene, turntable->room,
              &(Instance){.pose.orientation = glms_quat_identity(), .glow = STAGE_ROOM_GLOW});
    for (int i = 0; i < COUNT_OF(lights); i++) {
        scene_add_light(scene, &lights[i]);
    }
}
