# The Kotlin library. docs/contributing/testing.md describes these targets.

JNA_JAR ?= /usr/share/java/jna.jar
JUNIT_JAR ?= /usr/share/java/junit4.jar

KOTLIN := othello-ffi/kotlin
KOTLIN_OUT := target/kotlin
KOTLIN_JAR := $(KOTLIN_OUT)/othello-engine-$(VERSION).jar
KOTLIN_TOOLS := $(TOOLS)/kotlin/libexec
KOTLINC := $(or $(wildcard $(KOTLIN_TOOLS)/kotlin/bin/kotlinc),kotlinc)
KTLINT := $(or $(addprefix java -jar ,$(wildcard $(KOTLIN_TOOLS)/ktlint/ktlint-cli-all.jar)),ktlint)
# The jar serves programs in Kotlin 2.1, which newer compilers warn of.
KOTLIN_OLDEST := -language-version 2.1 -Xsuppress-version-warnings

# The compiler comes with the standard library, coroutines and kotlin.test.
KOTLIN_LIBS ?= $(dir $(realpath $(shell command -v $(KOTLINC))))../lib
KOTLIN_CLASSPATH = $(JNA_JAR):$(KOTLIN_LIBS)/kotlin-stdlib.jar:$(KOTLIN_LIBS)/kotlinx-coroutines-core-jvm.jar

# JNA looks for the native library in a folder of the jar that is named for the platform.
JNA_SYSTEM := $(shell uname -s | tr A-Z a-z)
JNA_FOLDER := $(JNA_SYSTEM)-$(subst arm64,aarch64,$(subst _,-,$(shell uname -m)))
KOTLIN_NATIVE := $(BRIDGE_BUILD)/release/libothello_bridge.$(SHARED_SUFFIX)

.PHONY: jar test-kotlin lint-kotlin

ci-bridge: test-kotlin lint-kotlin

# These runs are too short for the JVM's optimising compiler to pay.
jar test-kotlin lint-kotlin: export JDK_JAVA_OPTIONS ?= -XX:TieredStopAtLevel=1 -XX:+UseSerialGC

jar:
	@$(call need,$(KOTLINC),kotlin)
	$(CARGO) build $(BRIDGE_CARGO) --release
	rm -rf $(KOTLIN_OUT) && mkdir -p $(KOTLIN_OUT)/classes/{META-INF,$(JNA_FOLDER)}
	$(call generator,kotlin) $(KOTLIN_NATIVE) $(KOTLIN)/uniffi.toml $(KOTLIN_OUT)/sources
	cp $(KOTLIN)/src/*.kt $(KOTLIN_OUT)/sources/othello
	$(KOTLINC) -Werror -module-name othello $(KOTLIN_OLDEST) -cp $(KOTLIN_CLASSPATH) -d $(KOTLIN_OUT)/classes \
		$(KOTLIN_OUT)/sources
	cp $(KOTLIN_NATIVE) $(KOTLIN_OUT)/classes/$(JNA_FOLDER)
	cp LICENSE-APACHE LICENSE-MIT $(KOTLIN_OUT)/classes/META-INF
	jar cf $(KOTLIN_JAR) -C $(KOTLIN_OUT)/classes .
	jar cf $(KOTLIN_JAR:.jar=-sources.jar) -C $(KOTLIN_OUT)/sources .

test-kotlin: jar has-release
	KOTLINC=$(KOTLINC) $(KOTLIN)/tests/run $(KOTLIN_JAR) \
		$(KOTLIN_CLASSPATH):$(KOTLIN_LIBS)/kotlin-test.jar:$(KOTLIN_LIBS)/kotlin-test-junit.jar:$(JUNIT_JAR)
	KOTLINC=$(KOTLINC) CLASSPATH=$(abspath $(KOTLIN_JAR)):$(KOTLIN_CLASSPATH) $(call manual,kotlin,. $(RELEASE))

lint-kotlin:
	cd $(KOTLIN) && $(KTLINT) --relative
	shellcheck $(KOTLIN)/tests/run
