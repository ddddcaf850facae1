// Loads and unloads the plug-in that its argument names. That must leak nothing, and leave its own handler working.

#include <assert.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static void load_call_unload(const char *path, const char *name) {
    void *plugin = dlopen(path, RTLD_NOW);
    assert(plugin && ((int (*)(void))dlsym(plugin, name))() == 0 && dlclose(plugin) == 0);
}

static long mapped_pages(void) {
    long pages;
    FILE *file = fopen("/proc/self/statm", "r");
    assert(fscanf(file, "%ld", &pages) == 1 && fclose(file) == 0);
    return pages;
}

static void own_handler(int signal) { _exit(0); }

int main(int count, char **arguments) {
    for (int round = 0; round < 10; round++) load_call_unload(arguments[1], "copy");
    // The control: a plug-in that was never unloaded could not leak.
    assert(!dlopen(arguments[1], RTLD_NOW | RTLD_NOLOAD));
    long before = mapped_pages();
    for (int round = 0; round < 2000; round++) load_call_unload(arguments[1], "copy");
    assert(mapped_pages() - before < 200);

    signal(SIGSEGV, own_handler);
    load_call_unload(arguments[1], "install");
    *(volatile int *)64 = 0;
    return 1;
}
