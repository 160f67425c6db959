#include "level/court/imported.h"

#include "core/text.h"
#include "model/library.h"

#include <stdio.h>

static_assert((int)MODEL_FREQUENCIES == FREQUENCY_COUNT && (int)MODEL_MAX_SPAWNS <= COURT_MAX_SPAWNS,
              "a court must hold any model");

// How far from the model one has fallen out.
static const float beside_m = 4, below_m = 10, above_m = 40;

static bool keep_copy(const char *path, ModelHash hash, Error *error) {
    FileMap file;
    if (!file_map(path, MODEL_MAX_BYTES, &file, error)) {
        return false;
    }
    bool kept = model_library_keep(hash, file.bytes, file.size, error) || error_within(error, path);
    file_unmap(file);
    return kept;
}

bool imported_read(const char *path, Track *track, Error *error) {
    ModelHeader header;
    if (!model_peek(path, &header, error)) {
        return false;
    }
    if (header.kind != MODEL_ARENA) {
        return error_set(error, "%s: it is a car body, not an arena", path);
    }
    *track = (Track){.setting = SETTING_COURT, .generator_version = 1, .laps = 1, .model = header.hash};
    track->theme = THEME_CAMPUS; // daylight, as a model brings no lamps
    text_copy(track->name, sizeof track->name, header.name);
    court_trace(track);
    return model_library_has(header.hash) || keep_copy(path, header.hash, error);
}

static bool find_model(const Track *track, char path[PATH_SIZE], Error *error) {
    char context[TRACK_NAME_SIZE + 16];
    snprintf(context, sizeof context, "the arena \"%s\"", track->name);
    return model_library_find(track->model, path, error) || error_within(error, context);
}

bool imported_check(const Track *track, Error *error) {
    char path[PATH_SIZE];
    Model model = {0};
    bool sound = find_model(track, path, error) && model_open(path, &model, error);
    model_close(&model);
    return sound;
}

bool imported_furnish(Level *level, Court *court) {
    Model *model = ARENA_NEW(&level->arena, Model);
    Error error;
    char path[PATH_SIZE];
    if (!find_model(&level->track, path, &error) || !model_reopen(path, model, &error)) {
        log_line("%s", error.message);
        return false;
    }
    level->model = model;
    const ModelHeader *header = model->header;
    for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
        const ModelSolid *solid = &header->solids[frequency];
        court->meshes[frequency] = (CourtMesh){.vertices = model_array(model, solid->points),
                                               .indices = model_array(model, solid->indices),
                                               .vertex_count = (int)solid->points.count,
                                               .triangle_count = (int)solid->indices.count / 3,
                                               .ordered = true};
    }
    court->spawn_count = (int)header->spawns.count;
    for (int i = 0; i < court->spawn_count; i++) {
        const ModelSpawn *spawn = &model->spawns[i];
        court->spawns[i] =
            (Pose){orientation_facing(v3(spawn->facing.x, spawn->facing.y, 0), v3(0, 0, 1)), spawn->position};
    }
    court->low = glms_vec3_sub(header->low, v3(beside_m, beside_m, below_m));
    court->high = glms_vec3_add(header->high, v3(beside_m, beside_m, above_m));
    return true;
}
