%% ADALINE noise canceller, LMS rule written out
%  Compares the learnt taps with the Wiener solution R\p.
clear all
rand( 'seed', 851981 );
N = 150 ; taps = 2 ; mu = 0.08 ;
k = ( 0 : N-1 )' ;
signal = 0.4 * ( rand( N, 1 ) - 0.5 ) ;
hum = 1.2 * sin( 2*pi*k/3 ) ;
d = signal + filter( [ 0.5 -0.3 ], 1, hum ) ;

U = zeros( N, taps ) ;
for j = 1 : taps
  U( j:N, j ) = hum( 1 : N-j+1 ) ;
end
R = U' * U / N ;  p = U.' * d / N ;
wiener = R \ p
lambda = sort( eig( R ) ) ;
mu_max = 1 / max( lambda )

w = [ 0 ; -2 ] ;
path = w ;
for n = 1 : N
  e( n, 1 ) = d( n ) - U( n, : ) * w ;
  w = w + 2 * mu * e( n ) * U( n, : )' ;
  path( :, n+1 ) = w ;
end
gap = norm( w - wiener ) ;
running = cumsum( ( e - signal ).^2 ) ./ ( k + 1 ) ;
settled = min( find( sqrt( sum( ( path - wiener( :, ones( 1, N+1 ) ) ).^2 ) ) < 0.1 ) ) ;
snr_db = 10 * log10( sum( signal( 51:end ).^2 ) / sum( ( e( 51:end ) - signal( 51:end ) ).^2 ) ) ;
tail = running( end : -30 : 1 )' ;
fprintf( 1, 'w = [%7.4f %7.4f], settled at step %i, SNR %.1f dB\n', w, settled, snr_db ) ;

g = linspace( -2, 2, 21 ) ;
[ A, B ] = meshgrid( g, g ) ;
F = mean( d.^2 ) - 2*( p(1)*A + p(2)*B ) + R(1,1)*A.^2 + 2*R(1,2)*A.*B + R(2,2)*B.^2 ;
Fmin = min( min( F ) ) ;
figure( 1 ) ; clf
contour( A, B, F, 15 ) ; hold on
plot( path( 1, : ), path( 2, : ), 'k.-', 'LineWidth', 1.5 ) ;
plot( wiener(1), wiener(2), 'rp', 'MarkerSize', 12 ) ; hold off
xlabel( 'w_1' ) ; ylabel( 'w_2' ) ; title( 'LMS path, \mu = 0.08' )
figure( 2 )
subplot( 2, 1, 1 ) ; plot( k, [ signal e ] ) ; legend( 'signal', 'restored', 4 )
subplot( 2, 1, 2 ) ; stem( k( 1:30 ), e( 1:30 ) - signal( 1:30 ) ) ; set( gca, 'XLim', [ 0 30 ] )
