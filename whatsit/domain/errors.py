"""Every error that whatsit raises on purpose. Each message names the cause and the way out."""


class WhatsitError(Exception):
    """The root of whatsit's errors."""


class SettingError(WhatsitError):
    """A setting is wrong, or does not fit what is stored. Trying again will not help."""


class DeviceError(SettingError):
    """This process cannot use its GPU."""


class DeviceLostError(DeviceError):
    """A GPU failed while it was in use. Only a new process can use it again."""


class InputError(WhatsitError):
    """One image, message, file or query cannot be used. Other inputs are unaffected."""


class ConflictError(InputError):
    """What is stored has changed since the caller last read it."""


class KeyConflictError(InputError):
    """A source has already used this key for other bytes."""


class NotFoundError(InputError):
    """A frame or its image is not stored, or is no longer."""


class UnreadableError(InputError):
    """One file in the store cannot be read or deleted, though the store is there."""


class ForbiddenError(WhatsitError):
    """A token may not do this to a source."""


class BusyError(WhatsitError):
    """A source has as many frames waiting as it may. Send this one again later."""


class UnavailableError(WhatsitError):
    """A server or the store cannot be reached. Trying again later may help."""


class DamagedError(UnavailableError):
    """A segment is missing from the store, or was altered there."""


class FullError(UnavailableError):
    """The store's disk has too little room left for an import."""
