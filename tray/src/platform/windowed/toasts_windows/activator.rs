//! The COM object that Windows calls when a toast is clicked in the notification centre.
//!
//! It is registered only while the tray runs, since only that tray knows what its buttons do.

#![allow(unsafe_code)]

use super::OpenPopups;
use std::ffi::c_void;
use windows::{
    Win32::{
        Foundation::CLASS_E_NOAGGREGATION,
        System::Com::{
            CLSCTX_LOCAL_SERVER, COINIT_MULTITHREADED, CoInitializeEx, CoRegisterClassObject,
            IClassFactory, IClassFactory_Impl, REGCLS_MULTIPLEUSE,
        },
        UI::Notifications::{
            INotificationActivationCallback, INotificationActivationCallback_Impl,
            NOTIFICATION_USER_INPUT_DATA,
        },
    },
    core::{BOOL, GUID, IUnknown, Interface, PCWSTR, Ref, Result, implement},
};

pub const CLASS: GUID = GUID::from_u128(0x7c1d52e4_93b6_4f0a_a8d7_60c4be19f35a);

#[implement(INotificationActivationCallback)]
struct Activator(OpenPopups);

impl INotificationActivationCallback_Impl for Activator_Impl {
    fn Activate(
        &self,
        _app: &PCWSTR,
        arguments: &PCWSTR,
        _inputs: *const NOTIFICATION_USER_INPUT_DATA,
        _count: u32,
    ) -> Result<()> {
        if !arguments.is_null() {
            // SAFETY: COM gives a string that ends in 0, and keeps it until this returns.
            let arguments = unsafe { arguments.to_hstring() };
            super::hear_of_a_click(&self.0, &arguments.to_string());
        }
        Ok(())
    }
}

#[implement(IClassFactory)]
struct Factory(OpenPopups);

impl IClassFactory_Impl for Factory_Impl {
    fn CreateInstance(
        &self,
        outer: Ref<IUnknown>,
        interface: *const GUID,
        object: *mut *mut c_void,
    ) -> Result<()> {
        if !outer.is_null() {
            return Err(CLASS_E_NOAGGREGATION.into());
        }
        let activator: INotificationActivationCallback = Activator(self.0.clone()).into();
        // SAFETY: both pointers are COM's own, and are passed on for the use that it gave them for.
        unsafe { activator.query(interface, object).ok() }
    }

    fn LockServer(&self, _: BOOL) -> Result<()> {
        Ok(())
    }
}

/// Calls then come on threads of COM's own, for as long as this one lives.
pub fn serve(open: OpenPopups) -> Result<()> {
    let factory: IClassFactory = Factory(open).into();
    // SAFETY: COM keeps its own reference to the factory.
    unsafe {
        CoInitializeEx(None, COINIT_MULTITHREADED).ok()?;
        CoRegisterClassObject(&CLASS, &factory, CLSCTX_LOCAL_SERVER, REGCLS_MULTIPLEUSE)?;
    }
    Ok(())
}
