# LWJGL's native code finds its classes by name, and keys are matched to the names of GLFW's constants.
# This also serves phalanx-render.
-keep class org.lwjgl.** { *; }
-dontwarn org.lwjgl.**
