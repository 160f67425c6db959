#include "view/modelled.h"

#include "view/shelf.h"

static_assert((int)MODEL_WHEELS == WHEEL_COUNT, "a body's wheels are a car's");

#define LAMP_GLOW 3.0f
// A body may be this much wider or taller than the car that it is fitted to, mirrors and all.
#define SPARE_WIDTH 1.15f
#define SPARE_HEIGHT 1.6f

typedef struct {
    MeshId solid;
    MeshId clear; // the same as glass; 0 where that is never needed
    int wheel;
    Frequency frequency;
} Part;

struct Modelled {
    Arena arena;
    Renderer *renderer;
    ModelHeader header;
    SkinId skins[MODEL_MAX_SKINS];
    Part *parts;
};

static Part upload_part(const Modelled *modelled, const Model *model, const ModelChunk *chunk) {
    Mesh mesh = model_mesh(model, chunk);
    SkinId skin = chunk->skin == MODEL_NONE ? 0 : modelled->skins[chunk->skin];
    Material bare = chunk->finish == FINISH_PAINT ? MATERIAL_PAINT : MATERIAL_PLAIN;
    Part part = {.wheel = chunk->wheel, .frequency = chunk->frequency};
    bool is_glass = chunk->finish == FINISH_GLASS;
    if (is_glass || part.frequency != FREQUENCY_WHITE || model->header->kind == MODEL_CAR) {
        MeshStyle style = {skin ? MATERIAL_SKINNED_GLASS : MATERIAL_GLASS, .no_shadow = true, .skin = skin};
        part.clear = renderer_add_mesh(modelled->renderer, &mesh, style);
    }
    MeshStyle style = {skin ? MATERIAL_SKINNED : bare, .skin = skin};
    part.solid = is_glass ? part.clear : renderer_add_mesh(modelled->renderer, &mesh, style);
    return part;
}

Modelled *modelled_create(Renderer *renderer, const Model *model) {
    Arena arena = {0};
    Modelled *modelled = ARENA_NEW(&arena, Modelled);
    Part *parts = ARENA_ARRAY(&arena, Part, model->header->chunks.count);
    *modelled = (Modelled){arena, renderer, *model->header, .parts = parts};
    for (uint32_t i = 0; i < model->header->skins.count; i++) {
        const ModelSkin *skin = &model->skins[i];
        modelled->skins[i] = renderer_add_skin(renderer, model_array(model, skin->texels), (int)skin->width,
                                               (int)skin->height);
    }
    for (uint32_t i = 0; i < model->header->chunks.count; i++) {
        parts[i] = upload_part(modelled, model, &model->chunks[i]);
    }
    return modelled;
}

void modelled_free(Modelled *modelled) {
    if (!modelled) {
        return;
    }
    for (uint32_t i = 0; i < modelled->header.chunks.count; i++) {
        renderer_remove_mesh(modelled->renderer, modelled->parts[i].solid);
        renderer_remove_mesh(modelled->renderer, modelled->parts[i].clear);
    }
    for (uint32_t i = 0; i < modelled->header.skins.count; i++) {
        renderer_remove_skin(modelled->renderer, modelled->skins[i]);
    }
    arena_free(&modelled->arena);
}

static void draw_part(const Part *part, Scene *scene, Instance instance, float opacity) {
    instance.tint.a = (uint8_t)(255 * opacity);
    scene_add(scene, opacity < 1 && part->clear ? part->clear : part->solid, &instance);
}

void modelled_draw_court(const Modelled *modelled, Scene *scene, const Tuning *tuning) {
    for (const Part *part = modelled->parts; part < modelled->parts + modelled->header.chunks.count; part++) {
        Instance instance = {
            .pose.orientation = glms_quat_identity(),
            .tint = frequency_colour(scene->taste, frequency_in_ring(part->frequency, tuning->ring)),
            .glow = WORLD_GLOW};
        draw_part(part, scene, instance, tuning_opacity(tuning, part->frequency));
    }
}

void modelled_draw_car(const Modelled *modelled, Scene *scene, const CarSpec *spec, const CarLook *look) {
    const ModelHeader *header = &modelled->header;
    const float least_m = 0.001f;
    vec3s size = glms_vec3_adds(glms_vec3_sub(header->high, header->low), least_m);
    vec3s room = v3(spec->length_m, SPARE_WIDTH * spec->width_m, SPARE_HEIGHT * spec->height_m);
    float scale = glms_vec3_min(glms_vec3_div(room, size));
    vec3s foot = glms_vec3_center(header->low, header->high);
    foot.z = header->low.z;
    vec3s origin = v3_along(v3(0, 0, -spec->centre_height_m), foot, -scale);
    for (const Part *part = modelled->parts; part < modelled->parts + header->chunks.count; part++) {
        versors orientation = look->pose.orientation;
        vec3s place = origin;
        if (part->wheel != MODEL_NONE) {
            place = v3_along(origin, header->wheels[part->wheel].hub, scale);
            place.z += look->wheel_travel_m[part->wheel];
            versors steered = glms_quatv(wheel_is_front(part->wheel) ? look->steer_rad : 0, v3(0, 0, 1));
            versors rolled = glms_quatv(look->wheel_turn_rad[part->wheel], v3(0, 1, 0));
            orientation = glms_quat_mul(orientation, glms_quat_mul(steered, rolled));
        }
        Instance instance = {
            {orientation, car_look_point(look, place)}, v3(scale, scale, scale), look->paint, LAMP_GLOW};
        draw_part(part, scene, instance, 1 - look->transparency);
    }
}
