from memory.storage.versions import version_of as version_of
