// What the targets for the track readers share.
#pragma once

#include "fuzz/fuzz.h"
#include "level/track_check.h"
#include "level/track_file.h"

// Whatever is read must be safe to check, and must come back from its own JSON unchanged.
static inline void fuzz_track_text(const char *name, TextBuffer *text) {
    static Track track, again;
    Error error;
    if (track_parse(name, text->text, text->size, &track, &error)) {
        track_check(&track, &error);
        TextBuffer saved = {0};
        track_print(&track, &saved);
        bool read = track_parse("saved.json", saved.text, saved.size, &again, &error);
        assert(read && track_fingerprint(&track) == track_fingerprint(&again));
        text_buffer_free(&saved);
    }
    text_buffer_free(text);
}

static inline void fuzz_track_bytes(const char *name, const uint8_t *data, size_t size) {
    TextBuffer text = {.size = size};
    text.text = memcpy(ARENA_ARRAY(&text.arena, char, size + 1), data, size);
    fuzz_track_text(name, &text);
}

// Random bytes are seldom a well-formed file, so each target spells a short input out as numbers too. Longer
// ones would spend the whole run on scribbles.
enum { FUZZ_SPELT_BYTES = 48 };

static inline int fuzz_number(const uint8_t *data) {
    return (int8_t)data[0] * (1 + data[1] % 2);
}
