#include "compiler/source.h"
#include "core/text.h"

#include <stdio.h>

static void name_source(Source *source) {
    const char *file_name = file_name_of(source->desc->path), *dot = strrchr(file_name, '.');
    char stem[FILE_NAME_SIZE];
    snprintf(stem, sizeof stem, "%.*s", dot ? (int)(dot - file_name) : 0, file_name);
    char *name = source->header.name;
    text_copy(name, MODEL_NAME_SIZE, source->desc->name ? source->desc->name : stem);
    if (!name[0]) {
        text_copy(name, MODEL_NAME_SIZE, "Untitled");
    }
}

bool compile_model(const CompileDesc *desc, Arena *arena, FileBytes *out, Error *error) {
    Source *source = ARENA_NEW(arena, Source);
    source->arena = arena;
    source->desc = desc;
    name_source(source);
    if (!import_source(source, error)) {
        return error_within(error, desc->path);
    }
    arrange_source(source);
    Model model;
    return (pack_source(source, out, error) && model_view(out->data, out->size, &model, error)) ||
           error_within(error, desc->path);
}
