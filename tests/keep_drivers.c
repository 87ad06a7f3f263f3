/* Keeps OpenGL drivers loaded until the end, since LeakSanitizer takes what an unloaded one held for leaks.
 */
int dlclose(void* library) {
  (void)library;
  return 0;
}
