#include "view/modelled.h"

static ModelledPart upload_part(const Modelled *modelled, const Model *model, const ModelChunk *chunk) {
    Mesh mesh = model_mesh(model, chunk);
    SkinId skin = chunk->skin == MODEL_NONE ? 0 : modelled->skins[chunk->skin];
    Material bare = chunk->finish == MODEL_FINISH_PAINT ? MATERIAL_PAINT : MATERIAL_PLAIN;
    ModelledPart part = {.wheel = chunk->wheel, .frequency = chunk->frequency};
    bool is_glass = chunk->finish == MODEL_FINISH_GLASS;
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
    ModelledPart *parts = ARENA_ARRAY(&arena, ModelledPart, model->header->chunks.count);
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

void modelled_part_draw(const ModelledPart *part, Scene *scene, Instance instance, float opacity) {
    instance.tint.a = (uint8_t)(255 * opacity);
    scene_add(scene, opacity < 1 && part->clear ? part->clear : part->solid, &instance);
}
