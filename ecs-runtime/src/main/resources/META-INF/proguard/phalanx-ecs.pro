# What ProGuard and R8 must keep of a game that uses Phalanx.

# Records are taken apart by reflection, and saves and checksums go by the names of their types and fields.
-keepattributes Record,Signature,InnerClasses,EnclosingMethod,NestHost,NestMembers,PermittedSubclasses
-keepattributes RuntimeVisibleAnnotations,RuntimeVisibleParameterAnnotations,AnnotationDefault
-keep class * extends java.lang.Record { <fields>; <init>(...); public <methods>; }
-keep enum * { <fields>; public static **[] values(); public static ** valueOf(java.lang.String); }
-keep @dev.phalanx.ecs.* class *

# A save knows a system by the name of its class, or of the one that makes it.
-keepnames class * implements dev.phalanx.ecs.EntitySystem
-keepclasseswithmembernames class * { dev.phalanx.ecs.EntitySystem *(...); }

# @CodedBy makes its codec by reflection.
-keep class * implements dev.phalanx.ecs.Codec { <init>(); }

# The loop compiler reads Phalanx's own code, and knows it and JOML's by name.
-keep class dev.phalanx.** { *; }
-keep class org.joml.** { *; }

# These tell which field Kotlin's Lift::speed names.
-keepclassmembers class * { private static *** *$*(***); }
-keep class kotlin.jvm.internal.Intrinsics { public static void check*(...); }
-keep interface kotlin.reflect.KProperty1
-keep interface kotlin.reflect.KCallable { java.lang.String getName(); }

# Optional parts, and parts of libraries that Phalanx does not call.
-dontwarn com.artemis.**
-dontwarn it.unimi.dsi.fastutil.**

# ProGuard does not know that the methods of these classes take any arguments.
-dontwarn java.lang.invoke.MethodHandle,java.lang.invoke.VarHandle
