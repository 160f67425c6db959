// What every target shares.
#pragma once

#include "net/link.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// libFuzzer calls the first once, and the second with each input.
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Each target gives its valid inputs to fuzz_sample. Made by the game's own writers, they never go stale.
static void make_samples(void);

static inline const char *fuzz_sample_folder(void) {
    return getenv("NIGHTSHIFT_FUZZ_SAMPLES");
}

int LLVMFuzzerInitialize(__attribute__((unused)) int *argc, __attribute__((unused)) char ***argv) {
    if (fuzz_sample_folder()) {
        make_samples();
    }
    return 0;
}

static inline void fuzz_require(bool done, const Error *error) {
    if (!done) {
        fatal("%s", error->message);
    }
}

// Where the next sample belongs.
static inline void fuzz_sample_path(char path[PATH_SIZE]) {
    static int count;
    snprintf(path, PATH_SIZE, "%s/sample-%d", fuzz_sample_folder(), ++count);
}

// For a target that takes the first byte as a choice, `first` is that; otherwise it is -1.
static inline void fuzz_sample_after(int first, const void *bytes, size_t size) {
    char path[PATH_SIZE];
    fuzz_sample_path(path);
    FILE *file = fopen(path, "wb");
    if (!file || (first >= 0 && fputc(first, file) == EOF) || fwrite(bytes, 1, size, file) != size ||
        fclose(file) != 0) {
        fatal("cannot write %s", path);
    }
}

static inline void fuzz_sample(const void *bytes, size_t size) {
    fuzz_sample_after(-1, bytes, size);
}

static inline void fuzz_sample_text(const char *text) {
    fuzz_sample(text, strlen(text));
}

static inline void fuzz_sample_file(const char *path) {
    Arena arena = {0};
    FileBytes file;
    Error error;
    fuzz_require(file_read(path, 1 << 16, &arena, &file, &error), &error);
    fuzz_sample(file.data, file.size);
    arena_free(&arena);
}

static inline Packet fuzz_packet(const Address *from, const uint8_t *data, size_t size) {
    Packet packet = {.address = *from, .size = size < PACKET_SIZE ? (int)size : PACKET_SIZE};
    memcpy(packet.bytes, data, packet.size);
    return packet;
}
