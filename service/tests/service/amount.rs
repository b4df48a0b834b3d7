use podium_desk::Money;
use podium_service::desk::decimal;

#[test]
fn an_amount_has_its_currencys_decimals() {
    let written = [(125_050, 2), (-5, 2), (0, 3), (-1200, 0)]
        .map(|(amount, decimals)| decimal(Money(amount), decimals));
    assert_eq!(written, ["1250.50", "-0.05", "0.000", "-1200"]);
}
