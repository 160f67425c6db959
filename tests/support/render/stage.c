#include "support/render/stage.h"

int stage_open(void **state) {
    *state = canvas_open(320, 180);
    return 0;
}

int stage_close(void **state) {
    canvas_close(*state);
    return 0;
}

Canvas *stage_empty(void **state) {
    Canvas *canvas = *state;
    scene_clear(&canvas->scene);
    canvas->scene.time_s = 0;
    canvas->scene.camera = (Camera){v3(0, 0, 4), v3(1, 0, 0), v3(0, 0, 1), 1};
    canvas->scene.atmosphere = (Atmosphere){.to_sun = v3(0, 0.7071f, 0.7071f),
                                            .sun_colour = v3(0.4f, 0.45f, 0.6f),
                                            .sun_disc_rad = 0.06f,
                                            .zenith = v3(0.012f, 0.01f, 0.05f),
                                            .horizon = v3(0.1f, 0.05f, 0.2f),
                                            .sky_light = v3(0.08f, 0.08f, 0.14f),
                                            .ground_light = v3(0.03f, 0.03f, 0.04f),
                                            .stars = 0.01f,
                                            .fog_distance_m = 600,
                                            .exposure = 1};
    return canvas;
}

Canvas *stage_with_ground(void **state, Material material) {
    Canvas *canvas = stage_empty(state);
    stage_box(canvas, (MeshStyle){.material = material}, PAINTED(0x808080), v3(0, 0, -0.5f),
              v3(4000, 4000, 1));
    return canvas;
}

Mesh stage_cube(Arena *arena, Vertex look) {
    Mesh mesh = {.vertices = ARENA_ARRAY(arena, Vertex, 24), .indices = ARENA_ARRAY(arena, uint32_t, 36)};
    static const uint32_t corners[] = {0, 1, 3, 0, 3, 2};
    for (int face = 0; face < 6; face++) {
        int axis = face / 2;
        float side = face % 2 ? 1 : -1;
        for (int i = 0; i < COUNT_OF(corners); i++) {
            mesh.indices[mesh.index_count++] = mesh.vertex_count + corners[i];
        }
        for (int corner = 0; corner < 4; corner++) {
            Vertex *vertex = &mesh.vertices[mesh.vertex_count++];
            *vertex = look;
            vertex->normal.raw[axis] = side;
            vertex->position.raw[axis] = side / 2;
            vertex->position.raw[(axis + 1) % 3] = side * ((corner & 1) - 0.5f);
            vertex->position.raw[(axis + 2) % 3] = (corner >> 1) - 0.5f;
        }
    }
    return mesh;
}

Instance stage_instance(vec3s centre, vec3s size) {
    return (Instance){
        .pose = {glms_quat_identity(), centre}, .scale = size, .tint = colour_from_hex(0xffffff), .glow = 8};
}

MeshId stage_box(Canvas *canvas, MeshStyle style, Vertex look, vec3s centre, vec3s size) {
    Mesh cube = stage_cube(&canvas->arena, look);
    MeshId mesh = renderer_add_mesh(canvas->renderer, &cube, style);
    Instance instance = stage_instance(centre, size);
    scene_add(&canvas->scene, mesh, &instance);
    return mesh;
}

float brightness_at(const Canvas *canvas, vec3s point) {
    return canvas_brightness(canvas, canvas_spot(canvas, point));
}

float drawn_at(Canvas *canvas, Quality quality, vec3s point) {
    canvas_draw(canvas, quality);
    return brightness_at(canvas, point);
}

void stage_daylight(Canvas *canvas) {
    canvas->scene.atmosphere = (Atmosphere){.to_sun = v3(-0.8f, 0, 0.6f),
                                            .sun_colour = v3(2.4f, 2.2f, 1.9f),
                                            .sun_disc_rad = 0.03f,
                                            .zenith = v3(0.04f, 0.2f, 0.7f),
                                            .horizon = v3(0.5f, 0.7f, 0.9f),
                                            .sky_light = v3(0.25f, 0.35f, 0.6f),
                                            .ground_light = v3(0.13f, 0.15f, 0.08f),
                                            .cloud_colour = v3(1.3f, 1.3f, 1.3f),
                                            .fog_distance_m = 3000,
                                            .exposure = 1};
}

Quality high_without(Effect effect) {
    return (Quality){.preset = PRESET_HIGH, .without = 1U << effect};
}
