#include "ui/truetype.h"

enum { ALIGNMENT = 16 };

static void *workspace_take(Workspace *workspace, size_t size) {
    size_t padded = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (padded > workspace->size - workspace->used) {
        return NULL;
    }
    workspace->used += padded;
    return workspace->bytes + workspace->used - padded;
}

#define STBTT_malloc(size, workspace) workspace_take(workspace, size)
#define STBTT_free(memory, workspace) ((void)(memory), (void)(workspace))
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
