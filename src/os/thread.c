#include "os/thread.h"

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

struct Mutex {
    pthread_mutex_t handle;
};

Mutex *mutex_create(Arena *arena) {
    Mutex *mutex = ARENA_NEW(arena, Mutex);
    pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->handle);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->handle);
}
