#include "view/vehicles/garage_bodies.h"

#include "model/library.h"

static Modelled *load(Renderer *renderer, int32_t id) {
    Arena scratch = {0};
    ModelLibrary bodies = model_library_bodies(&scratch);
    Modelled *picture = NULL;
    for (const ModelEntry *entry = bodies.entries; entry < bodies.entries + bodies.count && !picture;
         entry++) {
        Model model;
        Error error;
        if (model_body_id(entry->header.name) != id) {
            continue;
        }
        if (model_open(entry->path, &model, &error)) {
            picture = modelled_create(renderer, &model);
            model_close(&model);
        } else {
            log_line("%s", error.message);
        }
    }
    arena_free(&scratch);
    return picture;
}

const Modelled *body_rack_find(BodyRack *rack, Renderer *renderer, int32_t id) {
    if (id == 0) {
        return NULL;
    }
    int place = 0;
    for (int i = 0; i < BODY_RACK_SIZE && rack->places[place].id != id; i++) {
        place =
            rack->places[i].id == id || rack->places[i].last_use < rack->places[place].last_use ? i : place;
    }
    if (rack->places[place].id != id) {
        modelled_free(rack->places[place].picture);
        rack->places[place].id = id;
        rack->places[place].picture = load(renderer, id);
    }
    rack->places[place].last_use = ++rack->uses;
    return rack->places[place].picture;
}

void body_rack_free(BodyRack *rack) {
    for (int i = 0; i < BODY_RACK_SIZE; i++) {
        modelled_free(rack->places[i].picture);
    }
}
