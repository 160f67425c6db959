#include "os/thread.h"

#include "core/arena.h"
#include "core/error.h"

#include <pthread.h>

struct Thread {
    Arena arena;
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

static void *enter(void *argument) {
    Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context) {
    Arena arena = {0};
    Thread *thread = ARENA_NEW(&arena, Thread);
    *thread = (Thread){.arena = arena, .run = run, .context = context};
    if (pthread_create(&thread->handle, NULL, enter, thread) != 0) {
        fatal("cannot start a thread");
    }
    return thread;
}

void thread_join(Thread *thread) {
    pthread_join(thread->handle, NULL);
    arena_free(&thread->arena);
}
