#include "app/screens/bodies.h"

#include "ui/widgets.h"

void bodies_list(Bodies *bodies) {
    Arena scratch = {0};
    ModelLibrary library = model_library_bodies(&scratch);
    bodies->count = library.count;
    for (int i = 0; i < library.count; i++) {
        memcpy(bodies->names[i], library.entries[i].header.name, MODEL_NAME_SIZE);
    }
    arena_free(&scratch);
}

void bodies_row(const Bodies *bodies, Ui *ui, Rect rect, int *body) {
    const char *names[1 + MODEL_LIBRARY_MAX] = {"Standard"};
    int shown = 0;
    for (int i = 0; i < bodies->count; i++) {
        names[1 + i] = bodies->names[i];
        shown = model_body_id(bodies->names[i]) == *body ? 1 + i : shown;
    }
    if (widget_choice(ui, rect, "Body", &shown, names, 1 + bodies->count)) {
        *body = shown > 0 ? model_body_id(names[shown]) : 0;
    }
}
